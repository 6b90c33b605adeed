"""Games between seats that have no name yet: networks in training, and styles being tried."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from monocalc.bots.lineup import shared_model
from monocalc.bots.loop import play_games
from monocalc.bots.seats import Seat, seat_array
from monocalc.bots.training.sampling import ROW, SCHEME, sample_games
from monocalc.game.edition import Edition
from monocalc.game.position import Position
from monocalc.play.answers import explain
from monocalc.play.engine.codes import MOST_ROUNDS, NONE
from monocalc.play.engine.records import EVENT, GAME, OUTCOME, Board, Game
from monocalc.play.engine.setup import new_board, new_game
from monocalc.play.structs import Array, blank

_BATCH = 100  # games


@dataclass(frozen=True)
class Scheme:
    """Which positions of a game to keep, and what to aim at. See `sampling.SCHEME`."""

    every: int
    after_deals: bool = False
    trace: float = 1.0
    detours: int = 0
    rounds: int = MOST_ROUNDS


@dataclass(frozen=True)
class Arena:
    edition: Edition
    workers: Executor  # threads
    advance: Callable[[int], None] = lambda _: None  # told of games as they finish

    def winners(self, seats: Sequence[Seat], games: int, seed: int) -> Array:
        """Which of the seats won each game, or NONE. They move round the table."""
        board, lineup, opening = self._lay(seats)
        model = shared_model(self.edition)

        def play(numbers: Array) -> Array:
            outcomes, game = np.zeros(len(numbers), OUTCOME), blank(GAME)
            outcomes["number"] = numbers
            play_games(opening, game, board, lineup, model, seed, outcomes, np.empty(0, EVENT))
            _check(game)
            winner = outcomes["winner"]
            return np.where(winner == NONE, NONE, (winner - numbers) % len(lineup))

        return self._in_batches(play, games)

    def rows(
        self, seats: Sequence[Seat], games: int, seed: int, observer: Seat, scheme: Scheme
    ) -> Array:
        """Positions from some games, with the chances that the observer's network gives."""
        board, lineup, opening = self._lay(seats)
        board.most_rounds, model = scheme.rounds, shared_model(self.edition)
        how = np.array([tuple(getattr(scheme, name) for name in SCHEME.names or ())], SCHEME)
        # Every turn of games that all reach the last round would fit. Unused room costs nothing.
        room = scheme.rounds * len(seats) ** 2

        def play(numbers: Array) -> Array:
            rows, game, own = (
                np.empty(room * len(numbers), ROW),
                blank(GAME),
                seat_array([observer]),
            )
            count = sample_games(
                opening, game, board, lineup, model, own[0], how, seed, numbers, rows
            )
            _check(game)
            return rows[:count].copy()

        return self._in_batches(play, games)

    def _lay(self, seats: Sequence[Seat]) -> tuple[Board, Array, Game]:
        board = new_board(self.edition)
        return board, seat_array(seats), new_game(Position.opening(self.edition, len(seats)), board)

    def _in_batches(self, play: Callable[[Array], Array], games: int) -> Array:
        batches, results = np.split(np.arange(games), range(_BATCH, games, _BATCH)), []
        for numbers, result in zip(batches, self.workers.map(play, batches), strict=True):
            results.append(result)
            self.advance(len(numbers))
        return np.concatenate(results)


def _check(game: Game) -> None:
    if game.fault:
        raise RuntimeError(f"a bot answered illegally: {explain(game, game.fault)}")
