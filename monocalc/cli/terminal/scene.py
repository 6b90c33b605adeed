"""A match as the people at the terminal know it: by names, not seats and squares."""

from collections.abc import Iterable
from functools import cached_property

from monocalc.cli.advice.words import goods, named
from monocalc.engine.game.codes import BANK
from monocalc.games.lineup import PERSON
from monocalc.games.match import Match
from monocalc.games.moves import Deal
from monocalc.rules.captions import money
from monocalc.rules.position import MORTGAGED


class Scene:
    def __init__(self, match: Match, trials: int | None = None) -> None:
        self.match, self.edition = match, match.edition
        self.trials = trials  # behind a hint; None for the usual number
        self.names = [player.name for player in match.terms.position.players]
        self.people = [s for s, entrant in enumerate(match.entrants) if entrant.name == PERSON]

    @cached_property
    def marks(self) -> list[str]:
        """One character for each player: initials if they will do, else numbers."""
        initials = [name[0].upper() for name in self.names]
        are_plain = all(len(mark) == 1 and mark.isascii() and mark.isalpha() for mark in initials)
        is_clear = are_plain and len(set(initials)) == len(initials)
        return initials if is_clear else [str(seat + 1) for seat in range(len(initials))]

    def whom(self, seat: int) -> str:
        """A player or the bank, in the middle of a sentence."""
        return "the bank" if seat == BANK else named(self.names[seat])

    def money(self, amount: int) -> str:
        return money(self.edition, amount)

    def sides(self, deal: Deal, marked: bool = True) -> tuple[str, str]:
        """What the holder of a deal gives and gets, with mortgages `marked` as they now stand."""

        def side(deeds: Iterable[int | str], way: int) -> str:
            levels = self.match.state.level
            states = [(int(deed), marked and levels[int(deed)] == MORTGAGED) for deed in deeds]
            return goods(self.edition, states, way * deal.jail_cards, way * deal.pay)

        return side(deal.give, 1), side(deal.get, -1)
