"""Charts of whole sets, and of what to build on them."""

from monocalc.site.charts.bars import ranked_bars
from monocalc.site.charts.style import (
    ACCENT,
    INK,
    MUTED,
    NEUTRAL,
    PAPER,
    Figure,
    axis,
    figure,
    money_ticks,
    plain,
    rounded,
    row_axis,
)
from monocalc.site.registry import chart
from monocalc.site.views import at_stage
from monocalc.tables.table import Table

_DASHES = ("solid", "dash", "dot")
_ROW_HEIGHT = 30


@chart("sets", table="sets", title="Rounds for a whole set to pay for itself")
def sets(table: Table, level: str = "") -> Figure:
    return ranked_bars(at_stage(table, level), "rounds", "Rounds; fewer is better")


@chart("houses-or-hotels", table="houses-or-hotels", title="Rounds for each step to pay for itself")
def houses_or_hotels(table: Table) -> Figure:
    steps = [("houses", "The first three houses", NEUTRAL), ("hotels", "On to hotels", ACCENT)]
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": name,
            "x": rounded(table[f"{key}_rounds"]),
            "y": list(range(len(table))),
            "texttemplate": "%{x:.1f}",
            "textposition": "outside",
            "constraintext": "none",
            "cliponaxis": False,
            "marker": {"color": colour},
            "hoverinfo": "skip",
        }
        for key, name, colour in steps
    ]
    return figure(
        traces,
        height=110 + 44 * len(table),
        margin={"r": 28},
        xaxis=axis("Rounds against three opponents; fewer is better"),
        yaxis=row_axis([table.edition.groups[key].name for key in table["group"]]),
    )


@chart(
    "payback-spread",
    table="payback-curve",
    title="How many rounds a set takes to pay for itself",
)
def payback_spread(table: Table, level: str = "") -> Figure:
    """A bar from the 10th percentile to the 90th, with the median marked on it."""
    spans = {
        key: [next(n for n, paid in enumerate(curve, 1) if paid >= p) for p in (0.1, 0.5, 0.9)]
        for key, curve in _curves(table, level).items()
        if curve[-1] >= 0.9
    }
    keys = sorted(spans, key=lambda key: spans[key][1:])
    groups = [table.edition.groups[key] for key in keys]
    early, median, late = ([spans[key][part] for key in keys] for part in range(3))
    rows = list(range(len(keys)))
    spread = {
        "type": "bar",
        "orientation": "h",
        "y": rows,
        "base": early,
        "x": [last - first for first, last in zip(early, late, strict=True)],
        "width": 0.4,
        "marker": {"color": [group.colour for group in groups]},
        "text": [f"{first} to {last}" for first, last in zip(early, late, strict=True)],
        "textposition": "outside",
        "constraintext": "none",
        "hovertemplate": "Rounds %{text}<extra></extra>",
    }
    middle = {
        "type": "scatter",
        "mode": "markers+text",
        "x": median,
        "y": rows,
        "text": median,
        "textfont": {"size": 11},
        "marker": {"size": 21, "color": PAPER, "line": {"color": INK, "width": 1.5}},
        "hovertemplate": "Median: round %{x}<extra></extra>",
    }
    return figure(
        [spread, middle],
        height=70 + _ROW_HEIGHT * max(len(keys), 4),
        showlegend=False,
        xaxis=axis(
            "Rounds in 8 games of 10; the ring is typical", range=[0, 1.25 * max(late, default=1)]
        ),
        yaxis=row_axis([group.name for group in groups]),
    )


@chart(
    "payback-curve",
    table="payback-curve",
    title="The chance that a set has paid for itself, by round",
)
def payback_curve(table: Table, level: str = "") -> Figure:
    """The surest set, the least sure, and the one with the dearest deed."""
    curves, edition = _curves(table, level), table.edition
    rounds = min(map(len, curves.values()), default=0)
    by_speed = sorted(curves, key=lambda key: -sum(curves[key][:rounds]))
    dearest = sorted(curves, key=lambda key: -max(d.price for d in edition.groups[key].squares))
    shown = dict.fromkeys(by_speed[:1] + dearest[:1] + by_speed[-1:])
    traces = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": plain(edition.groups[key].name),
            "y": [0, *rounded(curves[key][:rounds], 4)],
            "line": {"color": edition.groups[key].colour, "width": 3, "dash": dash},
            "hovertemplate": "%{y:.1%}",
        }
        for key, dash in zip(shown, _DASHES, strict=False)
    ]
    chance = axis("Chance that it has paid", tickformat=".0%", range=[0, 1.02])
    return figure(traces, 340, hovermode="x unified", xaxis=axis("Round"), yaxis=chance)


@chart("build-by-budget", table="build-by-budget", title="The rent that each budget can add")
def build_by_budget(table: Table) -> Figure:
    traces = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": table.column(key).label,
            "x": table["budget"],
            "y": rounded(table[key]),
            "line": {"color": colour, "width": 2.5, "dash": dash},
            "hovertemplate": "%{y:,.2f}",
        }
        for key, colour, dash in [("best", ACCENT, "solid"), ("greedy", MUTED, "dot")]
    ]
    cash = {**money_ticks(table.edition), "rangemode": "tozero"}
    return figure(
        traces,
        hovermode="x unified",
        xaxis=axis("Budget", **cash),
        yaxis=axis("Extra rent per opponent turn", **cash),
    )


def _curves(table: Table, level: str) -> dict[str, list[float]]:
    curves: dict[str, list[float]] = {}
    for row in at_stage(table, level):
        curves.setdefault(row["group"], []).append(row["chance"])
    return curves
