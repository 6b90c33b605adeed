"""The games behind the pages on length, going first, winning sets and house rules."""

from typing import Any

from monocalc.games.models import SHIPPED
from monocalc.results.stored import Stored, inputs
from monocalc.rules.edition_file import load_edition
from monocalc.tables.runs import VARIANTS, play_run

SEED = 1935
GAMES = 10_000
Run = tuple[str, int, dict[str, Any], int]  # the bot, the players, the rules and the games
LEADING: Run = ("varied", 4, {}, 3 * GAMES)  # the run that all pages lead with
EXPERTS: Run = ("expert", 4, {}, 3 * GAMES)
# A run's place in the list gives its seed, so add new ones last.
RUNS: list[Run] = [
    ("set-trader", 4, {}, 6 * GAMES),
    *(("set-trader", players, {}, GAMES) for players in (2, 3, 5, 6)),
    ("holder", 4, {}, 2 * GAMES),
    *(("holder", players, {}, GAMES) for players in (2, 3, 5, 6)),
    *(("set-trader", 4, rules, 3 * GAMES) for rules in VARIANTS),
    *(("holder", 4, rules, 2 * GAMES) for rules in VARIANTS),
    EXPERTS,
    *(("expert", players, {}, GAMES // 2) for players in (2, 3, 5, 6)),
    *(("expert", 4, rules, GAMES) for rules in VARIANTS),
    LEADING,
    *(("varied", players, {}, GAMES // 2) for players in (2, 3, 5, 6)),
    *(("varied", 4, rules, GAMES) for rules in VARIANTS),
    ("hoarder", 4, {}, GAMES),
    *(("hoarder", players, {}, GAMES // 4) for players in (2, 3, 5, 6)),
    *(("hoarder", 4, rules, GAMES // 4) for rules in VARIANTS),
]


def run() -> Stored:
    # Each run has its own seed, so that two can be compared as independent samples.
    runs = [
        play_run(load_edition(), given[:3], given[3], SEED + index, given in (LEADING, EXPERTS))
        for index, given in enumerate(RUNS)
    ]
    editions = [load_edition().under(**rules) for _, _, rules, _ in RUNS]
    used = inputs(editions, [SHIPPED])
    return Stored(runs, SEED, runs[RUNS.index(LEADING)]["command"], used)
