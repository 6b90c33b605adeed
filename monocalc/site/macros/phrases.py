"""What keeps a sentence right whatever its figures are: plurals, ties and close comparisons."""

from collections.abc import Mapping, Sequence
from typing import Any

from monocalc.site.context import Context
from monocalc.site.registry import macro, text_filter
from monocalc.tables.column import number

_ROUNDING = 1e-12
_MOST_DIGITS = 8


@text_filter
def counted(_: Context, count: int, one: str, many: str = "") -> str:
    """`1 roll`, `2 rolls`."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


@text_filter
def tie(_: Context, ranked: Sequence[Mapping[str, Any]], column: str) -> str:
    """The words to follow "the most ..." if the first row shares its lead."""
    is_shared = len(ranked) > 1 and abs(ranked[0][column] - ranked[1][column]) < _ROUNDING
    return " (in a tie)" * is_shared


@macro
def digits_apart(_: Context, one: float, other: float, least: int) -> int:
    """The decimals at which two figures stop looking alike, or `least` if they are equal."""
    enough = range(least, _MOST_DIGITS + 1)
    return next((d for d in enough if number(one, d) != number(other, d)), least)
