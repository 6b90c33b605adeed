"""The frame of a tool, with the data that its script needs."""

import json
import zlib
from typing import Any

from markupsafe import Markup

from monocalc.bots.valuation.network import shipped
from monocalc.game.edition import Edition
from monocalc.game.files.position_file import position_table
from monocalc.play import stored
from monocalc.site.context import Context
from monocalc.site.macros.board import blank_board
from monocalc.site.macros.scripts import page_data
from monocalc.site.registry import macro
from monocalc.site.tools import valuation
from monocalc.site.tools.edition import edition_data, lab_data
from monocalc.site.tools.example import example_game, example_swap
from monocalc.site.tools.money import rents_data


@macro
def from_here_tool(context: Context) -> Markup:
    return _tool(context, "from-here")


@macro
def rule_lab_tool(context: Context) -> Markup:
    return _tool(context, "rule-lab", **lab_data(_as_filed(context)))


@macro
def your_game_tool(context: Context) -> Markup:
    edition = context.edition
    return _valuing_tool(
        context,
        "your-game",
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
    recorded = watched_games(context).figures
    games = [{"steps": game["steps"], "mark": _mark(game)} for game in recorded["games"]]
    return _valuing_tool(
        context, "watch", isOwnEdition=is_own, names=recorded["names"], games=games
    )


def _mark(game: dict[str, Any]) -> str:
    """What a link names a recording by, so that it is never taken for a later one."""
    return f"{zlib.crc32(json.dumps(game['steps'], sort_keys=True).encode()):08x}"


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
        data=page_data(context, "tool-data", {"edition": edition_data(_as_filed(context)), **data}),
    )


def _as_filed(context: Context) -> Edition:
    """With its own jail stay, which is what a position file means if it names none."""
    return context.edition.under(jail=context.edition.own_rules.jail)
