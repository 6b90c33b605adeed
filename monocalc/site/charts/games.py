"""Charts of whole games."""

from collections.abc import Sequence
from typing import Any

from monocalc.site.charts.style import (
    ACCENT,
    CONTRAST,
    INK,
    MUTED,
    NEUTRAL,
    Figure,
    axis,
    figure,
    guide_at,
    plain,
    rounded,
    row_axis,
    whiskers,
)
from monocalc.site.registry import chart
from monocalc.site.views import ordered
from monocalc.tables.simulated import PLAYERS
from monocalc.tables.table import Table

_ROUNDS_SHOWN = 200  # little happens after
_ROW_HEIGHT = 46
_WINS = "Games won; the line is an equal share"
_ENDS = ("", "_low", "_high")


@chart("games-going", table="games-going", title="Four-player games that are still going")
def games_going(table: Table) -> Figure:
    table = table.where(round=range(_ROUNDS_SHOWN + 1))
    lines = [("holder", "Nobody trades", CONTRAST), ("varied", "A varied table", ACCENT)]
    traces = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": name,
            "x": table["round"],
            "y": rounded(table[key], 4),
            "line": {"color": colour, "width": 3},
            "hovertemplate": "%{y:.1%}",
        }
        for key, name, colour in lines
    ]
    at_the_end = {"x": _ROUNDS_SHOWN, "xanchor": "right", "yanchor": "bottom", "showarrow": False}
    return figure(
        traces,
        hovermode="x unified",
        showlegend=False,
        annotations=[{"text": name, "y": table[key][-1], **at_the_end} for key, name, _ in lines],
        xaxis=axis("Round", showgrid=False),
        yaxis=axis("Games with no winner yet", tickformat=".0%", range=[0, 1.02]),
    )


@chart("first-player", table="first-player", title="Each seat's share of the wins")
def first_player(table: Table, players: int = 4, bot: str = "varied") -> Figure:
    table = table.where(bot=bot, players=players)
    names = [f"Seat {seat}" for seat in table["seat"]]
    unit = "Share of wins; the line is an equal share"
    return _dots(table, "wins", names, ACCENT, 1 / players, unit)


@chart("house-rules", table="house-rules", title="What each house rule does")
def house_rules(table: Table, column: str = "capped", bot: str = "expert") -> Figure:
    table = table.where(bot=bot)
    fills = [NEUTRAL, *[ACCENT] * (len(table) - 1)]
    unit = {"capped": "Games that never end", "median": "Rounds", "first": "Share of wins"}[column]
    return _dots(table, column, table["rule"], fills, table[column][0], unit)


@chart("winning-sets", table="winning-sets", title="How often the player who completes a set wins")
def winning_sets(table: Table) -> Figure:
    table = ordered(table, "-wins")
    groups = [table.edition.groups[key] for key in table["group"]]
    names, fills = [group.name for group in groups], [group.colour for group in groups]
    return _dots(table, "wins", names, fills, 1 / PLAYERS, _WINS)


@chart("skill-ladder", table="skill-ladder", title="Games won against the same three opponents")
def skill_ladder(table: Table) -> Figure:
    table = ordered(table, "-wins")
    return _dots(table, "wins", table["bot"], ACCENT, 1 / PLAYERS, _WINS)


@chart("early-bids", table="early-bids", title="The most to bid in the first five rounds")
def early_bids(table: Table) -> Figure:
    groups = table.edition.groups
    table = ordered(table.where(lot=list(groups)), "-most")
    fills = [groups[key].colour for key in table["lot"]]
    return _dots(table, "most", table["name"], fills, None, "Highest bid, for one property")


def _dots(
    table: Table, key: str, names: Sequence[str], fills: Any, benchmark: float | None, unit: str
) -> Figure:
    """A dot for each row with its interval across it, and perhaps a line to compare them with."""
    shown, values, lows, highs = table.column(key), *(table[key + end] for end in _ENDS)
    rows = list(range(len(names)))
    trace = {
        "type": "scatter",
        "mode": "markers+text",
        "x": rounded(values),
        "y": rows,
        "text": [shown.show(value, table.edition) for value in values],
        "textposition": "top right",
        "cliponaxis": False,
        "customdata": list(map(plain, names)),
        "marker": {"color": fills, "size": 11, "line": {"color": INK, "width": 0.5}},
        "error_x": whiskers(values, lows, highs, MUTED),
        "hovertemplate": "%{customdata}: %{text}<extra></extra>",
    }
    guides = [] if benchmark is None else [benchmark]
    least, most = min([*lows, *guides]), max([*highs, *guides])
    span = [least - (most - least) / 8, most + (most - least) / 4]  # labels lie to the right
    return figure(
        [trace],
        height=80 + _ROW_HEIGHT * len(rows),
        shapes=list(map(guide_at, guides)),
        xaxis=axis(
            unit,
            range=span,
            showgrid=False,
            zeroline=False,
            tickformat="~%" if shown.kind == "probability" else "",
        ),
        yaxis=row_axis(names) | {"range": [len(rows) - 0.6, -0.8], "showgrid": True},
    )
