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
    source = None if edition is None else Site(edition).edition.source  # refuses a bad board
    try:
        with editions.tidy_if_terminated(), editions.replacing(Path(folder)) as site:
            click.echo(f"Building the site for {source or ', '.join(BUILT_IN)} ...", err=True)
            if source is None:
                editions.build_all(site, address)
            else:
                board = source if source in BUILT_IN else str(Path(source).absolute())
                editions.run_mkdocs([editions.Run(site, board, address, games or 0)])
    except editions.BuildFailed as error:
        raise click.ClickException(
            f"the build failed, so {folder} is unchanged.\n{error}"
        ) from None
    click.echo(f"The site is in {folder}. Any web server can show it.")
