"""Games between bots that have no name yet: networks in training, and styles being tried."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import NONE
from monocalc.engine.game.records import State
from monocalc.engine.sampling import Sample, Sampler, sample_games
from monocalc.games import series
from monocalc.games.models import Weights
from monocalc.games.moves import explain
from monocalc.games.roster import EXPERT, expert_bot, new_bot
from monocalc.games.setup import board_of, new_game, odds_of, sizes
from monocalc.intervals import Z95
from monocalc.rules.edition import Edition
from monocalc.rules.errors import within
from monocalc.rules.position import Position
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.host import run
from monocalc.runtime.records import Array, as_array, blank, clone, filled

_BATCH = 100  # games
_ROWS_AT_A_TIME = 1 << 14
POOLS = 3  # three set-traders; three list-price; three experts with the old network


@dataclass(frozen=True)
class Scheme:
    """Which positions of a game to keep, and what to aim at. See `sampling.Sampler`."""

    every: int
    after_deals: bool = False
    trace: float = 1.0
    explores: int = 0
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

    def wins(self, weights: Weights, rival: Bot, games: int, seed: int) -> Array:
        """Whether an expert with these weights won each game against three of a rival."""
        return np.equal(self.winners([expert_bot(EXPERT, weights), *[rival] * 3], games, seed), 0)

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


@dataclass(frozen=True)
class Trial:
    new: float  # the share of games won
    old: float
    spread: float  # half the width of the difference's 95% interval

    @property
    def is_better(self) -> bool:
        return self.new - self.old > self.spread

    def __str__(self) -> str:
        return (
            f"Against the pool the new model won {self.new:.1%} and the old {self.old:.1%}: "
            f"a difference of {100 * (self.new - self.old):+.1f} ± {100 * self.spread:.1f} points."
        )


def trial(arena: Arena, new: Weights, old: Weights, games: int, seed: int) -> Trial:
    """Both play so many games against each pool, with the same dice and decks."""
    rivals = [new_bot("set-trader"), new_bot("list-price"), expert_bot(EXPERT, old)]
    pools = list(enumerate(rivals, seed))
    found = [arena.wins(weights, rival, games, at) for weights in (new, old) for at, rival in pools]
    won = np.array(found, float).reshape(2, -1)
    error = np.std(won[0] - won[1], ddof=1) / np.sqrt(won.shape[1])
    return Trial(won[0].mean(), won[1].mean(), Z95 * error)
