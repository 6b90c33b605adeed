"""What the tables of stored games share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from monocalc.results.stored import Stored
from monocalc.tables.column import Column, Kind

PLAYERS = 4  # unless a table says otherwise
STORED: dict[str, Any] = {"by_stay": False, "standard": True}  # their traits in the catalogue

GAMES = Column("games", "Games", "integer")


def interval(figure: Column, prefix: str = "") -> list[Column]:
    """The columns for the two ends of a figure's 95% interval."""
    end = replace(figure, bounds=figure.key)
    return [
        replace(end, key=f"{prefix}low", label="From", unit="the low end of the 95% interval"),
        replace(end, key=f"{prefix}high", label="To", unit="the high end of the 95% interval"),
    ]


def estimated(key: str, label: str, kind: Kind, unit: str, digits: int = 1) -> list[Column]:
    """A figure, and the two ends of its interval."""
    figure = Column(key, label, kind, unit, digits)
    return [figure, *interval(figure, f"{key}_")]


def how_many(counts: Iterable[int]) -> str:
    """`2,000`, or `at least 2,000` where the samples differ, which is true of any rows shown."""
    sizes = set(counts)
    return f"{'at least ' * (len(sizes) > 1)}{min(sizes):,}"


def rerun(result: Stored) -> str:
    return f"{result.command}  # seed {result.seed}"
