"""What runs of whole games found. Every interval is at 95%."""

from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np

from monocalc.intervals import estimate, paired_shares, quantile
from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.payback import whole_set
from monocalc.results import stored
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.tables.catalogue.trading import LIST_PRICE, POSITIONS
from monocalc.tables.column import GROUP, Column
from monocalc.tables.registry import (
    GAMES,
    PLAYERS,
    STORED,
    Contents,
    catalogued,
    estimated,
    how_many,
    interval,
    rerun,
)
from monocalc.tables.runs import GAMES_TO_PLAY, HOUSE_RULES, VARIANTS, Case, Run, runs_of

BOTS = ("expert", "set-trader", "holder", "varied", "hoarder")
PLAYED: dict[str, Any] = {"by_stay": False, "options": [GAMES_TO_PLAY]}
_BY_THE_BOOK: list[Case] = [(bot, players, {}) for bot in BOTS for players in range(2, 7)]
_UNKNOWN = (None, None, None)  # a figure and its interval, where no game ended

BOT, COUNT = Column("bot", "Bots"), Column("players", "Players", "integer")
COMMAND = Column("command", "Command")
CAPPED = estimated(
    "capped", "Never ends", "probability", f"unfinished after {MOST_ROUNDS:,} rounds"
)
MEDIAN = estimated("median", "Typical rounds", "integer", "the median of the games that ended")
SECONDS_A_TURN = (20, 30, 45, 60)  # assumed, not measured
_TURNS_A_MINUTE = 2
_FEW_HOUSES = 3  # too few for one more on each street of most sets
_SKILLS = {
    "beginner": "Beginner",
    "holder": "Never trades",
    "casual": "Casual",
    "card": "Follows our card",
    "strong": "Strong",
    "expert": "Expert",
}


@catalogued("game-length", "How long a game lasts", **PLAYED)
def game_length(model: Model, games: int | None) -> Contents:
    """Whole games among bots. A varied table mixes weaker and stronger traders. At the others all
    are alike: an expert haggles well, a set-trader trades at fixed prices, a hoarder asks far too
    much, and a holder never trades.

    A round is one turn for each player still in the game.
    """
    runs, rows = runs_of(model.edition, _BY_THE_BOOK, games), []
    for run in runs:
        lengths = *_rounds(run, 0.5), *_rounds(run, 0.9)
        row = run["bot"], run["players"], run["games"], *_capped(run), *lengths, run["command"]
        rows.append(row)
    most = estimated(
        "most",
        "Long game, in rounds",
        "integer",
        "nine finished games in ten ended within this",
    )
    return Contents([BOT, COUNT, GAMES, *CAPPED, *MEDIAN, *most, COMMAND], rows, *_how(runs))


@catalogued("games-going", "Games still going, round by round", **STORED)
def games_going(model: Model) -> Contents:
    """The share of four-player games that have no winner yet after so many rounds."""
    cases: list[Case] = [
        (bot, PLAYERS, {}) for bot in ("set-trader", "holder", "expert", "varied", "hoarder")
    ]
    runs = runs_of(model.edition, cases, None)
    columns, rows = [Column("round", "Round", "integer")], []
    for run in runs:
        bot = run["bot"]
        label = "A varied table" if bot == "varied" else f"{bot.capitalize()}s"
        columns += estimated(bot.replace("-", "_"), label, "probability", "going")
    going = [(run["games"] - np.cumsum(run["ended"]), run["games"]) for run in runs]
    for after in range(0, MOST_ROUNDS + 1, 5):
        rows.append((after, *(x for left, games in going for x in estimate(left[after], games))))
    return Contents(columns, rows, *_how(runs))


@catalogued("first-player", "Wins by place in the turn order", **PLAYED)
def first_player(model: Model, games: int | None) -> Contents:
    """Each seat's share of the games that ended, with skill spread evenly. Seat 1 starts."""
    runs, rows = runs_of(model.edition, _BY_THE_BOOK, games), []
    for run in runs:
        ended, players = sum(run["seats"]), run["players"]
        for seat, wins in enumerate(run["seats"], start=1):
            figures = *_share(wins, ended), 1 / players, ended
            rows.append((run["bot"], players, seat, *figures, run["command"]))
    columns = [
        *(BOT, COUNT, Column("seat", "Seat", "integer")),
        *estimated("wins", "Wins", "probability", "of the games that ended"),
        Column("fair", "Equal share", "probability", digits=1),
        *(Column("ended", "Games ended", "integer"), COMMAND),
    ]
    return Contents(columns, rows, *_how(runs))


@catalogued("winning-sets", "Which sets win games, and which pay back soonest", **PLAYED)
def winning_sets(own: Model, games: int | None) -> Contents:
    """How often the first player to complete a set went on to win, at a varied table of four.

    It counts games that ended, and sets completed before anyone went bankrupt. The payback is
    exact: for three houses on each street, against three opponents who stay in jail.
    """
    cases: list[Case] = [(bot, PLAYERS, {}) for bot in ("varied", "expert")]
    run, experts = runs_of(own.edition, cases, games, with_sets=True)
    model = Model(own.edition.under(jail="long"))
    income, found = Income(model), list[tuple[Any, ...]]()
    sets = zip(model.edition.groups.values(), run["completed"], run["won"], strict=True)
    for group, completed, won in sets:
        level = "house3" if "house3" in group.levels else group.levels[-1]
        cost, gain = whole_set(income, group, level)
        rounds = cost / (gain * model.rolls_per_turn * (PLAYERS - 1)) if gain else None
        found.append((group.key, *_share(won, completed), completed, cost, rounds))
    by_wins = sorted((row for row in found if row[1] is not None), key=lambda row: -row[1])
    by_payback = sorted((row for row in found if row[-1] is not None), key=lambda row: row[-1])
    rows = [
        (
            *row,
            *(order.index(row) + 1 if row in order else None for order in (by_wins, by_payback)),
            _share(won, completed)[0],
        )
        for row, won, completed in zip(found, experts["won"], experts["completed"], strict=True)
    ]
    columns = [
        GROUP,
        *estimated("wins", "Wins", "probability", "how often whoever completed it went on to win"),
        Column("completed", "Games", "integer", "the number in which someone completed it"),
        Column("cost", "Cost", "money", digits=0),
        Column(
            "rounds", "Payback", "number", "rounds, with three houses, if opponents stay in jail", 1
        ),
        Column("wins_rank", "Win rank", "integer"),
        Column("payback_rank", "Payback rank", "integer"),
        Column("experts", "Among experts", "probability", "the same share of wins, among four", 1),
    ]
    return Contents(columns, rows, *_how([run, experts]))


@catalogued("house-rules", "What each house rule does", **PLAYED)
def house_rules(model: Model, games: int | None) -> Contents:
    """Games among four bots, by the rulebook and with house rules."""
    cases: list[Case] = [(bot, PLAYERS, rules) for bot in BOTS for rules in [{}, *VARIANTS]]
    runs, rows = runs_of(model.edition, cases, games), []
    columns, figures, how = length_and_edge(runs)
    unchanged = (
        "The edition's rules" if model.edition.rules.departures().keys() - {"jail"} else "Rulebook"
    )
    for run, row in zip(runs, figures, strict=True):
        names = [HOUSE_RULES[rule][0] for rule in run["rules"]] or [unchanged]
        name = names[0] if len(names) == 1 else "All together"
        rows.append((run["bot"], name, *row))
    return Contents([BOT, Column("rule", "Rule"), *columns], rows, *how)


def length_and_edge(runs: list[Run]) -> tuple[list[Column], list[Any], tuple[str, str]]:
    """Columns on the games' length and the first player's wins, a row for each run, and how."""
    rows = []
    for run in runs:
        first = _share(run["seats"][0], sum(run["seats"]))
        rows.append((*_capped(run), *_rounds(run, 0.5), *first, run["games"], run["command"]))
    wins = estimated("first", "First wins", "probability", "the first player's share of the wins")
    return [*CAPPED, *MEDIAN, *wins, GAMES, COMMAND], rows, _how(runs)


def _share(count: int, total: int) -> tuple[float | None, ...]:
    return estimate(count, total) if total else _UNKNOWN


def _rounds(run: Run, share: float) -> tuple[int | None, ...]:
    return quantile(run["ended"], share) if sum(run["ended"]) else _UNKNOWN


def _capped(run: Run) -> tuple[float, float, float]:
    return estimate(run["games"] - sum(run["ended"]), run["games"])


def _how(runs: list[Run]) -> tuple[str, str]:
    games = f"{how_many(run['games'] for run in runs)} games between bots"
    return games + " for each case" * (len(runs) > 1), "\n".join(run["command"] for run in runs)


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
        figures = *run["median"], *minutes, *run["most"], run["games"]
        rows.append((run["players"], *figures, experts[run["players"]]))
    columns = [
        COUNT,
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


@catalogued("shorter-games", "Ways to shorten a game", **STORED)
def shorter_games(_: Model) -> Contents:
    """Games among four bots, with one change to the rules at a time. Minutes assume 30 seconds a
    turn, at a varied table. Skill is how often one expert wins against three casual bots: with no
    skill in the game, that would be a quarter.
    """
    result, rows = stored.load("shorter-games"), []
    usual = result.figures[0]["turns"][0]
    for run in result.figures:
        minutes = (turns / _TURNS_A_MINUTE for turns in (usual - run["turns"][0], *run["turns"]))
        shares = (estimate(run[key], run["games"]) for key in ("in_time", "skill", "holders"))
        rows.append((run["way"], *minutes, *chain(*shares), run["games"], run["options"]))
    columns = [
        Column("way", "Way"),
        Column("saved", "Minutes saved", "number", "in a typical game, before rounding", 0),
        *estimated("minutes", "Minutes", "number", "a typical game's", digits=0),
        *estimated("hour", "Over in an hour", "probability", "share of all games", digits=0),
        *estimated(
            "skill", "The expert wins", "probability", "against three casual bots", digits=0
        ),
        *estimated(
            "holders", "Over in an hour with no trading", "probability", "share of games", digits=0
        ),
        *(GAMES, Column("options", "Options for the command line")),
    ]
    games = f"{result.figures[0]['games']:,} games between bots for each figure"
    return Contents(columns, sorted(rows, key=lambda row: -row[1]), games, rerun(result))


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
        Column("lot", "Lot", "group", "any one property of this set, or the dearest street"),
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


@catalogued("timed-matches", "How often a player who watches the clock wins", **STORED)
def timed_matches(_: Model) -> Contents:
    """Timed games of one expert that knows when the game will end, against three that do not."""
    result = stored.load("timed-games")
    matches = result.figures["matches"]
    rows = [(rounds, *estimate(wins, games), games) for rounds, wins, games in matches]
    wins = estimated("wins", "Wins", "probability", "of all games; a fair share is a quarter")
    games = f"{how_many(row[-1] for row in rows)} games between bots for each case"
    return Contents(
        [Column("rounds", "Rounds", "integer"), *wins, GAMES], rows, games, rerun(result)
    )


@catalogued("timed-play", "How play changes as the clock runs down", **STORED)
def timed_play(_: Model) -> Contents:
    """Games of 25 rounds among four experts that know the clock, and among four that do not.

    Each row is one round, in the games that got so far.
    """
    result = stored.load("timed-games")
    rows = [
        (
            *(found["clock"], found["left"]),
            *(100 * found[key] / found["games"] for key in ("deals", "buildings", "lifts")),
            found["tries"] / found["jail_turns"] if found["jail_turns"] else None,
            *(found["richest_won"] / found["games"], found["games"]),
        )
        for found in result.figures["rounds"]
    ]
    columns = [
        Column("clock", "Clock"),
        Column("left", "Rounds left", "integer", "counting this one"),
        Column("deals", "Deals", "number", "made in this round, per 100 games", 1),
        Column("buildings", "Buildings", "number", "bought in this round, per 100 games", 1),
        Column("lifts", "Paid off", "number", "mortgages paid off in this round, per 100 games", 1),
        Column("stays", "Stays in jail", "probability", "how often a jailed player stays in", 0),
        Column(
            "richest", "Leader wins", "probability", "games won by the richest at this point", 0
        ),
        GAMES,
    ]
    most = max(found["games"] for found in result.figures["rounds"])
    games = f"up to {most:,} games between bots for each case"
    return Contents(columns, rows, games, rerun(result))


@catalogued("bot-matches", "The bots against each other", **STORED)
def bot_matches(_: Model) -> Contents:
    """How often one bot wins against a table of others. The bots change seats every game."""
    result = stored.load("bot-matches")
    won = Column("won", "Wins", "probability", "share of all games", 1)
    columns = [
        Column("bot", "Bot"),
        Column("rival", "Against"),
        Column("rivals", "Opponents", "integer"),
        *(won, *interval(won)),
        GAMES,
        Column("capped", "No winner", "probability", f"still going after {MOST_ROUNDS:,} rounds"),
    ]
    rows = [
        (bot, rival, rivals, *estimate(wins, games), games, capped / games)
        for bot, rival, rivals, games, wins, capped in result.figures
    ]
    played = how_many(games for *_, games, _ in rows)
    return Contents(columns, rows, f"{played} games a match", result.command)
