"""Who won a run of games."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from monocalc.bots.lineup import Lineup
from monocalc.bots.roster import caveats, is_expert, network_of
from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.intervals import estimate
from monocalc.release import VERSION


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


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What another run must share with this one, if the two are to be compared."""

    version: str  # of monocalc
    edition: str
    rules: dict[str, Any] = field(hash=False)
    rules_version: int
    models: tuple[dict[str, Any], ...] = field(hash=False)
    notice: str | None  # if a model does not fit the board or the rules

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2, ensure_ascii=False)


def conditions_of(lineup: Lineup) -> dict[str, Any]:
    terms, edition = lineup.terms(), lineup.position.edition
    networks = {name: network_of(name, edition) for name in terms.bots if is_expert(name)}
    return {
        "version": VERSION,
        "edition": edition.name,
        "rules": {name: value for name, value in vars(edition.rules).items() if name != "jail"},
        "rules_version": terms.version,
        "models": tuple(
            {"bot": name, "fingerprint": found.fingerprint, "weights": found.digest}
            for name, found in networks.items()
            if found
        ),
        "notice": " ".join(caveats(terms.bots, edition)) or None,
    }


@dataclass(frozen=True)
class Results(Conditions):
    games: int
    capped: int  # stopped after the last round, with no winner
    turns: int  # of all players in all games
    seed: int
    players: tuple[BotScore, ...]  # in the order in which the bots were given
    seats: tuple[SeatScore, ...]  # in turn order, whichever bot sat there
    median_rounds: int | None = None  # of the games that ended, if any did
    median_turns: int | None = None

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
