"""A result, a stopwatch, and the baseline that simulations are held against."""

import random
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from timeit import timeit


@dataclass(frozen=True)
class Result:
    work: str
    figure: float
    unit: str  # what the figure counts, baseline included: "× a bare solve"
    detail: str  # the raw measurements behind it
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.figure > self.at_most
        too_low = self.at_least is not None and self.figure < self.at_least
        return not (too_high or too_low)

    @property
    def target(self) -> str:
        if self.at_most is not None:
            return f"at most {self.at_most:,g}"
        return "" if self.at_least is None else f"at least {self.at_least:,g}"


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The median time of some runs, after one to warm up."""
    work()
    return median(timeit(work, number=1) for _ in range(repeats))


def peak_memory(program: str) -> int:
    """The kilobytes that a program takes in a process of its own, compiled code included."""
    # Not getrusage: on Linux a child's figure starts at its parent's. So this needs Linux.
    report = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(subprocess.check_output([sys.executable, "-c", f"{program}\n{report}"]))


def plain_loop(rolls: int) -> list[int]:
    """The simulation that anyone would write first."""
    square, doubles, visits = 0, 0, [0] * 40
    for _ in range(rolls):
        a, b = random.randint(1, 6), random.randint(1, 6)
        doubles = doubles + 1 if a == b else 0
        square = (square + a + b) % 40
        if doubles == 3 or square == 30:
            square, doubles = 10, 0
        elif square in (2, 7, 17, 22, 33, 36):
            square = {1: 0, 2: 10}.get(random.randint(1, 16), square)
        visits[square] += 1
    return visits


def beside_plain_loop(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """The seconds of one plain roll, and then of each work: the best of each, timed in turn.

    A shared machine's speed drifts, so figures that are timed apart make a poor ratio.
    """
    rolls = 500_000
    timed = [lambda: plain_loop(rolls), *works]
    times = [[timeit(work, number=1) for work in timed] for _ in range(rounds)]
    plain, *others = map(min, zip(*times, strict=True))
    return [plain / rolls, *others]
