"""Training: in each generation the network plays, and is then fitted to what happened.

It can learn from logged games too: bots' and people's alike.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import NONE
from monocalc.engine.sampling import Sample
from monocalc.games.game import Game
from monocalc.games.lineup import Terms
from monocalc.games.logs import Row, read_file
from monocalc.games.models import Network, Weights
from monocalc.games.roster import (
    EXPERT,
    LEVELS,
    VARIED,
    VARIED_LEVELS,
    YARDSTICKS,
    expert_bot,
    is_expert,
    new_bot,
    varied_bot,
)
from monocalc.games.saving import retrace_exactly
from monocalc.games.trades import Valuer
from monocalc.games.training.arena import POOLS, Arena, Scheme, Trial, trial
from monocalc.games.training.fitting import fit, untrained
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import fingerprint, fits
from monocalc.rules.errors import InputError, within
from monocalc.runtime.records import Array, dtype

GENERATIONS = 8
REMEMBERED = 4  # generations whose games are fitted together
PASSES, RATE = 6, 0.03
SLOWING = 0.75  # of the rate, in each generation: small last steps make every run end alike
TRACE, ROLLOUTS = 0.9, 2

# The tables of a generation, each with its share of the games.
TABLES = {
    "varied varied varied varied": 0.30,
    "varied varied": 0.14,
    "varied varied varied": 0.06,
    "varied varied varied varied varied": 0.02,
    "varied varied varied varied varied varied": 0.03,
    "expert expert expert expert": 0.17,
    "expert expert": 0.04,
    "expert set-trader set-trader set-trader": 0.08,
    "expert expert set-trader set-trader": 0.03,
    "expert hoarder hoarder never-seller": 0.06,
    "expert varied hoarder hoarder": 0.03,
    "expert varied beginner list-price": 0.02,
    "expert varied holder set-trader": 0.02,
}
# A row's `bot`. Any other player is of the next kind.
KINDS = ("expert", "strong", "casual", "beginner", *YARDSTICKS)

# Seeds of games in training start here, far from any that one would type to measure a bot.
FIRST_SEED = 2**62
TRIAL_SHARE = 16  # games of training for each game of the trial against one pool
CHECK_SHARE = 64  # and for each game that shows how a generation is doing
LOST_WEIGHT = 3.0  # of a game that the expert played in and lost
EVERY = 7  # turns between positions, at least


@dataclass(frozen=True)
class Generation:
    weights: Weights
    games: int  # learned from so far
    seed: int  # for games that measure it

    def wins(self, arena: Arena, rival: Bot, games: int) -> int:
        """Against three of a rival."""
        return int(arena.wins(self.weights, rival, games, self.seed).sum())


def fresh_seed(random: np.random.Generator) -> int:
    return FIRST_SEED + int(random.integers(FIRST_SEED))


def games_in(games: int) -> int:
    """How many games `generations` plays, when asked for about so many."""
    return GENERATIONS * sum(_sizes(games))


def generations(
    arena: Arena,
    weights: Weights,
    games: int,
    random: np.random.Generator,
    is_untrained: bool,
    logged: Array | None = None,
) -> Iterator[Generation]:
    """The network as it starts, and after each generation. `logged` rows join every fit."""
    recent: list[Array] = []
    for number in range(GENERATIONS + 1):
        if number:
            # An untrained network's estimates are not worth learning from.
            trace = 1.0 if is_untrained and number == 1 else TRACE
            recent = [*recent, _play(arena, weights, games, trace, random)][-REMEMBERED:]
            rate = RATE * SLOWING ** (number - 1)
            rows = np.concatenate(recent if logged is None else [*recent, logged])
            weights = fit(weights, rows, PASSES, rate, random) if len(rows) else weights
        yield Generation(weights, number * sum(_sizes(games)), fresh_seed(random))


def _sizes(games: int) -> list[int]:
    return [max(round(games * share / GENERATIONS), 1) for share in TABLES.values()]


def _play(
    arena: Arena, weights: Weights, games: int, trace: float, random: np.random.Generator
) -> Array:
    parts, observer = [], expert_bot(EXPERT, weights)
    for names, size in zip(map(str.split, TABLES), _sizes(games), strict=True):
        bots = [_player(name, weights) for name in names]
        # Rollouts stop early, and lean on the network as the trace does.
        scheme = Scheme(2 * len(bots), True, trace, 35 * len(bots), ROLLOUTS * (trace < 1), 120)
        rows = arena.rows(bots, size, fresh_seed(random), observer, scheme)
        levels = [
            VARIED_LEVELS if name == VARIED else [name] * len(VARIED_LEVELS) for name in names
        ]
        kinds = np.array([list(map(KINDS.index, seat)) for seat in levels])
        rows["bot"] = kinds[rows["bot"], rows["level"]]
        parts.append(rows)
    return np.concatenate(parts)


def _player(name: str, weights: Weights) -> Bot:
    if name == VARIED:
        return varied_bot(weights)
    return expert_bot(LEVELS[name], weights) if name in LEVELS else new_bot(name)


class Trained(NamedTuple):
    weights: Weights
    games: int  # of this board and these rules that it learned from, in this run and before it
    trial: Trial | None  # if there was an old model


@dataclass(frozen=True)
class Training:
    """It starts from nothing, unless there are logged games: then it goes on from `old`."""

    games: int
    seed: int
    old: Network | None = None
    logged: Array | None = None

    @property
    def games_to_play(self) -> int:
        checks = GENERATIONS * (self.games // CHECK_SHARE)
        trials = 2 * POOLS * (self.games // TRIAL_SHARE) if self.old else 0
        return games_in(self.games) + checks + trials

    def run(self, arena: Arena, say: Callable[[str], None]) -> Trained:
        random, parent = np.random.default_rng(self.seed), None if self.logged is None else self.old
        start = parent.weights if parent else untrained(random)
        learned = parent.games if parent and fits(parent.fingerprint, arena.edition) else 0
        first_self, checks = expert_bot(EXPERT, start), self.games // CHECK_SHARE
        for last in generations(arena, start, self.games, random, not parent, self.logged):
            if last.games:
                won = f"{last.wins(arena, first_self, checks)} of {checks}"
                say(f"After {last.games:,} games it wins {won} against three of its first self.")
        games, seed = self.games // TRIAL_SHARE, fresh_seed(random) - POOLS
        verdict = trial(arena, last.weights, self.old.weights, games, seed) if self.old else None
        return Trained(last.weights, learned + last.games, verdict)


def logged_rows(
    files: Iterable[Path], edition: Edition, advance: Callable[[int], None] = lambda _: None
) -> Array:
    """Rows from each game that had a winner. `advance` is told of each file that has been read."""
    games = []
    for path in files:
        if found := read_file(path):
            with within(path):
                terms, table = found
                own = terms.position.edition
                if (fingerprint(own), own.scale) != (fingerprint(edition), edition.scale):
                    raise InputError(
                        "its games were played on another board or under other rules. "
                        "Give the same --edition and --rule."
                    )
                by_game = groupby(table.to_pylist(), itemgetter("game"))
                games += [_game_rows(terms, number, list(rows)) for number, rows in by_game]
        advance(1)
    if not any(map(len, games)):
        raise InputError("no game in the logs has a winner, so there is nothing to learn from.")
    return np.concatenate(games)


def _game_rows(terms: Terms, number: int, log: Sequence[Row]) -> Array:
    game = Game.on_terms(terms, number)
    rows, winner = np.array(list(_positions(game, log)), dtype(Sample)), game.state.winner
    bots = [terms.bots[terms.bot_in(seat, number)] for seat in range(len(terms.bots))]
    kinds = [KINDS[0] if is_expert(bot) else bot for bot in bots]
    rows["bot"] = np.array([[*KINDS, kind].index(kind) for kind in kinds])[rows["seat"]]
    rows["target"] = rows["seat"] == winner
    rows["weight"] = LOST_WEIGHT if KINDS[0] in kinds and kinds[winner] != KINDS[0] else 1.0
    return rows[:0] if winner == NONE else rows


def _positions(game: Game, log: Sequence[Row]) -> Iterator[Array]:
    names, due = game.names, 0
    for _ in retrace_exactly(game, log):
        if game.state.turns >= due and not game.state.debt_count:
            position, due = game.position(), game.state.turns + EVERY
            for order, inputs in enumerate(Valuer(position).features):
                row = np.zeros(1, dtype(Sample))[0]
                row["inputs"], row["game"], row["is_first"] = inputs, game.number, order == 0
                row["seat"] = names.index(position.players[order].name)
                yield row
