"""Hold the valuation against what then happens."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from monocalc.engine.game.codes import Ask
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.moves import Move
from monocalc.games.roster import is_expert, new_bot
from monocalc.games.training.arena import Arena, Scheme
from monocalc.intervals import Z95
from monocalc.rules.edition import Edition
from monocalc.rules.position import Position

TENTHS = 10


class Tenth(NamedTuple):
    cases: int  # a player in a position
    predicted: float
    actual: float
    spread: float  # half the 95% interval of the gap, allowing that a game gives many cases


def calibration(arena: Arena, players: int, games: int, seed: int) -> list[Tenth]:
    """Predicted against actual wins among experts, in each tenth of the range that occurs."""
    expert = new_bot("expert")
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
    futures = np.arange(deals * rollouts).reshape(deals, rollouts).tolist()
    gains = [
        np.mean([_wins(match, "accept", n) - _wins(match, "refuse", n) for n in numbers])
        for match, numbers in zip(islice(_offers(lineup, accepted), deals), futures, strict=True)
    ]
    return float(np.mean(gains)), float(Z95 * np.std(gains, ddof=1) / np.sqrt(deals))


def _offers(lineup: Lineup, accepted: bool) -> Iterator[Match]:
    """Games, stopped wherever an expert is about to give this answer to an offer."""
    for number in count():
        match = Match(lineup, number)
        for bot, entrant in zip(match.bots.each, match.entrants, strict=True):
            bot.outside = is_expert(entrant.name) << Ask.REPLY
        while not match.over:
            match.play_compiled()
            if match.bots.each[match.state.actor].outside >> match.state.asked & 1:
                move = match.choice()
                if (move.action == "accept") == accepted:
                    yield match
                match.apply(move)


def _wins(match: Match, action: str, future: int) -> bool:
    """Whether the player who is asked wins, after this answer and with fresh dice."""
    trial = match.copy()
    trial.redraw(match.lineup.seed + 1, future)
    for bot in trial.bots.each:
        bot.outside = 0
    trial.apply(Move(action))
    trial.play()
    return trial.winner == match.state.actor
