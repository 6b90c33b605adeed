"""`monocalc tables`: list the catalogue."""

import click

from monocalc.tables.registry import catalogue


@click.command("tables")
def command() -> None:
    """List the tables that `monocalc table` can print."""
    width = max(map(len, catalogue()))
    for entry in catalogue().values():
        flags = [option.flag for option in entry.options] + ["--exact"] * entry.exact
        click.echo(f"{entry.id:{width}}  {entry.title}" + (f"  ({' '.join(flags)})" * bool(flags)))
