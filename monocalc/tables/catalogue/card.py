"""Where the card's jail rule comes from, and how well the card does."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from monocalc.intervals import estimate
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.tables.catalogue.trading import POSITIONS
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, STORED, how_many, interval, rerun

BOTS = {"card": "The card", "holder": "Never trades", "set-trader": "Set-trader"}
_HOUSES_A_BAND, _LAST_BAND = 3, 5


@catalogued("jail-by-houses", "When staying in jail pays", **STORED)
def jail_by_houses(_: Model) -> Contents:
    """Always staying in jail against always paying to leave, by the houses that your rivals have.

    A hotel counts as five houses. Each position is worked out exactly. Properties that are still
    for sale are left out.
    """
    result, rows = stored.load("jail-by-houses"), []

    def band(count: Mapping[str, Any]) -> int:
        return min(-(-int(count["houses"]) // _HOUSES_A_BAND), _LAST_BAND)

    for number, counts in groupby(result.figures["counts"], band):
        totals = zip(*((c["positions"], c["stay"], c["total_gain"]) for c in counts), strict=True)
        positions, stay, gain = map(sum, totals)
        most = number * _HOUSES_A_BAND
        name = f"{most - _HOUSES_A_BAND + 1} " + (
            "or more" if number == _LAST_BAND else f"to {most}"
        )
        rows.append(
            (name if number else "None", gain / positions, *estimate(stay, positions), positions)
        )
    pays = Column("stay", "Staying is better", "probability", "share of the positions", 1)
    columns = [
        Column("houses", "Rivals' houses"),
        Column(
            "gain",
            "Gain from staying",
            "money",
            "per turn, averaged over all your turns",
        ),
        pays,
        *interval(pays),
        POSITIONS,
    ]
    sample = f"{sum(row[-1] for row in rows):,} positions from games between expert bots"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("card-matches", "How often a bot wins by following our card of trading rules", **STORED)
def card_matches(_: Model) -> Contents:
    """One bot plays three copies of another, changing seats. An equal share of wins is 25%."""
    result = stored.load("card-matches")
    rows = [
        (BOTS[r["bot"]], r["rivals"], *estimate(r["wins"], r["games"]), r["games"])
        for r in result.figures
    ]
    sides = Column("bot", "Player"), Column("rivals", "Its three opponents")
    wins = Column("wins", "Wins", "probability", "share of all games", 1)
    sample = f"{how_many(r['games'] for r in result.figures)} games a match"
    return Contents([*sides, wins, *interval(wins), GAMES], rows, sample, rerun(result))


@catalogued("card-checks", "How often our card of trading rules agrees with the adviser", **STORED)
def card_checks(_: Model) -> Contents:
    """How often the trading guide's card of rules agrees with the adviser. We test deals and bids
    near the card's price limit, where the choice is closest. The other decisions come from games in
    which a bot followed the trading card against experts.
    """
    result, rows = stored.load("card-checks"), []
    for rule, found in result.figures["rules"].items():
        cases = sum(found.values())
        others = (found.get(verdict, 0) / cases for verdict in ("close", "wrong"))
        rows.append((rule, *estimate(found.get("same", 0), cases), *others, cases))
    same = Column("same", "Same answer", "probability", "share of the positions", 0)
    columns = [
        *(Column("rule", "Rule"), same, *interval(same)),
        Column("close", "Close call", "probability", "they differ, but either may be right", 0),
        Column("wrong", "Clearly wrong", "probability", "they differ, and the adviser is right", 0),
        POSITIONS,
    ]
    sample = f"{how_many(int(row[-1]) for row in rows)} positions a rule"
    trials = f"each played out {result.figures['trials']} times"
    return Contents(columns, rows, f"{sample}, {trials}", rerun(result))
