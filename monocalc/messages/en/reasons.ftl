### Why one answer beats another. No sentence here may ever suit the opposite answer.
### Here $margin is a second chance, to set beside $chance.

## The rules of the guide, the printed card and the coach.

rule-name = { $rule ->
    [buy] Buy what you land on
    [bid] Bid for what a property does
    [complete] Trade to complete a set
    [block] Do not hand a rival a set
    [price] Know what a spare property is worth
    [houses] Keep your cash for houses
    [build] Build fast, to three houses
    [cushion] Be ready for the rent ahead
    [shortage] Use the house shortage
    [raise] Mortgage before you sell houses
    [jail] Leave jail early, and stay late
   *[clock] In a timed game, count your net worth
}
by-the-rule = Rule: { rule-name }.
related-rule = The nearest rule: { rule-name }.
exception = This is an exception to the rule “{ rule-name }”.
little-difference = It makes little difference either way.
no-one-thing = No one thing decides it: the bots simply won more often that way.
suppose-price = Why not bid { MONEY($amount) }?
some-houses = { $count ->
    [0] no houses
    [one] 1 house
   *[other] { $count } houses
}
rounds-to-go = { $count ->
    [one] This is the last round
   *[other] Only { $count } rounds are left
}

## For taking a deal or a property.

completes-own = { $count ->
    [0] { $who } would complete { set }.
   *[other] { $who } would complete { set }, and could raise the money for { some-houses } on it.
}
worth-handing = That is worth handing { whom } { set }.
nears-own = { $who } would then need only one more for { set }.
keeps-from = It keeps { set } from { whom }.
rival-could-not-build = { $whom } would get { set }, but could afford { $count ->
    [0] no houses
   *[other] only { some-houses }
} on it.
# Here $count is 1 for a swap.
list-value = { $count ->
    [1] a difference of { MONEY($more) } in list prices
   *[0] a list price of { MONEY($more) }
}
pays-little = { $who } would pay just { MONEY($amount) }, and { list-value } usually fetches twice as much.
gets-much = { $who } would get { MONEY($amount) }, which is a lot for { list-value }.
starves-rival = It takes { MONEY($amount) } that { whom } could have spent on { some-houses } on { set }.
drains-rival = It takes { MONEY($amount) } from { whom }, out of { MONEY($more) } in cash, which weakens a rival.
gains-rent = { $who } would collect { MONEY($amount) } more in rent a round.
pays-for-houses = The { MONEY($amount) } would pay for { some-houses } more than { who } can now buy for { set }.
cash-to-spare = { $who } would still have { MONEY($amount) }, and no set to spend it on.
risk-down = It cuts the chance that next turn's rent is beyond cash and mortgages from { CHANCE($margin) } to { CHANCE($chance) }.
worth-up = { rounds-to-go }, and { who } would gain { MONEY($amount) } in net worth.
something-to-trade = It earns rent all game, and gives { who } something that rivals will pay for.
enough-to-win = No rival can raise more than { MONEY($amount) }, so that is sure to win it.

## Against.

could-not-build = After paying, { who } could afford { $count ->
    [0] no houses
   *[other] only { some-houses }
} on { set }.
breaks-own = With the deal, { who } would break up { set }.
loses-start = With the deal, { who } would no longer be one short of { set }.
hands-over = { $count ->
    [0] The deal would hand { whom } { set }.
   *[other] The deal would hand { whom } { set }, with the money for { some-houses }.
}
opens-up = The deal would leave { who } one short of { set }, and { whom } could sell the last one.
pays-much = Paying { MONEY($amount) } is too much for { list-value }, which usually fetches about double.
funds-rival = The { MONEY($amount) } would pay for { some-houses } on { set }, which belongs to { whom }.
gets-little = { $who } would get only { MONEY($amount) }, and { list-value } usually fetches twice as much.
loses-rent = With the deal, { who } would lose { MONEY($amount) } in rent a round.
costs-houses = The same { MONEY($amount) } would pay for { some-houses } on { set }, which { who } could build instead.
cash-is-idle = With { MONEY($amount) } in hand and no set to build on, more cash does little for { who }.
risk-up = Paying would raise the chance that next turn's rent is beyond cash and mortgages from { CHANCE($margin) } to { CHANCE($chance) }.
worth-down = { rounds-to-go }, and { who } would lose { MONEY($amount) } in net worth.
nobody-can-outbid = No rival can raise more than { MONEY($amount) }, so at auction it will cost less than { MONEY($more) }.
rivals-lack-cash = No rival has more than { MONEY($amount) } in cash, so at auction it may cost less than { MONEY($more) }.

## For one plan over another.

more-rent = This way { who } would collect { MONEY($amount) } in rent a round, not { MONEY($more) }.
keeps-cash = Spending another { MONEY($amount) } would add only { MONEY($more) } in rent a round.
sells-fewer = It saves { $count ->
    [one] a house
   *[other] { $count } houses
} from being sold at half price.
safer = This way the chance that next turn's rent forces a sale of houses is { CHANCE($chance) }, not { CHANCE($margin) }.
keeps-houses = There is a house shortage. This way the bank has { some-houses } left, not { $amount }, for { whom } to put on { set }.
keeps-worth = { rounds-to-go }, and this way { who } would keep { MONEY($amount) } more in net worth.
about-to-land = There is a { CHANCE($chance) } chance of a visit to { set } from { whom } next turn.
nobody-is-near = Even the nearest rival's chance of landing on { set } next turn is only { CHANCE($chance) }, so its houses can wait.
# Here $count is the player's complete sets.
no-room-to-build = { $count ->
    [0] Houses need a complete set.
   *[other] Nothing more can be built or paid off now.
}
spares-houses = It keeps every house, and gives up only { MONEY($amount) } in rent a round.
must-sell = Houses sell at half price, so this is the way that loses least: { MONEY($amount) } in rent a round.
earn-least = These earn the least for what they raise: { MONEY($amount) } in rent a round.
last-houses = The bank has only { some-houses } left, and each one taken is one that a rival cannot have.
last-hotels = { hotels-left } Each one taken is one that a rival cannot have.

## Jail, and the Speed Die.

still-for-sale = { $count ->
    [one] One property is
   *[other] { $count } properties are
} still for sale, and { who } cannot land on any from jail.
safe-outside = Outside, the chance of more than { MONEY($amount) } in rent this turn is only { CHANCE($chance) }.
jail-costs = Sitting in jail would cost { who } about { MONEY($amount) } a turn in lost income.
danger-outside = Outside, the chance of more than { MONEY($amount) } in rent this turn is { CHANCE($chance) }, such as { MONEY($more) } on { $square }.
jail-saves = In jail, { who } would avoid more rent than the income lost: about { MONEY($amount) } a turn more, on average.
lacks-the-fine = With only { MONEY($amount) } in cash, { who } would have to raise the { MONEY($more) } fine.
nothing-to-buy = Nothing is left to buy, and doubles would save the { MONEY($amount) } fine.
on-sale = { $square } is for sale.
avoids = { $square } would cost { MONEY($amount) }.
passes-go = It collects the { MONEY($amount) } salary now.
