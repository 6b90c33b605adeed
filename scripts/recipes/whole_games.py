"""The games behind the pages on length, going first, winning sets and house rules."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from monocalc.bots.batches import play_batch
from monocalc.bots.expert import version as expert_version
from monocalc.bots.lineup import Lineup, line_up
from monocalc.bots.valuation.network import SHIPPED
from monocalc.bots.yardsticks import version
from monocalc.game.files.edition_file import load_edition
from monocalc.play.compiled.records import Array
from monocalc.play.cores import cores
from monocalc.play.engine import codes
from monocalc.play.engine.codes import MOST_ROUNDS, NONE, Action
from monocalc.play.engine.setup import board_of
from monocalc.play.stored import Stored, inputs

SEED = 1935
GAMES = 10_000
BATCH = 200
HOUSE_RULES: dict[str, Any] = {
    "free_parking_pot": True,
    "double_salary_on_go": True,
    "auctions": False,
    "jail_rent_share": 0,
}
VARIANTS = [*({rule: value} for rule, value in HOUSE_RULES.items()), HOUSE_RULES]
Run = tuple[str, int, dict[str, Any], int]  # the bot, the players, the rules and the games
LEADING: Run = ("expert", 4, {}, 3 * GAMES)  # the run that all pages lead with
# A run's place in the list gives its seed, so add new ones last.
RUNS: list[Run] = [
    ("set-trader", 4, {}, 6 * GAMES),
    *(("set-trader", players, {}, GAMES) for players in (2, 3, 5, 6)),
    ("holder", 4, {}, 2 * GAMES),
    *(("holder", players, {}, GAMES) for players in (2, 3, 5, 6)),
    *(("set-trader", 4, rules, 3 * GAMES) for rules in VARIANTS),
    *(("holder", 4, rules, 2 * GAMES) for rules in VARIANTS),
    LEADING,
    *(("expert", players, {}, GAMES // 2) for players in (2, 3, 5, 6)),
    *(("expert", 4, rules, GAMES) for rules in VARIANTS),
]


def run() -> Stored:
    # Each run has its own seed, so that two can be compared as independent samples.
    runs = [_play(*given, SEED + index, given is LEADING) for index, given in enumerate(RUNS)]
    editions = [load_edition().under(**rules) for _, _, rules, _ in RUNS]
    used = inputs(editions, [codes, version, expert_version], [SHIPPED])
    return Stored(runs, SEED, runs[RUNS.index(LEADING)]["command"], used)


def _play(
    bot: str, players: int, rules: dict[str, Any], games: int, seed: int, with_sets: bool
) -> dict[str, Any]:
    lineup = line_up([bot] * players, seed, None, None, rules)
    batches = (range(first, min(first + BATCH, games)) for first in range(0, games, BATCH))
    with ThreadPoolExecutor(cores()) as pool:
        tallies = list(pool.map(lambda numbers: tally(lineup, numbers, with_sets), batches))
    totals = {key: sum(counts[key] for counts in tallies) for key in tallies[0]}
    flags = "".join(f" --rule {name}={str(value).lower()}" for name, value in rules.items())
    bots = ",".join([bot] * players)
    return {
        "bot": bot,
        "players": players,
        "rules": rules,
        "games": games,
        "seed": seed,
        "command": f"monocalc simulate --bots {bots} --games {games} --seed {seed}{flags}",
        **totals,
    }


def tally(lineup: Lineup, numbers: range, with_sets: bool) -> dict[str, Any]:
    """Counts of the games that ended: by their last round, by the winner's seat, and by set."""
    batch = play_batch(lineup, numbers, logging=with_sets)
    if batch.failure:
        raise batch.failure
    won = batch.outcomes[batch.outcomes["winner"] != NONE]
    counts = {
        "ended": np.bincount(won["rounds"], minlength=MOST_ROUNDS + 1),
        "seats": np.bincount(won["winner"], minlength=len(lineup.entrants)),
    }
    return {**counts, **_sets(lineup, batch.outcomes, batch.events)} if with_sets else counts


def _sets(lineup: Lineup, outcomes: Array, events: Array) -> dict[str, Array]:
    """How often each set was completed before any bankruptcy, and its first holder then won."""
    board = board_of(lineup.position.edition)
    completed, won = np.zeros((2, board.groups), int)
    games = np.split(events, np.cumsum(outcomes["events"])[:-1])
    for winner, game in zip(outcomes["winner"], games, strict=True):
        if winner != NONE:
            early = game[: np.argmax(game["action"] == Action.GIVE_UP)]
            sets = early[early["action"] == Action.COMPLETES]
            groups, firsts = np.unique(np.array(board.group[:])[sets["square"]], return_index=True)
            completed[groups] += 1
            won[groups] += sets["seat"][firsts] == winner
    return {"completed": completed, "won": won}
