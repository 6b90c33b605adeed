"""From a position to each player's chance of winning.

One small network scores every player from the same features, and a softmax turns the scores into
chances. `survey` reads the deeds; `appraise` adds the cash, and may be repeated as cash moves.

Money is counted in `odds.unit`, the average price of a deed. No feature is the cash alone, so
that mortgaging, which can be undone, hardly moves the chances.
"""

import math

from monocalc.bots.valuation.portable import Odds, View, portable
from monocalc.game.board import HOTEL
from monocalc.game.holdings import MORTGAGED

# Each with the sign of its weights: more of it can only help (1), only hurt (-1), or either (0).
FEATURES = {
    "loose_rent": 1,  # of deeds outside complete colour sets, mortgaged or not
    "built_rent": 1,  # of complete colour sets as they stand
    "traffic": 1,  # how often those are landed on: a rare large rent may never be paid
    "pieces": 1,  # shares of incomplete colour sets, by their strength
    "open_sets": 1,  # those that no rival has a deed of
    "near_sets": 1,  # those that lack one deed, which a rival holds
    "shared_sets": 1,  # those in which one rival has deeds too
    "best_swap": 1,  # two that are split with the same rival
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
) = range(INPUTS := len(FEATURES))
HIDDEN = 16

FIRST_GOAL = 3  # houses on every set before any gets more
SOON, LATER = 3, 10  # units of extra cash
RENT_SCALE, CASH_SCALE = 4.0, 0.25  # bring both to about 1


@portable
def survey(view: View, odds: Odds) -> None:
    """Work out all that depends on the deeds and not on the cash."""
    for seat in range(view.players):
        view.loans[seat], view.lifts[seat], view.sunk[seat] = 0, 0, 0
        for feature in range(SPARE):
            view.facts[seat][feature] = 0.0
        for other in range(view.players):
            view.split[seat][other] = 0.0
    view.completes, view.unowned = 0, 0
    for group in range(odds.groups):
        for seat in range(view.players):
            view.held[group][seat] = 0
        holders, unowned, buildings, lift, loans = 0, 0, 0, 0, 0
        first, last = -1, -1
        for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
            square = odds.deeds[index]
            owner = view.owner[square]
            if owner < 0:
                unowned += 1
                continue
            if view.held[group][owner] == 0:
                holders, first, last = holders + 1, last, owner
            view.held[group][owner] += 1
            if view.level[square] == MORTGAGED:
                lift += odds.loan[square] + odds.interest[square]
                view.lifts[owner] += odds.loan[square] + odds.interest[square]
            else:
                buildings += view.level[square]
                loans += odds.loan[square]
                view.loans[owner] += odds.loan[square]
        view.unowned += unowned
        if group < odds.colours and holders == 1 and unowned == 0:
            level, slot = buildings / odds.set_size[group], view.completes
            view.complete[slot], view.landlord[slot] = group, last
            view.built[slot], view.to_lift[slot] = level, lift
            view.completes += 1
            view.loans[last] -= loans
            view.sunk[last] += loans + int(level * odds.storey[group] / 2)
            view.facts[last][BUILT_RENT] += set_rent(odds, group, level)
            view.facts[last][TRAFFIC] += odds.traffic[group]
        elif holders:
            _survey_pieces(view, odds, group, holders, unowned)
            if group < odds.colours and holders == 2 and unowned == 0:
                strength, earlier = odds.strength[group], view.split[first][last]
                view.split[first][last] = view.split[last][first] = max(strength, earlier)
                swap = (strength + earlier) / 2 if earlier else 0.0
                view.facts[first][BEST_SWAP] = max(view.facts[first][BEST_SWAP], swap)
                view.facts[last][BEST_SWAP] = max(view.facts[last][BEST_SWAP], swap)


@portable
def _survey_pieces(view: View, odds: Odds, group: int, holders: int, unowned: int) -> None:
    strength, size = odds.strength[group], odds.set_size[group]
    for seat in range(view.players):
        held, facts = view.held[group][seat], view.facts[seat]
        if held:
            facts[LOOSE_RENT] += odds.loose_rent[odds.first_deed[group] + held - 1]
            facts[PIECES] += strength * held / size
            if holders == 1 and unowned:
                facts[OPEN_SETS] += strength / (unowned * unowned)
            if holders == 2:
                facts[SHARED_SETS] += strength / (1 + unowned)
                facts[NEAR_SETS] += strength * (held == size - 1)


@portable
def set_rent(odds: Odds, group: int, level: float) -> float:
    """What a complete set earns in a rival's turn, with so many buildings a street on average."""
    whole = min(int(level), HOTEL - 1)
    low, high = odds.set_rent[group][whole], odds.set_rent[group][whole + 1]
    return float(low + (level - whole) * (high - low))


@portable
def _reach(view: View, odds: Odds, seat: int, budget: float) -> float:
    """The rent of a player's sets after spending a budget on them. Leaves each in `reached`."""
    if view.facts[seat][BUILT_RENT] == 0:
        return 0.0
    kept = 1.0 if budget >= 0 else max(1 + budget / max(view.sunk[seat], 1), 0.0)
    houses, total = float(view.houses), 0.0
    for goal in (FIRST_GOAL, HOTEL):
        total = 0.0
        for slot in range(view.completes):
            if view.landlord[slot] == seat:
                group = view.complete[slot]
                if goal == FIRST_GOAL:
                    view.planned[slot] = view.built[slot]
                    budget -= view.to_lift[slot]
                most = min(budget / odds.storey[group], houses / odds.set_size[group])
                more = max(min(goal - view.planned[slot], most), 0.0)
                budget -= more * odds.storey[group]
                houses -= more * odds.set_size[group]
                view.planned[slot] += more
                view.reached[slot] = kept * set_rent(odds, group, view.planned[slot])
                total += view.reached[slot]
    return total


@portable
def describe(view: View, odds: Odds) -> None:
    """Complete a survey: leave every player's features in `inputs`."""
    rivals, all_reach, all_spare = view.count - 1, 0.0, 0.0
    for order in range(view.count):
        seat = view.seats[order]
        facts, spare = view.facts[seat], float(view.cash[seat] + view.loans[seat])
        facts[SPARE] = spare + view.jail_cards[seat] * odds.card_worth
        facts[CLEAR_CASH] = view.cash[seat] - view.lifts[seat]
        facts[RAISABLE] = spare + view.sunk[seat]
        facts[REACH_LATER] = _reach(view, odds, seat, spare + LATER * odds.unit)
        facts[REACH_SOON] = _reach(view, odds, seat, spare + SOON * odds.unit)
        facts[REACH] = _reach(view, odds, seat, spare)
        facts[RENT_COMING] = facts[RENT_AHEAD] = facts[BEST_RIVAL] = 0.0
        all_reach += facts[REACH] + facts[LOOSE_RENT]
        all_spare += facts[SPARE]
    for order in range(view.count):
        seat = view.seats[order]
        facts = view.facts[seat]
        for slot in range(view.completes):
            owner = view.landlord[slot]
            if owner != seat and view.facts[owner][BUILT_RENT]:
                rent = view.reached[slot] * odds.nearness[view.at[seat]][view.complete[slot]]
                facts[RENT_AHEAD] += rent
                view.facts[owner][RENT_COMING] += rent / rivals
                facts[BEST_RIVAL] = max(facts[BEST_RIVAL], view.facts[owner][REACH_SOON])
        facts[RIVALS_REACH] = all_reach - facts[REACH] - facts[LOOSE_RENT]
        facts[RIVALS_SPARE] = (all_spare - facts[SPARE]) / rivals
        facts[UNOWNED] = view.unowned / max(odds.first_deed[odds.groups], 1)
        facts[RIVALS], facts[TURN_ORDER] = 1 / rivals, order / rivals
    for order in range(view.count):
        seat = view.seats[order]
        for feature in range(INPUTS):
            value = view.facts[seat][feature] * odds.scale[feature]
            view.inputs[seat][feature] = value / math.sqrt(1 + abs(value))


@portable
def appraise(view: View, odds: Odds) -> None:
    """Complete a survey: leave every player's chance of winning in `chance`."""
    describe(view, odds)
    total = 0.0
    for order in range(view.count):
        seat, score = view.seats[order], 0.0
        for unit in range(HIDDEN):
            signal = view.net.bias[unit]
            for feature in range(INPUTS):
                signal += view.net.first[feature][unit] * view.inputs[seat][feature]
            score += view.net.second[unit] * signal / (1 + abs(signal))
        view.chance[seat] = math.exp(score)
        total += view.chance[seat]
    for order in range(view.count):
        view.chance[view.seats[order]] /= total
