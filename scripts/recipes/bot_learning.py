"""Train the shipped model again, and measure each generation."""

import numpy as np

from monocalc.bots.expert.levels import EXPERT
from monocalc.bots.roster import expert_bot, new_bot
from monocalc.bots.training.fitting import untrained
from monocalc.bots.training.self_play import generations
from monocalc.bots.valuation.network import shipped
from monocalc.play.stored import Stored
from recipes._bots import measured, open_arena

SEED, GAMES = 0, 1_000


def run() -> Stored:
    random = np.random.default_rng(SEED)
    start = untrained(random)
    rivals = {"untrained": expert_bot(EXPERT, start), "set-trader": new_bot("set-trader")}
    with open_arena() as arena:
        figures = [
            [generation.games, name, GAMES, generation.wins(arena, rival, GAMES)]
            for generation in generations(arena, start, shipped().games, random, True)
            for name, rival in rivals.items()
        ]
    return measured(figures, SEED, "scripts/regenerate bot-learning")
