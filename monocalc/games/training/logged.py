"""Positions to learn from, out of logged games: bots' and people's alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from monocalc.engine.game.codes import NONE
from monocalc.engine.sampling import Sample
from monocalc.games.game import Game
from monocalc.games.logs import Row, read_file
from monocalc.games.roster import is_expert
from monocalc.games.saving import retrace_exactly
from monocalc.games.terms import Terms
from monocalc.games.trades import Valuer
from monocalc.games.training.self_play import KINDS
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, within
from monocalc.rules.fingerprints import fingerprint
from monocalc.runtime.records import Array, dtype

LOST_WEIGHT = 3.0  # of a game that the expert played in and lost
EVERY = 7  # turns between positions, at least


def logged_rows(
    files: Iterable[Path], edition: Edition, advance: Callable[[int], None] = lambda _: None
) -> Array:
    """Rows from each game that had a winner. `advance` is told of each file that has been read."""
    games = []
    for path in files:
        if found := read_file(path):
            with within(path):
                terms, table = found
                if fingerprint(terms.position.edition) != fingerprint(edition):
                    raise InputError(
                        "its games were played on another board or under other rules. "
                        "Give the same --edition and --rule."
                    )
                by_game = groupby(table.to_pylist(), itemgetter("game"))
                games += [_game_rows(terms, number, list(rows)) for number, rows in by_game]
        advance(1)
    if not any(map(len, games)):
        raise InputError("no game in the logs has a winner, so there is nothing to learn from.")
    return np.concatenate(games)


def _game_rows(terms: Terms, number: int, log: Sequence[Row]) -> Array:
    game = Game.on_terms(terms, number)
    rows, winner = np.array(list(_positions(game, log)), dtype(Sample)), game.state.winner
    bots = [terms.bots[terms.bot_in(seat, number)] for seat in range(len(terms.bots))]
    kinds = [KINDS[0] if is_expert(bot) else bot for bot in bots]
    rows["bot"] = np.array([[*KINDS, kind].index(kind) for kind in kinds])[rows["seat"]]
    rows["target"] = rows["seat"] == winner
    rows["weight"] = LOST_WEIGHT if KINDS[0] in kinds and kinds[winner] != KINDS[0] else 1.0
    return rows[:0] if winner == NONE else rows


def _positions(game: Game, log: Sequence[Row]) -> Iterator[Array]:
    names, due = [player.name for player in game.terms.position.players], 0
    for _ in retrace_exactly(game, log):
        if game.state.turns >= due and not game.state.debt_count:
            position, due = game.position(), game.state.turns + EVERY
            for order, inputs in enumerate(Valuer(position).features):
                row = np.zeros(1, dtype(Sample))[0]
                row["inputs"], row["game"], row["is_first"] = inputs, game.number, order == 0
                row["seat"] = names.index(position.players[order].name)
                yield row
