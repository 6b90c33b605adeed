"""One game, driven from Python a move at a time."""

from functools import lru_cache
from random import Random

import numpy as np

from monocalc.game.position import Position
from monocalc.play.answers import encode, explain
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import EVENT
from monocalc.play.engine.setup import new_board, new_game, position_of
from monocalc.play.moves import IllegalMove, Move
from monocalc.play.structs import Array
from monocalc.play.terms import Terms
from monocalc.play.view import View, visible

shared_board = lru_cache(maxsize=8)(new_board)  # nothing writes to a board


class LiveGame:
    def __init__(self, terms: Terms, number: int, logging: bool = True) -> None:
        self.terms, self.number, self.edition = terms, number, terms.position.edition
        self.board = shared_board(self.edition)
        self.game = new_game(terms.position, self.board)
        self.game.logging = logging
        seats = range(len(terms.bots))
        self.game.attends[seats] = [terms.attends[terms.bot_in(seat, number)] for seat in seats]
        begin(self.game, self.board, terms.seed, number)
        self._randoms = [Random(f"{terms.seed} {number} {seat}") for seat in seats]
        self._events = bytearray()

    @property
    def is_over(self) -> bool:
        return bool(self.game.asked == Ask.OVER)

    @property
    def event_count(self) -> int:
        return len(self._events) // EVENT.itemsize

    def events(self, start: int = 0) -> Array:
        """What has happened so far, as records of EVENT."""
        return np.frombuffer(self._events[start * EVENT.itemsize :], EVENT)

    def keep(self, events: Array) -> None:
        self._events += events.tobytes()

    def proceed(self) -> None:
        """Play on to the next decision, or to the end."""
        while self.game.asked == Ask.NOTHING:
            step(self.game, self.board)
            self.keep(self.game.events[: self.game.event_count])

    def answer(self, move: Move) -> None:
        """Apply the actor's move, or raise `IllegalMove` and change nothing."""
        act(self.game, self.board, encode(move, self.game, self.edition))
        if self.game.fault:
            raise IllegalMove(explain(self.game, self.game.fault))
        self.keep(self.game.events[: self.game.event_count])

    def view(self) -> View:
        return View(self.edition, self.board, visible(self.game), self._randoms[self.game.actor])

    def position(self) -> Position:
        names = [player.name for player in self.terms.position.players]
        return position_of(self.game, self.edition, names)
