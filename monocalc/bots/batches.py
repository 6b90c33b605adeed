"""A batch of games: the piece of work that goes to a thread, a process or another machine."""

from dataclasses import dataclass

import numpy as np

from monocalc.bots import series
from monocalc.bots.lineup import Lineup
from monocalc.bots.loop import Outcome
from monocalc.bots.match import Match
from monocalc.bots.python_bots import BotError
from monocalc.play.answers import explain
from monocalc.play.compiled.records import Array, dtype
from monocalc.play.engine.records import Event
from monocalc.play.engine.setup import new_game
from monocalc.play.logs.files import to_parquet
from monocalc.play.logs.rows import log_table


@dataclass(frozen=True)
class Batch:
    outcomes: Array  # of the games that were finished
    events: Array
    failure: BotError | None  # what stopped the next game, if anything did


def play_batch(lineup: Lineup, numbers: range, logging: bool = False) -> Batch:
    return (_play_compiled if lineup.is_compiled else _play_matches)(lineup, numbers, logging)


def play_and_log(lineup: Lineup, numbers: range, run: str | None) -> tuple[Batch, bytes]:
    """A batch, and in place of its events their log file, if `run` names one."""
    batch = play_batch(lineup, numbers, logging=run is not None)
    outcomes, parquet = batch.outcomes, b""
    if run is not None and len(outcomes):
        terms = lineup.terms()
        rows = log_table(terms, outcomes["number"], outcomes["events"], batch.events)
        parquet = to_parquet(terms, run, rows)
    return Batch(outcomes, batch.events[:0].copy(), batch.failure), parquet


def _play_compiled(lineup: Lineup, numbers: range, logging: bool) -> Batch:
    opening, failure = new_game(lineup.position), None
    opening.logging = logging
    played = series.play(lineup.position.edition, opening, lineup.bots(), lineup.seed, numbers)
    if (game := played.last).fault:
        problem = f"answered illegally: {explain(game, game.fault)}"
        failure = lineup.blame(game.actor, numbers[len(played.outcomes)], problem)
    return Batch(played.outcomes, played.events, failure)


def _play_matches(lineup: Lineup, numbers: range, logging: bool) -> Batch:
    outcomes, events, failure = [], bytearray(), None
    try:
        for number in numbers:
            match = Match(lineup, number)
            match.play()
            game = match.state
            outcomes.append((number, game.winner, game.rounds, game.turns, match.event_count))
            events += match.events().tobytes() if logging else b""
    except BotError as error:
        failure = error
    return Batch(np.array(outcomes, dtype(Outcome)), np.frombuffer(events, dtype(Event)), failure)
