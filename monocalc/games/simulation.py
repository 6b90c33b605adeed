"""Run many games on any executor. The result depends on the seed, never on the workers."""

import json
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, nullcontext
from dataclasses import asdict, dataclass, field
from itertools import islice
from os import PathLike
from typing import Any

import numpy as np

from monocalc.engine.bots.loop import GameResult, SetTally, tally_sets
from monocalc.engine.game.codes import NONE
from monocalc.engine.game.records import Event
from monocalc.games import series
from monocalc.games.lineup import BotError, Lineup, line_up
from monocalc.games.logs import LogFolder, log_table, to_parquet
from monocalc.games.match import Match
from monocalc.games.moves import explain
from monocalc.games.roster import caveats, is_expert, network_of, warn_of_caveats
from monocalc.games.setup import new_game, sizes
from monocalc.intervals import estimate, quantile
from monocalc.release import VERSION
from monocalc.rules import values
from monocalc.rules.edition_file import EditionSource
from monocalc.rules.errors import within
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.host import run
from monocalc.runtime.records import Array, blank, dtype
from monocalc.runtime.threads import MOST_JOBS, cores, threads

MOST_GAMES = 10**12
_BATCH, _LOGGED_BATCH, _PYTHON_BATCH = 500, 50, 20  # games at most


@dataclass(frozen=True)
class Batch:
    outcomes: Array  # of the games that were finished
    events: Array
    sets: Array  # the two rows of a `SetTally`
    failure: BotError | None  # what stopped the next game, if anything did


def play_batch(lineup: Lineup, numbers: range, logging: bool = False) -> Batch:
    return (_play_compiled if lineup.is_compiled else _play_matches)(lineup, numbers, logging)


def play_and_log(lineup: Lineup, numbers: range, name: str | None) -> tuple[Batch, bytes]:
    """A batch, and in place of its events their log file, if that has a name."""
    batch = play_batch(lineup, numbers, logging=name is not None)
    outcomes, parquet = batch.outcomes, b""
    if name is not None and len(outcomes):
        terms = lineup.terms()
        rows = log_table(terms, outcomes["number"], outcomes["events"], batch.events)
        parquet = to_parquet(terms, name, rows)
    return Batch(outcomes, batch.events[:0].copy(), batch.sets, batch.failure), parquet


def _play_compiled(lineup: Lineup, numbers: range, logging: bool) -> Batch:
    opening, failure = new_game(lineup.position), None
    opening.logging = logging
    played = series.play(lineup.position.edition, opening, lineup.bots(), lineup.seed, numbers)
    if (game := played.last).fault:
        problem = f"answered illegally: {explain(game, game.fault)}"
        failure = lineup.blame(game.actor, numbers[len(played.outcomes)], problem)
    return Batch(played.outcomes, played.events, played.sets, failure)


def _play_matches(lineup: Lineup, numbers: range, logging: bool) -> Batch:
    outcomes, events, failure = [], bytearray(), None
    sets = blank(SetTally, **sizes(lineup.position.edition))
    try:
        for number in numbers:
            match = Match(lineup, number)
            match.play()
            game = match.state
            run(tally_sets, game, match.board, sets)
            outcomes.append((number, game.winner, game.rounds, game.turns, match.event_count))
            events += match.events().tobytes() if logging else b""
    except BotError as error:
        failure = error
    played = np.array(outcomes, dtype(GameResult))
    return Batch(played, np.frombuffer(events, dtype(Event)), series.rows_of(sets), failure)


@dataclass(frozen=True)
class Score:
    """Wins, as a count and as a share of all games with its 95% interval."""

    wins: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class BotScore(Score):
    bot: str


@dataclass(frozen=True)
class SeatScore(Score):
    name: str


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What another run must share with this one, if the two are to be compared."""

    version: str  # of monocalc
    edition: str
    rules: dict[str, Any] = field(hash=False)
    rules_version: int
    models: tuple[dict[str, Any], ...] = field(hash=False)
    notice: str | None  # if a model does not fit the board or the rules

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2, ensure_ascii=False)


def conditions_of(lineup: Lineup) -> dict[str, Any]:
    terms, edition = lineup.terms(), lineup.position.edition
    networks = {name: network_of(name, edition) for name in terms.bots if is_expert(name)}
    return {
        "version": VERSION,
        "edition": edition.name,
        "rules": {name: value for name, value in vars(edition.rules).items() if name != "jail"},
        "rules_version": terms.version,
        "models": tuple(
            {"bot": name, "fingerprint": found.fingerprint, "weights": found.digest}
            for name, found in networks.items()
            if found
        ),
        "notice": " ".join(caveats(terms.bots, edition)) or None,
    }


@dataclass(frozen=True)
class Results(Conditions):
    games: int
    capped: int  # stopped after the last round, with no winner
    turns: int  # of all players in all games
    seed: int
    players: tuple[BotScore, ...]  # in the order in which the bots were given
    seats: tuple[SeatScore, ...]  # in turn order, whichever bot sat there
    median_rounds: int | None = None  # of the games that ended, if any did
    median_turns: int | None = None

    def __str__(self) -> str:
        bots = [(player.bot, player) for player in self.players]
        seats = [(seat.name, seat) for seat in self.seats]
        capped = [("No winner", Score(self.capped, *estimate(self.capped, self.games)))]
        width = max(len(name) for name, _ in [*bots, *seats, *capped])
        lines = [f"{self.games:,} games, seed {self.seed}"]
        if self.median_rounds is not None:
            length = f"{self.median_rounds:,} rounds, or {self.median_turns:,} turns"
            lines.append(f"The median length of the games that ended is {length}.")
        for heading, rows in (("Bot", [*bots, *capped]), ("Seat", seats)):
            lines += ["", f"{heading:<{width}}  {'Games':>11}  {'Share':>6}  95% interval"]
            lines += [
                f"{name:<{width}}  {s.wins:>11,}  {s.rate:>6.1%}  {s.low:.1%} to {s.high:.1%}"
                for name, s in rows
            ]
        note = f"Bots change seats every game. A game has no winner after {MOST_ROUNDS:,} rounds."
        return "\n".join([*lines, "", note])


def simulate(
    bots: Sequence[str | type],
    games: int,
    seed: int,
    *,
    edition: EditionSource | None = None,
    position: str | PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
    log: str | PathLike[str] | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Results:
    """Play games between bots, which change seats every game, and count who wins.

    Args:
        bots: One for each seat: a built-in bot's name, or a class of your own.
        games: How many to play.
        seed: Decides the dice and the order of the decks.
        edition: A built-in edition's name, or a file.
        position: A position file from which every game starts.
        rules: Switches, such as `{"auctions": False}`.
        log: A folder in which to write every event, as Parquet.
        jobs: How many threads play compiled bots, or how many of the executor's workers to keep
            busy. By default, this machine's cores.
        executor: Plays the games, such as a process pool. Without one, Python bots use one core.

    Example:
        >>> simulate(["expert", "holder"], games=10, seed=1).games
        10
    """
    with within("games"):
        games = values.whole(games, 1, MOST_GAMES)
    with within("jobs"):
        jobs = cores() if jobs is None else values.whole(jobs, 1, MOST_JOBS)
    lineup = line_up(bots, seed, edition, position, rules or {})
    warn_of_caveats(lineup.terms().bots, lineup.position.edition)
    return run_games(lineup, games, jobs, executor, None if log is None else LogFolder(log))


def run_games(
    lineup: Lineup,
    games: int,
    jobs: int,
    executor: Executor | None = None,
    log: LogFolder | None = None,
    advance: Callable[[int], None] = lambda _: None,
) -> Results:
    terms, count = lineup.terms(), len(lineup.entrants)
    by_bot, by_seat, turns = np.zeros(count, int), np.zeros(count, int), 0
    lengths = {"rounds": MOST_ROUNDS + 1, "turns": MOST_ROUNDS * count + 1}
    ended = {unit: np.zeros(longest, int) for unit, longest in lengths.items()}
    with closing(batches_of(lineup, games, jobs, executor, log)) as batches:
        for batch in batches:
            won = batch.outcomes[batch.outcomes["winner"] != NONE]
            for unit, counts in ended.items():
                np.add.at(counts, won[unit], 1)
            by_seat += np.bincount(won["winner"], minlength=count)
            by_bot += np.bincount(terms.bot_in(won["winner"], won["number"]), minlength=count)
            turns += int(batch.outcomes["turns"].sum())
            advance(len(batch.outcomes))
    players = zip(by_bot.tolist(), terms.bots, strict=True)
    seats = zip(by_seat.tolist(), lineup.position.players, strict=True)
    return Results(
        games,
        games - int(by_seat.sum()),
        turns,
        lineup.seed,
        tuple(BotScore(wins, *estimate(wins, games), bot) for wins, bot in players),
        tuple(SeatScore(wins, *estimate(wins, games), player.name) for wins, player in seats),
        *(quantile(counts.tolist(), 0.5)[0] if counts.any() else None for counts in ended.values()),
        **conditions_of(lineup),
    )


def batches_of(
    lineup: Lineup, games: int, jobs: int, executor: Executor | None, log: LogFolder | None = None
) -> Generator[Batch, None, None]:
    """The batches in order, logged as they come. Few are ever waiting, so memory stays flat."""
    count = 1 if any(entrant.code for entrant in lineup.entrants) else jobs
    size = _PYTHON_BATCH if not lineup.is_compiled else _LOGGED_BATCH if log else _BATCH
    # Many batches a worker, so that none waits long for the last one.
    size = size if log else min(size, -(-games // (20 * jobs)))
    work = (range(first, min(first + size, games)) for first in range(0, games, size))
    waiting: deque[Future[tuple[Batch, bytes]]] = deque()
    name = log.run if log else None
    with nullcontext(executor) if executor else threads(count) as workers:
        try:
            while True:
                for numbers in islice(work, 2 * jobs + 1 - len(waiting)):
                    waiting.append(workers.submit(play_and_log, lineup, numbers, name))
                if not waiting:
                    return
                batch, parquet = waiting.popleft().result()
                if log and parquet:
                    log.add(int(batch.outcomes["number"][0]), parquet)
                if batch.failure:
                    raise batch.failure
                yield batch
        finally:
            for future in waiting:
                future.cancel()


def tallied(
    lineup: Lineup, games: int, with_sets: bool, advance: Callable[[int], None] = lambda _: None
) -> dict[str, Any]:
    """Counts of the games that ended: by their last round, by the winner's seat, and by set."""
    ended, seats = np.zeros(MOST_ROUNDS + 1, int), np.zeros(len(lineup.entrants), int)
    sets = np.zeros((2, len(lineup.position.edition.groups)), int)
    with closing(batches_of(lineup, games, cores(), None)) as batches:
        for batch in batches:
            won = batch.outcomes[batch.outcomes["winner"] != NONE]
            np.add.at(ended, won["rounds"], 1)
            np.add.at(seats, won["winner"], 1)
            sets += batch.sets
            advance(len(batch.outcomes))
    by_set = {"completed": sets[0], "won": sets[1]} if with_sets else {}
    return {"ended": ended, "seats": seats, **by_set}
