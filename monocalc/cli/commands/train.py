"""`monocalc train`: learn what positions are worth."""

import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import Whole, edition_option, rule_option
from monocalc.cli.progress import progress_bar
from monocalc.game.errors import InputError

GAMES = 32_000
TRIAL_SHARE = 16  # games of training for each game of the trial against one pool
CHECK_SHARE = 64  # and for each game that shows how a generation is doing


@click.command()
@click.argument("file", default="model.json", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--games", type=Whole(100, 10**6), default=GAMES, show_default=True)
@click.option("--seed", type=Whole(0, 2**63 - 1), default=0, show_default=True)
@click.option("--jobs", type=Whole(1, 4_096), help="Cores to use.  [default: all]")
@click.option(
    "--log",
    "logs",
    metavar="DIR",
    multiple=True,
    help="Go on from FILE, or else from the shipped model, with these games too; may be repeated.",
)
@edition_option
@rule_option
def command(
    file: Path,
    games: int,
    seed: int,
    jobs: int | None,
    logs: tuple[str, ...],
    edition: str | None,
    rules: dict[str, Any],
) -> None:
    """Train a model by self-play, and write it to FILE (model.json by default).

    A model that is there already is replaced only if the new one is measurably better.
    """
    import numpy as np

    from monocalc.bots.expert.levels import EXPERT
    from monocalc.bots.roster import expert_seat
    from monocalc.bots.running import cores, line_up
    from monocalc.bots.training import self_play
    from monocalc.bots.training.arena import Arena
    from monocalc.bots.training.fitting import untrained
    from monocalc.bots.training.logged import logged_rows
    from monocalc.bots.training.trial import POOLS, trial
    from monocalc.bots.valuation import network
    from monocalc.tables.assumptions import Assumptions

    board = line_up(["holder"] * 2, seed, edition, None, rules).position.edition
    _check_writable(file)
    old = network.load_network(file) if file.exists() else network.shipped() if logs else None
    logged, random = logged_rows(logs, board) if logs else None, np.random.default_rng(seed)
    start, learned = (old.weights, old.games) if old and logs else (untrained(random), 0)
    trial_games, check_games = games // TRIAL_SHARE, games // CHECK_SHARE
    total = self_play.games_in(games) + self_play.GENERATIONS * check_games
    total += 2 * POOLS * trial_games if old else 0
    with ThreadPoolExecutor(jobs or cores()) as workers, progress_bar("Training", total) as advance:
        arena, first = Arena(board, workers, advance), expert_seat(EXPERT, start)
        for last in self_play.generations(arena, start, games, random, not logs, logged):
            if last.games:
                won = f"{last.wins(arena, first, check_games)} of {check_games}"
                said = f"After {last.games:,} games it wins {won} against three of its first self."
                click.echo(said, err=True)
        fresh = self_play.fresh_seed(random) - POOLS
        verdict = trial(arena, last.weights, old.weights, trial_games, fresh) if old else None
    if verdict:
        click.echo(verdict)
    if verdict and not verdict.is_better:
        click.echo(f"That is not measurably better, so nothing was written to {file}.")
        return
    words = ["monocalc", "train", "--games", str(games), "--seed", str(seed)]
    words += Assumptions(board, by_stay=False).flags()
    words += [word for log in logs for word in ("--log", Path(log).name)]
    made = board.name, network.fingerprint(board), shlex.join(words), learned + last.games
    network.save_network(network.Network(last.weights, *made), file)
    click.echo(f"Wrote {file}. Seat it as {shlex.quote(f'expert@{file}')}.")


def _check_writable(file: Path) -> None:
    """Find out now, not after the training."""
    try:
        tempfile.TemporaryFile(dir=file.parent).close()
    except OSError as error:
        raise InputError(f"{file}: cannot be written: {error.strerror}.") from None
