"""Training: in each generation the network plays, and is then fitted to what happened."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from monocalc.bots.expert.levels import EXPERT, LEVELS, personality
from monocalc.bots.records import Bot
from monocalc.bots.roster import expert_bot, new_bot
from monocalc.bots.training.arena import Arena, Scheme
from monocalc.bots.training.fitting import fit
from monocalc.bots.valuation.network import Weights
from monocalc.play.compiled.records import Array

GENERATIONS = 8
REMEMBERED = 3  # generations whose games are fitted together
PASSES, RATE = 8, 0.03
TRACE, ROLLOUTS = 0.9, 2

# The tables of a generation: how many experts, the others, and the share of the games.
TABLES = (
    (4, (), 0.30),
    (2, (), 0.24),
    (3, (), 0.05),
    (5, (), 0.02),
    (6, (), 0.02),
    (1, ("set-trader",) * 3, 0.17),
    (2, ("set-trader",) * 2, 0.08),
    (2, ("set-trader",), 0.03),
    (3, ("set-trader",) * 3, 0.02),
    (2, ("casual", "list-price"), 0.03),
    (2, ("holder", "beginner"), 0.02),
    (2, ("strong", "holder", "set-trader"), 0.02),
)
# A row's `bot`. Any other player is of the next kind.
KINDS = ("expert", "set-trader", "list-price", "holder", "strong", "casual", "beginner")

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
            rows = np.concatenate(recent if logged is None else [*recent, logged])
            weights = fit(weights, rows, PASSES, RATE, random) if len(rows) else weights
        yield Generation(weights, number * sum(_sizes(games)), fresh_seed(random))


def _sizes(games: int) -> list[int]:
    return [max(round(games * share / GENERATIONS), 1) for _, _, share in TABLES]


def _play(
    arena: Arena, weights: Weights, games: int, trace: float, random: np.random.Generator
) -> Array:
    parts, observer = [], expert_bot(EXPERT, weights)
    for (experts, others, _), size in zip(TABLES, _sizes(games), strict=True):
        kinds = ["expert"] * experts + list(others)
        bots = [_player(kind, weights, random) for kind in kinds]
        # Rollouts stop early, and lean on the network as the trace does.
        scheme = Scheme(2 * len(bots), True, trace, 35 * len(bots), ROLLOUTS * (trace < 1), 120)
        rows = arena.rows(bots, size, fresh_seed(random), observer, scheme)
        rows["bot"] = np.array(list(map(KINDS.index, kinds)))[rows["bot"]]
        parts.append(rows)
    return np.concatenate(parts)


def _player(kind: str, weights: Weights, random: np.random.Generator) -> Bot:
    if kind not in LEVELS:
        return new_bot(kind)
    return expert_bot(personality(LEVELS[kind], fresh_seed(random)), weights)
