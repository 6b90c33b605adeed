"""How often the bank runs out of houses, and what a player gains by keeping it short."""

import numpy as np

from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import NONE
from monocalc.games import series
from monocalc.games.models import shipped
from monocalc.games.roster import EXPERT, VARIED, expert_bot, new_bot
from monocalc.games.setup import new_game
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from recipes._bots import measured, open_arena
from recipes._positions import EDITION

SEED, PLAYERS, GAMES, WATCHED = 7_600, 4, 20_000, 2_000
ROUNDS = (10, 20, 30, 40)
# With fewer houses than this in the bank, it builds no hotel while a rival needs houses.
HOARDS = (EXPERT["hoard"], EDITION.houses + 1)


def run() -> Stored:
    eager = _hoarding(0)
    with open_arena() as arena:
        before, *afters = (
            arena.winners([_hoarding(hoard), *[eager] * (PLAYERS - 1)], GAMES, SEED) == 0
            for hoard in (0, *HOARDS)
        )
    habits = [
        # The same dice each time: games counted by whether it won without the habit, and with it.
        {"hoard": hoard, "pairs": np.bincount(2 * before + after).reshape(2, 2)}
        for hoard, after in zip(HOARDS, afters, strict=True)
    ]
    figures = {"habits": habits, "rounds": [houses_left(n, WATCHED, SEED) for n in ROUNDS]}
    return measured(figures, SEED, "scripts/regenerate house-shortage")


def houses_left(rounds: int, games: int, seed: int) -> dict[str, object]:
    """The games at varied tables that are still going, counted by the houses in the bank."""
    opening, bots = new_game(Position.opening(EDITION, PLAYERS)), [new_bot(VARIED)] * PLAYERS
    opening.most_rounds = rounds
    played = (series.play(EDITION, opening, bots, seed, range(n, n + 1)) for n in range(games))
    left = [game.last.houses for game in played if game.outcomes["winner"][0] == NONE]
    return {"round": rounds, "games": np.bincount(left, minlength=EDITION.houses + 1)}


def _hoarding(hoard: int) -> Bot:
    return expert_bot({**EXPERT, "hoard": hoard}, shipped().weights)
