"""`monocalc simulate`: play whole games between bots."""

import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from multiprocessing import active_children, get_context
from typing import Any

import click

from monocalc.cli.options import (
    Whole,
    edition_option,
    format_option,
    jobs_option,
    progress_bar,
    read_rules,
    rule_option,
    seed_option,
)
from monocalc.cli.text import wrapped
from monocalc.rules.errors import InputError, within
from monocalc.runtime.threads import cores


@click.command()
@click.option(
    "--bots",
    metavar="A,B,C,D",
    default="set-trader,set-trader,set-trader,set-trader",
    help="The 2 to 8 bots that play. Choose from holder, list-price, set-trader, hoarder, "
    "never-seller, beginner, casual, strong, expert, master, varied (a new level each game), "
    "expert:SEED (a personality), expert@FILE (a model that you trained) "
    "and module:Class (a bot that you wrote).  "
    "[default: 4 set-traders]",
)
@click.option(
    "--games", type=Whole(1, 10**12), default=10_000, show_default=True, help="Games to play."
)
@seed_option
@jobs_option
@click.option("--log", metavar="DIR", help="Write every action to this folder, as Parquet.")
@format_option("text", "json")
@edition_option
@click.option("--position", metavar="FILE", help="Start every game from this position file.")
@rule_option
@click.option(
    "--compare",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    callback=read_rules,
    help="Play each game twice on the same dice, without and with this rule, and compare them.",
)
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
    changes: dict[str, Any],
) -> None:
    """Play whole games between bots, and count their wins."""
    from monocalc.games.comparing import Comparison, about_stalls, compare
    from monocalc.games.lineup import line_up, look_here_for
    from monocalc.games.logs import LogFolder
    from monocalc.games.roster import caveats
    from monocalc.games.simulation import Results, run_games

    if changes and log is not None:
        raise InputError(
            "--compare keeps no log. For logs, run twice with --log: with --rule and without."
        )
    look_here_for(bots.split(","))
    with redirect_stdout(sys.stderr):  # whatever a bot prints is no result
        lineup = line_up(bots.split(","), seed, edition, position, rules)
        with within("--compare"):
            changed = line_up(bots.split(","), seed, edition, position, rules | changes)
            rule = " and ".join(f"{name}={str(value).lower()}" for name, value in changes.items())
            if changes and changed.position == lineup.position:
                raise InputError(f"the game already has {rule}, so there is nothing to compare.")
        for caveat in caveats(lineup.terms().bots, changed.position.edition):
            click.echo(caveat, err=True)
        folder, jobs = None if log is None else LogFolder(log), jobs or cores()
        with (
            _processes(1 if lineup.is_compiled else min(jobs, games)) as executor,
            progress_bar("Playing", games) as advance,
        ):
            results: Results | Comparison = (
                compare((lineup, changed), rule, games, jobs, executor, advance)
                if changes
                else run_games(lineup, games, jobs, executor, folder, advance)
            )
    click.echo(results.to_json() if format == "json" else results)
    if isinstance(results, Results) and (stalls := about_stalls(lineup, results, jobs)):
        click.echo(wrapped(stalls), err=True)


@contextmanager
def _processes(count: int) -> Iterator[Executor | None]:
    """Python bots need a process for each core. Compiled ones do well on threads."""
    if count == 1:
        yield None
    else:
        with ProcessPoolExecutor(count, get_context("spawn"), _start_worker) as pool:
            try:
                yield pool
            except BaseException:  # or it would wait for each to finish its games
                for worker in active_children():
                    worker.terminate()
                raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
