"""The Markov chain of one token, with one step for each roll of the dice.

A state is a place and a count. On a square, the count is the doubles so far this turn. In jail
it is the turns already spent there (or, where doubles survive jail, the doubles again).

The chain is held as a list of transitions, each of which knows how it happened. The transition
matrix adds up their chances, and any other average is a weighted sum over the same list.
"""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq, fmpq_mat
from numpy.typing import NDArray
from scipy.sparse import csr_array

from monocalc.rules.board import BUS, MR_MONOPOLY, SPEED_DIE, Card, Kind, rolls
from monocalc.rules.edition import Edition
from monocalc.rules.switches import DOUBLES_TO_JAIL, MOST_JAIL_TURNS

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

COUNTS = max(DOUBLES_TO_JAIL, MOST_JAIL_TURNS)


class Draw(NamedTuple):
    """A card, and the square on which it was drawn."""

    square: int
    card: Card


class Outcome(NamedTuple):
    """One way for a roll to finish. Given the square reached, its chance is one in `one_in`."""

    place: int
    draws: tuple[Draw, ...] = ()
    laps: float = 0  # times that the cards carried the token onto or past Go; in a loop, the mean
    one_in: int | Fraction = 1
    moved: bool = True  # false for a third double and for a failed try in jail
    led_by: Card | None = None  # the last card that moved the token
    stopover: "Outcome | None" = None  # where it had settled before Mr. Monopoly took it on


def outcomes(edition: Edition, number: int) -> list[Outcome]:
    """Every way to finish after reaching a place, drawing each card with replacement."""
    square = edition.squares[number] if number != edition.in_jail else None
    if square and square.kind is Kind.GO_TO_JAIL and edition.rules.go_to_jail:
        return [Outcome(edition.in_jail)]
    if not (square and square.kind is Kind.CARD and edition.rules.cards):
        return [Outcome(number)]
    if edition.drawing_order is not None:
        return _drawing(edition, number, outcomes)
    # A loop can be gone round any number of times, so only the last card that moves is told apart.
    return _staying(edition, number) + [
        end._replace(laps=laps + end.laps, one_in=end.one_in / visits)
        for last, visits, laps in _visits(edition)[number]
        for end in _drawing(edition, last, _staying)
        if end.led_by
    ]


def taken_on(edition: Edition, end: Outcome, sought: Collection[int]) -> Outcome:
    """Mr. Monopoly's move: to the next of the squares in `sought`."""
    ahead = [square for square in sought if square != end.place]
    if end.place == edition.in_jail or not ahead:
        return end
    to = min(ahead, key=lambda square: (square < end.place, square))
    return Outcome(to, end.draws, end.laps + (to < end.place), end.one_in, stopover=end)


def _drawing(
    edition: Edition, square: int, then: Callable[[Edition, int], list[Outcome]]
) -> list[Outcome]:
    """Each card of a square's deck, and `then` the ways to finish where it leads."""
    deck, found = edition.decks[edition.squares[square].deck], []
    for card in deck:
        draw, to = Draw(square, card), edition.destination(card, square)
        if to is None:
            found.append(Outcome(square, (draw,), one_in=len(deck)))
            continue
        lap = card.moves_forward and to < square
        for end in then(edition, to):
            draws, one_in = (draw, *end.draws), len(deck) * end.one_in
            found.append(
                Outcome(end.place, draws, lap + end.laps, one_in, True, end.led_by or card)
            )
    return found


def _staying(edition: Edition, place: int) -> list[Outcome]:
    """The ways to finish with no further move by a card."""
    if place in edition.onward:
        return _drawing(edition, place, lambda *_: [])
    return outcomes(edition, place)


@lru_cache(maxsize=4)
def _visits(edition: Edition) -> dict[int, list[tuple[int, Fraction, float]]]:
    """From each card square: how often the token draws on each, and its mean laps by then.

    If Q holds the chances from one draw to the next, the visits are N = (I − Q)⁻¹. With L for the
    part of Q that passes Go, their laps add up to NLN. Visits before any lap are listed apart.
    """
    squares = list(edition.onward)
    leaving, lapping = (fmpq_mat(len(squares), len(squares)) for _ in range(2))
    for row, square in enumerate(squares):
        leaving[row, row] += 1
        for end in _drawing(edition, square, lambda _, to: [Outcome(to)]):
            if end.led_by and end.place in squares:
                leaving[row, squares.index(end.place)] -= fmpq(1, int(end.one_in))
                lapping[row, squares.index(end.place)] += fmpq(int(end.laps), int(end.one_in))
    visits, before = leaving.inv(), (leaving + lapping).inv()
    after, laps = visits - before, visits * lapping * visits
    return {
        square: [
            (last, Fraction(int(count.p), int(count.q)), float(total / count))
            for at, last in enumerate(squares)
            for count, total in ((before[row, at], 0), (after[row, at], laps[row, at]))
            if count
        ]
        for row, square in enumerate(squares)
    }


class Throw(NamedTuple):
    """One move. Those with the same `fall` of the dice are the player's to choose among."""

    fall: int
    ways: int  # for the dice to fall so, of `all_ways`
    total: int  # what a utility charges on
    double: bool
    steps: int
    has_speed_die: bool = False
    goes_on: bool = False  # Mr. Monopoly takes the token on, once it has settled its square


def all_ways(edition: Edition) -> int:
    rules = edition.rules
    white: int = rules.sides**rules.dice
    return white * _faces(edition)


def throws(edition: Edition) -> list[Throw]:
    """With the white dice alone, and then with the Speed Die if the rules have it."""
    rules = edition.rules
    found = [
        Throw(fall, ways * _faces(edition), total, double, total)
        for fall, (total, double, ways) in enumerate(rolls(rules.sides, rules.dice))
    ]
    for fall, (moves, ways) in enumerate(_with_speed_die(edition).items(), start=len(found)):
        total, double, choices, goes_on = moves
        found += [Throw(fall, ways, total, double, steps, True, goes_on) for steps in choices]
    return found


def _faces(edition: Edition) -> int:
    return len(SPEED_DIE) if edition.rules.speed_die else 1


def _with_speed_die(edition: Edition) -> Counter[tuple[int, bool, tuple[int, ...], bool]]:
    """The ways of each total, double, choice of steps, and whether the token then goes on."""
    ways: Counter[tuple[int, bool, tuple[int, ...], bool]] = Counter()
    white = range(1, edition.rules.sides + 1) if edition.rules.speed_die else ()
    for first, second in combinations_with_replacement(white, 2):
        for face in SPEED_DIE:
            total, double = first + second + face * (face < BUS), first == second
            choices: tuple[int, ...] = (total,)
            if face == BUS:
                choices = (first, second, total)
            elif face < BUS and first == second == face:  # to any square, and the turn ends
                choices, double = tuple(range(1, len(edition.squares) + 1)), False
            ways[total, double, choices, face == MR_MONOPOLY] += 1 + (first != second)
    return ways


class State(NamedTuple):
    place: int
    so_far: int = 0  # doubles, or turns in jail

    @classmethod
    def numbered(cls, number: int) -> "State":
        return cls(*divmod(int(number), COUNTS))

    @property
    def number(self) -> int:
        return self.place * COUNTS + self.so_far

    def names(self, edition: Edition) -> tuple[str, str]:
        """Its key in files, and its name in words."""
        place, count = self
        if place == edition.in_jail and not edition.rules.doubles_survive_jail:
            key, counted = f"j{count}", "turn"
        else:
            key, counted = f"{place}d{count}", "double"
        return key, f"{edition.labels[place]}, {count} {counted}{'' if count == 1 else 's'}"


@dataclass(frozen=True, eq=False)
class Chain:
    """Each array has one entry for each transition."""

    edition: Edition
    outcomes: tuple[Outcome, ...]
    source: Ints  # a state's number
    target: Ints
    total: Ints  # of the dice
    double: Flags
    ways: Ints  # to throw those dice
    move: Ints  # an index into `throws`
    choices: Ints  # how many moves share those ways
    outcome: Ints  # an index into `outcomes`
    laps: Ints  # times onto or past Go, by dice and by cards: each pays the salary
    ends_turn: Flags
    pays_fine: Flags

    @property
    def size(self) -> int:
        """The number of states, reachable or not."""
        return len(self.edition.names) * COUNTS

    @cached_property
    def place(self) -> Ints:
        """Where each transition's roll ends."""
        return self.target // COUNTS

    @cached_property
    def chance(self) -> Floats:
        """The chance of each transition, given its source."""
        by_cards: Floats = self.by_outcome(lambda outcome: float(1 / outcome.one_in))
        return self.ways / all_ways(self.edition) / self.choices * by_cards

    @cached_property
    def matrix(self) -> csr_array:
        """The transition matrix, from state to state."""
        return self.matrix_of(self.chance)

    @cached_property
    def legs(self) -> tuple["Chain", ...]:
        """The same transitions, once for each stop that a roll can make. Rent is due at each.

        With the Speed Die, the first leg ends at Mr. Monopoly's stopover, or else has not `moved`.
        """
        if not self.edition.rules.speed_die:
            return (self,)
        firsts = tuple(end.stopover or Outcome(end.place, moved=False) for end in self.outcomes)
        places = np.array([end.place for end in firsts])[self.outcome]
        return replace(self, outcomes=firsts, target=places * COUNTS), self

    @cached_property
    def moved(self) -> Flags:
        moved: Flags = self.by_outcome(lambda outcome: outcome.moved)
        return moved

    def matrix_of(self, weights: Floats) -> csr_array:
        """Weights summed from state to state: `matrix_of(chance * ends_turn)`."""
        matrix = csr_array((weights, (self.source, self.target)), shape=(self.size, self.size))
        matrix.eliminate_zeros()
        return matrix

    def by_outcome(self, value: Callable[[Outcome], Any]) -> NDArray[Any]:
        """A value for each transition that depends on how its roll finished."""
        return np.array([value(outcome) for outcome in self.outcomes])[self.outcome]


def build_chain(edition: Edition) -> Chain:
    """Apply the rules to every state and roll at once, then follow the cards from there.

    With the Speed Die, Mr. Monopoly goes to the next deed, and a player takes each move equally
    often.
    """
    rules, squares, places = edition.rules, len(edition.squares), len(edition.names)
    dice = np.array(throws(edition))
    falls, _, _, _, _, has_speed_die, _ = dice.T
    # Each state, with each throw that is made from it.
    rolls_speed_die = ~_is_trying(edition, np.arange(places * COUNTS)) & rules.speed_die
    source, move = np.nonzero(rolls_speed_die[:, None] == has_speed_die)
    fall, ways, total, double, steps, _, goes_on = dice[move].T
    (place, so_far), double = np.divmod(source, COUNTS), double == 1

    jailed, trying = place == edition.in_jail, _is_trying(edition, source)
    doubles = np.where(jailed & (not rules.doubles_survive_jail), 0, so_far) + double
    speeding = (doubles == DOUBLES_TO_JAIL) & rules.three_doubles
    held = trying & ~double & (so_far + 1 < rules.most_jail_turns)
    moves = ~(speeding | held)
    again = moves & double & (~trying | rules.jail_doubles_roll_again)
    pays_fine = jailed & moves & ~(trying & double)
    laps, reached = np.divmod(np.where(jailed, edition.jail or 0, place) + steps, squares)

    # A token that does not move ends in jail, or where it stands on a board without one.
    halt = place if edition.jail is None else edition.in_jail
    endings = [outcomes(edition, square) for square in range(squares)]
    endings += [[Outcome(stop, moved=False)] for stop in range(places)]
    stop = np.where(moves, reached + goes_on * len(endings), squares + halt)
    if rules.speed_die:
        sought = [deed.number for deed in edition.deeds]
        endings += [[taken_on(edition, end, sought) for end in ends] for ends in endings[:squares]]
    throw, outcome = _pair(stop, endings)
    every_outcome = tuple(end for ends in endings for end in ends)
    end = np.array([end.place for end in every_outcome])[outcome]
    card_laps = np.array([end.laps for end in every_outcome])[outcome]

    free = end != edition.in_jail
    counted = (again & rules.three_doubles)[throw] & (free | rules.doubles_survive_jail)
    next_so_far = np.where(counted, doubles[throw], (held * (so_far + 1))[throw])
    return Chain(
        edition,
        every_outcome,
        source=source[throw],
        target=end * COUNTS + next_so_far,
        total=total[throw],
        double=double[throw],
        ways=ways[throw],
        move=move[throw],
        choices=np.bincount(falls)[fall][throw],
        outcome=outcome,
        laps=(laps * moves)[throw] + card_laps,
        ends_turn=~(again[throw] & free),
        pays_fine=pays_fine[throw],
    )


def _is_trying(edition: Edition, state: Ints) -> Flags:
    """For doubles, in jail."""
    place, so_far = np.divmod(state, COUNTS)
    trying: Flags = (place == edition.in_jail) & (so_far < edition.rules.jail_tries)
    return trying


def _pair(stops: Ints, endings: list[list[Outcome]]) -> tuple[Ints, Ints]:
    """Pair each throw with each outcome of the place where it stops, as two lists of indices."""
    sizes = np.array([len(ends) for ends in endings])
    first_outcome, repeats = (sizes.cumsum() - sizes)[stops], sizes[stops]
    throw = np.repeat(np.arange(len(stops)), repeats)
    nth = np.arange(len(throw)) - (repeats.cumsum() - repeats)[throw]
    return throw, first_outcome[throw] + nth
