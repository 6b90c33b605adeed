"""Training: in each generation the network plays, and is then fitted to what happened."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from monocalc.bots.expert.levels import EXPERT, personality
from monocalc.bots.records import Bot
from monocalc.bots.roster import expert_bot, new_bot
from monocalc.bots.training.arena import Arena, Scheme
from monocalc.bots.training.fitting import fit
from monocalc.bots.valuation.network import Weights
from monocalc.play.compiled.records import Array

GENERATIONS = 8
REMEMBERED = 3  # generations whose games are fitted together
PASSES, RATE = 8, 0.03

# The tables of a generation: experts, set-traders, and the share of the games.
TABLES = (
    (4, 0, 0.36),
    (2, 2, 0.14),
    (1, 3, 0.20),
    (2, 0, 0.07),
    (3, 0, 0.07),
    (2, 1, 0.05),
    (3, 2, 0.05),
    (4, 2, 0.04),
    (5, 3, 0.02),
)
KINDS = ("expert", "set-trader")  # a row's `bot`; any other player is of the next kind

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
            trace = 1.0 if is_untrained and number == 1 else 0.85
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
    for (experts, traders, _), size in zip(TABLES, _sizes(games), strict=True):
        players = experts + traders
        styles = (personality(EXPERT, fresh_seed(random)) for _ in range(experts))
        bots = [expert_bot(style, weights) for style in styles]
        bots += [new_bot("set-trader")] * traders
        scheme = Scheme(2 * players, True, trace, detours=35 * players, rounds=120)
        rows = arena.rows(bots, size, fresh_seed(random), observer, scheme)
        rows["bot"] = rows["bot"] >= experts
        parts.append(rows)
    return np.concatenate(parts)
