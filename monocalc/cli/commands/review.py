"""`monocalc review`: what each decision of a saved game cost."""

import json

import click

from monocalc.cli.options import format_option
from monocalc.rules.errors import within


@click.command()
@click.argument("saved_game")
@click.option(
    "--for",
    "name",
    metavar="NAME",
    help="Review this player, who may be a bot.  [default: each person]",
)
@format_option("text", "json")
def command(saved_game: str, name: str | None, format: str) -> None:
    """Show the luck and the mistakes in a saved game."""
    from monocalc.cli.review import chances_text, reports
    from monocalc.cli.text import wrapped
    from monocalc.games.lineup import PERSON
    from monocalc.games.roster import caveats
    from monocalc.games.saving import load

    game = load(saved_game)
    terms = game.terms
    names = game.names
    people = [s for s in range(len(names)) if terms.bots[terms.bot_in(s, game.number)] == PERSON]
    with within("--for"):
        seats = (people or [0]) if name is None else [terms.position.seat(name)]
    chances, found = reports(game, seats)
    for caveat in caveats(["expert"], game.edition):
        click.echo(wrapped(caveat), err=format == "json")
    if format == "json":
        written = {"names": names, "chances": chances, "players": [r.json() for r in found]}
        click.echo(json.dumps(written, indent=2, ensure_ascii=False))
    else:
        click.echo("\n\n".join([chances_text(names, chances), *(r.text() for r in found)]))
