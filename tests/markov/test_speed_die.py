"""The Speed Die's chain, against sums by hand and against a linear programme."""

from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import linprog

import monocalc
from monocalc.markov.chain import State
from monocalc.markov.long_run import most_stops
from monocalc.markov.model import Model
from monocalc.markov.short_run import next_roll
from monocalc.rules.edition_file import edition_from, load_edition
from tests.support import refusal

SIZE = 16
SQUARES = {str(n): {"name": f"S{n}", "kind": "free" if n else "go"} for n in range(SIZE)}
BARE = edition_from({"squares": SQUARES, "rules": {"speed_die": True, "three_doubles": False}})


def test_one_roll_on_a_bare_board():
    chances = next_roll(Model(BARE).chain, State(0, 0))
    anywhere = 1 / 72 / SIZE
    assert chances[0] == pytest.approx(anywhere)
    assert chances[15] == pytest.approx(1 / 216 + anywhere)  # 6, 6 and 3
    assert chances[1] == pytest.approx(12 / 216 / 3 + anywhere)  # a Bus, by a white 1


def test_mr_monopoly_stops_twice_in_a_third_of_rolls():
    ferry = {"name": "Ferry", "kind": "railroad", "price": 200, "rents": [25, 50]}
    squares = SQUARES | {"7": ferry, "12": ferry}
    edition = edition_from({"squares": squares, "rules": {"three_doubles": False}})
    exact = Model(edition.under(speed_die=True)).exact
    assert (exact.landing.array.sum(), exact.stops.array.sum()) == (1, Fraction(4, 3))


def test_fractions_and_matrices_agree_with_the_long_run():
    model = Model(load_edition().under(speed_die=True, jail="long"))
    assert model.exact.stops.array.astype(float) == pytest.approx(model.stops.array)
    assert model.landing.array @ model.matrix == pytest.approx(model.landing.array)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_limits_of_choice_are_those_of_a_linear_programme(sign):
    falls = []  # each is the steps on offer
    for a in range(1, 7):
        for b in range(1, 7):
            falls += [range(SIZE) if a == b == c else [a + b + c] for c in (1, 2, 3)]
            falls += [[a, b, a + b], [a + b], [a + b]]
    moves = [(at, k, step) for at in range(SIZE) for k, f in enumerate(falls) for step in f]
    # The unknowns: how often each move is made, and then how often a roll starts on each square.
    rows = np.zeros((SIZE * len(falls) + SIZE + 1, len(moves) + SIZE), np.float32)
    for column, (at, fall, step) in enumerate(moves):
        rows[at * len(falls) + fall, [column, len(moves) + at]] = len(falls), -1
        rows[SIZE * len(falls) + (at + step) % SIZE, column] = 1
    rows[-1 - SIZE : -1, -SIZE:], rows[-1, -SIZE:] = -np.eye(SIZE), 1
    costs, sums = np.zeros(rows.shape[1]), np.zeros(len(rows))
    costs[-SIZE], sums[-1] = -sign, 1
    model = Model(BARE)
    scores = sign * np.eye(len(model.landing))[:, :1]
    assert most_stops(model.chain, scores)[0] == pytest.approx(
        -linprog(costs, A_eq=rows, b_eq=sums).fun
    )


def test_rent_follows_the_stops():
    model = monocalc.solve(speed_die=True)
    income = monocalc.table("income", speed_die=True).row(square=39, level="hotel")
    assert income["per_roll"] == pytest.approx(2000 * model.stops[39])


def test_it_is_refused_with_one_die():
    said = refusal("table", "landing", "--rule", "speed_die=true", "--rule", "dice=1")
    assert "needs two white dice" in said
