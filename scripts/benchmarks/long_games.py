"""A game of ten times the moves, and how soon Ctrl+C stops a run."""

import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Result

ANSWERS, TIMES, AT_MOST = 100, 10, 12
MONOCALC = [sys.executable, "-m", "monocalc"]
NO_HOUSES = 'extends = "us"\nhouses = 0\nhotels = 0\n'  # so that nobody is ruined


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        Path(folder, "board.toml").write_text(NO_HOUSES, "utf-8")
        short, long = (played(Path(folder), answers) for answers in (ANSWERS, ANSWERS * TIMES))
    for command in short:
        detail = f"{long[command]:.1f} s for {ANSWERS * TIMES:,} answers, {short[command]:.1f} s"
        work = f"monocalc {command}, with ten times the moves"
        ratio = long[command] / short[command]
        yield Result(work, ratio, "× the short game", f"{detail} for {ANSWERS}", AT_MOST)
    for jobs in (1, 2):
        work = f"Stop four masters with Ctrl+C, with --jobs {jobs}"
        yield Result(work, seconds_to_stop(jobs), "seconds", "until the command has ended", 1)


def played(folder: Path, answers: int) -> dict[str, float]:
    """The seconds that each command takes, less those of starting it."""

    def seconds(*words: str, typed: str = "") -> float:
        start = time.perf_counter()
        subprocess.run(
            [*MONOCALC, *words], cwd=folder, input=typed.encode(), check=True, capture_output=True
        )
        return time.perf_counter() - start

    def both(count: int) -> list[float]:
        file = f"{answers}-{count}.json"
        play = ["play", "--edition", "board.toml", "--seed", "1", "--save", file]
        play += ["--bots", "holder,holder,holder"]
        return [seconds(*play, typed="auto\n" * count), seconds("review", file)]

    times = zip(("play", "review"), both(answers), both(0), strict=True)
    return {command: whole - idle for command, whole, idle in times}


def seconds_to_stop(jobs: int) -> float:
    command = [*MONOCALC, "simulate", "--bots", ",".join(["master"] * 4), "--jobs", str(jobs)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as running:
        time.sleep(6)
        running.send_signal(signal.SIGINT)
        start = time.perf_counter()
    return time.perf_counter() - start
