"""`monocalc advise`: who is winning a position, and what each player should do."""

from typing import TYPE_CHECKING, Any

import click

from monocalc.cli.advice.options import valued
from monocalc.game.files.forms import within

if TYPE_CHECKING:
    from monocalc.bots.valuation.valuer import Valuer


@click.command()
@click.option("--for", "name", metavar="NAME", help="Advise this player alone.  [default: all]")
@valued
def command(valuer: "Valuer", name: str | None, format: str) -> str | dict[str, Any]:
    """Say who is winning a position file, and what to build, mortgage and offer."""
    from monocalc.cli.advice.position import advice_json, advice_text

    position = valuer.position
    with within("--for"):
        seats = range(len(position.players)) if name is None else [position.seat(name)]
    return advice_json(valuer, seats) if format == "json" else advice_text(valuer, seats)
