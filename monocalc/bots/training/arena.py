"""Games between bots that have no name yet: networks in training, and styles being tried."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from monocalc.bots import series
from monocalc.bots.records import Bot
from monocalc.bots.training.sampling import Sample, Sampler, sample_games
from monocalc.bots.valuation.odds import odds_of
from monocalc.game.edition import Edition
from monocalc.game.files.forms import within
from monocalc.game.position import Position
from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.answers import explain
from monocalc.play.compiled.host import run
from monocalc.play.compiled.records import Array, as_array, blank, clone, filled
from monocalc.play.engine.codes import NONE
from monocalc.play.engine.records import State
from monocalc.play.engine.setup import board_of, new_game, sizes

_BATCH = 100  # games
_ROWS_AT_A_TIME = 1 << 14


@dataclass(frozen=True)
class Scheme:
    """Which positions of a game to keep, and what to aim at. See `sampling.Sampler`."""

    every: int
    after_deals: bool = False
    trace: float = 1.0
    detours: int = 0
    rollouts: int = 0
    rounds: int = MOST_ROUNDS


@dataclass(frozen=True)
class Arena:
    edition: Edition
    workers: Executor  # threads
    advance: Callable[[int], None] = lambda _: None  # told of games as they finish

    def winners(self, bots: Sequence[Bot], games: int, seed: int) -> Array:
        """Which of the bots won each game, or NONE. They move round the table."""
        opening = new_game(Position.opening(self.edition, len(bots)))

        def play(numbers: range) -> Array:
            played = series.play(self.edition, opening, bots, seed, numbers)
            _check(played.last)
            winner = played.outcomes["winner"]
            return np.where(winner == NONE, NONE, (winner - numbers) % len(bots))

        return self._in_batches(play, games)

    def rows(
        self, bots: Sequence[Bot], games: int, seed: int, observer: Bot, scheme: Scheme
    ) -> Array:
        """Positions from some games, with the chances that the observer's network gives."""
        edition, settings = self.edition, {**vars(scheme), "net": observer.net}
        opening = new_game(Position.opening(edition, len(bots)))
        opening.most_rounds = settings.pop("rounds")

        def play(numbers: range) -> Array:
            parts, room, game = [], _ROWS_AT_A_TIME, clone(opening)
            while numbers:
                sampler = blank(Sampler, **sizes(edition), players=len(bots), samples=room)
                filled(sampler, {**settings, "room": room})
                left = series.new_series(edition, opening, bots, seed, numbers)
                table = board_of(edition), odds_of(edition), clone(left.lineup)
                with within(f"seed {seed}, games from {numbers.start}"):
                    done = run(sample_games, left, game, *table, sampler)
                _check(game)
                parts.append(as_array(sampler.rows, Sample)[: sampler.count])
                numbers, room = numbers[done:], room if done else 4 * room
            return np.concatenate(parts)

        return self._in_batches(play, games)

    def _in_batches(self, play: Callable[[range], Array], games: int) -> Array:
        batches, results = [range(games)[n : n + _BATCH] for n in range(0, games or 1, _BATCH)], []
        for numbers, result in zip(batches, self.workers.map(play, batches), strict=True):
            results.append(result)
            self.advance(len(numbers))
        return np.concatenate(results)


def _check(game: State) -> None:
    if game.fault:
        raise RuntimeError(f"a bot answered illegally: {explain(game, game.fault)}")
