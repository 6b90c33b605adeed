"""Hold the valuation against what then happens."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from monocalc.bots.dispatch import consult
from monocalc.bots.lineup import Entrant, Lineup
from monocalc.bots.loop import play_on
from monocalc.bots.match import Match
from monocalc.bots.roster import is_expert, new_seat
from monocalc.bots.training.arena import Arena, Scheme
from monocalc.game.edition import Edition
from monocalc.game.position import Position
from monocalc.play.engine.codes import Action, Ask
from monocalc.play.engine.machine import act, begin
from monocalc.play.engine.records import ANSWER, EVENT
from monocalc.play.intervals import Z95
from monocalc.play.structs import Array, blank

TENTHS = 10
_NO_LOG = np.empty(0, EVENT)


class Tenth(NamedTuple):
    cases: int  # a player in a position
    predicted: float
    actual: float
    spread: float  # half the 95% interval of the gap, allowing that a game gives many cases


def calibration(arena: Arena, players: int, games: int, seed: int) -> list[Tenth]:
    """Predicted against actual wins among experts, in each tenth of the range that occurs."""
    expert = new_seat("expert")
    rows = arena.rows([expert] * players, games, seed, expert, Scheme(every=2 * players))
    tenths, found = np.minimum(rows["chance"] * TENTHS, TENTHS - 1).astype(int), []
    for tenth in np.unique(tenths):
        chance, won, game = (rows[name][tenths == tenth] for name in ("chance", "target", "game"))
        by_game = np.bincount(game, won - chance - np.mean(won - chance))
        spread = Z95 * np.linalg.norm(by_game) / len(won)
        found.append(Tenth(len(won), chance.mean(), won.mean(), float(spread)))
    return found


def gains_from_deals(
    edition: Edition, bots: Sequence[str], accepted: bool, deals: int, rollouts: int, seed: int
) -> tuple[float, float]:
    """What taking a deal adds to an expert's share of wins, and half the 95% interval.

    The deals are offers that it `accepted`, or declined. Each is played out so many times as
    taken and as refused, with the same dice.
    """
    lineup = Lineup(Position.opening(edition, len(bots)), list(map(Entrant.named, bots)), seed)
    gains = [
        np.mean([_wins(match, Action.ACCEPT, n) - _wins(match, Action.REFUSE, n) for n in futures])
        for match, futures in zip(
            islice(_offers(lineup, accepted), deals),
            np.arange(deals * rollouts).reshape(deals, rollouts).tolist(),
            strict=True,
        )
    ]
    return float(np.mean(gains)), float(Z95 * np.std(gains, ddof=1) / np.sqrt(deals))


def _offers(lineup: Lineup, accepted: bool) -> Iterator[Match]:
    """Games, stopped wherever an expert is about to give this answer to an offer."""
    for number in count():
        match = Match(lineup, number, logging=False)
        game, seats = match.game, match.seats
        game.outside[: len(seats)] = [is_expert(e.name) << Ask.REPLY for e in match.entrants]
        while True:
            play_on(game, match.board, seats, match.model, _NO_LOG)
            if game.asked != Ask.REPLY:
                break
            seat = seats[game.actor]
            consult(game, match.board, seat, match.model)
            if (seat.answer.action == Action.ACCEPT) == accepted:
                yield match
            act(game, match.board, seat.answer)


def _wins(match: Match, action: Action, future: int) -> int:
    """Whether the player who is asked wins, after this answer and with fresh dice."""
    game, answer = _copy(match.game)[0], blank(ANSWER)
    game.outside, answer.action = 0, action
    begin(game, match.board, match.lineup.seed + 1, future)
    act(game, match.board, answer)
    play_on(game, match.board, _copy(match.seats), match.model, _NO_LOG)
    return int(game.winner == match.game.actor)


def _copy(records: Array) -> Array:
    """As bytes, since NumPy would copy them a field at a time."""
    return np.frombuffer(records, np.uint8).copy().view(records.dtype)
