"""Run many games on any executor. The result depends on the seed, never on the workers."""

from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, nullcontext
from itertools import islice
from os import PathLike

import numpy as np

from monocalc.bots.batches import Batch, play_and_log
from monocalc.bots.lineup import Lineup, line_up
from monocalc.bots.results import BotScore, Results, SeatScore, conditions_of
from monocalc.bots.roster import warn_of_caveats
from monocalc.game import values
from monocalc.game.files.edition_file import EditionSource
from monocalc.game.files.forms import within
from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.cores import MOST_JOBS, cores, threads
from monocalc.play.engine.codes import NONE
from monocalc.play.intervals import estimate, quantile
from monocalc.play.logs.files import LogFolder

MOST_GAMES = 10**12
_BATCH, _LOGGED_BATCH, _PYTHON_BATCH = 500, 50, 20  # games at most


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

    Without an `executor`, compiled bots play on `jobs` threads and Python bots on one. With it,
    `jobs` says how many workers to keep busy. Either way it defaults to this machine's cores.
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
    count = 1 if any(entrant.code for entrant in lineup.entrants) else jobs
    with nullcontext(executor) if executor else threads(count) as workers:
        yield from _batches(lineup, games, jobs, workers, log)


def _batches(
    lineup: Lineup, games: int, jobs: int, workers: Executor, log: LogFolder | None
) -> Generator[Batch, None, None]:
    """The batches in order, logged as they come. Few are ever waiting, so memory stays flat."""
    size = _PYTHON_BATCH if not lineup.is_compiled else _LOGGED_BATCH if log else _BATCH
    # Many batches a worker, so that none waits long for the last one.
    size = size if log else min(size, -(-games // (20 * jobs)))
    work = (range(first, min(first + size, games)) for first in range(0, games, size))
    waiting: deque[Future[tuple[Batch, bytes]]] = deque()
    try:
        while True:
            for numbers in islice(work, 2 * jobs + 1 - len(waiting)):
                waiting.append(
                    workers.submit(play_and_log, lineup, numbers, log.run if log else None)
                )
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
