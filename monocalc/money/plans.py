"""What to build and how to raise cash: the best change to a player's holdings, exactly.

Both ask for the most income among the legal holdings that leave enough cash. Greed fails here:
the first two houses are poor value, and only they open the way to the third.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise, product
from math import inf
from typing import NamedTuple

from monocalc.money.income import Income
from monocalc.money.knapsack import Plan, Supply, best_plans, by_buildings, unbeaten
from monocalc.money.payback import lift_cost
from monocalc.rules.board import HOTEL, Group, Kind, Square
from monocalc.rules.edition import money
from monocalc.rules.errors import InputError
from monocalc.rules.position import MORTGAGED, Holdings
from monocalc.rules.switches import Rules

# Houses stand evenly when every street is at some floor or one above it. For each floor, these
# give the storeys that each held deed of a set may have, whatever the others do.
_Floors = Callable[[Rules, Group, dict[Square, int]], Iterator[dict[Square, range]]]


class Change(NamedTuple):
    """A deed going from one state to another. States are as in `Holdings.deeds`."""

    deed: Square
    before: int
    after: int
    cash: int  # negative when spent
    gain: float  # per opponent roll; negative when rent is given up

    @property
    def value(self) -> float:
        """The rent added for each unit of cash spent."""
        return _value(self.gain, self.cash)


def change(income: Income, holdings: Holdings, deed: Square, before: int, after: int) -> Change:
    """Take a held deed up or down between two states."""
    start, end = map(holdings.edition.rules.storeys, (before, after))
    if after <= before:
        cash = raisable(deed, start) - raisable(deed, end)
    else:
        lift = lift_cost(holdings.edition, deed) if before == MORTGAGED else 0
        cash = -lift - (end - max(start, 0)) * deed.house
    was, now = (income.of(deed, holdings.level_at(deed, state)) for state in (before, after))
    return Change(deed, before, after, cash, now - was)


def raisable(deed: Square, storeys: int) -> int:
    """What selling a deed's buildings and then mortgaging it brings."""
    return 0 if storeys == MORTGAGED else deed.loan + storeys * deed.house_refund


def undoing(income: Income, holdings: Holdings, changes: Iterable[Change]) -> list[Change]:
    """Single steps that reverse sales and mortgages, ordered to forgo the least rent.

    Cash is taken to come in at a steady rate. The rules chain each set's steps: mortgages first,
    then houses evenly. Next comes whichever run from the head of a chain adds the most rent for
    its cost, which is Sidney's rule for scheduling chains of jobs.
    """
    chains: dict[str, list[Change]] = {}
    rules = holdings.edition.rules
    for made in changes:
        states = map(rules.state_at, range(made.after, rules.storeys(made.before) + 1))
        steps = [change(income, holdings, made.deed, *pair) for pair in pairwise(states)]
        chains.setdefault(made.deed.group, []).extend(steps)
    for chain in chains.values():
        chain.sort(key=lambda step: (step.after, -step.value))

    order: list[Change] = []
    while runs := [(*run, key) for key, chain in chains.items() for run in _runs(chain)]:
        _, length, key = max(runs, key=lambda run: run[0])
        order += chains[key][:length]
        del chains[key][:length]
    return order


def _runs(chain: list[Change]) -> list[tuple[float, int]]:
    """The value and length of each run from the head of a chain."""
    gains, costs = accumulate(step.gain for step in chain), accumulate(step.cash for step in chain)
    return [(value, length) for length, value in enumerate(map(_value, gains, costs), start=1)]


def _value(gain: float, cash: int) -> float:
    return gain / -cash if cash else inf


def what_to_build(
    income: Income, holdings: Holdings, budget: int, supply: Supply | None = None
) -> list[Change]:
    """The buildings that add the most income within a budget, by set in an order that works.

    A set with a mortgage is passed over. Without `supply`, no other player has built.
    """
    if budget < 0:
        raise InputError(f"a budget cannot be negative: expected 0 or more, not {budget:,}.")
    return _best_changes(income, holdings, _floors_above, -budget, supply)


def build_greedily(income: Income, holdings: Holdings, budget: int) -> list[Change]:
    """The obvious method, for comparison: always the next building that adds most for its cost."""
    edition, states, bought = holdings.edition, dict(holdings.deeds), list[Change]()
    houses, hotels = edition.houses - holdings.houses, edition.hotels - holdings.hotels
    sets, rules = list(filter(holdings.is_complete, edition.colours)), edition.rules

    @cache
    def step_up(number: int, state: int) -> Change:
        return change(income, holdings, edition.squares[number], state, rules.state_at(state + 1))

    while True:
        steps = []
        for group in sets:
            floor = min(states[deed.number] for deed in group.squares)
            if 0 <= floor < HOTEL and (hotels if floor == rules.houses_before_hotel else houses):
                lowest = (deed for deed in group.squares if states[deed.number] == floor)
                steps += [step_up(deed.number, floor) for deed in lowest if deed.house <= budget]
        if not steps:
            return bought
        bought.append(step := max(steps, key=lambda step: (step.value, -step.deed.number)))
        states[step.deed.number], taken = step.after, _as_plan(rules, step)
        budget, houses, hotels = budget + taken.cash, houses - taken.houses, hotels - taken.hotels


def how_to_raise(
    income: Income, holdings: Holdings, amount: int, supply: Supply | None = None
) -> list[Change]:
    """The sales and mortgages that raise at least an amount and give up the least income."""
    edition, most = holdings.edition, most_to_raise(holdings)
    if amount < 0:
        raise InputError(f"a sum to raise cannot be negative: expected 0 or more, not {amount:,}.")
    if amount > most:
        raise InputError(
            f"{money(edition, amount)} cannot be raised. Selling every building and mortgaging "
            f"every deed raises {money(edition, most)}."
        )
    return _best_changes(income, holdings, _floors_below, amount, supply) if amount else []


def most_to_raise(holdings: Holdings) -> int:
    """What selling every building and mortgaging every deed would bring."""
    squares, storeys = holdings.edition.squares, holdings.edition.rules.storeys
    return sum(raisable(squares[number], storeys(now)) for number, now in holdings.deeds.items())


def _floors_above(
    rules: Rules, group: Group, held: dict[Square, int]
) -> Iterator[dict[Square, range]]:
    lowest = min(held.values())
    if group.kind is Kind.STREET and len(held) == len(group.squares) and lowest != MORTGAGED:
        for floor in range(lowest, rules.storeys(HOTEL)):
            yield {deed: range(max(floor, now), floor + 2) for deed, now in held.items()}


def _floors_below(_: Rules, __: Group, held: dict[Square, int]) -> Iterator[dict[Square, range]]:
    for floor in range(MORTGAGED, max(*held.values(), 0)):
        yield {deed: range(floor, min(floor + 1, now) + 1) for deed, now in held.items()}


def _best_changes(
    income: Income, holdings: Holdings, floors: _Floors, least_cash: int, supply: Supply | None
) -> list[Change]:
    edition, sets = holdings.edition, []
    for group in edition.groups.values():
        owned = (deed for deed in group.squares if deed.number in holdings.deeds)
        held = {deed: edition.rules.storeys(holdings.deeds[deed.number]) for deed in owned}
        ways = floors(edition.rules, group, held) if held else ()
        if plans := [plan for states in ways for plan in _plans(income, holdings, states)]:
            sets.append(unbeaten(plans, by_buildings))
    supply = supply or Supply(edition.houses - holdings.houses, edition.hotels - holdings.hotels)
    return [made for plan in best_plans(sets, least_cash, supply) for made in plan.parts]


def _plans(income: Income, holdings: Holdings, states: dict[Square, range]) -> list[Plan]:
    """The plans worth keeping among those that put each deed in one of its states."""
    plans, rules = [Plan()], holdings.edition.rules
    for deed, storeys in states.items():
        before, afters = holdings.deeds[deed.number], map(rules.state_at, storeys)
        choices = [
            _as_plan(rules, change(income, holdings, deed, before, after)) for after in afters
        ]
        plans = unbeaten((plan.plus(one) for plan, one in product(plans, choices)), by_buildings)
    return plans


def _as_plan(rules: Rules, made: Change) -> Plan:
    houses = _houses(made.after) - _houses(made.before)
    hotels = (made.after == HOTEL) - (made.before == HOTEL)
    parts = (made,) * (made.after != made.before)
    return Plan(made.cash, made.gain, houses, hotels, parts, rules.houses_before_hotel)


def _houses(state: int) -> int:
    return state if 0 < state < HOTEL else 0
