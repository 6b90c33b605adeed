"""Charts of how the bots learn and play."""

from collections.abc import Sequence
from typing import Any

from monocalc.site.charts.bars import bars
from monocalc.site.charts.style import (
    ACCENT,
    DOTTED,
    MUTED,
    NEUTRAL,
    Figure,
    axis,
    figure,
    guide_at,
    rounded,
    whiskers,
)
from monocalc.site.registry import chart
from monocalc.site.views import ordered
from monocalc.tables.simulated import PLAYERS
from monocalc.tables.table import Table


@chart("bot-levels", table="bot-matches", title="How often each bot wins against three set-traders")
def bot_levels(table: Table) -> Figure:
    table = ordered(table.where(rival="set-trader", rivals=3), "-won")
    plot = bars(
        table["bot"],
        table["won"],
        [f"{won:.0%}" for won in table["won"]],
        [ACCENT if won > 1 / PLAYERS else NEUTRAL for won in table["won"]],
        "Games won (dotted line: an equal share)",
        tickformat="~%",
    )
    plot["layout"]["shapes"] = [guide_at(1 / PLAYERS)]
    return plot


@chart("bot-learning", table="bot-learning", title="How the expert improves with training")
def bot_learning(table: Table) -> Figure:
    curves = []
    for rival, name, colour in (
        ("set-trader", "Against three set-traders", MUTED),
        ("untrained", "Against three untrained experts", ACCENT),
    ):
        rows = table.where(rival=rival)
        ends, hover = (rows["low"], rows["high"]), "After %{x:,} games: %{y:.1%}"
        curve = _points(rows["trained"], rows["won"], ends, hover, colour)
        curves.append(curve | {"mode": "lines+markers", "name": name})
    return figure(
        curves,
        showlegend=True,
        xaxis=axis("Games learned from"),
        yaxis=axis("Games won", tickformat="~%", rangemode="tozero"),
    )


@chart("bot-calibration", table="bot-calibration", title="Predicted against actual wins")
def bot_calibration(table: Table) -> Figure:
    perfect = {"type": "scatter", "mode": "lines", "x": [0, 1], "y": [0, 1], "line": DOTTED}
    hover = "Predicted %{x:.1%}, won %{y:.1%}"
    ends = [[row["actual"] + way * row["spread"] for row in table] for way in (-1, 1)]
    points = _points(table["predicted"], table["actual"], ends, hover, ACCENT)
    return figure(
        [perfect | {"hoverinfo": "skip"}, points],
        showlegend=False,
        xaxis=axis("Predicted chance (dotted line: perfect)", tickformat="~%", range=[0, 1]),
        yaxis=axis("Share who won", tickformat="~%", range=[0, 1.02]),
    )


def _points(
    x: Sequence[Any], y: Sequence[Any], ends: Sequence[Any], hover: str, colour: str
) -> Figure:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": rounded(x),
        "y": rounded(y),
        "error_y": whiskers(y, ends[0], ends[1], colour),
        "marker": {"color": colour, "size": 7},
        "line": {"color": colour},
        "hovertemplate": f"{hover}<extra></extra>",
    }
