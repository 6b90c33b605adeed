"""The files behind the tables. Their addresses are a promise: the same table, the same name."""

import codecs
import hashlib
from collections.abc import Iterator

from monocalc.game.edition import Edition
from monocalc.site.package import package
from monocalc.tables.registry import entry
from monocalc.tables.table import Table

FOLDER = "data"
EXTENSIONS = {"csv": "csv", "json": "json", "markdown": "md.txt", "latex": "tex"}


class Downloads:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.folder = FOLDER
        self.tables: dict[str, Table] = {}
        self._packed: dict[str, Table] = {}

    def offer(self, table: Table) -> dict[str, str]:
        """The table's address in each format, from the site's root."""
        self.tables[stem := self.stem(table)] = table
        return {name: f"{self.folder}/{stem}.{ending}" for name, ending in EXTENSIONS.items()}

    def pack(self, table: Table) -> None:
        """Offer it in the data package too."""
        self.offer(table)
        self._packed[self.stem(table)] = table

    def stem(self, table: Table) -> str:
        """`landing-short`; and a mark of its command if it is not the table's usual form."""
        found, assumptions = entry(table.id), table.assumptions
        stay = [table.edition.rules.jail] if assumptions.by_stay else []
        exact = ["exact"] if "--exact" in table.command.split() else []
        own_board = found.standard or table.edition.under(jail="short") == self._edition
        usual = own_board and assumptions.options == found.default_options(table.edition)
        if found.plays_games:  # the stored runs have the plain name, whatever the site's board
            usual = not assumptions.options
        mark = [] if usual else [hashlib.sha256(table.command.encode()).hexdigest()[:8]]
        return "-".join([table.id, *stay, *exact, *mark])

    def files(self, address: str) -> Iterator[tuple[str, bytes]]:
        files = {
            # Without the mark, a spreadsheet guesses the encoding and garbles £.
            f"{stem}.{ending}": codecs.BOM_UTF8 * (name == "csv") + table.format(name).encode()
            for stem, table in self.tables.items()
            for name, ending in EXTENSIONS.items()
        }
        if self._packed:
            by_id = dict(sorted(self._packed.items(), key=lambda item: item[1].id))
            files |= package(f"monocalc: {self._edition.name}", address, by_id, files)
        return ((f"{self.folder}/{name}", content) for name, content in files.items())
