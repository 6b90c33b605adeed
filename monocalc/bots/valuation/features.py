"""From a position to each player's chance of winning.

One small network scores every player from the same features, and a softmax turns the scores into
chances. `survey` reads the deeds; `appraise` adds the cash, and may be repeated as cash moves.

Money is counted in `odds.unit`, the average price of a deed. No feature is the cash alone, so
that mortgaging, which can be undone, hardly moves the chances.
"""

import math

from monocalc.bots.valuation.records import HIDDEN, INPUTS, Odds, Worksheet
from monocalc.bots.valuation.timed import count_assets, mind_the_clock
from monocalc.game.board import HOTEL
from monocalc.game.holdings import MORTGAGED
from monocalc.game.position import MOST_PLAYERS
from monocalc.play.compiled.arithmetic import exp
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import Vector

# Each with the sign of its weights: more of it can only help (1), only hurt (-1), or either (0).
FEATURES = {
    "loose_rent": 1,  # of deeds outside complete colour sets, mortgaged or not
    "built_rent": 1,  # of complete colour sets as they stand
    "traffic": 1,  # how often those are landed on: a rare large rent may never be paid
    "pieces": 0,  # shares of incomplete colour sets, by their strength
    "open_sets": 0,  # those that no rival has a deed of
    "near_sets": 0,  # those that lack one deed, which a rival holds
    "shared_sets": 0,  # those in which one rival has deeds too
    "best_swap": 0,  # two that are split with the same rival
    "promise": 1,  # the rent to expect with no trades, once all is sold and built
    "rivals_promise": -1,  # the largest of a rival
    "spare": 1,  # cash, and mortgages outside complete colour sets
    "clear_cash": 1,  # cash after lifting every mortgage
    "raisable": 1,  # cash after selling and mortgaging everything
    "reach": 1,  # the rent of complete sets after building with the spare
    "reach_soon": 1,  # and with a little more
    "reach_later": 1,  # and with much more
    "rent_coming": 1,  # the reach, weighted by where the rivals' tokens stand
    "rent_ahead": -1,  # the rivals' reach, weighted by where this player's token stands
    "rivals_reach": -1,
    "best_rival": -1,  # the largest reach_soon of a rival
    "rivals_spare": -1,
    "unowned": 0,
    "rivals": 0,
    "turn_order": 0,
    "lead": 1,  # in promise over the best rival, as a share of both
}
(
    LOOSE_RENT,
    BUILT_RENT,
    TRAFFIC,
    PIECES,
    OPEN_SETS,
    NEAR_SETS,
    SHARED_SETS,
    BEST_SWAP,
    PROMISE,
    RIVALS_PROMISE,
    SPARE,
    CLEAR_CASH,
    RAISABLE,
    REACH,
    REACH_SOON,
    REACH_LATER,
    RENT_COMING,
    RENT_AHEAD,
    RIVALS_REACH,
    BEST_RIVAL,
    RIVALS_SPARE,
    UNOWNED,
    RIVALS,
    TURN_ORDER,
    LEAD,
) = range(INPUTS)

FIRST_GOAL = 3  # houses on every set before any gets more
SMALL_RENT = 0.05  # units: a lead in smaller rents counts for little
SOON, LATER = 3, 10  # units of extra cash
RENT_SCALE, CASH_SCALE = 4.0, 0.25  # bring both to about 1


@kernel
def survey(sheet: Worksheet, odds: Odds) -> None:
    """Work out all that depends on the deeds and not on the cash."""
    for seat in range(sheet.players):
        sheet.loans[seat], sheet.lifts[seat], sheet.sunk[seat] = 0, 0, 0
        sheet.budget[seat] = math.inf
        for feature in range(SPARE):
            sheet.facts[seat][feature] = 0.0
        for feature in (REACH, REACH_SOON, REACH_LATER):
            sheet.facts[seat][feature] = 0.0
        for other in range(MOST_PLAYERS):
            sheet.split[seat][other] = 0.0
    sheet.completes, sheet.unowned = 0, 0
    for group in range(odds.groups):
        for seat in range(MOST_PLAYERS):
            sheet.held[group][seat] = 0
        holders, unowned, buildings, lift, loans = 0, 0, 0, 0, 0
        first, last = -1, -1
        for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
            square = odds.deeds[index]
            owner = sheet.owner[square]
            if owner < 0:
                unowned += 1
                continue
            if sheet.held[group][owner] == 0:
                holders, first, last = holders + 1, last, owner
            sheet.held[group][owner] += 1
            if sheet.level[square] == MORTGAGED:
                lift += odds.loan[square] + odds.interest[square]
                sheet.lifts[owner] += odds.loan[square] + odds.interest[square]
            else:
                buildings += sheet.level[square]
                loans += odds.loan[square]
                sheet.loans[owner] += odds.loan[square]
        sheet.unowned += unowned
        if group < odds.colours and holders == 1 and unowned == 0:
            level, slot = buildings / odds.set_size[group], sheet.completes
            sheet.complete[slot], sheet.landlord[slot] = group, last
            sheet.built[slot], sheet.to_lift[slot], sheet.lent[slot] = level, lift, loans
            sheet.completes += 1
            sheet.loans[last] -= loans
            sheet.sunk[last] += loans + int(level * odds.storey[group] / 2)
            sheet.facts[last][BUILT_RENT] += set_rent(odds, group, level)
            sheet.facts[last][TRAFFIC] += odds.traffic[group]
            sheet.facts[last][PROMISE] += odds.set_rent[group][HOTEL]
        elif holders:
            _survey_pieces(sheet, odds, group, holders, unowned)
            if group < odds.colours and holders == 2 and unowned == 0:
                strength, earlier = odds.strength[group], sheet.split[first][last]
                sheet.split[first][last] = sheet.split[last][first] = max(strength, earlier)
                swap = (strength + earlier) / 2 if earlier else 0.0
                sheet.facts[first][BEST_SWAP] = max(sheet.facts[first][BEST_SWAP], swap)
                sheet.facts[last][BEST_SWAP] = max(sheet.facts[last][BEST_SWAP], swap)
    _pawn_idle_sets(sheet)
    if sheet.rounds_left:
        count_assets(sheet, odds)
    rivals = sheet.count - 1
    for order in range(sheet.count):
        seat = sheet.seats[order]
        facts = sheet.facts[seat]
        for other in range(sheet.players):
            if other != seat:
                facts[RIVALS_PROMISE] = max(facts[RIVALS_PROMISE], sheet.facts[other][PROMISE])
        both = facts[PROMISE] + facts[RIVALS_PROMISE] + SMALL_RENT * odds.unit
        facts[LEAD] = (facts[PROMISE] - facts[RIVALS_PROMISE]) / both
        facts[UNOWNED] = sheet.unowned / max(odds.first_deed[odds.groups], 1)
        facts[RIVALS], facts[TURN_ORDER] = 1 / rivals, order / rivals
        _squash(sheet, odds, seat, 0, SPARE)
        _squash(sheet, odds, seat, UNOWNED, INPUTS)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        _feed(sheet, seat, 0, SPARE, sheet.net.bias, sheet.signals[seat])
        _feed(sheet, seat, UNOWNED, INPUTS, sheet.signals[seat], sheet.from_deeds[seat])


@kernel
def _pawn_idle_sets(sheet: Worksheet) -> None:
    """Count a bare set as mortgaged, and its loans as spare, if its owner has another to build."""
    for slot in range(sheet.completes):
        owner, is_idle = sheet.landlord[slot], False
        for other in range(0 if sheet.built[slot] else sheet.completes):
            is_idle |= sheet.landlord[other] == owner and (other < slot or sheet.built[other] > 0)
        if is_idle:
            sheet.loans[owner] += sheet.lent[slot]
            sheet.sunk[owner] -= sheet.lent[slot]
            sheet.to_lift[slot] += sheet.lent[slot]


@kernel
def _squash(sheet: Worksheet, odds: Odds, seat: int, first: int, end: int) -> None:
    """Turn some of a player's facts into the network's inputs."""
    for feature in range(first, end):
        value = sheet.facts[seat][feature] * odds.scale[feature]
        sheet.inputs[seat][feature] = value / math.sqrt(1 + abs(value))


@kernel
def _feed(
    sheet: Worksheet, seat: int, first: int, end: int, start: Vector[float], total: Vector[float]
) -> None:
    """Add some inputs to the hidden units' signals, in loops that become vector instructions."""
    for half in (0, HIDDEN // 2):  # all the units at once would not fit in the registers
        for unit in range(half, half + HIDDEN // 2):
            total[unit] = start[unit]
        for feature in range(first, end):
            value, weights = sheet.inputs[seat][feature], sheet.net.first[feature]
            for unit in range(half, half + HIDDEN // 2):
                total[unit] += weights[unit] * value


@kernel
def _survey_pieces(sheet: Worksheet, odds: Odds, group: int, holders: int, unowned: int) -> None:
    strength, size = odds.strength[group], odds.set_size[group]
    for seat in range(sheet.players):
        held, facts = sheet.held[group][seat], sheet.facts[seat]
        if held:
            facts[LOOSE_RENT] += odds.loose_rent[odds.first_deed[group] + held - 1]
            facts[PROMISE] += odds.loose_rent[odds.first_deed[group] + held - 1]
            facts[PIECES] += strength * held / size
            if holders == 1 and unowned:
                facts[OPEN_SETS] += strength / (unowned * unowned)
                facts[PROMISE] += odds.set_rent[group][HOTEL] * _finds(sheet, odds, group, seat)
            if holders == 2:
                facts[SHARED_SETS] += strength / (1 + unowned)
                facts[NEAR_SETS] += strength * (held == size - 1)


@kernel
def _finds(sheet: Worksheet, odds: Odds, group: int, seat: int) -> float:
    """The chance that a player is the first to land on every unsold deed of a set."""
    chance = 1.0
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        square = odds.deeds[index]
        if sheet.owner[square] < 0:
            unsold, found = 1.0, 0.0
            for order in range(sheet.count):
                player = sheet.seats[order]
                lands = unsold * min(odds.next_turn[sheet.at[player] * odds.places + square], 1.0)
                unsold, found = unsold - lands, found + lands * (player == seat)
            chance *= found + unsold / sheet.count
    return chance


@kernel
def set_rent(odds: Odds, group: int, level: float) -> float:
    """What a complete set earns in a rival's turn, with so many buildings a street on average."""
    whole = min(int(level), HOTEL - 1)
    low, high = odds.set_rent[group][whole], odds.set_rent[group][whole + 1]
    return low + (level - whole) * (high - low)


@kernel
def _reach(sheet: Worksheet, odds: Odds, seat: int, budget: float) -> float:
    """The rent of a player's sets after spending a budget on them. Leaves each in `reached`."""
    kept = 1.0 if budget >= 0 else max(1 + budget / max(sheet.sunk[seat], 1), 0.0)
    houses, total = float(sheet.houses), 0.0
    for goal in (FIRST_GOAL, HOTEL):
        total = 0.0
        for slot in range(sheet.completes):
            if sheet.landlord[slot] == seat:
                group = sheet.complete[slot]
                storey = float(odds.storey[group])
                if goal == FIRST_GOAL:
                    sheet.planned[slot] = sheet.built[slot]
                    # Lifting is spread over the houses, so more cash never reaches less rent.
                    storey += sheet.to_lift[slot] / FIRST_GOAL
                most = min(budget / storey, houses / odds.set_size[group])
                more = max(min(goal - sheet.planned[slot], most), 0.0)
                budget -= more * storey
                houses -= more * odds.set_size[group]
                sheet.planned[slot] += more
                sheet.reached[slot] = kept * set_rent(odds, group, sheet.planned[slot])
                total += sheet.reached[slot]
    return total


@kernel
def _describe(sheet: Worksheet, odds: Odds) -> None:
    """Complete a survey: the facts that depend on the cash."""
    rivals, all_reach, all_spare = sheet.count - 1, 0.0, 0.0
    for order in range(sheet.count):
        seat = sheet.seats[order]
        facts, spare = sheet.facts[seat], float(sheet.cash[seat] + sheet.loans[seat])
        facts[SPARE] = spare + sheet.jail_cards[seat] * odds.card_worth
        facts[CLEAR_CASH] = sheet.cash[seat] - sheet.lifts[seat]
        facts[RAISABLE] = spare + sheet.sunk[seat]
        if facts[BUILT_RENT] and spare != sheet.budget[seat]:
            facts[REACH_LATER] = _reach(sheet, odds, seat, spare + LATER * odds.unit)
            facts[REACH_SOON] = _reach(sheet, odds, seat, spare + SOON * odds.unit)
            facts[REACH], sheet.budget[seat] = _reach(sheet, odds, seat, spare), spare
        facts[RENT_COMING] = facts[RENT_AHEAD] = facts[BEST_RIVAL] = 0.0
        all_reach += facts[REACH] + facts[LOOSE_RENT]
        all_spare += facts[SPARE]
    for order in range(sheet.count):
        seat = sheet.seats[order]
        facts = sheet.facts[seat]
        for slot in range(sheet.completes):
            owner = sheet.landlord[slot]
            if owner != seat and sheet.facts[owner][BUILT_RENT]:
                near = odds.nearness[sheet.at[seat] * odds.colours + sheet.complete[slot]]
                rent = sheet.reached[slot] * near
                facts[RENT_AHEAD] += rent
                sheet.facts[owner][RENT_COMING] += rent / rivals
                facts[BEST_RIVAL] = max(facts[BEST_RIVAL], sheet.facts[owner][REACH_SOON])
        facts[RIVALS_REACH] = all_reach - facts[REACH] - facts[LOOSE_RENT]
        facts[RIVALS_SPARE] = (all_spare - facts[SPARE]) / rivals


@kernel
def appraise(sheet: Worksheet, odds: Odds) -> None:
    """Complete a survey: leave every player's chance of winning in `chance`."""
    _describe(sheet, odds)
    # Each step is taken for all players before the next, so that none waits for a slow division.
    for order in range(sheet.count):
        _squash(sheet, odds, sheet.seats[order], SPARE, UNOWNED)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        _feed(sheet, seat, SPARE, UNOWNED, sheet.from_deeds[seat], sheet.signals[seat])
    for order in range(sheet.count):
        signals, even, odd = sheet.signals[sheet.seats[order]], 0.0, 0.0
        for unit in range(HIDDEN):
            signals[unit] *= sheet.net.second[unit] / (1 + abs(signals[unit]))
        for unit in range(0, HIDDEN, 2):
            even, odd = even + signals[unit], odd + signals[unit + 1]
        sheet.chance[sheet.seats[order]] = even + odd
    if sheet.rounds_left:
        mind_the_clock(sheet, odds)
    total = 0.0
    for order in range(sheet.count):
        seat = sheet.seats[order]
        sheet.chance[seat] = exp(sheet.chance[seat])
        total += sheet.chance[seat]
    for order in range(sheet.count):
        sheet.chance[sheet.seats[order]] /= total
