"""One bot against a table of others."""

from monocalc.games.simulation import simulate
from monocalc.results.stored import Stored
from recipes._bots import measured

SEED = 71
MATCHES = [  # the bot, its rivals, how many of them, and the games
    ("expert", "set-trader", 3, 10_000),
    ("expert", "list-price", 3, 10_000),
    ("set-trader", "expert", 3, 4_000),
    ("expert", "expert", 3, 10_000),
    ("expert", "strong", 3, 2_000),
    ("strong", "casual", 3, 2_000),
    ("casual", "beginner", 3, 2_000),
    ("strong", "set-trader", 3, 2_000),
    ("casual", "set-trader", 3, 2_000),
    ("beginner", "set-trader", 3, 2_000),
    ("expert", "set-trader", 1, 2_000),
    ("expert", "set-trader", 7, 2_000),
    ("expert", "varied", 3, 4_000),
    ("expert", "hoarder", 3, 2_000),
    ("expert", "hoarder,hoarder,never-seller", 3, 4_000),
    ("master", "expert", 3, 600),
]


def run() -> Stored:
    figures = []
    for bot, rival, rivals, games in MATCHES:
        results = simulate([bot, *(rival.split(",") * rivals)[:rivals]], games, SEED)
        figures.append([bot, rival, rivals, games, results.players[0].wins, results.capped])
    command = f"monocalc simulate --bots BOT,RIVALS --games GAMES --seed {SEED}"
    return measured(figures, SEED, command)
