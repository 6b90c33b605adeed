"""The catalogue: how a function becomes a table that can be asked for by name."""

import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from inspect import getdoc
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

import numpy as np

from monocalc.markov.model import Model
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import DEFAULT_EDITION, EditionSource, load_edition
from monocalc.rules.errors import InputError, unknown, within
from monocalc.rules.fingerprints import fingerprint
from monocalc.rules.switches import SWITCHES
from monocalc.tables import catalogue as modules
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.column import Cell, Column
from monocalc.tables.table import Table


class Contents(NamedTuple):
    """What a table's function returns."""

    columns: Sequence[Column]
    rows: Iterable[Iterable[Any]]
    simulation: str = ""  # if any figure is simulated: what, and how much
    rerun: str = ""  # the commands that made it, one a line
    notice: str = ""  # if rows that a reader would expect are left out: which, and why


@dataclass(frozen=True)
class Option:
    """A table's own option: a keyword in Python, and `--name` on the command line."""

    name: str
    metavar: str
    help: str
    read: Callable[[Edition, Any], Any]  # checks a value, typed or from Python
    default: Callable[..., Any]  # a value for `read`, from the edition and the earlier options
    say: Callable[[Edition, Any], str]  # for a caption: "against 3 opponents"
    write: Callable[[Edition, Any], str] = lambda _, value: str(value)  # the inverse of `read`
    stand_in: str = ""  # says what the default is, if it is an example and no convention

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    function: Callable[..., Contents]
    options: Sequence[Option] = ()
    exact: bool = False  # whether it can be had in fractions
    by_stay: bool = True  # false if the jail stay plays no part, or both stays are in the rows
    standard: bool = False  # true if it exists for the standard game alone

    @property
    def plays_games(self) -> bool:
        """Whether it has to, for any but the standard game."""
        return any(option.name == "games" for option in self.options)

    @property
    def description(self) -> str:
        return " ".join((getdoc(self.function) or "").split())

    def make(self, model: Model, exact: bool = False, **given: Any) -> Table:
        edition = model.edition
        self._check(edition, exact, given)
        chosen, written = self._read(edition, given)
        contents = self.function(model.exact if exact else model, **chosen)
        options = [option for option in self.options if option.name in written]
        said = tuple(option.say(edition, chosen[option.name]) for option in options)
        is_played_now = self.plays_games and chosen["games"] is not None
        is_borrowed = (
            contents.simulation and not is_played_now and edition.source != DEFAULT_EDITION
        )
        played_on = load_edition().name if is_borrowed else ""
        assumptions = Assumptions(
            edition, self.by_stay, written, said, contents.simulation, contents.rerun, played_on
        )
        notices = [*self._stand_ins(given), contents.notice]
        if is_played_now:
            from monocalc.games.roster import caveats

            notices += caveats(["expert"], edition)
        words = ["monocalc", "table", self.id, *assumptions.flags(), *["--exact"] * exact]
        words += [word for option in options for word in (option.flag, written[option.name])]
        return Table(
            self.id,
            self.title,
            self.description,
            tuple(contents.columns),
            tuple(tuple(map(_plain, row)) for row in contents.rows),
            assumptions,
            shlex.join(words),
            " ".join(filter(None, notices)),
        )

    def default_options(self, edition: Edition) -> dict[str, str]:
        return self._read(edition, {})[1]

    def _stand_ins(self, given: Mapping[str, Any]) -> list[str]:
        """Whoever gives one option takes the answer for their own, so tell them what is not."""
        return [
            f"No {option.flag} was given, so the table uses {option.stand_in}."
            for option in self.options
            if given and option.stand_in and option.name not in given
        ]

    def _read(
        self, edition: Edition, given: Mapping[str, Any]
    ) -> tuple[dict[str, Any], dict[str, str]]:
        """Each option as the table's function takes it and, unless None, as a command writes it."""
        chosen: dict[str, Any] = {}
        for option in self.options:
            with within(name := option.name):
                value = given[name] if name in given else option.default(edition, **chosen)
                chosen[name] = option.read(edition, value)
        used = (option for option in self.options if chosen[option.name] is not None)
        return chosen, {option.name: option.write(edition, chosen[option.name]) for option in used}

    def _check(self, edition: Edition, exact: bool, given: Mapping[str, Any]) -> None:
        names = [option.name for option in self.options]
        for name in given.keys() - names:
            takes = f"It takes: {', '.join(names)}." if names else "It has none of its own."
            raise InputError(f"the table {self.id} has no option {name!r}. {takes}")
        if exact and not self.exact:
            covered = ", ".join(entry.id for entry in catalogue().values() if entry.exact)
            raise InputError(f"{self.id} does not come in fractions. These do: {covered}.")
        if self.standard and not is_standard(edition):
            raise InputError(
                f"{self.id} exists only for the edition {DEFAULT_EDITION} and its own rules, and "
                "for editions that differ from it only in their names."
            )


@lru_cache(maxsize=64)
def is_standard(edition: Edition) -> bool:
    """Whether it is the default edition in all but its names, its currency and the jail stay."""
    default = load_edition()
    return list(edition.groups) == list(default.groups) and fingerprint(edition) == fingerprint(
        default
    )


Function = TypeVar("Function", bound=Callable[..., Contents])
_entries: dict[str, Entry] = {}


def catalogued(id: str, title: str, **traits: Any) -> Callable[[Function], Function]:
    """Put a function of a model in the catalogue. Its docstring tells readers what it counts."""

    def register(function: Function) -> Function:
        if id in _entries:
            raise RuntimeError(f"two tables are named {id!r}")
        _entries[id] = Entry(id, title, function, **traits)
        return function

    return register


@cache
def catalogue() -> Mapping[str, Entry]:
    for module in iter_modules(modules.__path__):
        import_module(f"{modules.__name__}.{module.name}")
    return dict(sorted(_entries.items()))


def entry(id: str) -> Entry:
    return catalogue()[values.choice(id, catalogue(), "table")]


def table(
    id: str,
    edition: EditionSource = DEFAULT_EDITION,
    jail: str | int | None = None,
    convention: str | None = None,
    sides: int | None = None,
    *,
    exact: bool = False,
    **options: Any,
) -> Table:
    """A table of the catalogue. Further keywords are switches of the rules, or its own options."""
    found = entry(id)
    known = [*SWITCHES, *(option.name for option in found.options)]
    for name in options.keys() - known:
        raise unknown(f"option of {found.id},", name, known)
    switches = {name: options.pop(name) for name in SWITCHES if name in options}
    board = load_edition(edition).under(convention, jail=jail, sides=sides, **switches)
    return found.make(Model(board), exact, **options)


def _plain(value: Any) -> Cell:
    plain: Cell = value.item() if isinstance(value, np.generic) else value
    return plain
