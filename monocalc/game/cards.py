"""What a Chance or Community Chest card does."""

from dataclasses import dataclass
from enum import StrEnum

from monocalc.game.board import Kind

RAILROAD_CARD_FACTOR = 2  # the nearest railroad charges twice its rent
UTILITY_CARD_FACTOR = 10  # the nearest utility charges ten times a fresh roll


class Do(StrEnum):
    ADVANCE = "advance"
    NEAREST = "nearest"
    NEXT = "next"  # as NEAREST, but at the usual rent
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
    steps: int = 0  # back
    amount: int = 0  # cash, each_player: received, or paid if negative; fine_or_draw: the fine
    house: int = 0  # repairs
    hotel: int = 0  # repairs
    deck: str = ""  # fine_or_draw

    @property
    def moves_forward(self) -> bool:
        """Whether it can carry the token onto or past Go, and so earn the salary."""
        return self.do in (Do.ADVANCE, Do.NEAREST, Do.NEXT)
