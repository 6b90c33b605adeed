"""The buildings that add the most rent within a budget and the bank's supply, exactly.

Each set has a few plans, and the search takes one of each. A ceiling rules out nearly all such
choices (Lagrangian relaxation): put any prices, in rent, on cash, houses and hotels, and let each
set take its worthiest plan. No choice within the limits can beat that.
"""

from typing import Annotated

from monocalc.engine.game.deeds import level_range, places, set_level, set_size
from monocalc.engine.game.records import Board, ByGroup, State
from monocalc.engine.odds.outlook import deed_rent
from monocalc.engine.valuation.records import Odds
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Record, Vector, copy_record

CASH, HOUSES, HOTELS = range(3)
_MOST_PLANS, _MOST_STREETS = 4_096, 62  # of one set
_THRIFT = 1e-11  # in rent, for each unit of cash: of two plans that earn alike, the cheaper wins
_PRICINGS, _COOLING = 60, 0.85


class SetPlan(Record):
    floor: int  # the buildings on each street,
    raised: int  # and a bit for each that has one more
    uses: Annotated[Vector[int], 3]  # the houses are those taken from the bank, less those returned
    gain: float
    worth: float


class Search(Record):
    limits: Annotated[Vector[int], 3]
    prices: Annotated[Vector[float], 3]
    first: ByGroup[int]  # set g has plans[first[g] : first[g + 1]]
    plans: Annotated[Vector[SetPlan], _MOST_PLANS]
    to_come: ByGroup[float]  # the most worth that a set and those after it can add
    sums: ByGroup[SetPlan]  # of the choices for the sets before each
    chosen: ByGroup[int]
    best: ByGroup[int]


@kernel
def build_best(
    game: State, board: Board, odds: Odds, search: Search, seat: int, budget: int
) -> None:
    """Put them up, and take their cost from the player's cash."""
    search.limits[CASH], search.limits[HOUSES] = budget, game.houses
    search.limits[HOTELS] = game.hotels
    for group in range(board.colours):
        _list_plans(game, board, odds, search, seat, group)
    ceiling = _lowest_ceiling(board, search)
    slack = ceiling / 1_000 + _THRIFT
    while board.colours and not _find_best(board, search, ceiling - slack):
        slack *= 3
    for group in range(board.colours):
        plan = search.plans[search.best[group]]
        game.cash[seat] -= plan.uses[CASH]
        for index in places(board, group):
            level = _level_in(game, board, plan, index)
            if level > game.level[board.deeds[index]]:
                set_level(game, board.deeds[index], level)


@kernel
def _level_in(game: State, board: Board, plan: SetPlan, index: int) -> int:
    square = board.deeds[index]
    street = min(index - board.first_deed[board.group[square]], _MOST_STREETS)
    return max(game.level[square], plan.floor + (plan.raised >> street & 1))


@kernel
def _list_plans(
    game: State, board: Board, odds: Odds, search: Search, seat: int, group: int
) -> None:
    """The first builds nothing. Houses stand evenly when each street is at a floor or one above."""
    search.first[group + 1], lowest = search.first[group], level_range(game, board, group)[0]
    _add_plan(game, board, odds, search, group, MORTGAGED, 0)
    for floor in range(lowest, game.hotel if game.set_owner[group] == seat and lowest >= 0 else 0):
        start = search.first[group + 1]
        _add_plan(game, board, odds, search, group, floor, 0)
        for street in range(min(set_size(board, group), _MOST_STREETS)):
            is_open = game.level[board.deeds[board.first_deed[group] + street]] <= floor
            for index in range(start, search.first[group + 1] if is_open else 0):
                raised = search.plans[index].raised | 1 << street
                _add_plan(game, board, odds, search, group, floor, raised)


@kernel
def _add_plan(
    game: State, board: Board, odds: Odds, search: Search, group: int, floor: int, raised: int
) -> None:
    """Unless another on its floor takes the same buildings, and earns as much for as little."""
    count = search.first[group + 1]
    plan, is_kept = search.plans[count], floor < 0 or count + board.colours + 1 < _MOST_PLANS
    plan.floor, plan.raised, plan.gain = floor, raised, 0.0
    plan.uses[CASH] = plan.uses[HOUSES] = plan.uses[HOTELS] = 0
    for index in places(board, group):
        square = board.deeds[index]
        was, now = game.level[square], _level_in(game, board, plan, index)
        if now > was:
            plan.uses[CASH] += (now - was) * board.house[square]
            plan.uses[HOUSES] += now % game.hotel - was
            plan.uses[HOTELS] += now // game.hotel
            plan.gain += deed_rent(game, board, odds.own_stay, square, now)
            plan.gain -= deed_rent(game, board, odds.own_stay, square, was)
    plan.gain -= _THRIFT * plan.uses[CASH]
    for index in range(search.first[group], count):
        other = search.plans[index]
        is_alike = other.floor == floor and other.uses[HOUSES] == plan.uses[HOUSES]
        is_kept &= not is_alike or other.gain < plan.gain or other.uses[CASH] > plan.uses[CASH]
    search.first[group + 1] += is_kept


@kernel
def _ceiling(board: Board, search: Search) -> float:
    """At the search's prices. It leaves each plan's worth, and what is to come from each set on."""
    search.to_come[board.colours] = 0.0
    for kind in range(3):
        search.to_come[board.colours] += search.prices[kind] * search.limits[kind]
    for group in range(board.colours - 1, -1, -1):
        most = 0.0
        for index in range(search.first[group], search.first[group + 1]):
            plan = search.plans[index]
            plan.worth = plan.gain
            for kind in range(3):
                plan.worth -= search.prices[kind] * plan.uses[kind]
            most = max(most, plan.worth)
        search.to_come[group] = search.to_come[group + 1] + most
    return search.to_come[0]


@kernel
def _lowest_ceiling(board: Board, search: Search) -> float:
    """Nudge each price up and down, by ever less."""
    for kind in range(3):
        search.prices[kind] = 0.0
    lowest = step = _ceiling(board, search)
    for _ in range(_PRICINGS):
        for kind in range(3):
            for way in (1, -1):
                price = search.prices[kind]
                search.prices[kind] = max(price + way * step / (search.limits[kind] + 1), 0.0)
                ceiling = _ceiling(board, search)
                if ceiling < lowest:
                    lowest = ceiling
                else:
                    search.prices[kind] = price
        step *= _COOLING
    return _ceiling(board, search)


@kernel
def _find_best(board: Board, search: Search, least: float) -> bool:
    """Depth first, among the choices that could gain more than `least`. Gives whether one did."""
    group, is_found, search.chosen[0] = 0, False, -1
    while group >= 0:
        search.chosen[group] += 1
        if search.chosen[group] == search.first[group + 1]:
            group -= 1
            continue
        plan, total = search.plans[search.chosen[group]], search.sums[group + 1]
        copy_record(total, search.sums[group])
        total.gain, total.worth = total.gain + plan.gain, total.worth + plan.worth
        for kind in range(3):
            total.uses[kind] += plan.uses[kind]
        fits = total.uses[CASH] <= search.limits[CASH]
        fits &= total.uses[HOTELS] <= search.limits[HOTELS]
        if not fits or total.worth + search.to_come[group + 1] <= least:
            continue
        if group + 1 < board.colours:
            group += 1
            search.chosen[group] = search.first[group] - 1
        elif total.gain > least and _can_supply(board, search):
            least, is_found = total.gain, True
            for other in range(board.colours):
                search.best[other] = search.chosen[other]
    return is_found


@kernel
def _peak(board: Board, plan: SetPlan) -> int:
    """The most houses out at once for one set: all stand before a hotel returns them."""
    return plan.uses[HOUSES] + board.houses_before_hotel * plan.uses[HOTELS]


@kernel
def _place_in_line(board: Board, search: Search, group: int) -> tuple[int, int, int]:
    """First the sets that return houses, the least demanding first; then those that lend most."""
    plan = search.plans[search.chosen[group]]
    takes_houses = plan.uses[HOUSES] > 0
    return (1, -plan.uses[HOTELS], group) if takes_houses else (0, _peak(board, plan), group)


@kernel
def _can_supply(board: Board, search: Search) -> bool:
    for group in range(board.colours):
        houses = search.limits[HOUSES]
        for other in range(board.colours):
            if _place_in_line(board, search, other) < _place_in_line(board, search, group):
                houses -= search.plans[search.chosen[other]].uses[HOUSES]
        if _peak(board, search.plans[search.chosen[group]]) > houses:
            return False
    return True
