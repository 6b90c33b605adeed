"""How each level plays, and how a seed makes a personality. `records.Style` says what each is."""

from typing import Any

import numpy as np

from monocalc.bots.valuation.bargaining import NEUTRAL
from monocalc.bots.valuation.records import SETS

Settings = dict[str, Any]

EXPERT: Settings = {
    **NEUTRAL,
    "wobble": 0.03,
    "blur": 0.0,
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
    "dread": 2.0,
    "unowned_worth": 0.5,
    "keenness": 1.15,
}
STRONG = EXPERT | {
    "links": 0,
    "share": 0.35,
    "margin": 0.1,
    "blur": 0.45,
    "concessions": 2,
    "lowball": 0.3,
    "enlarges": 1.0,
    "attention": 0.7,
}
CASUAL = STRONG | {"blur": 0.8, "plans": 2, "share": 0.2, "tactics": False, "attention": 0.4}
BEGINNER = CASUAL | {"blur": 1.6, "plans": 1, "share": 0.0, "respect": 1.0, "attention": 0.1}
LEVELS = {
    "beginner": BEGINNER,
    "casual": CASUAL,
    "strong": STRONG,
    "expert": EXPERT,
    "master": EXPERT,  # which the host lets the adviser overrule
}
VARIED_LEVELS = ("casual", "strong", "expert")  # of the seats at a varied table

TASTE_SPREAD, TRAIT_SPREAD = 0.2, 0.2
TRAITS = ("share", "temper", "lowball", "caution", "keenness")


def personality(style: Settings, seed: int) -> Settings:
    """A level with its own liking for each set, and its own greed, temper and lowball."""
    random = np.random.default_rng(seed)
    taste = random.uniform(-TASTE_SPREAD, TASTE_SPREAD, SETS).tolist()
    traits = {name: style[name] * (1 + TRAIT_SPREAD * random.uniform(-1, 1)) for name in TRAITS}
    return style | traits | {"taste": taste}
