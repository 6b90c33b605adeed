"""Whether to stay in jail: the long stay against the short, per turn of the player's own.

Staying gives up some salary and saves some rent. These are long-run averages for a player who
always does one or the other, and they give no worth to the chance of buying an unowned deed.
"""

from collections.abc import Iterable

from monocalc.markov.model import Model
from monocalc.money.bank import bank
from monocalc.money.income import Income
from monocalc.rules.board import Square
from monocalc.rules.edition import Edition
from monocalc.rules.position import Holdings

Rents = Iterable[tuple[Square, str | None]]  # deeds, each with its level


class JailChoice:
    def __init__(self, edition: Edition) -> None:
        self._stays = [Income(Model(edition.under(jail=stay))) for stay in ("short", "long")]
        short, long = (bank(stay.model).net * stay.model.rolls_per_turn for stay in self._stays)
        self.bank_lost = short - long

    def rent_paid(self, rents: Rents) -> tuple[float, float]:
        """What a turn costs in these rents, with the short stay and with the long."""
        listed = list(rents)
        short, long = (
            sum(stay.of(*rent) for rent in listed) * stay.model.rolls_per_turn
            for stay in self._stays
        )
        return short, long

    def gain_from_staying(self, rivals: Iterable[Holdings]) -> float:
        """The rent saved a turn, less what the bank would have paid. Stay if it is positive."""
        short, long = self.rent_paid(
            (deed, rival.level(deed))
            for rival in rivals
            for deed in rival.edition.deeds
            if deed.number in rival.deeds
        )
        return short - long - self.bank_lost
