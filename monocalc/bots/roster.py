"""The compiled bots by name.

A level of the expert may be followed by the seed of a personality and by a model file:
`casual`, `expert:7`, `expert@mine.json`, `strong:7@mine.json`.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from monocalc.bots.expert.levels import LEVELS, Settings, personality
from monocalc.bots.records import Bot, Bots, Brain
from monocalc.bots.valuation.bargaining import NEUTRAL
from monocalc.bots.valuation.network import Network, Weights, load_network, net_of, shipped
from monocalc.game import values
from monocalc.game.edition import Edition
from monocalc.game.files.forms import within
from monocalc.play.compiled.records import blank, filled
from monocalc.play.engine.codes import AFTER_NEWS, AFTER_OWN_TURN, ALWAYS, IN_OTHERS_DEBT
from monocalc.play.engine.setup import sizes

YARDSTICKS = ("holder", "list-price", "set-trader")
NAMES = (*YARDSTICKS, *LEVELS)
_EXPERT = re.compile(rf"\s*({'|'.join(LEVELS)})\s*(?::([^@]*))?(?:@(.*))?", re.IGNORECASE)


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


def new_bot(name: str, edition: Edition | None = None) -> Bot:
    """The bot of this proper name, as it starts each game. The edition chooses its model."""
    if network := network_of(name, edition):
        level, _, seed = name.partition("@")[0].partition(":")
        style = personality(LEVELS[level], int(seed)) if seed else LEVELS[level]
        return expert_bot(style, network.weights)
    brain = Brain[values.key(name).upper()]
    return filled(blank(Bot), {"brain": brain, "attends": AFTER_OWN_TURN | AFTER_NEWS})


def expert_bot(style: Settings, weights: Weights) -> Bot:
    bot = blank(Bot)
    bot.brain, bot.attends, bot.net = Brain.EXPERT, ALWAYS - IN_OTHERS_DEBT, net_of(weights)
    stance = {name: style[name] for name in NEUTRAL}
    filled(bot.style, {name: value for name, value in style.items() if name not in stance})
    filled(bot.style.stance, stance)
    return bot


def table_of(bots: Sequence[Bot], edition: Edition) -> Bots:
    return filled(blank(Bots, **sizes(edition), players=len(bots)), {"each": list(bots)})
