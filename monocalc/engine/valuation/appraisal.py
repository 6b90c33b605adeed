"""From a position to each player's chance of winning.

One small network scores every player from the same features, and a softmax turns the scores into
chances. `survey` reads the deeds; `appraise` adds the cash, and may be repeated as cash moves.
"""

import math

from monocalc.engine.game.codes import BANK
from monocalc.engine.game.endings import rounds_left
from monocalc.engine.game.records import Board, State
from monocalc.engine.valuation.records import (
    BEST_RIVAL,
    BUILT_RENT,
    CLEAR_CASH,
    COMPLETE_SETS,
    FIRST_GOAL,
    HIDDEN,
    INPUTS,
    LEAD,
    LOOSE_RENT,
    PROMISE,
    RAISABLE,
    REACH,
    REACH_LATER,
    REACH_SOON,
    RELUCTANCE,
    RENT_AHEAD,
    RENT_COMING,
    RIVALS,
    RIVALS_PROMISE,
    RIVALS_REACH,
    RIVALS_SPARE,
    RUNWAY,
    SPARE,
    TURN_ORDER,
    UNOWNED,
    Odds,
    Worksheet,
)
from monocalc.engine.valuation.sets import set_rent, survey_sets
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.marks import inlined, kernel
from monocalc.runtime.records import Vector, single

SMALL_RENT = 0.05  # units: a lead in smaller rents counts for little
SOON, LATER = 3, 10  # units of extra cash
LANES = 4  # of a vector instruction
# Chosen to foretell the winners of timed games, and to win against experts that ignore the clock.
# Counting net worth from the start makes the expert sell its deeds too readily, and it wins less.
HORIZON = 14.0  # the rounds left at which net worth begins to count
FULL_TRUST = 3.0  # with fewer rounds left, the network's score counts for less
WORTH_WEIGHT, LAST_TURNS = 1.0, 0.2
LEAST_SWING = 0.6  # units: from salary, taxes, cards and small rents
SOONEST_RUIN, RUIN_PACE = 2.0, 0.5  # fitted by matches in the Short Game
_HOPELESS = 100.0  # keeps a score within what `exp` takes

_SQUARINGS = 9


@kernel
def survey(sheet: Worksheet, odds: Odds) -> None:
    """Work out all that depends on the deeds and not on the cash."""
    survey_sets(sheet, odds)
    rivals = sheet.count - 1
    for order in range(sheet.count):
        seat, most = sheet.seats[order], 0.0
        facts = sheet.facts[seat]
        for other in range(sheet.players):
            most = max(most, sheet.facts[other][PROMISE] * (other != seat))
        facts[RIVALS_PROMISE] = most
        facts[LEAD] = (facts[PROMISE] - most) / (facts[PROMISE] + most + SMALL_RENT * odds.unit)
        facts[UNOWNED] = sheet.unowned / max(odds.first_deed[odds.groups], 1)
        facts[RIVALS], facts[TURN_ORDER] = 1 / rivals, order / rivals
        facts[RELUCTANCE] = sheet.reluctance
        facts[COMPLETE_SETS] = sheet.completes / max(odds.colours, 1)
    for order in range(sheet.count):
        _squash(sheet, odds, sheet.seats[order], 0, SPARE)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        _feed(sheet, seat, 0, SPARE, sheet.net.bias, sheet.from_deeds[seat])


@inlined
def _squash(sheet: Worksheet, odds: Odds, seat: int, first: int, end: int) -> None:
    """Turn some of a player's facts into the network's inputs."""
    facts, inputs = sheet.facts[seat], sheet.inputs[seat]
    for feature in range(first, end):
        value = single(facts[feature]) * single(odds.scale[feature])
        inputs[feature] = value / single(math.sqrt(single(1) + abs(value)))


@inlined
def _feed(
    sheet: Worksheet, seat: int, first: int, end: int, start: Vector[float], total: Vector[float]
) -> None:
    """Add some inputs to the hidden units' signals, in loops that become vector instructions."""
    for unit in range(HIDDEN):
        total[unit] = start[unit]
    for feature in range(first, end):
        value, weights = single(sheet.inputs[seat][feature]), sheet.net.first[feature]
        for unit in range(HIDDEN):
            total[unit] = single(total[unit]) + single(weights[unit]) * value


@kernel
def _reach(sheet: Worksheet, odds: Odds, seat: int, budget: float) -> float:
    """The rent of a player's sets after spending a budget on them. Leaves each in `reached`."""
    kept = 1.0 if budget >= 0 else max(1 + budget / max(sheet.stakes[seat].sunk, 1), 0.0)
    houses, total = float(sheet.houses), 0.0
    for slot in range(sheet.completes):
        sheet.planned[slot] = sheet.built[slot]
    for goal, share in ((min(FIRST_GOAL, odds.hotel), 1 / FIRST_GOAL), (odds.hotel, 0.0)):
        for slot in range(sheet.completes if budget > 0 else 0):
            if sheet.landlord[slot] == seat and sheet.planned[slot] < goal:
                group = sheet.complete[slot]
                # Lifting is spread over the houses, so more cash never reaches less rent.
                storey = odds.storey[group] + sheet.to_lift[slot] * share
                more = min(goal - sheet.planned[slot], budget / storey)
                if more * odds.set_size[group] > houses:
                    more = houses / odds.set_size[group]
                budget, houses = budget - more * storey, houses - more * odds.set_size[group]
                sheet.planned[slot] += more
    for slot in range(sheet.completes):
        if sheet.landlord[slot] == seat:
            sheet.reached[slot] = kept * set_rent(odds, sheet.complete[slot], sheet.planned[slot])
            total += sheet.reached[slot]
    return total


@kernel
def _describe(sheet: Worksheet, odds: Odds) -> None:
    """Complete a survey: the facts that depend on the cash."""
    rivals, all_reach, all_spare = sheet.count - 1, 0.0, 0.0
    for order in range(sheet.count):
        seat = sheet.seats[order]
        facts, stake = sheet.facts[seat], sheet.stakes[seat]
        spare = sheet.cash[seat] + stake.loans
        facts[SPARE] = spare + sheet.jail_cards[seat] * odds.card_worth
        facts[CLEAR_CASH] = sheet.cash[seat] - stake.lifts
        facts[RAISABLE] = spare + stake.sunk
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
        facts[RUNWAY] = max(facts[SPARE], 0.0) / (facts[RIVALS_REACH] + SMALL_RENT * odds.unit)


@kernel
def appraise(sheet: Worksheet, odds: Odds) -> None:
    """Complete a survey: leave every player's chance of winning in `chance`."""
    _describe(sheet, odds)
    # Each step is taken for all players before the next, so that none waits for a slow division.
    for order in range(sheet.count):
        _squash(sheet, odds, sheet.seats[order], SPARE, INPUTS)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        _feed(sheet, seat, SPARE, INPUTS, sheet.from_deeds[seat], sheet.signals[seat])
    for order in range(sheet.count):
        signals, score = sheet.signals[sheet.seats[order]], 0.0
        for unit in range(HIDDEN):
            signal = single(signals[unit])
            signals[unit] = signal * single(sheet.net.second[unit]) / (single(1) + abs(signal))
        for lane in range(LANES):
            for unit in range(lane + LANES, HIDDEN, LANES):
                signals[lane] = single(signals[lane]) + single(signals[unit])
            score += signals[lane]
        sheet.chance[sheet.seats[order]] = score
    if sheet.to_fall:
        left = _rounds_until_ruin(sheet, odds)
        mind_the_clock(sheet, odds, min(left, sheet.rounds_left) if sheet.rounds_left else left)
    elif sheet.rounds_left:
        mind_the_clock(sheet, odds, sheet.rounds_left)
    total = 0.0
    for order in range(sheet.count):
        seat = sheet.seats[order]
        sheet.chance[seat] = exp(sheet.chance[seat])
        total += sheet.chance[seat]
    for order in range(sheet.count):
        sheet.chance[sheet.seats[order]] /= total


@kernel
def _rounds_until_ruin(sheet: Worksheet, odds: Odds) -> float:
    """About how long a game lasts that ends at a bankruptcy, from each player's means and rents."""
    falls = 0.0  # a round
    for order in range(sheet.count):
        facts = sheet.facts[sheet.seats[order]]
        lost = facts[RIVALS_REACH] - (facts[REACH] + facts[LOOSE_RENT]) * (sheet.count - 1) / 2
        falls += max(lost, 0.0) / max(facts[RAISABLE], SMALL_RENT * odds.unit)
    return SOONEST_RUIN + sheet.to_fall / (RUIN_PACE * falls + 1 / MOST_ROUNDS)


@kernel
def _swing(sheet: Worksheet, odds: Odds) -> float:
    """The standard deviation of what a round adds to a player's worth, in units."""
    variance = 0.0
    for slot in range(sheet.completes):
        rent = sheet.reached[slot] / odds.unit
        visits = odds.traffic[sheet.complete[slot]] / odds.unit
        variance += rent * rent / visits if visits else 0.0
    # Each rival may land on a set, and each rent moves the worth of two players.
    return math.sqrt(LEAST_SWING * LEAST_SWING + 2 * variance * (1 - 1 / sheet.count))


@kernel
def mind_the_clock(sheet: Worksheet, odds: Odds, left: float) -> None:
    """Blend each player's net worth into their score.

    A lead is worth less the more luck is still to come: with higher rents, and with more rounds.
    """
    richest = -math.inf
    trust, luck = min(left / FULL_TRUST, 1.0), _swing(sheet, odds) * math.sqrt(left + LAST_TURNS)
    weight = WORTH_WEIGHT * max(1 - left / HORIZON, 0.0) / luck / odds.unit
    for order in range(sheet.count):
        seat = sheet.seats[order]
        richest = max(richest, sheet.cash[seat] + sheet.stakes[seat].assets)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        behind = weight * (richest - sheet.cash[seat] - sheet.stakes[seat].assets)
        sheet.chance[seat] = trust * sheet.chance[seat] - min(behind, _HOPELESS)


@kernel
def exp(x: float) -> float:
    """Padé's approximant of degree 6 for a small part of x, squared again and again.

    It takes no branch, and is right to 12 digits up to ±400, which no network's score exceeds.
    """
    part = x / (1 << _SQUARINGS)
    square = part * part
    even = 1 + square * (5 / 44 + square * (1 / 792 + square * (1 / 665_280)))
    odd = part * (1 / 2 + square * (1 / 66 + square * (1 / 15_840)))
    power = (even + odd) / (even - odd)
    for _ in range(_SQUARINGS):
        power *= power
    return power


@kernel
def read_table(game: State, board: Board, sheet: Worksheet) -> None:
    """Copy what lies on the table, as if every pending debt were paid."""
    sheet.players, sheet.houses, sheet.count = game.players, game.houses, 0
    sheet.rounds_left = rounds_left(game) if game.last_round else 0.0
    sheet.reluctance, sheet.has_moved = 0.0, True
    for step in range(game.players):
        player = (game.roller + step) % game.players
        sheet.cash[player], sheet.at[player] = game.cash[player], game.at[player]
        sheet.jail_cards[player], sheet.chance[player] = game.jail_cards[player], 0.0
        if game.standing >> player & 1:
            sheet.seats[sheet.count] = player
            sheet.count += 1
    sheet.to_fall = max(sheet.count - game.fewest, 0) if game.fewest > 1 else 0
    for index in range(game.debt_count):
        debt = game.debts[index]
        sheet.cash[debt.debtor] -= debt.amount
        if debt.creditor != BANK:
            sheet.cash[debt.creditor] += debt.amount
    for index in range(board.deed_count):
        square = board.deeds[index]
        sheet.owner[square], sheet.level[square] = game.owner[square], game.level[square]
