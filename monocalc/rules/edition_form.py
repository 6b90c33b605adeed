"""What an edition file may hold: its keys, the type of each value, and what makes it playable."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from monocalc.rules import values
from monocalc.rules.board import HOTEL, Card, Do, Group, Kind, Square
from monocalc.rules.edition import GO, Edition
from monocalc.rules.errors import InputError, quoted, unknown, within
from monocalc.rules.forms import Amount, Form, Key, Keyed, SignedAmount, Switch, Text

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
    Do.FORWARD: ("steps",),
    Do.BACK: ("steps",),
    Do.BACK_TO: ("to",),
    Do.CASH: ("amount",),
    Do.EACH_PLAYER: ("amount",),
    Do.REPAIRS: ("house", "hotel"),
    Do.FINE_OR_DRAW: ("amount", "deck"),
}
MOST_CARDS = 1_000
MOST_DRAWS = 20_000  # runs of cards over all squares: the chain holds each one for every roll
LONGEST_DRAW = 50
LARGEST_SCALE = 100_000
_USUAL_RENTS = {Kind.RAILROAD: 4, Kind.UTILITY: 2}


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
    scale: Annotated[int, BeforeValidator(partial(values.whole, least=1, most=LARGEST_SCALE))] = 1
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


def check_edition(edition: Edition) -> None:
    for square in edition.squares:
        with within(f"squares.{square.number}"):
            _check_square(edition, square)
    for group in edition.groups.values():
        _check_rents(group)
    for deck, cards in edition.decks.items():
        if not 1 <= len(cards) <= MOST_CARDS:
            raise InputError(f"decks.{deck}: expected 1 to {MOST_CARDS:,} cards, not {len(cards)}.")
        for position, card in enumerate(cards, start=1):
            with within(f"decks.{deck}[{position}]"):
                _check_card(edition, card)
    _check_drawing_ends(edition)


def _check_square(edition: Edition, square: Square) -> None:
    if (square.kind is Kind.GO) != (square.number == GO):
        raise InputError(f'square {GO}, and no other, must have kind = "go".')
    if square.kind is Kind.JAIL and square.number != edition.jail:
        raise InputError(f"a board has one jail at most, and square {edition.jail} is one already.")
    if square.kind is Kind.GO_TO_JAIL and edition.jail is None:
        raise InputError('it sends to jail, but no square has kind = "jail".')
    if square.kind is Kind.CARD and square.deck not in edition.decks:
        raise InputError(f"{unknown('deck', square.deck, edition.decks)} Decks go under [decks].")
    if square.kind is Kind.STREET and square.group in _USUAL_RENTS:
        raise InputError(f"the group {square.group!r} is not for streets; name it after a colour.")


def _check_rents(group: Group) -> None:
    if group.kind is Kind.STREET:
        fewest = most = HOTEL + 1
        meaning = "bare, with 1 to 4 houses, and with a hotel"
    else:
        fewest = len(group.squares)
        most = max(fewest, _USUAL_RENTS[group.kind])
        meaning = f"one for each {group.kind} that a player can hold"
    for square in group.squares:
        if not fewest <= len(square.rents) <= most:
            raise InputError(
                f"squares.{square.number}.rents: expected {fewest} rents ({meaning}), "
                f"not {len(square.rents)}."
            )


def _check_card(edition: Edition, card: Card) -> None:
    last = len(edition.squares) - 1
    if not 0 <= card.to <= last:
        raise InputError(f"to = {card.to} leads off the board, whose squares are 0 to {last}.")
    if card.do is Do.FORWARD and card.steps > last:
        raise InputError(f"steps = {card.steps} is a lap or more. The most is {last}.")
    if card.kind and card.kind not in edition.groups:
        raise InputError(f"it leads to the nearest {card.kind}, but the board has none.")
    if card.do is Do.JAIL and edition.jail is None:
        raise InputError('it sends to jail, but no square has kind = "jail".')
    if card.do is Do.FINE_OR_DRAW and card.deck not in edition.decks:
        raise unknown("deck", card.deck, edition.decks)


def _check_drawing_ends(edition: Edition) -> None:
    """A card that leads to a card square draws again. That must be able to stop."""
    too_many = InputError(
        f"decks: the cards can be drawn in more than {MOST_DRAWS:,} ways, or more than "
        f"{LONGEST_DRAW} in a row, which is the limit. Use fewer cards or card squares."
    )
    decks = {s.number: edition.decks[s.deck] for s in edition.squares if s.kind is Kind.CARD}
    if sum(map(len, decks.values())) > MOST_DRAWS:
        raise too_many
    onward = edition.onward
    endless = {square for square in decks if len(onward[square]) == len(decks[square])}
    while ending := {square for square in endless if not endless.issuperset(onward[square])}:
        endless -= ending
    if endless:
        raise InputError(
            f"decks.{edition.squares[min(endless)].deck}: the cards draw for ever, on squares "
            f"{', '.join(map(str, sorted(endless)[:12]))}. Lead one to a square without cards."
        )
    runs = {square: len(cards) for square, cards in decks.items()}
    depth: dict[int, int] = {}
    for square in edition.drawing_order or ():
        runs[square] += sum(runs[to] - 1 for to in onward[square])
        depth[square] = 1 + max((depth[to] for to in onward[square]), default=0)
    if edition.drawing_order is None:  # then any square's last two cards may follow any square
        last_two = sum(runs.values()) + sum(runs[to] for each in onward.values() for to in each)
        runs = dict.fromkeys(decks, last_two)
    if sum(runs.values()) > MOST_DRAWS or max(depth.values(), default=0) > LONGEST_DRAW:
        raise too_many
