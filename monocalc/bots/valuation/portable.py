"""Functions that run as they are in Python, and compiled in the bots.

They use only loops, numbers and attributes, so they take plain namespaces of lists or the records
of `bots/expert/records.py` alike. The site translates them for the browser.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

View: TypeAlias = Any  # a position as a player sees it, a network, and room to work
Odds: TypeAlias = Any  # an edition's tables, from `odds_of`
Deal: TypeAlias = Any  # proposer, partner, jail_cards, and the first `count` of `deeds`

PORTABLE: list[Callable[..., Any]] = []


def portable(function: Function) -> Function:
    PORTABLE.append(function)
    return function
