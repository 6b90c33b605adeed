"""Who plays a run of games: compiled bots, Python bots and people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from typing import Any

from monocalc.bots.python_bots import BotError, class_name, decisions_of, find_class
from monocalc.bots.roster import bot_name, is_expert, new_model, new_seat
from monocalc.bots.seats import Seat, seat_array
from monocalc.game import values
from monocalc.game.edition import Edition
from monocalc.game.errors import InputError
from monocalc.game.files.edition_file import DEFAULT_EDITION, EditionSource, load_edition
from monocalc.game.files.forms import within
from monocalc.game.files.position_file import load_position
from monocalc.game.position import Position, check_player_count
from monocalc.game.rules import read_switch
from monocalc.play.engine.codes import ALWAYS, Ask
from monocalc.play.engine.setup import check_playable
from monocalc.play.structs import Array
from monocalc.play.terms import LARGEST_SEED, Terms

PERSON = "person"
STAND_IN = "holder"  # answers what a Python bot leaves open
_EVERYTHING = -1

shared_model = lru_cache(maxsize=8)(new_model)  # nothing writes to a model


@dataclass(frozen=True)
class Entrant:
    name: str
    code: type | None = None  # a Python bot's class
    outside: int = 0  # the decisions that are not answered by compiled code

    @classmethod
    def named(cls, given: str | type) -> "Entrant":
        """A compiled bot by its name, or a Python bot as its class or as `module:Class`."""
        if isinstance(given, type):
            return cls(class_name(given), given, decisions_of(given))
        if is_expert(str(given)):
            return cls(bot_name(given))
        if ":" in str(given):
            return cls.named(find_class(given))
        try:
            return cls(bot_name(given))
        except InputError as error:
            raise InputError(f"{error} Name a bot of your own as module:Class.") from None

    @classmethod
    def person(cls) -> "Entrant":
        return cls(PERSON, outside=_EVERYTHING)

    def seat(self) -> Seat:
        seat = new_seat(STAND_IN if self.code or self.outside else self.name)
        if self.outside >> Ask.MANAGE & 1:
            seat.attends = ALWAYS
        return seat


@dataclass(frozen=True)
class Lineup:
    position: Position
    entrants: Sequence[Entrant]
    seed: int

    def __post_init__(self) -> None:
        check_playable(self.position.edition)
        check_player_count(len(self.entrants))
        if len(self.entrants) != len(self.position.players):
            raise InputError(
                f"the position has {len(self.position.players)} players, "
                f"so it takes that many bots, not {len(self.entrants)}."
            )

    @property
    def is_compiled(self) -> bool:
        return not any(entrant.code or entrant.outside for entrant in self.entrants)

    def seats(self) -> Array:
        """The compiled side of each entrant."""
        return seat_array([entrant.seat() for entrant in self.entrants])

    def terms(self) -> Terms:
        names = tuple(entrant.name for entrant in self.entrants)
        return Terms(self.position, self.seed, names, tuple(self.seats()["attends"].tolist()))

    def blame(self, seat: int, number: int, problem: str) -> BotError:
        name = self.entrants[self.terms().bot_in(seat, number)].name
        return BotError(f"the bot {name}, in game {number} of seed {self.seed}, {problem}")


def line_up(
    bots: Sequence[str | type],
    seed: int,
    edition: EditionSource | None,
    position: str | PathLike[str] | None,
    rules: Mapping[str, object],
) -> Lineup:
    with within("seed"):
        seed = values.whole(seed, 0, LARGEST_SEED)
    entrants = [Entrant.named(bot) for bot in (bots.split(",") if isinstance(bots, str) else bots)]
    if position is None:
        start = Position.opening(edition_to_play(edition, rules), len(entrants))
    else:
        board = None if edition is None else load_edition(edition)
        start = load_position(position, board, _switches(rules))
    return Lineup(start, entrants, seed)


def edition_to_play(source: EditionSource | None, rules: Mapping[str, object]) -> Edition:
    edition = load_edition(DEFAULT_EDITION if source is None else source).under(**_switches(rules))
    check_playable(edition)
    return edition


def _switches(rules: Mapping[str, object]) -> dict[str, Any]:
    switches = dict(read_switch(*pair) for pair in rules.items())
    if "jail" in switches:
        raise InputError(
            "the rule jail is for the odds: in whole games the bots choose their stay."
        )
    return switches
