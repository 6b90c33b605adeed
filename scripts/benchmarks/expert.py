"""A game of four experts, against the plain loop."""

from collections.abc import Iterator

from benchmarks.measuring import Result, beside_plain_loop
from monocalc.games.simulation import simulate

GAMES = 500


def measure() -> Iterator[Result]:
    roll, took = beside_plain_loop(lambda: simulate(["expert"] * 4, GAMES, 0, jobs=1))
    game = took / GAMES
    detail = f"{game * 1e3:.2f} ms against {roll * 1e6:.2f} µs a roll"
    yield Result("A game of four experts", game / roll, "rolls of the plain loop", detail, 1_500)
