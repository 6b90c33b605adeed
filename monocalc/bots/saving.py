"""Save a match at any pending decision, and resume it.

The file is JSON: the terms and every move so far. Resuming makes those moves again, and lets each
bot think about its own once more, which restores its memory.
"""

import json
from os import PathLike
from pathlib import Path

from monocalc.bots.lineup import PERSON, Entrant, Lineup
from monocalc.bots.match import Match
from monocalc.bots.replay import retrace
from monocalc.game.errors import InputError
from monocalc.game.files.forms import check_format, within
from monocalc.play.logs.rows import Row, is_move
from monocalc.play.moves import IllegalMove
from monocalc.play.terms import Terms
from monocalc.play.whole_files import write_whole

FORMAT = 2  # which names the version of the rules
_OF_A_MOVE = ("action", "square", "amount", "other", "gives", "gets", "jail_cards")


def save(match: Match, path: str | PathLike[str]) -> None:
    saved = {
        "format": FORMAT,
        "game": match.number,
        **match.terms.written(),
        "moves": _moves(match),
    }
    write_whole(Path(path), json.dumps(saved, separators=(",", ":")).encode())


def resume(path: str | PathLike[str]) -> Match:
    with within(path):
        try:
            saved = json.loads(Path(path).read_bytes())
            check_format(saved, FORMAT)
            terms = Terms.read(saved)
            entrants = [Entrant.person() if n == PERSON else Entrant.named(n) for n in terms.bots]
            match = Match(
                Lineup(terms.position, entrants, terms.seed), int(saved["game"]), terms=terms
            )
            for _ in retrace(match, saved["moves"]):
                if not match.over:
                    match.choice()
            if _moves(match) != saved["moves"]:
                raise ValueError("some moves were not made as written")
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
    return match


def _moves(match: Match) -> list[Row]:
    return [{key: row[key] for key in _OF_A_MOVE} for row in filter(is_move, match.rows())]
