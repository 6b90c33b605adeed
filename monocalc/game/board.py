"""The squares of a board, and the sets that its deeds form."""

from dataclasses import dataclass
from enum import StrEnum

HOTEL = 5  # as a count of buildings: one step above four houses
STREET_LEVELS = ("alone", "set", "house1", "house2", "house3", "house4", "hotel")


class Kind(StrEnum):
    GO = "go"
    JAIL = "jail"
    GO_TO_JAIL = "go_to_jail"
    FREE = "free"
    STREET = "street"
    RAILROAD = "railroad"
    UTILITY = "utility"
    CARD = "card"
    TAX = "tax"


DEED_KINDS = (Kind.STREET, Kind.RAILROAD, Kind.UTILITY)


@dataclass(frozen=True)
class Square:
    number: int
    name: str
    kind: Kind
    group: str = ""  # a deed's set: its colour, or `railroad` or `utility`
    price: int = 0
    house: int = 0  # the cost of one house, or of the step to a hotel
    rents: tuple[int, ...] = ()  # by houses on a street; else by deeds of the set held
    amount: int = 0  # a tax
    percent: int = 0  # a tax's alternative, as a share of the player's worth; 0 for none
    deck: str = ""

    @property
    def is_deed(self) -> bool:
        return self.kind in DEED_KINDS

    @property
    def loan(self) -> int:
        """What the bank lends on a mortgage."""
        return self.price // 2

    @property
    def house_refund(self) -> int:
        """What the bank pays for one building."""
        return self.house // 2


@dataclass(frozen=True)
class Group:
    """A set of deeds: the streets of one colour, the railroads, or the utilities."""

    key: str
    name: str
    colour: str
    squares: tuple[Square, ...]

    @property
    def kind(self) -> Kind:
        return self.squares[0].kind

    @property
    def levels(self) -> tuple[str, ...]:
        """The rent levels that a deed of this set can be at, lowest first."""
        if self.kind is not Kind.STREET:
            return tuple(f"own{held}" for held in range(1, len(self.squares) + 1))
        return STREET_LEVELS if len(self.squares) > 1 else STREET_LEVELS[1:]


def rent(square: Square, level: str) -> int:
    """The rent on the deed at a level. For a utility it is the multiple of the roll."""
    if square.kind is not Kind.STREET:
        return square.rents[int(level.removeprefix("own")) - 1]
    bare, *built = square.rents
    return (bare, 2 * bare, *built)[STREET_LEVELS.index(level)]
