"""Who won a run of games."""

import json
from dataclasses import asdict, dataclass

from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.intervals import estimate


@dataclass(frozen=True)
class Score:
    """Wins, as a count and as a share of all games with its 95% interval."""

    wins: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class BotScore(Score):
    bot: str


@dataclass(frozen=True)
class SeatScore(Score):
    name: str


@dataclass(frozen=True)
class Results:
    games: int
    capped: int  # stopped after the last round, with no winner
    turns: int  # of all players in all games
    seed: int
    players: tuple[BotScore, ...]  # in the order in which the bots were given
    seats: tuple[SeatScore, ...]  # in turn order, whichever bot sat there
    median_rounds: int | None = None  # of the games that ended, if any did
    median_turns: int | None = None

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2, ensure_ascii=False)

    def __str__(self) -> str:
        bots = [(player.bot, player) for player in self.players]
        seats = [(seat.name, seat) for seat in self.seats]
        capped = [("No winner", Score(self.capped, *estimate(self.capped, self.games)))]
        width = max(len(name) for name, _ in [*bots, *seats, *capped])
        lines = [f"{self.games:,} games, seed {self.seed}"]
        if self.median_rounds is not None:
            length = f"{self.median_rounds:,} rounds, or {self.median_turns:,} turns"
            lines.append(f"The median length of the games that ended is {length}.")
        for heading, rows in (("Bot", [*bots, *capped]), ("Seat", seats)):
            lines += ["", f"{heading:<{width}}  {'Games':>11}  {'Share':>6}  95% interval"]
            lines += [
                f"{name:<{width}}  {s.wins:>11,}  {s.rate:>6.1%}  {s.low:.1%} to {s.high:.1%}"
                for name, s in rows
            ]
        note = f"Bots change seats every game. A game has no winner after {MOST_ROUNDS:,} rounds."
        return "\n".join([*lines, "", note])
