"""A game with loaded dice and stacked decks, for setting up one rule at a time."""

from functools import cache

import pytest

from monocalc.engine.game.codes import ALWAYS, VERSION, Action, Ask
from monocalc.engine.game.ledger import keep_events
from monocalc.engine.game.machine import act, step
from monocalc.engine.game.records import Stream
from monocalc.engine.game.streams import below
from monocalc.games.game import Game
from monocalc.games.lineup import Terms
from monocalc.games.logs import game_table
from monocalc.games.moves import IllegalMove, Move, explain
from monocalc.games.setup import all_cards
from monocalc.rules.board import SPEED_DIE
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import position_from
from monocalc.runtime.records import blank, clone, copy_record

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
    stream = blank(Stream)
    for state in range(100_000):
        stream.state = state
        if all(below(stream, 6) + 1 == face for face in faces):
            return state


class Table(Game):
    """It runs on to the next decision, but throws no dice until `roll` says which."""

    def __init__(self, *players, edition="us", attends=ALWAYS, pot=0, version=VERSION, **rules):
        written = {"players": list(players), "pot": pot}
        position = position_from(written, load_edition(edition), rules)
        count = len(players)
        self._open(Terms(position, 0, ("person",) * count, (attends,) * count, version), 0)

    def __getattr__(self, name):
        return getattr(self.view, name)

    @property
    def pending(self):
        return self.asked, self.seat

    def do(self, action, square=None, **details):
        self.apply(Move(action, square, **details))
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

    def roll(self, *faces, speed=1):
        self.until()
        self.state.hidden.speed_die_stream.state = _state_that_throws((SPEED_DIE.index(speed) + 1,))
        self.state.hidden.dice_stream.state = _state_that_throws(faces)
        self._run(may_roll=True)
        return self

    def stack(self, deck, **wanted):
        """Bring a card to the top of its deck."""
        number, cards = list(self.edition.decks).index(deck), all_cards(self.edition)
        first, end = self.board.first_card[number : number + 2]
        pile, top = self.state.hidden.pile, first + self.state.hidden.top[number]
        at = next(i for i in range(first, end) if wanted.items() <= vars(cards[pile[i]]).items())
        pile[at], pile[top] = pile[top], pile[at]
        return self

    def logged(self, *actions):
        rows = game_table(self.terms, 0, self.events()).to_pylist()
        return [row for row in rows if row["action"] in actions]

    def _proceed(self, answer):
        if self.state.asked != Ask.NOTHING:
            act(self.state, self.board, answer)
            if self.state.fault:
                raise IllegalMove(explain(self.state, self.state.fault))
            self._record()
        self._run()

    def _run(self, may_roll=False):
        while self.state.asked == Ask.NOTHING:
            before, hidden = clone(self.state), self.state.hidden
            step(self.state, self.board)
            if any(event.action == Action.ROLL for event in hidden.events[: hidden.event_count]):
                if not may_roll:
                    return copy_record(self.state, before)
                may_roll = False
            self._record()

    def _record(self):
        keep_events(self.state, self._log)
        self._keep(self._log)
