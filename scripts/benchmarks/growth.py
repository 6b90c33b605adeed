"""A board ten times as long, against the usual board."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from time import thread_time

from threadpoolctl import threadpool_limits

import monocalc
from benchmarks.measuring import Result
from monocalc.cli.advice import position_text
from monocalc.games.adviser import Adviser
from monocalc.rules.board import Kind, Square
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.edition_form import SQUARE_KEYS
from monocalc.rules.position import Holdings, Player, Position
from monocalc.tables.catalogue import catalogue

TIMES, AT_MOST = 10, 30
NAMED = ("payback-odds", "payback-curve")
MATRICES = ("matrix", "state-matrix")  # these have a hundred times the cells
_UNIT = "× the time on 40 squares"
_runs = count()


def measure() -> Iterator[Result]:
    boards = load_edition(), lengthened(load_edition(), TIMES)
    ids = [entry.id for entry in catalogue().values() if not entry.standard]
    timed = {id: in_turn(partial(printed, id), boards) for id in ids}
    for id in NAMED:
        yield result(f"The table {id}", timed[id])
    joined = boards[0], lengthened(boards[0], TIMES, own_sets=False)
    work = "The table payback-odds, if each set is ten times as large too"
    yield result(work, in_turn(partial(printed, "payback-odds"), joined), at_most=None)
    others = [id for id in ids if id not in NAMED + MATRICES]
    worst = max(others, key=lambda id: timed[id][1] / timed[id][0])
    yield result(f"The worst of {len(others)} other tables: {worst}", timed[worst])
    for id in MATRICES:
        yield result(f"The table {id}, with 100 times the cells", timed[id], at_most=None)
    for work, deal in [("every set split", split_sets), ("every set whole", whole_sets)]:
        seconds = in_turn(partial(advised, deal), boards, rounds=1)
        yield result(f"Advise four players by the model alone, with {work}", seconds)


def result(work: str, seconds: list[float], at_most: float | None = AT_MOST) -> Result:
    usual, long = seconds
    detail = f"{long * 1e3:,.0f} ms against {usual * 1e3:,.1f} ms"
    return Result(work, long / usual, _UNIT, detail, at_most=at_most)


def in_turn(
    work: Callable[[Edition], object], boards: tuple[Edition, Edition], rounds: int = 3
) -> list[float]:
    """The least processor time on each board, from the edition on, on one core."""

    def seconds(board: Edition) -> float:
        fresh = replace(board, name=f"Run {next(_runs)}")  # no cache has seen it
        start = thread_time()
        work(fresh)
        return thread_time() - start

    with threadpool_limits(1):
        seconds(boards[0])  # to warm up
        times = [list(map(seconds, boards)) for _ in range(rounds)]
    return list(map(min, zip(*times, strict=True)))


def printed(id: str, edition: Edition) -> str:
    return monocalc.table(id, edition).format()


def split_sets(edition: Edition, seat: int) -> Iterable[Square]:
    return edition.deeds[seat::4]


def whole_sets(edition: Edition, seat: int) -> Iterable[Square]:
    return (deed for group in [*edition.groups.values()][seat::4] for deed in group.squares)


def advised(deal: Callable[[Edition, int], Iterable[Square]], edition: Edition) -> str:
    hands = (Holdings(edition, {d.number: 0 for d in deal(edition, seat)}) for seat in range(4))
    players = (
        Player(name, cash=edition.starting_cash, at=0, holdings=hand)
        for name, hand in zip("ABCD", hands, strict=True)
    )
    return position_text(Adviser(Position(edition, tuple(players)), trials=0), range(4))


def lengthened(edition: Edition, times: int, own_sets: bool = True) -> Edition:
    """Several laps of a board, each with its share of the buildings."""
    size, squares = len(edition.squares), {}
    for number in range(size * times):
        lap, old = number // size, edition.squares[number % size]
        kind = Kind.FREE if lap and old.kind in (Kind.GO, Kind.JAIL) else old.kind
        fields = {key: getattr(old, key) for key in SQUARE_KEYS[kind]}
        if kind is Kind.STREET:
            fields["group"] = f"{old.group}{lap if lap and own_sets else ''}"
        elif old.is_deed:
            fields["rents"] = old.rents + old.rents[-1:] * len(old.rents) * (times - 1)
        squares[str(number)] = {"name": old.name, "kind": kind, **fields}
    bank = {"houses": edition.houses * times, "hotels": edition.hotels * times}
    return edition_from({"extends": edition.source, **bank, "squares": squares})
