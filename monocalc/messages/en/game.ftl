### A game: what happened, and what a person is asked.

## The story. $amount and $more are the white dice, and $count is the Speed Die.

dice = { $amount }{ $more ->
    [0] { "" }
   *[other] +{ $more }
}{ $count ->
    [1] +1
    [2] +2
    [3] +3
   *[other] { "" }
}
rolled = { $who } rolled { dice }: { $name }.
rolled-doubles = { $who } rolled { dice }, doubles: { $name }.
rolled-third-double = { $who } rolled { dice }, the third doubles in a row.
rolled-in-jail = { $who } rolled { dice } and stayed in jail.
rolled-bus = { $who } rolled { dice } and the Bus.
rolled-mr-monopoly = { $who } rolled { dice } and Mr. Monopoly: { $name }.
rolled-triple = { $who } rolled { dice }, three of a kind.
landed = { $who } landed on { $name }.
stayed-in-jail = { $who } stayed in jail.
was-dealt = { $amount ->
    [0] { $who } got { $square } in the deal.
   *[other] { $who } got { $square } in the deal, for { MONEY($amount) }.
}
card-said = The card said: “{ $card }.”
happened = { $action ->
    [move] { $who } chose { $name }.
    [mr_monopoly] Mr. Monopoly took { who } on to { $name }.
    [jailed] { $who } went to jail.
    [use_card] { $who } used a jail card.
   *[give_up] { $who } went bankrupt.
}
payment = { $action ->
    [salary] { $who } collected { MONEY($amount) } in salary.
    [rent] { $who } paid { whom } { MONEY($amount) } in rent.
    [tax] { $who } paid { MONEY($amount) } in tax.
    [jail_fine] { $who } paid { MONEY($amount) } to leave jail.
    [pot] { $who } took the pot of { MONEY($amount) }.
    [snake_eyes] { $who } collected { MONEY($amount) } for two ones.
    [interest] { $who } paid { MONEY($amount) } in mortgage interest.
    [owes] { $who } lacked the cash to pay { whom } { MONEY($amount) }.
   *[card_cash] { $who } paid { whom } { MONEY($amount) }.
}
dealt-with-bank = { $action ->
    [building] { $who } built on { $list } for { MONEY($amount) }.
    [refund] { $who } sold buildings on { $list } for { MONEY($amount) }.
    [loan] { $who } mortgaged { $list } for { MONEY($amount) }.
   *[repayment] { $who } paid off the mortgage on { $list } for { MONEY($amount) }.
}
deed-times = { $count ->
    [1] { $square }
   *[other] { $square } (×{ $count })
}
bought = { $who } bought it for { MONEY($amount) }.
won-auction = { $who } won { $square } at auction for { MONEY($amount) }.
the-bids = The bids: { $list }.
bid-by = { $amount ->
    [0] { who } passed
   *[other] { who } { MONEY($amount) }
}
completed = { $who } completed { set }!
last-house-gone = { $who } took the bank's last house.
last-round = This is the last round.
deal-made = Deal: { $who } gave { $gives } to { whom } for { $gets }.
ended-worth = { $who } ended with a net worth of { MONEY($amount) }.
went-out = { $who } went bankrupt in round { $count }.
# $margin is the chance before.
turning-point = The turning point was in round { $count }, when the chance of a win for { whom } rose from { CHANCE($margin) } to { CHANCE($chance) }.
# $count is the players who share the highest net worth, in a timed game.
won = { $count ->
    [0] { $who } won: everyone else went bankrupt.
    [1] { $who } won, with the highest net worth.
   *[other] { $who } won. A tie in net worth goes to the player with more cash, and then to the one who plays later.
}
drawn = Nobody has won after { $count } rounds, so the game is a draw.

## What a bot says. $count is its mood: 0 is calm.

speaker = { $count ->
    [1] { $who } (annoyed)
    [2] { $who } (fed up)
   *[0] { $who }
}
saying-no = { $count ->
    [1] You are trying my patience.
    [2] Enough! Every time you ask, my price goes up.
   *[0] No.
}
i-offer = { speaker }: “I will give you { $gives } for { $gets }.”
i-counter = { speaker }: “{ saying-no } But I would give you { $gives } for { $gets }.”
too-far = { speaker }: “{ saying-no } That is too far from what I offered.”
no-price-would-work = { speaker }: “{ saying-no } I cannot see a price that would work.”
agreed = { $who }: “It is a deal.”
says = { $who }: { $words }
my-price = { $who }: “I would give you { $gives } for { $gets }.”
no-price = { $who }: “You have nothing that would buy it.”

# $amount is -1 for a deed that is not for sale.
tagged = { $amount ->
    [-1] { $square } is not for sale.
    [0] { $square } is open to offers.
   *[other] You will hear only offers of { MONEY($amount) } or more for { $square }.
}
aims-at-any = “I will buy whatever I land on.”
aims-at-set = “I am after { set }.”
aims-at-houses = “I want cash for houses on { set }.”

## Haggling, as one who watches is told it.

countered = { $who } countered with { $gives } for { $gets }.
chances-change = Change in the chance of winning: { $list }.
points-for = { $who } { CHANGE($chance) } points
accepted = { $who } accepted.
held-out = { $action ->
    [counter] { $who } held out for more, and made a counter-offer.
   *[refuse] { $who } held out for more, and refused.
}
would-not-gain = { $action ->
    [counter] { $who } would not gain by it, and made a counter-offer.
   *[refuse] { $who } would not gain by it, and refused.
}
agreed-on = { $who } and { whom } made a deal for { $list }.
failed-to-agree = { $who } and { whom } failed to agree on { $list }.

## The questions.

your-turn = Your turn.
your-turn-in-jail = Your turn. You are in jail.
rolls-next = { $who_is ->
    [you] You roll next, from { $name }.
   *[other] { $who } rolls next, from { $name }.
}
waits-for = The game waits for { who } to pay.
ask-buy = Buy { $square } for { MONEY($amount) }?
must-raise = You would have to raise the cash.
ask-bid = { $square } is up for auction. Its list price is { MONEY($amount) }.
how-to-bid = Enter the most that you would pay. The top bidder pays only { MONEY($amount) } more than the next bid.
ask-want = { $who } is building. How many buildings do you want?
ask-bid-building = A building is up for auction.
houses-left = { $count ->
    [one] The bank has only 1 house left.
   *[other] The bank has only { $count } houses left.
}
hotels-left = { $count ->
    [one] The bank has only 1 hotel left.
   *[other] The bank has only { $count } hotels left.
}
shortage-rule = If the players want more than that, the bank auctions them. Your answer stands for this turn.
ask-debt = You owe { MONEY($amount) }, so you must raise { MONEY($more) } more.
cannot-raise = Selling and mortgaging everything would not be enough.
ask-jail = You are in jail. This is turn { $count } of { $amount }.
ask-fine = Pay { MONEY($amount) }, or draw a card?
ask-bus = You rolled the Bus. Move by either white die, or by both.
ask-triple = You rolled three of a kind. Move to any square.
at-square = { $name }:
round-of = { $last ->
    [0] Round { $round }
   *[other] Round { $round } of { $last }
}

# Why a move is against the rules. It follows a colon.
fault = { $fault ->
    [not_yours] the square is not one of the player's properties.
    [no_cash] there is not enough money for it.
    [out_of_range] the amount is below the least or above the most that is allowed.
    [no_set] building needs a whole colour set.
    [uneven] buildings go up and come down evenly across a set.
    [full] the street has a hotel already.
    [no_supply] the bank has no such building to sell.
    [no_building] there is no building there to sell.
    [built_on] a property cannot be mortgaged or traded while its set has buildings.
    [mortgaged] a mortgage stands in the way.
    [not_mortgaged] the property is not mortgaged.
    [no_jail_card] there are not enough jail cards for it.
    [solvent] selling and mortgaging can still raise the debt.
    [no_offers] all 12 offers of this turn have been made.
    [no_partner] the partner must be another player still in, and for a counter the proposer.
    [empty_deal] a deal needs at least one property or jail card.
    [not_theirs] name each property once, on the side that owns it.
    [still_in_debt] a player in debt may make only a deal after which they can pay the debt.
    [out_of_reach] these dice do not lead to that square.
   *[not_now] that cannot be done at this point (the decision is '{ $asked }').
}
