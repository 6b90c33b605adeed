### The tools in the browser.

## What they share.

undo = Undo
copy-link = Copy link
link-copied = Link copied
would-not-copy = This browser would not copy the link. Here it is:
link-part-not-read = Part of this link could not be read.
link-partly-read = { link-part-not-read } The rest is shown.
link-not-read = { link-part-not-read } An example is shown.
no-answer-here = This page cannot work out its answer.
fewer = Fewer: { $label }
more = More: { $label }
may-clear = This browser may clear what it remembers if you stay away for a week.
may-clear-game = { may-clear } To keep a copy, press { save-file }.
may-clear-score = { may-clear } Your score would then start again.
save-file = Save file
open-file = Open file
open = Open
file-not-opened = { $name } was not opened. Your game has not changed.
new-game = New game
earlier-games = Earlier games
keeps-earlier-games = This browser keeps your last { $count } earlier games.
your-game = Your game
open-in-your-game = Open in Your game
speed-die = Speed Die
seed = Seed
square = Square
in-jail = In jail
unnamed = Player { $count }
name-of-player = Name of player { $count }
add-a-player = Add a player
remove = Remove { $name }
owned-by = owned by { $name }
token-of = token of { $name }
picked = picked
# $amount is -1 for a deed that is not for sale.
tag = { $amount ->
    [-1] not for sale
   *[other] priced at { MONEY($amount) }
}
tag-mark = { $amount ->
    [-1] ✕
   *[other] ¤
}
worth = worth { MONEY($amount) }{ $count ->
    [0] { "" }
   *[other] { " " }+card
}
out = Out
held-by = Owned by { who }{ $count ->
    [0] { "" }
   *[other] , { level }
}.
for-sale-at = For sale at { MONEY($amount) }.
rough-answer = Rough answer. Refining it…
coach-thinking = Playing out each choice…
other-choices = Margins and other choices
do-this = Do this
take-it-back = Take it back
accept = Accept
refuse = Refuse
close = Close
who-pays = Who pays
jail-cards-from = Jail cards from { who }

## House rules. A rule's value is $amount or $count.

house-rule = { $rule ->
    [free_parking_pot] Taxes and fines go to Free Parking
    [pot_start] The bank puts { MONEY($amount) } on Free Parking
    [double_salary_on_go] Double salary for landing on Go
    [jail_rent_share] Owners in jail collect no rent
    [buy_on_first_lap] No buying on the first lap
    [snake_eyes] Two ones win { MONEY($amount) }
    [auctions] No auctions
    [speed_die] { speed-die }
    [dealt] Properties dealt to each player
    [dealt_free] They are free
    [houses_before_hotel] Houses before a hotel
    [most_jail_turns] Turns in jail, at most
    [ends_at_bankruptcy] Bankruptcies until the richest wins (0 plays to the end)
   *[short] The Short Game
}
rule-in-words = { $rule ->
    [free_parking_pot] { $count ->
        [0] no taxes or fines on Free Parking
       *[1] taxes and fines on Free Parking
    }
    [pot_start] { MONEY($count) } from the bank on Free Parking
    [double_salary_on_go] { $count ->
        [0] the usual salary on Go
       *[1] double salary on Go
    }
    [jail_rent_share] { $count ->
        [0] no rent in jail
       *[other] { CHANCE($count) } of the rent in jail
    }
    [buy_on_first_lap] { $count ->
        [0] no buying on the first lap
       *[1] buying from the start
    }
    [snake_eyes] { MONEY($count) } for two ones
    [auctions] { $count ->
        [0] no auctions
       *[1] auctions
    }
    [speed_die] { $count ->
        [0] no Speed Die
       *[1] the Speed Die
    }
    [rounds] { $count ->
        [0] no clock
        [one] 1 round to play
       *[other] { $count } rounds to play
    }
    [dealt] { $count ->
        [one] 1 property dealt to each player
       *[other] { $count } properties dealt to each player
    }
    [dealt_free] { $count ->
        [0] dealt properties paid for
       *[1] dealt properties free
    }
    [houses_before_hotel] { $count ->
        [one] a hotel after 1 house
       *[other] a hotel after { $count } houses
    }
    [most_jail_turns] { $count ->
        [one] 1 turn in jail at most
       *[other] { $count } turns in jail at most
    }
    [ends_at_bankruptcy] { $count ->
        [0] play to the end
        [one] a win for the richest at the next bankruptcy
       *[other] a win for the richest after { $count } bankruptcies
    }
    [short] the Short Game
   *[other] { $rule } = { $given }
}
our-rules-are = Our rules are on: { $list }.
own-rules = This game has its own rules: { $list }.
less-accurate = The chances of winning are less accurate here, because the bots learned the usual rules.
the-sum = The sum
parts-of-short = The Short Game, rule by rule
rounds = Rounds
end-after = End after this many rounds (the richest wins)
keep-as-ours = Keep as our rules

## From here. $turns is 0 for one roll.

span = { $turns ->
    [0] on the next roll
    [1] on the next turn
   *[other] within { $turns } turns
}
span-key = { $turns ->
    [0] Next roll
    [1] Next turn
   *[other] { $turns } turns
}
how-far = How far ahead
likeliest-is = From { $square }, the likeliest square { span } is
tied-with = { $count ->
    [one] tied with 1 other square
   *[other] tied with { $count } other squares
}
likeliest-squares = Likeliest squares
chance-in-span = Chance { span }
anywhere-on-a-set = Landing anywhere on a set
any-of-sets = The chance of landing on any of { $list } { span } is { $figure }
tap-sets = Tap two or more sets for the chance of landing on any of them.
column-set = Set
odds-if-paying = These odds are for a player who pays to leave jail. For one who tries for doubles, choose Stay at the top of the page.
failed-tries = Failed tries for doubles
use-your-game = Use the game entered in Your game
speed-die-alone = Mr. Monopoly moves the token on to the next property, and both landings count. After the Bus or three of a kind, the player picks a move at random.
speed-die-in-a-game = Mr. Monopoly's move depends on who owns what in your game, and both landings count. After the Bus or three of a kind, the player picks the move that looks best.

## Rule lab.

standard-rules = Standard rules
lab-example = This is an example, with { $sides }-sided dice. Press { standard-rules } to start from the real game.
no-odds = The odds cannot be worked out for these rules.
most-visited = The most visited square is
most-visited-but-jail = Apart from jail, the most visited square is
of-rolls = of rolls end there ({ $figure } with the standard rules)
less-often = Less often
more-often = More often
same-odds = These odds are the same as with the standard rules, to two decimal places.
biggest-change = The biggest change is for { $square }: from { $before } to { $after } of rolls.
every-square = Every square
about-every-square = The table gives the chance that a roll ends on each square. “Standard” is the { $name }, for a player who { $stay ->
    [long] stays in
   *[short] pays to leave
} jail. The change is in percentage points.
standard = Standard
yours = Yours
change = Change
download-csv = Download CSV
download-edition = Download edition file
modified = { $name }, modified
lab-value = { $value ->
    [is_1] One
    [is_2] Two
    [stay_short] Pay
    [stay_1] 1 try
    [stay_2] 2 tries
    [stay_long] Stay
    [is_false] Off
   *[is_true] On
}
sides = Sides on each die
number-of-dice = Number of dice
speed-die-in-lab = The odds count only the square where a roll ends. Mr. Monopoly moves the token on to the next property. After the Bus or three of a kind, the player picks a move at random.
third-double-jails = Third double goes to jail
third-double-ends = Third double ends the turn
go-to-jail-square = Go To Jail square
cards = Cards
cards-that-stay = Cards that do not move the token
card-in-deck = { $card }, in { $name }
deck-holds = { $count ->
    [one] 1 card
   *[other] { $count } cards
}, of which { $moving } can move you
add-card-to = Add a card to { $name }
add-a-card = Add another card…

## The trade tool.

clear = Clear
typical-game = Typical game
typical-rival = { $count ->
    [1] Rival
    [2] Third
   *[3] Fourth
}
trade-example = This is an example. Press { clear } to enter yours.
tap-the-deeds = Tap the properties that change hands.
what-a-tap-picks = What a tap picks
tap-to-give = Tap what you give
tap-to-get = Tap what you get
first-side = First side
second-side = Second side
trades-with = { $first }trades with{ $second }
the-trade = The trade
sum-from = { $sum }from{ $payer }
cash-in-trade = Cash in the trade
trade-impossible = This trade cannot be made.
trade-was-made = You have made a trade in your game. Making another here replaces it.
why = Why
fair-price = What price is fair?
this-offer = This offer
try-the-middle = Try the middle price: { payment-from }
rest-of-the-game = The rest of the game
who-owns-the-rest = Who owns the rest of { set }?
rest-of = Rest of { $name }
holder = { $holder ->
    [you] You
    [rival] Rival
   *[others] Others
}
each-players-cash = Each player's cash
everyones-chance = Everyone's chance of winning
edit-this-game = Edit this game
make-the-trade = Make the trade

## Your game.

what-a-tap-does = What a tap does
tap-mode = { $mode ->
    [turn] Turn
    [build] + House
    [sell] − House
    [mortgage] Mortgage
    [token] Token
   *[own] Owner
}
# $count is the game's hotels.
tap-hint = { $mode ->
    [turn] Tap the square that { who } landed on.
    [build] Tap a street to add a house.{ $count ->
        [0] { "" }
       *[other] { " " }After the last comes a hotel.
    }
    [sell] Tap a street to take a house away.
    [mortgage] Tap a property to mortgage it, or to pay off its mortgage.
    [token] Tap a square to put { who } there.
   *[own] Tap each property owned by { who }.
}
game-example = This is an example. Press { new-game } to enter yours.
not-your-own = You are not looking at your own game. Yours is still saved, and changes here do not affect it.
not-kept = This game is not saved as your own, so it will not be here next time.
make-it-mine = Make it mine
earlier-game = Earlier game
last-game = Last game
cannot-start = The game cannot start.
could-not-happen = This could not happen in a real game. Correct it to get advice.
file-partly-read = Part of { $name } could not be read. The rest is shown.
judge-a-trade = Judge a trade
play-on-against-bots = Play on against bots
players-and-cash = Players and cash
cash-of = Cash of { $name }
whose-turn = Whose turn it is
whose-turn-and-cards = Whose turn it is, and jail cards
who-rolls = Rolls next
jail-cards-of = Get Out of Jail cards held by { $name }
tries-of = Failed tries for doubles by { $name }
ways-to-play = House rules
the-pot = On Free Parking now
moves-cash = Houses and mortgages change the cash
yet-to-pass-go = { $name } has yet to pass Go
starter = First player in each round
who-is-winning = Who is winning
ruin-next-turn = Ruin next turn
about-standings = { about-margins } A round is one turn for each player. Ruin is owing more rent in one turn than can be raised by selling and mortgaging everything.
plan = Plan
plan-for = Plan for { who }
task = Tap your properties on the board. Add their houses with + House.
task-from-example = Press { new-game }, and tap your properties on the board. Add their houses with + House.
then-budget = Then type your budget here.
then-sum = Then type the sum that you need here.
advice-for = Advice for
this-turn = This turn
if-bus = If you roll the Bus and
white-die = White die { $count }
if-triple = If you roll three of a kind
odds-of-each-square = Odds of each square
most-to-bid = The most to bid
at-auction = Property at auction
pick-a-property = Pick a property
judge-it = Judge it
risk-next-turn = Risk next turn, starting from { $square }
more-than-cash = Chance of owing more rent than the cash in hand ({ MONEY($amount) })
more-than-means = Chance of owing more rent than can be raised by selling and mortgaging ({ MONEY($amount) })
average-round = In an average round, { who } would collect { MONEY($rent_in) } in rent, pay { MONEY($rent_out) } in rent, and { $way ->
    [pay] pay { MONEY($amount) } to
   *[receive] get { MONEY($amount) } from
} the bank.
best-houses = Best houses for
budget = Budget for houses
build-these = Build these
beyond-advice = This plan earns the most rent. The advice for the best chance of winning is to build less, or elsewhere.
cheapest-way = Cheapest way to raise
sum-to-raise = Sum to raise
raise-it = Raise it
most-to-raise = The most that can be raised is { MONEY($amount) }, by selling every building and mortgaging every property.

## Your game, turn by turn.

answer-first = First answer the question under the board, or press { undo }.
game-is-over = The game is over, and { $name } won. To play on, press { undo }.
last-try = That was the last try for doubles. Tap the square that the dice lead to.
or-still-in-jail = If the token stays, tap { $square }.
cannot-reach = { $who } cannot roll to { $square }. For a card, tap the square where it was drawn.
which-card = Which card was drawn?
which-roll = What was rolled for the rent?
how-out-of-jail = How did the token leave jail?
who-won = Who won { $square }?
price-paid = Price paid
nobody = Nobody
for-the-seat = For { who }:{ " " }
auction-key = Auction it
told-key = { $action ->
    [buy] Buy
    [pay] Paid { MONEY($amount) }
    [use_card] Used a jail card
    [try] Rolled doubles
    [draw] Drew a card
    [sell] Sell a building on { $square } (+{ $sum })
    [mortgage] Mortgage { $square } (+{ $sum })
    [give_up] Go bankrupt
   *[pass] Leave it
}
rolls-again = It was doubles: another roll for { who }

## A game's timeline, and Watch the bots.

step = Step
steps = Steps
step-of = Step { $step } of { $last }, round { $round }
step-back = ← Back
step-on = Next →
previous-deal = Previous deal
next-deal = Next deal
a-deal = a deal
a-mistake = a mistake
deal = A deal
haggling = Haggling
about-to-begin = The game is about to begin.
chances-in-round = Round { $round }: chance of winning
game = Game
recorded-game = Recorded game { $count }
live-game = Live game
play = Play
pause = Pause
last-step-shown = The last step is shown.
no-such-step = This game has no step { $step }.
