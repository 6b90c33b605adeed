"""The catalogue as a Frictionless data package, loose beside its files and zipped with them."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from typing import Any

from monocalc.release import RELEASE
from monocalc.tables.citation import AUTHOR
from monocalc.tables.column import Cell, Column
from monocalc.tables.table import Table

DESCRIPTOR = "datapackage.json"
ARCHIVE = "monocalc-tables.zip"

_LICENCE = {
    "name": "CC-BY-4.0",
    "title": "Creative Commons Attribution 4.0 International",
    "path": "https://creativecommons.org/licenses/by/4.0/",
}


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
