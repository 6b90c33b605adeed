"""What stored runs of whole games found. Every interval is at 95%."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from monocalc.markov.model import Model, solve
from monocalc.money.income import Income
from monocalc.money.payback import whole_set
from monocalc.play import stored
from monocalc.play.engine.codes import MOST_ROUNDS
from monocalc.play.intervals import estimate, quantile
from monocalc.tables.column import GROUP, Column, Kind
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, PLAYERS, STORED, how_many, interval

Run = Mapping[str, Any]

BOTS = ("expert", "set-trader", "holder")
HOUSE_RULES = {
    "free_parking_pot": "Free Parking pot",
    "double_salary_on_go": "Double salary on Go",
    "auctions": "No auctions",
    "jail_rent_share": "No rent in jail",
}


def _estimated(key: str, label: str, kind: Kind, unit: str) -> list[Column]:
    """A figure, and the two ends of its interval."""
    figure = Column(key, label, kind, unit, 1)
    return [figure, *interval(figure, f"{key}_")]


BOT, COUNT = Column("bot", "Bots"), Column("players", "Players", "integer")
COMMAND = Column("command", "Command")
CAPPED = _estimated("capped", "No end", "probability", f"unfinished after {MOST_ROUNDS:,} rounds")
MEDIAN = _estimated("median", "Median", "integer", "rounds, of the games that ended")


@catalogued("game-length", "How long a game lasts", **STORED)
def game_length(_: Model) -> Contents:
    """Whole games among bots of one kind: an expert haggles, a set-trader trades at fixed prices,
    and a holder never trades.

    A round is one turn for each player still in the game.
    """
    runs, rows = _by_the_book(), []
    for run in runs:
        lengths = *quantile(run["ended"], 0.5), *quantile(run["ended"], 0.9)
        row = run["bot"], run["players"], run["games"], *_capped(run), *lengths, run["command"]
        rows.append(row)
    most = _estimated("most", "9 in 10", "integer", "rounds within which 90% of those had ended")
    return Contents([BOT, COUNT, GAMES, *CAPPED, *MEDIAN, *most, COMMAND], rows, *_how(runs))


@catalogued("games-going", "Games still going, round by round", **STORED)
def games_going(_: Model) -> Contents:
    """The share of four-player games that have no winner yet after so many rounds."""
    runs = [run for run in _runs() if run["players"] == PLAYERS and not run["rules"]]
    columns, rows = [Column("round", "Round", "integer")], []
    for run in runs:
        bot = run["bot"]
        columns += _estimated(bot.replace("-", "_"), f"{bot.capitalize()}s", "probability", "going")
    going = [(run["games"] - np.cumsum(run["ended"]), run["games"]) for run in runs]
    for after in range(0, MOST_ROUNDS + 1, 5):
        rows.append((after, *(x for left, games in going for x in estimate(left[after], games))))
    return Contents(columns, rows, *_how(runs))


@catalogued("first-player", "Wins by place in the turn order", **STORED)
def first_player(_: Model) -> Contents:
    """Each seat's share of the games that ended, when the same bot sits in all. Seat 1 starts."""
    runs, rows = _by_the_book(), []
    for run in runs:
        ended, players = sum(run["seats"]), run["players"]
        for seat, wins in enumerate(run["seats"], start=1):
            figures = *estimate(wins, ended), 1 / players, ended
            rows.append((run["bot"], players, seat, *figures, run["command"]))
    columns = [
        *(BOT, COUNT, Column("seat", "Seat", "integer")),
        *_estimated("wins", "Wins", "probability", "of the games that ended"),
        Column("fair", "Fair share", "probability", digits=1),
        *(Column("ended", "Games ended", "integer"), COMMAND),
    ]
    return Contents(columns, rows, *_how(runs))


@catalogued("winning-sets", "Which sets win games, and which repay soonest", **STORED)
def winning_sets(_: Model) -> Contents:
    """How often the first player to complete a set went on to win, among four experts.

    It counts games that ended, and sets completed before anyone went bankrupt. The payback is the
    chain's, with a long jail stay and three opponents: the deeds, and three houses on each street.
    """
    run, model = next(run for run in _runs() if "completed" in run), solve(jail="long")
    income, found = Income(model), []
    sets = zip(model.edition.groups.values(), run["completed"], run["won"], strict=True)
    for group, completed, won in sets:
        level = "house3" if "house3" in group.levels else group.levels[-1]
        cost, gain = whole_set(income, group, level)
        rounds = cost / (gain * model.rolls_per_turn * (PLAYERS - 1))
        found.append((group.key, *estimate(won, completed), completed, cost, rounds))
    by_wins, by_payback = (
        sorted(found, key=lambda row: -row[1]),
        sorted(found, key=lambda row: row[-1]),
    )
    rows = [(*row, by_wins.index(row) + 1, by_payback.index(row) + 1) for row in found]
    columns = [
        GROUP,
        *_estimated("wins", "Wins", "probability", "of the games in which it was completed"),
        Column("completed", "Games", "integer", "in which it was completed"),
        Column("cost", "Cost", "money", digits=0),
        Column(
            "rounds", "Payback", "number", "rounds to repay, with three houses and a long stay", 1
        ),
        Column("wins_rank", "Win rank", "integer"),
        Column("payback_rank", "Payback rank", "integer"),
    ]
    return Contents(columns, rows, *_how([run]))


@catalogued("house-rules", "What each house rule does", **STORED)
def house_rules(_: Model) -> Contents:
    """Games among four bots of one kind, by the rulebook and with house rules."""
    runs, rows = _by_bot([run for run in _runs() if run["players"] == PLAYERS]), []
    for run in runs:
        names = [HOUSE_RULES[rule] for rule in run["rules"]] or ["Rulebook"]
        name = names[0] if len(names) == 1 else "All together"
        first = estimate(run["seats"][0], sum(run["seats"]))
        figures = *_capped(run), *quantile(run["ended"], 0.5), *first, run["games"]
        rows.append((run["bot"], name, *figures, run["command"]))
    wins = _estimated("first", "First wins", "probability", "the first player's share of the wins")
    columns = [BOT, Column("rule", "Rule"), *CAPPED, *MEDIAN, *wins, GAMES, COMMAND]
    return Contents(columns, rows, *_how(runs))


def _runs() -> list[Run]:
    return list(stored.load("whole-games").figures)


def _by_the_book() -> list[Run]:
    return _by_bot([run for run in _runs() if not run["rules"]])


def _by_bot(runs: list[Run]) -> list[Run]:
    return sorted(runs, key=lambda run: (BOTS.index(run["bot"]), run["players"]))


def _capped(run: Run) -> tuple[float, float, float]:
    return estimate(run["games"] - sum(run["ended"]), run["games"])


def _how(runs: list[Run]) -> tuple[str, str]:
    games = f"{how_many(run['games'] for run in runs)} games between bots"
    return games + " for each case" * (len(runs) > 1), "\n".join(run["command"] for run in runs)
