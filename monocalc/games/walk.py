"""A walk of any length on any number of cores, with its standard errors.

One roll tells much about the next, so the binomial √(p(1 − p)/n) is not the error of a walk. The
rolls are shared among many tokens, each with its own random numbers and its own shuffle. Their
counts are independent, and the spread between them gives the error whatever the correlation.

How the rolls are shared depends on their number alone, and the counts are added up in order, so
the result is the same for any number of cores.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monocalc.engine.game.streams import DICE, seed_stream
from monocalc.engine.walk import KEEP, NO_JAIL, NOTHING, TO_JAIL, Course, Token, count_landings
from monocalc.rules import values
from monocalc.rules.board import Card, Do, Kind
from monocalc.rules.edition import Edition
from monocalc.rules.errors import within
from monocalc.runtime.host import run
from monocalc.runtime.records import Array, blank, filled
from monocalc.runtime.threads import cores, threads

MOST_ROLLS = 10**15
FEWEST_TOKENS = 256  # enough for 1.96 errors to make a 95% interval
LONGEST_STRETCH = 2_000_000  # of rolls for one token: keeps progress and Ctrl-C prompt
_QUEUED = 256  # tokens at a time, for constant memory


class Walked(NamedTuple):
    """Figures by place."""

    per_roll: NDArray[np.float64]
    error: NDArray[np.float64] | None  # one standard error; a single roll has none
    stops: NDArray[np.float64]  # per roll, counting both of Mr. Monopoly's


def walk(
    edition: Edition,
    rolls: int,
    seed: int,
    real_decks: bool = False,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda _: None,
) -> Walked:
    """The share of rolls that end in each place. `progress` is told of each stretch of rolls."""
    with within("rolls"):
        rolls = values.whole(rolls, 1, MOST_ROLLS)
    tokens = min(rolls, max(FEWEST_TOKENS, -(-rolls // LONGEST_STRETCH)))
    visits = np.zeros(len(edition.names), dtype=np.int64)
    squared, crossed, lengths_squared = np.zeros(len(visits)), np.zeros(len(visits)), 0
    stops = visits.copy()
    for counts, stopovers in _stretches(edition, rolls, tokens, seed, real_decks, jobs or cores()):
        length = int(counts.sum())
        visits += counts
        stops += counts + stopovers
        squared += counts**2
        crossed += counts * length
        lengths_squared += length**2
        progress(length)

    share = visits / rolls
    if tokens == 1:
        return Walked(share, None, stops / rolls)
    spread = squared - 2 * share * crossed + share**2 * lengths_squared  # Σ(count − share·length)²
    error = np.sqrt(np.maximum(spread, 0) * tokens / (tokens - 1)) / rolls
    return Walked(share, error, stops / rolls)


def _stretches(
    edition: Edition, rolls: int, tokens: int, seed: int, real_decks: bool, jobs: int
) -> Iterator[Array]:
    """Each token's visits and stopovers, in order."""
    course = course_of(edition)

    def stretch(number: int) -> Array:
        decks = course.decks
        token = blank(Token, places=course.length + 1, decks=decks, cards=decks * course.depth)
        seed_stream(token.random, seed, number, DICE)
        own_rolls = rolls // tokens + (number < rolls % tokens)
        with within(f"seed {seed}"):
            run(count_landings, course, token, own_rolls, real_decks)
        return np.array([token.visits, token.stopovers])[:, : len(edition.names)]

    with threads(jobs) as pool:
        for first in range(0, tokens, _QUEUED):
            yield from pool.map(stretch, range(first, min(first + _QUEUED, tokens)))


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
    course.most_misses = rules.most_jail_turns - 1
    longest = course.most_misses if rules.pay_before_last_try else rules.most_jail_turns
    course.tries = min({"short": 0, "1": 1, "2": 2, "long": 3}[rules.jail], longest)
    course.settling = 500 + int(length**2 / (rules.dice * (rules.sides**2 - 1) / 12))
    switches = ("three_doubles", "jail_doubles_roll_again", "doubles_survive_jail", "speed_die")
    return filled(course, {name: getattr(rules, name) for name in ("sides", "dice", *switches)})


def _effect(edition: Edition, card: Card, square: int) -> int:
    match card.do:
        case Do.ADVANCE | Do.BACK_TO:
            return card.to
        case Do.FORWARD:
            return (square + card.steps) % len(edition.squares)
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
