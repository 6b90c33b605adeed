"""Who plays a run of games: compiled bots, Python bots and people."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

from monocalc.bots.loop import EVERYTHING
from monocalc.bots.python_bots import BotError, class_name, decisions_of, find_class, is_python_bot
from monocalc.bots.records import Bot
from monocalc.bots.roster import bot_name, is_expert, is_master, new_bot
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
from monocalc.play.terms import LARGEST_SEED, Terms

PERSON = "person"
STAND_IN = "holder"  # answers what a Python bot leaves open


@dataclass(frozen=True)
class Entrant:
    name: str
    code: type | None = None  # a Python bot's class
    outside: int = 0  # the decisions at which compiled play stops for the host

    @classmethod
    def named(cls, given: str | type) -> "Entrant":
        """A compiled bot by its name, or a Python bot as its class or as `module:Class`."""
        if isinstance(given, type):
            return cls(class_name(given), given, decisions_of(given))
        if is_expert(str(given)):
            name = bot_name(given)
            return cls(name, outside=EVERYTHING * is_master(name))
        if is_python_bot(str(given)):
            return cls.named(find_class(given))
        try:
            return cls(bot_name(given))
        except InputError as error:
            raise InputError(f"{error} Name a bot of your own as module:Class.") from None

    @classmethod
    def person(cls) -> "Entrant":
        return cls(PERSON, outside=EVERYTHING)

    def bot(self, edition: Edition | None = None) -> Bot:
        """Its compiled side."""
        has_stand_in = self.code or self.name == PERSON
        bot = new_bot(STAND_IN if has_stand_in else self.name, edition)
        bot.outside = self.outside
        if has_stand_in and self.outside >> Ask.MANAGE & 1:
            bot.attends = ALWAYS
        return bot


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

    def bots(self) -> list[Bot]:
        return [entrant.bot(self.position.edition) for entrant in self.entrants]

    def terms(self) -> Terms:
        names = tuple(entrant.name for entrant in self.entrants)
        return Terms(self.position, self.seed, names, tuple(bot.attends for bot in self.bots()))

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
    seed = read_seed(seed)
    entrants = [Entrant.named(bot) for bot in (bots.split(",") if isinstance(bots, str) else bots)]
    return Lineup(opening_position(len(entrants), edition, position, rules), entrants, seed)


def read_seed(seed: object) -> int:
    with within("seed"):
        return values.whole(seed, 0, LARGEST_SEED)


def opening_position(
    players: int,
    edition: EditionSource | None,
    position: str | PathLike[str] | Position | None,
    rules: Mapping[str, object],
) -> Position:
    """The position that is given, or else the start of a game of so many players."""
    if position is None:
        return Position.opening(edition_to_play(edition, rules), players)
    if not isinstance(position, Position):
        board = None if edition is None else load_edition(edition)
        position = load_position(position, board, _switches(rules))
    check_playable(position.edition)
    return position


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
