"""What the tables of stored games share."""

from typing import Any

from monocalc.play.stored import Stored
from monocalc.tables.column import Column

PLAYERS = 4  # unless a table says otherwise
STORED: dict[str, Any] = {"by_stay": False, "standard": True}  # their traits in the catalogue

GAMES = Column("games", "Games", "integer")
INTERVAL = [
    Column("low", "From", "probability", "the low end of the 95% interval", 1),
    Column("high", "To", "probability", "its high end", 1),
]


def method(what: str, result: Stored) -> str:
    return f"{what}, with seed {result.seed}, by {result.command}"
