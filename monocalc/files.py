"""Files that are either all there or as they were, and that show when they have been altered."""

import json
import os
import secrets
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from monocalc.rules.errors import InputError

CHECKSUM = "crc32"  # the key of a JSON file's own


def write_whole(path: Path, data: bytes) -> None:
    """A link stays a link, and a file keeps its permissions."""
    with _writing(path):
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{secrets.token_hex(8)}.draft")
        try:
            draft.touch(0o600 if target.exists() else 0o666)
            draft.write_bytes(data)
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


class OwnFile:
    """A file that is replaced only while it holds what this program last saw there.

    Otherwise the first free name after it is taken: `model-2.json` for `model.json`.
    """

    def __init__(self, path: Path, may_replace: bool) -> None:
        self.path = path
        self._seen = self._contents() if may_replace else None

    def write(self, data: bytes) -> bool:
        """Gives whether it took another name."""
        usual, is_new = self.path, self._seen is None or self._contents() != self._seen
        path = _claim(usual) if is_new else usual
        try:
            write_whole(path, data)
        except BaseException:
            if is_new:
                path.unlink(missing_ok=True)
            raise
        self.path, self._seen = path, data
        return path != usual

    def _contents(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except (OSError, ValueError):
            return None


def json_lines(fields: Mapping[str, object]) -> bytes:
    """JSON with one line for each key, so that it can be read and compared. Arrays become lists."""
    encode = json.JSONEncoder(allow_nan=False, default=lambda array: array.tolist()).encode
    lines = (f"{encode(key)}: {encode(value)}" for key, value in fields.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def check_writable(path: Path) -> None:
    """Find out before a long run, not after it."""
    with _writing(path):
        try_writing(Path(os.path.realpath(path)).parent)


def try_writing(folder: Path) -> None:
    """Raise `OSError` if a folder takes no file."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(4096))  # a full disk still has room for an empty one


def _claim(path: Path) -> Path:
    """Create this file, or else the first numbered one after it that does not exist."""
    for number in count(1):
        name = path.with_stem(f"{path.stem}-{number}") if number > 1 else path
        with _writing(name), suppress(FileExistsError):
            name.touch(exist_ok=False)
            break
    return name


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise InputError(f"{path}: cannot be written: {why}.") from None


def canonical(value: object) -> str:
    """As JavaScript would write it, which has no 1.0, but with the keys in order."""
    plain = json.loads(
        json.dumps(value, default=lambda array: array.tolist()),
        parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n,
    )
    return json.dumps(plain, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def checksum(text: str) -> str:
    """Of a `canonical` text, so that spacing and the order of keys are free."""
    return f"{zlib.crc32(text.encode()):08x}"


def verify(written: Mapping[str, object], is_required: bool) -> None:
    """Refuse a file that has changed since it was written. Those of early formats have no sum."""
    others = {key: value for key, value in written.items() if key != CHECKSUM}
    if (is_required or CHECKSUM in written) and written.get(CHECKSUM) != checksum(
        canonical(others)
    ):
        raise InputError("this file is damaged or was edited: it does not match its checksum.")
