"""An edition as the plain numbers that compiled code can read."""

from typing import Annotated

from monocalc.game.board import Kind
from monocalc.game.cards import Card, Do
from monocalc.game.edition import Edition
from monocalc.play.compiled.records import Constant, Vector, blank, filled

# What a square or a card does. Zero or more is a square's deck, or the square that a card leads to.
NOTHING, TO_JAIL, KEEP = -1, -2, -3
NO_JAIL = -1


class Course(Constant):
    length: int
    decks: int
    depth: int  # of the largest deck
    jail: int
    sides: int
    dice: int
    speed_die: bool
    tries: int  # for doubles, before paying
    three_doubles: bool
    jail_doubles_roll_again: bool
    doubles_survive_jail: bool
    settling: int  # rolls in which the dice alone spread a token over a whole lap
    wrapped: Annotated[Vector[int], "steps"]  # the square that each count of steps from Go leads to
    squares: Annotated[Vector[int], "places"]  # what each does
    next_deed: Annotated[Vector[int], "places"]  # after each square; itself if there is no other
    cards: Annotated[Vector[int], "draws"]  # what each does: `depth` for each square
    deck_sizes: Annotated[Vector[int], "decks"]


def course_of(edition: Edition) -> Course:
    rules, decks, length = edition.rules, list(edition.decks), len(edition.squares)
    deck_sizes = [len(deck) for deck in edition.decks.values()]
    depth, steps = max(deck_sizes, default=0), 2 * length + 2 * rules.sides + 3
    course = blank(Course, steps=steps, places=length, draws=length * depth, decks=len(decks))
    course.length, course.decks, course.depth, course.jail = length, len(decks), depth, NO_JAIL
    course.wrapped[:], course.deck_sizes[:] = [step % length for step in range(steps)], deck_sizes
    for number, square in enumerate(edition.squares):
        ahead = ((deed.number - number) % length for deed in edition.deeds)
        course.next_deed[number] = (number + min(filter(None, ahead), default=0)) % length
        course.squares[number] = NOTHING
        if square.kind is Kind.JAIL:
            course.jail = number
        elif square.kind is Kind.GO_TO_JAIL and rules.go_to_jail:
            course.squares[number] = TO_JAIL
        elif square.kind is Kind.CARD and rules.cards:
            course.squares[number] = decks.index(square.deck)
            for index, card in enumerate(edition.decks[square.deck]):
                course.cards[number * depth + index] = _effect(edition, card, number)
    longest = 2 if rules.pay_before_last_try else 3
    course.tries = {"short": 0, "1": 1, "2": 2, "long": longest}[rules.jail]
    course.settling = 500 + int(length**2 / (rules.dice * (rules.sides**2 - 1) / 12))
    switches = ("three_doubles", "jail_doubles_roll_again", "doubles_survive_jail", "speed_die")
    return filled(course, {name: getattr(rules, name) for name in ("sides", "dice", *switches)})


def _effect(edition: Edition, card: Card, square: int) -> int:
    match card.do:
        case Do.ADVANCE | Do.BACK_TO:
            return card.to
        case Do.BACK:
            return (square - card.steps) % len(edition.squares)
        case Do.NEAREST | Do.NEXT:
            while edition.squares[square].kind is not card.kind:
                square = (square + 1) % len(edition.squares)
            return square
        case Do.JAIL:
            return TO_JAIL
        case Do.JAIL_FREE:
            return KEEP
    return NOTHING
