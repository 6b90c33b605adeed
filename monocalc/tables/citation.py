"""How to cite a table."""

from dataclasses import dataclass

from monocalc.tables.formats.latex import latex
from monocalc.tables.release import VERSION
from monocalc.tables.table import Table


@dataclass(frozen=True)
class Citation:
    table: Table
    url: str = ""  # empty where the site has no public address

    @property
    def text(self) -> str:
        parts = [f"monocalc {VERSION}.", f"“{self.table.title}”.", str(self.table.assumptions)]
        return " ".join([*parts, self.url]).strip()

    @property
    def bibtex(self) -> str:
        fields = {
            "title": latex(self.table.title),
            "howpublished": f"monocalc {VERSION}",
            "note": latex(str(self.table.assumptions)),
            "url": self.url,
        }
        lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
        return f"@misc{{monocalc-{self.table.id},\n{lines}}}"
