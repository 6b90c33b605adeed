from collections import Counter
from itertools import islice

import numpy as np
import pytest
from hypothesis import assume, given

import monocalc
from monocalc.markov.chain import build_chain
from monocalc.markov.model import Model
from monocalc.markov.settling import misplaced, roll_by_roll, second_eigenvalue
from tests.markov.boards import board, boards, one_roll


@given(boards())
def test_the_first_rolls_match_following_every_die(edition):
    assume(edition.drawing_order is not None)  # a loop has no last die
    crowd = {(0, 0): 1.0}
    for chances in islice(roll_by_roll(build_chain(edition)), 4):
        expected, moved = np.zeros(len(chances)), Counter()
        for (place, count), share in crowd.items():
            expected[place] += share
            for (to, next_count, *_), chance in one_roll(edition, place, count).items():
                moved[to, next_count] += share * chance
        assert chances == pytest.approx(expected, abs=1e-12)
        crowd = moved


@pytest.mark.parametrize("squares", [7, 25, 40])
def test_a_bare_ring_has_the_eigenvalues_of_its_dice(squares):
    """Its matrix is circulant, so they are the Fourier transform of one roll."""
    ring = board(["free"] * (squares - 1), three_doubles=False)
    waves = np.exp(2j * np.pi * np.outer(range(1, squares), range(1, 7)) / squares)
    expected = max(waves.mean(axis=1) ** 2, key=abs)
    found = second_eigenvalue(build_chain(ring))
    assert found == pytest.approx(complex(expected.real, abs(expected.imag)))


def test_at_the_start_all_but_the_share_of_go_is_out_of_place():
    model = monocalc.solve()
    assert misplaced(model, next(roll_by_roll(model.chain))) == pytest.approx(1 - model.landing[0])


@given(edition=boards())
def test_every_board_has_its_tables(edition, full):
    try:
        model = Model(edition)
    except monocalc.InputError:
        assume(False)
    ids = ["dice", "ways-into-jail", "settling", "last-roll"] + ["modal-strings"] * full
    made = {id: monocalc.table(id, edition) for id in ids}
    assert sum(made["dice"]["term"]) == pytest.approx(edition.rules.sides + 1)
    assert all(-1e-9 <= share <= 1 + 1e-9 for share in made["settling"]["misplaced"])
    if edition.jail is not None and edition.rules.jail == "short":
        sent = sum(made["ways-into-jail"]["per_roll"])
        assert sent == pytest.approx(model.landing[edition.in_jail])
