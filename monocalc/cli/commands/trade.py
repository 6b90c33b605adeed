"""`monocalc trade`: what one trade does to everyone's chance of winning."""

from typing import TYPE_CHECKING, Any

import click

from monocalc.cli.advice.options import valued
from monocalc.cli.options import Whole
from monocalc.game.files.forms import within
from monocalc.game.values import LARGEST_AMOUNT

if TYPE_CHECKING:
    from monocalc.bots.valuation.valuer import Valuer


@click.command()
@click.option("--between", nargs=2, metavar="P Q", required=True, help="The two players.")
@click.option(
    "--give", metavar="DEED", multiple=True, help='From P to Q: a deed, a set or "jail card".'
)
@click.option("--get", metavar="DEED", multiple=True, help="From Q to P. Both may be repeated.")
@click.option(
    "--pay",
    type=Whole(-LARGEST_AMOUNT, LARGEST_AMOUNT),
    default=0,
    help="Cash from P to Q; negative if P receives it.",
)
@valued
def command(
    valuer: "Valuer",
    between: tuple[str, str],
    give: tuple[str, ...],
    get: tuple[str, ...],
    pay: int,
    format: str,
) -> str | dict[str, Any]:
    """Judge a trade between two players of a position file."""
    from monocalc.bots.trades import read_trade
    from monocalc.cli.advice.trade import trade_json, trade_text

    position = valuer.position
    with within("--between"):
        proposer, partner = map(position.seat, between)
    verdict = valuer.judge(read_trade(position, proposer, partner, give, get, pay))
    return trade_json(position, verdict) if format == "json" else trade_text(position, verdict)
