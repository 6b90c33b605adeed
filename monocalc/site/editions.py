"""Whole sites: one MkDocs build for each edition, the default at the root and the rest under it."""

import errno
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from monocalc.release import ROOT
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.rules.errors import InputError, quoted
from monocalc.runtime.threads import cores

_IN_WHEEL = Path(__file__).parent / "source"
SOURCE = _IN_WHEEL if _IN_WHEEL.is_dir() else ROOT  # holds mkdocs.yml and docs/

SIDE_BY_SIDE = "MONOCALC_SIDE_BY_SIDE"  # tells a run that the other editions will be there

_ASSET_LINK = re.compile(rb'(href=|src=|"search": )"((?:\.\./)*assets/)')
_NO_ROOM = re.compile(rf"\[Errno (?:{errno.ENOSPC}|{errno.EDQUOT}|{errno.EFBIG})\] ([\w ]+)")


class BuildFailed(RuntimeError):
    """MkDocs stopped. The message is what it said."""


class Run(NamedTuple):
    site: Path
    edition: str
    address: str
    games: int = 0

    def settings(self) -> dict[str, str]:
        """The environment variables that mkdocs.yml reads."""
        return {
            "MONOCALC_EDITION": self.edition,
            "MONOCALC_URL": self.address,
            "MONOCALC_GAMES": str(self.games),
        }


def folder_of(edition: str) -> str:
    """Where a built-in edition lies among the others."""
    return "" if edition == DEFAULT_EDITION else f"{edition}/"


def public_address() -> str:
    """The setting MONOCALC_URL, ending in a slash; empty if it is not set."""
    address = os.environ.get("MONOCALC_URL", "").strip()
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.netloc and not set(address) & set("?# ")
    except ValueError:
        sound = False
    if address and not sound:
        raise InputError(
            f"MONOCALC_URL: expected an address such as https://example.org/monocalc/, "
            f"not {quoted(address)}."
        )
    return address and address.rstrip("/") + "/"


def build_one(site: Path, edition: str, address: str, games: int = 0) -> None:
    run_mkdocs([Run(site, edition, address, games)])


def build_all(site: Path, address: str) -> None:
    """Every built-in edition, into a folder that does not exist yet."""
    with TemporaryDirectory(dir=site.parent) as apart:
        runs = [Run(Path(apart, n), n, address and address + folder_of(n)) for n in BUILT_IN]
        run_mkdocs(runs)
        for run in runs:
            if run.edition != DEFAULT_EDITION:
                _use_roots_assets(run.site)
            run.site.rename(site / folder_of(run.edition))


def run_mkdocs(runs: list[Run]) -> None:
    """Shared out among the cores. However this ends, none is left running."""
    workers = min(cores(), len(runs))
    shares = [runs[first::workers] for first in range(workers)]
    with ExitStack() as running:
        for process in [running.enter_context(_started(some, len(runs) > 1)) for some in shares]:
            said = process.communicate()[0].decode(errors="replace")
            if process.returncode:
                raise BuildFailed(_cause(said) or f"MkDocs ended with status {process.returncode}.")


@contextmanager
def tidy_if_terminated() -> Iterator[None]:
    """Make `kill` and a closed terminal unwind the program, as Ctrl+C does."""
    with ExitStack() as restoring:
        for number in signal.Signals:
            if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda received, _: sys.exit(128 + received))
                restoring.callback(signal.signal, number, signal.SIG_DFL)
        yield


@contextmanager
def _started(runs: list[Run], side_by_side: bool) -> Iterator[subprocess.Popen[bytes]]:
    settings = {
        **os.environ,
        SIDE_BY_SIDE: "1" * side_by_side,
        "NO_MKDOCS_2_WARNING": "1",
        "PYTHONIOENCODING": "utf-8",
    }
    arguments = ["build", "--strict", "--config-file", str(SOURCE / "mkdocs.yml"), "--site-dir"]
    sites = [([*arguments, str(run.site)], run.settings()) for run in runs]
    # -P keeps the user's own scripts, in the current folder, from standing in for a module.
    command = [sys.executable, "-P", "-m", "monocalc.site.worker", json.dumps(sites)]
    with subprocess.Popen(
        command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            yield process
        finally:
            process.kill()
            process.wait()


def _cause(said: str) -> str:
    if no_room := _NO_ROOM.search(said):
        return f"{no_room[1]}."
    return "\n".join(line for line in said.splitlines() if line and not line.startswith("INFO"))


def _use_roots_assets(site: Path) -> None:
    """Scripts, styles and fonts are the same in every edition, and a server has one 404 page."""
    shutil.rmtree(site / "assets")
    (site / "404.html").unlink()
    for page in site.rglob("*.html"):
        page.write_bytes(_ASSET_LINK.sub(rb'\1"../\2', page.read_bytes()))
