"""Put a new site in a user's folder, and touch no file that an earlier run did not put there."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from monocalc.game.errors import InputError

RECORD = ".monocalc-site.json"
FORMAT = 1


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yields a place to build in. Only if that succeeds does the site move into `folder`."""
    try:
        ours, target = _our_files(folder), folder.resolve()
        home = next(path for path in [target, *target.parents] if path.exists())
        if not home.is_dir() or not os.access(home, os.W_OK):
            raise InputError(f"{folder}: {home} is not a folder that can be written to.")
        # On the same disk, a move is quick and cannot run out of room.
        near = home.parent if home == target else home
        with TemporaryDirectory(
            ".monocalc", dir=near if os.access(near, os.W_OK) else None
        ) as work:
            yield (new := Path(work, "site"))
            _move_in(new, target, ours)
    except OSError as error:
        raise InputError(f"{error.filename or folder}: {error.strerror}.") from None


def _our_files(folder: Path) -> set[str]:
    if not folder.is_dir() or not any(folder.iterdir()):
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
    folder.mkdir(parents=True, exist_ok=True)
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
    (folder / RECORD).write_text(json.dumps({"format": FORMAT, "files": sorted(names)}), "utf-8")
