"""The files behind the tables. Their addresses are a promise: the same table, the same name."""

import codecs
import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from monocalc.rules.edition import Edition
from monocalc.site.package import package
from monocalc.site.views import in_words
from monocalc.tables.registry import entry
from monocalc.tables.table import Table

FOLDER = "data"
EXTENSIONS = {"csv": "csv", "json": "json", "markdown": "md.txt", "latex": "tex"}
FOR_PROGRAMS = ("csv", "json")

_LONGEST_NAME = 70  # letters of a title, in a saved file's name


class Files(NamedTuple):
    """One table in several formats. Both fields lack the format's ending."""

    address: str  # from the site's root
    name: str  # on the reader's disk


class Downloads:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.folder = FOLDER
        self._offered: dict[tuple[str, str], Table] = {}  # by stem and format
        self._packed: dict[str, Table] = {}

    def offer(self, table: Table, formats: Iterable[str] = EXTENSIONS) -> Files:
        """A whole table of the catalogue."""
        stem = self.stem(table)
        self._offered.update({(stem, format): table for format in formats})
        return Files(f"{self.folder}/{stem}", f"{_prefix(table)}-{stem}")

    def offer_shown(self, shown: Table, path: str) -> Files:
        """A table as one figure arranges it. Even its CSV has the headings that the reader saw."""
        self._offered.update({(path, format): shown for format in EXTENSIONS})
        self._offered[path, "csv"] = in_words(shown)
        return Files(f"{self.folder}/{quote(path)}", saved_name(shown))

    def pack(self, table: Table) -> None:
        """Offer it in the data package too."""
        self.offer(table)
        self._packed[self.stem(table)] = table

    def stem(self, table: Table) -> str:
        """`landing-short`; and a mark of its command if it is not the table's usual form."""
        found, assumptions = entry(table.id), table.assumptions
        exact = ["exact"] if "--exact" in table.command.split() else []
        own_board = found.standard or table.edition.under(jail="short") == self._edition
        usual = own_board and assumptions.options == found.default_options(table.edition)
        if found.plays_games:  # the stored runs have the plain name, whatever the site's board
            usual = not assumptions.options
        mark = [] if usual else [hashlib.sha256(table.command.encode()).hexdigest()[:8]]
        return "-".join([table.id, *_stay(table), *exact, *mark])

    def files(self, address: str) -> Iterator[tuple[str, bytes]]:
        files = {
            f"{stem}.{EXTENSIONS[format]}": _content(table, format)
            for (stem, format), table in self._offered.items()
        }
        if self._packed:
            by_id = dict(sorted(self._packed.items(), key=lambda item: item[1].id))
            files |= package(f"monocalc: {self._edition.name}", address, by_id, files)
        return ((f"{self.folder}/{name}", content) for name, content in files.items())


def saved_name(table: Table) -> str:
    """`monocalc-uk-income-at-each-level-mayfair-long`."""
    return "-".join([_prefix(table), _slug(table.title), *_stay(table)])


def edition_slug(edition: Edition) -> str:
    return _slug(Path(edition.source).stem)


def _prefix(table: Table) -> str:
    return f"monocalc-{edition_slug(table.edition)}"


def _stay(table: Table) -> list[str]:
    return [table.edition.rules.jail] if table.assumptions.by_stay else []


def _slug(text: str) -> str:
    words = re.findall(r"\w+", re.sub("['\u2019]", "", text.lower()))
    return "-".join(words)[:_LONGEST_NAME].rstrip("-")


def _content(table: Table, format: str) -> bytes:
    # Without the mark, a spreadsheet guesses the encoding and garbles £.
    return codecs.BOM_UTF8 * (format == "csv") + table.format(format).encode()
