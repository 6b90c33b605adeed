"""Fit the network to rows of positions: cross-entropy, by Adam (Kingma and Ba, 2015).

Each weight keeps the sign of its feature, so a score can only rise with what is good for a player.
That leaves a search for deals few quirks to find. Each kind of player also gets a bonus to its
score, which is thrown away afterwards: it stops skill from being put down to the position.
"""

from itertools import pairwise
from typing import Any

import numpy as np

from monocalc.engine.valuation.records import FEATURES, HIDDEN
from monocalc.games.models import LARGEST_WEIGHT, SHAPES, Weights
from monocalc.markov.chain import Floats
from monocalc.runtime.records import Array

BATCH = 512  # positions
FEWEST_STEPS = 200
DIGITS = 4

_SIGNS = np.array(list(FEATURES.values()))[:, None]
_BOUNDS: dict[str, tuple[Any, Any]] = {
    "first": (-LARGEST_WEIGHT * (_SIGNS <= 0), LARGEST_WEIGHT * (_SIGNS >= 0)),
    "second": (0, LARGEST_WEIGHT),
}


def untrained(random: np.random.Generator) -> Weights:
    """Random weights of the right signs."""
    first = random.normal(0, 0.3, SHAPES["first"])
    return {
        "first": np.where(_SIGNS, abs(first) * _SIGNS, first),
        "bias": random.normal(-0.5, 1, HIDDEN),
        "second": random.uniform(0, 1, HIDDEN),
    }


def fit(
    start: Weights, rows: Array, passes: int, rate: float, random: np.random.Generator
) -> Weights:
    """Better weights, after so many passes, in steps whose size falls from `rate` to nothing."""
    weights = {name: array.copy() for name, array in start.items()}
    weights["skill"] = np.zeros(rows["bot"].max() + 1)
    means = {name: np.zeros_like(array) for name, array in weights.items()}
    squares = {name: np.zeros_like(array) for name, array in weights.items()}
    batches = _batches(rows, random)
    steps = max(passes * len(batches), FEWEST_STEPS)
    for step in range(1, steps + 1):
        size = rate * (1 - step / steps) * np.sqrt(1 - 0.999**step) / (1 - 0.9**step)
        for name, slope in gradient(weights, batches[step % len(batches)]).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.001 * (slope**2 - squares[name])
            moved = weights[name] - size * means[name] / (np.sqrt(squares[name]) + 1e-8)
            weights[name] = np.clip(moved, *_BOUNDS.get(name, (-LARGEST_WEIGHT, LARGEST_WEIGHT)))
    return {name: weights[name].round(DIGITS) for name in SHAPES}


def gradient(weights: Weights, rows: Array) -> Weights:
    chance, hidden, damping = forward(weights, rows)
    error = (chance - rows["target"]) * rows["weight"] / rows["is_first"].sum()
    signal = np.outer(error, weights["second"]) * damping * damping
    return {
        "first": rows["inputs"].T @ signal,
        "bias": signal.sum(axis=0),
        "second": error @ hidden,
        "skill": np.bincount(rows["bot"], error, len(weights["skill"])),
    }


def forward(weights: Weights, rows: Array) -> tuple[Floats, Floats, Floats]:
    """Each row's chance of winning, with the hidden layer and its damping."""
    signal = rows["inputs"] @ weights["first"] + weights["bias"]
    damping = 1 / (1 + abs(signal))
    hidden = signal * damping
    bonus = weights["skill"][rows["bot"]] if "skill" in weights else 0
    odds, position = np.exp(hidden @ weights["second"] + bonus), rows["is_first"].cumsum() - 1
    return odds / np.bincount(position, odds)[position], hidden, damping


def _batches(rows: Array, random: np.random.Generator) -> list[Array]:
    """The positions in a random order, each still with its rows together."""
    position = rows["is_first"].cumsum() - 1
    shuffled = rows[np.argsort(random.permutation(position[-1] + 1)[position], kind="stable")]
    starts = [*np.flatnonzero(shuffled["is_first"])[::BATCH], len(rows)]
    return [shuffled[start:end] for start, end in pairwise(starts)]
