"""The rent levels that a game can reach, given the houses and hotels in its bank."""

from monocalc.rules.board import HOTEL, STREET_LEVELS, Group
from monocalc.rules.edition import Edition

BARE = STREET_LEVELS.index("set")


def houses_at(level: str) -> int:
    """The buildings bought for a street at a level: 5 for a hotel, 0 for any other deed."""
    return max(STREET_LEVELS.index(level) - BARE, 0) if level in STREET_LEVELS else 0


def deed_levels(edition: Edition, group: Group) -> list[str]:
    """The levels that one deed of a set can reach, lowest first."""
    return [level for level in group.levels if _can_build(edition, group, level, streets=1)]


def set_levels(edition: Edition, group: Group) -> list[str]:
    """The levels of a set taken as one: streets from the bare set up, others by deeds held."""
    size = len(group.squares)
    levels = (level for level in group.levels if level != "alone")
    return [level for level in levels if _can_build(edition, group, level, streets=size)]


def is_short_of_buildings(edition: Edition) -> bool:
    """Whether some colour set can never have a hotel on every street."""
    return any(set_levels(edition, group)[-1] != group.levels[-1] for group in edition.colours)


def _can_build(edition: Edition, group: Group, level: str, streets: int) -> bool:
    """Whether so many streets can reach a level. The rest of their set must be one below it."""
    height, size = houses_at(level), len(group.squares)
    if height == HOTEL:
        return edition.houses >= (HOTEL - 1) * size and edition.hotels >= streets
    return edition.houses >= (height - 1) * size + streets
