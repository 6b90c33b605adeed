"""A Table arranged for a page: some of its rows and columns, perhaps turned on a column."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from monocalc.rules.board import STREET_LEVELS, Kind
from monocalc.rules.errors import InputError
from monocalc.tables.column import Cell, number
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


def as_shown(
    view: Table, whole: Table, title: str, where: Mapping[str, Any], one_in: bool = False
) -> Table:
    """A view that can stand away from its page: it says what it was narrowed to, and from what."""
    narrowed = []
    for key, value in where.items():
        if key in view.header or isinstance(value, list | tuple | set | range):
            continue
        if (column := whole.column(key)).kind == "square":
            title += f": {whole.edition.labels[value]}"
        else:
            narrowed.append(f"{column.label}: {column.show(value, whole.edition)}.")
    description = f"{whole.description} This is a selection from the table {whole.id}."
    rows = tuple(tuple(map(as_one_in, row)) for row in view.rows) if one_in else view.rows
    notice = " ".join(filter(None, [*narrowed, whole.notice]))
    return replace(view, title=title, rows=rows, notice=notice, description=description)


def as_one_in(value: Cell) -> Cell:
    """A chance as "1 in 31.4". Other cells stay as they are."""
    if not isinstance(value, float):
        return value
    return f"1 in {number(1 / value, 1)}" if value else "never"


def in_words(table: Table) -> Table:
    """With headings, sets and levels as a page writes them, in place of their keys."""
    labels = {column.key: column.label for column in table.columns}
    columns = tuple(
        replace(c, key=f"{labels[c.bounds]}: {c.label}" if c.bounds in labels else c.label)
        for c in table.columns
    )
    rows = tuple(
        tuple(
            column.show(cell, table.edition) if isinstance(cell, str) else cell
            for column, cell in zip(columns, row, strict=True)
        )
        for row in table.rows
    )
    return replace(table, columns=columns, rows=rows)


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
            raise InputError(
                f"{table.id} has several rows for one cell. Use `where` to choose one."
            )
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
