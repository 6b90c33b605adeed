"""Choose one plan for each set, for the most income that cash and the bank's buildings allow.

Plans are added up set by set, keeping only those that no other beats on both cash and income.
Two plans that use the bank's buildings differently cannot beat each other, which multiplies those
kept. But the supply seldom binds, so the search first ignores it, and looks closer only if its
answer cannot be built.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

from monocalc.game.board import HOTEL

_DIGITS = 11  # incomes that differ beyond this differ by rounding alone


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

    def plus(self, other: "Plan") -> "Plan":
        return Plan(
            self.cash + other.cash,
            self.gain + other.gain,
            self.houses + other.houses,
            self.hotels + other.hotels,
            self.parts + other.parts,
        )

    @property
    def peak(self) -> int:
        """The most houses out at once for one set: all four stand before a hotel returns them."""
        return self.houses + (HOTEL - 1) * max(self.hotels, 0)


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
    best = _best(_combined(sets, least_cash, lambda _: None))
    if _can_supply(best, supply):
        return _in_order(best)
    houses = supply.houses - sum(min(plan.houses for plan in plans) for plans in sets)
    sets = [[plan for plan in plans if plan.peak <= houses] for plans in sets]
    ends = _combined(sets, least_cash, by_buildings, Supply(houses, supply.hotels))
    best = _best(plan for plan in ends if plan.houses <= supply.houses)
    if not _can_supply(best, supply):
        ends = _combined(sets, least_cash, _by_peaks, Supply(houses, supply.hotels))
        best = _best(plan for plan in ends if _can_supply(plan, supply))
    return _in_order(best)


def _combined(
    sets: Sequence[list[Plan]], least_cash: int, kept: Kept, most: Supply | None = None
) -> list[Plan]:
    plans, to_come = [Plan()], sum(max(plan.cash for plan in own) for own in sets)
    for own in sets:
        to_come -= max(plan.cash for plan in own)
        choices = [plan._replace(parts=(plan,)) for plan in own]
        sums = (
            plan.plus(choice)
            for plan, choice in product(plans, choices)
            if plan.cash + choice.cash + to_come >= least_cash
        )
        if most:
            sums = (s for s in sums if s.houses <= most.houses and s.hotels <= most.hotels)
        plans = unbeaten(sums, kept)
    return plans


def _best(plans: Iterable[Plan]) -> Plan:
    return max(plans, key=lambda plan: (round(plan.gain, _DIGITS), plan.cash))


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
