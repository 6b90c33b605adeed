"""A Table in each format. In all of them, a name that looks like markup stays text.

CSV and JSON have full precision. The others are rounded, with the title above and the units and
assumptions below. The LaTeX needs no package.
"""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from html import escape
from itertools import zip_longest
from operator import itemgetter
from textwrap import wrap

from rich.cells import cell_len

from monocalc.release import VERSION
from monocalc.tables.column import Cell, fraction
from monocalc.tables.table_data import TableData

_MARKDOWN = re.compile(r"[\\`*_\[\]{}|#]")
# Not every dialect takes a backslash before these; all take a character reference.
_NOT_MARKDOWN = str.maketrans({mark: f"&#{ord(mark)};" for mark in "~^"})
JSON_FORMAT = 1
_LAST_YEAR = 9999
_FORMULA_STARTS = ("=", "+", "-", "@")
_LINES_DOWN, _LETTERS_ACROSS = 41, 78  # what a page of the standard article holds
_GAP = 3  # letters between columns
_WRAPPED = 34  # letters to a line, in a cell of longer text
_DIGITS = 45  # to a line, in a longer fraction
_MOST_REPEATED = 3  # columns

_ESCAPES = str.maketrans(
    {
        **{mark: "\\" + mark for mark in "&%$#_{}"},
        **{mark: "{" + mark + "}" for mark in "[]*`"},  # would join a line break or a ligature
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': "''",
        "£": r"\pounds{}",
        "−": "$-$",
        "–": r"\textendash{}",
        "×": r"$\times$",
        "±": r"$\pm$",
        "π": r"$\pi$",
        "→": r"$\to$",
    }
)
_LAST_LATIN = 0x17F
_ALSO_KNOWN = "€‘’“”—…ȘșȚț"
# An article's own font encoding, OT1, lacks these.
_ONLY_IN_T1 = "«»‹›‚„ÐðÞþĄąĐđĘęĮįŊŋŲų"  # noqa: RUF001
_IN_NEITHER = "ĦħĸĿŀŉŦŧſ"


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

    labels, *rows = zip(*table.shown, strict=True)
    return (
        f"<table>\n<caption>{escape(table.title)}</caption>\n"
        f"<thead>\n{line('th', labels)}</thead>\n"
        f"<tbody>\n{''.join(line('td', row) for row in rows)}</tbody>\n</table>\n"
        f"<p>{escape(' '.join(notes(table)))}</p>\n"
    )


def _padded(table: TableData, write: Callable[[str], str]) -> list[tuple[str, ...]]:
    """The labels, then each row, with every column's cells made equally wide."""
    columns = []
    for column, texts in zip(table.columns, table.shown, strict=True):
        written = {text: write(text) for text in set(texts)}
        widths = {text: cell_len(cell) for text, cell in written.items()}
        widest, pad = max(widths.values()), str.rjust if column.is_numeric else str.ljust
        padded = {text: pad(x, len(x) + widest - widths[text]) for text, x in written.items()}
        columns.append(map(padded.__getitem__, texts))
    return list(zip(*columns, strict=True))


@lru_cache(4096)
def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", escape(text, quote=False)).translate(_NOT_MARKDOWN)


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
    if type(cell) is not Fraction:
        return cell
    # A spreadsheet would take 1/18 for a date, but not +1/18.
    return "+" * (cell.numerator > 0 and cell.denominator <= _LAST_YEAR) + _fraction(cell)


def _fraction(value: Fraction) -> str:
    return fraction(value) if value else "0/1"  # most of a matrix, and slow to write


def as_latex(table: TableData) -> str:
    """One float for each page's worth: a longer or wider tabular would run off the paper."""
    columns, widths = [], []
    for at, texts in enumerate(table.shown):
        values = dict(zip(texts, [None, *map(itemgetter(at), table.rows)], strict=True))
        cells = {text: _cell(value, text) for text, value in values.items()}
        widths.append(max(len(line) for cell in cells.values() for line in cell))
        escaped = {text: tuple(map(latex, cell)) for text, cell in cells.items()}
        columns.append(list(map(escaped.__getitem__, texts)))
    tabulars = []
    for kept in _across_pages(widths, _naming_columns(table)):
        aligns = "".join("r" if table.columns[index].is_numeric else "l" for index in kept)
        top, *body = map(_lines, zip(*(columns[index] for index in kept), strict=True))
        head = [rf"\begin{{tabular}}{{{aligns}}}", r"\hline", *top, r"\hline"]
        tabulars += [
            [*head, *page, r"\hline", r"\end{tabular}", r"\par\smallskip"]
            for page in _down_pages(body, _LINES_DOWN)
        ]
    title, below = latex(table.title), latex(" ".join(notes(table)))
    floats: list[str] = []
    # Short tabulars stand one under another, so that a short table is one float however wide.
    for page in _down_pages(tabulars, max(_LINES_DOWN, *map(len, tabulars))):
        caption = f"{{{title} (continued)}}" if floats else rf"{{{title}}}\label{{tab:{table.id}}}"
        start = [r"\begin{table}[htbp]", r"\centering\footnotesize", rf"\caption{caption}"]
        floats.append("\n".join([*start, *page, below, r"\end{table}", ""]))
    return "\\clearpage\n".join(floats)


@lru_cache(4096)
def latex(text: str) -> str:
    """Text that LaTeX prints as it is. A letter that pdfLaTeX lacks shows as its code point."""
    escaped = unicodedata.normalize("NFC", text).translate(_ESCAPES)
    escaped = re.sub("-(?=-)", "-{}", escaped)  # or they would join into a dash
    return escaped if escaped.isascii() else "".join(map(_letter, escaped))


def _cell(value: Cell, text: str) -> tuple[str, ...]:
    """A cell's lines. A long fraction's denominator starts on a new one."""
    is_fraction = type(value) is Fraction
    if len(text) <= (_DIGITS if is_fraction else _WRAPPED):
        return (text,)
    if is_fraction:
        above, _, under = text.partition("/")
        return *wrap(above, _DIGITS), *wrap(f"/{under}", _DIGITS)
    return tuple(wrap(text, _WRAPPED))


def _lines(cells: tuple[tuple[str, ...], ...]) -> list[str]:
    """One row of the table as rows of a tabular."""
    return [" & ".join(line) + r" \\" for line in zip_longest(*cells, fillvalue="")]


def _down_pages(rows: list[list[str]], most: int) -> Iterator[list[str]]:
    """The lines of each page. A row is parted only if it is longer than a page."""
    page: list[str] = []
    for row in rows:
        if page and len(page) + len(row) > most:
            yield page
            page = []
        page += row
        while len(page) > most:
            yield page[:most]
            page = page[most:]
    yield page


def _naming_columns(table: TableData) -> int:
    """How many columns from the left tell the rows apart. Every float repeats those."""
    counts = range(1, min(_MOST_REPEATED, len(table.columns)) + 1)
    return next(
        (n for n in counts if len({row[:n] for row in table.rows}) == len(table)), counts[-1]
    )


def _across_pages(widths: list[int], naming: int) -> list[list[int]]:
    """The columns of each float: those that name the rows, and as many more as fit."""
    pages = [list(range(naming))]
    for index in range(naming, len(widths)):
        full = sum(widths[kept] + _GAP for kept in [*pages[-1], index]) > _LETTERS_ACROSS
        if full and len(pages[-1]) > naming:
            pages.append(list(range(naming)))
        pages[-1].append(index)
    return pages


def _letter(letter: str) -> str:
    """`\\Umathcode` exists in XeLaTeX and LuaLaTeX, which take any letter as it is."""
    if letter in _ONLY_IN_T1:
        return rf"{{\ifdefined\Umathcode\else\fontencoding{{T1}}\selectfont\fi {letter}}}"
    if (ord(letter) <= _LAST_LATIN and letter not in _IN_NEITHER) or letter in _ALSO_KNOWN:
        return letter
    return rf"{{\ifdefined\Umathcode {letter}\else [U+{ord(letter):04X}]\fi}}"


WRITERS: Mapping[str, Callable[[TableData], str]] = {
    "text": as_text,
    "csv": as_csv,
    "json": as_json,
    "markdown": as_markdown,
    "latex": as_latex,
    "html": as_html,
}
