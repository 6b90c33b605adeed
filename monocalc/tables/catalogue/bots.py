"""How well the bots play, and how well the valuation predicts."""

from monocalc.game.rules import MOST_ROUNDS
from monocalc.markov.model import Model
from monocalc.play import stored
from monocalc.play.intervals import estimate
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, STORED, how_many, interval, rerun

_WINS = Column("won", "Wins", "probability", "share of all games", 1)
_SOURCES = {
    ("expert", 4): "Games between experts",
    ("holder", 4): "Games with no trades yet",
    ("expert", 2): "Games between two experts",
}
_WON = [_WINS, *interval(_WINS)]


@catalogued("bot-matches", "The bots against each other", **STORED)
def bot_matches(_: Model) -> Contents:
    """How often one bot wins against a table of another. The bots change seats every game."""
    result = stored.load("bot-matches")
    columns = [
        Column("bot", "Bot"),
        Column("rival", "Against"),
        Column("rivals", "Rivals", "integer"),
        *_WON,
        GAMES,
        Column("capped", "No winner", "probability", f"games stopped at {MOST_ROUNDS:,} rounds"),
    ]
    rows = [
        (bot, rival, rivals, *estimate(wins, games), games, capped / games)
        for bot, rival, rivals, games, wins, capped in result.figures
    ]
    played = how_many(games for *_, games, _ in rows)
    return Contents(columns, rows, f"{played} games a match", result.command)


@catalogued("bot-exploiters", "Attempts to exploit the expert", **STORED)
def bot_exploiters(_: Model) -> Contents:
    """How often a bot with another way of dealing wins against three experts. All but one have
    the expert's own model. The best setting of each tactic was picked on other games.
    """
    result = stored.load("bot-exploiters")
    tried = Column("settings", "Settings tried", "integer")
    rows = [
        (tactic, *estimate(wins, games), games, settings)
        for tactic, settings, _, games, wins in result.figures
    ]
    columns = [Column("tactic", "Tactic"), *_WON, GAMES, tried]
    played = how_many(games for *_, games, _ in rows)
    return Contents(columns, rows, f"{played} games for each tactic", rerun(result))


@catalogued("bot-learning", "The expert bot's wins as it learns", **STORED)
def bot_learning(_: Model) -> Contents:
    """How often the expert won against three of a rival, before training and after each
    generation, in games that it did not learn from. The untrained rival is its first self.
    """
    result = stored.load("bot-learning")
    trained = Column("trained", "Games learned from", "integer")
    rows = [
        (learned, rival, *estimate(wins, games), games)
        for learned, rival, games, wins in result.figures
    ]
    columns = [trained, Column("rival", "Against"), *_WON, GAMES]
    played = how_many(games for *_, games in rows)
    return Contents(columns, rows, f"{played} games a match", rerun(result))


@catalogued("bot-calibration", "Predicted against actual wins", **STORED)
def bot_calibration(_: Model) -> Contents:
    """Players in positions from games of four experts, grouped by the chance of winning that the
    valuation gave them, and how many of them went on to win.
    """
    result = stored.load("bot-calibration")
    columns = [
        Column("predicted", "Predicted", "probability", "the average chance in this tenth", 1),
        Column("actual", "Actual", "probability", "share who won", 1),
        Column("gap", "Gap", "probability", "actual minus predicted", 1),
        Column("spread", "Give or take", "probability", "half the gap's 95% interval", 1),
        Column("cases", "Cases", "integer", "a player in a position"),
    ]
    rows = [
        (predicted, actual, actual - predicted, spread, cases)
        for cases, predicted, actual, spread in result.figures["tenths"]
    ]
    return Contents(columns, rows, f"{result.figures['games']:,} games", rerun(result))


@catalogued("bot-errors", "The model's error on a single position", **STORED)
def bot_errors(_: Model) -> Contents:
    """How far a player's chance, as the model gives it, is from their share of wins when
    experts play that one position out many times. The luck of those games is taken out. There are
    four players, unless a row says two.
    """
    result = stored.load("bot-errors")
    positions, rollouts = result.figures["positions"], result.figures["rollouts"]
    error = Column("error", "Typical error", "number", "root mean square, in percentage points", 1)
    rows = [
        (_SOURCES[bot, players], *(100 * share for share in shares))
        for bot, players, *shares in result.figures["sources"]
    ]
    sample = f"{positions:,} positions of each kind, each played out {rollouts} times"
    columns = [Column("source", "Positions from"), error, *interval(error)]
    return Contents(columns, rows, sample, rerun(result))


@catalogued("advice-errors", "The adviser's error on a single position", **STORED)
def advice_errors(_: Model) -> Contents:
    """How far a player's chance, as the adviser shows it, is from their share of wins when experts
    play that position out many times. The luck of those games is allowed for.
    """
    result = stored.load("advice-errors")
    positions, rollouts = result.figures["positions"], result.figures["rollouts"]
    error = Column("error", "Typical error", "number", "root mean square, in percentage points", 1)
    columns = [
        Column("source", "Players"),
        Column("trials", "Trials", "integer", "0 is the model alone"),
        error,
        *interval(error),
        Column("margin", "Margin shown", "number", "on average, in percentage points", 1),
        Column("held", "Margin held", "probability", "share of the chances", 0),
    ]
    rows = [
        (kind, trials, *(100 * share for share in shares), held)
        for kind, trials, *shares, held in result.figures["rows"]
    ]
    sample = f"{positions:,} positions of each kind, each played out {rollouts} times"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("review-levels", "What the review makes of each level of bot", **STORED)
def review_levels(_: Model) -> Contents:
    """One bot plays three experts, and the review judges each of its decisions. A game's loss is
    the sum of the chances of winning that its mistakes gave up.
    """
    result = stored.load("review-checks")
    columns = [
        Column("level", "Bot"),
        Column("loss", "Lost in a game", "number", "on average, in percentage points", 1),
        Column("spread", "Give or take", "number", "half the 95% interval", 1),
        Column("mistakes", "Mistakes", "probability", "share of its decisions", 1),
        Column("decisions", "Decisions", "integer"),
    ]
    rows = [
        (level, 100 * f["loss"], 100 * f["margin"], f["mistakes"] / f["decisions"], f["decisions"])
        for level, f in result.figures["levels"].items()
    ]
    return Contents(columns, rows, f"{result.figures['games']} games for each bot", rerun(result))


@catalogued("review-blunders", "Planted blunders that the review finds", **STORED)
def review_blunders(_: Model) -> Contents:
    """In a game of four experts, one is made to take a bad offer, give a deed away, pay all its
    cash for one, sell every building, or pass at an auction. That counts as a blunder if whole
    games, played out with and without it, show a large enough loss.
    """
    result = stored.load("review-checks")
    columns = [
        Column("least", "Least loss", "number", "in percentage points", 0),
        Column("planted", "Planted", "integer"),
        Column("found", "Found", "integer"),
    ]
    rows = [(100 * result.figures["blunder"], result.figures["planted"], result.figures["found"])]
    sample = f"{result.figures['planted']:,} games with one blunder each"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("bot-deals", "The expert's answers, played out", **STORED)
def bot_deals(_: Model) -> Contents:
    """Offers made to an expert in games of two experts and two set-traders, each played to the end
    both as taken and as refused.
    """
    result = stored.load("bot-deals")
    rows, rollouts = result.figures["answers"], result.figures["rollouts"]
    columns = [
        Column("answer", "Its answer"),
        Column("gain", "Gain", "probability", "its share of wins if taken, minus if refused", 1),
        Column("spread", "Give or take", "probability", "half the 95% interval", 1),
        Column("deals", "Offers", "integer"),
    ]
    return Contents(columns, rows, f"{rollouts} pairs of games for each offer", rerun(result))
