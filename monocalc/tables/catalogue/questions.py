"""Simulated answers to common questions: luck or skill, minutes, bids and the house shortage."""

from statistics import fmean

import numpy as np

from monocalc.intervals import estimate, paired_shares
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.tables.catalogue.trading import LIST_PRICE, POSITIONS
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, PLAYERS, STORED, estimated, how_many, rerun

SECONDS_A_TURN = (20, 30, 45, 60)  # assumed, not measured
_FEW_HOUSES = 3  # too few for one more on each street of most sets
_SKILLS = {
    "beginner": "Beginner",
    "holder": "Never trades",
    "casual": "Casual",
    "card": "Follows our card",
    "strong": "Strong",
    "expert": "Expert",
}


@catalogued("skill-ladder", "What skill is worth against the same three opponents", **STORED)
def skill_ladder(_: Model) -> Contents:
    """How often each of our bots wins against three set-traders, which trade at fixed, sensible
    prices. The bots change seats every game. With equal skill, each player would win a quarter.
    """
    levels, card = stored.load("bot-matches"), stored.load("card-matches")
    matches = [
        *(
            (bot, wins, games)
            for bot, rival, rivals, games, wins, _ in levels.figures
            if (rival, rivals) == ("set-trader", PLAYERS - 1)
        ),
        *((r["bot"], r["wins"], r["games"]) for r in card.figures if r["rivals"] == "set-trader"),
    ]
    rows = [(_SKILLS[bot], *estimate(wins, games), games) for bot, wins, games in matches]
    wins = estimated("wins", "Wins", "probability", "share of all games")
    return Contents(
        [Column("bot", "Player"), *wins, GAMES],
        sorted(rows, key=lambda row: row[1]),
        f"{how_many(row[-1] for row in rows)} games for each player",
        f"{levels.command}\n{rerun(card)}",
    )


@catalogued("game-minutes", "How many minutes a game takes", **STORED)
def game_minutes(_: Model) -> Contents:
    """The turns in a typical game at a varied table, and their minutes at several paces.

    The turns are the median of the simulated games that ended. The paces are assumed, and must
    cover buying, building and haggling as well as rolling.
    """
    result, rows = stored.load("game-turns"), []
    experts = {run["players"]: run["median"][0] for run in result.figures if run["bot"] == "expert"}
    for run in (run for run in result.figures if run["bot"] == "varied"):
        minutes = (run["median"][0] * seconds / 60 for seconds in SECONDS_A_TURN)
        rows.append(
            (
                run["players"],
                *run["median"],
                *minutes,
                *run["most"],
                run["games"],
                experts[run["players"]],
            )
        )
    columns = [
        Column("players", "Players", "integer"),
        *estimated("turns", "Turns", "integer", "all players' turns in a typical game"),
        *(
            Column(f"minutes{seconds}", f"Minutes, at {seconds} s a turn", "number", digits=0)
            for seconds in SECONDS_A_TURN
        ),
        *estimated("most", "Long game, in turns", "integer", "nine games in ten ended within this"),
        GAMES,
        Column("experts", "Turns among experts", "integer", "in a typical game"),
    ]
    games = f"{how_many(row[-2] for row in rows)} games between bots for each case"
    return Contents(columns, rows, games, rerun(result))


@catalogued("early-bids", "What a property is worth at auction, early in a game", **STORED)
def early_bids(model: Model) -> Contents:
    """A property that neither completes a set nor blocks one is auctioned in the first five rounds.

    Four varied bots continue the game, one in your seat. We compare you buying it with an opponent
    buying it, at a low price and a high one. The most to bid is the price at which you do equally
    well either way. We find it by drawing a straight line through the results.
    """
    result, edition, rows = stored.load("early-auctions"), model.edition, []
    dearest = max(edition.deeds, key=lambda deed: deed.price)
    for key, lot in result.figures["lots"].items():
        group = edition.groups.get(key)
        name = (group or dearest).name
        price = fmean(deed.price for deed in (group.squares if group else [dearest]))
        points = (100 * share for share in lot["gain"])
        rows.append((key, name, price, *lot["most"], *points, lot["cash"], lot["positions"]))
    gain = "percentage points gained if you buy it at list price, instead of an opponent"
    columns = [
        Column("lot", "Lot", unit="any one property of this set, or the dearest street"),
        Column("name", "For sale"),
        LIST_PRICE,
        *estimated("most", "Bid up to", "money", "above it, let an opponent have it", digits=0),
        *estimated("gain", "Extra chance of winning", "number", gain),
        Column("cash", "Your cash", "money", "the average, before the auction", 0),
        POSITIONS,
    ]
    sizes = (lot["positions"] for lot in result.figures["lots"].values())
    sample = f"{how_many(sizes)} auctions for each row"
    rounds = result.figures["played_rounds"]
    return Contents(columns, rows, f"{sample}, played on for {rounds} rounds", rerun(result))


@catalogued("house-supply", "How often the bank runs out of houses", **STORED)
def house_supply(_: Model) -> Contents:
    """The houses left in the bank after so many rounds, in games at varied tables that are still
    going. A round is one turn for each player.
    """
    result, rows = stored.load("house-shortage"), []
    for found in result.figures["rounds"]:
        games = found["games"]  # by the houses left
        none, few = (estimate(sum(games[: most + 1]), sum(games)) for most in (0, _FEW_HOUSES))
        rows.append((found["round"], *none, *few, sum(games)))
    share = "share of the games still going"
    columns = [
        Column("round", "After round", "integer"),
        *estimated("none", "No house left", "probability", share),
        *estimated("few", f"{_FEW_HOUSES} or fewer left", "probability", share),
        GAMES,
    ]
    return Contents(columns, rows, f"up to {rows[0][-1]:,} games between bots", rerun(result))


@catalogued("house-hoarding", "What it is worth to keep the bank short of houses", **STORED)
def house_hoarding(model: Model) -> Contents:
    """One expert keeps to four houses a street whenever a hotel would free houses that an opponent
    needs. Its three opponents are experts that never hold back. The same games are played with the
    habit and without.
    """
    result, rows = stored.load("house-shortage"), []
    for habit in result.figures["habits"]:
        pairs, hoard = np.array(habit["pairs"]), habit["hoard"]
        before, after, *change = paired_shares(pairs)
        when = "Always" if hoard > model.edition.houses else f"Under {hoard} houses in the bank"
        rows.append((when, before, after, *(100 * share for share in change), int(pairs.sum())))
    columns = [
        Column("when", "Holds back hotels"),
        Column("before", "Wins without the habit", "probability", "share of all games", 1),
        Column("after", "Wins with the habit", "probability", "share of all games", 1),
        *estimated("gain", "Difference", "number", "percentage points of the chance of winning"),
        GAMES,
    ]
    games = f"{pairs.sum():,} pairs of games between bots"
    return Contents(columns, rows, games, rerun(result))
