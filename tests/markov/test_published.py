"""The chain against figures that other people computed."""

import math

import pytest

import monocalc
from monocalc.markov.model import by_square, modal_string
from tests.support import published

STAYS = ["short", "long"]


def rows_of(name, jail):
    return [row for row in published(name) if row["jail"] == jail]


@pytest.mark.parametrize("jail", STAYS)
def test_butlers_table(jail):
    model, rows = monocalc.solve(jail=jail), rows_of("butler.csv", jail)
    assert len(rows) == 40
    for column, ours, tolerance in [
        ("per_roll", model.landing, 1e-8),
        ("turn_end", model.turn_end, 1e-9),
    ]:
        theirs = [float(row[column]) for row in rows]
        assert by_square(model, ours.array) == pytest.approx(theirs, abs=tolerance)


@pytest.mark.parametrize(("jail", "rolls"), [("short", 1.1866239585), ("long", 1.1658963640)])
def test_butlers_rolls_per_turn(jail, rolls):
    assert monocalc.solve(jail=jail).rolls_per_turn == pytest.approx(rolls, abs=1e-10)


@pytest.mark.parametrize("jail", STAYS)
def test_collins_landing(jail):
    ours = monocalc.table("landing", "us-classic", jail, "collins")
    rows = rows_of("collins-landing.csv", jail)
    assert len(rows) == 41
    theirs = [float(row["percent"]) / 100 for row in rows]
    assert ours["per_roll"] == pytest.approx(theirs, abs=(0.00005 + 0.00005) / 100)
    assert ours["rank"] == [int(row["rank"]) for row in rows]


@pytest.mark.parametrize("jail", STAYS)
def test_collins_matrix(jail):
    ours = list(monocalc.table("matrix", "us-classic", jail, "collins"))
    rows = rows_of("collins-matrix.csv", jail)
    assert len(rows) == 2664 // 2
    for row in rows:
        percent = 100 * ours[int(row["from"])][row["to"]]
        assert percent == pytest.approx(float(row["percent"]), abs=0.0005 + 0.001), row


@pytest.mark.parametrize(("convention", "percent"), [("collins", 9.4569), ("rulebook", 9.3855)])
def test_in_jail_with_a_long_stay(convention, percent):
    in_jail = monocalc.solve("us-classic", "long", convention).landing["In Jail"]
    assert 100 * in_jail == pytest.approx(percent, abs=0.0001)


def jail_illinois_go(**rules):
    model = monocalc.solve(**rules)
    return by_square(model, model.landing.array)[[10, 24, 0]]


def truncated(shares, digits):
    return [math.floor(share * 10**digits) for share in shares]


def test_project_euler():
    assert truncated(jail_illinois_go(convention="euler"), 4) == [624, 318, 309]
    for convention in ["euler", "rulebook"]:
        assert modal_string(monocalc.solve(convention=convention)) == "102400"
        assert modal_string(monocalc.solve(convention=convention, sides=4)) == "101524"


def test_stewart_in_april_found_every_square_equal():
    model = monocalc.solve(cards=False, go_to_jail=False, three_doubles=False)
    assert [share * 40 for share in model.exact.landing.values()] == [1] * 40 + [0]


def test_stewart_in_october_and_bilisoly():
    shares = jail_illinois_go(three_doubles=False)
    assert truncated(shares, 4) == [589, 318, 311]
    assert shares.round(5).tolist() == [0.05896, 0.03188, 0.03114]
