"""Play a logged game again from its seed and its players' answers. No bot is needed."""

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import NamedTuple

from monocalc.bots.game import Game
from monocalc.game import values
from monocalc.game.errors import InputError
from monocalc.play.logs.files import log_files, read_file
from monocalc.play.logs.rows import Row, game_table, is_move, move_in
from monocalc.play.moves import IllegalMove, Move
from monocalc.play.terms import Terms
from monocalc.play.view import View


class Moment(NamedTuple):
    rows: Sequence[Row]  # of the log, since the moment before
    view: View  # what the player saw
    move: Move | None  # what they answered; None at the end


def replay(log: str | PathLike[str], game: int, run: str | None = None) -> Iterator[Moment]:
    """Each decision of a logged game, then its end. `run` tells apart the runs of one folder."""
    game = values.whole(game, most=10**15)
    files = filter(None, (read_file(path, game) for path in log_files(log)))
    found = {rows["run"][0].as_py(): (terms, rows) for terms, rows in files}
    runs = [name for name in found if run in (None, name)]
    if not runs:
        raise InputError(f"{log} has no game {game}{f' of the run {run}' if run else ''}.")
    if len(runs) > 1:
        raise InputError(f"{log} has several runs with a game {game}. Name one: {', '.join(runs)}.")
    terms, rows = found[runs[0]]
    return moments(terms, rows.to_pylist())


def moments(terms: Terms, rows: Sequence[Row]) -> Iterator[Moment]:
    """The same for one game's rows, once it is known that playing it again gives just these."""
    number = rows[0]["game"]
    for _ in retrace_exactly(Game.on_terms(terms, number), rows):
        pass
    return _moments(Game.on_terms(terms, number), rows)


def retrace_exactly(played: Game, rows: Sequence[Row]) -> Iterator[int]:
    """As `retrace`, and then refuse the rows unless they are just what happened."""
    try:
        yield from retrace(played, rows)
        again = game_table(played.terms, played.number, played.events()).to_pylist()
    except IllegalMove:
        again = []
    if [{**row, "run": rows[0]["run"]} for row in again] != list(rows):
        number = played.number
        raise InputError(f"game {number} does not play out as logged: the log has been altered.")


def retrace(played: Game, rows: Sequence[Row]) -> Iterator[int]:
    """Make the moves in some rows. Before each, stop and give the index of its row."""
    for index, row in enumerate(rows):
        if is_move(row):
            yield index
            played.apply(move_in(row))


def _moments(played: Game, rows: Sequence[Row]) -> Iterator[Moment]:
    start = 0
    for index in retrace(played, rows):
        yield Moment(rows[start:index], played.view, move_in(rows[index]))
        start = index
    yield Moment(rows[start:], played.view, None)
