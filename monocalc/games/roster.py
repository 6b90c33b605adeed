"""The compiled bots by name.

A level of the expert may be followed by the seed of a personality and by a model file:
`casual`, `expert:7`, `expert@mine.json`, `strong:7@mine.json`.
"""

import re
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from monocalc.engine.bots.records import TASTE_SPREAD, TRAIT_SPREAD, Bot, Bots, Brain, Style
from monocalc.engine.game.codes import AFTER_NEWS, AFTER_OWN_TURN, ALWAYS, IN_OTHERS_DEBT
from monocalc.engine.valuation.bargaining import NEUTRAL
from monocalc.engine.valuation.records import SETS
from monocalc.games.models import Network, Weights, load_network, net_of, shipped
from monocalc.games.setup import sizes
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, within
from monocalc.runtime.records import blank, filled

Settings = dict[str, Any]

EXPERT: Settings = {
    **NEUTRAL,
    "noise": 0.03,
    "misjudgment": 0.0,
    "clinging": 0.4,
    "ambition": 1.5,
    "markup": 0.1,
    "temper": 0.05,
    "grudge": 0.6,
    "plans": 3,
    "lowball": 0.9,
    "premium": 0.13,
    "concessions": 8,
    "stride": 0.14,
    "patience": 5,
    "survey": 10,
    "worthwhile": 0.02,
    "enlarges": 0.04,
    "learning": 0.1,
    "disillusion": 0.5,
    "respect": 1.0,
    "persists": False,
    "links": 2,
    "foresight": 0.5,
    "is_thorough": False,
    "expects": NEUTRAL["share"],
    "probe": 0.0,
    "minds_the_clock": True,
    "attention": 1.0,
    "tactics": True,
    "horizon": 0.2,
    "caution": 0.6,
    "thrift": 0.05,
    "cushion": 2.0,
    "cash_kept": 1.2,
    "hoard": 12,
    "risk_aversion": 2.0,
    "unowned_worth": 0.5,
    "keenness": 1.15,
}
STRONG = EXPERT | {
    "links": 0,
    "share": 0.35,
    "margin": 0.1,
    "misjudgment": 0.45,
    "concessions": 2,
    "lowball": 0.3,
    "enlarges": 1.0,
    "attention": 0.7,
}
CASUAL = STRONG | {"misjudgment": 0.8, "plans": 2, "share": 0.2, "tactics": False, "attention": 0.4}
BEGINNER = CASUAL | {"misjudgment": 1.6, "plans": 1, "share": 0.0, "respect": 1.0, "attention": 0.1}
LEVELS = {
    "beginner": BEGINNER,
    "casual": CASUAL,
    "strong": STRONG,
    "expert": EXPERT,
    "master": EXPERT,  # which the host lets the adviser overrule
}
VARIED_LEVELS = ("casual", "strong", "expert")  # of the seats at a varied table
TRAITS = ("share", "temper", "lowball", "caution", "keenness")

YARDSTICKS = ("holder", "list-price", "set-trader", "hoarder", "never-seller")
VARIED = "varied"  # in each game, one of the middle levels with a fresh personality
NAMES = (*YARDSTICKS, *LEVELS, VARIED)
_EXPERT = re.compile(
    rf"\s*({'|'.join([*LEVELS, VARIED])})\s*(?::([^@]*))?(?:@(.*))?", re.IGNORECASE
)


def is_expert(given: str) -> bool:
    """Whether a name is that of the expert at any level."""
    return bool(_EXPERT.fullmatch(given))


def is_master(name: str) -> bool:
    """Whether a proper name is of the level that plays trials, which the host has to ask."""
    return is_expert(name) and name.startswith("master")


def bot_name(given: str) -> str:
    """The proper spelling of a compiled bot's name."""
    if not (parts := _EXPERT.fullmatch(str(given))):
        return values.choice(given, NAMES, "bot")
    level, seed, file = parts.groups()
    with within(f"the personality of {level}"):
        if seed is not None and level.lower() == VARIED:
            raise InputError("it draws a new one for each game, so name none.")
        name = level.lower() + ("" if seed is None else f":{values.whole(seed, 0, 10**15)}")
    name += "" if file is None else f"@{file.strip()}"
    network_of(name)
    return name


def network_of(name: str, edition: Edition | None = None) -> Network | None:
    """The model by which the bot of this proper name values positions, if it has one."""
    _, has_own, file = name.partition("@")
    return load_network(Path(file)) if has_own else shipped(edition) if is_expert(name) else None


def caveats(names: Iterable[str], edition: Edition) -> list[str]:
    """What to tell a user about those of some bots that were trained for another game."""
    networks = filter(None, (network_of(name, edition) for name in names if is_expert(name)))
    return list(dict.fromkeys(filter(None, (network.caveat(edition) for network in networks))))


def warn_of_caveats(names: Iterable[str], edition: Edition) -> None:
    """For the public functions, whose caller the warning names."""
    for caveat in caveats(names, edition):
        warnings.warn(caveat, stacklevel=3)


def new_bot(name: str, edition: Edition | None = None) -> Bot:
    """The bot of this proper name, as it starts each game. The edition chooses its model."""
    if network := network_of(name, edition):
        level, _, seed = name.partition("@")[0].partition(":")
        if level == VARIED:
            return varied_bot(network.weights)
        style = personality(LEVELS[level], int(seed)) if seed else LEVELS[level]
        return expert_bot(style, network.weights)
    brain = Brain[values.key(name).upper()]
    return filled(blank(Bot), {"brain": brain, "attends": AFTER_OWN_TURN | AFTER_NEWS})


def expert_bot(style: Settings, weights: Weights) -> Bot:
    bot = blank(Bot)
    bot.brain, bot.attends, bot.net = Brain.EXPERT, ALWAYS - IN_OTHERS_DEBT, net_of(weights)
    bot.style = _style(style)
    return bot


def varied_bot(weights: Weights) -> Bot:
    """Until it sits down to a game, it is the expert."""
    levels = [_style(LEVELS[level]) for level in VARIED_LEVELS]
    return filled(expert_bot(EXPERT, weights), {"is_varied": True, "levels": levels})


def _style(settings: Settings) -> Style:
    style = filled(blank(Style), {name: v for name, v in settings.items() if name not in NEUTRAL})
    filled(style.stance, {name: settings[name] for name in NEUTRAL})
    return style


def table_of(bots: Sequence[Bot], edition: Edition) -> Bots:
    return filled(blank(Bots, **sizes(edition), players=len(bots)), {"each": list(bots)})


def personality(style: Settings, seed: int) -> Settings:
    """A level with its own liking for each set, and its own greed, temper and lowball."""
    random = np.random.default_rng(seed)
    taste = random.uniform(-TASTE_SPREAD, TASTE_SPREAD, SETS).tolist()
    traits = {name: style[name] * (1 + TRAIT_SPREAD * random.uniform(-1, 1)) for name in TRAITS}
    return style | traits | {"taste": taste}
