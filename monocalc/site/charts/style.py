"""What the charts share. They are plain dictionaries: plotly's own classes are slow to import."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import numpy as np

from monocalc.rules.edition import Edition
from monocalc.site.grid import place_colour

Figure = dict[str, Any]

# The page's script swaps these for the colours of light or dark mode.
INK, MUTED, RULE, PAPER = "var(--ink)", "var(--muted)", "var(--rule)", "var(--paper)"
ACCENT, CONTRAST, NEUTRAL = "var(--accent)", "var(--contrast)", "var(--neutral)"

DOTTED = {"color": MUTED, "width": 1, "dash": "dot"}


def figure(traces: Sequence[dict[str, Any]], height: int = 380, **layout: Any) -> Figure:
    return {"data": list(traces), "layout": {"height": height, **layout}}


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
    return {"type": "line", "layer": "below", "line": DOTTED, **span}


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


def in_money(edition: Edition, amount: str) -> str:
    """A hover template's field, such as `%{y}`, with the currency round it."""
    return amount.join(map(plain, edition.around_amounts))


def money_ticks(edition: Edition) -> dict[str, Any]:
    before, after = map(plain, edition.around_amounts)
    return {"tickprefix": before, "ticksuffix": after, "tickformat": ","}


def rounded(values: Iterable[Any], figures: int = 5) -> list[float | None]:
    return [None if value is None else float(f"{value:.{figures}g}") for value in values]


def colours(edition: Edition, places: Iterable[int]) -> list[str]:
    return [place_colour(edition, place) or NEUTRAL for place in places]
