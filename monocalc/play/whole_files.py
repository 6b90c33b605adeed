"""Write a file so that it is either all there or as it was."""

import json
import secrets
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from monocalc.game.errors import InputError


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    with _writing(path):
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_json(path: Path, fields: Mapping[str, object]) -> None:
    """With one line for each key, so that it can be read and compared. Arrays become lists."""
    encode = json.JSONEncoder(allow_nan=False, default=lambda array: array.tolist()).encode
    lines = (f"{encode(key)}: {encode(value)}" for key, value in fields.items())
    write_whole(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def check_writable(path: Path) -> None:
    """Find out before a long run, not after it."""
    with _writing(path):
        try_writing(path.parent)


def try_writing(folder: Path) -> None:
    """Raise `OSError` if a folder takes no file."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(4096))  # a full disk still has room for an empty one


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None
