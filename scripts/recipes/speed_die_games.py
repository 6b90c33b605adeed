"""Whole games with the Speed Die, to set beside those without it."""

from monocalc.games.models import FOR_SPEED_DIE
from monocalc.results.stored import Stored
from monocalc.rules.edition_file import load_edition
from monocalc.tables.runs import play_run
from recipes._bots import measured

SEED = 2007
GAMES = {2: 5_000, 4: 20_000, 6: 5_000}  # by the number of players


def run() -> Stored:
    runs = [
        play_run(load_edition(), ("varied", players, {"speed_die": True}), games, SEED, False)
        for players, games in GAMES.items()
    ]
    return measured(runs, SEED, runs[1]["command"], models=[FOR_SPEED_DIE])
