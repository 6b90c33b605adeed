"""The drawn board, and a title deed."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from monocalc.charts.drawing import Shading, tiles
from monocalc.money.payback import deed_levels, lift_cost
from monocalc.rules.board import Kind, Square, rent
from monocalc.site.context import Context
from monocalc.site.frame import frame
from monocalc.site.macros import macro
from monocalc.site.macros.words import money
from monocalc.tables.column import level_name
from monocalc.tables.table import Table


@macro
def board(
    context: Context,
    id: str = "landing",
    column: str = "per_roll",
    title: str = "",
    shows: Sequence[str] | None = None,
    **options: Any,
) -> Markup:
    """The board shaded by a column of a table that has one row for each square.

    A square's figures, those in `shows` or else all, appear in the middle on hover, tap or focus.
    """

    def body(table: Table) -> dict[str, Any]:
        shading, layout = Shading(table, column), list(tiles(table.edition))
        figures = [c for c in table.columns if c.is_numeric and c.kind != "square"]
        shown = list(map(table.column, shows)) if shows else figures
        drawn = [column, [c.key for c in shown], [(t.label, t.colour) for t in layout]]
        return {"tiles": layout, "shading": shading, "shows": shown, "drawn": drawn}

    return frame(context, "board", id, title, options, body)


@macro
def blank_board(context: Context, id: str, caller: Callable[[], str] | None = None) -> Markup:
    """A board of buttons for a script to shade. A call block's HTML goes in the middle."""
    centre = Markup(caller() if caller else "")
    layout = list(tiles(context.edition))
    return context.render("blank_board.html", id, tiles=layout, centre=centre)


@macro
def deed_card(context: Context, deed: Square) -> Markup:
    group = context.edition.groups[deed.group]
    rents = {
        level_name(level): f"{rent(deed, level)} × roll"
        if deed.kind is Kind.UTILITY
        else money(context, rent(deed, level))
        for level in deed_levels(context.edition, group)
    }
    takes_buildings = deed.kind is Kind.STREET and context.edition.houses
    costs = {
        "Price": deed.price,
        **({"Each building": deed.house} if takes_buildings else {}),
        "Mortgage": deed.loan,
        "To pay it off": lift_cost(context.edition, deed),
    }
    written = {label: money(context, amount) for label, amount in costs.items()}
    return context.render("deed.html", deed=deed, group=group, rents=rents, costs=written)
