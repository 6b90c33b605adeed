"""Charts of whole games, of the bots and of trading."""

from collections.abc import Sequence
from typing import Any

from monocalc.charts.style import (
    ACCENT,
    CONTRAST,
    INK,
    MUTED,
    NEUTRAL,
    RULE,
    Figure,
    across,
    axis,
    bars,
    chart,
    figure,
    guide_at,
    line,
    plain,
    rounded,
    row_axis,
    whiskers,
)
from monocalc.results.card import the_card
from monocalc.rules.edition import money
from monocalc.rules.errors import InputError
from monocalc.rules.values import choice, whole
from monocalc.tables.registry import PLAYERS
from monocalc.tables.table import Table, arrange

_ROUNDS_SHOWN = 200  # little happens after
_WINS = "Games won; the line is an equal share"
_ENDS = ("", "_low", "_high")


@chart("games-going", table="games-going", title="Four-player games that are still going")
def games_going(table: Table) -> Figure:
    table = table.where(round=range(_ROUNDS_SHOWN + 1))
    lines = [("holder", "Nobody trades", CONTRAST), ("varied", "A varied table", ACCENT)]
    traces = [
        line(table["round"], table[key], f"{name}: %{{y:.1%}}", name, color=colour, width=3)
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
    players = whole(players, 2, max(table["players"]))
    table = table.where(bot=choice(bot, dict.fromkeys(table["bot"]), "bot"), players=players)
    names = [f"Seat {seat}" for seat in table["seat"]]
    unit = "Share of wins; the line is an equal share"
    return _dots(table, "wins", names, ACCENT, 1 / players, unit)


@chart("house-rules", table="house-rules", title="What each house rule does")
def house_rules(table: Table, column: str = "capped", bot: str = "expert") -> Figure:
    table = table.where(bot=choice(bot, dict.fromkeys(table["bot"]), "bot"))
    fills = [NEUTRAL, *[ACCENT] * (len(table) - 1)]
    units = {"capped": "Games that never end", "median": "Rounds", "first": "Share of wins"}
    column = choice(column, units, "column")
    return _dots(table, column, table["rule"], fills, table[column][0], units[column])


@chart("winning-sets", table="winning-sets", title="How often the player who completes a set wins")
def winning_sets(table: Table) -> Figure:
    table = table.sort("-wins")
    groups = [table.edition.groups[key] for key in table["group"]]
    names, fills = [group.name for group in groups], [group.colour for group in groups]
    return _dots(table, "wins", names, fills, 1 / PLAYERS, _WINS)


@chart("skill-ladder", table="skill-ladder", title="Games won against the same three opponents")
def skill_ladder(table: Table) -> Figure:
    table = table.sort("-wins")
    return _dots(table, "wins", table["bot"], ACCENT, 1 / PLAYERS, _WINS)


@chart("shorter-games", table="shorter-games", title="A typical game, at 30 seconds a turn")
def shorter_games(table: Table) -> Figure:
    return _dots(table, "minutes", table["way"], ACCENT, 60, "Minutes")


@chart("early-bids", table="early-bids", title="The most to bid in the first five rounds")
def early_bids(table: Table) -> Figure:
    groups = table.edition.groups
    table = table.where(lot=list(groups)).sort("-most")
    fills = [groups[key].colour for key in table["lot"]]
    return _dots(table, "most", table["name"], fills, None, "Highest bid, for one property")


def _dots(
    table: Table, key: str, names: Sequence[str], fills: Any, benchmark: float | None, unit: str
) -> Figure:
    """A dot for each row with its interval across it, and perhaps a line to compare them with."""
    shown, values, lows, highs = table.column(key), *(table[key + end] for end in _ENDS)
    if not values or None in values:
        raise InputError(f"{table.id} lacks figures to draw. Play more games, or see its table.")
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
        height=80 + 46 * len(rows),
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


@chart("bot-levels", table="bot-matches", title="How often each bot wins against three set-traders")
def bot_levels(table: Table) -> Figure:
    table = arrange(table, {"rival": "set-trader", "rivals": 3}, sort="-won", digits=0)
    fills = [ACCENT if won > 1 / PLAYERS else NEUTRAL for won in table["won"]]
    unit = "Games won (dotted line: an equal share)"
    plot = bars(table, "won", table["bot"], fills, unit, tickformat="~%")
    plot["layout"]["shapes"] = [guide_at(1 / PLAYERS)]
    return plot


@chart("set-swaps", table="set-swaps", title="The cash that you should add to a swap")
def set_swaps(table: Table) -> Figure:
    """Each pair once: the stronger set by row, and the weaker by column."""
    edition = table.edition
    keys = sorted(the_card().price, key=lambda key: -the_card().price[key])  # the one ranking
    even = {(row["group"], row["against"]): row["even"] for row in table}
    cells = [(y, x) for y in range(len(keys) - 1) for x in range(len(keys) - 1 - y)]
    mine, theirs = keys[:-1], keys[:0:-1]
    prices = [even[mine[y], theirs[x]] for y, x in cells]
    dearest = max(map(abs, prices))
    shapes = [
        {
            "type": "rect",
            "layer": "below",
            **{"x0": x - 0.47, "x1": x + 0.47, "y0": y - 0.45, "y1": y + 0.45},
            "fillcolor": ACCENT if round(price, -1) >= 0 else CONTRAST,
            "opacity": round(0.06 + 0.44 * abs(price) / dearest, 2),
            "line": {"width": 0},
        }
        for (y, x), price in zip(cells, prices, strict=True)
    ]
    names = {key: plain(edition.groups[key].name) for key in keys}
    figures = {
        "type": "scatter",
        "mode": "text",
        "x": [x for _, x in cells],
        "y": [y for y, _ in cells],
        "text": [plain(money(edition, round(price, -1))) for price in prices],
        "textfont": {"size": 12},
        "customdata": [f"{names[mine[y]]} against {names[theirs[x]]}" for y, x in cells],
        "hovertemplate": "%{customdata}: %{text}<extra></extra>",
    }

    def ticks(sets: list[str], between: str) -> list[str]:
        patches = (f'<span style="color:{edition.groups[key].colour}">■</span>' for key in sets)
        words = (names[key].replace(" ", between) for key in sets)
        return [word + between + patch for word, patch in zip(words, patches, strict=True)]

    across = {"tickvals": list(range(len(theirs))), "ticktext": ticks(theirs, "<br>")}
    return figure(
        [figures],
        height=130 + 34 * len(mine),
        shapes=shapes,
        xaxis=axis(
            "Your rival completes",
            side="top",
            range=[-0.5, len(theirs) - 0.5],
            tickangle=0,
            tickfont={"size": 11},
            showgrid=False,
            zeroline=False,
            **across,
        ),
        yaxis=row_axis(mine, "You complete") | {"ticktext": ticks(mine, " ")},
    )


@chart(
    "jail-by-houses", table="jail-by-houses", title="What staying in jail gains, by rivals' houses"
)
def jail_by_houses(table: Table) -> Figure:
    fills = [ACCENT if gain > 0 else CONTRAST for gain in table["gain"]]
    return bars(table, "gain", table["houses"], fills, f"{table.edition.currency} a turn")


@chart("card-matches", table="card-matches", title="The trading card's wins, with 95% intervals")
def card_matches(table: Table) -> Figure:
    rivals = ["varied bots" if name == "varied" else f"{name}s" for name in table["rivals"]]
    names = [f"{bot}<br>against {them}" for bot, them in zip(table["bot"], rivals, strict=True)]
    fills = [ACCENT if bot == table["bot"][0] else NEUTRAL for bot in table["bot"]]
    interval = whiskers(table["wins"], table["low"], table["high"], INK)
    wins = across(table["wins"], "%{x:.1%}", fills, width=0.5, error_x=interval)
    return figure(
        [wins],
        height=80 + 46 * len(table),
        shapes=[guide_at(1 / PLAYERS)],
        xaxis=axis(_WINS, tickformat="~%", gridcolor=RULE),
        yaxis=row_axis(names) | {"ticktext": names},
    )
