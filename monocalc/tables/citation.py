"""How to cite a table."""

import hashlib
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from monocalc.release import RELEASE, Release
from monocalc.tables.formats import latex
from monocalc.tables.table_data import TableData

AUTHOR = "The monocalc contributors"


class Published(NamedTuple):
    """One state of a figure in the site's archive."""

    mark: str  # made from its content
    date: date | None  # of its first publication

    def __str__(self) -> str:
        day = f"{self.date.day} {self.date:%B %Y}, " if self.date else ""
        return f"{day}mark {self.mark}"


@dataclass(frozen=True)
class Citation:
    table: TableData
    url: str = ""  # empty where the site has no public address
    version: Release | Published = RELEASE

    @property
    def credit(self) -> str:
        """What suffices under a picture that shows its own title and assumptions."""
        return f"Source: {self._source} (CC\N{NO-BREAK SPACE}BY\N{NO-BREAK SPACE}4.0)"

    @property
    def text(self) -> str:
        year = f" ({self._year})" if self._year else ""
        return f"{AUTHOR}{year}. “{self.table.title}”. {self.table.assumptions} {self._source}"

    @property
    def bibtex(self) -> str:
        fields = {
            "author": f"{{{AUTHOR}}}",  # a second pair of braces keeps a style from recasing it
            "title": f"{{{_bibtex(self.table.title)}}}",
            "howpublished": _bibtex(self._work),
            "year": self._year,
            "note": _bibtex(str(self.table.assumptions).removesuffix(".")),
            "url": self.url,
        }
        lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        # One bibliography may hold one table for several figures, stays, editions and versions.
        cited = f"{self.table.command} {self.table.title} {self.url} {self.version}"
        mark = hashlib.sha256(cited.encode()).hexdigest()
        return f"@misc{{monocalc-{self.table.id}-{mark[:6]},\n{lines}}}"

    @property
    def _source(self) -> str:
        return f"{self._work}. {self.url}".strip()

    @property
    def _work(self) -> str:
        return f"The mathematics of Monopoly. Table {self.table.id} of monocalc, {self.version}"

    @property
    def _year(self) -> str:
        return str(self.version.date.year) if self.version.date else ""


def _bibtex(text: str) -> str:
    """BibTeX counts every brace, escaped or not."""
    return latex(text).replace(r"\{", r"\textbraceleft{}").replace(r"\}", r"\textbraceright{}")
