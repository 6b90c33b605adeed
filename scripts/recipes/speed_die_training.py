"""The model that was trained with the Speed Die, beside the usual one, in games with it."""

from monocalc.games.models import FOR_SPEED_DIE, SHIPPED
from monocalc.games.roster import new_bot
from monocalc.results.stored import Stored
from recipes._bots import measured, open_arena

SEED = 1
GAMES = 5_000


def run() -> Stored:
    figures = []
    with open_arena(speed_die=True) as arena:
        bots = {"Usual": new_bot("expert"), "Speed Die": new_bot("expert", arena.edition)}
        for rival in ("expert", "set-trader"):
            for model, bot in bots.items():
                winners = arena.winners([bot, *[new_bot(rival)] * 3], GAMES, SEED)
                figures.append([model, rival, int((winners == 0).sum()), GAMES])
    command = "scripts/regenerate speed-die-training"
    return measured(figures, SEED, command, models=[SHIPPED, FOR_SPEED_DIE])
