"""The files behind the tables, and the Frictionless data package that holds them all.

Their addresses are a promise: the same table, the same name.
"""

import codecs
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from monocalc.release import RELEASE
from monocalc.rules.edition import Edition
from monocalc.tables.catalogue import entry
from monocalc.tables.citation import AUTHOR
from monocalc.tables.column import Cell, Column, number
from monocalc.tables.table import Table

FOLDER = "data"
EXTENSIONS = {"csv": "csv", "json": "json", "markdown": "md.txt", "latex": "tex"}
FOR_PROGRAMS = ("csv", "json")

_LONGEST_NAME = 70  # letters of a title, in a saved file's name
DESCRIPTOR = "datapackage.json"
ARCHIVE = "monocalc-tables.zip"

_LICENCE = {
    "name": "CC-BY-4.0",
    "title": "Creative Commons Attribution 4.0 International",
    "path": "https://creativecommons.org/licenses/by/4.0/",
}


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
            f"{stem}.{EXTENSIONS[format]}": as_file(table, format)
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


def as_file(table: Table, format: str) -> bytes:
    # Without the mark, a spreadsheet guesses the encoding and garbles £.
    return codecs.BOM_UTF8 * (format == "csv") + table.format(format).encode()


def package(
    title: str, address: str, tables: Mapping[str, Table], files: Mapping[str, bytes]
) -> dict[str, bytes]:
    """The descriptor and the archive. `tables` are by stem, and `files` holds the CSV of each."""
    about = {
        "profile": "tabular-data-package",
        "name": "monocalc",
        "title": title,
        "description": f"Every table of monocalc, {RELEASE}.",
        "version": RELEASE.version,
        "created": RELEASE.date and RELEASE.date.isoformat(),
        "homepage": address,
        "licenses": [_LICENCE],
        "contributors": [{"title": AUTHOR}],
        "resources": [_resource(stem, t, files[f"{stem}.csv"]) for stem, t in tables.items()],
    }
    known = {key: value for key, value in about.items() if value}
    descriptor = json.dumps(known, ensure_ascii=False).encode() + b"\n"
    inside = {DESCRIPTOR: descriptor, **{f"{stem}.csv": files[f"{stem}.csv"] for stem in tables}}
    return {DESCRIPTOR: descriptor, ARCHIVE: _zipped(inside)}


def _resource(stem: str, table: Table, content: bytes) -> dict[str, Any]:
    return {
        "profile": "tabular-data-resource",
        "name": stem,
        "path": f"{stem}.csv",
        "title": table.title,
        "description": f"{table.description} {table.assumptions}",
        "format": "csv",
        "mediatype": "text/csv",
        "encoding": "utf-8",
        "bytes": len(content),
        "hash": f"sha256:{hashlib.sha256(content).hexdigest()}",
        "dialect": {"delimiter": ",", "doubleQuote": True, "lineTerminator": "\n"},
        "schema": {"fields": [_field(column, table[column.key]) for column in table.columns]},
        "command": table.command,
        "assumptions": table.assumptions.as_data(),
    }


def _field(column: Column, cells: list[Cell]) -> dict[str, str]:
    held = set(map(type, cells))
    if not column.is_numeric or str in held:
        kind = "string"
    else:
        kind = "integer" if column.kind in ("square", "integer") and float not in held else "number"
    unit = {"description": column.unit} if column.unit else {}
    return {"name": column.key, "type": kind, "title": column.label, **unit}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Nothing in it depends on the clock or the system."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            if RELEASE.date:
                member.date_time = max(member.date_time, RELEASE.date.timetuple()[:6])
            member.create_system, member.external_attr = 3, 0o100644 << 16  # a plain Unix file
            writer.writestr(member, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def as_shown(
    view: Table, whole: Table, title: str, where: Mapping[str, Any], one_in: bool = False
) -> Table:
    """A view that can stand away from its page: it says what it was narrowed to, and from what."""
    narrowed = []
    for key, value in where.items():
        if key in view.header or isinstance(value, list | tuple | set | range):
            continue
        if (column := whole.column(key)).kind == "square":
            title += f": {whole.edition.labels[value]}"
        else:
            narrowed.append(f"{column.label}: {column.show(value, whole.edition)}.")
    description = f"{whole.description} This is a selection from the table {whole.id}."
    rows = tuple(tuple(map(as_one_in, row)) for row in view.rows) if one_in else view.rows
    notice = " ".join(filter(None, [*narrowed, whole.notice]))
    return replace(view, title=title, rows=rows, notice=notice, description=description)


def as_one_in(value: Cell) -> Cell:
    """A chance as "1 in 31.4". Other cells stay as they are."""
    if not isinstance(value, float):
        return value
    return f"1 in {number(1 / value, 1)}" if value else "never"


def in_words(table: Table) -> Table:
    """With headings, sets and levels as a page writes them, in place of their keys."""
    labels = {column.key: column.label for column in table.columns}
    columns = tuple(
        replace(c, key=f"{labels[c.bounds]}: {c.label}" if c.bounds in labels else c.label)
        for c in table.columns
    )
    rows = tuple(
        tuple(
            column.show(cell, table.edition) if isinstance(cell, str) else cell
            for column, cell in zip(columns, row, strict=True)
        )
        for row in table.rows
    )
    return replace(table, columns=columns, rows=rows)
