### Pieces that many messages share.
###
### $who and $whom are players' names. With each comes $who_is or $whom_is: you, bank or other.
### With $set come $size and $set_kind: street, railroad or utility. $square tells apart two
### squares of one $name. $list, $gives and $gets are lists such as "a, b and c".
###
### MONEY writes a sum, and CHANCE a share as a percentage. POINTS, CHANGE (with its sign) and
### MARGIN (after ±) write a share in percentage points.

# A player in the middle of a sentence.
who = { $who_is ->
    [you] you
   *[other] { $who }
}
whom = { $whom_is ->
    [you] you
    [bank] the bank
   *[other] { $whom }
}
set = { $set_kind ->
    [street] the { $set } set
   *[other] the { $set }
}
quoted = “{ $text }”
labelled = { $label }: { $text }
percent = { $number }%
thousands = { $number }K
millions = { $number }M
# The name of the person who plays. No other text may be part of it.
you = You
nothing = nothing
utility = utility
cash = { MONEY($amount) }
deed = { $square }
mortgaged-deed = { $square } (mortgaged)
jail-cards = { $count ->
    [one] 1 jail card
   *[other] { $count } jail cards
}
houses = { $count ->
    [5] a hotel
    [one] 1 house
   *[other] { $count } houses
}
# Of a deed: $count is -1 for a mortgage.
level = { $count ->
    [-1] mortgaged
   *[other] { houses }
}
chance-within = { CHANCE($chance) } { MARGIN($margin) }
change-within = { CHANGE($chance) } { MARGIN($margin, digits: 1) }
about-margins = The figure after ± is the margin of error, in percentage points.
pot-left-out = The incomes leave out the Free Parking pot.

## The cards, in our own words.

card = { $do ->
    [advance] Move forward to { $square }
    [nearest] Move forward to the next { $kind }
    [next] Move forward to the next { $kind }, at its usual rent
    [forward] { $steps ->
        [one] Move forward 1 square
       *[other] Move forward { $steps } squares
    }
    [back] { $steps ->
        [one] Move back 1 square
       *[other] Move back { $steps } squares
    }
    [back_to] Move back to { $square }
    [jail] Sent to jail
    [jail_free] Keep to leave jail for nothing
    [repairs] Pay { MONEY($house) } a house and { MONEY($hotel) } a hotel
    [fine_or_draw] Pay { MONEY($amount) }, or draw from { $deck }
    [each_player] { $way ->
        [pay] Pay each player { MONEY($amount) }
       *[receive] Receive { MONEY($amount) } from each player
    }
   *[cash] { $way ->
        [pay] Pay { MONEY($amount) }
       *[receive] Receive { MONEY($amount) }
    }
}

## A title deed. $list has its rents, but for a street's first ($amount) and last ($more).

rent-ladder = { $set_kind ->
    [street] The rent is { MONEY($amount) } with no houses; { $list } with { $count ->
        [one] 1 house
       *[other] 1 to { $count } houses
    }; and { MONEY($more) } with a hotel. A house costs { MONEY($house) }.
    [utility] The rent is { $list } times the dice, by how many are owned.
   *[railroad] The rent is { $list }, by how many are owned.
}

## What a deed, a square or a deal holds for a player.

completes-set = It completes { set }.
stops-set = It stops { whom } from completing { set }.
adds-to-set = { $set_kind ->
    [street] With it, { who } would own { $count } of the { $size } { $set } streets.
   *[other] With it, { who } would own { $count } of the { $size } { $set }.
}
leads-to-jail = It leads to jail.
tax-is = The tax is { MONEY($amount) }.
is-for-sale = It is for sale.
no-rent-due = No rent is due.
rent-is = The rent is { MONEY($amount) }.
rent-by-dice = The rent is { MONEY($amount) } times the dice.
after-deal = After this deal, { who } would { $list }.
would-complete = complete { set }
would-break-up = break up { set }
would-be-one-short = be one property short of { set }
would-pay-interest = pay { MONEY($amount) } in mortgage interest
would-have-cash = have { MONEY($amount) } in cash
would-need-cash = need to raise { MONEY($amount) }
offered = { $who } offered { whom } { $gives } for { $gets }.

## The price at which both sides of a deal gain. $who pays it.

payment-from = { $amount ->
    [0] no cash
   *[other] { MONEY($amount) } from { who }
}
duel = With two players, one gains what the other loses.
duel-is-even = With two players, both cannot gain. The deal is even with { payment-from }.
no-price-for-both = No price was found at which both would gain.
both-gain-only = Both would gain only with { payment-from }.
both-gain-between = Both would gain if { who } paid between { MONEY($amount) } and { MONEY($more) }.
both-gain-either-way = Both would gain if { who } paid up to { MONEY($amount) }, or { whom } paid up to { MONEY($more) }.
