"""Charts of how the bots learn and play."""

from collections.abc import Sequence
from typing import Any

from monocalc.site.charts.style import ACCENT, MUTED, NEUTRAL, Figure, axis, bars, figure, rounded
from monocalc.site.registry import chart
from monocalc.site.views import ordered
from monocalc.tables.table import Table

_FAIR_SHARE = 0.25
_GUIDE = {"color": MUTED, "width": 1, "dash": "dot"}


@chart("bot-levels", table="bot-matches", title="Each level against three set-traders")
def bot_levels(table: Table) -> Figure:
    table = ordered(table.where(rival="set-trader", rivals=3), "-won")
    plot = bars(
        table["bot"],
        table["won"],
        [f"{won:.0%}" for won in table["won"]],
        [ACCENT if won > _FAIR_SHARE else NEUTRAL for won in table["won"]],
        "Games won; the dotted line is a fair share",
        tickformat="~%",
    )
    line = {"x0": _FAIR_SHARE, "x1": _FAIR_SHARE, "yref": "paper", "y0": 0, "y1": 1}
    plot["layout"]["shapes"] = [{"type": "line", "line": _GUIDE, "layer": "below", **line}]
    return plot


@chart("bot-learning", table="bot-learning", title="The learning curve")
def bot_learning(table: Table) -> Figure:
    curves = []
    for rival, name, colour in (
        ("set-trader", "Against three set-traders", MUTED),
        ("untrained", "Against three untrained experts", ACCENT),
    ):
        rows = table.where(rival=rival)
        spreads = [(row["high"] - row["low"]) / 2 for row in rows]
        curve = _points(rows["trained"], rows["won"], spreads, "After %{x:,}: %{y:.1%}", colour)
        curves.append(curve | {"mode": "lines+markers", "name": name})
    return figure(
        curves,
        showlegend=True,
        xaxis=axis("Games learned from"),
        yaxis=axis("Games won", tickformat="~%", rangemode="tozero"),
    )


@chart("bot-calibration", table="bot-calibration", title="Predicted against actual wins")
def bot_calibration(table: Table) -> Figure:
    perfect = {"type": "scatter", "mode": "lines", "x": [0, 1], "y": [0, 1], "line": _GUIDE}
    hover = "Predicted %{x:.1%}, won %{y:.1%}"
    points = _points(table["predicted"], table["actual"], table["spread"], hover, ACCENT)
    return figure(
        [perfect | {"hoverinfo": "skip"}, points],
        showlegend=False,
        xaxis=axis("Predicted chance; the dotted line is perfect", tickformat="~%", range=[0, 1]),
        yaxis=axis("Share who won", tickformat="~%", range=[0, 1.02]),
    )


def _points(
    x: Sequence[Any], y: Sequence[Any], spreads: Sequence[Any], hover: str, colour: str
) -> Figure:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": rounded(x),
        "y": rounded(y),
        "error_y": {"array": rounded(spreads), "color": colour, "thickness": 1, "width": 3},
        "marker": {"color": colour, "size": 7},
        "line": {"color": colour},
        "hovertemplate": f"{hover}<extra></extra>",
    }
