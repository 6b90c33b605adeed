"""How a function becomes a table of the catalogue, and what the tables of stored games share."""

import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from inspect import getdoc
from typing import Any, NamedTuple, TypeVar

import numpy as np

from monocalc.markov.model import Model
from monocalc.results.stored import Stored
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import DEFAULT_EDITION, fingerprint, load_edition
from monocalc.rules.errors import InputError, within
from monocalc.tables.assumptions import Assumptions
from monocalc.tables.column import Cell, Column, Kind
from monocalc.tables.table import Table

PLAYERS = 4  # unless a table says otherwise
STORED: dict[str, Any] = {"by_stay": False, "standard": True}  # their traits in the catalogue

GAMES = Column("games", "Games", "integer")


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
        if self.standard and edition.scale > 1:
            contents = _scaled(self.function(Model(edition.unscaled), **chosen), edition.scale)
        else:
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
            covered = ", ".join(sorted(entry.id for entry in ENTRIES.values() if entry.exact))
            raise InputError(f"{self.id} does not come in fractions. These do: {covered}.")
        if self.standard and not is_standard(edition):
            raise InputError(
                f"{self.id} exists only for the edition {DEFAULT_EDITION} and its own rules, and "
                "for editions that differ from it only in their names and their scale."
            )


def _scaled(contents: Contents, scale: int) -> Contents:
    times = [scale if column.kind == "money" else 1 for column in contents.columns]
    rows = [
        [cell and cell * n for cell, n in zip(row, times, strict=True)] for row in contents.rows
    ]
    return contents._replace(rows=rows)


@lru_cache(maxsize=64)
def is_standard(edition: Edition) -> bool:
    """Whether it is the default edition in all but its names, its scale and the jail stay."""
    default = load_edition()
    return list(edition.groups) == list(default.groups) and fingerprint(edition) == fingerprint(
        default
    )


Function = TypeVar("Function", bound=Callable[..., Contents])
ENTRIES: dict[str, Entry] = {}


def catalogued(id: str, title: str, **traits: Any) -> Callable[[Function], Function]:
    """Put a function of a model in the catalogue. Its docstring tells readers what it counts."""

    def register(function: Function) -> Function:
        if id in ENTRIES:
            raise RuntimeError(f"two tables are named {id!r}")
        ENTRIES[id] = Entry(id, title, function, **traits)
        return function

    return register


def _plain(value: Any) -> Cell:
    plain: Cell = value.item() if isinstance(value, np.generic) else value
    return plain


def interval(figure: Column, prefix: str = "") -> list[Column]:
    """The columns for the two ends of a figure's 95% interval."""
    end = replace(figure, bounds=figure.key)
    return [
        replace(end, key=f"{prefix}low", label="From", unit="the low end of the 95% interval"),
        replace(end, key=f"{prefix}high", label="To", unit="the high end of the 95% interval"),
    ]


def estimated(key: str, label: str, kind: Kind, unit: str, digits: int = 1) -> list[Column]:
    """A figure, and the two ends of its interval."""
    figure = Column(key, label, kind, unit, digits)
    return [figure, *interval(figure, f"{key}_")]


def how_many(counts: Iterable[int]) -> str:
    """`2,000`, or `at least 2,000` where the samples differ, which is true of any rows shown."""
    sizes = set(counts)
    return f"{'at least ' * (len(sizes) > 1)}{min(sizes):,}"


def rerun(result: Stored) -> str:
    return f"{result.command}  # seed {result.seed}"
