"""A game with loaded dice and stacked decks, for setting up one rule at a time."""

from functools import cache

import pytest

from monocalc.game.files.edition_file import load_edition
from monocalc.game.files.position_file import position_from
from monocalc.play.engine.codes import ALWAYS, Action, Ask
from monocalc.play.engine.machine import step
from monocalc.play.engine.records import STREAM
from monocalc.play.engine.setup import all_cards
from monocalc.play.engine.streams import below
from monocalc.play.live import LiveGame
from monocalc.play.logs.rows import game_table
from monocalc.play.moves import IllegalMove, Move
from monocalc.play.structs import blank, copy_record
from monocalc.play.terms import Terms

BROWN, LIGHT_BLUE, ORANGE, DARK_BLUE = (1, 3), (6, 8, 9), (16, 18, 19), (37, 39)


def player(cash=1500, at=0, deeds=None, **others):
    return {
        "cash": cash,
        "at": at,
        "deeds": {str(k): v for k, v in (deeds or {}).items()},
        **others,
    }


def built(squares, level=0):
    return dict.fromkeys(squares, level)


@cache
def _state_that_throws(faces):
    stream = blank(STREAM)
    for state in range(100_000):
        stream.state = state
        if all(below(stream, 6) + 1 == face for face in faces):
            return state


class Table(LiveGame):
    """It runs on to the next decision, but throws no dice until `roll` says which."""

    def __init__(self, *players, edition="us", attends=ALWAYS, pot=0, **rules):
        written = {"players": list(players), "pot": pot}
        position = position_from(written, load_edition(edition), rules)
        count = len(players)
        super().__init__(Terms(position, 0, ("person",) * count, (attends,) * count), 0)
        self._run()

    def __getattr__(self, name):
        return getattr(self.view(), name)

    @property
    def pending(self):
        return self.asked, self.seat

    def do(self, action, square=None, **details):
        self.answer(Move(action, square, **details))
        self._run()
        return self

    def refuses(self, because, action, square=None, **details):
        before = self.position(), self.pending, self.event_count
        with pytest.raises(IllegalMove, match=because):
            self.do(action, square, **details)
        assert (self.position(), self.pending, self.event_count) == before

    def until(self, seat=None):
        """Everyone passes up managing, until this seat's chance or another kind of decision."""
        while self.asked == "manage" and self.seat != seat:
            self.do("pass")
        return self

    def roll(self, *faces):
        self.until()
        self.game.dice_stream.state = _state_that_throws(faces)
        self._run(may_roll=True)
        return self

    def stack(self, deck, **wanted):
        """Bring a card to the top of its deck."""
        number, game, cards = (
            list(self.edition.decks).index(deck),
            self.game,
            all_cards(self.edition),
        )
        pile = game.pile[self.board.first_card[number] : self.board.first_card[number + 1]]
        at = next(i for i, card in enumerate(pile) if wanted.items() <= vars(cards[card]).items())
        pile[[at, game.top[number]]] = pile[[game.top[number], at]]
        return self

    def logged(self, *actions):
        rows = game_table(self.terms, 0, self.events()).to_pylist()
        return [row for row in rows if row["action"] in actions]

    def _run(self, may_roll=False):
        while self.game.asked == Ask.NOTHING:
            before = self.game.copy()
            step(self.game, self.board)
            events = self.game.events[: self.game.event_count]
            if Action.ROLL in events["action"]:
                if not may_roll:
                    return copy_record(self.game, before)
                may_roll = False
            self.keep(events)
