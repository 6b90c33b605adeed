"""A player's income a round, and jail, from the published chain: a check on the engine's own."""

from functools import lru_cache
from typing import NamedTuple

from monocalc.markov.model import Model
from monocalc.money.bank import bank
from monocalc.money.income import Income
from monocalc.money.knapsack import Supply
from monocalc.rules.edition import Edition
from monocalc.rules.position import Holdings, Player, Position


@lru_cache(maxsize=8)
def income_on(edition: Edition) -> Income:
    return Income(Model(edition), is_in_full=True)


def earned(income: Income, holdings: Holdings) -> float:
    """All that a player holds, per opponent roll."""
    deeds = (income.edition.squares[number] for number in holdings.deeds)
    return sum(income.of(deed, holdings.level(deed)) for deed in deeds)


def gain_against(edition: Edition, rivals: list[Holdings]) -> float:
    """The rent that the long stay saves a turn, less what the bank would have paid."""
    short, long = (
        (bank(stay.model).net - sum(earned(stay, rival) for rival in rivals))
        * stay.model.rolls_per_turn
        for stay in (income_on(edition.under(jail=jail)) for jail in ("short", "long"))
    )
    return long - short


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
    gain = gain_against(edition, rivals)
    if edition.rules.jail_rent_share == 1:
        return gain
    income = income_on(edition)
    short, long = (_share_collected(income_on(edition.under(jail=s))) for s in ("short", "long"))
    rents = earned(income, player.holdings) * income.model.rolls_per_turn * len(rivals)
    return gain - (short - long) * rents


def _collected(income: Income, owner: Player) -> float:
    """What an owner collects in one rival's turn."""
    rents = earned(income, owner.holdings) * income.model.rolls_per_turn
    return rents * _share_collected(income)


def _share_collected(income: Income) -> float:
    """Of the rents due, if an owner in jail collects less."""
    edition = income.edition
    jailed = 0.0 if edition.jail is None else income.model.turn_end[edition.in_jail]
    return 1 - jailed * (1 - edition.rules.jail_rent_share)
