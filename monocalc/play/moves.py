"""A player's answer as Python sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from monocalc.game.errors import InputError


class IllegalMove(InputError):
    """An answer that the rules do not allow. The game is as it was."""


@dataclass(frozen=True)
class Deal:
    """A trade, from the side of the player who holds it. Deeds go by number or by name."""

    partner: int  # the other player's seat
    give: Sequence[int | str] = ()
    get: Sequence[int | str] = ()
    pay: int = 0  # negative to be paid
    jail_cards: int = 0  # to give; negative to get


@dataclass(frozen=True, repr=False)
class Move:
    """`Move("buy")`, `Move("build", 19)`, `Move("bid", amount=90)`, `Move("offer", deal=...)`."""

    action: str
    square: int | str | None = None
    amount: int = 0
    deal: Deal | None = None

    def __repr__(self) -> str:
        given = {name: getattr(self, name) for name in ("square", "amount", "deal")}
        parts = (f", {k}={v!r}" for k, v in given.items() if v is not getattr(Move, k))
        return f"Move({self.action!r}{''.join(parts)})"
