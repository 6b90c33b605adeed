"""An edition as the plain numbers that compiled code can read."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monocalc.game.board import Kind
from monocalc.game.cards import Card, Do
from monocalc.game.edition import Edition

# What a square or a card does. Zero or more is a square's deck, or the square that a card leads to.
NOTHING, TO_JAIL, KEEP = -1, -2, -3
NO_JAIL = -1


class Course(NamedTuple):
    wrapped: NDArray[np.int64]  # the square that each count of steps from Go leads to
    squares: NDArray[np.int64]  # what each does
    cards: NDArray[np.int64]  # what each does, by the square where it is drawn and its number
    deck_sizes: NDArray[np.int64]
    jail: int
    sides: int
    tries: int  # for doubles, before paying
    three_doubles: bool
    jail_doubles_roll_again: bool
    doubles_survive_jail: bool
    settling: int  # rolls in which the dice alone spread a token over a whole lap


def course_of(edition: Edition) -> Course:
    rules, decks = edition.rules, list(edition.decks)
    sizes = np.array([len(deck) for deck in edition.decks.values()], dtype=np.int64)
    squares = np.full(len(edition.squares), NOTHING, dtype=np.int64)
    cards = np.full((len(squares), sizes.max(initial=0)), NOTHING, dtype=np.int64)
    jail = NO_JAIL
    for number, square in enumerate(edition.squares):
        if square.kind is Kind.JAIL:
            jail = number
        elif square.kind is Kind.GO_TO_JAIL and rules.go_to_jail:
            squares[number] = TO_JAIL
        elif square.kind is Kind.CARD and rules.cards:
            squares[number] = decks.index(square.deck)
            for index, card in enumerate(edition.decks[square.deck]):
                cards[number, index] = _effect(edition, card, number)
    longest = 2 if rules.pay_before_last_try else 3
    dice_variance = (rules.sides**2 - 1) / 6
    return Course(
        np.arange(len(squares) + 2 * rules.sides, dtype=np.int64) % len(squares),
        squares,
        cards,
        sizes,
        jail,
        rules.sides,
        {"short": 0, "1": 1, "2": 2, "long": longest}[rules.jail],
        rules.three_doubles,
        rules.jail_doubles_roll_again,
        rules.doubles_survive_jail,
        settling=500 + int(len(squares) ** 2 / dice_variance),
    )


def _effect(edition: Edition, card: Card, square: int) -> int:
    match card.do:
        case Do.ADVANCE | Do.BACK_TO:
            return card.to
        case Do.BACK:
            return (square - card.steps) % len(edition.squares)
        case Do.NEAREST:
            while edition.squares[square].kind is not card.kind:
                square = (square + 1) % len(edition.squares)
            return square
        case Do.JAIL:
            return TO_JAIL
        case Do.JAIL_FREE:
            return KEEP
    return NOTHING
