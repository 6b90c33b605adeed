"""How to cite a table."""

import hashlib
from dataclasses import dataclass

from monocalc.release import RELEASE, Release
from monocalc.tables.formats import latex
from monocalc.tables.table import Table

AUTHOR = "The monocalc contributors"


@dataclass(frozen=True)
class Citation:
    table: Table
    url: str = ""  # empty where the site has no public address
    release: Release = RELEASE

    @property
    def source(self) -> str:
        """What suffices under a picture that shows its own title and assumptions."""
        return f"{self._work}. {self.url}".strip()

    @property
    def text(self) -> str:
        year = f" ({self._year})" if self._year else ""
        return f"{AUTHOR}{year}. “{self.table.title}”. {self.table.assumptions} {self.source}"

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
        cited = f"{self.table.command} {self.table.title} {self.url} {self.release.version}"
        mark = hashlib.sha256(cited.encode()).hexdigest()
        return f"@misc{{monocalc-{self.table.id}-{mark[:6]},\n{lines}}}"

    @property
    def _work(self) -> str:
        return f"The mathematics of Monopoly. Table {self.table.id} of monocalc, {self.release}"

    @property
    def _year(self) -> str:
        return str(self.release.date.year) if self.release.date else ""


def _bibtex(text: str) -> str:
    """BibTeX counts every brace, escaped or not."""
    return latex(text).replace(r"\{", r"\textbraceleft{}").replace(r"\}", r"\textbraceright{}")
