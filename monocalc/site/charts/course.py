"""Charts of the course."""

from monocalc.site.charts.style import (
    ACCENT,
    INK,
    MUTED,
    Figure,
    axis,
    colours,
    figure,
    plain,
    rounded,
)
from monocalc.site.registry import chart
from monocalc.tables.table import Table


@chart(
    "settling",
    table="settling",
    title="The share of tokens still out of place after each roll from Go",
)
def settling(table: Table) -> Figure:
    lines = [
        ("misplaced", "Out of place", {"color": ACCENT, "width": 3}),
        ("power", "Powers of |λ₂|", {"color": MUTED, "dash": "dash"}),
    ]
    traces = [
        {
            "mode": "lines",
            "name": name,
            "x": table["roll"],
            "y": rounded(table[column]),
            "line": line,
            "hovertemplate": "After roll %{x}: %{y:.3%}<extra></extra>",
        }
        for column, name, line in lines
    ]
    scale = axis("Share of tokens (log scale)", type="log", dtick=1, tickformat=".1~p")
    return figure(traces, xaxis=axis("Rolls from the start"), yaxis=scale)


@chart(
    "two-doubles",
    table="last-roll",
    title="The chance that a token on each square has just rolled two doubles",
)
def two_doubles(table: Table) -> Figure:
    edition, squares = table.edition, table["square"]
    guess = edition.rules.sides**2
    columns = {
        "type": "bar",
        "showlegend": False,
        "x": squares,
        "y": rounded(table["two_doubles"]),
        "customdata": [plain(edition.labels[square]) for square in squares],
        "marker": {"color": colours(edition, squares)},
        "hovertemplate": "%{customdata}: %{y:.2%}<extra></extra>",
    }
    level = {
        "mode": "lines",
        "name": f"The guess: 1 in {guess}",
        "x": [-0.5, len(squares) - 0.5],
        "y": rounded([1 / guess] * 2),
        "line": {"color": INK, "dash": "dash", "width": 1.5},
        "hoverinfo": "skip",
    }
    return figure(
        [columns, level],
        height=320,
        showlegend=True,
        xaxis=axis("Square number, from 0 at Go", showgrid=False, zeroline=False),
        yaxis=axis("Chance of two doubles so far", tickformat="~%"),
    )
