"""An edition: a board, its decks, its money and its rules."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, pairwise
from math import gcd
from numbers import Integral
from typing import Any

from monocalc.rules.board import Card, Do, Group, Kind, Square
from monocalc.rules.errors import InputError, quoted, unknown
from monocalc.rules.names import fitting, spelling
from monocalc.rules.switches import Rules

IN_JAIL = "In Jail"
RENAMED = {"Gefängnis": "Nur zu Besuch"}  # stored files call a square what its release did
RAILROAD = "railroad"
GO = 0
BOARD_SIDES = 4
MOST_SQUARES_WITH_SPEED_DIE = 100  # three of a kind leads from every square to every other
_USUAL_CASH = 1_500
_MOST_PARTS = 8  # of one name


@dataclass(frozen=True)
class Edition:
    """A *place* is where a token can be: a square's number, or `in_jail` after the last one."""

    name: str
    currency: str
    salary: int
    starting_cash: int
    jail_fine: int
    houses: int
    hotels: int
    squares: tuple[Square, ...]
    groups: Mapping[str, Group] = field(hash=False)
    decks: Mapping[str, tuple[Card, ...]] = field(hash=False)
    rules: Rules
    notes: tuple[str, ...]
    own_rules: Rules = field(compare=False)  # as its file has them, before `under`
    source: str = field(compare=False)  # what `--edition` takes to name it: a name or a path
    currency_after: bool = False  # 200 €, and not €200
    in_jail_name: str = ""  # in place of IN_JAIL
    # What sentences call one. Games were stored without it, and must still match their edition.
    railroad_word: str = field(default=RAILROAD, compare=False)

    def __post_init__(self) -> None:
        if self.rules.speed_die and len(self.squares) > MOST_SQUARES_WITH_SPEED_DIE:
            raise InputError(
                f"with the Speed Die, a board has a limit of {MOST_SQUARES_WITH_SPEED_DIE} "
                f"squares, and this one has {len(self.squares):,}."
            )

    def under(self, convention: str | None = None, **switches: object) -> "Edition":
        """This edition under a convention, then with switches set. None changes nothing."""
        changes = {name: value for name, value in switches.items() if value is not None}
        return replace(self, rules=self.rules.changed({"convention": convention, **changes}))

    def repriced(self, new: Callable[[int], int]) -> "Edition":
        """With a function applied to every amount of money."""

        def each(thing: Any, *keys: str, **others: Any) -> Any:
            return replace(thing, **{key: new(getattr(thing, key)) for key in keys}, **others)

        squares = tuple(
            each(square, "price", "house", "amount", rents=tuple(map(new, square.rents)))
            for square in self.squares
        )
        groups = {
            key: replace(group, squares=tuple(squares[deed.number] for deed in group.squares))
            for key, group in self.groups.items()
        }
        decks = {
            key: tuple(each(card, "amount", "house", "hotel") for card in cards)
            for key, cards in self.decks.items()
        }
        rules = each(self.rules, "pot_start", "snake_eyes")
        bank: Edition = each(self, "salary", "starting_cash", "jail_fine", rules=rules)
        return replace(bank, squares=squares, groups=groups, decks=decks)

    @cached_property
    def scale(self) -> int:
        """How many times the usual its amounts are, if they are all multiples of that."""
        amounts: dict[int, int] = {}
        replace(self, rules=Rules()).repriced(lambda amount: amounts.setdefault(amount, amount))
        step = gcd(*amounts)
        return step if 1 < step <= self.starting_cash // _USUAL_CASH else 1

    @cached_property
    def unscaled(self) -> "Edition":
        return self.repriced(lambda amount: amount // self.scale) if self.scale > 1 else self

    @property
    def around_amounts(self) -> tuple[str, str]:
        """What is written before an amount of money, and after it."""
        is_after = self.currency_after and self.currency
        return ("", f" {self.currency}") if is_after else (self.currency, "")

    @cached_property
    def jail(self) -> int | None:
        """The jail's square, if the board has one."""
        return next((square.number for square in self.squares if square.kind is Kind.JAIL), None)

    @property
    def in_jail(self) -> int:
        return len(self.squares)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The name of each place."""
        jailed = () if self.jail is None else (self.in_jail_name or IN_JAIL,)
        return (*(square.name for square in self.squares), *jailed)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """Names made unique by the square's number where needed: `Chance (7)`."""
        uses = Counter(self.names)
        return tuple(
            name if uses[name] == 1 else f"{name} ({place})"
            for place, name in enumerate(self.names)
        )

    @cached_property
    def deeds(self) -> tuple[Square, ...]:
        return tuple(square for square in self.squares if square.is_deed)

    @cached_property
    def streets(self) -> tuple[Square, ...]:
        return tuple(deed for deed in self.deeds if deed.kind is Kind.STREET)

    @cached_property
    def colours(self) -> tuple[Group, ...]:
        """The sets of streets, in board order."""
        return tuple(group for group in self.groups.values() if group.kind is Kind.STREET)

    @cached_property
    def board_sides(self) -> tuple[range, ...]:
        """The squares of each side, from its corner on. A tiny board has fewer than four sides."""
        length, longer = divmod(len(self.squares), BOARD_SIDES)
        corners = accumulate((length + (side < longer) for side in range(BOARD_SIDES)), initial=0)
        return tuple(range(first, end) for first, end in pairwise(corners) if first < end)

    @cached_property
    def onward(self) -> dict[int, list[int]]:
        """For each card square, where its cards lead to another draw."""
        decks = {s.number: self.decks[s.deck] for s in self.squares if s.kind is Kind.CARD}
        return {
            square: [to for card in cards if (to := self.destination(card, square)) in decks]
            for square, cards in decks.items()
        }

    @cached_property
    def drawing_order(self) -> list[int] | None:
        """The card squares, each after those that it leads to. None if some lead round a loop."""
        try:
            return list(TopologicalSorter(self.onward).static_order())
        except CycleError:
            return None

    def deck_name(self, deck: str) -> str:
        """A deck goes by the name of the first square that draws from it."""
        return next((square.name for square in self.squares if square.deck == deck), deck)

    def place(self, given: object) -> int:
        """The place with this number or name, or the only one whose name it is short for."""
        written = str(given).strip()
        if isinstance(given, Integral) or re.fullmatch(r"-?\d{1,9}", written):
            if 0 <= (number := int(written)) < len(self.names):
                return number
            raise InputError(f"unknown square {number}. They run from 0 to {len(self.names) - 1}.")
        if written in self.labels:
            return self.labels.index(written)
        if re.fullmatch(r"#\d{1,9}", written):
            return self.place(written[1:])
        if self.jail is not None and spelling(written, [IN_JAIL]) and self.in_jail_name:
            return self.in_jail  # the manual and the messages call it that in every edition
        for former, name in RENAMED.items():
            if name in self.labels and spelling(written, [former]):
                return self.labels.index(name)
        matches = fitting(written, self.names)
        if len(matches) > 1:
            if self.jail is not None and self.in_jail in matches:
                matches = sorted({*matches, self.jail})  # whatever it is named, it may be meant
            options = ", ".join(f"{self.names[place]} ({place})" for place in matches[:8])
            raise InputError(
                f"{quoted(given)} could be any of {options}. Give its full name or its number."
            )
        if not matches:
            hint = f"Give a square's name, or its number from 0 to {len(self.names) - 1}."
            raise InputError(f"{unknown('square', given, self.names)} {hint}")
        return matches[0]

    def deed(self, given: object) -> Square:
        """The deed with this name or number."""
        place = self.place(given)
        if place == self.in_jail or not self.squares[place].is_deed:
            raise InputError(f"{self.names[place]} is not a property: nobody can own it.")
        return self.squares[place]

    def group(self, given: object) -> Group:
        """The set with this key or name, in the plural too: `oranges`."""
        groups = list(self.groups.values())
        names = [name for group in groups for name in (group.key, group.name)]
        for written in (str(given), re.sub(r"(?i)s\s*$", "", str(given))):
            if found := spelling(written, names):
                return groups[found[0] // 2]
        raise unknown("set", given, self.groups)

    def destination(self, card: Card, square: int) -> int | None:
        """The place to which a card drawn on `square` moves the token, if it moves it."""
        size = len(self.squares)
        match card.do:
            case Do.ADVANCE | Do.BACK_TO:
                return card.to
            case Do.FORWARD:
                return (square + card.steps) % size
            case Do.BACK:
                return (square - card.steps) % size
            case Do.NEAREST | Do.NEXT:
                candidates = (deed.number for deed in self.groups[str(card.kind)].squares)
                return min(candidates, key=lambda number: (number - square) % size)
            case Do.JAIL:
                return self.in_jail
        return None


def items(edition: Edition, line: str, has_sums: bool = False) -> list[str]:
    """A line's items. A name keeps its own commas and `and`, and a sum its commas: 1,200."""
    comma = r"(?<!\d),|,(?!\d)" if has_sums else ","
    pieces = re.split(rf"({comma}|[;+]|(?<!\S)and(?!\S))", line, flags=re.IGNORECASE)
    found = []
    while pieces:  # parts, with a separator between each two
        lengths = range(min(len(pieces), 2 * _MOST_PARTS - 1), 1, -2)
        length = next((n for n in lengths if _is_one_name(edition, pieces[:n])), 1)
        found.append("".join(pieces[:length]).strip())
        del pieces[: length + 1]
    return list(filter(None, found))


def _is_one_name(edition: Edition, pieces: list[str]) -> bool:
    """Whether they fit a square together, and not different ones apart."""
    pieces = [*pieces[:-1], pieces[-1].partition("=")[0]]  # `B and O=mortgaged`
    name, parts = "".join(pieces).strip(), pieces[::2]
    if name.casefold() in map(str.casefold, edition.names):
        return True
    if "=" in name or not all(map(str.strip, parts)) or not fitting(name, edition.names):
        return False
    apart = {tuple(fitting(part, edition.names)) for part in parts}
    return len(apart) == 1 or any(len(places) != 1 for places in apart)


def money(edition: Edition, amount: float, digits: int = 0) -> str:
    """An amount with the edition's currency sign: `$1,200`, `−£4.66`, `200 €`.

    Each tenfold of the edition's scale takes the place of a decimal.
    """
    digits = max(digits - len(str(edition.scale)) + 1, 0)
    sign, (before, after) = "−" if round(amount, digits) < 0 else "", edition.around_amounts
    return f"{sign}{before}{abs(amount):,.{digits}f}{after}"
