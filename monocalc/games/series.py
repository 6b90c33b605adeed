"""Play a series of games between compiled bots, from any moment."""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from monocalc.engine.bots.loop import GameResult, Series, SetTally, play_series
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import Fault
from monocalc.engine.game.records import Answer, Event, State
from monocalc.games.roster import table_of
from monocalc.games.setup import board_of, new_log, odds_of, sizes
from monocalc.rules.edition import Edition
from monocalc.rules.errors import within
from monocalc.runtime.host import run
from monocalc.runtime.records import Array, as_array, blank, clone, copy_record, filled

_EVENTS_AT_A_TIME = 1 << 17
_SECONDS_AT_A_TIME = 0.1  # nothing can interrupt the engine, so Ctrl+C waits about this long


class _Pace(threading.local):
    games = 1  # that this thread lately played in that time


_pace = _Pace()


@dataclass(frozen=True)
class Played:
    outcomes: Array  # of the games that were finished
    events: Array
    sets: Array  # the two rows of a `SetTally`
    last: State  # if it has a fault, a bot's illegal answer stopped the next game here


def new_series(
    edition: Edition, opening: State, lineup: Sequence[Bot], seed: int, numbers: range
) -> Series:
    series = blank(Series, **sizes(edition), players=len(lineup), games=len(numbers))
    copy_record(series.opening, opening)
    copy_record(series.lineup, table_of(lineup, edition))
    return filled(series, {"seed": seed, "first": numbers.start, "count": len(numbers)})


def play(
    edition: Edition,
    opening: State,
    lineup: Sequence[Bot],
    seed: int,
    numbers: range,
    move: Answer | None = None,
) -> Played:
    """The games of some numbers. Their events are kept if the opening is `logging`."""
    board, odds, game = board_of(edition), odds_of(edition), clone(opening)
    outcomes, events, room = [], [], _EVENTS_AT_A_TIME * opening.logging
    sets = np.zeros((2, board.groups), int)
    while True:
        some, start = numbers[: _pace.games], time.monotonic()
        series, log = new_series(edition, opening, lineup, seed, some), new_log(room)
        if move:
            series.has_move, series.move = True, move
        with within(f"seed {seed}, games from {numbers.start}"):
            done = run(play_series, series, game, board, odds, clone(series.lineup), log)
        if time.monotonic() - start > _SECONDS_AT_A_TIME:
            _pace.games = max(done // 2, 1)
        elif done == _pace.games:
            _pace.games *= 2
        outcomes.append(as_array(series.outcomes, GameResult)[:done])
        events.append(as_array(log.events, Event)[: outcomes[-1]["events"].sum()])
        sets += rows_of(series.tally)
        numbers, room = numbers[done:], room if done else 4 * room
        if not numbers or game.fault != Fault.NONE:
            return Played(np.concatenate(outcomes), np.concatenate(events), sets, game)


def rows_of(tally: SetTally) -> Array:
    return np.array([tally.completed[:-1], tally.won[:-1]], int)
