from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given

import monocalc
from monocalc import InputError
from monocalc.markov.chain import State, build_chain
from monocalc.markov.long_run import closed_class, period, reachable
from monocalc.markov.model import ranks
from monocalc.rules.edition_file import BUILT_IN, edition_from
from tests.markov.boards import board, boards, one_roll


@given(boards())
def test_transitions_match_the_rules_applied_die_by_die(edition):
    assume(edition.drawing_order is not None)  # a loop has no last die
    chain = build_chain(edition)
    for state in reachable(chain):
        ours = Counter()
        for i in np.flatnonzero(chain.source == state):
            ours[*State.numbered(chain.target[i]), chain.ends_turn[i], chain.laps[i]] += (
                chain.chance[i]
            )
        expected = one_roll(edition, *State.numbered(state))
        assert ours == pytest.approx({key: float(chance) for key, chance in expected.items()})


@given(boards())
def test_rows_sum_to_one_and_floats_agree_with_fractions(edition):
    try:
        model = monocalc.solve(edition)
    except InputError as error:
        assume("not unique" not in str(error))
        raise
    exact = model.exact
    assert set(exact.state_matrix.sum(axis=1)) == {1}
    assert model.state_matrix.sum(axis=1) == pytest.approx(1, abs=1e-12)
    assert list(exact.stationary @ exact.state_matrix) == list(exact.stationary)
    assert model.matrix == pytest.approx(exact.matrix.astype(float), abs=1e-12)
    for unit in ["landing", "per_turn", "turn_end"]:
        floats, fractions = getattr(model, unit).array, getattr(exact, unit).array
        assert floats == pytest.approx(fractions.astype(float), abs=1e-12)


@pytest.mark.parametrize(
    ("edition", "jail"),
    list(zip(BUILT_IN, ["long", "short", "1", "2", "short", "long"], strict=True)),
)
def test_the_fractions_are_stationary_exactly(edition, jail):
    exact = monocalc.solve(edition, jail).exact
    shares = exact.stationary
    assert all(type(share) is Fraction for share in shares)
    assert sum(shares) == 1
    for state, column in enumerate(exact.state_matrix.T):
        assert sum(shares[i] * column[i] for i in np.flatnonzero(column)) == shares[state]
    assert sum(exact.turn_end.values()) == 1
    assert sum(exact.per_turn.values()) == exact.rolls_per_turn


def test_without_a_jail_a_turn_has_one_roll_and_two_chances_of_another():
    exact = monocalc.solve(board(["free"] * 6)).exact
    assert exact.rolls_per_turn == 1 + Fraction(1, 6) + Fraction(1, 36)
    assert list(exact.landing.values()) == [Fraction(1, 7)] * 7


def test_without_the_three_doubles_rule_a_turn_is_a_geometric_run():
    assert monocalc.solve(
        board(["free"] * 6, three_doubles=False)
    ).exact.rolls_per_turn == Fraction(6, 5)


def stepping_stones(targets):
    """Two-sided dice from square 5k always reach cards, which all lead to `targets[k]`."""
    squares, decks = {}, {}
    for k, target in enumerate(targets):
        decks[f"d{k}"] = [{"do": "advance", "to": to} for to in target]
        for step in range(5):
            kind = {"kind": "card", "deck": f"d{k}"} if step > 1 else {"kind": "free"}
            squares[str(5 * k + step)] = {"name": f"S{5 * k + step}", **kind}
    squares["0"]["kind"] = "go"
    rules = {"sides": 2, "three_doubles": False}
    return edition_from({"squares": squares, "decks": decks, "rules": rules})


def test_a_periodic_chain_has_a_long_run():
    model = monocalc.solve(stepping_stones([[5], [0]]))
    assert period(model.chain) == 2
    assert {p: x for p, x in model.landing.items() if x} == {0: 0.5, 5: 0.5}


def test_only_what_is_reachable_from_go_is_solved():
    # Square 5 is a trap, and so is 10, which nothing leads to.
    model = monocalc.solve(stepping_stones([[5], [5], [10]]))
    assert {p: x for p, x in model.exact.landing.items() if x} == {5: 1}
    assert model.landing[5] == 1


def test_two_traps_leave_the_long_run_undecided():
    with pytest.raises(InputError, match=r"not unique.*S5 and S10"):
        monocalc.solve(stepping_stones([[5, 10], [5], [10]]))


@pytest.mark.parametrize(("jail", "jail_states"), [("short", 1), ("1", 2), ("2", 3), ("long", 3)])
def test_the_closed_class_is_all_but_go_to_jail(jail, jail_states):
    chain = monocalc.solve(jail=jail).chain
    states = [State.numbered(number) for number in closed_class(chain)]
    on_board = [(square, count) for square in range(40) if square != 30 for count in range(3)]
    assert states == on_board + [(40, turns) for turns in range(jail_states)]
    assert period(chain) == 1


def test_a_place_is_found_by_name_or_number():
    landing = monocalc.solve().landing
    assert landing["Illinois Avenue"] == landing[24] == landing[" illinois "]
    assert landing["In Jail"] == landing[40] != landing["Just Visiting"]
    assert "Narnia" not in landing
    with pytest.raises(InputError, match=r"Chance \(7\), Chance \(22\)"):
        landing["Chance"]
    with pytest.raises(KeyError, match="Did you mean 'Boardwalk'"):
        landing["Broadwalk"]


def test_rounding_does_not_break_a_tie():
    assert ranks([0.1 + 0.2, 0.5, 0.3, 0.1]) == [2, 1, 2, 4]


def test_fractions_are_refused_on_a_long_board():
    with pytest.raises(InputError, match="limit of 100 squares"):
        _ = monocalc.solve(board(["free"] * 100)).exact


def test_a_loop_of_cards_is_solved_exactly():
    # Each card square sends half of its tokens to the other, and keeps half. So a token ends where
    # it first drew with chance 1/2 + 1/8 + ... = 2/3.
    deck = [{"do": "forward", "steps": 3}, {"do": "cash", "amount": 5}]
    edition = board(["card", "free", "free", "card", "free"], deck, sides=2, three_doubles=False)
    from_go = monocalc.solve(edition).exact.matrix[0]
    assert (from_go[4], from_go[1]) == (Fraction(1, 4) * 2 / 3, Fraction(1, 4) / 3)


def test_only_a_loop_with_no_way_out_is_refused():
    with pytest.raises(InputError, match="draw for ever, on squares 1, 4"):
        board(["card", "free", "free", "card", "free"], [{"do": "forward", "steps": 3}])
