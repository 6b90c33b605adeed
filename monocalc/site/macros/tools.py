"""The frame of a tool, with the data that its script needs."""

from typing import Any

from markupsafe import Markup

from monocalc.bots.valuation.network import shipped
from monocalc.game.files.position_file import position_table
from monocalc.play import stored
from monocalc.site.context import STAYS, Context
from monocalc.site.macros.board import blank_board
from monocalc.site.macros.scripts import page_data
from monocalc.site.registry import macro
from monocalc.site.tools import valuation
from monocalc.site.tools.edition import edition_data, lab_data
from monocalc.site.tools.example import example_game, example_swap
from monocalc.site.tools.money import earnings_data, rents_data


@macro
def from_here_tool(context: Context) -> Markup:
    return _tool(context, "from-here")


@macro
def rule_lab_tool(context: Context) -> Markup:
    return _tool(context, "rule-lab", **lab_data(context.edition))


@macro
def your_game_tool(context: Context) -> Markup:
    edition = context.edition
    return _valuing_tool(
        context,
        "your-game",
        stays={stay: earnings_data(context.model(stay)) for stay in STAYS},
        rents=rents_data(edition),
        example=position_table(example_game(edition)),
    )


@macro
def trade_tool(context: Context) -> Markup:
    return _valuing_tool(context, "trade", swap=example_swap(context.edition))


@macro
def watched_games(_: Context) -> stored.Stored:
    return stored.load("watched-games")


@macro
def watch_tool(context: Context) -> Markup:
    is_own = context.edition is context.build.edition
    return _valuing_tool(context, "watch", isOwnEdition=is_own, **watched_games(context).figures)


def _valuing_tool(context: Context, name: str, **data: Any) -> Markup:
    context.build.files[valuation.SCRIPT] = valuation.script().encode()
    trained_on = shipped().edition if shipped().caveat(context.edition) else ""
    return _tool(context, name, trained_on, model=valuation.model_data(context.edition), **data)


def _tool(context: Context, name: str, trained_on: str = "", **data: Any) -> Markup:
    return context.render(
        "tool.html",
        "tool",
        name=name,
        trained_on=trained_on,
        board=blank_board(context, "tool-board"),
        data=page_data(context, "tool-data", {"edition": edition_data(context.edition), **data}),
    )
