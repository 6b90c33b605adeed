"""Formats for programs, at full precision."""

import csv
import io
import json
from fractions import Fraction

from monocalc.release import VERSION
from monocalc.tables.column import Cell, fraction
from monocalc.tables.table_data import TableData

JSON_FORMAT = 1
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(table: TableData) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerows(map(_csv_cell, row) for row in [table.header, *table.rows])
    return out.getvalue()


def as_json(table: TableData) -> str:
    about = {
        "format": JSON_FORMAT,
        "id": table.id,
        "title": table.title,
        "description": table.description,
        "notice": table.notice or None,
        "version": VERSION,
        "license": "CC-BY-4.0",
        "command": table.command,
        "assumptions": table.assumptions.as_data(),
        "columns": [
            {"name": column.key, "label": column.label, "kind": column.kind, "unit": column.unit}
            for column in table.columns
        ],
    }
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_fraction).encode
    fields = "".join(f" {encode(key)}: {encode(value)},\n" for key, value in about.items())
    rows = ",\n".join(f"  {encode(row)}" for row in table)
    return f'{{\n{fields} "rows": [\n{rows}\n ]\n}}\n'


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        # The apostrophe keeps a spreadsheet from running the text as a formula.
        return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
    return _fraction(cell) if type(cell) is Fraction else cell


def _fraction(value: Fraction) -> str:
    return fraction(value) if value else "0/1"  # most of a matrix, and slow to write
