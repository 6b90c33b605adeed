"""The shape of an edition file: its keys, and the type of each value."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from monocalc.game import values
from monocalc.game.board import Kind
from monocalc.game.cards import Do
from monocalc.game.errors import InputError, quoted
from monocalc.game.files.forms import Amount, Form, Key, Keyed, SignedAmount, Switch, Text

FORMAT = 1

SQUARE_KEYS: Mapping[Kind, tuple[str, ...]] = {
    **dict.fromkeys(Kind, ()),
    Kind.STREET: ("group", "price", "house", "rents"),
    Kind.RAILROAD: ("price", "rents"),
    Kind.UTILITY: ("price", "rents"),
    Kind.CARD: ("deck",),
    Kind.TAX: ("amount",),
}
CARD_KEYS: Mapping[Do, tuple[str, ...]] = {
    **dict.fromkeys(Do, ()),
    Do.ADVANCE: ("to",),
    Do.NEAREST: ("kind",),
    Do.NEXT: ("kind",),
    Do.BACK: ("steps",),
    Do.BACK_TO: ("to",),
    Do.CASH: ("amount",),
    Do.EACH_PLAYER: ("amount",),
    Do.REPAIRS: ("house", "hotel"),
    Do.FINE_OR_DRAW: ("amount", "deck"),
}


def check_keys(given: Iterable[str], needed: Iterable[str], what: str) -> None:
    """A square or a card has just the keys that its kind calls for."""
    have, need = set(given), list(needed)
    wanted = f"A {what} takes: {', '.join(need)}."
    if missing := [key for key in need if key not in have]:
        raise InputError(f"{missing[0]!r} is missing. {wanted}")
    if extra := sorted(have.difference(need)):
        raise InputError(f"{extra[0]!r} does not belong here. {wanted}")


def square_number(value: object, least: int = 0) -> int:
    """People try a name here, so say that it is the number that is wanted."""
    if isinstance(value, str) and not any(map(str.isdigit, value)):
        raise InputError(f"expected a square's number, counting from 0, not {quoted(value)}.")
    return values.whole(value, least)


def _one_of(choices: Iterable[str], what: str) -> BeforeValidator:
    return BeforeValidator(partial(values.choice, choices=[str(c) for c in choices], what=what))


def _colour(value: object) -> str:
    if not re.fullmatch(r"#[0-9a-f]{6}", colour := str(value).strip().lower()):
        raise InputError(f'expected a colour such as "#f7941d", not {quoted(value)}.')
    return colour


def _currency(value: object) -> str:
    return values.text(value) if str(value).strip() else ""


class SquareForm(Form):
    name: Text = ""
    kind: Annotated[Kind, _one_of(Kind, "kind of square")] = Kind.FREE
    group: Key = ""
    price: Amount = 0
    house: Amount = 0
    rents: list[Amount] = []
    amount: Amount = 0
    percent: Annotated[int, BeforeValidator(partial(values.whole, most=100))] = 0
    deck: Key = ""


class CardForm(Form):
    do: Annotated[Do, _one_of(Do, "card action")]
    to: Annotated[int, BeforeValidator(partial(square_number, least=-values.LARGEST_AMOUNT))] = 0
    kind: Annotated[Kind, _one_of([Kind.RAILROAD, Kind.UTILITY], "kind")] = Kind.RAILROAD
    steps: Annotated[int, BeforeValidator(partial(values.whole, least=1))] = 0
    amount: SignedAmount = 0
    house: Amount = 0
    hotel: Amount = 0
    deck: Key = ""

    @model_validator(mode="after")
    def _keys_fit_action(self) -> Self:
        check_keys(self.model_fields_set, ("do", *CARD_KEYS[self.do]), f"'{self.do}' card")
        if self.do is Do.FINE_OR_DRAW and self.amount < 0:
            raise InputError(f"amount is the fine to pay: write {-self.amount}.")
        return self


class GroupForm(Form):
    name: Text = ""
    colour: Annotated[str, BeforeValidator(_colour)] = ""


class EditionForm(Form):
    format: Amount = FORMAT
    extends: Text = ""
    name: Text = ""
    currency: Annotated[str, BeforeValidator(_currency)] = ""
    currency_after: Switch = False
    in_jail_name: Text = ""
    railroad_word: Text = ""
    salary: Amount = 0
    starting_cash: Amount = 0
    jail_fine: Amount = 0
    houses: Amount = 0
    hotels: Amount = 0
    notes: list[Text] = []
    rules: Annotated[dict[str, Any], Keyed] = {}
    groups: Annotated[dict[str, GroupForm], Keyed] = {}
    squares: dict[str, SquareForm] = {}
    decks: Annotated[dict[str, list[CardForm]], Keyed] = {}
