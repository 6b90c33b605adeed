"""Read and write editions, and tell whether two are the same game under other names.

Built-in ones and a user's own come through the same reader.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cache, lru_cache
from itertools import cycle
from os import PathLike, fspath
from os.path import exists
from pathlib import Path
from typing import Any

from monocalc.rules import values
from monocalc.rules.board import Card, Group, Kind, Square
from monocalc.rules.edition import RAILROAD, Edition
from monocalc.rules.edition_form import (
    CARD_KEYS,
    FORMAT,
    SQUARE_KEYS,
    EditionForm,
    GroupForm,
    SquareForm,
    check_edition,
    check_keys,
    square_number,
)
from monocalc.rules.errors import InputError, within
from monocalc.rules.forms import check_format, parse_toml, read_toml
from monocalc.rules.switches import Rules

DEFAULT_EDITION = "us"
BUILT_IN = (DEFAULT_EDITION, "us-classic", "uk", "uk-classic", "de", "fr")
MOST_SQUARES = 1_000
MANUAL = '"Your own board" (docs/reference/edition-file.md)'

_FOLDER = Path(__file__).with_name("editions")
_BANK = ("currency", "salary", "starting_cash", "jail_fine", "houses", "hotels")
_SPARE_COLOURS = ("#00897b", "#7e57c2", "#9e9d24", "#c2185b", "#546e7a", "#ff7043")

EditionSource = Edition | str | PathLike[str]
_LATER_SWITCHES = ("dice", "buy_on_first_lap", "houses_before_hotel", "most_jail_turns")
_COSMETIC = ("notes", "colour", "railroad_word", "source", "own_rules")


def load_edition(source: EditionSource = DEFAULT_EDITION) -> Edition:
    """The edition with this name, or in this file."""
    if isinstance(source, Edition):
        return source
    given = fspath(source) if isinstance(source, PathLike) else str(source)
    if isinstance(source, PathLike) or _looks_like_file(given):
        with within(given):
            return edition_from(read_toml(Path(given), MANUAL), source=given)
    return _built_in(values.choice(given, BUILT_IN, "edition"))


def edition_from(table: Mapping[str, Any], source: str = "custom") -> Edition:
    """The edition that the parsed contents of a file describe."""
    check_format(table, FORMAT)
    form = EditionForm.read(table)
    with within("extends"):
        extended = values.choice(form.extends, BUILT_IN, "edition") if form.extends else ""
    # The default edition is the one file that has nothing to fall back on.
    defaults = None if source == DEFAULT_EDITION else _built_in(extended or DEFAULT_EDITION)
    if defaults and form.scale > 1:
        defaults = defaults.repriced(lambda amount: amount * form.scale)
    parent = defaults if extended else None
    with within("rules"):
        for key in form.rules.keys() & EditionForm.model_fields.keys():
            raise InputError(f"{key!r} is not a rule. Move its line above [rules], to the top.")
        rules = (parent.rules if parent else Rules()).changed(form.rules)
    squares = _squares(form.squares, parent.squares if parent else ())
    decks = {key: tuple(Card(**card.given()) for card in deck) for key, deck in form.decks.items()}
    edition = Edition(
        name=form.name or (f"{parent.name}, modified" if parent else "Custom board"),
        **{key: getattr(form if key in form.given() else defaults, key) for key in _BANK},
        squares=squares,
        groups=_groups(form.groups, squares, defaults.groups if defaults else {}),
        decks={**(parent.decks if parent else {}), **decks},
        rules=rules,
        own_rules=rules,
        notes=parent.notes if parent and "notes" not in form.given() else tuple(form.notes),
        source=source,
        # Whoever names another currency has not asked for the old one's place.
        currency_after=(
            form if not parent or form.given().keys() & {"currency", "currency_after"} else parent
        ).currency_after,
        in_jail_name=form.in_jail_name or (parent.in_jail_name if parent else ""),
        railroad_word=form.railroad_word or (parent.railroad_word if parent else RAILROAD),
    )
    check_edition(edition)
    if parent:
        _check_new_decks_are_drawn(edition, parent)
    return edition


def _check_new_decks_are_drawn(edition: Edition, parent: Edition) -> None:
    """Or a misspelt deck would leave the inherited one in play, without a word."""
    drawn = {square.deck for square in edition.squares}
    drawn |= {card.deck for cards in edition.decks.values() for card in cards}
    for key in edition.decks:
        if key not in drawn and key not in parent.decks:
            raise InputError(
                f"decks.{key}: no square draws from this deck. Give it a square, "
                f"or name the deck that it replaces: {' or '.join(parent.decks)}."
            )


def _looks_like_file(given: str) -> bool:
    if given.strip().lower() in BUILT_IN or "\0" in given:
        return False
    return exists(given) or any(mark in given for mark in "./\\")  # noqa: PTH110 (never raises)


@cache
def _built_in(name: str) -> Edition:
    return edition_from(parse_toml((_FOLDER / f"{name}.toml").read_text("utf-8")), source=name)


def _squares(forms: Mapping[str, SquareForm], inherited: tuple[Square, ...]) -> tuple[Square, ...]:
    if len(forms) > MOST_SQUARES:
        raise InputError(f"squares: {len(forms):,} is past the limit of {MOST_SQUARES:,} squares.")
    squares, seen = dict(enumerate(inherited)), set()
    for written, form in forms.items():
        with within(f"squares.{written}"):
            number = square_number(written)
            if number >= MOST_SQUARES:
                raise InputError(f"this is past the limit of {MOST_SQUARES:,} squares.")
            if number in seen:
                raise InputError(f"square {number} is given twice.")
            seen.add(number)
            squares[number] = _square(number, form.given(), squares.get(number))
    if missing := [n for n in range(max(squares, default=0) + 1) if n not in squares]:
        raise InputError(
            f"squares: square {missing[0]} is missing. List every square from 0 up, "
            f'or inherit the rest with extends = "{DEFAULT_EDITION}".'
        )
    return tuple(squares[number] for number in range(len(squares)))


def _square(number: int, given: dict[str, Any], old: Square | None) -> Square:
    if old:
        # A square that changes its kind keeps only its name.
        same_kind = given.get("kind", old.kind) is old.kind
        kept = ("name", "kind", "percent", *SQUARE_KEYS[old.kind]) if same_kind else ("name",)
        given = {**{key: getattr(old, key) for key in kept}, **given}
    if "kind" not in given:
        raise InputError(f"'kind' is missing. The choices are: {', '.join(Kind)}.")
    kind = given["kind"]
    optional = {"percent"} if kind is Kind.TAX or not given.get("percent") else set()
    check_keys(given.keys() - optional, ("name", "kind", *SQUARE_KEYS[kind]), f"{kind} square")
    if kind in (Kind.RAILROAD, Kind.UTILITY):
        given["group"] = str(kind)
    return Square(number, **{**given, "rents": tuple(given.get("rents", ()))})


def _groups(
    forms: Mapping[str, GroupForm], squares: tuple[Square, ...], known: Mapping[str, Group]
) -> dict[str, Group]:
    """The sets: the colours in board order, then railroads and utilities."""
    deeds = sorted((s for s in squares if s.is_deed), key=lambda s: s.kind is not Kind.STREET)
    keys = list(dict.fromkeys(deed.group for deed in deeds))
    with within("groups"):
        for key in forms:
            values.choice(key, keys, "set")
    groups, spare = {}, cycle(_SPARE_COLOURS)
    for key in keys:
        form, usual = forms.get(key, GroupForm()), known.get(key)
        groups[key] = Group(
            key,
            form.name or (usual.name if usual else key.replace("_", " ").capitalize()),
            form.colour or (usual.colour if usual else next(spare)),
            tuple(deed for deed in deeds if deed.group == key),
        )
    return groups


def edition_table(edition: Edition) -> dict[str, Any]:
    """The inverse of `edition_from`, less the notes."""
    usual = vars(Rules())
    wording = {"currency_after": False, "in_jail_name": "", "railroad_word": RAILROAD}
    return {
        "format": FORMAT,
        **{key: getattr(edition, key) for key in ("name", *_BANK)},
        **{key: getattr(edition, key) for key in wording if getattr(edition, key) != wording[key]},
        "rules": {name: rule for name, rule in vars(edition.rules).items() if rule != usual[name]},
        "groups": {key: {"name": g.name, "colour": g.colour} for key, g in edition.groups.items()},
        "squares": {str(square.number): _written_square(square) for square in edition.squares},
        "decks": {
            deck: [{key: getattr(c, key) for key in ("do", *CARD_KEYS[c.do])} for c in cards]
            for deck, cards in edition.decks.items()
        },
    }


def _written_square(square: Square) -> dict[str, Any]:
    keys = ("name", "kind", *SQUARE_KEYS[square.kind], *["percent"] * bool(square.percent))
    return {key: getattr(square, key) for key in keys}


def fingerprint(edition: Edition) -> str:
    return _with_names(_nameless(edition.unscaled.under(polite=False)))


@lru_cache(maxsize=64)
def fits(saved: str, edition: Edition) -> bool:
    """Whether a model's fingerprint is this edition's.

    The first release hashed names too. Its fingerprints are known under the edition's own names,
    and under those of any built-in edition that is the same game. The second hashed the scale.
    """
    edition = edition.under(rounds=0, polite=False)  # which take no training
    own = fingerprint(edition)
    built_in = (replace(load_edition(name), rules=edition.rules) for name in BUILT_IN)
    return saved in (own, _with_names(edition), _with_names(_nameless(edition))) or any(
        saved == _with_names(other) and own == fingerprint(other) for other in built_in
    )


def _with_names(edition: Edition) -> str:
    # Its title changes nothing, and how long to stay in jail is for the players to choose.
    return edition_digest(replace(edition.under(jail="short"), name=""))


def _nameless(edition: Edition) -> Edition:
    """With no names or currency, and with sets and decks numbered in the order of the board."""
    sets = _numbered([square.group for square in edition.squares])
    decks = _numbered([*(square.deck for square in edition.squares), *edition.decks])
    squares = tuple(
        replace(square, name="", group=sets[square.group], deck=decks[square.deck])
        for square in edition.squares
    )
    cards = {
        decks[key]: tuple(replace(card, deck=decks[card.deck]) for card in deck)
        for key, deck in edition.decks.items()
    }
    wording: dict[str, Any] = {"currency": "", "currency_after": False, "in_jail_name": ""}
    return replace(edition, squares=squares, groups={}, decks=cards, **wording)


def _numbered(keys: list[str]) -> dict[str, str]:
    return {key: str(number) for number, key in enumerate(dict.fromkeys(["", *keys]))} | {"": ""}


@cache
def edition_digest(edition: Edition) -> str:
    # What is empty, or as it was before it had a switch, is left out. So nothing goes stale.
    usual = {name: getattr(Rules(), name) for name in _LATER_SWITCHES}

    def telling(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {
            k: v for k, v in pairs if (v != usual[k] if k in usual else v and k not in _COSMETIC)
        }

    data = asdict(edition, dict_factory=telling)
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]
