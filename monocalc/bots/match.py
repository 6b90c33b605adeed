"""One game with its seats filled, played from Python: it stops wherever a person must decide."""

from collections.abc import Callable
from typing import Any

import numpy as np

from monocalc.bots.dispatch import consult
from monocalc.bots.lineup import PERSON, Entrant, Lineup, shared_model
from monocalc.bots.loop import play_on, seat_bots
from monocalc.bots.python_bots import described
from monocalc.game.errors import quoted
from monocalc.play.answers import decode, explain
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.records import EVENT
from monocalc.play.live import LiveGame
from monocalc.play.logs.rows import Row, game_table
from monocalc.play.moves import IllegalMove, Move
from monocalc.play.terms import Terms

_EVENTS_AT_A_TIME = 4_096


class Match(LiveGame):
    """`play()`, and while that leaves it not over, `answer(move)` for the person in `view()`."""

    def __init__(
        self, lineup: Lineup, number: int = 0, logging: bool = True, terms: Terms | None = None
    ) -> None:
        super().__init__(terms or lineup.terms(), number, logging)
        self.lineup, self.model = lineup, shared_model(self.edition)
        starting = lineup.seats()
        starting["attends"], self.seats = self.terms.attends, starting.copy()
        seat_bots(self.game, starting, self.seats, lineup.seed, number)
        places = range(len(starting))
        self.entrants: list[Entrant] = [
            lineup.entrants[self.terms.bot_in(s, number)] for s in places
        ]
        self.game.outside[places] = [entrant.outside for entrant in self.entrants]
        self._bots = [e.code and self._call(seat, e.code) for seat, e in enumerate(self.entrants)]
        self._log = np.zeros(_EVENTS_AT_A_TIME, EVENT)

    def play(self) -> None:
        """Let the bots play until the game is over or a person must decide."""
        game = self.game
        while True:
            self.keep(self._log[: play_on(game, self.board, self.seats, self.model, self._log)])
            asked, seat = game.asked, game.actor
            if game.fault:
                problem = f"answered illegally: {explain(game, game.fault)}"
                raise self.lineup.blame(seat, self.number, problem)
            if asked == Ask.OVER:
                return
            if asked != Ask.NOTHING and self.entrants[seat].outside >> asked & 1:
                if self.entrants[seat].name == PERSON:
                    return
                self._answer_for_bot(self.choice())

    def choice(self) -> Move:
        """What the actor's bot answers. Asking may change its memory."""
        seat = self.game.actor
        if self._bots[seat] is not None and self.entrants[seat].outside >> self.game.asked & 1:
            move: Move | None = self._call(seat, self._bots[seat].decide, self.view())
            if move is not None:
                return move
        consult(self.game, self.board, self.seats[seat], self.model)
        return decode(self.seats[seat].answer, self.game)

    def rows(self, start: int = 0) -> list[Row]:
        """What has happened, as rows of the log. `start` is an earlier `event_count`."""
        return list(game_table(self.terms, self.number, self.events(start)).to_pylist())

    def _answer_for_bot(self, move: Move) -> None:
        try:
            self.answer(move)
        except IllegalMove as error:
            shown = move if isinstance(move, Move) else quoted(move)
            problem = f"answered {shown} illegally: {error}"
            raise self.lineup.blame(self.game.actor, self.number, problem) from None

    def _call(self, seat: int, function: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise self.lineup.blame(seat, self.number, f"raised {described(error)}.") from error
