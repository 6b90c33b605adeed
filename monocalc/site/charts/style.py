"""What the charts share. They are plain dictionaries: plotly's own classes are slow to import."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from monocalc.game.edition import Edition
from monocalc.site.grid import place_colour

Figure = dict[str, Any]

# The page's script swaps these for the colours of light or dark mode.
INK, MUTED, RULE, PAPER = "var(--ink)", "var(--muted)", "var(--rule)", "var(--paper)"
ACCENT, CONTRAST, NEUTRAL = "var(--accent)", "var(--contrast)", "var(--neutral)"

_BAR_HEIGHT = 21
_ROOM_FOR_FIGURE = 0.15  # of the axis, beyond the longest bar


def figure(traces: Sequence[dict[str, Any]], height: int = 380, **layout: Any) -> Figure:
    return {"data": list(traces), "layout": {"height": height, **layout}}


def axis(title: str = "", **settings: Any) -> dict[str, Any]:
    """An axis, titled with its unit. It does not zoom, so that a finger can scroll the page."""
    return {"title": {"text": plain(title)}, "fixedrange": True, **settings}


def plain(text: object) -> str:
    """Text that plotly will not read as its HTML, a hover template or a formula."""
    return escape(str(text), quote=False).replace("%{", "%&#123;").replace("$$", "&#36;&#36;")


def rounded(values: Iterable[Any], figures: int = 5) -> list[float | None]:
    return [None if value is None else float(f"{value:.{figures}g}") for value in values]


def colours(edition: Edition, places: Iterable[int]) -> list[str]:
    return [place_colour(edition, place) or NEUTRAL for place in places]


def bars(
    names: Sequence[str],
    values: Sequence[Any],
    texts: Sequence[str],
    fills: Sequence[str] | str,
    unit: str,
    **x_axis: Any,
) -> Figure:
    """Bars across the page, first at the top, each named and with its figure at its end."""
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
    x_axis.setdefault(
        "range", [min(known) - 1.5 * room if min(known) < 0 else 0, max(known) + room]
    )
    return figure(
        [trace],
        height=70 + _BAR_HEIGHT * max(len(names), 7),
        margin={"r": 28},
        xaxis=axis(unit, **x_axis),
        yaxis=axis(
            tickvals=trace["y"],
            ticktext=trace["customdata"],
            range=[len(names) - 0.5, -0.5],
            showgrid=False,
            zeroline=False,
        ),
    )
