"""`monocalc tables`: list the catalogue."""

import click

from monocalc.cli.options import edition_option
from monocalc.rules.edition_file import load_edition
from monocalc.tables.catalogue import catalogue
from monocalc.tables.registry import is_standard


@click.command("tables")
@edition_option
def command(edition: str | None) -> None:
    """List the tables that `monocalc table` can print."""
    has_all = edition is None or is_standard(load_edition(edition))
    entries = [entry for entry in catalogue().values() if has_all or not entry.standard]
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        flags = [option.flag for option in entry.options] + ["--exact"] * entry.exact
        click.echo(f"{entry.id:{width}}  {entry.title}" + (f"  ({' '.join(flags)})" * bool(flags)))
