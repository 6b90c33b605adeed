"""The trading guide's tables, from stored runs. No price in them is exact."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import Any

from monocalc.markov.model import Model
from monocalc.play import stored
from monocalc.play.intervals import Z95, estimate
from monocalc.tables.column import GROUP, Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, STORED, how_many, interval, rerun

BOTS = {"card": "The card", "holder": "Never trades", "set-trader": "Set-trader"}
_HOUSES_A_BAND, _LAST_BAND = 3, 5

LIST_PRICE = Column("price", "List price", "money", "the average over the set's deeds", 0)
LEAST = Column("least", "Seller's least", "money", "below it, the seller's chance falls", 0)
POSITIONS = Column("positions", "Positions", "integer", "each from a game of its own")
_FAIR = Column("fair", "Fair price", "money", "half-way between the least and the most", 0)
_PRICES = [
    LEAST,
    _FAIR,
    Column("most", "Buyer's most", "money", "above it, the buyer's chance falls", 0),
    *interval(_FAIR),
    Column("both_gain", "Both can gain", "probability", "share of the positions", 0),
    POSITIONS,
]


@catalogued("deed-worth", "What a deed is worth in a trade", **STORED)
def deed_worth(model: Model) -> Contents:
    """The price of one deed, by how many of its set the buyer would then hold. Each is the median
    over positions from games between bots.
    """
    result = stored.load("trade-prices")
    nth = Column("nth", "Deed", "integer", "how many of the set the buyer then holds")
    rows = [
        (row["group"], row["held"] + 1, _list_price(model, row["group"]), *_prices(row))
        for row in result.figures["worth"]
    ]
    return _priced([GROUP, nth, LIST_PRICE, *_PRICES], rows, result)


@catalogued("set-swaps", "The cash that evens a swap", **STORED)
def set_swaps(_: Model) -> Contents:
    """Two players swap one deed each, and both complete a set. The buyer completes the row's first
    set, and a negative price is paid to them. Each is the median over positions.
    """
    result, rows = stored.load("trade-prices"), []
    for row in result.figures["swaps"]:
        least, fair, most, low, high, *counts = _prices(row)
        rows.append((row["group"], row["against"], least, fair, most, low, high, *counts))
        rows.append((row["against"], row["group"], -most, -fair, -least, -high, -low, *counts))
    return _priced([GROUP, Column("against", "Against", "group"), *_PRICES], rows, result)


@catalogued("last-deeds", "What a last deed proved worth in play", **STORED)
def last_deeds(model: Model) -> Contents:
    """The deed that completes a set is sold at list price, and at the model's fair price, and
    expert bots play on from each. The price by play is where a straight line through the two
    results has buyer and seller gaining alike.
    """
    last = _last_deeds()
    even = Column("even", "By play", "money", "the price at which both sides gained alike", 0)
    by_model = Column("fair", "By the model", "money", "its fair price, in the same positions", 0)

    def cells(row: Mapping[str, Any]) -> Sequence[Any]:
        return _list_price(model, row["group"]), *row["even"], last[row["group"]]["fair"][0]

    return _played([LIST_PRICE, even, *interval(even), by_model], cells)


@catalogued("blocking", "What blocking a set is worth", **STORED)
def blocking(model: Model) -> Contents:
    """You hold the one deed that a rival lacks. This is the change in each share of the wins if
    you sell it at list price, found by letting expert bots play on with and without the sale.
    The least to take for it is the model's.
    """
    last = _last_deeds()

    def cells(row: Mapping[str, Any]) -> Sequence[Any]:
        gains, errors = zip(*row["list"], strict=True)
        points = (100 * share for share in (*gains, Z95 * max(errors)))
        return _list_price(model, row["group"]), last[row["group"]]["least"][0], *points

    columns = [
        Column("seller", "You", "number", "percentage points gained by selling at list price", 1),
        Column("buyer", "Buyer", "number", "percentage points gained", 1),
        Column("other", "Each onlooker", "number", "percentage points gained", 1),
        Column("margin", "Give or take", "number", "the widest of their 95% margins", 1),
    ]
    return _played([LIST_PRICE, LEAST, *columns], cells)


@catalogued("price-factors", "What moves the price of a last deed", **STORED)
def price_factors(_: Model) -> Contents:
    """The price of the deed that completes a set. For cash, the buyer's is set to each sum
    in the same positions. For the round, games stop after it. For players, tables of each
    size stop after equally many turns.
    """
    result = stored.load("trade-prices")
    figures = result.figures["factors"]
    rows = [(r["factor"], r["value"], r["group"], *_prices(r), r["cash"]) for r in figures]
    cash = Column("cash", "Buyer's cash", "money", "the median", 0)
    columns = [Column("factor", "Factor"), Column("value", "Value", "integer"), GROUP, *_PRICES]
    return _priced([*columns, cash], rows, result)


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
    pays = Column("stay", "Staying pays", "probability", "share of the positions", 1)
    columns = [
        Column("houses", "Rivals' houses"),
        Column("gain", "Staying gains", "money", "the mean, over all your turns"),
        pays,
        *interval(pays),
        POSITIONS,
    ]
    sample = f"{sum(row[-1] for row in rows):,} positions from games between expert bots"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("card-matches", "How the trading card plays", **STORED)
def card_matches(_: Model) -> Contents:
    """One bot against three of a kind, with seats rotated. A fair share is a quarter."""
    result = stored.load("card-matches")
    rows = [
        (BOTS[r["bot"]], r["rivals"], *estimate(r["wins"], r["games"]), r["games"])
        for r in result.figures
    ]
    sides = Column("bot", "Player"), Column("rivals", "Against three")
    wins = Column("wins", "Wins", "probability", "share of all games", 1)
    sample = f"{how_many(r['games'] for r in result.figures)} games a match"
    return Contents([*sides, wins, *interval(wins), GAMES], rows, sample, rerun(result))


def _prices(row: Mapping[str, Any]) -> tuple[Any, ...]:
    fair, low, high = row["fair"]
    return row["least"][0], fair, row["most"][0], low, high, row["both_gain"], row["positions"]


def _list_price(model: Model, key: str) -> float:
    return fmean(deed.price for deed in model.edition.groups[key].squares)


def _priced(columns: list[Column], rows: Sequence[Any], result: stored.Stored) -> Contents:
    positions = how_many(row[columns.index(POSITIONS)] for row in rows)
    return Contents(columns, rows, f"a bot's estimates, from {positions} games each", rerun(result))


def _last_deeds() -> dict[str, Any]:
    return {row["group"]: row for row in stored.load("trade-prices").figures["worth"]}


def _played(columns: list[Column], cells: Callable[[Mapping[str, Any]], Sequence[Any]]) -> Contents:
    """A row for each set, from the sales that were played out."""
    result = stored.load("played-sales")
    rows = [(row["group"], *cells(row), row["positions"]) for row in result.figures["sets"]]
    games = how_many(row[-1] * result.figures["rollouts"] for row in rows)
    sample = f"{games} expert games for each set at each price"
    return Contents([GROUP, *columns, POSITIONS], rows, sample, rerun(result))
