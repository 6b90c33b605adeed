"""The payback distribution against a board worked by hand, and against walking the tokens."""

from itertools import islice

import numpy as np
import pytest

import monocalc
from monocalc.money.gamble import MOST_ROUNDS, Gamble

LANE = 'name = "Lane", kind = "street", group = "a", price = {}, house = 10, rents = [{}]'


def chances(model, key, level, opponents, rounds):
    found = Gamble(model).chances(model.edition.groups[key], level, opponents)
    return list(islice(found, rounds))


def test_a_board_of_two_squares_worked_by_hand(board):
    """Go and one street, with two-sided dice. Half the rolls are doubles, which are even and so
    land where they started; the others are 3, which crosses over and ends the turn.

    A turn is 3, or D3, or DD3, or DDD whose last roll does not move: chances 4, 2, 1, 1 in 8.
    From Go these land on the street 1, 1, 1, 0 times, and from the street 0, 1, 2, 2 times.
    Turns end on each square equally often, so one turn lands 0, 1, 2 times with chances 5, 9, 2
    in 16. In two turns, no landing is DDD DDD from Go or 3 DDD from the street: (1 + 4) / 128.
    One landing is, from Go, a crossing then 3 (7 × 4) or DDD then a crossing (1 × 7); and from
    the street, 3 then a crossing (4 × 7) or D3 then DDD (2 × 1): 65 / 128.
    """
    edition = board(LANE.format(70, "1, 2, 3, 60, 70, 120"))
    model = monocalc.solve(edition, sides=2)
    hotel, house3 = "hotel", "house3"  # 120 takes one landing to repay, and 100 takes two
    assert chances(model, "a", hotel, 1, 2) == pytest.approx([11 / 16, 123 / 128])
    assert chances(model, "a", house3, 1, 2) == pytest.approx([2 / 16, 58 / 128])
    by_round = [(5 / 16, 9 / 16), (5 / 128, 65 / 128)]
    three = [1 - none**3 - 3 * none**2 * one for none, one in by_round]
    assert chances(model, "a", house3, 3, 2) == pytest.approx(three)

    row = monocalc.table("payback-odds", edition, sides=2).row(level=house3)
    assert (row["cost"], row["median"], row["p90"]) == (100, 1, 2)


def walked_rents(model, rent_of, tokens, rounds, rng, settle=30):
    """The rent that each of many tokens has paid by each round, by drawing transitions."""
    chain = model.chain
    order = np.argsort(chain.source, kind="stable")
    ladder = np.cumsum(chain.chance[order])
    state, paid = np.zeros(tokens, dtype=int), np.zeros((settle + rounds, tokens))
    for turn in paid:
        rolling = np.arange(tokens)
        while len(rolling):
            step = order[np.searchsorted(ladder, state[rolling] + rng.random(len(rolling)))]
            turn[rolling] += rent_of(step)
            state[rolling] = chain.target[step]
            rolling = rolling[~chain.ends_turn[step]]
    return paid[settle:].cumsum(axis=0)


@pytest.mark.parametrize(
    ("key", "level", "cost", "rents", "rules"),
    [
        ("brown", "hotel", 620, {1: 250, 3: 450}, {"jail": "long"}),
        ("orange", "house3", 1460, {16: 550, 18: 550, 19: 600}, {"three_doubles": False}),
        ("railroad", "own4", 800, dict.fromkeys((5, 15, 25, 35), 200), {}),
        ("utility", "own2", 300, {12: 10, 28: 10}, {}),
    ],
)
def test_against_walking(key, level, cost, rents, rules, full):
    model, rng = monocalc.solve(**rules), np.random.default_rng(3)
    chain, games, rounds = model.chain, 100_000 if full else 4_000, 20
    on_deed = np.array([rents.get(place, 0) for place in chain.place])
    by_card = chain.by_outcome(lambda end: bool(end.led_by) and end.led_by.do == "nearest")

    def rent_of(step):
        if key == "utility":
            fresh = rng.integers(1, 7, (2, len(step))).sum(axis=0)
            return on_deed[step] * np.where(by_card[step], fresh, chain.total[step])
        return on_deed[step] * (1 + by_card[step])

    paid = walked_rents(model, rent_of, 3 * games, rounds, rng).reshape(rounds, games, 3)
    exact = np.array(chances(model, key, level, 3, rounds))
    error = np.sqrt(exact * (1 - exact) / games) + 1 / games
    assert (abs((paid.sum(axis=2) >= cost).mean(axis=1) - exact) < 4 * error).all()


def test_a_set_that_never_repays_or_cannot_be_followed_has_no_median(board):
    edition = board(LANE.format(900_000, "0, 0, 0, 0, 0, 1"))
    never, too_fine = monocalc.table("payback-odds", edition)
    assert (never["median"], never["within30"]) == (None, 0)
    assert (too_fine["median"], too_fine["within30"]) == (None, None)


def test_a_set_that_costs_nothing_has_repaid_at_once(board):
    edition = board('name = "Ferry", kind = "railroad", price = 0, rents = [5]')
    assert monocalc.table("payback-odds", edition)["p90"] == [1]


def agree(model, group, level, rounds):
    gamble = Gamble(model)
    totals, by_rolls = gamble.by_rolls(group, level)
    same_totals, by_landings = gamble.by_landings(group, level, opponents=7)
    assert totals.tolist() == same_totals.tolist()
    stepped, renewed = np.hstack(list(islice(by_rolls, rounds))), np.hstack(list(by_landings))
    assert renewed.shape == (len(totals), MOST_ROUNDS)
    assert renewed[:, :rounds] == pytest.approx(stepped, abs=1e-13, rel=0)


@pytest.mark.parametrize(
    "rules",
    [{}, {"jail": "long"}, {"three_doubles": False}, {"convention": "euler", "sides": 2}],
)
def test_going_from_landing_to_landing_agrees_with_going_roll_by_roll(rules, full):
    model = monocalc.solve(**rules)
    for group in model.edition.colours[:: 1 if full else 4]:
        agree(model, group, "house3", MOST_ROUNDS if full else 140)


@pytest.mark.parametrize(
    ("price", "rents"),
    [(70, "1, 2, 3, 4, 5, 6"), (70, "0, 0, 0, 0, 0, 0"), (0, "1, 2, 3, 4, 5, 6")],
)
def test_the_two_agree_on_a_street_that_is_landed_on_often_or_is_free(board, price, rents):
    model = monocalc.solve(board(LANE.format(price, rents)), sides=2)
    agree(model, model.edition.groups["a"], "set", 70)


def test_a_long_board_against_walking(board):
    lane, field = LANE.format(70, "1, 2, 3, 60, 70, 120"), 'name = "Field", kind = "free"'
    model = monocalc.solve(board(lane, field, lane, *[field] * 116))
    games, rounds, on_set = 2_000, 130, np.isin(model.chain.place, [1, 3])
    rent = 60 * on_set * model.chain.by_outcome(lambda end: end.moved)
    # On so long a ring, tokens take hundreds of turns to forget Go.
    paid = walked_rents(model, rent.take, 3 * games, rounds, np.random.default_rng(5), settle=400)
    walked = (paid.reshape(rounds, games, 3).sum(axis=2) >= 200).mean(axis=1)
    exact = np.array(chances(model, "a", "house3", 3, rounds))
    assert exact[-1] > 0.9
    assert (abs(walked - exact) < 4 * (np.sqrt(exact * (1 - exact) / games) + 1 / games)).all()
