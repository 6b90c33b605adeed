"""Who plays a run of games: compiled bots, Python bots and people."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from monocalc.bots.python_bots import BotError, class_name, decisions_of, find_class
from monocalc.bots.roster import bot_name, is_expert, new_model, new_seat
from monocalc.bots.seats import SEAT
from monocalc.game.errors import InputError
from monocalc.game.position import Position, check_player_count
from monocalc.play.engine.codes import ALWAYS, Ask
from monocalc.play.engine.records import Array
from monocalc.play.engine.setup import check_playable
from monocalc.play.terms import Terms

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
        if not isinstance(given, type) and is_expert(str(given)):
            return cls(bot_name(given))
        if not isinstance(given, type) and ":" not in str(given):
            try:
                return cls(bot_name(given))
            except InputError as error:
                raise InputError(f"{error} Name a bot of your own as module:Class.") from None
        code = given if isinstance(given, type) else find_class(given)
        return cls(class_name(code), code, decisions_of(code))

    @classmethod
    def person(cls) -> "Entrant":
        return cls(PERSON, outside=_EVERYTHING)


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
        seats = np.zeros(len(self.entrants), SEAT)
        for index, entrant in enumerate(self.entrants):
            seats[index] = new_seat(STAND_IN if entrant.code or entrant.outside else entrant.name)
            if entrant.outside >> Ask.MANAGE & 1:
                seats[index].attends = ALWAYS
        return seats

    def terms(self) -> Terms:
        names = tuple(entrant.name for entrant in self.entrants)
        return Terms(self.position, self.seed, names, tuple(self.seats()["attends"].tolist()))

    def blame(self, seat: int, number: int, problem: str) -> BotError:
        name = self.entrants[self.terms().bot_in(seat, number)].name
        return BotError(f"the bot {name}, in game {number} of seed {self.seed}, {problem}")
