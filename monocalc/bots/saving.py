"""Save a match at any pending decision, and resume it.

The file is JSON: the terms, every move so far, and a checksum. Resuming makes those moves again,
and lets each bot think about its own once more, which restores its memory.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from monocalc.bots.game import Game
from monocalc.bots.lineup import PERSON, Entrant, Lineup
from monocalc.bots.match import Match
from monocalc.bots.python_bots import is_python_bot
from monocalc.bots.replay import retrace
from monocalc.game.errors import InputError, quoted
from monocalc.game.files.forms import check_format, within
from monocalc.play import checksums
from monocalc.play.logs.rows import Row, is_move
from monocalc.play.moves import IllegalMove
from monocalc.play.terms import Terms
from monocalc.play.whole_files import write_whole

FORMAT = 3  # 2 named the version of the rules, and 3 added the checksum
_OF_A_MOVE = ("action", "square", "amount", "other", "gives", "gets", "jail_cards")


class Recorder:
    """The file of a game that goes on. Each move is turned into text only once."""

    def __init__(self, game: Game) -> None:
        self._game, self._moves, self._events = game, "", 0
        head = {"format": FORMAT, "game": game.number, **game.terms.written(), "moves": []}
        self._written = json.dumps(head, separators=(",", ":")).removesuffix("]}")
        self._before, _, self._after = checksums.canonical(head).rpartition('"moves":[]')

    def contents(self) -> bytes:
        news = checksums.canonical(_moves(self._game, self._events))[1:-1]
        self._moves = ",".join(filter(None, [self._moves, news]))
        self._events = self._game.event_count
        total = checksums.checksum(f'{self._before}"moves":[{self._moves}]{self._after}')
        return f'{self._written}{self._moves}],"{checksums.KEY}":"{total}"}}'.encode()


def save(game: Game, path: str | PathLike[str]) -> None:
    write_whole(Path(path), Recorder(game).contents())


def load(path: str | PathLike[str]) -> Game:
    """The game as far as it was played. It needs none of its bots."""
    with _reading(path) as (terms, number, moves):
        game = Game.on_terms(terms, number)
        for _ in retrace(game, moves):
            pass
        _check(game, moves)
    return game


def resume(path: str | PathLike[str], allowed: Iterable[Entrant] = ()) -> Match:
    """The game with its bots. One that is written in Python must be among those `allowed`."""
    own = {entrant.name: entrant for entrant in allowed}
    with _reading(path) as (terms, number, moves):
        for name in own.keys() - {*terms.bots}:
            raise InputError(f"this game has no bot {quoted(name)}, and its bots cannot change.")
        entrants = [own.get(name) or _built_in(name) for name in terms.bots]
        match = Match(Lineup(terms.position, entrants, terms.seed), number, terms=terms)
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
def _reading(path: str | PathLike[str]) -> Iterator[tuple[Terms, int, list[Row]]]:
    """A file's terms, number and moves. Whatever then fails to play out is the file's fault."""
    with within(path):
        try:
            saved = json.loads(Path(path).read_bytes())
            check_format(saved, FORMAT)
            terms, number, moves = saved, saved["game"], saved["moves"]
            checksums.verify(saved, is_required=saved["format"] >= 3)
            yield Terms.read(terms), int(number), moves
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        except (
            LookupError,
            ValueError,
            TypeError,
            AttributeError,
            OverflowError,
            RecursionError,
        ) as error:
            if isinstance(error, InputError) and not isinstance(error, IllegalMove):
                raise
            raise InputError("this is not a saved game, or it is damaged.") from None


def _check(game: Game, moves: list[Row]) -> None:
    if _moves(game) != moves:
        raise ValueError("some moves were not made as written")


def _moves(game: Game, start: int = 0) -> list[Row]:
    return [{key: row[key] for key in _OF_A_MOVE} for row in filter(is_move, game.rows(start))]
