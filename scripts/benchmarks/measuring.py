"""A result, a stopwatch, and the baseline that simulations are held against."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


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
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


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


def seconds_per_plain_roll(rolls: int = 300_000) -> float:
    return seconds(lambda: plain_loop(rolls)) / rolls
