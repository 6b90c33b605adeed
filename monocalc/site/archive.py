"""Every state of every figure that a site has published, at an address made from its content.

`archive/MARK.html` is the figure alone, which citations and embeds point to. A build writes
today's states, and `keep` carries the earlier ones over, with the scripts and styles that they
load. The ledger says when each was first published, and which is now in each figure's place.
"""

import hashlib
import json
import re
import shutil
from datetime import date
from html import escape
from pathlib import Path
from typing import Any

from monocalc.release import RELEASE
from monocalc.rules.errors import InputError
from monocalc.site.assets import MARK_LENGTH
from monocalc.site.downloads import as_file
from monocalc.tables.citation import Published
from monocalc.tables.table import Table

FOLDER = "archive/"
LEDGER = FOLDER + "ledger.json"
EARLIER = "MONOCALC_EARLIER"  # tells a build the folder of the site that it follows

_FORMAT = 1
_SINCE = re.compile(r'(?<=<p class="since">).*?(?=</p>)')
_BUNDLE = re.compile(rf'(?:href|src)="[./]*(assets/\w{{{MARK_LENGTH}}})/')


class Archive:
    def __init__(self, earlier: Path | None) -> None:
        self._earlier = read_ledger(earlier and earlier / LEDGER)["states"]
        self._ledger = read_ledger(None)
        self._files: dict[str, bytes] = {}
        self._cells: dict[int, tuple[Table, str]] = {}

    def add(self, place: str, table: Table, drawn: object) -> Published:
        """Note the figure that stands in a place: a table, and all else that decides its look."""
        cells, columns = (
            self._mark_of_cells(table),
            [(c.key, c.label, c.unit) for c in table.columns],
        )
        steady = json.loads(
            json.dumps(drawn, default=list), parse_float=lambda x: _steady(float(x))
        )
        mark = _mark(
            table.id, table.title, str(table.assumptions), table.notice, columns, cells, steady
        )
        today = RELEASE.date and RELEASE.date.date().isoformat()
        state = self._earlier.get(mark) or {"date": today, "place": place, "cells": cells}
        self._ledger["current"][place] = mark
        self._ledger["states"].setdefault(mark, state)
        return Published(mark, state["date"] and date.fromisoformat(state["date"]))

    def data(self, table: Table) -> str:
        """Keep a table's CSV, once for all the figures that have it, and give its address."""
        is_exact = "--exact" in table.command.split()
        path = f"{FOLDER}data/{_mark(table.header, self._mark_of_cells(table), is_exact)}.csv"
        if path not in self._files:
            self._files[path] = as_file(table, "csv")
        return path

    def files(self) -> dict[str, bytes]:
        return {**self._files, LEDGER: _written(self._ledger)}

    def _mark_of_cells(self, table: Table) -> str:
        if (key := id(table.rows)) not in self._cells:  # the table is held, so its id stays its own
            cells = [list(map(_steady, row)) for row in table.rows]
            self._cells[key] = table, _mark(cells)
        return self._cells[key][1]


def keep(earlier: Path, site: Path) -> None:
    """Copy every archive of an earlier site into a new one. Only its notices are written afresh."""
    bundles = set()
    for ledger in ledgers(earlier):
        folder = site / ledger.parent.relative_to(earlier)
        then, now = read_ledger(ledger), read_ledger(folder / ledger.name)
        shutil.copytree(ledger.parent, folder, dirs_exist_ok=True)
        for file in ledger.parent.glob("*.html"):
            page, notice = file.read_bytes().decode(), _notice(file.stem, then, now)
            bundles.update(_BUNDLE.findall(page))
            (folder / file.name).write_bytes(_SINCE.sub(notice, page, count=1).encode())
        now["states"] |= then["states"]
        (folder / ledger.name).write_bytes(_written(now))
    for bundle in bundles:
        if not (site / bundle).exists():
            shutil.copytree(earlier / bundle, site / bundle)


def ledgers(site: Path) -> list[Path]:
    """One for each edition."""
    return [*site.glob(LEDGER), *site.glob(f"*/{LEDGER}")]


def read_ledger(path: Path | None) -> dict[str, Any]:
    if not path or not path.exists():
        return {"format": _FORMAT, "current": {}, "states": {}}
    try:
        ledger: dict[str, Any] = json.loads(path.read_bytes())
        if ledger["format"] == _FORMAT and ledger.keys() >= {"current", "states"}:
            return ledger
    except (ValueError, LookupError, TypeError):
        pass
    raise InputError(f"{path}: this ledger is damaged, or is from a later monocalc.")


def forwarding(link: str) -> bytes:
    """A page that leads straight to another, with the reader's choices."""
    return (
        '<!doctype html><meta charset="utf-8"><meta name="robots" content="noindex">'
        f"<title>Moved</title><script>location.replace({json.dumps(link)}+location.search+location.hash)"
        f'</script><noscript><meta http-equiv="refresh" content="0; url={escape(link)}"></noscript>'
    ).encode()


def _notice(mark: str, then: dict[str, Any], now: dict[str, Any]) -> str:
    """What has become of a state, if it is no longer shown."""
    if mark in now["states"] or mark not in then["states"]:
        return ""
    state = then["states"][mark]
    if not (successor := now["current"].get(state["place"])):
        link = '<a href="../data/corrections/">See our corrections.</a>'
        return f"This figure is no longer on the site. {link}"
    link = f'<a href="{successor}.html">See the current figure.</a>'
    if now["states"][successor]["cells"] == state["cells"]:
        return f"This figure has a newer form, with the same numbers. {link}"
    return f"<b>This figure has since been corrected.</b> It is shown as it was published. {link}"


def _steady(cell: Any) -> str | None:
    """A number loses its last digits, in which one machine's arithmetic differs from another's."""
    if cell is None or type(cell) is str:
        return cell
    return f"{round(float(cell), 12):z.9g}" if cell else "0"


def _mark(*content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:MARK_LENGTH]


def _written(ledger: dict[str, Any]) -> bytes:
    return json.dumps(ledger, sort_keys=True, separators=(",", ":")).encode()
