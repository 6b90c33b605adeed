"""What each rule does, as the pages quote it."""

from dataclasses import replace
from typing import Any

import numpy as np

from monocalc.markov.model import Model
from monocalc.rules.board import Do
from monocalc.site.context import Context
from monocalc.site.registry import macro

_ROUNDING = 1e-12


@macro
def rule_effect(context: Context, column: str) -> dict[str, Any] | None:
    """What a column of the table of rules changes from the one before, if anything: the share of
    all rolls that move, and the squares that gain most and lose most.
    """
    table = context.table("rule-by-rule")
    if column not in table.header:
        return None
    before, after = table[table.header[table.header.index(column) - 1]], table[column]
    if None in before + after or (change := np.subtract(after, before)).max() < _ROUNDING:
        return None

    def figures(place: int) -> dict[str, Any]:
        return {"place": place, "before": before[place], "after": after[place]}

    squares = change[: len(context.edition.squares)]
    return {
        "moved": change[change > 0].sum(),
        "winner": figures(int(squares.argmax())) if squares.max() > _ROUNDING else None,
        "loser": figures(int(squares.argmin())) if squares.min() < -_ROUNDING else None,
        "jail": figures(len(squares)) if change[len(squares) :].sum() > _ROUNDING else None,
    }


@macro
def shift_without_jail_cards(_: Context, model: Model) -> float:
    """The most that any place's odds change if the jail cards leave their decks for good."""
    decks = {
        key: tuple(card for card in cards if card.do is not Do.JAIL_FREE)
        for key, cards in model.edition.decks.items()
    }
    without = Model(replace(model.edition, decks=decks))
    return float(abs(without.landing.array - model.landing.array).max())
