"""Charts of the next turns, the first lap and waiting."""

import numpy as np

from monocalc.site.charts.bars import ranked_bars
from monocalc.site.charts.style import ACCENT, INK, Figure, axis, figure, in_money, plain, rounded
from monocalc.site.registry import chart
from monocalc.tables.table import Table

_VISIBLE = 0.0005  # the least chance that gets a bar


@chart("house-race", table="next-house", title="How long a head start lasts")
def house_race(table: Table, leader: int, chaser: int) -> Figure:
    """The lead of a first house on one street over one on another, by their squares' numbers."""
    edition = table.edition
    lead = np.subtract(table[str(leader)], table[str(chaser)])
    trace = {
        "type": "scatter",
        "mode": "lines",
        "x": table["turn"],
        "y": rounded(lead, 4),
        "line": {"color": ACCENT, "width": 2.5},
        "hovertemplate": f"After turn %{{x}}: {in_money(edition, '%{y:.2f}')}<extra></extra>",
    }
    sides = [
        {
            "text": f"{plain(edition.labels[street])} is ahead {arrow}",
            "x": 0.01,
            "xref": "paper",
            "xanchor": "left",
            "y": 0,
            "yanchor": anchor,
            "showarrow": False,
        }
        for street, arrow, anchor in [(leader, "↑", "bottom"), (chaser, "↓", "top")]
    ]
    return figure(
        [trace],
        height=340,
        annotations=sides,
        xaxis=axis("The opponent's turns", showgrid=False, zeroline=False),
        yaxis=axis(f"Lead in expected rent so far ({edition.currency})", zerolinecolor=INK),
    )


@chart("lap-length", table="lap-length", title="How many turns the first lap takes")
def lap_length(table: Table) -> Figure:
    shown = max((row["count"] for row in table if row["turns"] > _VISIBLE), default=len(table))
    chances = table["turns"][:shown]
    trace = {
        "type": "bar",
        "x": table["count"][:shown],
        "y": rounded(chances),
        "marker": {"color": ACCENT},
        "hovertemplate": "Ends on turn %{x}: %{y:.2%}<extra></extra>",
    }
    return figure(
        [trace], height=300, xaxis=axis("Turns in the lap"), yaxis=axis("Chance", tickformat="~%")
    )


@chart("waiting", table="waiting", title="Turns until a token first lands on each square")
def waiting(table: Table) -> Figure:
    """The deeds, or every square of a board that has none."""
    squares = [square.number for square in table.edition.deeds or table.edition.squares]
    return ranked_bars(table.where(square=squares), "turns", "Turns, on average")


@chart(
    "waiting-by-set", table="waiting-by-set", title="Turns until a token first lands on each set"
)
def waiting_by_set(table: Table) -> Figure:
    return ranked_bars(table, "turns", "Turns, on average")
