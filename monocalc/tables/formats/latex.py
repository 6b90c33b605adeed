"""A Table as LaTeX that needs no package."""

from monocalc.tables.formats.prose import notes, shown_rows
from monocalc.tables.table import Table

ROWS_A_PAGE = 41
COLUMNS_A_PAGE = 8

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


def as_latex(table: Table) -> str:
    """One float for each page's worth: a longer or wider tabular would run off the paper."""
    labels, *rows = ([latex(text) for text in row] for row in shown_rows(table))
    aligns = ["r" if column.is_numeric else "l" for column in table.columns]
    step = COLUMNS_A_PAGE - 1
    floats: list[str] = []
    for left in range(1, max(2, len(labels)), step):
        kept = [0, *range(left, min(left + step, len(labels)))]
        for top in range(0, max(1, len(rows)), ROWS_A_PAGE):
            head, *body = (
                " & ".join(row[index] for index in kept) + r" \\"
                for row in [labels, *rows[top : top + ROWS_A_PAGE]]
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


def _letter(letter: str) -> str:
    if ord(letter) <= _LAST_LATIN or letter in _ALSO_KNOWN:
        return letter
    return rf"{{\ifdefined\Umathcode {letter}\else [U+{ord(letter):04X}]\fi}}"
