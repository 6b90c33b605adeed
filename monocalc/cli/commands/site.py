"""`monocalc site`: build the whole site in a folder."""

from pathlib import Path

import click

from monocalc.cli.options import Whole
from monocalc.rules.edition_file import BUILT_IN
from monocalc.rules.errors import InputError
from monocalc.site import editions
from monocalc.site.context import Site


@click.command("site")
@click.argument("folder", metavar="DIR")
@click.option(
    "--edition",
    metavar="NAME|FILE",
    help="Build the site for this board only.  [default: all the built-in editions]",
)
@click.option(
    "--games",
    type=Whole(1, 1_000_000),
    help="Simulate this many games for each result, so that the site shows results for your own "
    "board. Needs --edition.",
)
def command(folder: str, edition: str | None, games: int | None) -> None:
    """Build the whole site in the folder DIR.

    DIR must be new, empty, or a site that this command built.
    """
    if not folder.strip():
        raise InputError("DIR is empty: name a folder for the site.")
    if games and edition is None:
        raise InputError("--games simulates one board. Name that board with --edition.")
    address = editions.public_address()
    source = "" if edition is None else Site(edition).edition.source  # refuses a bad board
    board = str(Path(source).absolute()) if source and source not in BUILT_IN else source
    try:
        with editions.tidy_if_terminated(), editions.replacing(Path(folder)) as site:
            click.echo(f"Building the site for {source or ', '.join(BUILT_IN)} ...", err=True)
            editions.build(site, address, Path(folder), board, games or 0)
    except editions.BuildFailed as error:
        raise click.ClickException(
            f"the build failed, so {folder} is unchanged.\n{error}"
        ) from None
    click.echo(f"The site is in {folder}. Any web server can show it.")
