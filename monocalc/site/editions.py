"""Whole sites: one MkDocs build for each edition, the default at the root and the rest under it.

A new site goes into a user's folder without touching any file that an earlier run did not make.
"""

import errno
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from monocalc.release import ROOT
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.rules.errors import InputError, quoted
from monocalc.runtime.threads import cores
from monocalc.site import archive

_IN_WHEEL = Path(__file__).parent / "source"
SOURCE = _IN_WHEEL if _IN_WHEEL.is_dir() else ROOT  # holds mkdocs.yml and docs/

SIDE_BY_SIDE = "MONOCALC_SIDE_BY_SIDE"  # tells a run that the other editions will be there

_ASSET_LINK = re.compile(rb'(href=|src=|from |"search": )"(?:\./)?((?:\.\./)*assets/)')
_NO_ROOM = re.compile(rf"\[Errno (?:{errno.ENOSPC}|{errno.EDQUOT}|{errno.EFBIG})\] ([\w ]+)")
RECORD = ".monocalc-site.json"
FORMAT = 1
WORK = ".monocalc-building"  # inside the folder: on the same disk, a move needs no room


class BuildFailed(RuntimeError):
    """MkDocs stopped. The message is what it said."""


class Run(NamedTuple):
    site: Path
    edition: str
    address: str
    games: int = 0
    earlier: Path | None = None  # the site that this one follows

    def settings(self) -> dict[str, str]:
        """The environment variables that the build reads."""
        return {
            "MONOCALC_EDITION": self.edition,
            "MONOCALC_URL": self.address,
            "MONOCALC_GAMES": str(self.games),
            archive.EARLIER: str(self.earlier or ""),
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


def build(site: Path, address: str, earlier: Path, edition: str = "", games: int = 0) -> None:
    """One edition, or else every built-in one, into a folder that does not exist yet.

    It takes over the archive of the site in `earlier`, if there is one.
    """
    earlier = earlier.absolute()
    for ledger in archive.ledgers(earlier):
        archive.read_ledger(ledger)  # refuse a damaged one at once
    if edition:
        run_mkdocs([Run(site, edition, address, games, earlier)])
    else:
        _build_all(site, address, earlier)
    archive.keep(earlier, site)


def _build_all(site: Path, address: str, earlier: Path) -> None:
    with TemporaryDirectory(dir=site.parent) as apart:
        runs = [
            Run(Path(apart, n), n, address and address + folder_of(n), 0, earlier / folder_of(n))
            for n in BUILT_IN
        ]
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
    command = [sys.executable, "-P", "-m", __name__, json.dumps(sites)]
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


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yields a place to build in. Only if that succeeds does the site move into `folder`."""
    try:
        with _workplace(folder) as new:
            ours = _our_files(folder)
            yield new
            _move_in(new, folder, ours)
    except Timeout:
        raise InputError(
            f"{folder}: another `monocalc site` is building in this folder. "
            "Wait for it to end, or name another folder."
        ) from None
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.") from None


@contextmanager
def _workplace(folder: Path) -> Iterator[Path]:
    """Held by one build at a time. Afterwards it goes, with any empty folder made for it."""
    work = folder.resolve() / WORK
    home = next(path for path in work.parents if path.exists())
    if not home.is_dir() or not os.access(home, os.W_OK):
        raise InputError(f"{folder}: {home} is not a folder that can be written to.")
    try:
        work.mkdir(parents=True, exist_ok=True)
        with FileLock(work / "lock", timeout=0):
            try:
                shutil.rmtree(work / "new", ignore_errors=True)  # left by a run that was killed
                (work / "new").mkdir()
                yield work / "new/site"
            finally:
                shutil.rmtree(work, ignore_errors=True)
    finally:
        for made in work.parents[: work.parents.index(home)]:
            with suppress(OSError):
                made.rmdir()


def _our_files(folder: Path) -> set[str]:
    if all(path.name == WORK for path in folder.iterdir()):
        return set()
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        # Only names that are really inside it, whatever the record says.
        return set(json.loads((folder / RECORD).read_bytes())["files"]) & _files(folder)
    raise InputError(
        f"{folder}: this folder holds files, and `monocalc site` did not make it. "
        "Name a new or empty folder."
    )


def _move_in(new: Path, folder: Path, ours: set[str]) -> None:
    names = _files(new)
    for name in sorted(names - ours):
        blocked = any(path.is_file() for path in (folder / name).parents)
        if blocked or os.path.lexists(folder / name):
            raise InputError(f"{folder / name}: a file of yours is in the site's way. Move it.")
    _record(folder, ours | names)  # so that the next run can finish an interrupted move
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(new / name, folder / name)
    for name in ours - names:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs((folder / name).parent)  # as far up as they are empty
    _record(folder, names)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _record(folder: Path, names: set[str]) -> None:
    draft = folder / WORK / RECORD
    draft.write_text(json.dumps({"format": FORMAT, "files": sorted(names)}), "utf-8")
    draft.replace(folder / RECORD)


def _build_in_turn(sites: list[tuple[list[str], dict[str, str]]]) -> None:
    """In one process, so that the sites share what it has loaded and solved."""
    from mkdocs.__main__ import cli

    for arguments, settings in sites:
        os.environ.update(settings)
        try:
            cli(arguments)
        except SystemExit as end:  # MkDocs always ends so
            if end.code:
                raise


if __name__ == "__main__":
    _build_in_turn(json.loads(sys.argv[1]))
