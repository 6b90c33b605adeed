"""`monocalc table`: print one table of the catalogue."""

from typing import Any

import click

from monocalc.cli.options import Command, Whole, format_option, model_options, progress_bar
from monocalc.markov.model import Model
from monocalc.rules.edition import Edition
from monocalc.tables import runs
from monocalc.tables.catalogue import catalogue, entry
from monocalc.tables.formats import WRITERS
from monocalc.tables.table import arrange


def tables_own_options(command: Command) -> Command:
    options = {option.name: option for found in catalogue().values() for option in found.options}
    for _, option in sorted(options.items(), reverse=True):
        command = click.option(option.flag, metavar=option.metavar, help=option.help)(command)
    return command


@click.command("table")
@click.argument("id")
@model_options
@click.option(
    "--exact",
    is_flag=True,
    help="Give exact fractions. For the tables landing, matrix and state-matrix.",
)
@click.option("--columns", metavar="A,B", help="Only these columns, in this order.")
@click.option(
    "--sort", metavar="[-]COLUMN", default="", help="Rise by a column, or fall with a minus."
)
@click.option("--top", type=Whole(0), help="Only the first rows.")
@click.option("--cite", is_flag=True, help="Print the table's citation instead, and its BibTeX.")
@format_option(*WRITERS)
@tables_own_options
def command(
    edition: Edition,
    id: str,
    exact: bool,
    columns: str | None,
    sort: str,
    top: int | None,
    cite: bool,
    format: str,
    **options: Any,
) -> None:
    """Print a table of odds, money or results.

    `monocalc tables` lists each table's ID, and the options that it takes.
    """
    given = {name: value for name, value in options.items() if value is not None}
    runs.progress.set(progress_bar)
    table = entry(id).make(Model(edition), exact, **given)
    kept = None if columns is None else [key.strip() for key in columns.split(",")]
    table = arrange(table, sort=sort, top=top, columns=kept)
    if cite:
        click.echo(f"{table.citation.text}\n\n{table.citation.bibtex}")
        return
    click.echo(table.format(format), nl=False)
    if table.notice and format in ("csv", "json"):  # the others show it to their reader
        click.echo(table.notice, err=True)
