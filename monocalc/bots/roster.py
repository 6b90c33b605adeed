"""The compiled bots by name.

A level of the expert may be followed by the seed of a personality and by a model file:
`casual`, `expert:7`, `expert@mine.json`, `strong:7@mine.json`.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from monocalc.bots.expert.levels import LEVELS, Style, personality
from monocalc.bots.expert.records import TASTES
from monocalc.bots.seats import MODEL, SEAT, Brain, Model, Seat
from monocalc.bots.valuation.network import Network, Weights, load_network, shipped
from monocalc.bots.valuation.odds import odds_of
from monocalc.bots.yardsticks.set_trader import set_values
from monocalc.game import values
from monocalc.game.edition import Edition
from monocalc.game.files.forms import within
from monocalc.play.engine.codes import AFTER_NEWS, AFTER_OWN_TURN, ALWAYS, IN_OTHERS_DEBT
from monocalc.play.structs import blank

YARDSTICKS = ("holder", "list-price", "set-trader")
NAMES = (*YARDSTICKS, *LEVELS)
_EXPERT = re.compile(rf"\s*({'|'.join(LEVELS)})\s*(?::([^@]*))?(?:@(.*))?", re.IGNORECASE)


def is_expert(given: str) -> bool:
    """Whether a name is that of the expert at any level."""
    return bool(_EXPERT.fullmatch(given))


def bot_name(given: str) -> str:
    """The proper spelling of a compiled bot's name."""
    if not (parts := _EXPERT.fullmatch(str(given))):
        return values.choice(given, NAMES, "bot")
    level, seed, file = parts.groups()
    with within(f"the personality of {level}"):
        name = level.lower() + ("" if seed is None else f":{values.whole(seed, 0, 10**15)}")
    name += "" if file is None else f"@{file.strip()}"
    network_of(name)
    return name


def network_of(name: str) -> Network | None:
    """The model by which the bot of this proper name values positions, if it has one."""
    _, has_own, file = name.partition("@")
    return load_network(Path(file)) if has_own else shipped() if is_expert(name) else None


def caveats(names: Iterable[str], edition: Edition) -> list[str]:
    """What to tell a user about those of some bots that were trained for another game."""
    networks = filter(None, map(network_of, filter(is_expert, names)))
    return list(dict.fromkeys(filter(None, (network.caveat(edition) for network in networks))))


def new_seat(name: str) -> Seat:
    """The seat in which the bot of this proper name starts each game."""
    if network := network_of(name):
        level, _, seed = name.partition("@")[0].partition(":")
        style = personality(LEVELS[level], int(seed), TASTES) if seed else LEVELS[level]
        return expert_seat(style, network.weights)
    seat = blank(SEAT)
    seat.brain, seat.attends = Brain[values.key(name).upper()], AFTER_OWN_TURN | AFTER_NEWS
    return seat


def expert_seat(style: Style, weights: Weights) -> Seat:
    seat = blank(SEAT)
    seat.brain, seat.attends = Brain.EXPERT, ALWAYS - IN_OTHERS_DEBT
    _fill(seat.style, style)
    _fill(seat.net, weights)
    return seat


def new_model(edition: Edition) -> Model:
    """What the bots know of an edition."""
    model = blank(MODEL)
    _fill(model, {"set_value": set_values(edition)})
    _fill(model.odds, vars(odds_of(edition)))
    return model


def _fill(record: Any, fields: Mapping[str, Any]) -> None:
    """Set fields of a record. A table may be smaller than its field."""
    for name, value in fields.items():
        if not (shape := np.shape(value)):
            record[name] = value
        elif all(shape):
            record[name][tuple(map(slice, shape))] = value
