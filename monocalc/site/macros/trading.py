"""What the pages on trading quote besides their tables."""

from statistics import fmean
from typing import Any

from monocalc.results import stored
from monocalc.results.card import Card, the_card
from monocalc.site.context import Context
from monocalc.site.registry import macro


@macro
def trading_card(_: Context) -> Card:
    return the_card()


@macro
def jail_rule(_: Context) -> str:
    """The card's, in the one wording that every page gives."""
    houses = the_card().jail_houses
    built = "a rival has built a house" if houses == 1 else f"your rivals have {houses} houses"
    return f"Pay to leave jail until {built}. From then on, stay in."


@macro
def sampled(_: Context, name: str) -> dict[str, Any]:
    """The players and rounds of the games behind a stored result."""
    figures = stored.load(name).figures
    return {key: figures.get(key) for key in ("players", "rounds", "played_rounds")}


@macro
def advice_checks(_: Context) -> dict[str, Any]:
    """How the advice did when it was obeyed. Regrets are in percentage points."""
    found = stored.load("advice-checks").figures
    regrets = [100 * regret for topic in found["regrets"].values() for regret in topic]
    return {
        "positions": len(regrets),
        "last_orange": found["last_orange"],
        "games": found["games"],
        "mean_regret": fmean(regrets),
        "worst_regret": max(regrets),
        "bid_error": fmean(error**2 for error in found["bid_errors"]) ** 0.5,
    }
