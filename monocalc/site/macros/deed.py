"""The title deed on a property's page."""

from markupsafe import Markup

from monocalc.money.levels import deed_levels
from monocalc.money.payback import lift_cost
from monocalc.rules.board import Kind, Square, rent
from monocalc.site.context import Context
from monocalc.site.macros.words import money
from monocalc.site.registry import macro
from monocalc.tables.column import level_name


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
