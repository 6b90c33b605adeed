"""Training: in each generation the network plays, and is then fitted to what happened."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from monocalc.bots.expert.levels import EXPERT, LEVELS, VARIED_LEVELS
from monocalc.bots.records import Bot
from monocalc.bots.roster import VARIED, YARDSTICKS, expert_bot, new_bot, varied_bot
from monocalc.bots.training.arena import Arena, Scheme
from monocalc.bots.training.fitting import fit
from monocalc.bots.valuation.network import Weights
from monocalc.play.compiled.records import Array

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
