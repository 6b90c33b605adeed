"""One token, walked roll by roll.

The walk exists to check the chain, so it takes the edition's data and nothing else: where a card
leads, how long jail lasts and when a turn ends are all worked out again here.

A real deck is shuffled once. A card is drawn from the top and goes back under the others, but a
jail card is held until it is spent in place of the next fine. Each pile is kept as a ring.
"""

from typing import Annotated

from monocalc.engine.game.codes import LONGEST_RUN
from monocalc.engine.game.records import Stream
from monocalc.engine.game.streams import below
from monocalc.runtime.marks import entry, inlined, kernel
from monocalc.runtime.records import Constant, Record, Vector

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
    most_misses: int  # after which it stays in jail
    three_doubles: bool
    jail_doubles_roll_again: bool
    doubles_survive_jail: bool
    settling: int  # rolls in which the dice alone spread a token over a whole lap
    wrapped: Annotated[Vector[int], "steps"]  # the square that each count of steps from Go leads to
    squares: Annotated[Vector[int], "places"]  # what each does
    next_deed: Annotated[Vector[int], "places"]  # after each square; itself if there is no other
    cards: Annotated[Vector[int], "draws"]  # what each does: `depth` for each square
    deck_sizes: Annotated[Vector[int], "decks"]


class Token(Record):
    random: Stream
    place: int
    doubles: int
    misses: int  # of doubles, in jail
    held: int  # jail cards
    visits: Annotated[Vector[int], "places"]  # In Jail comes last
    stopovers: Annotated[Vector[int], "places"]  # from which Mr. Monopoly took it on
    piles: Annotated[Vector[int], "cards"]  # `depth` for each deck
    tops: Annotated[Vector[int], "decks"]
    left: Annotated[Vector[int], "decks"]
    held_decks: Annotated[Vector[int], "cards"]  # of each jail card in hand
    held_cards: Annotated[Vector[int], "cards"]


@entry
def count_landings(course: Course, token: Token, rolls: int, real_decks: int) -> None:
    """Count where a token's rolls end, once it has had time to forget Go."""
    unseen = course.settling + below(token.random, course.settling)  # uneven, in case of a period
    _shuffle(course, token)
    for stretch in (unseen, rolls):
        for place in range(course.length + 1):
            token.visits[place] = token.stopovers[place] = 0
        if course.dice == 2 and not course.speed_die:  # compiled apart, to keep it quick
            _walk(course, token, stretch, real_decks, 2, False)
        else:
            _walk(course, token, stretch, real_decks, course.dice, course.speed_die)


@inlined
def _walk(
    course: Course, token: Token, rolls: int, real_decks: int, dice: int, speed_die: bool
) -> None:
    """What is rarely needed stays in the token, so that the rest fits in registers."""
    random, visits, squares, wrapped = token.random, token.visits, course.squares, course.wrapped
    place, doubles, in_jail, sides = token.place, token.doubles, course.length, course.sides
    while rolls:
        rolls -= 1
        first, second = 1 + below(random, sides), 1 + below(random, sides) if dice == 2 else 0
        steps, double, goes_on = first + second, first == second, False
        if speed_die and not (place == in_jail and token.misses < course.tries):
            steps, double, goes_on = _with_speed_die(course, random, first, second)
        doubles = (doubles + 1) * double

        if place == in_jail:
            trying = token.misses < course.tries
            if trying and not double and token.misses < course.most_misses:
                token.misses += 1
                visits[place] += 1
                continue
            if token.held and not (trying and double):
                held = token.held = token.held - 1
                _put_under(course, token, token.held_decks[held], token.held_cards[held])
            if trying and not course.jail_doubles_roll_again:
                doubles = 0
            place, token.misses = course.jail, 0

        if doubles == 3 and course.three_doubles:
            doubles = 0
            if course.jail != NO_JAIL:
                place = in_jail
        else:
            place = wrapped[place + steps]
            if squares[place] != NOTHING:
                place = _follow_cards(course, token, place, real_decks)
                doubles *= (place != in_jail) | course.doubles_survive_jail
            if goes_on and place != in_jail:
                token.stopovers[place] += course.next_deed[place] != place
                place = course.next_deed[place]
        visits[place] += 1
    token.place, token.doubles = place, doubles


@kernel
def _with_speed_die(
    course: Course, random: Stream, first: int, second: int
) -> tuple[int, bool, bool]:
    """The steps, whether to roll again, and whether Mr. Monopoly came up. Choices are random."""
    face, steps = 1 + below(random, 6), first + second  # 4 is the Bus; 5 and 6 are Mr. Monopoly
    if face <= 3 and first == second == face:
        return 1 + below(random, course.length), False, False
    if face <= 3:
        steps += face
    elif face == 4:
        left_out = below(random, 3)
        steps -= first * (left_out == 1) + second * (left_out == 2)
    return steps, first == second, face >= 5


@kernel
def _follow_cards(course: Course, token: Token, place: int, real_decks: int) -> int:
    """Where a roll ends that has reached a card square, or the one that sends to jail."""
    effect, drawn = course.squares[place], 0
    while effect >= 0:
        deck, effect, cards, drawn = effect, NOTHING, place * course.depth, drawn + 1
        if not real_decks:
            effect = course.cards[cards + below(token.random, course.deck_sizes[deck])]
        elif token.left[deck] and drawn <= LONGEST_RUN:
            card = _take_top(course, token, deck)
            effect = course.cards[cards + card]
            if effect == KEEP:
                token.held_decks[token.held], token.held_cards[token.held] = deck, card
                token.held += 1
            else:
                _put_under(course, token, deck, card)
        if effect >= 0:
            place, effect = effect, course.squares[effect]
    return course.length if effect == TO_JAIL else place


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
