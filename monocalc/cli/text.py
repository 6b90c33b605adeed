"""Paragraphs and columns, for a terminal of 80 columns."""

import textwrap
from collections.abc import Sequence

from rich.cells import cell_len

WIDTH = 80


def wrapped(text: str, lead: str = "") -> str:
    """A paragraph that hangs from its lead, or from its dash if it is an item of a list."""
    indent = " " * len(lead) + "  " * text.startswith("- ")
    lines = textwrap.fill(
        text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )
    return lines.replace("\u00a0", " ")


def columns(rows: Sequence[Sequence[str]], texts: int = 1) -> list[str]:
    """Lines with the first columns to the left, and the rest, the figures, to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        room = " " * (widths[index] - cell_len(cell))
        return (cell + room if index < texts else room + cell).replace("\u00a0", " ")

    return ["   ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]
