"""A Table in each format. In all of them, a name that looks like markup stays text."""

from collections.abc import Callable, Mapping

from monocalc.rules import values
from monocalc.tables.formats.data import as_csv, as_json
from monocalc.tables.formats.latex import as_latex
from monocalc.tables.formats.prose import as_html, as_markdown, as_text
from monocalc.tables.table_data import TableData

WRITERS: Mapping[str, Callable[[TableData], str]] = {
    "text": as_text,
    "csv": as_csv,
    "json": as_json,
    "markdown": as_markdown,
    "latex": as_latex,
    "html": as_html,
}


def write(table: TableData, name: str) -> str:
    return WRITERS[values.choice(name, WRITERS, "format")](table)
