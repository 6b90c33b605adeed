"""The pydantic base of every file's tables: keys in any case, and errors in plain words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from monocalc.game import values
from monocalc.game.errors import InputError, quoted, unknown

Text = Annotated[str, BeforeValidator(values.text)]
Key = Annotated[str, BeforeValidator(values.key)]
Switch = Annotated[bool, BeforeValidator(values.switch)]
Amount = Annotated[int, BeforeValidator(values.whole)]
SignedAmount = Annotated[int, BeforeValidator(partial(values.whole, least=-values.LARGEST_AMOUNT))]

_EXPECTED = {"list_type": "a list in [ ]", "dict_type": "a table", "model_type": "a table in { }"}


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


@contextmanager
def within(where: object) -> Iterator[None]:
    """Put the name of a file, field or option in front of any error about it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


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
