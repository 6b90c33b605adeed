"""Whole sites: one MkDocs run for each edition, the default at the root and the rest under it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from monocalc.game.errors import InputError, quoted
from monocalc.game.files.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.tables.release import ROOT

_IN_WHEEL = Path(__file__).parent / "source"
SOURCE = _IN_WHEEL if _IN_WHEEL.is_dir() else ROOT  # holds mkdocs.yml and docs/

SIDE_BY_SIDE = "MONOCALC_SIDE_BY_SIDE"  # tells a run that the other editions will be there


class BuildFailed(RuntimeError):
    """MkDocs stopped. The message is what it said."""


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


def build_one(site: Path, edition: str, address: str, side_by_side: bool = False) -> None:
    settings = {
        **os.environ,
        "MONOCALC_EDITION": edition,
        "MONOCALC_URL": address,
        SIDE_BY_SIDE: "1" * side_by_side,
        "NO_MKDOCS_2_WARNING": "1",
        "PYTHONIOENCODING": "utf-8",
    }
    # -P keeps the user's own scripts, in the current folder, from standing in for a module.
    command = [sys.executable, "-P", "-m", "mkdocs", "build", "--strict"]
    command += ["--config-file", str(SOURCE / "mkdocs.yml"), "--site-dir", str(site)]
    done = subprocess.run(command, env=settings, capture_output=True, check=False)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").splitlines()
        raise BuildFailed("\n".join(line for line in said if line and not line.startswith("INFO")))


def build_all(site: Path, address: str) -> None:
    """Every built-in edition, into a folder that does not exist yet."""
    with TemporaryDirectory(dir=site.parent) as apart, ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            pool.submit(
                build_one, Path(apart, name), name, address and address + folder_of(name), True
            )
            for name in BUILT_IN
        ]
        try:
            for name, run in zip(BUILT_IN, runs, strict=True):
                run.result()
                Path(apart, name).rename(site / folder_of(name))
        finally:
            pool.shutdown(cancel_futures=True)
