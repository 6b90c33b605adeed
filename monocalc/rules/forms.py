"""The files that people write: TOML as editors really save it, and tables whose keys may be in any
case. They forgive the form, check the meaning, and give errors in plain words.
"""

import json
import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

import tomli  # unlike Python's own, it reads TOML 1.1, in which { } may span lines
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from monocalc.rules import values
from monocalc.rules.errors import InputError, quoted, unknown, within

LARGEST_FILE = 1024 * 1024

logging.getLogger("bs4").addHandler(logging.NullHandler())  # bad bytes get our message alone

# Strings and comments are matched first so that they are kept as they are.
_REPAIRABLE = re.compile(
    r"""(?P<keep>"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#.*)
      | [“„](?P<curly>[^“”"\n]*)[”“"] | ‘(?P<single>[^‘"\n]*)’
      | (?P<truth>\b(?i:true|false)\b) | (?P<space>[^\S\n]|[\u200b\ufeff])""",
    re.VERBOSE,
)
_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|\#.*""")
_BARE_KEY = re.compile(r"""(?:^|[{,])\s*([^\s"=,{}\[][^"=,{}]*?)\s*=""")
_BARE_VALUE = re.compile(r"""=\s*([^\s"={\[][^"={}]*?)\s*(?=,[^,=]+=|,?\s*(?:}|$))""")
Text = Annotated[str, BeforeValidator(values.text)]
Key = Annotated[str, BeforeValidator(values.key)]
Switch = Annotated[bool, BeforeValidator(values.switch)]
Amount = Annotated[int, BeforeValidator(values.whole)]
SignedAmount = Annotated[int, BeforeValidator(partial(values.whole, least=-values.LARGEST_AMOUNT))]

_EXPECTED = {"list_type": "a list in [ ]", "dict_type": "a table", "model_type": "a table in { }"}


def read_toml(path: Path, manual: str) -> dict[str, Any]:
    """The file's tables. A file of another kind is pointed to the `manual` page of the format."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise InputError("the file is larger than the limit of 1 MB.")
    text = _decode(data, manual)
    try:
        return parse_toml(text)
    except InputError:
        is_json, is_binary = text.lstrip().startswith("{"), "\0" in text
        if is_json or is_binary or "=" not in text or path.suffix.lower() in (".csv", ".json"):
            raise InputError(
                "expected a TOML file, with lines such as key = value, and not CSV, JSON or a "
                f"spreadsheet. The manual's page {manual} has the format and an example."
            ) from None
        raise


def parse_toml(text: str) -> dict[str, Any]:
    """Decimals come as text, so that `1.500` can be told from `1.5`."""
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")
    with suppress(ValueError, RecursionError):
        return _parse(text)
    text = _REPAIRABLE.sub(_repair, text)
    try:
        return _parse(text)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()
        if bare := _unquoted(line):
            raise InputError(
                f'line {error.lineno}: to write {bare}, put it in quotes: "{bare}".'
            ) from None
        raise InputError(f"not valid TOML: {error} in {quoted(line)}.") from None
    except (ValueError, RecursionError):
        raise InputError("not valid TOML: a value is too long or nested too deeply.") from None


def _parse(text: str) -> dict[str, Any]:
    # A long dotted key takes tomli quadratic time.
    if re.search(r"^[^=#\n.]*(\.[^=#\n.]*){1000}", text, re.MULTILINE):
        raise RecursionError
    return tomli.loads(text, parse_float=str)


def _decode(data: bytes, manual: str) -> str:
    from bs4 import UnicodeDammit  # slow to import, and the built-in editions do without it

    decoded = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252"])
    is_known = str(decoded.original_encoding).startswith(("utf", "cp1252"))
    if decoded.unicode_markup and (decoded.contains_replacement_characters or not is_known):
        raise InputError(
            "not a text file in a known encoding. Save it as UTF-8, in the format that the "
            f"manual's page {manual} describes."
        )
    return decoded.unicode_markup or ""


def _repair(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "curly" | "single":
            return f'"{match[match.lastgroup]}"'
        case "truth":
            return match[0].lower()
        case "space":
            return " "
    return match[0]


def _unquoted(line: str) -> str | None:
    """The first key or value of a line that TOML takes only in quotes."""
    line = _STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else '""', line[:300])
    trials = [(key, f"{key} = 0") for key in _BARE_KEY.findall(line)]
    trials += [(value, f"key = {value}") for value in _BARE_VALUE.findall(line)]
    for bare, trial in trials:
        try:
            _parse(trial)
        except tomli.TOMLDecodeError:
            return str(bare)
    return None


def tidy_keys(table: object) -> object:
    """The same table with each key in its plain spelling."""
    if not isinstance(table, Mapping):
        return table
    tidy: dict[str, object] = {}
    for written, value in table.items():
        if (key := values.key(written)) in tidy:
            raise InputError(f"{quoted(key)} is given twice, in different spellings.")
        tidy[key] = value
    return tidy


Keyed = BeforeValidator(tidy_keys)


class Form(BaseModel):
    """A table of a file. A key that is not one of its fields is an error."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: Any) -> Any:
        table = tidy_keys(table)
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                raise unknown("key", key, cls.model_fields)
        return table

    @classmethod
    def read(cls, table: object) -> Self:
        try:
            return cls.model_validate(table)
        except ValidationError as errors:
            raise InputError(_explain(errors)) from None

    def given(self) -> dict[str, Any]:
        """The fields that the file set."""
        return {name: getattr(self, name) for name in self.model_fields_set}


def check_format(table: Mapping[str, object], newest: int) -> None:
    """Refuse a file from a later release before its new keys are taken for mistakes."""
    for key, value in table.items():
        if key.strip().lower() == "format":
            with within("format"):
                if (version := values.whole(value, least=1)) > newest:
                    raise InputError(
                        f"this monocalc reads up to format {newest}, not {version}. Upgrade it."
                    )


def _explain(errors: ValidationError) -> str:
    error = errors.errors()[0]
    where = "".join(
        f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in error["loc"]
    )
    if error["type"] == "value_error":
        problem = str(error["ctx"]["error"])
    elif error["type"] == "missing":
        problem = "this key is missing."
    elif error["type"] in _EXPECTED:
        problem = f"expected {_EXPECTED[error['type']]}, not {quoted(error['input'])}."
    else:
        problem = f"{error['msg']}."
    return f"{where.lstrip('.')}: {problem}" if where else problem
