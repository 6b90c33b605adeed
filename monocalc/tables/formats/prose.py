"""Formats for people, rounded, with the title above and the units and assumptions below."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from html import escape
from operator import itemgetter

from rich.cells import cell_len

from monocalc.release import VERSION
from monocalc.tables.table_data import TableData

_MARKDOWN = re.compile(r"[\\`*_\[\]{}|#]")
# Not every dialect takes a backslash before these; all take a character reference.
_NOT_MARKDOWN = str.maketrans({mark: f"&#{ord(mark)};" for mark in "~^"})


def shown_columns(table: TableData) -> list[list[str]]:
    """Each column as people read it: its label, then its cells."""
    # A matrix is mostly zeros, so each distinct value of each kind of column is written once.
    kinds = {(column.kind, column.digits): column for column in table.columns}
    writers = {
        kind: lru_cache(None, typed=True)(partial(column.show, edition=table.edition))
        for kind, column in kinds.items()
    }
    return [
        [column.label, *map(writers[column.kind, column.digits], map(itemgetter(at), table.rows))]
        for at, column in enumerate(table.columns)
    ]


def units(table: TableData) -> str:
    """What each column counts."""
    counted = (f"{c.label}: {c.unit}." for c in table.columns if c.unit and c.kind != "square")
    return " ".join(dict.fromkeys(counted))


def notes(table: TableData) -> list[str]:
    source = f"{table.assumptions} Source: monocalc {VERSION}."
    return [line for line in (table.notice, table.description, units(table), source) if line]


def as_text(table: TableData) -> str:
    labels, *rows = _padded(table, str)
    lines = [
        "  ".join(row).rstrip() for row in [labels, ["─" * cell_len(x) for x in labels], *rows]
    ]
    *about, source = notes(table)
    runs = [f"Run by: {command}" for command in table.assumptions.rerun.splitlines()]
    return "\n".join([table.title, "", *lines, "", *about, *runs, source, ""])


def as_markdown(table: TableData) -> str:
    labels, *rows = _padded(table, _markdown)
    rule = [
        "-" * max(2, len(label) - 1) + (":" if column.is_numeric else "-")
        for label, column in zip(labels, table.columns, strict=True)
    ]
    lines = [f"| {' | '.join(row)} |" for row in [labels, rule, *rows]]
    title, below = _markdown(table.title), _markdown(" ".join(notes(table)))
    return "\n".join([f"**{title}**", "", *lines, "", below, ""])


def as_html(table: TableData) -> str:
    aligns = ["right" if column.is_numeric else "left" for column in table.columns]

    def line(tag: str, row: tuple[str, ...]) -> str:
        cells = zip(aligns, map(escape, row), strict=True)
        return f"<tr>{''.join(f'<{tag} align={a!r}>{x}</{tag}>' for a, x in cells)}</tr>\n"

    labels, *rows = zip(*shown_columns(table), strict=True)
    return (
        f"<table>\n<caption>{escape(table.title)}</caption>\n"
        f"<thead>\n{line('th', labels)}</thead>\n"
        f"<tbody>\n{''.join(line('td', row) for row in rows)}</tbody>\n</table>\n"
        f"<p>{escape(' '.join(notes(table)))}</p>\n"
    )


def _padded(table: TableData, write: Callable[[str], str]) -> list[tuple[str, ...]]:
    """The labels, then each row, with every column's cells made equally wide."""
    columns = []
    for column, texts in zip(table.columns, shown_columns(table), strict=True):
        written = {text: write(text) for text in set(texts)}
        widths = {text: cell_len(cell) for text, cell in written.items()}
        widest, pad = max(widths.values()), str.rjust if column.is_numeric else str.ljust
        padded = {text: pad(x, len(x) + widest - widths[text]) for text, x in written.items()}
        columns.append(map(padded.__getitem__, texts))
    return list(zip(*columns, strict=True))


@lru_cache(4096)
def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", escape(text, quote=False)).translate(_NOT_MARKDOWN)
