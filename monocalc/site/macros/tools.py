"""The frame of a tool, with the data that its script needs."""

from typing import Any

from markupsafe import Markup

from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL
from monocalc.engine.words.speech import Rule
from monocalc.games.models import shipped
from monocalc.results import stored
from monocalc.results.card import the_card
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import DEFAULT_EDITION
from monocalc.rules.position_file import position_table
from monocalc.runtime.host import WASM
from monocalc.site import tools
from monocalc.site.context import Context
from monocalc.site.macros import macro
from monocalc.site.macros.board import blank_board
from monocalc.site.macros.data import page_data
from monocalc.site.macros.words import number
from monocalc.tables.registry import is_standard

_OWN_MESSAGES = {"play": ["play"], "puzzles": ["play"], "your-box": ["box"], "mix": ["mix"]}


@macro
def from_here_tool(context: Context) -> Markup:
    return _tool(context, "from-here", setup=tools.whole_setup(context.edition))


@macro
def rule_lab_tool(context: Context) -> Markup:
    return _tool(
        context,
        "rule-lab",
        setup=tools.board_setup(context.edition),
        **tools.lab_data(_as_filed(context)),
    )


@macro
def your_game_tool(context: Context) -> Markup:
    edition = context.edition
    return _valuing_tool(
        context,
        "your-game",
        example=position_table(tools.example_game(edition)),
    )


@macro
def trade_tool(context: Context) -> Markup:
    swap = tools.example_swap(context.edition)
    return _valuing_tool(context, "trade", swap=swap, mostDeeds=MOST_DEEDS_IN_DEAL)


@macro
def watch_tool(context: Context, recorded: bool = False) -> Markup:
    edition = context.edition
    return _valuing_tool(
        context,
        "watch",
        names=tools.NAMES,
        fingerprint=tools.games_fingerprint(edition),
        isRecorded=recorded,
        isStandard=edition.source == DEFAULT_EDITION,
        isOwnEdition=edition is context.build.edition,
    )


@macro
def play_tool(context: Context) -> Markup:
    return _valuing_tool(context, "play", **tools.game_data(_as_filed(context), context.set_name))


@macro
def puzzles_tool(context: Context) -> Markup:
    return _tool(
        context,
        "puzzles",
        **tools.puzzles_data(),
        isOwnEdition=context.edition is context.build.edition,
    )


@macro
def your_box_tool(context: Context) -> Markup:
    edition = _as_filed(context)
    prices = {key: price * edition.scale for key, price in the_card().price.items()}
    return _tool(
        context,
        "your-box",
        setup=tools.whole_setup(edition),
        file=tools.file_of(edition),
        lastStreets=prices if is_standard(edition) else None,
        guide=[rule.name.lower() for rule in Rule if rule],
    )


@macro
def mix_tool(context: Context) -> Markup:
    bots = {name: tools.bot_data(name) for name in ("varied", "holder")}
    return _tool(context, "mix", setup=tools.whole_setup(context.edition), bots=bots)


@macro
def puzzle_trials(context: Context) -> str:
    return number(context, stored.load("puzzles").figures["trials"])


def _valuing_tool(context: Context, name: str, **data: Any) -> Markup:
    model = shipped(context.edition)
    trained_on = model.edition if model.caveat(context.edition) else ""
    return _tool(context, name, trained_on, setup=tools.whole_setup(context.edition), **data)


def _tool(context: Context, name: str, trained_on: str = "", **data: Any) -> Markup:
    context.build.files[tools.PUBLISHED_AT] = WASM.read_bytes()
    context.build.tool_pages += [context.url] * (name != "mix")  # whose page has charts too
    data |= tools.words_data(context.language, *_OWN_MESSAGES.get(name, ()))
    return context.render(
        "tool.html",
        "tool",
        name=name,
        trained_on=trained_on,
        board=blank_board(context, "tool-board"),
        data=page_data(
            context,
            "tool-data",
            {"edition": tools.edition_data(_as_filed(context), context.language), **data},
        ),
    )


def _as_filed(context: Context) -> Edition:
    """With its own jail stay, which is what a position file means if it names none."""
    return context.edition.under(jail=context.edition.own_rules.jail)
