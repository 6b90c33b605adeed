"""A Table as LaTeX that needs no package."""

from math import ceil

from monocalc.tables.formats.prose import notes, shown_rows
from monocalc.tables.table_data import TableData

_LINES_DOWN, _LETTERS_ACROSS = 41, 78  # what a page of the standard article holds
_GAP = 3  # letters between columns
_WRAPPED = 34  # letters to a line, in a column of longer text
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
        "–": "--",
        "×": r"$\times$",
        "±": r"$\pm$",
        "π": r"$\pi$",
        "→": r"$\to$",
    }
)
_LAST_LATIN = 0x17F
_ALSO_KNOWN = "€‘’“”—…"


def as_latex(table: TableData) -> str:
    """One float for each page's worth: a longer or wider tabular would run off the paper."""
    shown = shown_rows(table)
    labels, *rows = ([latex(text) for text in row] for row in shown)
    aligns, widths, heights = [], [], []
    for column, texts in zip(table.columns, zip(*shown, strict=True), strict=True):
        longest = max(map(len, texts))
        wraps = longest > _WRAPPED and not column.is_numeric
        aligns.append(r"p{.42\linewidth}" if wraps else "r" if column.is_numeric else "l")
        widths.append(_WRAPPED if wraps else longest)
        heights.append(ceil(longest / _WRAPPED) + 1 if wraps else 1)
    floats: list[str] = []
    for kept in _across_pages(widths, _naming_columns(table)):
        rows_a_page = max(1, _LINES_DOWN // max(heights[index] for index in kept))
        for top in range(0, max(1, len(rows)), rows_a_page):
            head, *body = (
                " & ".join(row[index] for index in kept) + r" \\"
                for row in [labels, *rows[top : top + rows_a_page]]
            )
            caption = latex(table.title) + (" (continued)" if floats else "")
            lines = [
                r"\begin{table}[htbp]",
                r"\centering\footnotesize",
                rf"\caption{{{caption}}}",
                rf"\begin{{tabular}}{{{''.join(aligns[index] for index in kept)}}}",
                *[r"\hline", head, r"\hline", *body, r"\hline"],
                r"\end{tabular}",
                rf"\par\smallskip {latex(' '.join(notes(table)))}",
                r"\end{table}",
            ]
            floats.append("\n".join(lines) + "\n")
    return "\\clearpage\n".join(floats)


def latex(text: str) -> str:
    """Text that LaTeX prints as it is. A letter that pdfLaTeX lacks shows as its code point."""
    escaped = text.translate(_ESCAPES)
    return escaped if escaped.isascii() else "".join(map(_letter, escaped))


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
    if ord(letter) <= _LAST_LATIN or letter in _ALSO_KNOWN:
        return letter
    return rf"{{\ifdefined\Umathcode {letter}\else [U+{ord(letter):04X}]\fi}}"
