"""Counts from whole games on any board: how long they last, and which seats and sets win them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from monocalc.engine.game.codes import NONE, Action
from monocalc.games.lineup import Lineup
from monocalc.games.setup import board_of
from monocalc.games.simulation import play_batch
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.records import Array
from monocalc.runtime.threads import threads

_BATCH = 50  # games


def tallied(
    lineup: Lineup, games: int, with_sets: bool, advance: Callable[[int], None] = lambda _: None
) -> dict[str, Any]:
    """The sum of `tally` over the first so many games, played on all cores."""
    batches = [range(games)[first : first + _BATCH] for first in range(0, games, _BATCH)]
    totals: dict[str, Any] = {}
    with threads() as pool:
        counted = pool.map(lambda numbers: tally(lineup, numbers, with_sets), batches)
        for numbers, counts in zip(batches, counted, strict=True):
            totals = {key: totals.get(key, 0) + count for key, count in counts.items()}
            advance(len(numbers))
    return totals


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
