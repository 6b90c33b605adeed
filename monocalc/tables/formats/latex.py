"""A Table as LaTeX that needs no package."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from operator import itemgetter
from textwrap import wrap

from monocalc.tables.column import Cell
from monocalc.tables.formats.prose import notes, shown_columns
from monocalc.tables.table_data import TableData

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


def as_latex(table: TableData) -> str:
    """One float for each page's worth: a longer or wider tabular would run off the paper."""
    columns, widths = [], []
    for at, texts in enumerate(shown_columns(table)):
        values = dict(zip(texts, [None, *map(itemgetter(at), table.rows)], strict=True))
        cells = {text: _cell(value, text) for text, value in values.items()}
        widths.append(max(len(line) for cell in cells.values() for line in cell))
        escaped = {text: tuple(map(latex, cell)) for text, cell in cells.items()}
        columns.append(list(map(escaped.__getitem__, texts)))
    below, floats = latex(" ".join(notes(table))), list[str]()
    for kept in _across_pages(widths, _naming_columns(table)):
        aligns = "".join("r" if table.columns[index].is_numeric else "l" for index in kept)
        top, *body = map(_lines, zip(*(columns[index] for index in kept), strict=True))
        for page in _down_pages(body):
            caption = latex(table.title) + (" (continued)" if floats else "")
            lines = [
                r"\begin{table}[htbp]",
                r"\centering\footnotesize",
                rf"\caption{{{caption}}}",
                rf"\begin{{tabular}}{{{aligns}}}",
                *[r"\hline", *top, r"\hline", *page, r"\hline"],
                r"\end{tabular}",
                rf"\par\smallskip {below}",
                r"\end{table}",
            ]
            floats.append("\n".join(lines) + "\n")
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


def _down_pages(rows: list[list[str]]) -> Iterator[list[str]]:
    """The lines of each float. A row is parted only if it is longer than a page."""
    page: list[str] = []
    for row in rows:
        if page and len(page) + len(row) > _LINES_DOWN:
            yield page
            page = []
        page += row
        while len(page) > _LINES_DOWN:
            yield page[:_LINES_DOWN]
            page = page[_LINES_DOWN:]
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
