"""The rules of moving, compiled.

A real deck is shuffled once. A card is drawn from the top and goes back under the others, but a
jail card is held until it is spent in place of the next fine. Each pile is kept as a ring.
"""

import numpy as np
from numpy.typing import NDArray

from monocalc.play.compiling import entry, kernel
from monocalc.play.engine.streams import Stream, below
from monocalc.play.walk.course import KEEP, NO_JAIL, NOTHING, TO_JAIL, Course

Ints = NDArray[np.int64]


@entry
def count_landings(course: Course, random: Stream, rolls: int, real_decks: bool) -> Ints:
    """Where a token's rolls end, once it has had time to forget Go. In Jail comes last."""
    unseen = course.settling + below(random, course.settling)  # uneven, in case of a period
    squares, cards, sizes, sides = course.squares, course.cards, course.deck_sizes, course.sides
    in_jail = len(squares)
    visits = np.zeros(in_jail + 1, dtype=np.int64)
    piles = _shuffled(sizes, random)
    left = sizes.copy()
    tops = np.zeros_like(sizes)
    hand = np.zeros((sizes.sum(), 2), dtype=np.int64)  # the deck and number of each card held
    held = place = doubles = misses = 0

    for roll in range(unseen + rolls):
        if roll == unseen:
            visits[:] = 0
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
                _put_under(piles, tops, left, hand[held, 0], hand[held, 1])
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
                effect = cards[place, below(random, sizes[deck])]
            elif left[deck]:
                card = _take_top(piles, tops, left, deck)
                effect = cards[place, card]
                if effect == KEEP:
                    hand[held, 0], hand[held, 1] = deck, card
                    held += 1
                else:
                    _put_under(piles, tops, left, deck, card)
            if effect >= 0:
                place, effect = effect, squares[effect]
        if effect == TO_JAIL:
            place = in_jail
            doubles *= course.doubles_survive_jail
        visits[place] += 1
    return visits


@kernel
def _shuffled(sizes: Ints, random: Stream) -> Ints:
    """A row for each deck, with its cards' numbers in random order (Fisher and Yates)."""
    piles = np.zeros((len(sizes), sizes.sum()), dtype=np.int64)
    for deck, size in enumerate(sizes):
        for card in range(size):
            slot = below(random, card + 1)
            piles[deck, card] = piles[deck, slot]
            piles[deck, slot] = card
    return piles


@kernel
def _take_top(piles: Ints, tops: Ints, left: Ints, deck: int) -> int:
    card: int = piles[deck, tops[deck]]
    tops[deck] = (tops[deck] + 1) % piles.shape[1]
    left[deck] -= 1
    return card


@kernel
def _put_under(piles: Ints, tops: Ints, left: Ints, deck: int, card: int) -> None:
    piles[deck, (tops[deck] + left[deck]) % piles.shape[1]] = card
    left[deck] += 1
