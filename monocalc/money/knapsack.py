"""Choose one plan for each set, for the most income that cash and the bank's buildings allow.

Plans are added up set by set, keeping only those that no other beats on both cash and income.
Two plans that use the bank's buildings differently cannot beat each other, which multiplies those
kept. But the supply seldom binds, so the search first ignores it, and looks closer only if its
answer cannot be built.

With many sets that still keeps too many, so a ceiling rules out the rest (Lagrangian relaxation).
Put any prices, in income, on cash, houses and hotels, and let each set take its worthiest plan.
No choice within the limits can beat that, and each falls short of it by at least as much as its
plans fall short in worth. So the search starts with the plans that are nearly the worthiest.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from math import inf, prod
from typing import Any, NamedTuple

import numpy as np

from monocalc.rules.board import HOTEL

_DIGITS = 11  # incomes that differ beyond this differ by rounding alone
_MARGIN = 1e-7  # of income, well clear of that rounding
_FEW = 1_000_000  # choices; so few are searched sooner than they are priced


class Supply(NamedTuple):
    """The buildings in the bank."""

    houses: int
    hotels: int


class Plan(NamedTuple):
    cash: int = 0  # negative when spent
    gain: float = 0.0
    houses: int = 0  # taken from the bank, less those returned
    hotels: int = 0
    parts: tuple[Any, ...] = ()
    houses_before_hotel: int = HOTEL - 1

    def plus(self, other: "Plan") -> "Plan":
        return Plan(
            self.cash + other.cash,
            self.gain + other.gain,
            self.houses + other.houses,
            self.hotels + other.hotels,
            self.parts + other.parts,
            min(self.houses_before_hotel, other.houses_before_hotel),
        )

    @property
    def peak(self) -> int:
        """The most houses out at once for one set: all stand before a hotel returns them."""
        return self.houses + self.houses_before_hotel * max(self.hotels, 0)


class Prices(NamedTuple):
    """In income."""

    cash: float = 0.0
    house: float = 0.0
    hotel: float = 0.0

    def worth(self, plan: Plan) -> float:
        buildings = self.house * plan.houses + self.hotel * plan.hotels
        return plan.gain + self.cash * plan.cash - buildings


Kept = Callable[[Plan], Hashable]  # plans compete only with those that have the same value


def by_buildings(plan: Plan) -> Hashable:
    return plan.houses, plan.hotels


def unbeaten(plans: Iterable[Plan], kept: Kept) -> list[Plan]:
    """The plans that give more income than every rival with as much cash."""
    best: dict[Hashable, float] = {}
    found = []
    for plan in sorted(plans, key=lambda plan: (-plan.cash, -plan.gain)):
        key, gain = kept(plan), round(plan.gain, _DIGITS)
        if key not in best or gain > best[key]:
            best[key] = gain
            found.append(plan)
    return found


def best_plans(sets: Sequence[list[Plan]], least_cash: int, supply: Supply) -> list[Plan]:
    """One of each set's plans, in an order in which the bank can supply them."""
    best = _search(sets, least_cash, lambda _: None)
    if _can_supply(best, supply):
        return _in_order(best)
    houses = supply.houses - sum(min(plan.houses for plan in plans) for plans in sets)
    sets = [[plan for plan in plans if plan.peak <= houses] for plans in sets]
    best = _search(sets, least_cash, by_buildings, supply)
    if not _can_supply(best, supply):
        best = _search(sets, least_cash, _by_peaks, supply, lambda plan: _can_supply(plan, supply))
    return _in_order(best)


def _search(
    sets: Sequence[list[Plan]],
    least_cash: int,
    kept: Kept,
    supply: Supply | None = None,
    works: Callable[[Plan], bool] = lambda _: True,
) -> Plan:
    """The best sum of one plan for each set. The slack widens until no better can lie beyond."""
    limits = Plan(least_cash, 0.0, *supply or ())
    is_large = prod(map(len, sets)) > _FEW
    prices = _tightest_prices(sets, limits, bool(supply)) if is_large else Prices()
    worths = [list(map(prices.worth, own)) for own in sets]
    ceiling = sum(map(max, worths)) - prices.worth(limits)
    widest = sum(max(own) - min(own) for own in worths)
    slack = abs(ceiling) / 100_000 + _MARGIN if is_large else inf
    while True:
        found = filter(works, _combined(sets, least_cash, kept, supply, prices, slack))
        best = max(found, key=lambda plan: (round(plan.gain, _DIGITS), plan.cash), default=None)
        sure = inf if best is None else ceiling - best.gain + _MARGIN
        if slack >= min(sure, widest + _MARGIN):
            assert best is not None, "doing nothing, or selling everything, always works"
            return best
        slack = min(2 * slack, sure)


def _combined(
    sets: Sequence[list[Plan]],
    least_cash: int,
    kept: Kept,
    supply: Supply | None,
    prices: Prices,
    slack: float,
) -> list[Plan]:
    """The unbeaten sums within the limits whose worth is within `slack` of the most."""
    plans, least_worth = [Plan()], -slack
    cash_to_come = sum(max(plan.cash for plan in own) for own in sets)
    houses_to_come = sum(min(plan.houses for plan in own) for own in sets)
    for own in sets:
        cash_to_come -= max(plan.cash for plan in own)
        houses_to_come -= min(plan.houses for plan in own)
        least_worth += (most := max(map(prices.worth, own)))
        near = [plan._replace(parts=(plan,)) for plan in own if prices.worth(plan) >= most - slack]
        pairs = product(*([(plan, prices.worth(plan)) for plan in side] for side in (plans, near)))
        sums = (
            plan.plus(choice)
            for (plan, worth), (choice, more) in pairs
            if plan.cash + choice.cash + cash_to_come >= least_cash and worth + more >= least_worth
        )
        if supply:
            houses = supply.houses - houses_to_come
            sums = (s for s in sums if s.houses <= houses and s.hotels <= supply.hotels)
        plans = unbeaten(sums, kept)
    return plans


def _tightest_prices(sets: Sequence[list[Plan]], limits: Plan, of_buildings: bool) -> Prices:
    """The dual of the linear program in which a set may take a mixture of its plans."""
    from scipy.optimize import linprog  # slow to load, and seldom needed

    plans = [plan for own in sets for plan in own]
    used = np.array([(-plan.cash, plan.houses, plan.hotels) for plan in [*plans, limits]]).T
    used = used[: 3 if of_buildings else 1]
    solved = linprog(
        [-plan.gain for plan in plans],
        A_ub=used[:, :-1],
        b_ub=used[:, -1],
        A_eq=np.eye(len(sets)).repeat([len(own) for own in sets], axis=1),
        b_eq=np.ones(len(sets)),
    )
    return (
        Prices(*np.maximum(-solved.ineqlin.marginals, 0).tolist()) if solved.success else Prices()
    )


def _by_peaks(plan: Plan) -> Hashable:
    hotelled = sorted((part.houses, part.hotels) for part in plan.parts if part.hotels)
    return plan.houses, *hotelled


def _in_order(plan: Plan) -> list[Plan]:
    """First the sets that return houses, the least demanding first; then those that lend most."""
    return sorted(
        plan.parts, key=lambda part: (0, part.peak) if part.houses <= 0 else (1, -part.hotels)
    )


def _can_supply(plan: Plan, supply: Supply) -> bool:
    houses = supply.houses
    for part in _in_order(plan):
        if part.peak > houses:
            return False
        houses -= part.houses
    return plan.hotels <= supply.hotels
