"""Building and solving the chain, against a bare linear solve."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from benchmarks.measuring import Result, seconds
from monocalc.markov.chain import build_chain
from monocalc.markov.model import ExactModel, Model
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.edition_form import SQUARE_KEYS

UNKNOWNS = 120


def measure() -> Iterator[Result]:
    random = np.random.default_rng(0)
    matrix, vector = random.random((UNKNOWNS, UNKNOWNS)), random.random(UNKNOWNS)
    usual, long_board = load_edition().under(jail="long"), repeated(load_edition(), 10)
    # `replace` makes a copy that has cached nothing.
    for work, run, at_most in [
        ("Build and solve one model", lambda: Model(replace(usual)).landing, 50),
        ("The same in fractions", lambda: ExactModel(build_chain(replace(usual))).landing, 1000),
        ("A board ten times as long", lambda: Model(replace(long_board)).landing, 700),
    ]:
        bare, time = seconds(lambda: np.linalg.solve(matrix, vector), 500), seconds(run, 15)
        unit = f"× a bare solve of {UNKNOWNS} unknowns"
        detail = f"{time * 1e3:.1f} ms against {bare * 1e3:.3f} ms"
        yield Result(work, time / bare, unit, detail, at_most=at_most)

    sped = usual.under(speed_die=True)
    plain = seconds(lambda: Model(replace(usual)).landing, 15)
    time = seconds(lambda: Model(replace(sped)).landing, 15)
    detail = f"{time * 1e3:.1f} ms against {plain * 1e3:.1f} ms"
    yield Result(
        "Build and solve the Speed Die's model", time / plain, "× two dice", detail, at_most=10
    )


def repeated(edition: Edition, times: int) -> Edition:
    """A board of several laps of this one, with one Go and one jail."""
    size, squares = len(edition.squares), {}
    for number in range(size, size * times):
        old = edition.squares[number % size]
        kind = "free" if old.kind in ("go", "jail") else old.kind
        fields = {key: getattr(old, key) for key in SQUARE_KEYS[old.kind]}
        if old.kind in ("railroad", "utility"):
            fields["rents"] = old.rents * times
        squares[str(number)] = {"name": old.name, "kind": kind, **fields}
    for old in edition.deeds:
        if old.kind != "street":
            squares[str(old.number)] = {"rents": old.rents * times}
    return edition_from({"extends": "us", "rules": {"jail": "long"}, "squares": squares})
