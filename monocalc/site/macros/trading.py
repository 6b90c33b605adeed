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
def sampled(_: Context, name: str) -> dict[str, Any]:
    """The players and rounds of the games behind a stored result."""
    figures = stored.load(name).figures
    return {key: figures[key] for key in ("players", "rounds")}
