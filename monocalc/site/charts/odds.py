"""Charts of the long-run odds."""

from typing import Any

from monocalc.site.charts.bars import bars, ranked_bars
from monocalc.site.charts.style import (
    ACCENT,
    INK,
    NEUTRAL,
    PAPER,
    Figure,
    axis,
    figure,
    plain,
    rounded,
)
from monocalc.site.registry import chart
from monocalc.site.views import ordered
from monocalc.tables.table import Table

_DARKEST = 0.17  # just above a seven on two usual dice, so that jail does not pale the rest


@chart("landing", table="landing", title="Every square, from most landed on to least")
def landing(table: Table, column: str = "per_roll") -> Figure:
    shown = table.column(column)
    ticks = "~%" if shown.kind == "probability" else ""
    return ranked_bars(table, f"-{column}", shown.unit.capitalize(), tickformat=ticks)


@chart("landing-by-set", table="landing-by-set", title="How often a roll ends on each set")
def landing_by_set(table: Table) -> Figure:
    table, shown = ordered(table, "-per_roll"), table.column("per_roll")
    groups = [table.edition.groups[key] for key in table["group"]]
    return bars(
        [f"{group.name} ({len(group.squares)})" for group in groups],
        table["per_roll"],
        [shown.show(value, table.edition) for value in table["per_roll"]],
        [group.colour for group in groups],
        "Chance that a roll ends on the set",
        tickformat="~%",
    )


@chart("past-jail", table="past-jail", title="How staying in jail changes the odds past jail")
def past_jail(table: Table) -> Figure:
    shown, edition = table.column("change"), table.edition
    return bars(
        [f"{row['steps']}: {row['name']}" for row in table],
        table["change"],
        [shown.show(change, edition) for change in table["change"]],
        [NEUTRAL if steps % 2 else ACCENT for steps in table["steps"]],
        "Change, compared with paying at once",
        tickformat="~%",
    )


@chart("state-matrix", table="state-matrix", title="Where one roll leads from each state")
@chart("matrix", table="matrix", title="Where one roll leads from each square")
def heat_map(table: Table) -> Figure:
    names = [plain(column.label) for column in table.columns[1:]]
    trace = {
        "type": "heatmap",
        "x": names,
        "y": names,
        "z": [rounded((chance or None for chance in row[1:]), 4) for row in table.rows],
        "zmin": 0,
        "zmax": _DARKEST,
        "colorscale": [[0, "var(--heat-low)"], [0.35, ACCENT], [1, INK]],
        "colorbar": {
            "orientation": "h",
            "thickness": 10,
            "len": 0.8,
            "outlinewidth": 0,
            "tickvals": [0, _DARKEST / 2, 0.98 * _DARKEST],
            "ticktext": ["0%", f"{_DARKEST / 2:.1%}", f"{_DARKEST:.0%} or more"],
            "title": {"text": "Chance in one roll", "side": "top"},
        },
        "hoverongaps": False,
        "hovertemplate": "From %{y}<br>to %{x}<br><b>%{z:.2%}</b><extra></extra>",
    }
    zoomable: dict[str, Any] = {
        "type": "category",
        "fixedrange": False,
        "showgrid": False,
        "tickfont": {"size": 10},
    }
    return figure(
        [trace],
        height=860,
        margin={"b": 175},
        dragmode="zoom",
        plot_bgcolor=PAPER,
        xaxis=axis(**zoomable, tickangle=-90),
        yaxis=axis(**zoomable, nticks=45, autorange="reversed"),
    )
