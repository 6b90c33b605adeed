"""The files behind the tables. Their addresses are a promise: the same table, the same name."""

import codecs
import hashlib
from collections.abc import Iterator

from monocalc.game.edition import Edition
from monocalc.tables.registry import entry
from monocalc.tables.table import Table

FOLDER = "data"
EXTENSIONS = {"csv": "csv", "json": "json", "markdown": "md.txt", "latex": "tex"}


class Downloads:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.tables: dict[str, Table] = {}

    def offer(self, table: Table) -> dict[str, str]:
        """The table's address in each format, from the site's root."""
        self.tables[stem := self.stem(table)] = table
        return {name: f"{FOLDER}/{stem}.{extension}" for name, extension in EXTENSIONS.items()}

    def stem(self, table: Table) -> str:
        """`landing-short`; and a mark of its command if it is not the table's usual form."""
        found, assumptions = entry(table.id), table.assumptions
        stay = [table.edition.rules.jail] if assumptions.by_stay else []
        exact = ["exact"] if "--exact" in table.command.split() else []
        own_board = found.standard or table.edition.under(jail="short") == self._edition
        usual = own_board and assumptions.options == found.default_options(table.edition)
        mark = [] if usual else [hashlib.sha256(table.command.encode()).hexdigest()[:8]]
        return "-".join([table.id, *stay, *exact, *mark])

    def files(self) -> Iterator[tuple[str, bytes]]:
        for stem, table in self.tables.items():
            for name, extension in EXTENSIONS.items():
                # Without the mark, a spreadsheet guesses the encoding and garbles £.
                mark = codecs.BOM_UTF8 if name == "csv" else b""
                yield f"{FOLDER}/{stem}.{extension}", mark + table.format(name).encode()
