"""Put a new site in a user's folder, and touch no file that an earlier run did not put there."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from monocalc.rules.errors import InputError

RECORD = ".monocalc-site.json"
FORMAT = 1
WORK = ".monocalc-building"  # inside the folder: on the same disk, a move needs no room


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
