"""Timed games: what knowing the clock is worth, and how play changes near the end."""

from monocalc.intervals import estimate
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.tables.column import Column
from monocalc.tables.registry import Contents, catalogued
from monocalc.tables.simulated import GAMES, STORED, estimated, how_many, rerun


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
