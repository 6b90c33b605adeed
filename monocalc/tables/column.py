"""A typed column, and how its values read."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from flint import fmpq

from monocalc.rules.edition import Edition, money

Cell = str | int | float | Fraction | None
Kind = Literal["text", "group", "level", "square", "integer", "number", "probability", "money"]

DASH = "–"
_LEVELS = {"set": "Full set", "house1": "1 house"}


@dataclass(frozen=True)
class Column:
    key: str  # its name in CSV and JSON: a promise to users
    label: str
    kind: Kind = "text"  # a `group` holds a set's key, and a `square` a place's number
    unit: str = ""  # what it counts, in words
    digits: int = 2  # decimals shown, of the percentage if it is a probability
    bounds: str = ""  # the key of the figure whose 95% interval ends here

    @property
    def is_numeric(self) -> bool:
        return self.kind not in ("text", "group", "level")

    def show(self, value: Cell, edition: Edition) -> str:
        """A value for people to read."""
        if value is None:
            return DASH
        if isinstance(value, Fraction):
            return fraction(value)
        if isinstance(value, str):
            if self.kind == "group" and value in edition.groups:
                return edition.groups[value].name
            return level_name(value) if self.kind == "level" else value
        match self.kind:
            case "probability":
                return percent(value, self.digits)
            case "money":
                return money(edition, value, self.digits)
        return number(value, self.digits if self.kind == "number" else 0)


def number(value: float, digits: int = 0) -> str:
    return f"{value:z,.{digits}f}".replace("-", "−")


def percent(share: float, digits: int = 2) -> str:
    return number(100 * share, digits) + "%"


def fraction(value: Fraction) -> str:
    """`p/q`. FLINT writes it, since Python refuses integers of more than 4,300 digits."""
    exact = fmpq(value.numerator, value.denominator)
    return f"{exact.p}/{exact.q}"


def level_name(level: str) -> str:
    if level.startswith("own"):
        return f"{level.removeprefix('own')} owned"
    if level.startswith("house") and level not in _LEVELS:
        return f"{level.removeprefix('house')} houses"
    return _LEVELS.get(level, level.capitalize())


SQUARE = Column("square", "Square no.", "square", "the square's number, counting from 0 at Go")
NAME = Column("name", "Square")
LEVEL = Column("level", "Level", "level")
GROUP = Column("group", "Set", "group")
