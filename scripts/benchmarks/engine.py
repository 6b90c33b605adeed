"""Whole games against the plain loop, on one core and on two, their memory and their logs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Result, beside_plain_loop, peak_memory
from monocalc.games import simulate

HOLDERS, GAMES = ["holder"] * 4, 4_000
PROGRAM = "from monocalc.games import simulate; simulate(['holder'] * 4, {}, 0)"


def measure() -> Iterator[Result]:
    turns = simulate(HOLDERS, GAMES, 0).turns
    roll, *runs = beside_plain_loop(*(partial(simulate, HOLDERS, GAMES, 0, jobs=n) for n in (1, 2)))
    plain, (one, two) = 1 / roll, (turns / took for took in runs)
    detail = f"{one / 1e6:.1f} million turns a second against {plain / 1e6:.2f} million rolls"
    unit = "turns while the plain loop makes one roll"
    yield Result("Four holders on one core", one / plain, unit, detail, at_least=6)
    detail = f"{two / 1e6:.1f} million turns a second against {one / 1e6:.1f} million"
    yield Result("Four holders on two cores", two / one, "× one core", detail, at_least=1.7)
    growth = peak_memory(PROGRAM.format(10 * GAMES)) / peak_memory(PROGRAM.format(GAMES))
    detail = f"{10 * GAMES:,} games against {GAMES:,}"
    yield Result("The memory of ten times the games", growth, "× as much", detail, at_most=1.05)
    yield from map(log_size, ("holder", "set-trader"))


def log_size(bot: str) -> Result:
    with TemporaryDirectory() as folder:
        turns = simulate([bot] * 4, 500, 0, log=folder).turns
        size = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1000
    detail = f"{size:,.0f} KB for {turns:,} turns"
    return Result(f"The log of four {bot}s", size / turns * 200, "KB per 200 turns", detail, 3)
