"""What parts 1 to 4 of the course say, on every edition that they are built for."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import numpy as np
import pytest

from monocalc.rules.edition_file import BUILT_IN
from monocalc.site.build import Build
from monocalc.site.context import STAYS, Context
from monocalc.site.macros.course import (
    fading,
    frac,
    roll_from,
    rounding_upset,
    settled_within,
    tiny_chain,
    two_dice,
)
from monocalc.site.macros.odds import structure

JAIL = 40
THROWS = list(product(range(1, 7), repeat=2))


@cache
def page_of(edition):
    build = Build(edition)
    return Context(build, build.edition, "")


@pytest.fixture(params=BUILT_IN)
def page(request):
    return page_of(request.param)


@pytest.fixture(params=STAYS)
def model(request, page):
    return page.model(request.param)


def table(page, model, id):
    return page.table(id, model.edition.rules.jail)


def thrown(model):
    """Each (share of all rolls, square, doubles before, a, b) that moves a token, die by die."""
    long_stay = model.edition.rules.jail == "long"
    for state, (a, b) in product(range(model.chain.size), THROWS):
        (place, count), share = divmod(state, 3), model.stationary[state] / 36
        if place != JAIL:
            yield share, place, count, a, b
        elif not long_stay or a == b or count == 2:
            yield share, 10, None if long_stay else 0, a, b


def test_the_dice_match_the_grid(page):
    ways, dice = Counter(map(sum, THROWS)), two_dice(page)
    assert dice.chance == {t: Fraction(6 - abs(t - 7), 36) for t in ways}
    assert {row["total"]: row["ways"] for row in page.table("dice")} == ways
    assert (dice.double, dice.mean) == (Fraction(1, 6), 7)
    assert [deed.number - 10 for deed in page.edition.groups["orange"].squares] == [6, 8, 9]


def test_a_fraction_is_written_over_a_denominator_only_if_it_can_be():
    assert frac(Fraction(1, 6), 36) == r"\frac{6}{36}"
    assert [frac(n) for n in (Fraction(-1, 2), Fraction(7))] == [r"-\frac{1}{2}", "7"]
    with pytest.raises(ValueError, match="over 36"):
        frac(Fraction(1, 16), 36)


def test_each_worked_roll_has_just_the_routes_shown(page):
    card, go = Fraction(1, 16), roll_from(page, 0)
    ways = [Fraction(n, 36) for n in range(7)]
    stay = 9 if page.edition.source == "uk-classic" else 6
    assert go[6] == ways[5] > go[7] == ways[6] * stay * card
    assert go[4] == ways[3] + ways[6] * card
    assert go[11] == ways[2] + ways[6] * card
    assert go[JAIL] == (ways[1] + ways[6]) * card
    assert roll_from(page, 23)[JAIL] == ways[6] + ways[3] * card
    assert 30 not in roll_from(page, 23)
    assert roll_from(page, 23, doubles=2)[JAIL] == ways[6] + ways[6] + ways[2] * card
    assert roll_from(page, 24, total=12)[JAIL] == card + card**2
    assert all((share * 16).denominator == 1 for share in roll_from(page, 0, total=7).values())


def test_the_ways_into_jail_and_the_arrivals_match_counting_die_by_die(page, model):
    by_card = {**dict.fromkeys([2, 7, 17, 22, 33], 1 / 16), 36: 17 / 256}
    sent, second_doubles, totals = Counter(), Counter(), {12: Counter(), 28: Counter()}
    for share, square, doubles, a, b in thrown(model):
        reached = (square + a + b) % 40
        if a == b and doubles == 2:
            sent["doubles"] += share
            continue
        sent["square"] += share * (reached == 30)
        sent["card"] += share * by_card.get(reached, 0)
        second_doubles[reached] += share * (a == b and doubles == 1)
        totals.get(reached, Counter())[a + b] += share

    ways, arrivals = table(page, model, "ways-into-jail"), table(page, model, "last-roll")
    assert {row["way"]: row["per_roll"] for row in ways} == pytest.approx(sent)
    assert sent["doubles"] < sent["doubles"] * model.rolls_per_turn < 1 / 216
    for square in (6, 21, 37):  # no card leads to these
        expected = second_doubles[square] / model.landing[square]
        assert arrivals.row(square=square)["two_doubles"] == pytest.approx(expected)
    means = {u: np.average(list(seen), weights=list(seen.values())) for u, seen in totals.items()}
    assert arrivals.where(square=[12, 28])["mean_roll"] == pytest.approx(list(means.values()))
    assert means[12] < 7 < means[28]
    assert totals[12][2] / totals[12].total() > 1 / 36
    assert sum(totals[28][total] for total in range(9, 13)) / totals[28].total() > 10 / 36


def test_what_is_said_of_the_four_streets(page, model):
    streets = [deed for deed in page.edition.deeds if deed.kind == "street"]
    odds, squares = model.landing, page.edition.squares
    by_rent = sorted(streets, key=lambda street: street.rents[0])
    assert (by_rent[0].number, by_rent[-1].number) == (1, 39)
    assert max(streets, key=lambda street: odds[street.number]).number == 24
    assert odds[37] < np.quantile([odds[street.number] for street in streets], 0.25)
    assert any(card.do == "advance" and card.to == 39 for card in page.edition.decks["chance"])
    assert squares[24].rents[-1] < squares[37].rents[-1]
    assert odds[24] * squares[24].rents[-1] > odds[37] * squares[37].rents[-1]
    for square in (1, 24, 37, 39):
        rows = table(page, model, "income").where(square=square)
        assert rows["per_roll"] == pytest.approx([odds[square] * rent for rent in rows["rent"]])


def test_rounding_reverses_the_two_hotels_named(page, model):
    better, worse = ((model.landing[s.number], s.rents[-1]) for s in rounding_upset(model, 2))
    assert better[0] * better[1] > worse[0] * worse[1] + 1
    assert round(better[0], 2) * better[1] < round(worse[0], 2) * worse[1]


def test_each_rounding_in_the_table_changes_the_rent_shown(model):
    chance, rent = model.landing[39], model.edition.squares[39].rents[-1]
    assert all(f"{round(chance, n) * rent:.2f}" != f"{chance * rent:.2f}" for n in (2, 3, 4))


def test_the_states_are_three_for_each_square_but_one_and_then_those_of_jail(page, model):
    shape, in_jail = structure(model), 3 if model.edition.rules.jail == "long" else 1
    assert (shape.never, shape.on_board, shape.in_jail) == ([30], 39 * 3, in_jail)
    assert shape.reachable == np.count_nonzero(model.stationary)


def test_the_tiny_boards_match_the_working_in_words():
    tiny = tiny_chain(["Go", "Jail", "Park", "Jail"])
    assert (2 * tiny.matrix).tolist() == [[0, 1, 1], [0, 1, 1], [1, 1, 0]]
    assert [6 * share for share in tiny.long_run] == [1, 3, 2]
    for before, after in pairwise(chances - tiny.long_run for chances in tiny.after[1:]):
        assert list(after) == list(before / -2)
    assert sorted(np.linalg.eigvals(tiny.matrix.astype(float))) == pytest.approx([-0.5, 0, 1])
    swapped = tiny_chain(["Go", "Jail", "Jail", "Park"])
    assert [7 * share for share in swapped.long_run] == [1, 4, 2]


def test_the_gap_fades_by_the_second_eigenvalue_and_circles_once_a_lap(page, model):
    second, gaps = fading(model), np.array(table(page, model, "settling")["misplaced"])
    slope = np.polyfit(range(20, 61), np.log(gaps[20:]), 1)[0]
    assert np.exp(slope) == pytest.approx(second.size, abs=0.002)
    settled = [settled_within(page, model, share) for share in (0.1, 0.01, 0.001)]
    assert gaps[settled[1] - 1] > 0.01 > gaps[settled[1] :].max()
    assert np.diff(settled) == pytest.approx([second.rolls_to(0.1)] * 2, abs=1.5)
    lap = table(page, model, "lap-average").row(lap="In the long run")["rolls"]
    assert second.circuit == pytest.approx(lap, rel=0.12)


def test_one_in_36_is_too_high_on_most_squares_and_no_number_would_do(page, model):
    chances = table(page, model, "last-roll")["two_doubles"]
    assert sum(chance < 1 / 36 for chance in chances if chance) > 30
    assert chances[37] > 1.4 * chances[19]
    assert model.landing[JAIL] + model.landing[10] > 1.5 * model.landing.array[:JAIL].max()
