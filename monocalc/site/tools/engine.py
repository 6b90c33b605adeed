"""The engine for the browser: its file, and an edition and the bots as its records hold them."""

import ctypes
import json
import zlib
from typing import Any

from monocalc.engine.game.codes import VERSION
from monocalc.engine.review.grading import MOST_TRIALS
from monocalc.games.adviser import usual_trials
from monocalc.games.models import FOR_SPEED_DIE, Network, load_network, shipped
from monocalc.games.roster import VARIED, new_bot
from monocalc.games.setup import board_fields, odds_sizes, set_values
from monocalc.results import stored
from monocalc.rules.edition import Edition
from monocalc.rules.position import MOST_PLAYERS
from monocalc.rules.switches import MOST_ROUNDS

PUBLISHED_AT = "assets/js/engine/engine.wasm"


def setup_data(edition: Edition) -> dict[str, Any]:
    """All that decides a game of bots on this edition."""
    return {
        "sizes": odds_sizes(edition),
        "board": board_fields(edition),
        "odds": {"set_value": set_values(edition)},
        "state": {
            "version": VERSION,
            "most_rounds": MOST_ROUNDS,
            "last_round": edition.rules.rounds,
        },
        "net": _net_data(shipped()),
        "speedDieNet": _net_data(load_network(FOR_SPEED_DIE)),
    }


def adviser_data(edition: Edition) -> dict[str, Any]:
    """What a page gives the engine. `engine/host.js` has its type."""
    trials = {count: usual_trials(edition, count) for count in range(2, MOST_PLAYERS + 1)}
    amounts = {"trials": trials, "reviewTrials": MOST_TRIALS}
    return {
        **setup_data(edition),
        "expert": bot_data("expert"),
        "varied": bot_data(VARIED),
        **amounts,
    }


def bot_data(name: str) -> dict[str, Any]:
    bot = new_bot(name)
    fields = ["brain", "attends", "style", *["is_varied", "levels"] * bot.is_varied]
    return {field: _plain(getattr(bot, field)) for field in fields}


def games_fingerprint(edition: Edition) -> str:
    """Of all that decides the experts' game of a seed. The stored games stand for their code."""
    played = stored.figures_digest("whole-games")
    inputs = [played, edition.starting_cash, setup_data(edition), bot_data("expert")]
    return f"{zlib.crc32(json.dumps(inputs, sort_keys=True).encode()):08x}"


def _net_data(network: Network) -> dict[str, Any]:
    return {name: weights.tolist() for name, weights in network.weights.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, ctypes.Structure):
        return {name: _plain(getattr(value, name)) for name, *_ in value._fields_}
    return list(map(_plain, value)) if isinstance(value, ctypes.Array) else value
