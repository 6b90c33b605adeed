"""The trading guide's tables, from stored runs. Prices are the learned model's, not exact."""

from collections.abc import Mapping
from itertools import groupby
from statistics import fmean
from typing import Any

from monocalc.markov.model import Model
from monocalc.play import stored
from monocalc.play.intervals import Z95, estimate
from monocalc.tables.column import GROUP, Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, INTERVAL, STORED, method

BOTS = {"card": "The card", "holder": "Never trades", "set-trader": "Set-trader"}
_HOUSES_A_BAND, _LAST_BAND = 3, 5

LIST_PRICE = Column("price", "List price", "money", "the average over the set's deeds", 0)
LEAST = Column("least", "Seller's least", "money", "below it, the seller's chance falls", 0)
POSITIONS = Column("positions", "Positions", "integer", "each from a game of its own")
_PRICES = [
    LEAST,
    Column("fair", "Fair price", "money", "half-way between the two", 0),
    Column("most", "Buyer's most", "money", "above it, the buyer's chance falls", 0),
    Column("low", "From", "money", "the lower end of the fair price's 95% interval", 0),
    Column("high", "To", "money", "its upper end", 0),
    Column("both_gain", "Both can gain", "probability", "share of the positions", 0),
    POSITIONS,
]


@catalogued("deed-worth", "What a deed is worth in a trade", **STORED)
def deed_worth(model: Model) -> Contents:
    """The price of one deed, by how many of its set the buyer would then hold. Each is the median
    over positions from real games.
    """
    result = stored.load("trade-prices")
    nth = Column("nth", "Deed", "integer", "how many of the set the buyer then holds")
    rows = [
        (row["group"], row["held"] + 1, _list_price(model, row["group"]), *_prices(row))
        for row in result.figures["worth"]
    ]
    return Contents([GROUP, nth, LIST_PRICE, *_PRICES], rows, _method(result))


@catalogued("set-swaps", "The cash that evens a swap", **STORED)
def set_swaps(_: Model) -> Contents:
    """Two players swap one deed each, and both complete a set. The buyer is the one who completes
    `group`, and a negative price is paid to them. Each is the median over positions.
    """
    result, rows = stored.load("trade-prices"), []
    for row in result.figures["swaps"]:
        least, fair, most, low, high, *counts = _prices(row)
        rows.append((row["group"], row["against"], least, fair, most, low, high, *counts))
        rows.append((row["against"], row["group"], -most, -fair, -least, -high, -low, *counts))
    return Contents([GROUP, Column("against", "Against", "group"), *_PRICES], rows, _method(result))


@catalogued("blocking", "What blocking a set is worth", **STORED)
def blocking(model: Model) -> Contents:
    """You hold the one deed that a rival lacks. This is the least to take for it, and the mean
    change in each chance of winning, in points, if you sell it at list price instead.
    """
    result, rows = stored.load("trade-prices"), []
    last = {row["group"]: row for row in result.figures["worth"]}
    for row in result.figures["blocking"]:
        key, changes = row["group"], [row[side] for side in ("seller", "buyer", "other")]
        margin = Z95 * max(error for _, error in changes)
        points = [100 * share for share in (*(mean for mean, _ in changes), margin)]
        rows.append(
            (key, _list_price(model, key), last[key]["least"][0], *points, last[key]["positions"])
        )
    columns = [
        Column("seller", "You", "number", "points gained by selling at list price", 1),
        Column("buyer", "Buyer", "number", "points gained", 1),
        Column("other", "Each onlooker", "number", "points gained", 1),
        Column("margin", "Give or take", "number", "the widest of their 95% margins", 1),
    ]
    return Contents([GROUP, LIST_PRICE, LEAST, *columns, POSITIONS], rows, _method(result))


@catalogued("price-factors", "What moves the price of a last deed", **STORED)
def price_factors(_: Model) -> Contents:
    """The price of the deed that completes a set. For `cash`, the buyer's cash is set to each sum
    in the same positions. For `round`, games stop after that round. For `players`, tables of each
    size stop after equally many turns.
    """
    result = stored.load("trade-prices")
    figures = result.figures["factors"]
    rows = [(r["factor"], r["value"], r["group"], *_prices(r), r["cash"]) for r in figures]
    cash = Column("cash", "Buyer's cash", "money", "the median", 0)
    columns = [Column("factor", "Factor"), Column("value", "Value", "integer"), GROUP, *_PRICES]
    return Contents([*columns, cash], rows, _method(result))


@catalogued("jail-by-houses", "When staying in jail pays", **STORED)
def jail_by_houses(_: Model) -> Contents:
    """The long stay against the short, by the rivals' houses, with a hotel as five. Each position
    is worked out exactly, and no worth is given to deeds still for sale.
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
    columns = [
        Column("houses", "Rivals' houses"),
        Column("gain", "Staying gains", "money", "the mean, over all your turns"),
        Column("stay", "Staying pays", "probability", "share of the positions", 1),
        *INTERVAL,
        POSITIONS,
    ]
    return Contents(columns, rows, method("games between experts", result))


@catalogued("card-matches", "How the card plays", **STORED)
def card_matches(_: Model) -> Contents:
    """One bot against three of a kind, with seats rotated. A fair share is a quarter."""
    result = stored.load("card-matches")
    rows = [
        (BOTS[r["bot"]], r["rivals"], *estimate(r["wins"], r["games"]), r["games"])
        for r in result.figures
    ]
    columns = [
        Column("bot", "Player"),
        Column("rivals", "Against three"),
        Column("wins", "Wins", "probability", "share of all games", 1),
        *INTERVAL,
        GAMES,
    ]
    return Contents(columns, rows, method("whole games", result))


def _prices(row: Mapping[str, Any]) -> tuple[Any, ...]:
    fair, low, high = row["fair"]
    return row["least"][0], fair, row["most"][0], low, high, row["both_gain"], row["positions"]


def _list_price(model: Model, key: str) -> float:
    return fmean(deed.price for deed in model.edition.groups[key].squares)


def _method(result: stored.Stored) -> str:
    return method("the learned model's prices in sampled games", result)
