"""What is in the box: the squares, the sets that deeds form, the cards and the dice."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

HOTEL = 5  # as a count of buildings: one step above four houses
STREET_LEVELS = ("alone", "set", "house1", "house2", "house3", "house4", "hotel")
RAILROAD_CARD_FACTOR = 2  # the nearest railroad charges twice its rent
UTILITY_CARD_FACTOR = 10  # the nearest utility charges ten times a fresh roll
FEWEST_SIDES, MOST_SIDES = 2, 100

# The Speed Die's faces. Those below BUS are numbers.
NOT_ROLLED, BUS, MR_MONOPOLY = 0, 4, 5
SPEED_DIE = (1, 2, 3, BUS, MR_MONOPOLY, MR_MONOPOLY)
SPEED_DIE_CASH = 1_000  # what each player starts with on top of the usual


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
        """The rent levels on a deed of this set, lowest first."""
        if self.kind is not Kind.STREET:
            return tuple(f"own{held}" for held in range(1, len(self.squares) + 1))
        return STREET_LEVELS if len(self.squares) > 1 else STREET_LEVELS[1:]


def rent(square: Square, level: str) -> int:
    """The rent on the deed at a level. For a utility it is the multiple of the roll."""
    if square.kind is not Kind.STREET:
        return square.rents[int(level.removeprefix("own")) - 1]
    bare, *built = square.rents
    return (bare, 2 * bare, *built)[STREET_LEVELS.index(level)]


class Do(StrEnum):
    ADVANCE = "advance"
    NEAREST = "nearest"
    NEXT = "next"  # as NEAREST, but at the usual rent
    FORWARD = "forward"
    BACK = "back"
    BACK_TO = "back_to"
    JAIL = "jail"
    JAIL_FREE = "jail_free"
    CASH = "cash"
    EACH_PLAYER = "each_player"
    REPAIRS = "repairs"
    FINE_OR_DRAW = "fine_or_draw"


@dataclass(frozen=True)
class Card:
    do: Do
    to: int = 0  # advance, back_to: a square's number
    kind: Kind | None = None  # nearest, next: railroad or utility
    steps: int = 0  # forward, back
    amount: int = 0  # cash, each_player: received, or paid if negative; fine_or_draw: the fine
    house: int = 0  # repairs
    hotel: int = 0  # repairs
    deck: str = ""  # fine_or_draw

    @property
    def moves_forward(self) -> bool:
        """Whether it can carry the token onto or past Go, and so earn the salary."""
        return self.do in (Do.ADVANCE, Do.NEAREST, Do.NEXT, Do.FORWARD)


class Roll(NamedTuple):
    """All that the usual rules can see of a roll, and the ways of `sides ** dice` to throw it."""

    total: int
    double: bool
    ways: int


def rolls(sides: int, dice: int = 2) -> list[Roll]:
    """Every distinct roll of the white dice, by rising total."""
    if dice == 1:
        return [Roll(total, False, 1) for total in range(1, sides + 1)]
    found = []
    for total in range(2, 2 * sides + 1):
        ways = sides - abs(total - sides - 1)
        doubles = 1 - total % 2
        found += [Roll(total, True, doubles), Roll(total, False, ways - doubles)]
    return [roll for roll in found if roll.ways]


def mean_roll(sides: int, dice: int = 2) -> float:
    """The expected total of a fresh roll, which is of the white dice alone."""
    return dice * (sides + 1) / 2
