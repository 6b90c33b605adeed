"""Charts of income, payback, mortgages, the bank, and whole sets."""

from dataclasses import replace
from typing import Any

from monocalc.charts.style import (
    ACCENT,
    CONTRAST,
    INK,
    MUTED,
    NEUTRAL,
    PAPER,
    Figure,
    across,
    axis,
    bars,
    chart,
    figure,
    line,
    plain,
    ranked_bars,
    rounded,
    row_axis,
)
from monocalc.money.payback import houses_at
from monocalc.rules.board import STREET_LEVELS, Kind
from monocalc.rules.values import choice
from monocalc.tables.table import Table, arrange

_BUILDINGS = ["1st", "2nd", "3rd", "4th", "Hotel"]
_PALEST = 4  # times the quickest payback
_DASHES = ("solid", "dash", "dot")


@chart("income", table="income", title="What each property earns from one opponent")
def income(table: Table, level: str = "") -> Figure:
    return ranked_bars(
        arrange(at_stage(table, level), digits=2), "-per_turn", "Rent per opponent turn"
    )


@chart("mortgage", table="mortgage", title="Opponent turns until the lost rent equals the loan")
def mortgage(table: Table, level: str = "alone") -> Figure:
    return ranked_bars(arrange(at_stage(table, level), digits=0), "-lose_turns", "Opponent turns")


@chart(
    "payback",
    table="payback",
    title="Opponent turns for each house, and the hotel, to pay for itself",
)
def payback(table: Table) -> Figure:
    levels = [level for level in STREET_LEVELS if houses_at(level) and level in table["level"]]
    where = {"level": levels}
    turned = arrange(table, where, columns=["square"], pivot=("level", "turns"), digits=1)
    waits = [list(row[1:]) for row in turned.rows]
    quickest = min((wait for wait in table.where(**where)["turns"] if wait), default=1)
    names = [plain(table.edition.labels[square]) for square in turned["square"]]
    trace = {
        "type": "heatmap",
        "x": _BUILDINGS[: len(levels)],
        "y": names,
        "z": [rounded(row) for row in waits],
        "text": [[turned.columns[1].show(wait, table.edition) for wait in row] for row in waits],
        "texttemplate": "%{text}",
        "textfont": {"size": 13, "color": INK},
        "zmin": quickest,
        "zmax": _PALEST * quickest,
        "colorscale": [[0, "var(--heat-high)"], [1, "var(--heat-low)"]],
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
        "hovertemplate": "%{y}, %{x}: %{text} turns<extra></extra>",
    }
    plainly: dict[str, Any] = {"type": "category", "showgrid": False, "ticks": ""}
    return figure(
        [trace],
        height=70 + 22 * max(len(names), 4),
        xaxis=axis(side="top", tickangle=0, **plainly),
        yaxis=axis(autorange="reversed", **plainly),
    )


@chart("bank", table="bank", title="What the bank pays and takes in an average turn")
def bank(table: Table) -> Figure:
    net = len(table) - 1 - table["source"][::-1].index("net")
    sources = table.head(net).sort("-per_turn")
    table = arrange(replace(table, rows=(*sources.rows, table.rows[net])), digits=2)
    fills = [*(ACCENT if amount > 0 else CONTRAST for amount in sources["per_turn"]), INK]
    return bars(table, "per_turn", table["name"], fills, "Cash per turn of your own")


@chart("sets", table="sets", title="Rounds for a whole set to pay for itself")
def sets(table: Table, level: str = "") -> Figure:
    return ranked_bars(at_stage(table, level), "rounds", "Rounds; fewer is better")


@chart("houses-or-hotels", table="houses-or-hotels", title="Rounds for each step to pay for itself")
def houses_or_hotels(table: Table) -> Figure:
    steps = [("houses", "The first three houses", NEUTRAL), ("hotels", "On to hotels", ACCENT)]
    traces = [
        across(table[f"{key}_rounds"], "", colour, name=name, texttemplate="%{x:.1f}")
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
    ends, fills = list(zip(early, late, strict=True)), [group.colour for group in groups]
    lengths, texts = [b - a for a, b in ends], [f"{a} to {b}" for a, b in ends]
    spread = across(lengths, "Rounds %{text}", fills, base=early, width=0.4, text=texts)
    middle = {
        "type": "scatter",
        "mode": "markers+text",
        "x": median,
        "y": spread["y"],
        "text": median,
        "textfont": {"size": 11},
        "marker": {"size": 21, "color": PAPER, "line": {"color": INK, "width": 1.5}},
        "hovertemplate": "Median: round %{x}<extra></extra>",
    }
    return figure(
        [spread, middle],
        height=70 + 30 * max(len(keys), 4),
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
    traces = []
    for group, dash in zip((edition.groups[key] for key in shown), _DASHES, strict=False):
        name, paid = plain(group.name), [0, *curves[group.key][:rounds]]
        style = {"color": group.colour, "width": 3, "dash": dash}
        traces.append(line(range(rounds + 1), paid, "%{fullData.name}: %{y:.1%}", name, **style))
    chance = axis("Chance that it has paid", tickformat=".0%", range=[0, 1.02])
    return figure(traces, 340, hovermode="x unified", xaxis=axis("Round"), yaxis=chance)


@chart("build-by-budget", table="build-by-budget", title="The rent that each budget can add")
def build_by_budget(table: Table) -> Figure:
    traces, hover = [], "%{fullData.name}: %{y:,.2f}"
    for key, colour, dash in [("best", ACCENT, "solid"), ("greedy", MUTED, "dot")]:
        name, style = table.column(key).label, {"color": colour, "width": 2.5, "dash": dash}
        trace = line(table["budget"], table[key], hover, name, **style)
        traces.append(trace | {"mode": "lines+markers"})
    before, after = map(plain, table.edition.around_amounts)
    cash = {"tickprefix": before, "ticksuffix": after, "tickformat": ",", "rangemode": "tozero"}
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


def at_stage(table: Table, level: str) -> Table:
    """The rows for streets at a level, with other deeds held alone, or else as a whole set.

    Without a level, it is the highest that the table has.
    """
    found, level = set(table["level"]), level and choice(level, STREET_LEVELS, "level")
    level = level or next((level for level in reversed(STREET_LEVELS) if level in found), "")

    def wanted(key: str) -> str:
        group = table.edition.groups[key]
        if level == "alone":
            return group.levels[0]
        return level if group.kind is Kind.STREET else group.levels[-1]

    rows = (tuple(row.values()) for row in table if row["level"] == wanted(row["group"]))
    return replace(table, rows=tuple(rows))
