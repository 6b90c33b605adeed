"""The rents that a player's next turn may bring."""

import numpy as np

from monocalc.game.board import Kind, Square, rent
from monocalc.game.dice import mean_roll
from monocalc.game.position import Position
from monocalc.markov.chain import Chain, Flags, Ints, State, Steering, build_chain
from monocalc.markov.short_run import Turn, certainly
from monocalc.money.income import card_rent, charges
from monocalc.money.outlook import income_on


class RentsAhead:
    """A fresh roll counts as an average one.

    With the Speed Die, Mr. Monopoly follows the real owners, and after a Bus or three of a kind
    the player moves to where the rent is least: this is the danger that cannot be dodged.
    """

    def __init__(self, position: Position, seat: int) -> None:
        edition, player = position.edition, position.players[seat]
        rents, is_charged = np.zeros((2, len(edition.names)), np.int64)
        for rival in position.players:
            for deed in (edition.squares[number] for number in rival.holdings.deeds):
                if rival is not player and (level := rival.holdings.level(deed)):
                    rents[deed.number], is_charged[deed.number] = rent(deed, level), 1
        self._edition, self._chain = edition, _chain_for(position, seat, rents)
        self._start = certainly(self._chain, State(player.at, player.jail_tries))
        # A row for each stop of a roll.
        self._places = np.array([leg.place for leg in self._chain.legs])
        multiple, fresh_roll = np.stack([charges(leg) for leg in self._chain.legs], axis=1)
        due = multiple * rents[self._places] + fresh_roll * round(card_rent(self._chain))
        self._due = due * is_charged[self._places]

    def chance_above(self, amount: int) -> float:
        """The chance that some one rent is more than this."""
        return self._chance_of(self._due > amount)

    def likeliest_above(self, amount: int) -> tuple[Square, int] | None:
        """The likeliest rent of more than this, and where it is due."""
        places = self._places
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

    def _chance_of(self, stops: Flags) -> float:
        ended, _ = Turn(self._chain, np.asarray(~stops.any(axis=0))).play(self._start)
        return max(round(1 - float(ended.sum()), 12), 0.0)


def _chain_for(position: Position, seat: int, rents: Ints) -> Chain:
    edition, rules = position.edition, position.edition.rules
    if not rules.speed_die or position.players[seat].first_lap:
        return income_on(edition.under(speed_die=False)).model.chain
    owners = {deed: player for player in position.players for deed in player.holdings.deeds}
    for_sale = [deed.number for deed in edition.deeds if deed.number not in owners]
    owed = [
        deed
        for deed, owner in owners.items()
        if rents[deed] and (rules.jail_rent_share or owner.at != edition.in_jail)
    ]
    rolls = [mean_roll(rules.sides) if s.kind is Kind.UTILITY else 1 for s in edition.squares]
    worth = np.tile(-rents[: len(rolls)] * np.array(rolls, float), (len(rents), 1))
    return build_chain(edition, Steering([for_sale, owed], worth))
