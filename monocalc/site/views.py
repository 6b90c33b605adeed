"""A Table arranged for a page: some of its rows and columns, perhaps turned on a column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from monocalc.game.board import STREET_LEVELS, Kind
from monocalc.game.errors import InputError
from monocalc.tables.column import Cell
from monocalc.tables.table import Table


def arrange(
    table: Table,
    where: Mapping[str, Any] | None = None,
    sort: str = "",
    top: int | None = None,
    columns: Sequence[str] | None = None,
    pivot: tuple[str, str] | None = None,
    labels: Mapping[str, str] | None = None,
    digits: int | None = None,
) -> Table:
    table = table.where(**where or {})
    if sort:
        table = ordered(table, sort)
    if pivot:
        table = _pivoted(table, columns or [], *pivot)
    elif columns:
        rows = zip(*(table[key] for key in columns), strict=True)
        table = replace(table, columns=tuple(map(table.column, columns)), rows=tuple(rows))
    relabelled = (
        replace(
            column,
            label=(labels or {}).get(column.key, column.label),
            digits=column.digits if digits is None else digits,
        )
        for column in table.columns
    )
    return replace(table, columns=tuple(relabelled), rows=table.rows[:top])


def ordered(table: Table, by: str) -> Table:
    """Rising by a column, or falling with a minus before it. Dashes come last."""
    values = table[by.removeprefix("-")]
    known = [index for index, value in enumerate(values) if value is not None]
    known.sort(key=values.__getitem__, reverse=by.startswith("-"))
    blank = [index for index, value in enumerate(values) if value is None]
    return replace(table, rows=tuple(table.rows[index] for index in known + blank))


def _pivoted(table: Table, kept: Sequence[str], across: str, value: str) -> Table:
    """One row for each value of the kept columns, and one column for each value of `across`."""
    cells: dict[tuple[Cell, ...], dict[Cell, Cell]] = {}
    for row in table:
        line = cells.setdefault(tuple(row[key] for key in kept), {})
        if row[across] in line:
            raise InputError(f"{table.id} has several rows for one cell: narrow it with where.")
        line[row[across]] = row[value]
    # The fullest row goes first, since it shows the natural order of the columns.
    fullest_first = sorted(cells.values(), key=len, reverse=True)
    heads = list(dict.fromkeys(head for line in fullest_first for head in line))
    turned, figure = table.column(across), table.column(value)
    new = (replace(figure, key=str(h), label=turned.show(h, table.edition)) for h in heads)
    return replace(
        table,
        columns=(*map(table.column, kept), *new),
        rows=tuple((*key, *map(line.get, heads)) for key, line in cells.items()),
    )


def at_stage(table: Table, level: str) -> Table:
    """The rows for streets at a level, with other deeds held alone, or else as a whole set.

    Without a level, it is the highest that the table has.
    """
    found = set(table["level"])
    level = level or next((level for level in reversed(STREET_LEVELS) if level in found), "")

    def wanted(key: str) -> str:
        group = table.edition.groups[key]
        if level == "alone":
            return group.levels[0]
        return level if group.kind is Kind.STREET else group.levels[-1]

    rows = (tuple(row.values()) for row in table if row["level"] == wanted(row["group"]))
    return replace(table, rows=tuple(rows))
