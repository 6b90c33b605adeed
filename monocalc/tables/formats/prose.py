"""Formats for people, rounded, with the title above and the units and assumptions below."""

import re
from functools import lru_cache, partial
from html import escape

from rich.cells import cell_len

from monocalc.tables.release import VERSION
from monocalc.tables.table_data import TableData

_MARKDOWN = re.compile(r"[\\`*_\[\]{}|#]")
# Not every dialect takes a backslash before these; all take a character reference.
_NOT_MARKDOWN = str.maketrans({mark: f"&#{ord(mark)};" for mark in "~^"})


def shown_rows(table: TableData) -> list[list[str]]:
    """The labels, then each row, as people read them."""
    # A matrix is mostly zeros, so each distinct value of each kind of column is written once.
    kinds = {(column.kind, column.digits): column for column in table.columns}
    writers = {
        kind: lru_cache(None, typed=True)(partial(column.show, edition=table.edition))
        for kind, column in kinds.items()
    }
    shows = [writers[column.kind, column.digits] for column in table.columns]
    rows = [[show(cell) for show, cell in zip(shows, row, strict=True)] for row in table.rows]
    return [[column.label for column in table.columns], *rows]


def units(table: TableData) -> str:
    """What each column counts."""
    counted = (f"{c.label}: {c.unit}." for c in table.columns if c.unit and c.kind != "square")
    return " ".join(dict.fromkeys(counted))


def notes(table: TableData) -> list[str]:
    source = f"{table.assumptions} Source: monocalc {VERSION}."
    return [line for line in (table.notice, table.description, units(table), source) if line]


def as_text(table: TableData) -> str:
    labels, *rows = _padded(table, shown_rows(table))
    lines = [
        "  ".join(row).rstrip() for row in [labels, ["─" * cell_len(x) for x in labels], *rows]
    ]
    *about, source = notes(table)
    runs = [f"Run by: {command}" for command in table.assumptions.rerun.splitlines()]
    return "\n".join([table.title, "", *lines, "", *about, *runs, source, ""])


def as_markdown(table: TableData) -> str:
    labels, *rows = _padded(table, [list(map(_markdown, row)) for row in shown_rows(table)])
    rule = [
        "-" * max(2, len(label) - 1) + (":" if column.is_numeric else "-")
        for label, column in zip(labels, table.columns, strict=True)
    ]
    lines = [f"| {' | '.join(row)} |" for row in [labels, rule, *rows]]
    title, below = _markdown(table.title), _markdown(" ".join(notes(table)))
    return "\n".join([f"**{title}**", "", *lines, "", below, ""])


def as_html(table: TableData) -> str:
    aligns = ["right" if column.is_numeric else "left" for column in table.columns]

    def line(tag: str, row: list[str]) -> str:
        cells = zip(aligns, map(escape, row), strict=True)
        return f"<tr>{''.join(f'<{tag} align={a!r}>{x}</{tag}>' for a, x in cells)}</tr>\n"

    labels, *rows = shown_rows(table)
    return (
        f"<table>\n<caption>{escape(table.title)}</caption>\n"
        f"<thead>\n{line('th', labels)}</thead>\n"
        f"<tbody>\n{''.join(line('td', row) for row in rows)}</tbody>\n</table>\n"
        f"<p>{escape(' '.join(notes(table)))}</p>\n"
    )


def _padded(table: TableData, rows: list[list[str]]) -> list[list[str]]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    layout = list(zip(widths, table.columns, strict=True))
    return [
        [
            " " * (width - cell_len(text)) + text
            if column.is_numeric
            else text + " " * (width - cell_len(text))
            for text, (width, column) in zip(row, layout, strict=True)
        ]
        for row in rows
    ]


@lru_cache(4096)
def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", escape(text, quote=False)).translate(_NOT_MARKDOWN)
