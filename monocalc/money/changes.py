"""A change to one deed, and the best order in which to pay for several."""

from collections.abc import Iterable
from itertools import accumulate
from math import inf
from typing import NamedTuple

from monocalc.money.income import Income
from monocalc.money.payback import lift_cost
from monocalc.rules.board import Square
from monocalc.rules.position import MORTGAGED, Holdings


class Change(NamedTuple):
    """A deed going from one state to another. States are as in `Holdings.deeds`."""

    deed: Square
    before: int
    after: int
    cash: int  # negative when spent
    gain: float  # per opponent roll; negative when rent is given up

    @property
    def value(self) -> float:
        """The rent added for each unit of cash spent."""
        return _value(self.gain, self.cash)


def change(income: Income, holdings: Holdings, deed: Square, before: int, after: int) -> Change:
    """Take a held deed up or down between two states."""
    if after <= before:
        cash = raisable(deed, before) - raisable(deed, after)
    else:
        lift = lift_cost(holdings.edition, deed) if before == MORTGAGED else 0
        cash = -lift - (after - max(before, 0)) * deed.house
    was, now = (income.of(deed, holdings.level_at(deed, state)) for state in (before, after))
    return Change(deed, before, after, cash, now - was)


def raisable(deed: Square, state: int) -> int:
    """What selling a deed's buildings and then mortgaging it brings."""
    return 0 if state == MORTGAGED else deed.loan + state * deed.house_refund


def undoing(income: Income, holdings: Holdings, changes: Iterable[Change]) -> list[Change]:
    """Single steps that reverse sales and mortgages, ordered to forgo the least rent.

    Cash is taken to come in at a steady rate. The rules chain each set's steps: mortgages first,
    then houses evenly. Next comes whichever run from the head of a chain adds the most rent for
    its cost, which is Sidney's rule for scheduling chains of jobs.
    """
    chains: dict[str, list[Change]] = {}
    for made in changes:
        states = range(made.after, made.before)
        steps = [change(income, holdings, made.deed, state, state + 1) for state in states]
        chains.setdefault(made.deed.group, []).extend(steps)
    for chain in chains.values():
        chain.sort(key=lambda step: (step.after, -step.value))

    order: list[Change] = []
    while runs := [(*run, key) for key, chain in chains.items() for run in _runs(chain)]:
        _, length, key = max(runs, key=lambda run: run[0])
        order += chains[key][:length]
        del chains[key][:length]
    return order


def _runs(chain: list[Change]) -> list[tuple[float, int]]:
    """The value and length of each run from the head of a chain."""
    gains, costs = accumulate(step.gain for step in chain), accumulate(step.cash for step in chain)
    return [(value, length) for length, value in enumerate(map(_value, gains, costs), start=1)]


def _value(gain: float, cash: int) -> float:
    return gain / -cash if cash else inf
