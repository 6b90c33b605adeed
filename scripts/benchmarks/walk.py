"""The walk against the plain loop, on one core and on two, and its memory."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import Result, beside_plain_loop, peak_memory
from monocalc.games.walk import walk
from monocalc.rules.edition_file import load_edition

ROLLS = 200_000_000
PROGRAM = """
from monocalc.rules.edition_file import load_edition
from monocalc.games.walk import walk
walk(load_edition(), {}, 0)
"""


def measure() -> Iterator[Result]:
    walks = (partial(walk, load_edition(), ROLLS, 0, jobs=jobs) for jobs in (1, 2))
    roll, *runs = beside_plain_loop(*walks)
    plain, (one, two) = 1 / roll, (ROLLS / took for took in runs)
    detail = f"{one / 1e6:.0f} million rolls a second against {plain / 1e6:.2f} million"
    yield Result("The walk on one core", one / plain, "× the plain loop", detail, at_least=80)
    detail = f"{two / 1e6:.0f} million rolls a second against {one / 1e6:.0f} million"
    yield Result("The walk on two cores", two / one, "× one core", detail, at_least=1.7)
    short, long = ROLLS // 100, ROLLS * 10
    growth = peak_memory(PROGRAM.format(long)) / peak_memory(PROGRAM.format(short))
    detail = f"{long:,} rolls against {short:,}"
    yield Result("The memory of a long walk", growth, "× a short walk's", detail, at_most=1.05)
