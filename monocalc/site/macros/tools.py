"""The frame of a tool, with the data that its script needs."""

from typing import Any

from markupsafe import Markup

from monocalc.site.context import Context
from monocalc.site.macros.board import blank_board
from monocalc.site.macros.figures import page_data
from monocalc.site.registry import macro
from monocalc.site.tools.edition import edition_data, lab_data


@macro
def from_here_tool(context: Context) -> Markup:
    return _tool(context, "from-here")


@macro
def rule_lab_tool(context: Context) -> Markup:
    return _tool(context, "rule-lab", **lab_data(context.edition))


def _tool(context: Context, name: str, **data: Any) -> Markup:
    return context.render(
        "tool.html",
        "tool",
        name=name,
        board=blank_board(context, "tool-board"),
        data=page_data(context, "tool-data", {"edition": edition_data(context.edition), **data}),
    )
