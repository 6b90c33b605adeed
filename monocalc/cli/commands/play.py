"""`monocalc play`: a whole game against bots, at the terminal."""

import secrets
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from monocalc.cli.options import Whole, edition_option, rule_option, trials_option
from monocalc.rules.errors import InputError
from monocalc.rules.values import LARGEST_SEED


@click.command()
@click.option(
    "--bots",
    metavar="A,B,C",
    help="Your rivals: beginner, casual, strong, expert, master, expert:SEED (a personality) "
    "or any other bot that `monocalc simulate` takes.  "
    "[default: casual,strong,expert]",
)
@click.option(
    "--name",
    "names",
    metavar="NAME",
    multiple=True,
    help="Your name. Repeat it for each person who is playing.",
)
@click.option(
    "--seed",
    type=Whole(0, LARGEST_SEED),
    help="The same seed gives the same dice.  [default: random]",
)
@click.option(
    "--save", metavar="FILE", help="Save the game in this file.  [default: monocalc-game.json]"
)
@click.option("--resume", metavar="FILE", help="Continue a saved game.")
@click.option("--log", metavar="DIR", help="When the game ends, log it in this folder as Parquet.")
@edition_option
@click.option("--position", metavar="FILE", help="Start from the game in this position file.")
@rule_option
@trials_option
def command(
    save: str | None, resume: str | None, log: str | None, trials: int | None, **terms: Any
) -> None:
    """Play a game against bots. It is saved as you go."""
    from monocalc.cli.terminal.seating import SaveFile, new_match
    from monocalc.cli.terminal.session import Session
    from monocalc.cli.text import wrapped
    from monocalc.games import saving
    from monocalc.games.lineup import Entrant, look_here_for
    from monocalc.games.logs import LogFolder, game_table, to_parquet
    from monocalc.games.roster import caveats
    from monocalc.messages import say

    bots = [name for name in (terms["bots"] or "").split(",") if name.strip()]
    look_here_for(bots)
    given = {name for name, value in terms.items() if value not in (None, (), {})}
    if resume is not None and given - {"bots"}:
        raise InputError(
            "a saved game already has its players and rules, "
            "so --resume takes only --save, --log, --trials, and --bots to let its own bots run."
        )
    path = resume if save is None else save
    file = SaveFile(None if path is None else Path(path), resumed=bool(resume) and path == resume)
    if terms["seed"] is None:
        terms["seed"] = secrets.randbits(32)
    match = (
        new_match(**terms) if resume is None else saving.resume(resume, map(Entrant.named, bots))
    )
    folder = None if log is None else LogFolder(log)
    for caveat in caveats(match.terms.bots, match.edition):
        click.echo(wrapped(caveat))
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # gives the prompt its arrow keys
    Session(match, file, trials).run()
    if folder and match.over:
        rows = game_table(match.terms, match.number, match.events())
        folder.add(match.number, to_parquet(match.terms, folder.run, rows))
        click.echo(say("log-is-in", folder=log))
    elif folder:
        click.echo(say("log-comes-later"))
