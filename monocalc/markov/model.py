"""A solved chain, read by place in three units: per roll, per turn, and at the end of a turn."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from monocalc.markov import long_run
from monocalc.markov.chain import COUNTS, Chain, Floats, Ints, State, build_chain
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import DEFAULT_EDITION, EditionSource, load_edition
from monocalc.rules.errors import InputError

MOST_EXACT_SQUARES = 100

Number = TypeVar("Number", float, Fraction)
Array = NDArray[Any]
_DIGITS = 12  # figures that differ beyond this differ by rounding alone, and tie


class UnknownPlace(InputError, KeyError):
    __str__ = InputError.__str__


class ByPlace(Mapping[int | str, Number]):
    """A figure for each place, by its name or number. `array` has them in board order."""

    def __init__(self, edition: Edition, array: Array) -> None:
        self._edition, self.array = edition, array

    def __getitem__(self, place: int | str) -> Number:
        try:
            figure: Number = self.array.item(self._edition.place(place))
        except InputError as error:
            raise UnknownPlace(str(error)) from None
        return figure

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self.array)))

    def __len__(self) -> int:
        return len(self.array)

    def __repr__(self) -> str:
        return repr(dict(zip(self._edition.labels, self.array.tolist(), strict=True)))


class LongRun(Generic[Number]):
    """The figures that are the same sums in floating point and in fractions."""

    def __init__(self, chain: Chain, chance: Array, stationary: Array) -> None:
        self.chain, self.edition = chain, chain.edition
        self._chance, self._stationary = chance, stationary

    @cached_property
    def states(self) -> list[str]:
        """The name of each row and column of `state_matrix`, in reach of a token or not."""
        return [State.numbered(n).names(self.edition)[1] for n in range(self.chain.size)]

    @cached_property
    def stationary(self) -> Array:
        """The share of rolls that end in each state."""
        return self._plain(self._stationary)

    @cached_property
    def landing(self) -> ByPlace[Number]:
        """The chance that a roll ends in each place."""
        return ByPlace(self.edition, self._plain(self._landing))

    @cached_property
    def stops(self) -> ByPlace[Number]:
        """How often a roll stops in each place. Mr. Monopoly makes two stops, and both count."""
        stops = self._landing.copy()
        for leg in self.chain.legs[:-1]:
            stops += _sums(self.flow * leg.moved.astype(int), len(stops), leg.place)
        return ByPlace(self.edition, self._plain(stops))

    @cached_property
    def per_turn(self) -> ByPlace[Number]:
        """How many rolls end in each place in an average turn."""
        return ByPlace(self.edition, self._plain(self._landing / self._endings.sum()))

    @cached_property
    def turn_end(self) -> ByPlace[Number]:
        """The chance that a turn ends in each place."""
        return ByPlace(self.edition, self._plain(self._endings / self._endings.sum()))

    @cached_property
    def rolls_per_turn(self) -> Number:
        rolls: Number = self._plain(1 / self._endings.sum(keepdims=True)).item()
        return rolls

    @cached_property
    def state_matrix(self) -> Array:
        """One roll, from state to state."""
        chain = self.chain
        return self._plain(_sums(self._chance, chain.size, chain.source, chain.target))

    @cached_property
    def matrix(self) -> Array:
        """One roll, from place to place, weighting each state of a place by its long-run share.

        The row of a place where no roll ends is all zero.
        """
        starts = self.chain.source // COUNTS
        joint = _sums(self.flow, len(self._landing), starts, self.chain.place)
        return self._plain(joint / np.where(self._landing == 0, 1, self._landing)[:, None])

    @cached_property
    def flow(self) -> Array:
        """The share of all rolls that make each transition: the weights of any average."""
        flow: Array = self._stationary[self.chain.source] * self._chance
        return flow

    @cached_property
    def _landing(self) -> Array:
        landing: Array = self._stationary.reshape(-1, COUNTS).sum(axis=1)
        return landing

    @cached_property
    def _endings(self) -> Array:
        ends = self.chain.ends_turn
        return _sums(self.flow[ends], len(self._landing), self.chain.place[ends])

    def _plain(self, figures: Array) -> Array:
        """Figures as users get them. They are shared, so they cannot be changed."""
        figures.flags.writeable = False
        return figures


class ExactModel(LongRun[Fraction]):
    """The long run in fractions. It works in FLINT's and hands out Python's."""

    def __init__(self, chain: Chain) -> None:
        if (squares := len(chain.edition.squares)) > MOST_EXACT_SQUARES:
            raise InputError(
                f"exact fractions have a limit of {MOST_EXACT_SQUARES} squares, "
                f"and this board has {squares:,}."
            )
        chance = long_run.exact_chances(chain)
        matrix = _sums(chance, chain.size, chain.source, chain.target)
        super().__init__(chain, chance, long_run.exact_stationary(chain, matrix))

    def _plain(self, figures: Array) -> Array:
        convert = np.frompyfunc(lambda x: Fraction(int(x.numerator), int(x.denominator)), 1, 1)
        return super()._plain(convert(figures))


class Model(LongRun[float]):
    """The long run of one token on an edition, in floating point."""

    def __init__(self, edition: Edition) -> None:
        chain = build_chain(edition)
        super().__init__(chain, chain.chance, long_run.stationary(chain))

    @cached_property
    def exact(self) -> ExactModel:
        """The same figures as fractions."""
        return ExactModel(self.chain)


def solve(
    edition: EditionSource = DEFAULT_EDITION,
    jail: str | int | None = None,
    convention: str | None = None,
    sides: int | None = None,
    **switches: object,
) -> Model:
    """The long-run odds of one token. What is not given is as the edition has it.

    Args:
        edition: A built-in edition's name, or the path of an edition file.
        jail: `"short"`, `"long"`, or 1 or 2 tries for doubles before paying.
        convention: A named set of rules: `"rulebook"`, `"collins"` or `"euler"`.
        sides: On each die.
        **switches: Any other rule, such as `cards=False`.

    Example:
        >>> round(solve("us", jail="short").landing["Illinois Avenue"], 8)
        0.03185766
    """
    return Model(load_edition(edition).under(convention, jail=jail, sides=sides, **switches))


def _sums(weights: Array, size: int, *axes: Ints) -> Array:
    """Weights added up by one index or by two."""
    sums = np.full((size,) * len(axes), weights[0] * 0)  # a zero of their own kind
    np.add.at(sums, axes, weights)
    return sums


def ranks(figures: ArrayLike) -> list[int]:
    """1 for the largest. Equal figures share the best of their ranks."""
    negated = -np.round(np.asarray(figures, dtype=float), _DIGITS)
    return [int(better) + 1 for better in np.searchsorted(np.sort(negated), negated)]


def by_square(model: Model, by_place: Floats) -> Floats:
    """Figures with In Jail added into the jail's square, as some sources give them."""
    edition = model.edition
    merged = by_place[: len(edition.squares)].copy()
    if edition.jail is not None:
        merged[edition.jail] += by_place[edition.in_jail]
    return merged


def modal_string(model: Model, top: int = 3) -> str:
    """Project Euler's answer: the numbers of the most visited squares, run together."""
    order = ranks(by_square(model, model.landing.array))
    if not 1 <= top <= len(order):
        raise InputError(f"top: expected a whole number from 1 to {len(order)}, not {top}.")
    return "".join(f"{square:02}" for square in np.argsort(order, kind="stable")[:top])
