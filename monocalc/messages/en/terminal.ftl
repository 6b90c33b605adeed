### What only the command line says.

## advise and trade.

column-cash = Cash
rent-in = Rent in
rent-out = Rent out
about-incomes = { about-margins } Income and rents are averages for a round: one turn for each player.
to-pay-it = To pay it: { $plan }
after-triple = After three of a kind:
after-bus = { $who }, after rolling { $first }+{ $second } and the Bus from { $square }
at-list-price = { $square }, list price { MONEY($amount) }

## review.

chances-by-round = Each player's estimated chance of winning
column-round = Round
at-the-end = End
mistake-at = Round { $round }, move { $move }.
reviewing = Reviewing
whole-review = For the whole review: monocalc review { $file }

## play: what is typed. The words that the player types are the same in every language.

help =
    Between turns
      Enter                    roll, or let the next player roll
      go                       the same, with no stop to build before your next turn
      build orange 6           build 6 houses evenly on a set
      build illinois           build one house on a street
      sell orange 2            sell 2 buildings back to the bank, at half price
      mortgage reading, B&O    mortgage these properties
      lift reading             pay off a mortgage
      offer $300 for illinois  offer a trade: what you give, "for", what you get
                               List properties, sets, cash and jail cards, as in:
                               offer boardwalk, card for red, $50 to Ada
      ask illinois             ask a bot what it wants for a property
    When you get an offer
      yes, no                  accept or refuse it
      ignore                   refuse all this player's offers until your next turn
      counter get $200         ask $200 for the same trade; or: counter pay $50
      counter ... for ...      propose a different trade, written like an offer
    At any time
      keep illinois            mark your property not for sale (× on the board)
      price illinois 500       hear only offers of that much (¤); 0 removes a mark
      board                    show the board
      deeds, deeds illinois    show who owns what, or the rents of one property
      hint                     get advice on this decision
      hint $300 for illinois   see what a trade would do to everyone's chances
      auto                     let the expert bot make this decision
      save FILE, quit          save under a new name, or stop; every move is saved
# An answer that the prompt suggests.
way = { $way ->
    [roll] Enter to roll
    [continue] Enter to continue
    [wait] Enter to wait
    [none] Enter for none
    [go] go (no stops to build)
    [lift] lift (pay off a mortgage)
    [auction] no (it goes to auction)
    [bid] a sum up to { MONEY($amount) }
    [bid_building] a sum up to { MONEY($amount) } (add 'on STREET' to choose where)
    [want] up to { $amount }
    [auto] auto (raise it for me)
    [fine] pay ({ MONEY($amount) })
    [try] roll (for doubles)
    [use_card] card
    [give_up] bankrupt
    [keep] keep (mark it not for sale)
    [square] a name, #number
   *[other] { $way }
}
advice-typed = Advice: { $typed }
experts-answer = The expert's answer: { $typed }
to-take-it = To agree, type: { $typed }
how-to-tag = { $word ->
    [ask] ask between turns, and name a property that a bot owns.
    [price] name one of your properties, and then its price.
   *[keep] name one of your properties.
}
cannot = Cannot { $action } ({ $name }): { $fault }
sorry = Sorry, { $problem }
not-text = That line is not text that can be read.
no-answer = { $word } is not an answer to this question.
did-you-mean = Did you mean { $word }?
how-to-counter = type 'counter get 200', 'counter pay 50' or 'counter ... for ...'.
by-itself = type this answer by itself, without { $rest }.
name-the-square = name the square, or write #{ $number } for the square of that number.
say-where = say where: { $list }.
nothing-to-do = there is nothing to { $action } now.
how-to-offer = say what you give, then 'for', then what you get: { MONEY(300) } for { $name }
name-one-partner = name one partner. End the offer with: to { $list }.
cash-or-square = write { MONEY($amount) } for cash, or #{ $amount } for the square.
belongs-to = { $name } belongs to { whom }. Put what you give before 'for'.

## play: the file.

rules-on = House rules: { $list }.
saved-as-you-go = The game is saved as you go, in { $file }. Type help for the commands.
to-continue = { $start ->
    [saved] To continue from the last move that was saved: monocalc play --resume { $file }
   *[here] To continue: monocalc play --resume { $file }
}
saved-in = Saved in { $file }. Later moves will be saved there too.
file-was-changed = Something else changed the file, so the game is now in { $file }.
not-saved = Not saved: { $problem } Try save FILE.
log-is-in = The log is in { $folder }.
log-comes-later = The log is written when the game ends, so give --log again when you resume.

## play: the board.

house-cost = { MONEY($amount) } a house
clock = { round-of }. Net worth: { $list }.
worth-of = { $who } { MONEY($amount) }
deed-costs = { $name } ({ $set }) costs { MONEY($amount) } and mortgages for { MONEY($more) }.
stock = { round-of }: { $houses ->
    [one] 1 house
   *[other] { $houses } houses
} and { $hotels ->
    [one] 1 hotel
   *[other] { $hotels } hotels
} left{ $pot ->
    [0] { "" }
   *[other] , { MONEY($pot) } in the pot
}
