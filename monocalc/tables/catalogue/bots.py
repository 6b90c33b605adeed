"""How well the bots play, and how well the valuation predicts."""

from monocalc.intervals import estimate
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, STORED, how_many, interval, rerun

_WINS = Column("won", "Wins", "probability", "share of all games", 1)
_SOURCES = {
    ("varied", 4): "Games at varied tables",
    ("holder", 4): "Games with no trades yet",
    ("varied", 2): "Games between two players",
}
_WON = [_WINS, *interval(_WINS)]
_RMS = "in percentage points; this average (root mean square) gives extra weight to big misses"
_ERROR = Column("error", "Typical error", "number", _RMS, 1)


@catalogued("bot-matches", "The bots against each other", **STORED)
def bot_matches(_: Model) -> Contents:
    """How often one bot wins against a table of others. The bots change seats every game."""
    result = stored.load("bot-matches")
    columns = [
        Column("bot", "Bot"),
        Column("rival", "Against"),
        Column("rivals", "Opponents", "integer"),
        *_WON,
        GAMES,
        Column("capped", "No winner", "probability", f"still going after {MOST_ROUNDS:,} rounds"),
    ]
    rows = [
        (bot, rival, rivals, *estimate(wins, games), games, capped / games)
        for bot, rival, rivals, games, wins, capped in result.figures
    ]
    played = how_many(games for *_, games, _ in rows)
    return Contents(columns, rows, f"{played} games a match", result.command)


@catalogued("bot-exploiters", "Other trading tactics against three experts", **STORED)
def bot_exploiters(_: Model) -> Contents:
    """How often a bot that bargains in another way wins against three experts. All but one use the
    expert's own model. We picked the best setting for each tactic in a separate set of games.
    """
    result = stored.load("bot-exploiters")
    tried = Column("settings", "Settings tried", "integer", "versions of the tactic")
    rows = [
        (tactic, *estimate(wins, games), games, settings)
        for tactic, settings, _, games, wins in result.figures
    ]
    columns = [Column("tactic", "Tactic"), *_WON, GAMES, tried]
    played = how_many(games for *_, games, _ in rows)
    return Contents(columns, rows, f"{played} games for each tactic", rerun(result))


@catalogued("bot-learning", "The expert bot's wins as it learns", **STORED)
def bot_learning(_: Model) -> Contents:
    """How often the expert won against three opponents, before training and after each generation.
    It did not learn from these games. The untrained opponent is the expert before any training.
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
    """How often players went on to win, compared with the chance that the model gave them. The
    positions come from games between four experts, and the chances are sorted into ten bands.
    """
    result = stored.load("bot-calibration")
    columns = [
        Column("predicted", "Predicted", "probability", "average chance given in this band", 1),
        Column("actual", "Actual", "probability", "share who won", 1),
        Column("gap", "Gap", "probability", "actual minus predicted, before rounding", 1),
        Column("spread", "Give or take", "probability", "the gap's margin of error, at 95%", 1),
        Column("cases", "Cases", "integer", "each is one player in one position"),
    ]
    rows = [
        (predicted, actual, actual - predicted, spread, cases)
        for cases, predicted, actual, spread in result.figures["tenths"]
    ]
    return Contents(columns, rows, f"{result.figures['games']:,} games", rerun(result))


@catalogued("bot-errors", "The model's error on a single position", **STORED)
def bot_errors(_: Model) -> Contents:
    """How far the model's chance of winning is from the share of games won, when varied tables play
    the same position to the end many times. We have taken out the part of the gap that is just
    luck. There are four players, unless a row says two.
    """
    result = stored.load("bot-errors")
    positions, rollouts = result.figures["positions"], result.figures["rollouts"]
    rows = [
        (_SOURCES[bot, players], *(100 * share for share in shares))
        for bot, players, *shares in result.figures["sources"]
    ]
    sample = f"{positions:,} positions of each kind, each played out {rollouts} times"
    columns = [Column("source", "Positions from"), _ERROR, *interval(_ERROR)]
    return Contents(columns, rows, sample, rerun(result))


@catalogued("advice-errors", "The adviser's error on a single position", **STORED)
def advice_errors(_: Model) -> Contents:
    """How far the adviser's chance of winning is from the share of games won, when varied tables
    play the same position to the end many times. We have taken out the part of the gap that is
    just luck. In the last rows the first player's rivals are hoarders, which it does not expect.
    """
    result = stored.load("advice-errors")
    positions, rollouts = result.figures["positions"], result.figures["rollouts"]
    columns = [
        Column("source", "Players"),
        Column("trials", "Trials", "integer", "play-outs of the position; 0 is the model alone"),
        _ERROR,
        *interval(_ERROR),
        Column("margin", "Margin shown", "number", "the median, in percentage points", 1),
        Column("held", "Margin held", "probability", "how often the result was inside it", 0),
    ]
    rows = [
        (kind, trials, *(100 * share for share in shares), held)
        for kind, trials, *shares, held in result.figures["rows"]
    ]
    sample = f"{positions:,} positions of each kind, each played out {rollouts} times"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("review-levels", "The mistakes that the review finds in each bot's play", **STORED)
def review_levels(_: Model) -> Contents:
    """One bot plays three experts, and the review judges each of its decisions. The loss in a game
    is the chance of winning that the bot threw away, added up over all its mistakes.
    """
    result = stored.load("review-checks")
    columns = [
        Column("level", "Bot"),
        Column("loss", "Lost per game", "number", "percentage points of winning chance", 1),
        Column("spread", "Give or take", "number", "margin of error, at 95%", 1),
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
    """In a game of four experts, we force one to make a bad move. It takes a bad offer, gives a
    property away, pays all its cash for one, sells every building, or passes at an auction. The
    move counts as a blunder if games played to the end, with it and without, show a large loss.
    """
    result = stored.load("review-checks")
    columns = [
        Column("least", "Smallest loss", "number", "in percentage points", 0),
        Column("planted", "Planted", "integer"),
        Column("found", "Found", "integer"),
    ]
    rows = [(100 * result.figures["blunder"], result.figures["planted"], result.figures["found"])]
    sample = f"{result.figures['planted']:,} games with one blunder each"
    return Contents(columns, rows, sample, rerun(result))


@catalogued("bot-deals", "Was the expert right to accept or decline?", **STORED)
def bot_deals(_: Model) -> Contents:
    """Offers made to an expert, in games between two experts and two set-traders. Each game was
    played to the end both with the deal and without it.
    """
    result = stored.load("bot-deals")
    rows, rollouts = result.figures["answers"], result.figures["rollouts"]
    columns = [
        Column("answer", "Its answer"),
        Column(
            "gain", "Gain", "probability", "percentage points that the deal adds to its wins", 1
        ),
        Column("spread", "Give or take", "probability", "margin of error, at 95%", 1),
        Column("deals", "Offers", "integer"),
    ]
    return Contents(columns, rows, f"{rollouts} pairs of games for each offer", rerun(result))
