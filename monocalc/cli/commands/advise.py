"""`monocalc advise`: who is winning a position, and what each player should do."""

from typing import TYPE_CHECKING, Any

import click

from monocalc.cli.options import advised
from monocalc.rules.errors import InputError, within

if TYPE_CHECKING:
    from monocalc.games.adviser import Adviser


@click.command()
@click.option("--for", "name", metavar="NAME", help="Advise only this player.  [default: all]")
@click.option("--auction", metavar="PROPERTY", help="Give only the most to bid for this property.")
@click.option(
    "--bus",
    metavar="A,B",
    help="Give only the best move after rolling the Bus with white dice A and B.",
)
@advised
def command(
    adviser: "Adviser", name: str | None, auction: str | None, bus: str | None, format: str
) -> str | dict[str, Any]:
    """Say who is winning, and what to build, bid and offer.

    POSITION is a file that describes a game in progress.
    """
    from monocalc.cli import advice

    position, as_json = adviser.position, format == "json"
    with within("--for"):
        seats = range(len(position.players)) if name is None else [position.seat(name)]
    if bus is not None:
        with within("--bus"):
            if auction is not None:
                raise InputError("ask about the Bus or about an auction, not both at once.")
            return advice.bus(adviser, seats[0], bus, as_json)
    if auction is None:
        return (advice.position_json if as_json else advice.position_text)(adviser, seats)
    with within("--auction"):
        return advice.auction(adviser, seats, auction, as_json)
