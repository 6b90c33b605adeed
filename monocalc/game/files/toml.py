"""TOML as editors really save it: any common encoding and line end, and word-processor quotes."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli  # unlike Python's own, it reads TOML 1.1, in which { } may span lines

from monocalc.game.errors import InputError, quoted

LARGEST_FILE = 1024 * 1024

_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Strings and comments are matched first so that they are kept as they are.
_REPAIRABLE = re.compile(
    r"""(?P<keep>"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#.*)
      | [“„](?P<curly>[^“”"\n]*)[”“"] | ‘(?P<single>[^‘"\n]*)’
      | (?P<truth>\b(?i:true|false)\b) | (?P<space>[^\S\n]|[\u200b\ufeff])""",
    re.VERBOSE,
)


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables. Decimals come as text, so that `1.500` can be told from `1.5`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise InputError("the file is larger than the limit of 1 MB.")
    text = re.sub(r"\r+\n|\r", "\n", _decode(data)).rstrip("\x1a")
    with suppress(ValueError, RecursionError):
        return _parse(text)
    try:
        return _parse(_REPAIRABLE.sub(_repair, text))
    except tomli.TOMLDecodeError as error:
        raise InputError(f"not valid TOML: {error}{_line_at(error, text)}.") from None
    except (ValueError, RecursionError):
        raise InputError("not valid TOML: a value is too long or nested too deeply.") from None


def _parse(text: str) -> dict[str, Any]:
    # A long dotted key takes tomli quadratic time.
    if re.search(r"^[^=#\n.]*(\.[^=#\n.]*){1000}", text, re.MULTILINE):
        raise RecursionError
    return tomli.loads(text, parse_float=str)


def _decode(data: bytes) -> str:
    marked = [encoding for mark, encoding in _ENCODINGS.items() if data.startswith(mark)]
    if not marked and b"\0" in data[:2]:
        marked = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise InputError("not a text file in a known encoding. Save it as UTF-8.")


def _repair(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "curly" | "single":
            return f'"{match[match.lastgroup]}"'
        case "truth":
            return match[0].lower()
        case "space":
            return " "
    return match[0]


def _line_at(error: tomli.TOMLDecodeError, text: str) -> str:
    found = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n")[int(found[1]) - 1 :] if found else []
    return f" in {quoted(lines[0].strip())}" if lines else ""
