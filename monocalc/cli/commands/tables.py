"""`monocalc tables`: list the catalogue."""

import click

from monocalc.cli.options import edition_option
from monocalc.game.files.edition_file import load_edition
from monocalc.tables.registry import catalogue


@click.command("tables")
@edition_option
def command(edition: str | None) -> None:
    """List the tables that `monocalc table` can print."""
    is_default = edition is None or load_edition(edition) == load_edition()
    entries = [entry for entry in catalogue().values() if is_default or not entry.standard]
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        flags = [option.flag for option in entry.options] + ["--exact"] * entry.exact
        click.echo(f"{entry.id:{width}}  {entry.title}" + (f"  ({' '.join(flags)})" * bool(flags)))
