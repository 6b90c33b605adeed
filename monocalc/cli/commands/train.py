"""`monocalc train`: learn what positions are worth."""

import shlex
from functools import partial
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import (
    Whole,
    edition_option,
    jobs_option,
    progress_bar,
    rule_option,
    seed_option,
)
from monocalc.files import OwnFile, check_writable
from monocalc.rules.errors import InputError
from monocalc.runtime.threads import threads
from monocalc.tables.assumptions import Assumptions

GAMES = 144_000


@click.command()
@click.argument("file", default="model.json", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--games", type=Whole(100, 10**6), default=GAMES, show_default=True, help="Games to learn from."
)
@seed_option
@jobs_option
@click.option(
    "--log",
    "logs",
    metavar="DIR",
    multiple=True,
    help="Learn from the games logged in this folder too. Training then starts from FILE if it "
    "exists, and otherwise from the built-in model. May be repeated.",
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
    """Teach the bots a board or house rules.

    The bots play each other, and the model that they learn is written to FILE (model.json by
    default). If FILE exists, it must be for the same board and rules, and is replaced only if
    the new model is measurably better.
    """
    from monocalc.games import models
    from monocalc.games.lineup import edition_to_play
    from monocalc.games.logs import log_files
    from monocalc.games.training.arena import Arena
    from monocalc.games.training.self_play import Training, logged_rows
    from monocalc.rules.edition_file import fingerprint, fits

    board = edition_to_play(edition, rules).under(rounds=0, polite=False)  # no part of a model
    logged = None
    check_writable(file)
    own = OwnFile(file, may_replace=True)
    old = models.load_network(file) if file.exists() else None
    if old and not fits(old.fingerprint, board):
        raise InputError(
            f"{file} holds a model for another board or other rules ({old.command}), "
            "and is left as it is. Choose another name."
        )
    old = old or (models.shipped(board) if logs else None)
    if files := [path for log in logs for path in log_files(log)]:
        with progress_bar("Reading the logs", len(files)) as advance:
            logged = logged_rows(files, board, advance)
    training = Training(games, seed, old, logged)
    with (
        threads(jobs) as workers,
        progress_bar("Training", training.games_to_play) as advance,
    ):
        arena = Arena(board, workers, advance)
        weights, learned, trial = training.run(arena, partial(click.echo, err=True))
    if trial:
        click.echo(trial)
    if trial and not trial.is_better:
        click.echo(f"That is not measurably better, so nothing was written to {file}.")
        return
    words = ["monocalc", "train", "--games", str(games), "--seed", str(seed)]
    words += Assumptions(board, by_stay=False).flags()
    words += [word for log in logs for word in ("--log", Path(log).name)]
    made = board.name, fingerprint(board), shlex.join(words), learned
    model = models.Network(weights, *made)
    if own.write(models.network_file(model)):
        click.echo(f"Something else wrote {file} meanwhile, and it is left as it is.")
    bot = shlex.quote(f"expert@{own.path}")
    click.echo(f"Wrote {own.path}. To play it, name the bot {bot}.")
    if caveat := model.caveat(board):
        click.echo(caveat, err=True)
