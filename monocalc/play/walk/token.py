"""The rules of moving, compiled.

A real deck is shuffled once. A card is drawn from the top and goes back under the others, but a
jail card is held until it is spent in place of the next fine. Each pile is kept as a ring.
"""

from typing import Annotated

from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import Record, Vector
from monocalc.play.engine.records import Stream
from monocalc.play.engine.streams import below
from monocalc.play.walk.course import KEEP, NO_JAIL, NOTHING, TO_JAIL, Course


class Token(Record):
    random: Stream
    visits: Annotated[Vector[int], "places"]  # In Jail comes last
    piles: Annotated[Vector[int], "cards"]  # `depth` for each deck
    tops: Annotated[Vector[int], "decks"]
    left: Annotated[Vector[int], "decks"]
    held_decks: Annotated[Vector[int], "cards"]  # of each jail card in hand
    held_cards: Annotated[Vector[int], "cards"]


@entry
def count_landings(course: Course, token: Token, rolls: int, real_decks: int) -> None:
    """Count where a token's rolls end, once it has had time to forget Go."""
    random, visits, squares, sides = token.random, token.visits, course.squares, course.sides
    unseen = course.settling + below(random, course.settling)  # uneven, in case of a period
    in_jail = course.length
    _shuffle(course, token)
    held = place = doubles = misses = 0

    for roll in range(unseen + rolls):
        if roll == unseen:
            for square in range(in_jail + 1):
                visits[square] = 0
        first, second = 1 + below(random, sides), 1 + below(random, sides)
        double = first == second
        doubles = (doubles + 1) * double

        if place == in_jail:
            trying = misses < course.tries
            if trying and not double and misses < 2:
                misses += 1
                visits[place] += 1
                continue
            if held and not (trying and double):
                held -= 1
                _put_under(course, token, token.held_decks[held], token.held_cards[held])
            if trying and not course.jail_doubles_roll_again:
                doubles = 0
            place, misses = course.jail, 0

        if doubles == 3 and course.three_doubles:
            doubles = 0
            if course.jail != NO_JAIL:
                place = in_jail
            visits[place] += 1
            continue

        place = course.wrapped[place + first + second]
        effect = squares[place]
        while effect >= 0:
            deck, effect = effect, NOTHING
            if not real_decks:
                effect = course.cards[place * course.depth + below(random, course.deck_sizes[deck])]
            elif token.left[deck]:
                card = _take_top(course, token, deck)
                effect = course.cards[place * course.depth + card]
                if effect == KEEP:
                    token.held_decks[held], token.held_cards[held] = deck, card
                    held += 1
                else:
                    _put_under(course, token, deck, card)
            if effect >= 0:
                place, effect = effect, squares[effect]
        if effect == TO_JAIL:
            place = in_jail
            doubles *= course.doubles_survive_jail
        visits[place] += 1


@kernel
def _shuffle(course: Course, token: Token) -> None:
    """Put each deck's cards in random order (Fisher and Yates)."""
    for deck in range(course.decks):
        first, token.left[deck] = deck * course.depth, course.deck_sizes[deck]
        for card in range(course.deck_sizes[deck]):
            slot = first + below(token.random, card + 1)
            token.piles[first + card] = token.piles[slot]
            token.piles[slot] = card


@kernel
def _take_top(course: Course, token: Token, deck: int) -> int:
    card = token.piles[deck * course.depth + token.tops[deck]]
    token.tops[deck] = (token.tops[deck] + 1) % course.depth
    token.left[deck] -= 1
    return card


@kernel
def _put_under(course: Course, token: Token, deck: int, card: int) -> None:
    token.piles[deck * course.depth + (token.tops[deck] + token.left[deck]) % course.depth] = card
    token.left[deck] += 1
