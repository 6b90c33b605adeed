"""Whether a new network is measurably better than an old one."""

from dataclasses import dataclass

import numpy as np

from monocalc.bots.expert.levels import EXPERT
from monocalc.bots.roster import expert_bot, new_bot
from monocalc.bots.training.arena import Arena
from monocalc.bots.valuation.network import Weights
from monocalc.play.intervals import Z95

POOLS = 3  # three set-traders; three list-price; three experts with the old network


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
    won = np.array(
        [
            [
                arena.winners([expert_bot(EXPERT, weights), *[rival] * 3], games, seed + pool) == 0
                for pool, rival in enumerate(rivals)
            ]
            for weights in (new, old)
        ],
        float,
    ).reshape(2, -1)
    error = np.std(won[0] - won[1], ddof=1) / np.sqrt(won.shape[1])
    return Trial(won[0].mean(), won[1].mean(), Z95 * error)
