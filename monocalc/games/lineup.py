"""Who plays a run of games, and on what terms: compiled bots, Python bots and people."""

import re
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from monocalc.engine.bots.loop import EVERYTHING
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import ALWAYS, VERSION, Ask
from monocalc.games.roster import bot_name, is_expert, is_master, new_bot
from monocalc.games.setup import check_playable
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import (
    BUILT_IN,
    DEFAULT_EDITION,
    EditionSource,
    edition_from,
    edition_table,
    load_edition,
)
from monocalc.rules.errors import InputError, quoted, unknown, within
from monocalc.rules.position import Position, check_player_count, unnamed
from monocalc.rules.position_file import load_position, position_from, position_table
from monocalc.rules.switches import read_switches
from monocalc.rules.values import LARGEST_SEED

PERSON = "person"
STAND_IN = "holder"  # answers what a Python bot leaves open
DECISIONS = {ask.name.lower(): ask for ask in Ask if ask not in (Ask.NOTHING, Ask.OVER)}


@dataclass(frozen=True)
class Terms:
    position: Position
    seed: int
    bots: tuple[str, ...]  # as they sit in game 0; each moves one seat on with every game
    attends: tuple[int, ...]  # when each is asked to manage
    version: int = VERSION  # of the rules

    def bot_in(self, seat: Any, number: Any) -> Any:
        """Which of `bots` has a seat in a game. It takes arrays too."""
        return (seat - number) % len(self.bots)

    def anonymous(self) -> "Terms":
        """Without the players' names, or the folder of a bot's model file."""
        bots = tuple(re.sub(r"@.*[/\\]", "@", bot) for bot in self.bots)
        players = (replace(p, name=unnamed(seat)) for seat, p in enumerate(self.position.players))
        return replace(self, bots=bots, position=replace(self.position, players=tuple(players)))

    def written(self) -> dict[str, Any]:
        """For JSON. It holds the whole edition, so that it needs no other file."""
        return {
            "seed": self.seed,
            "bots": self.bots,
            "attends": self.attends,
            "rules_version": self.version,
            "position": position_table(self.position),
            "edition": edition_table(self.position.edition),
        }

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> "Terms":
        position = position_from(written["position"], _edition(written["edition"]))
        bots, attends = tuple(map(str, written["bots"])), tuple(map(int, written["attends"]))
        seed, version = int(written["seed"]), int(written.get("rules_version", 1))
        if not 1 <= version <= VERSION:
            raise InputError("it was played under the rules of a later release. Upgrade monocalc.")
        if not (len(bots) == len(attends) == len(position.players) and 0 <= seed <= LARGEST_SEED):
            raise ValueError("these are not the terms of a game")
        return cls(position, seed, bots, attends, version)


def _edition(written: Mapping[str, Any]) -> Edition:
    """As the built-in edition that it equals, if there is one, so that it has that name."""
    edition = edition_from(written)
    known = (replace(load_edition(name), rules=edition.rules) for name in BUILT_IN)
    return next((other for other in known if replace(other, notes=()) == edition), edition)


class BotError(InputError):
    """A bot raised an exception or answered illegally."""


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
    switches = read_switches(rules)
    if "jail" in switches:
        raise InputError(
            "the rule jail is for the odds: in whole games the bots choose their stay."
        )
    return switches


def is_python_bot(name: str) -> bool:
    return ":" in name and not is_expert(name)


def look_here_for(names: Iterable[str]) -> None:
    """Let the bots that a user names on the command line be found in the current folder."""
    if any(map(is_python_bot, names)):
        sys.path.insert(0, str(Path.cwd()))


def class_name(bot: type) -> str:
    return f"{bot.__module__}:{bot.__qualname__}"


def find_class(name: str) -> type:
    """The class that `module:Class` names."""
    module_name, _, attribute = (part.strip() for part in name.rpartition(":"))
    with within(f"bot {quoted(name)}"):
        if module_name.endswith(".py") or not all(map(str.isidentifier, module_name.split("."))):
            raise InputError("expected module:Class, such as mine:Miser for a class in mine.py.")
        try:
            module = import_module(module_name)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and error.name == module_name:
                raise InputError(f"there is no module {module_name} here or installed.") from None
            raise InputError(f"importing {module_name} raised {described(error)}.") from None
        classes = {key: found for key, found in vars(module).items() if isinstance(found, type)}
        if attribute not in classes:
            raise unknown("class", attribute, (k for k in classes if hasattr(classes[k], "decide")))
        return classes[attribute]


def decisions_of(bot: type) -> int:
    """The decisions that are put to a bot, with one bit for each."""
    with within(f"bot {quoted(class_name(bot))}"):
        if not callable(getattr(bot, "decide", None)):
            raise InputError("the class needs a method decide(self, view).")
        names = getattr(bot, "decisions", tuple(DECISIONS))
        if not isinstance(names, list | tuple | set | frozenset):
            raise InputError('decisions must be a list of names, such as ["buy", "bid"].')
        return sum({1 << DECISIONS[values.choice(name, DECISIONS, "decision")] for name in names})


def described(error: BaseException) -> str:
    """An exception in one line, with the last place in the user's own code that it came through."""
    hidden = str(Path(__file__).parent.parent), "<"  # this package, and code that has no file
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if not f.filename.startswith(hidden) and "importlib" not in f.filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"
