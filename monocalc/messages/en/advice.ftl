### Advice, and the review of a game.

## A choice, as an order.

plan-step = { $action ->
    [mortgage] Mortgage { $list }.
    [lift] Pay off the mortgage on { $list }.
    [build] Build up to { houses } on { $list }.
   *[sell] { $count ->
        [0] Sell all the buildings on { $list }.
       *[other] Sell down to { houses } on { $list }.
    }
}
do-nothing = Do nothing.
if-refused-then = If they refuse:
before-the-roll = Do it before { $who_is ->
    [you] you roll
   *[other] { $who } rolls
}. It leaves { MONEY($amount) } in cash.
nothing-to-do-now = There is nothing to build or offer now.
to-pay-for-it = To pay for it:
look-again = Look again after the next turn, or as soon as a property changes hands.
ends-shortage = There is a house shortage, and this leaves the bank { $count } houses that { whom } could put on { set }.
build-nothing-yet = Do not build or pay off a mortgage yet.
buy-it = Buy { $square } for { MONEY($amount) }.
do-not-buy = Do not buy { $square }.
pay-fine = Pay { MONEY($amount) }.
draw-card = Draw a card.
answer = { $action ->
    [try] Stay, and try for doubles.
    [pay] Pay to leave.
    [use_card] Use the jail card.
    [move] Move to { $square }.
    [bid] Bid up to { MONEY($amount) } for a building on { $square }.
    [want] { $amount ->
        [one] Ask for 1 building.
       *[other] Ask for { $amount } buildings.
    }
   *[pass] Pass.
}
try-for-a-deal = Try for a deal. The only way left to pay this debt is to sell something to a rival.
bid-of = { $amount ->
    [0] Do not bid.
   *[other] Bid up to { MONEY($amount) }.
}
may-not-bid = Under these rules, nobody may bid on their first lap.
bid-about = Bid up to about { MONEY($amount) }.
# Here and in a limit, $list is one `price`.
bid-margin = The limit is { $list }.
auction-is-moot = The price hardly matters: this auction will not change who wins.
price = { $more ->
    [0] { MONEY($amount) }
   *[other] { MONEY($amount) } (give or take { MONEY($more) })
}
vague-price = { MONEY($amount) } or so (the trials cannot pin this price down)
accept-it = Accept.
refuse-it = Refuse.
worth-offering = It is worth offering.
offer-or-not = It is a close call.
do-not-offer = Do not offer it.
offer-it = Offer { $gives } to { whom } for { $gets }.
give-for = Give { $gives } to { whom } for { $gets }.
make-the-deal = Make the deal.
go-without-deal = Go without the deal.
turn-it-down = Turn the offer down.
make-no-deal = Make no such offer.
# $count is the players.
no-deal-found = { $count ->
    [2] Make no offer. { duel } So a rival who judges well takes no deal that helps you.
   *[other] No deal was found that is clearly good for both sides.
}

## What a choice does.

that-raises = That raises the chance of winning by { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
that-lowers = That lowers the chance of winning by { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
close-call = That is a close call: it changes the chance of winning by { change-within } points.
chance-if-obeyed = With this advice, the chance of winning is { chance-within }.
risk-of-rent = The chance of owing more than { MONEY($amount) } in rent next turn is { CHANCE($chance) }.
likeliest-rent = The likeliest such rent is { MONEY($amount) } on { $square }.
likeliest-rents = The likeliest way is more than one rent, the last on { $square }: { MONEY($amount) } in all.
beyond-means = That is more than can be raised.

## The verdict on a deal.

their-side = For { whom }: { $reason }
goods-from = From { who }: { $list }
also-pays-interest = { $who } would also pay the bank { MONEY($amount) } in mortgage interest.
neither-owns = Neither { who } nor { whom } owns { $square }.
set-is-built-on = { $square } cannot be traded while its set has buildings. They must be sold first.
too-few-jail-cards = { $who } would need more jail cards to give away.
would-be-short = { $who } would be { MONEY($amount) } short, even after selling and mortgaging everything.
# $count is the sides that lose.
bad-for = { $count ->
    [1] Bad for { who }
   *[other] Bad for both
}
is-close = Close call
good-for-both = Good for both
pay-at-most = { $who } should pay at most { $list }.
ask-at-least = { $who } should ask for at least { $list }.
ask-beyond-means = { $who } should ask for more than the other player can raise.
price-is-moot = The price hardly matters to { who }: it will not change who wins.
deal-is-even = The deal is about even with no cash.
worth-its-loan = The bots' games gave a lower price, but a property is always worth at least its mortgage value. These figures allow for that.
chance-of-winning = Chance of winning
if-refused = If refused
if-made = If made
change-in-points = Change, in points
advice = Advice
player = Player
income-a-round = Income a round

## The best houses for a budget. $count is 1 if the next building is a hotel.

houses-add = That costs { MONEY($amount) }, and adds { MONEY($more) } in rent a round.
leaves-cash = It leaves { MONEY($amount) } in cash.
beyond-cash = That is { MONEY($amount) } more than the cash in hand.
risk-of-a-sale = The chance that next turn's rent forces a sale of buildings is { CHANCE($chance) }.
budget-held-back = This budget keeps some cash back. With a larger one, next turn's rent could force you to sell buildings.
# Here $count is the player's complete sets.
nothing-to-build = { $count ->
    [0] Nothing can be built without a whole colour set.
   *[other] Nothing can be built.
}
lift-first = The { $set } set has a mortgage to pay off first.
fully-built = The { $set } set is fully built.
bank-has-none = { $count ->
    [1] The bank has no hotels left for { set }.
   *[0] The bank has no houses left for { set }.
}
over-budget = { $count ->
    [1] A hotel on { set } costs { MONEY($amount) }, which is over the budget.
   *[0] A house on { set } costs { MONEY($amount) }, which is over the budget.
}
adds-no-rent = { $count ->
    [1] A hotel on { set } would add no rent.
   *[0] A house on { set } would add no rent.
}

## The review: what a player had to decide, and what changed their chance.

landed-on = { $who } landed on { $square }.
was-at-auction = { $square } was up for auction. Its list price is { MONEY($amount) }.
began-in-jail = { $who } began a turn in jail.
could-choose-square = { $who } could choose where to move, with the Speed Die.
could-pay-or-draw = { $who } could pay a fine, or draw a card.
owed = { $who } owed { MONEY($more) }, and had { MONEY($amount) } in cash.
could-build = { $who } had { MONEY($amount) } in cash, and could build or mortgage before { whom } rolled.
made-an-offer = { $who } made an offer, and it was accepted.
missed-a-deal = { $who } could have offered a deal here that an expert would have taken.
played = Played: { $choice }
better = Better: { $choice }
that-lowered = That lowered the chance of winning by { POINTS($chance) } { MARGIN($margin, digits: 1) } points.
next-time = What { who } could do differently next time:
no-mistakes = { $who } made no clear mistake.
# $list has the rounds.
rule-cost = Breaking this rule cost { POINTS($chance) } points, in { $count ->
    [one] round
   *[other] rounds
} { $list }.
best-decision = The best decision, worth { POINTS($chance) } points, was in round { $round }: { $choice }
journey = { $who } went from a { CHANCE($start) } chance of winning to { CHANCE($end) }. Here is what changed it, in percentage points:
by-luck = Luck of everyone's dice
by-mistakes = { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
} in { $decisions ->
    [one] 1 decision
   *[other] { $decisions } decisions
}
by-the-rest = Everything else, such as cards and rivals' decisions
