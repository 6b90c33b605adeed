"""How each level plays, and how a seed makes a personality. `records.Style` says what each is."""

from typing import Any

import numpy as np

from monocalc.bots.expert.records import TASTES
from monocalc.bots.valuation.prices import MARGIN, SHARE

Settings = dict[str, Any]

EXPERT: Settings = {
    "share": SHARE,
    "margin": MARGIN,
    "wobble": 0.03,
    "blur": 0.0,
    "markup": 0.1,
    "temper": 0.1,
    "grudge": 0.6,
    "plans": 3,
    "lowball": 0.7,
    "premium": 0.13,
    "concessions": 6,
    "stride": 0.25,
    "patience": 5,
    "survey": 4,
    "worthwhile": 0.008,
    "enlarges": 0.04,
    "learning": 0.1,
    "respect": 1.0,
    "persists": False,
    "hurry": 0.03,
    "attention": 1.0,
    "tactics": True,
    "horizon": 0.3,
    "caution": 0.5,
    "thrift": 0.05,
    "cushion": 1.5,
    "cash_kept": 1.5,
    "hoard": 12,
    "unowned_worth": 0.5,
    "keenness": 1.0,
}
STRONG = EXPERT | {
    "blur": 0.45,
    "concessions": 2,
    "lowball": 0.3,
    "enlarges": 1.0,
    "attention": 0.7,
}
CASUAL = STRONG | {"blur": 0.8, "plans": 2, "share": 0.2, "tactics": False, "attention": 0.4}
BEGINNER = CASUAL | {"blur": 1.6, "plans": 1, "share": 0.0, "respect": 1.0, "attention": 0.1}
LEVELS = {"beginner": BEGINNER, "casual": CASUAL, "strong": STRONG, "expert": EXPERT}

TASTE_SPREAD, TRAIT_SPREAD = 0.2, 0.2
TRAITS = ("share", "temper", "lowball", "caution", "keenness")


def personality(style: Settings, seed: int) -> Settings:
    """A level with its own liking for each set, and its own greed, temper and lowball."""
    random = np.random.default_rng(seed)
    taste = random.uniform(-TASTE_SPREAD, TASTE_SPREAD, TASTES).tolist()
    traits = {name: style[name] * (1 + TRAIT_SPREAD * random.uniform(-1, 1)) for name in TRAITS}
    return style | traits | {"taste": taste}
