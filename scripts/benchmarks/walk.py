"""The walk against the plain loop, on one core and on two, and its memory."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measuring import Result, seconds, seconds_per_plain_roll
from monocalc.game.files.edition_file import load_edition
from monocalc.play.walk.run import walk

ROLLS = 200_000_000
PEAK = """
import resource, sys
from monocalc.game.files.edition_file import load_edition
from monocalc.play.walk.run import walk
walk(load_edition(), sys.argv[1], 0)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def measure() -> Iterator[Result]:
    plain, one, two = 1 / seconds_per_plain_roll(), rolls_a_second(1), rolls_a_second(2)
    detail = f"{one / 1e6:.0f} million rolls a second against {plain / 1e6:.2f} million"
    yield Result("The walk on one core", one / plain, "× the plain loop", detail, at_least=80)
    detail = f"{two / 1e6:.0f} million rolls a second against {one / 1e6:.0f} million"
    yield Result("The walk on two cores", two / one, "× one core", detail, at_least=1.7)
    short, long = ROLLS // 100, ROLLS * 10
    growth = peak_memory(long) / peak_memory(short)
    detail = f"{long:,} rolls against {short:,}"
    yield Result("The memory of a long walk", growth, "× a short walk's", detail, at_most=1.05)


def rolls_a_second(jobs: int) -> float:
    return ROLLS / seconds(lambda: walk(load_edition(), ROLLS, 0, jobs=jobs), 3)


def peak_memory(rolls: int) -> int:
    """Of a process of its own, so that it counts what compiled code takes too."""
    return int(subprocess.check_output([sys.executable, "-c", PEAK, str(rolls)]))
