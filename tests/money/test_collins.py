"""The money tables against Truman Collins's, from tkcs-collins.com/truman/monopoly."""

import pytest

import monocalc
from tests.support import published

STAYS = ["short", "long"]
HALF_A_UNIT = 0.00005  # he prints four decimals
RELATIVE = {"railroad": 5e-5, "utility": 4e-4}  # he simulated his inputs
STREETS = 5e-6


def as_collins(id, jail):
    return monocalc.table(id, "us-classic", jail, "collins")


@pytest.mark.parametrize("jail", STAYS)
@pytest.mark.parametrize(
    ("id", "columns", "cells"),
    [
        ("income", {"income": "per_roll"}, 174),
        ("payback", {"rolls": "rolls"}, 174),
        ("mortgage", {"lose": "lose", "recoup": "recoup"}, 128),
    ],
)
def test_every_cell(id, columns, cells, jail):
    ours = {(row["square"], row["level"]): row for row in as_collins(id, jail)}
    theirs = [row for row in published(f"collins-{id}.csv") if row["jail"] == jail]
    assert len(theirs) * len(columns) == len(ours) * len(columns) == cells
    for row in theirs:
        mine = ours[int(row["square"]), row["level"]]
        for his_key, our_key in columns.items():
            figure = float(row[his_key])
            allowed = HALF_A_UNIT + figure * RELATIVE.get(mine["group"], STREETS)
            assert mine[our_key] == pytest.approx(figure, abs=allowed), row


@pytest.mark.parametrize("jail", STAYS)
def test_bank_rows_but_for_the_salary(jail):
    ours = as_collins("bank", jail)
    theirs = [row for row in published("collins-bank.csv") if row["jail"] == jail]
    theirs = [row for row in theirs if row["source"] != "salary"]
    assert len(theirs) == 4
    for row in theirs:
        figure = ours.row(source=row["source"])["per_roll"]
        assert figure == pytest.approx(float(row["income"]), abs=HALF_A_UNIT + 0.0001)


@pytest.mark.parametrize(("jail", "salary"), [("short", 34.6468), ("long", 32.6793)])
def test_salary_under_his_rules(jail, salary):
    assert round(as_collins("bank", jail).row(source="salary")["per_roll"], 4) == salary


def test_the_rulebook_charges_a_utility_card_on_a_fresh_roll():
    ours = monocalc.table("income").where(level="own1", group="utility")
    assert [round(figure, 4) for figure in ours["per_roll"]] == [0.8390, 0.8666]
    his = as_collins("income", "short").row(name="Electric Company", level="own1")
    assert his["per_roll"] == pytest.approx(0.7189, rel=RELATIVE["utility"])


def test_third_house_on_new_york_avenue():
    row = monocalc.table("payback").row(name="New York Avenue", level="house3")
    assert (row["cost"], round(row["rolls"], 2)) == (100, 8.53)


@pytest.mark.parametrize(("convention", "lifts"), [("collins", [82, 192]), ("rulebook", [83, 193])])
def test_interest_rounds_by_convention(convention, lifts):
    table = monocalc.table("mortgage", convention=convention).where(level=["own1", "alone"])
    assert table.where(name=["Water Works", "Park Place"])["lift"] == lifts
