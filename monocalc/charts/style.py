"""What the charts share. They are plain dictionaries: plotly's own classes are slow to import."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from monocalc.rules.edition import Edition
from monocalc.tables.table import Table

WEB = Path(__file__).parent.parent / "web"

Figure = dict[str, Any]
Draw = Callable[..., Figure]

# The page's script swaps these for the colours of light or dark mode.
INK, MUTED, RULE, PAPER = "var(--ink)", "var(--muted)", "var(--rule)", "var(--paper)"
ACCENT, CONTRAST, NEUTRAL = "var(--accent)", "var(--contrast)", "var(--neutral)"

_BAR_HEIGHT = 21
_ROOM_FOR_FIGURE = 0.15  # of the axis, beyond the longest bar


def palette() -> dict[str, str]:
    """The colour of light mode for each `var(--name)`."""
    light = (WEB / "css/palette.css").read_text("utf-8").partition("}")[0]
    return {f"var({name})": colour for name, colour in re.findall(r"(--[\w-]+): (#\w+)", light)}


def in_house_style(plot: Figure) -> Figure:
    axis = {
        "automargin": True,
        "gridcolor": RULE,
        "zerolinecolor": MUTED,
        "ticklabelstandoff": 4,
        "title": {"standoff": 8, "font": {"size": 13, "color": MUTED}},
    }
    house = {
        "font": {"family": '"Source Sans", system-ui, sans-serif', "size": 13, "color": INK},
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "margin": {"l": 8, "r": 12, "t": 12, "b": 8},
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "dragmode": False,
        "xaxis": axis,
        "yaxis": axis,
    }
    return plot | {"layout": {"template": {"layout": house}, **plot["layout"]}}


def figure(traces: Sequence[dict[str, Any]], height: int = 380, **layout: Any) -> Figure:
    return {"data": list(traces), "layout": {"height": height, **layout}}


def line(x: Iterable[Any], y: Iterable[Any], hover: str, name: str = "", **style: Any) -> Figure:
    """A trace. `style` is plotly's for a line: its color, width, dash and shape."""
    points = {"x": list(x), "y": rounded(y), "name": name, "line": style}
    return {"type": "scatter", "mode": "lines", **points, **hovering(hover)}


def upright(x: Iterable[Any], y: Iterable[Any], hover: str, fills: Sequence[str] | str) -> Figure:
    """A trace of upright bars."""
    points = {"x": list(x), "y": rounded(y), "marker": {"color": fills}}
    return {"type": "bar", "showlegend": False, **points, **hovering(hover)}


def across(values: Sequence[Any], hover: str, fills: Sequence[str] | str, **more: Any) -> Figure:
    """A trace of bars for a `row_axis`. Any text stands at their ends."""
    points = {"x": rounded(values), "y": list(range(len(values))), "marker": {"color": fills}}
    text = {"textposition": "outside", "constraintext": "none", "cliponaxis": False}
    return {"type": "bar", "orientation": "h", **points, **text, **hovering(hover), **more}


def hovering(hover: str) -> Figure:
    return {"hovertemplate": f"{hover}<extra></extra>"} if hover else {"hoverinfo": "skip"}


def axis(title: str = "", **settings: Any) -> dict[str, Any]:
    """An axis, titled with its unit. It does not zoom, so that a finger can scroll the page."""
    return {"title": {"text": plain(title)}, "fixedrange": True, **settings}


def row_axis(names: Sequence[str], title: str = "") -> dict[str, Any]:
    """An axis of named rows, with the first at the top."""
    return axis(
        title,
        tickvals=list(range(len(names))),
        ticktext=list(map(plain, names)),
        range=[len(names) - 0.5, -0.5],
        showgrid=False,
        zeroline=False,
    )


def guide_at(x: float) -> dict[str, Any]:
    """A dotted line down the chart, to compare its figures with."""
    span = {"x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1}
    return {
        "type": "line",
        "layer": "below",
        "line": {"color": MUTED, "width": 1, "dash": "dot"},
        **span,
    }


def whiskers(
    values: Sequence[float], lows: Sequence[float], highs: Sequence[float], colour: str
) -> dict[str, Any]:
    """Each figure's interval, as a trace's `error_x` or `error_y`."""
    return {
        "array": rounded(np.subtract(highs, values), 3),
        "arrayminus": rounded(np.subtract(values, lows), 3),
        "color": colour,
        "thickness": 1.2,
        "width": 3,
    }


def plain(text: object) -> str:
    """Text that plotly will not read as its HTML, a hover template or a formula."""
    return escape(str(text), quote=False).replace("%{", "%&#123;").replace("$$", "&#36;&#36;")


def rounded(values: Iterable[Any], figures: int = 5) -> list[float | None]:
    return [None if value is None else float(f"{value:.{figures}g}") for value in values]


def colours(edition: Edition, places: Iterable[int]) -> list[str]:
    return [place_colour(edition, place) or NEUTRAL for place in places]


def bars(
    table: Table,
    key: str,
    names: Sequence[str],
    fills: Sequence[str] | str,
    unit: str,
    **x_axis: Any,
) -> Figure:
    """A column, with its first row at the top. Each bar is named, and has its figure at its end."""
    shown, values = table.column(key), table[key]
    texts = [plain(shown.show(value, table.edition)) for value in values]
    labels = {"text": texts, "customdata": list(map(plain, names))}
    trace = across(values, "%{customdata}: %{text}", fills, **labels)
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
    table, edition = table.sort(by), table.edition
    if "square" in table.header:
        names = [edition.labels[place] for place in table["square"]]
        fills = colours(edition, table["square"])
    else:
        groups = [edition.groups[key] for key in table["group"]]
        names, fills = [group.name for group in groups], [group.colour for group in groups]
    return bars(table, by.removeprefix("-"), names, fills, unit, **x_axis)


class Chart(NamedTuple):
    table: str
    title: str
    draw: Draw

    @property
    def options(self) -> list[str]:
        """Its own, beside those of its table."""
        return list(signature(self.draw).parameters)[1:]


CHARTS: dict[str, Chart] = {}


def chart(name: str, table: str, title: str) -> Callable[[Draw], Draw]:
    """Name a function that draws a table of the catalogue as a plotly figure."""

    def register(function: Draw) -> Draw:
        if name in CHARTS:
            raise RuntimeError(f"two charts are named {name!r}")
        CHARTS[name] = Chart(table, title, function)
        return function

    return register


def place_colour(edition: Edition, place: int) -> str | None:
    group = edition.squares[place].group if place < len(edition.squares) else ""
    return edition.groups[group].colour if group else None
