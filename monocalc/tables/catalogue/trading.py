"""The trading guide's tables, from stored runs. No price in them is exact."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean
from typing import Any

from monocalc.intervals import Z95, estimate
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.tables.column import GROUP, Column
from monocalc.tables.registry import GAMES, STORED, Contents, catalogued, how_many, interval, rerun

LIST_PRICE = Column("price", "List price", "money", "the average over the set's properties", 0)
LEAST = Column("least", "Seller's lowest", "money", "below it, the seller's chance falls", 0)
NTH = Column("nth", "Held", "integer", "how many of the set the buyer then holds")
POSITIONS = Column("positions", "Positions", "integer", "situations tested, each from its own game")
EVEN = Column("even", "Worth in play", "money", "the price at which both sides gained equally", 0)
_FAIR = Column("fair", "Fair price", "money", "half-way between the lowest and the highest", 0)
_PRICES = [
    LEAST,
    _FAIR,
    Column("most", "Buyer's highest", "money", "above it, the buyer's chance falls", 0),
    *interval(_FAIR),
    Column("both_gain", "Both can gain", "probability", "share of the positions", 0),
    POSITIONS,
]
_BY_PLAY = [EVEN, *interval(EVEN), POSITIONS]
_PLAYERS = {"card": "The card", "holder": "Never trades", "set-trader": "Set-trader"}
_HOUSES_A_BAND, _LAST_BAND = 3, 5


@catalogued("set-swaps", "The cash that evens a swap", **STORED)
def set_swaps(_: Model) -> Contents:
    """Two players swap one property each, and both complete a set. Each row names the two sets.
    Whoever gets the first one also pays the price. A negative price means that they are paid. We
    found the worth in play by making the swap, and letting varied bots continue the game. The other
    prices are the bots' own typical estimates.
    """
    result, played, rows = stored.load("trade-prices"), stored.load("played-sales"), []
    for row, by_play in zip(result.figures["swaps"], played.figures["swaps"], strict=True):
        (least, fair, most, low, high, *counts), (even, start, end) = _prices(row), by_play["even"]
        sets = row["group"], row["against"]
        rows.append((*sets, least, fair, most, low, high, *counts, even, start, end))
        rows.append((*sets[::-1], -most, -fair, -least, -high, -low, *counts, -even, -end, -start))
    columns = [
        replace(GROUP, label="You get"),
        Column("against", "Your rival gets", "group"),
        *_PRICES,
        replace(EVEN, unit="the cash that you add to the swap; if negative, you are paid"),
        *interval(EVEN, "even_"),
    ]
    sample, command = _how(played.figures["swaps"])
    return Contents(columns, rows, sample, f"{command}\n{rerun(result)}")


@catalogued("last-deeds", "What the last property of a set is worth", **STORED)
def last_deeds(model: Model) -> Contents:
    """The property that completes a set is sold at a low price and at a high one, and varied bots
    play on from each. Its worth in play is the price at which buyer and seller gain equally. We
    find it by drawing a straight line through the two results.
    """
    played, last, rows = stored.load("played-sales").figures, _last_deeds(), []
    for sale, experts, hoarders in zip(played["sets"], *played["tables"].values(), strict=True):
        key = sale["group"]
        prices = _list_price(model, key), *sale["even"], last[key]["fair"][0]
        rows.append((key, *prices, sale["positions"], experts["even"][0], hoarders["even"][1]))
    beyond = "a floor, read from far beyond the prices that were tried"
    columns = [
        *(GROUP, LIST_PRICE, EVEN, *interval(EVEN)),
        Column("fair", "By the model", "money", "its fair price, in positions of the same kind", 0),
        POSITIONS,
        Column("experts", "Among experts", "money", "its worth in play, from fewer positions", 0),
        Column("hoarders", "Among hoarders, at least", "money", beyond, 0),
    ]
    return Contents(columns, rows, *_how(played["sets"]))


@catalogued("other-deeds", "What other properties are worth", **STORED)
def other_deeds(model: Model) -> Contents:
    """A property that completes no colour set, by how many of its set the buyer then holds.

    The rows for streets combine all the sets that have three streets. The seller owns nothing else
    in that set.
    """
    played, railroad = stored.load("played-sales").figures, model.edition.railroad_word.capitalize()
    rows = [
        (kind, nth, row["price"], *row["even"], row["positions"])
        for kind, key in (("Street", "others"), (railroad, "railroads"))
        for nth, row in enumerate(played[key], start=1)
    ]
    columns = [Column("kind", "Property"), replace(NTH, label="Buyer then has"), LIST_PRICE]
    return Contents([*columns, *_BY_PLAY], rows, *_how(played["others"] + played["railroads"]))


@catalogued(
    "price-by-cash", "What the buyer's cash does to the price of a set's last property", **STORED
)
def price_by_cash(_: Model) -> Contents:
    """The average over all the colour sets. The same positions are played with each sum in the
    buyer's hand.
    """
    sales = stored.load("played-sales").figures["cash"]
    rows = [(sale["cash"], *sale["even"], sale["positions"]) for sale in sales]
    cash = Column("cash", "Buyer's cash", "money", digits=0)
    return Contents([cash, *_BY_PLAY], rows, *_how(sales))


@catalogued("blocking", "What blocking a set is worth", **STORED)
def blocking(model: Model) -> Contents:
    """You hold the one property that a rival lacks. If you sell it at list price, everyone's chance
    of winning changes. We measured that by letting varied bots play on with and without the sale.
    The seller's lowest price is the bots' own estimate.
    """
    sales, last, rows = stored.load("played-sales").figures["sets"], _last_deeds(), []
    for sale in sales:
        key, (gains, errors) = sale["group"], zip(*sale["list"], strict=True)
        prices = _list_price(model, key), last[key]["least"][0]
        points = (100 * share for share in (*gains, Z95 * max(errors)))
        rows.append((key, *prices, *points, sale["positions"]))
    theirs = "change in their chance, in percentage points"
    changes = [
        ("seller", "You", "change in your chance of winning, in percentage points"),
        ("buyer", "Buyer", theirs),
        ("other", "Each other player", theirs),
        ("margin", "Give or take", "percentage points: the largest margin of error, at 95%"),
    ]
    columns = [Column(key, label, "number", unit, 1) for key, label, unit in changes]
    return Contents([GROUP, LIST_PRICE, LEAST, *columns, POSITIONS], rows, *_how(sales))


def _prices(row: Mapping[str, Any]) -> tuple[Any, ...]:
    fair, low, high = row["fair"]
    return row["least"][0], fair, row["most"][0], low, high, row["both_gain"], row["positions"]


def _list_price(model: Model, key: str) -> float:
    return fmean(deed.price for deed in model.edition.groups[key].squares)


def _last_deeds() -> dict[str, Any]:
    return {row["group"]: row for row in stored.load("trade-prices").figures["worth"]}


def _how(sales: Sequence[Mapping[str, Any]]) -> tuple[str, str]:
    """The sample behind some of the sales that were played out, and the command that made it."""
    result, positions = stored.load("played-sales"), how_many(sale["positions"] for sale in sales)
    rounds = result.figures["played_rounds"]
    return f"{positions} positions for each price, run {rounds} rounds", rerun(result)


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
        least = most - _HOUSES_A_BAND + 1
        name = f"{least} or more" if number == _LAST_BAND else f"{least} to {most}"
        figures = gain / positions, *estimate(stay, positions), positions
        rows.append((name if number else "None", *figures))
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
    """One bot plays three rivals of one kind, changing seats. An equal share of wins is 25%."""
    result = stored.load("card-matches")
    rows = [
        (_PLAYERS[r["bot"]], r["rivals"], *estimate(r["wins"], r["games"]), r["games"])
        for r in result.figures
    ]
    sides = Column("bot", "Player"), Column("rivals", "Its three opponents")
    wins = Column("wins", "Wins", "probability", "share of all games", 1)
    sample = f"{how_many(r['games'] for r in result.figures)} games a match"
    return Contents([*sides, wins, *interval(wins), GAMES], rows, sample, rerun(result))
