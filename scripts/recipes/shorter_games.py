"""Ways to shorten a game: the turns that each takes, and what it leaves to skill."""

from typing import Any

import numpy as np

from monocalc.engine.game.codes import NONE
from monocalc.games.lineup import line_up
from monocalc.games.models import FOR_SPEED_DIE, SHIPPED
from monocalc.games.simulation import batches_of
from monocalc.intervals import quantile
from monocalc.results.stored import Stored
from monocalc.runtime.records import Array
from monocalc.runtime.threads import cores
from recipes._bots import measured

SEED, GAMES = 60, 8_000
HOUR = 120  # turns
WAYS: dict[str, dict[str, Any]] = {
    "The rulebook": {},
    "The Short Game": {"convention": "short"},
    "The older Short Game": {"dealt": 2, "houses_before_hotel": 3, "ends_at_bankruptcy": 2},
    "Stop at the first bankruptcy": {"ends_at_bankruptcy": 1},
    "Stop at the second bankruptcy": {"ends_at_bankruptcy": 2},
    "Stop after 25 rounds": {"rounds": 25},
    "Stop after 15 rounds": {"rounds": 15},
    "Sell two properties each at the start": {"dealt": 2},
    "Give out all properties at the start": {"dealt": 7, "dealt_free": True},
    "Hotels after three houses": {"houses_before_hotel": 3},
    "One turn in jail": {"most_jail_turns": 1},
    "The Speed Die": {"speed_die": True},
}


def run() -> Stored:
    figures = [_tried(way, rules) for way, rules in WAYS.items()]
    return measured(figures, SEED, "scripts/regenerate shorter-games", [SHIPPED, FOR_SPEED_DIE])


def _tried(way: str, rules: dict[str, Any]) -> dict[str, Any]:
    varied, holders = (_outcomes([bot] * 4, rules) for bot in ("varied", "holder"))
    skill = _outcomes(["expert", *["casual"] * 3], rules)
    options = " ".join(f"--rule {name}={str(value).lower()}" for name, value in rules.items())
    return {
        "way": way,
        "options": options.replace("--rule convention=", "--convention "),
        "games": GAMES,
        "turns": quantile(np.bincount(varied["turns"]).tolist(), 0.5),
        "in_time": int((varied["turns"] <= HOUR).sum()),
        "holders": int((holders["turns"] <= HOUR).sum()),
        "skill": int((skill["winner"] == skill["number"] % 4).sum()),
    }


def _outcomes(bots: list[str], rules: dict[str, Any]) -> Array:
    """Of the games that ended."""
    batches = batches_of(line_up(bots, SEED, None, None, rules), GAMES, cores(), None)
    return np.concatenate([b.outcomes[b.outcomes["winner"] != NONE] for b in batches])
