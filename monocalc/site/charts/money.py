"""Charts of income, payback, mortgages and the bank."""

from typing import Any

from monocalc.money.levels import houses_at
from monocalc.rules.board import STREET_LEVELS
from monocalc.site.charts.bars import bars, ranked_bars
from monocalc.site.charts.style import (
    ACCENT,
    CONTRAST,
    INK,
    Figure,
    axis,
    figure,
    plain,
    rounded,
)
from monocalc.site.registry import chart
from monocalc.site.views import arrange, at_stage
from monocalc.tables.table import Table

_ROW_HEIGHT = 22
_BUILDINGS = ["1st", "2nd", "3rd", "4th", "Hotel"]
_PALEST = 4  # times the quickest payback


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
        height=70 + _ROW_HEIGHT * max(len(names), 4),
        xaxis=axis(side="top", tickangle=0, **plainly),
        yaxis=axis(autorange="reversed", **plainly),
    )


@chart("bank", table="bank", title="What the bank pays and takes in an average turn")
def bank(table: Table) -> Figure:
    table = arrange(table, digits=2)
    *sources, net = list(table)[: len(table) - table["source"][::-1].index("net")]
    rows = [*sorted(sources, key=lambda row: -row["per_turn"]), net]
    amounts = [row["per_turn"] for row in rows]
    return bars(
        [row["name"] for row in rows],
        amounts,
        [table.column("per_turn").show(amount, table.edition) for amount in amounts],
        [*(ACCENT if amount > 0 else CONTRAST for amount in amounts[:-1]), INK],
        "Cash per turn of your own",
    )
