"""A batch of games: the piece of work that goes to a thread, a process or another machine."""

from dataclasses import dataclass, replace

import numpy as np

from monocalc.bots.lineup import STAND_IN, Entrant, Lineup, shared_model
from monocalc.bots.loop import play_games
from monocalc.bots.match import Match
from monocalc.bots.python_bots import BotError
from monocalc.play.answers import explain
from monocalc.play.engine.records import EVENT, GAME, OUTCOME
from monocalc.play.engine.setup import new_game
from monocalc.play.live import shared_board
from monocalc.play.logs.files import to_parquet
from monocalc.play.logs.rows import log_table
from monocalc.play.structs import Array, blank

_EVENTS_AT_A_TIME = 1 << 18


@dataclass(frozen=True)
class Batch:
    outcomes: Array  # of the games that were finished
    events: Array
    failure: BotError | None  # what stopped the next game, if anything did


def play_batch(lineup: Lineup, numbers: range, logging: bool = False) -> Batch:
    outcomes, events = np.zeros(len(numbers), OUTCOME), bytearray()
    outcomes["number"] = numbers
    play = _play_compiled if lineup.is_compiled else _play_one
    done, failure = 0, None
    while done < len(outcomes) and not failure:
        count, failure = play(lineup, outcomes[done:], events if logging else None)
        done += count
    return Batch(outcomes[:done], np.frombuffer(events, EVENT), failure)


def warm_up(lineup: Lineup) -> None:
    """Compile now, so that the workers need not each do it."""
    bots = [Entrant(STAND_IN)] * len(lineup.entrants)
    play_batch(replace(lineup, entrants=bots), range(1))


def play_and_log(lineup: Lineup, numbers: range, run: str | None) -> tuple[Batch, bytes]:
    """A batch, and in place of its events their log file, if `run` names one."""
    batch = play_batch(lineup, numbers, logging=run is not None)
    outcomes, parquet = batch.outcomes, b""
    if run is not None and len(outcomes):
        terms = lineup.terms()
        rows = log_table(terms, outcomes["number"], outcomes["events"], batch.events)
        parquet = to_parquet(terms, run, rows)
    return Batch(outcomes, batch.events[:0].copy(), batch.failure), parquet


def _play_compiled(
    lineup: Lineup, outcomes: Array, events: bytearray | None, room: int = _EVENTS_AT_A_TIME
) -> tuple[int, BotError | None]:
    """As many games as there is room for the events of, and at least one."""
    edition = lineup.position.edition
    board, model, game = shared_board(edition), shared_model(edition), blank(GAME)
    opening = new_game(lineup.position, board)
    opening.logging = events is not None
    log = np.empty(room if opening.logging else 0, EVENT)
    done = play_games(opening, game, board, lineup.seats(), model, lineup.seed, outcomes, log)
    if events is not None:
        events += log[: outcomes["events"][:done].sum()].tobytes()
    if game.fault:
        problem = f"answered illegally: {explain(game, game.fault)}"
        return done, lineup.blame(game.actor, outcomes[done].number, problem)
    return (done, None) if done else _play_compiled(lineup, outcomes, events, 4 * room)


def _play_one(
    lineup: Lineup, outcomes: Array, events: bytearray | None
) -> tuple[int, BotError | None]:
    outcome = outcomes[0]
    try:
        match = Match(lineup, int(outcome.number), logging=events is not None)
        match.play()
    except BotError as error:
        return 0, error
    game = match.game
    outcome.winner, outcome.rounds, outcome.turns = game.winner, game.rounds, game.turns
    outcome.events = match.event_count
    if events is not None:
        events += match.events().tobytes()
    return 1, None
