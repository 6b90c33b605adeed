"""What the trading guide quotes besides its tables."""

from typing import Any

from monocalc.bots.card.rules import Card, the_card
from monocalc.play import stored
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
