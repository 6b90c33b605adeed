"""Charts of one token: the long run, the next turns, and the checks on them."""

from typing import Any

import numpy as np

from monocalc.charts.style import (
    ACCENT,
    INK,
    MUTED,
    NEUTRAL,
    PAPER,
    Figure,
    axis,
    bars,
    chart,
    colours,
    figure,
    line,
    plain,
    ranked_bars,
    rounded,
    upright,
)
from monocalc.intervals import Z95
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.tables.catalogue.course import JAIL
from monocalc.tables.table import Table, arrange

_DARKEST = 0.17  # just above a seven on two usual dice, so that jail does not pale the rest
_VISIBLE = 0.0005  # the least chance that gets a bar


@chart("landing", table="landing", title="Every square, from most landed on to least")
def landing(table: Table, column: str = "per_roll") -> Figure:
    column = values.choice(column, table.header[2:], "column")
    shown = table.column(column)
    ticks = "~%" if shown.kind == "probability" else ""
    return ranked_bars(table, f"-{column}", shown.unit.capitalize(), tickformat=ticks)


@chart("landing-by-set", table="landing-by-set", title="How often a roll ends on each set")
def landing_by_set(table: Table) -> Figure:
    table = table.sort("-per_roll")
    groups = [table.edition.groups[key] for key in table["group"]]
    names = [f"{group.name} ({len(group.squares)})" for group in groups]
    fills, unit = [group.colour for group in groups], "Chance that a roll ends on the set"
    return bars(table, "per_roll", names, fills, unit, tickformat="~%")


@chart("past-jail", table="past-jail", title="How staying in jail changes the odds past jail")
def past_jail(table: Table) -> Figure:
    names = [f"{row['steps']}: {row['name']}" for row in table]
    fills = [NEUTRAL if steps % 2 else ACCENT for steps in table["steps"]]
    unit = "Change, compared with paying at once"
    return bars(table, "change", names, fills, unit, tickformat="~%")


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


@chart("house-race", table="next-house", title="How long a head start lasts")
def house_race(table: Table, leader: int | str = "", chaser: int | str = "") -> Figure:
    """The lead of a first house on one street over one on another.

    By default they are the streets that have earned most after the first turn, and after the last.
    """
    edition, streets = table.edition, table.header[1:]
    if not streets:
        raise InputError("house-race needs a board with streets and houses.")
    leader, chaser = (
        edition.place(given or streets[int(np.array(table.rows[turn][1:]).argmax())])
        for given, turn in ((leader, 0), (chaser, -1))
    )
    lead = np.subtract(table[str(leader)], table[str(chaser)])
    hover = "After turn %{x}: " + "%{y:.2f}".join(map(plain, edition.around_amounts))
    trace = line(table["turn"], lead, hover, color=ACCENT, width=2.5)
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
    counts, chances = table["count"][:shown], table["turns"][:shown]
    trace = upright(counts, chances, "Ends on turn %{x}: %{y:.2%}", ACCENT)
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


@chart("speed-die", table="speed-die", title="Extra stops on each property with the Speed Die")
def speed_die(table: Table) -> Figure:
    deeds = table.where(square=[deed.number for deed in table.edition.deeds])
    return ranked_bars(deeds, "-change", "Extra stops per roll", tickformat="~%")


@chart("rule-by-rule", table="rule-by-rule", title="What one rule does to each square")
def rule_by_rule(table: Table, column: str = "go_to_jail") -> Figure:
    """A column's odds as bars, with those of the column before as marks."""
    column = values.choice(column, table.header[3:], "column")
    edition, before = table.edition, table.header[table.header.index(column) - 1]
    rule = "Before: %{y:.2%}", "Before this rule"
    without = line(table["square"], table[before], *rule, shape="hvh", color=INK, width=1.2)
    return figure(
        [_by_square(table, column), without],
        height=300,
        showlegend=True,
        hovermode="x",
        xaxis=_round_the_board(edition),
        yaxis=axis("Chance per roll", tickformat="~%"),
    )


@chart("sources", table="sources", title="The odds of jail under each source's assumptions")
def sources(table: Table) -> Figure:
    table = table.where(figure=[JAIL, table.edition.names[-1]]).sort("their_rules")
    names = [row["source"] + ("" if row["figure"] == JAIL else " *") for row in table]
    fills = [ACCENT if name == JAIL else NEUTRAL for name in table["figure"]]
    unit = "Share of rolls (* without Just Visiting)"
    return bars(arrange(table, digits=2), "their_rules", names, fills, unit, tickformat="~%")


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


@chart(
    "settling",
    table="settling",
    title="The share of tokens still out of place after each roll from Go",
)
def settling(table: Table) -> Figure:
    rolls, hover = table["roll"], "After roll %{x}: %{y:.3%}"
    traces = [
        line(rolls, table["misplaced"], hover, "Out of place", color=ACCENT, width=3),
        line(rolls, table["power"], hover, "Powers of |λ₂|", color=MUTED, dash="dash"),
    ]
    scale = axis("Share of tokens (log scale)", type="log", dtick=1, tickformat=".1~p")
    return figure(traces, xaxis=axis("Rolls from the start"), yaxis=scale)


@chart(
    "two-doubles",
    table="last-roll",
    title="The chance that a token on each square has just rolled two doubles",
)
def two_doubles(table: Table) -> Figure:
    guess, ends = table.edition.rules.sides**2, [-0.5, len(table) - 0.5]
    name = f"The guess: 1 in {guess}"
    level = line(ends, [1 / guess] * 2, "", name, color=INK, dash="dash", width=1.5)
    return figure(
        [_by_square(table, "two_doubles"), level],
        height=320,
        showlegend=True,
        xaxis=axis("Square number, from 0 at Go", showgrid=False, zeroline=False),
        yaxis=axis("Chance of two doubles so far", tickformat="~%"),
    )


def _by_square(table: Table, column: str) -> Figure:
    edition, squares = table.edition, table["square"]
    trace = upright(squares, table[column], "%{customdata}: %{y:.2%}", colours(edition, squares))
    return trace | {"customdata": [plain(edition.labels[square]) for square in squares]}
