"""`monocalc euler`: the answer to Project Euler 84."""

import click

from monocalc.cli.options import Whole, edition_option
from monocalc.markov.model import modal_string, solve
from monocalc.rules.edition_file import DEFAULT_EDITION, MOST_SQUARES


@click.command("euler")
@click.option("--sides", type=str, metavar="N", help="Sides on each die, 2 to 100.  [default: 6]")
@click.option(
    "--top",
    type=Whole(most=MOST_SQUARES),
    default=3,
    show_default=True,
    help="How many squares to list.",
)
@edition_option
def command(sides: int | None, top: int, edition: str | None) -> None:
    """Answer Project Euler problem 84.

    The answer is the numbers of the most visited squares, written one after another.
    """
    board = DEFAULT_EDITION if edition is None else edition
    click.echo(modal_string(solve(board, "short", "euler", sides), top))
