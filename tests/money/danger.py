"""The rents that a player's next turn may bring, by the published chain: a check on the engine."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from monocalc.markov.chain import COUNTS, Chain, Floats, Ints, State, build_chain, taken_on, throws
from monocalc.money.income import card_rent, charges
from monocalc.rules.board import Kind, mean_roll, rent
from monocalc.rules.position import Position
from tests.money.outlook import income_on

_NEGLIGIBLE = 1e-15  # without the three-doubles rule a turn has no longest run of rolls


class Bill(NamedTuple):
    place: int
    rent: int  # that is due there
    total: int  # with the turn's earlier rents


class RentsAhead:
    """A fresh roll counts as an average one.

    With the Speed Die, Mr. Monopoly follows the real owners, and after a Bus or three of a kind
    the player moves to where the rent is least: this is the danger that cannot be dodged.
    """

    def __init__(self, position: Position, seat: int) -> None:
        edition, player = position.edition, position.players[seat]
        rents, collected = np.zeros(len(edition.names), np.int64), np.zeros(len(edition.names))
        for rival in position.players:
            for deed in (edition.squares[number] for number in rival.holdings.deeds):
                if rival is not player and (level := rival.holdings.level(deed)):
                    share = edition.rules.jail_rent_share if rival.at == edition.in_jail else 1
                    rents[deed.number], collected[deed.number] = rent(deed, level), share
        self._edition, self._chain = edition, _chain_for(position, seat, rents)
        self._start = State(player.at, player.jail_tries).number
        # A row for each stop of a roll.
        self._places = np.array([leg.place for leg in self._chain.legs])
        multiple, fresh_roll = np.stack([charges(leg) for leg in self._chain.legs], axis=1)
        due = multiple * rents[self._places] + fresh_roll * round(card_rent(self._chain))
        self._due = (due * collected[self._places] + 0.5).astype(int)

    def chance_above(self, amount: int) -> float:
        """The chance that the turn's rents come to more than this."""
        return round(sum(self._ways_above(amount).values()), 12)

    def likeliest_above(self, amount: int) -> Bill | None:
        """The likeliest way in which they do."""
        ways = self._ways_above(amount)
        return max(sorted(ways), key=ways.__getitem__, default=None)

    def _ways_above(self, amount: int) -> dict[Bill, float]:
        """Follow each token, with what it owes so far, until its turn ends or it owes too much."""
        chain, ways = self._chain, defaultdict[Bill, float](float)
        rolling = {(self._start, 0): 1.0}
        while rolling:
            again = defaultdict[tuple[int, int], float](float)
            for (state, owed), share in rolling.items():
                for step in np.flatnonzero(chain.source == state).tolist():
                    total, flow = owed, share * float(chain.chance[step])
                    for place, due in zip(self._places[:, step], self._due[:, step], strict=True):
                        if (total := total + int(due)) > amount:
                            ways[Bill(int(place), int(due), total)] += flow
                            break
                    else:
                        if not chain.ends_turn[step] and flow > _NEGLIGIBLE:
                            again[int(chain.target[step]), total] += flow
            rolling = again
        return ways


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
    chain = _seeking(build_chain(edition), for_sale, owed)
    return _dodging(chain, rents[: len(rolls)] * np.array(rolls, float))


def _seeking(chain: Chain, *kinds: list[int]) -> Chain:
    """Mr. Monopoly goes to the next square of the first kind that has one ahead."""
    ends = list(chain.outcomes)
    for index, end in enumerate(ends):
        if stop := end.stopover:
            tried = (taken_on(chain.edition, stop, squares) for squares in kinds)
            ends[index] = next((further for further in tried if further.stopover), stop)
    places = np.array([end.place for end in ends])[chain.outcome]
    return replace(chain, outcomes=tuple(ends), target=places * COUNTS + chain.target % COUNTS)


def _dodging(chain: Chain, rents: Floats) -> Chain:
    """Of the moves that a fall of the dice allows, the player takes those with the least rent."""
    edition, place, dice = chain.edition, chain.source // COUNTS, throws(chain.edition)
    fall, steps = np.array([(throw.fall, throw.steps) for throw in dice])[chain.move].T
    due = rents[(np.where(place == edition.in_jail, edition.jail or 0, place) + steps) % len(rents)]
    choice, least = chain.source * len(dice) + fall, np.full(chain.size * len(dice), np.inf)
    np.minimum.at(least, choice, due)
    kept = due == least[choice]
    moves = np.unique((choice * len(dice) + chain.move)[kept])
    arrays = {name: x[kept] for name, x in vars(chain).items() if isinstance(x, np.ndarray)}
    return replace(chain, **arrays | {"choices": np.bincount(moves // len(dice))[choice[kept]]})
