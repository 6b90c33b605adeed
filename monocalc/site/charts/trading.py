"""The trading guide's charts."""

from monocalc.results.card import the_card
from monocalc.rules.captions import money
from monocalc.site.charts.bars import bars
from monocalc.site.charts.style import (
    ACCENT,
    CONTRAST,
    INK,
    NEUTRAL,
    RULE,
    Figure,
    axis,
    figure,
    guide_at,
    plain,
    row_axis,
    whiskers,
)
from monocalc.site.registry import chart
from monocalc.tables.simulated import PLAYERS
from monocalc.tables.table import Table

_ROW_HEIGHT = 34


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
        height=130 + _ROW_HEIGHT * len(mine),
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
    gains = table["gain"]
    texts = [table.column("gain").show(gain, table.edition) for gain in gains]
    fills = [ACCENT if gain > 0 else CONTRAST for gain in gains]
    return bars(table["houses"], gains, texts, fills, f"{table.edition.currency} a turn")


@chart("card-matches", table="card-matches", title="The trading card's wins, with 95% intervals")
def card_matches(table: Table) -> Figure:
    names = [f"{row['bot']}<br>against {row['rivals']}s" for row in table]
    wins = {
        "type": "bar",
        "orientation": "h",
        "x": table["wins"],
        "y": list(range(len(table))),
        "width": 0.5,
        "marker": {
            "color": [ACCENT if bot == table["bot"][0] else NEUTRAL for bot in table["bot"]]
        },
        "error_x": whiskers(table["wins"], table["low"], table["high"], INK),
        "hovertemplate": "%{x:.1%}<extra></extra>",
    }
    return figure(
        [wins],
        height=80 + 46 * len(table),
        shapes=[guide_at(1 / PLAYERS)],
        xaxis=axis("Games won; the line is an equal share", tickformat="~%", gridcolor=RULE),
        yaxis=row_axis(names) | {"ticktext": names},
    )
