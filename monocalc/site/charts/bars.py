"""Bars across the page, which fit a phone however long their names are."""

from collections.abc import Sequence
from typing import Any

from monocalc.site.charts.style import Figure, axis, colours, figure, plain, rounded, row_axis
from monocalc.site.views import ordered
from monocalc.tables.table import Table

_BAR_HEIGHT = 21
_ROOM_FOR_FIGURE = 0.15  # of the axis, beyond the longest bar


def bars(
    names: Sequence[str],
    values: Sequence[Any],
    texts: Sequence[str],
    fills: Sequence[str] | str,
    unit: str,
    **x_axis: Any,
) -> Figure:
    """The first is at the top. Each is named, and has its figure at its end."""
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": rounded(values),
        "y": list(range(len(names))),
        "text": list(map(plain, texts)),
        "customdata": list(map(plain, names)),
        "textposition": "outside",
        "constraintext": "none",
        "cliponaxis": False,
        "marker": {"color": fills},
        "hovertemplate": "%{customdata}: %{text}<extra></extra>",
    }
    known = [0, *(value for value in values if value is not None)]
    room = _ROOM_FOR_FIGURE * (max(known) - min(known))
    # A figure left of zero has no margin to spill into: the names are there.
    left = min(min(known) - 2 * room, 1.5 * min(known)) if min(known) < 0 else 0
    x_axis.setdefault("range", [left, max(known) + room])
    return figure(
        [trace],
        height=70 + _BAR_HEIGHT * max(len(names), 7),
        margin={"r": 28},
        xaxis=axis(unit, **x_axis),
        yaxis=row_axis(names),
    )


def ranked_bars(table: Table, by: str, unit: str, **x_axis: Any) -> Figure:
    """A bar for each row's square or set, rising by a column or falling by `-column`."""
    table, shown, edition = ordered(table, by), table.column(by.removeprefix("-")), table.edition
    if "square" in table.header:
        names = [edition.labels[place] for place in table["square"]]
        fills = colours(edition, table["square"])
    else:
        groups = [edition.groups[key] for key in table["group"]]
        names, fills = [group.name for group in groups], [group.colour for group in groups]
    texts = [shown.show(value, edition) for value in table[shown.key]]
    return bars(names, table[shown.key], texts, fills, unit, **x_axis)
