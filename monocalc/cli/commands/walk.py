"""`monocalc walk`: simulate one token's rolls."""

import shlex

import click

from monocalc.cli.options import Whole, format_option, jobs_option, model_options, progress_bar
from monocalc.rules.edition import Edition
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.catalogue.course import ERROR, WALKED
from monocalc.tables.catalogue.odds import STOPS
from monocalc.tables.column import NAME, SQUARE
from monocalc.tables.formats import WRITERS
from monocalc.tables.table import Table

DESCRIPTION = (
    "Many tokens share the rolls, each counted once it has had time to forget its start, and the "
    "spread between them gives the error. Trust an error only where some dozens of rolls ended."
)


@click.command("walk")
@click.option("--rolls", type=Whole(), default="1e8", show_default=True, help="Rolls to count.")
@click.option(
    "--seed",
    type=Whole(0, 2**64 - 1),
    default=1,
    show_default=True,
    help="The same seed gives the same dice.",
)
@model_options
@click.option(
    "--real-decks",
    is_flag=True,
    help="Draw the cards in order and keep jail cards, instead of shuffling before each draw.",
)
@jobs_option
@format_option(*WRITERS)
def command(
    edition: Edition, rolls: int, seed: int, real_decks: bool, jobs: int | None, format: str
) -> None:
    """Simulate a token's rolls, to check the exact odds."""
    from monocalc.games.walk import walk

    with progress_bar("Rolling", rolls) as advance:
        per_roll, error, stops = walk(edition, rolls, seed, real_decks, jobs, advance)
    errors = [None] * len(per_roll) if error is None else error.tolist()
    figures = {WALKED: per_roll.tolist(), ERROR: errors}
    if edition.rules.speed_die:
        figures[STOPS] = stops.tolist()
    rows = zip(range(len(per_roll)), edition.names, *figures.values(), strict=True)
    decks = "real decks" if real_decks else "cards drawn with replacement"
    counted = f"{rolls:,} roll{'s' * (rolls > 1)}"
    assumptions = Assumptions(edition, simulation=f"{counted} with seed {seed}, {decks}")
    words = ["monocalc", "walk", "--rolls", str(rolls), "--seed", str(seed), *assumptions.flags()]
    table = Table(
        "walk",
        "Where a simulated token landed",
        DESCRIPTION,
        (SQUARE, NAME, *figures),
        tuple(rows),
        assumptions,
        shlex.join(words + ["--real-decks"] * real_decks),
    )
    click.echo(table.format(format), nl=False)
