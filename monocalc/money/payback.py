"""The levels that a deed can reach, what each costs, and how long that takes to come back."""

from typing import NamedTuple

from monocalc.money.income import Income
from monocalc.rules.board import HOTEL, STREET_LEVELS, Group, Kind, Square
from monocalc.rules.edition import Edition

BARE = STREET_LEVELS.index("set")


def houses_at(level: str) -> int:
    """The state of a street at a level: 5 for a hotel, 0 for any other deed."""
    return max(STREET_LEVELS.index(level) - BARE, 0) if level in STREET_LEVELS else 0


def deed_levels(edition: Edition, group: Group) -> list[str]:
    """The levels that one deed of a set can reach, lowest first."""
    return [level for level in group.levels if _can_build(edition, group, level, streets=1)]


def set_levels(edition: Edition, group: Group) -> list[str]:
    """The levels of a set taken as one: streets from the bare set up, others by deeds held."""
    size = len(group.squares)
    levels = (level for level in group.levels if level != "alone")
    return [level for level in levels if _can_build(edition, group, level, streets=size)]


def _can_build(edition: Edition, group: Group, level: str, streets: int) -> bool:
    """Whether so many streets can reach a level. The rest of their set must be one below it."""
    height, size, full = houses_at(level), len(group.squares), edition.rules.houses_before_hotel
    if height == HOTEL:
        return edition.houses >= full * size and edition.hotels >= streets
    return height <= full and edition.houses >= (height - 1) * size + streets


class Outlay(NamedTuple):
    cost: float
    gain: float  # per opponent roll

    @property
    def rolls(self) -> float | None:
        """Opponent rolls until the extra rent has repaid the cost. None if it never does."""
        return self.cost / self.gain if self.gain > 0 else None


def step_to(income: Income, deed: Square, level: str) -> Outlay:
    """The last purchase that brings a deed to a level: one building, or else the deed itself.

    Buying a deed also raises the rent of those of its set already held. Where these could be any
    of several railroads or utilities, the gain is the average over them.
    """
    group = income.edition.groups[deed.group]
    nth = group.levels.index(level)
    below = group.levels[nth - 1] if nth else None
    if houses_at(level):
        below = STREET_LEVELS[BARE + income.edition.rules.storeys(houses_at(level)) - 1]
        return Outlay(deed.house, income.of(deed, level) - income.of(deed, below))
    others = [other for other in group.squares if other != deed] if nth else []
    raised = sum(income.of(other, level) - income.of(other, below) for other in others)
    if others and deed.kind is not Kind.STREET:
        raised *= nth / len(others)
    return Outlay(deed.price, income.of(deed, level) + raised)


def set_cost(edition: Edition, group: Group, level: str) -> int:
    """Every deed of a set at its list price, with the buildings for a level."""
    storeys = edition.rules.storeys(houses_at(level))
    return sum(deed.price + storeys * deed.house for deed in group.squares)


def whole_set(income: Income, group: Group, level: str) -> Outlay:
    """A set from nothing up to a level. Part of the railroads or utilities is an average part."""
    size = len(group.squares)
    held = size if group.kind is Kind.STREET else group.levels.index(level) + 1
    cost = set_cost(income.edition, group, level)
    return Outlay(cost * held / size, income.of_set(group, level) * held / size)


def lift_cost(edition: Edition, deed: Square) -> int:
    return deed.loan + edition.rules.interest(deed.loan)
