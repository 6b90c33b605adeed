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

from monocalc.cli.options import Whole, edition_option, rule_option
from monocalc.cli.progress import progress_bar


@click.command()
@click.option(
    "--bots",
    metavar="A,B,C,D",
    default="set-trader,set-trader,set-trader,set-trader",
    help="2 to 8 of holder, list-price, set-trader, beginner, casual, strong, expert, "
    "expert:SEED (a personality), expert@FILE (your model) or module:Class.  "
    "[default: 4 set-traders]",
)
@click.option("--games", type=Whole(1, 10**12), default=10_000, show_default=True)
@click.option("--seed", type=Whole(0, 2**63 - 1), default=0, show_default=True)
@click.option("--jobs", type=Whole(1, 4_096), help="Cores to use.  [default: all]")
@click.option("--log", metavar="DIR", help="Write every action to this folder, as Parquet.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@edition_option
@click.option("--position", metavar="FILE", help="Start every game from this position.")
@rule_option
def command(
    bots: str,
    games: int,
    seed: int,
    jobs: int | None,
    log: str | None,
    form: str,
    edition: str | None,
    position: str | None,
    rules: dict[str, Any],
) -> None:
    """Play whole games between bots, and print who wins how often."""
    from monocalc.bots.batches import warm_up
    from monocalc.bots.roster import caveats
    from monocalc.bots.running import cores, line_up, run_games
    from monocalc.play.logs.files import LogFolder

    if ":" in bots:
        sys.path.insert(0, str(Path.cwd()))
    with redirect_stdout(sys.stderr):  # whatever a bot prints is no result
        lineup = line_up(bots.split(","), seed, edition, position, rules)
        for caveat in caveats(lineup.terms().bots, lineup.position.edition):
            click.echo(caveat, err=True)
        folder, jobs = None if log is None else LogFolder(log), jobs or cores()
        warm_up(lineup)
        with (
            _processes(1 if lineup.is_compiled else min(jobs, games)) as executor,
            progress_bar("Playing", games) as advance,
        ):
            results = run_games(lineup, games, jobs, executor, folder, advance)
    click.echo(results.to_json() if form == "json" else results)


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
