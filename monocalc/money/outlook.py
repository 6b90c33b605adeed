"""What lies ahead of each player of a position: income a round, the rents in reach, and jail."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from monocalc.game.board import Square, rent
from monocalc.game.cards import UTILITY_CARD_FACTOR
from monocalc.game.dice import mean_roll
from monocalc.game.edition import Edition
from monocalc.game.position import Player, Position
from monocalc.markov.chain import Flags, State
from monocalc.markov.model import Model
from monocalc.markov.short_run import Turn, certainly
from monocalc.money.bank import bank
from monocalc.money.income import Income, charges
from monocalc.money.jail import JailChoice
from monocalc.money.knapsack import Supply

_jail_choice = lru_cache(maxsize=8)(JailChoice)


@lru_cache(maxsize=8)
def income_on(edition: Edition) -> Income:
    return Income(Model(edition))


class Round(NamedTuple):
    """A long-run average round, in which every player has one turn and nothing is built."""

    rent_in: float
    rent_out: float
    from_bank: float  # repairs included; the cards that pay between players cancel out

    @property
    def net(self) -> float:
        return self.rent_in - self.rent_out + self.from_bank


def per_round(position: Position, seat: int) -> Round:
    income, holdings = income_on(position.edition), position.players[seat].holdings
    rents = [_collected(income, player) for player in position.players]
    paid = bank(income.model)
    repairs = paid.per_house * holdings.houses + paid.per_hotel * holdings.hotels
    return Round(
        rent_in=rents[seat] * (len(rents) - 1),
        rent_out=sum(rents) - rents[seat],
        from_bank=(paid.net + repairs) * income.model.rolls_per_turn,
    )


def supply_in(position: Position) -> Supply:
    """The buildings left in the bank."""
    edition, everyone = position.edition, [player.holdings for player in position.players]
    houses, hotels = sum(h.houses for h in everyone), sum(h.hotels for h in everyone)
    return Supply(edition.houses - houses, edition.hotels - hotels)


def gain_from_staying(position: Position, seat: int) -> float:
    """What the long jail stay gains over the short, per turn. Stay if it is positive."""
    edition, player = position.edition.under(doubles_survive_jail=False), position.players[seat]
    rivals = [rival.holdings for rival in position.players if rival is not player]
    gain = _jail_choice(edition).gain_from_staying(rivals)
    if edition.rules.jail_rent_share == 1:
        return gain
    income = income_on(edition)
    short, long = (_share_collected(income_on(edition.under(jail=s))) for s in ("short", "long"))
    rents = income.of_holdings(player.holdings) * income.model.rolls_per_turn * len(rivals)
    return gain - (short - long) * rents


class RentsAhead:
    """The rents that a player's next turn may bring. A fresh roll counts as an average one."""

    def __init__(self, position: Position, seat: int) -> None:
        edition, player = position.edition, position.players[seat]
        self._edition, self._chain = edition, income_on(edition).model.chain
        self._start = certainly(self._chain, State(player.at, player.jail_tries))
        rents, is_charged = np.zeros((2, len(edition.names)), np.int64)
        for rival in position.players:
            for deed in (edition.squares[number] for number in rival.holdings.deeds):
                if rival is not player and (level := rival.holdings.level(deed)):
                    rents[deed.number], is_charged[deed.number] = rent(deed, level), 1
        (multiple, fresh_roll), place = charges(self._chain), self._chain.place
        by_card = round(UTILITY_CARD_FACTOR * mean_roll(edition.rules.sides))
        self._due = (multiple * rents[place] + fresh_roll * by_card) * is_charged[place]

    def chance_above(self, amount: int) -> float:
        """The chance that some one rent is more than this."""
        return self._chance_of(self._due > amount)

    def likeliest_above(self, amount: int) -> tuple[Square, int] | None:
        """The likeliest rent of more than this, and where it is due."""
        places = self._chain.place
        ended, landed = Turn(self._chain).play(self._start)
        rolls_from = self._start + (landed - ended) > 0  # only these rents are in reach
        dear = (self._due > amount) & rolls_from[self._chain.source]
        chances = {
            (place, due): self._chance_of((places == place) & (self._due == due))
            for place, due in sorted(set(zip(places[dear], self._due[dear], strict=True)))
        }
        if not any(chances.values()):
            return None
        place, due = max(chances, key=chances.__getitem__)
        return self._edition.squares[place], int(due)

    def _chance_of(self, transitions: Flags) -> float:
        ended, _ = Turn(self._chain, ~transitions).play(self._start)
        return max(round(1 - float(ended.sum()), 12), 0.0)


def _collected(income: Income, owner: Player) -> float:
    """What an owner collects in one rival's turn."""
    rents = income.of_holdings(owner.holdings) * income.model.rolls_per_turn
    return rents * _share_collected(income)


def _share_collected(income: Income) -> float:
    """Of the rents due, if an owner in jail collects less."""
    edition = income.edition
    jailed = 0.0 if edition.jail is None else income.model.turn_end[edition.in_jail]
    return 1 - jailed * (1 - edition.rules.jail_rent_share)
