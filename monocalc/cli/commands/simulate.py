"""`monocalc simulate`: play whole games between bots."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import (
    Whole,
    edition_option,
    format_option,
    jobs_option,
    rule_option,
    seed_option,
)
from monocalc.cli.progress import progress_bar
from monocalc.play.cores import cores


@click.command()
@click.option(
    "--bots",
    metavar="A,B,C,D",
    default="set-trader,set-trader,set-trader,set-trader",
    help="2 to 8 of holder, list-price, set-trader, beginner, casual, strong, expert, master, "
    "expert:SEED (a personality), expert@FILE (your model) or module:Class.  "
    "[default: 4 set-traders]",
)
@click.option("--games", type=Whole(1, 10**12), default=10_000, show_default=True)
@seed_option
@jobs_option
@click.option("--log", metavar="DIR", help="Write every action to this folder, as Parquet.")
@format_option("text", "json")
@edition_option
@click.option("--position", metavar="FILE", help="Start every game from this position.")
@rule_option
def command(
    bots: str,
    games: int,
    seed: int,
    jobs: int | None,
    log: str | None,
    format: str,
    edition: str | None,
    position: str | None,
    rules: dict[str, Any],
) -> None:
    """Play whole games between bots, and print who wins how often."""
    from monocalc.bots.lineup import line_up
    from monocalc.bots.roster import caveats
    from monocalc.bots.running import run_games
    from monocalc.play.logs.files import LogFolder

    if ":" in bots:
        sys.path.insert(0, str(Path.cwd()))
    with redirect_stdout(sys.stderr):  # whatever a bot prints is no result
        lineup = line_up(bots.split(","), seed, edition, position, rules)
        for caveat in caveats(lineup.terms().bots, lineup.position.edition):
            click.echo(caveat, err=True)
        folder, jobs = None if log is None else LogFolder(log), jobs or cores()
        with (
            _processes(1 if lineup.is_compiled else min(jobs, games)) as executor,
            progress_bar("Playing", games) as advance,
        ):
            results = run_games(lineup, games, jobs, executor, folder, advance)
    click.echo(results.to_json() if format == "json" else results)


@contextmanager
def _processes(count: int) -> Iterator[Executor | None]:
    """Python bots need a process for each core. Compiled ones do well on threads."""
    if count == 1:
        yield None
    else:
        with ProcessPoolExecutor(count, get_context("spawn"), _start_worker) as pool:
            yield pool


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
