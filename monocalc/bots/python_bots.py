"""Bots that users write: a class with a method `decide(view)`, made afresh for each game."""

import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from monocalc.bots.roster import is_expert
from monocalc.game import values
from monocalc.game.errors import InputError, quoted, unknown
from monocalc.game.files.forms import within
from monocalc.play.engine.codes import Ask

DECISIONS = {ask.name.lower(): ask for ask in Ask if ask not in (Ask.NOTHING, Ask.OVER)}


class BotError(InputError):
    """A bot raised an exception or answered illegally."""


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
    package = str(Path(__file__).parent.parent)
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        f
        for f in frames
        if not f.filename.startswith((package, "<")) and "importlib" not in f.filename
    ]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"
