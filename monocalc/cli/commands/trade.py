"""`monocalc trade`: what one trade does to everyone's chance of winning."""

from typing import TYPE_CHECKING, Any

import click

from monocalc.cli.options import advised
from monocalc.rules.edition import items
from monocalc.rules.errors import within
from monocalc.rules.values import LARGEST_AMOUNT, amount

if TYPE_CHECKING:
    from monocalc.games.adviser import Adviser


@click.command()
@click.option(
    "--between", nargs=2, metavar="NAME NAME", required=True, help="The two players who trade."
)
@click.option(
    "--give",
    metavar="ITEMS",
    multiple=True,
    help='What the first player gives: properties, sets or "jail card", separated by commas.',
)
@click.option("--get", metavar="ITEMS", multiple=True, help="What the first player gets.")
@click.option(
    "--pay",
    metavar="N",
    default="0",
    help="Cash that the first player pays. Make it negative if they are paid.",
)
@advised
def command(
    adviser: "Adviser",
    between: tuple[str, str],
    give: tuple[str, ...],
    get: tuple[str, ...],
    pay: str,
    format: str,
) -> str | dict[str, Any]:
    """Say whether a trade is fair.

    POSITION is a file that describes a game in progress. The options describe the deal from the
    side of the first player named.
    """
    from monocalc.cli.advice import trade_json, trade_text
    from monocalc.games.trades import read_trade

    position = adviser.position
    with within("--between"):
        proposer, partner = map(position.seat, between)
    with within("--pay"):
        cash = amount(pay, position.edition, -LARGEST_AMOUNT)
    given, got = (
        [item for line in side for item in items(position.edition, line)] for side in (give, get)
    )
    advice = adviser.judge(read_trade(position, proposer, partner, given, got, cash))
    return (trade_json if format == "json" else trade_text)(adviser, advice)
