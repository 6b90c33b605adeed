"""`monocalc review`: what each decision of a saved game cost."""

import json

import click

from monocalc.cli.options import format_option
from monocalc.game.files.forms import within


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
    from monocalc.bots.roster import caveats
    from monocalc.bots.saving import resume
    from monocalc.cli.advice.words import wrapped
    from monocalc.cli.review.report import Report, chances_by_round
    from monocalc.cli.review.words import chances_text, report_text
    from monocalc.cli.terminal.scene import Scene

    scene = Scene(match := resume(saved_game))
    with within("--for"):
        seats = (scene.people or [0]) if name is None else [match.terms.position.seat(name)]
    chances = chances_by_round(match)
    reports = [Report.of(match, seat, chances) for seat in seats]
    for caveat in caveats(["expert"], match.edition):
        click.echo(wrapped(caveat), err=format == "json")
    if format == "json":
        players = [report.written() for report in reports]
        found = {"names": scene.names, "chances": chances, "players": players}
        click.echo(json.dumps(found, indent=2, ensure_ascii=False))
    else:
        click.echo("\n\n".join([chances_text(scene.names, chances), *map(report_text, reports)]))
