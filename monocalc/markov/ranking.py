"""Places in order of their odds."""

import numpy as np
from numpy.typing import ArrayLike

from monocalc.markov.chain import Floats
from monocalc.markov.model import Model
from monocalc.rules.errors import InputError

_DIGITS = 12  # figures that differ beyond this differ by rounding alone, and tie


def ranks(figures: ArrayLike) -> list[int]:
    """1 for the largest. Equal figures share the best of their ranks."""
    negated = -np.round(np.asarray(figures, dtype=float), _DIGITS)
    return [int(better) + 1 for better in np.searchsorted(np.sort(negated), negated)]


def by_square(model: Model, by_place: Floats) -> Floats:
    """Figures with In Jail added into the jail's square, as some sources give them."""
    edition = model.edition
    merged = by_place[: len(edition.squares)].copy()
    if edition.jail is not None:
        merged[edition.jail] += by_place[edition.in_jail]
    return merged


def modal_string(model: Model, top: int = 3) -> str:
    """Project Euler's answer: the numbers of the most visited squares, run together."""
    order = ranks(by_square(model, model.landing.array))
    if not 1 <= top <= len(order):
        raise InputError(f"top: expected a whole number from 1 to {len(order)}, not {top}.")
    return "".join(f"{square:02}" for square in np.argsort(order, kind="stable")[:top])
