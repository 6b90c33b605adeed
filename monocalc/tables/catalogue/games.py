"""What runs of whole games found. Every interval is at 95%."""

from typing import Any

import numpy as np

from monocalc.intervals import estimate, quantile
from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.payback import whole_set
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.tables.column import GROUP, Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.runs import GAMES_TO_PLAY, HOUSE_RULES, VARIANTS, Case, Run, runs_of
from monocalc.tables.simulated import GAMES, PLAYERS, STORED, estimated, how_many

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
        columns += estimated(
            bot.replace("-", "_"),
            "A varied table" if bot == "varied" else f"{bot.capitalize()}s",
            "probability",
            "going",
        )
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
