"""Every table that monocalc publishes: one `@catalogued` function each, found by module."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from monocalc.markov.model import solve
from monocalc.rules import values
from monocalc.rules.edition_file import DEFAULT_EDITION, EditionSource
from monocalc.rules.errors import unknown
from monocalc.rules.switches import SWITCHES
from monocalc.tables.registry import ENTRIES, Entry
from monocalc.tables.table import Table


@cache
def catalogue() -> Mapping[str, Entry]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return dict(sorted(ENTRIES.items()))


def entry(id: str) -> Entry:
    return catalogue()[values.choice(id, catalogue(), "table")]


def table(
    id: str,
    edition: EditionSource = DEFAULT_EDITION,
    jail: str | int | None = None,
    convention: str | None = None,
    sides: int | None = None,
    *,
    exact: bool = False,
    **options: Any,
) -> Table:
    """A table of the catalogue.

    Args:
        id: Its name, as `monocalc tables` lists it.
        edition, jail, convention, sides: As `solve` takes them.
        exact: Whether to give fractions, where the table has them.
        **options: Switches of the rules, or the table's own options.

    Example:
        >>> table("dice", sides=4).row(total=5)["chance"]
        0.25
    """
    found = entry(id)
    known = [*SWITCHES, *(option.name for option in found.options)]
    for name in options.keys() - known:
        raise unknown(f"option of {found.id},", name, known)
    switches = {name: options.pop(name) for name in SWITCHES if name in options}
    return found.make(solve(edition, jail, convention, sides, **switches), exact, **options)
