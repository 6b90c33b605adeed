"""Training: in each generation the network plays, and is then fitted to what happened."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from monocalc.engine.bots.records import Bot
from monocalc.games.models import Network, Weights
from monocalc.games.roster import (
    EXPERT,
    LEVELS,
    VARIED,
    VARIED_LEVELS,
    YARDSTICKS,
    expert_bot,
    new_bot,
    varied_bot,
)
from monocalc.games.training.arena import POOLS, Arena, Scheme, Trial, trial
from monocalc.games.training.fitting import fit, untrained
from monocalc.rules.fingerprints import fits
from monocalc.runtime.records import Array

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


@dataclass(frozen=True)
class Generation:
    weights: Weights
    games: int  # learned from so far
    seed: int  # for games that measure it

    def wins(self, arena: Arena, rival: Bot, games: int) -> int:
        """Against three of a rival."""
        bots = [expert_bot(EXPERT, self.weights), *[rival] * 3]
        return int(sum(arena.winners(bots, games, self.seed) == 0))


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
