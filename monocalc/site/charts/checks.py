"""Charts that hold the odds against something else: other rules, other authors, a simulation."""

from typing import Any

from monocalc.intervals import Z95
from monocalc.rules.edition import Edition
from monocalc.site.charts.bars import bars
from monocalc.site.charts.style import (
    ACCENT,
    INK,
    MUTED,
    NEUTRAL,
    Figure,
    axis,
    colours,
    figure,
    plain,
    rounded,
)
from monocalc.site.registry import chart
from monocalc.site.views import ordered
from monocalc.tables.catalogue.sources import JAIL
from monocalc.tables.table import Table


@chart("rule-by-rule", table="rule-by-rule", title="What one rule does to each square")
def rule_by_rule(table: Table, column: str = "go_to_jail") -> Figure:
    """A column's odds as bars, with those of the column before as marks."""
    edition, before = table.edition, table.header[table.header.index(column) - 1]
    shared: dict[str, Any] = {"x": table["square"], "customdata": list(map(plain, edition.labels))}
    with_rule = {
        "type": "bar",
        "y": rounded(table[column]),
        "marker": {"color": colours(edition, table["square"])},
        "showlegend": False,
        "hovertemplate": "%{customdata}: %{y:.2%}<extra></extra>",
    }
    without = {
        "type": "scatter",
        "mode": "lines",
        "name": "Before this rule",
        "y": rounded(table[before]),
        "line": {"shape": "hvh", "color": INK, "width": 1.2},
        "hovertemplate": "Before: %{y:.2%}<extra></extra>",
    }
    return figure(
        [shared | with_rule, shared | without],
        height=300,
        showlegend=True,
        hovermode="x",
        xaxis=_round_the_board(edition),
        yaxis=axis("Chance per roll", tickformat="~%"),
    )


@chart("sources", table="sources", title="The odds of jail under each source's assumptions")
def sources(table: Table) -> Figure:
    table = ordered(table.where(figure=[JAIL, table.edition.names[-1]]), "their_rules")
    merged = [name == JAIL for name in table["figure"]]
    return bars(
        [row["source"] + ("" if row["figure"] == JAIL else " *") for row in table],
        table["their_rules"],
        [f"{share:.2%}" for share in table["their_rules"]],
        [ACCENT if with_visitors else NEUTRAL for with_visitors in merged],
        "Share of rolls (* without Just Visiting)",
        tickformat="~%",
    )


@chart("real-decks", table="real-decks", title="How real decks change the odds, with 95% margins")
@chart("walk-check", table="walk-check", title="Simulated minus exact odds, with 95% margins")
def gaps(table: Table) -> Figure:
    edition = table.edition
    trace = {
        "type": "scatter",
        "mode": "markers",
        "x": table["square"],
        "y": rounded((100 * gap for gap in table["gap"]), 3),
        "error_y": {
            "array": rounded((100 * Z95 * error for error in table["error"]), 3),
            "color": MUTED,
            "thickness": 1.2,
            "width": 0,
        },
        "customdata": list(map(plain, edition.labels)),
        "marker": {"color": colours(edition, table["square"]), "size": 7},
        "hovertemplate": "%{customdata}: %{y:+.4f} points<extra></extra>",
    }
    return figure(
        [trace],
        height=320,
        xaxis=_round_the_board(edition),
        yaxis=axis("Gap in percentage points", zerolinecolor=INK, tickformat="~f"),
    )


def _round_the_board(edition: Edition) -> dict[str, Any]:
    """An axis of places in order, with the corners and In Jail named."""
    named = [side[0] for side in edition.board_sides]
    named += range(len(edition.squares), len(edition.names))
    return axis(
        tickvals=named,
        ticktext=[plain(edition.labels[place]).replace(" ", "<br>", 1) for place in named],
        tickangle=0,
        ticks="outside",
        range=[-1, len(edition.names)],
        showgrid=False,
        zeroline=False,
    )
