"""What can become of a token once the dice have put it on a square."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from monocalc.rules.board import Card, Kind
from monocalc.rules.edition import Edition


class Draw(NamedTuple):
    """A card, and the square on which it was drawn."""

    square: int
    card: Card


class Outcome(NamedTuple):
    """One way for a roll to finish. Given the square reached, its chance is one in `one_in`."""

    place: int
    draws: tuple[Draw, ...] = ()
    laps: int = 0  # times that the cards carried the token onto or past Go
    one_in: int = 1
    moved: bool = True  # false for a third double and for a failed try in jail
    led_by: Card | None = None  # the last card that moved the token
    stopover: "Outcome | None" = None  # where it had settled before Mr. Monopoly took it on


def outcomes(edition: Edition, number: int) -> list[Outcome]:
    """Every way to finish after reaching a place, drawing each card with replacement."""
    square = edition.squares[number] if number != edition.in_jail else None
    if square and square.kind is Kind.GO_TO_JAIL and edition.rules.go_to_jail:
        return [Outcome(edition.in_jail)]
    if square and square.kind is Kind.CARD and edition.rules.cards:
        deck = edition.decks[square.deck]
        return [end for card in deck for end in _after(edition, Draw(number, card), len(deck))]
    return [Outcome(number)]


def taken_on(edition: Edition, end: Outcome, sought: Sequence[Collection[int]]) -> Outcome:
    """Mr. Monopoly's move: to the next square of the first kind in `sought` that has one ahead."""
    kinds = () if end.place == edition.in_jail else sought
    for squares in kinds:
        if ahead := [square for square in squares if square != end.place]:
            to = min(ahead, key=lambda square: (square < end.place, square))
            return Outcome(to, end.draws, end.laps + (to < end.place), end.one_in, stopover=end)
    return end


def _after(edition: Edition, draw: Draw, deck_size: int) -> list[Outcome]:
    to = edition.destination(draw.card, draw.square)
    if to is None:
        return [Outcome(draw.square, (draw,), one_in=deck_size)]
    lap = draw.card.moves_forward and to < draw.square
    return [
        Outcome(
            end.place,
            (draw, *end.draws),
            lap + end.laps,
            deck_size * end.one_in,
            led_by=end.led_by or draw.card,
        )
        for end in outcomes(edition, to)
    ]
