"""Experts that know when a timed game will end, beside experts that do not."""

from collections import Counter
from typing import Any

import numpy as np

from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import Action
from monocalc.engine.game.endings import net_worth
from monocalc.games import series
from monocalc.games.models import shipped
from monocalc.games.roster import EXPERT, expert_bot
from monocalc.games.setup import board_of, new_game
from monocalc.results.stored import Stored
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position import Position
from recipes._bots import measured, open_arena

SEED = 90
MATCHES = {15: 10_000, 25: 40_000}  # games, by their rounds
ROUNDS, WATCHED, LEFT = 25, 2_000, (15, 10, 5, 3, 2, 1)
COUNTED = {
    "deals": [Action.ACCEPT],
    "buildings": [Action.BUILDING],
    "lifts": [Action.LIFT],
    "tries": [Action.TRY],
    "jail_turns": [Action.TRY, Action.PAY, Action.USE_CARD],
}


def run() -> Stored:
    aware, unaware = (
        expert_bot({**EXPERT, "minds_the_clock": minds}, shipped().weights)
        for minds in (True, False)
    )
    matches = []
    for rounds, games in MATCHES.items():
        with open_arena(rounds=rounds) as arena:
            winners = arena.winners([aware, *[unaware] * 3], games, SEED)
        matches.append([rounds, int((winners == 0).sum()), games])
    watched = [*_by_round(aware, "Known"), *_by_round(unaware, "Not known")]
    return measured({"matches": matches, "rounds": watched}, SEED, "scripts/regenerate timed-games")


def _by_round(bot: Bot, clock: str) -> list[dict[str, Any]]:
    edition = load_edition().under(rounds=ROUNDS)
    logged, stopped = (new_game(Position.opening(edition, 4)) for _ in range(2))
    logged.logging, board = True, board_of(edition)
    counts = {left: Counter[str]() for left in LEFT}
    for number in range(WATCHED):
        game = [bot] * 4, SEED, range(number, number + 1)
        whole = series.play(edition, logged, *game)
        for left, count in counts.items():
            actions = whole.events["action"][whole.events["round"] == ROUNDS + 1 - left]
            if len(actions):
                stopped.most_rounds = ROUNDS - left
                before = series.play(edition, stopped, *game).last
                richest = np.argmax([net_worth(before, board, seat) for seat in range(4)])
                count.update(games=1, richest_won=int(richest == whole.last.winner))
                count.update({k: int(np.isin(actions, some).sum()) for k, some in COUNTED.items()})
    return [{"clock": clock, "left": left, **count} for left, count in counts.items()]
