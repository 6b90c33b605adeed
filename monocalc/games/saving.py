"""Play a game again from its seed and its players' answers: a logged one, or a saved one.

A saved game is JSON: the terms, every move so far, and a checksum. Resuming makes those moves
again, and lets each bot think about its own once more, which restores its memory.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from monocalc.files import CHECKSUM, canonical, checksum, verify, write_whole
from monocalc.games.game import Game
from monocalc.games.lineup import PERSON, Entrant, Lineup, Terms, is_python_bot
from monocalc.games.logs import Row, game_table, is_move, log_files, move_in, read_file
from monocalc.games.match import Match
from monocalc.games.moves import IllegalMove, Move
from monocalc.games.view import View
from monocalc.rules import values
from monocalc.rules.errors import InputError, quoted, within
from monocalc.rules.forms import check_format

FORMAT = 3  # 2 named the version of the rules, and 3 added the checksum and tags
_OF_A_MOVE = ("action", "square", "amount", "other", "gives", "gets", "jail_cards")
_SIGNS_OF_DAMAGE = LookupError, ValueError, TypeError, AttributeError, OverflowError, RecursionError


class Recorder:
    """The file of a game that goes on. Each move is turned into text only once."""

    def __init__(self, game: Game) -> None:
        self._game, self._moves, self._events = game, "", 0
        self._head = {"format": FORMAT, "game": game.number, **game.terms.written()}

    def contents(self) -> bytes:
        news = canonical(_moves(self._game, self._events))[1:-1]
        self._moves = ",".join(filter(None, [self._moves, news]))
        self._events = self._game.event_count
        head = {**self._head, "tags": self._game.tags, "moves": []}
        before, _, after = canonical(head).rpartition('"moves":[]')
        total = checksum(f'{before}"moves":[{self._moves}]{after}')
        written = json.dumps(head, separators=(",", ":")).removesuffix("]}")
        return f'{written}{self._moves}],"{CHECKSUM}":"{total}"}}'.encode()


def save(game: Game, path: str | PathLike[str]) -> None:
    write_whole(Path(path), Recorder(game).contents())


def load(path: str | PathLike[str]) -> Game:
    """The game as far as it was played. It needs none of its bots."""
    with _reading(path) as (terms, number, moves, _):
        game = Game.on_terms(terms, number)
        for _ in retrace(game, moves):
            pass
        _check(game, moves)
    return game


def resume(path: str | PathLike[str], allowed: Iterable[Entrant] = ()) -> Match:
    """The game with its bots. One that is written in Python must be among those `allowed`."""
    own = {entrant.name: entrant for entrant in allowed}
    with _reading(path) as (terms, number, moves, tags):
        for name in own.keys() - {*terms.bots}:
            raise InputError(f"this game has no bot {quoted(name)}, and its bots cannot change.")
        entrants = [own.get(name) or _built_in(name) for name in terms.bots]
        match = Match(Lineup(terms.position, entrants, terms.seed), number, terms=terms)
        for square, seat, price in tags:
            match.tag(range(len(match.edition.squares)).index(square), seat, price)
        for _ in retrace(match, moves):
            if not match.over:
                match.choice()
        _check(match, moves)
    return match


def _built_in(name: str) -> Entrant:
    if is_python_bot(name):  # importing it would run whatever module the file's author chose
        raise InputError(
            f"this game seats {quoted(name)}, which is a program and no built-in bot. "
            "If you know it and want it run, name it after --bots."
        )
    return Entrant.person() if name == PERSON else Entrant.named(name)


@contextmanager
def _reading(path: str | PathLike[str]) -> Iterator[tuple[Terms, int, list[Row], list[list[int]]]]:
    """A file's terms, number, moves and tags. Whatever fails to play out is the file's fault."""
    with within(path):
        try:
            saved = json.loads(Path(path).read_bytes())
            check_format(saved, FORMAT)
            number, moves = saved["game"], saved["moves"]
            verify(saved, is_required=saved["format"] >= 3)
            yield Terms.read(saved), int(number), moves, saved.get("tags", [])
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        except _SIGNS_OF_DAMAGE as error:
            if isinstance(error, InputError) and not isinstance(error, IllegalMove):
                raise
            raise InputError("this is not a saved game, or it is damaged.") from None


def _check(game: Game, moves: list[Row]) -> None:
    if _moves(game) != moves:
        raise ValueError("some moves were not made as written")


def _moves(game: Game, start: int = 0) -> list[Row]:
    return [{key: row[key] for key in _OF_A_MOVE} for row in filter(is_move, game.rows(start))]


class Moment(NamedTuple):
    rows: Sequence[Row]  # of the log, since the moment before
    view: View  # what the player saw
    move: Move | None  # what they answered; None at the end


def replay(log: str | PathLike[str], game: int, run: str | None = None) -> Iterator[Moment]:
    """Each decision of a logged game, then its end.

    Args:
        log: The folder that `simulate` wrote.
        game: The game's number, from 0.
        run: Which run, if the folder holds several.

    Example:
        >>> from tempfile import TemporaryDirectory
        >>> from monocalc.games import simulate
        >>> with TemporaryDirectory() as log:
        ...     _ = simulate(["expert", "holder"], games=1, seed=1, log=log)
        ...     next(replay(log, 0)).view.round
        1
    """
    game = values.whole(game, most=10**15)
    files = filter(None, (read_file(path, game) for path in log_files(log)))
    found = {rows["run"][0].as_py(): (terms, rows) for terms, rows in files}
    runs = [name for name in found if run in (None, name)]
    if not runs:
        raise InputError(f"{log} has no game {game}{f' of the run {run}' if run else ''}.")
    if len(runs) > 1:
        raise InputError(f"{log} has several runs with a game {game}. Name one: {', '.join(runs)}.")
    terms, table = found[runs[0]]
    rows = table.to_pylist()
    for _ in retrace_exactly(Game.on_terms(terms, game), rows):  # refuse it before any is shown
        pass
    return _moments(Game.on_terms(terms, game), rows)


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
