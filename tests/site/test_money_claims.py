"""What the money pages say in words about the built-in editions, for both jail stays."""

from functools import cache, partial
from math import ceil

import pytest

import monocalc
from monocalc.rules.edition_file import BUILT_IN, load_edition

LONE = ["alone", "own1"]
BUILDINGS = ["house1", "house2", "house3", "house4", "hotel"]
made = cache(monocalc.table)


@pytest.fixture(params=BUILT_IN)
def edition(request):
    return request.param


@pytest.fixture(params=["short", "long"])
def table(edition, request):
    return partial(made, edition=edition, jail=request.param)


def test_the_oranges_are_the_most_visited_colour_and_repay_first(table):
    colours = list(table("landing-by-set").sort("rank")["group"])
    assert next(key for key in colours if key != "railroad") == "orange"
    first, second, *_ = table("sets").where(level="hotel").sort("rounds")
    assert first["group"] == "orange"
    assert second["cost"] < 0.6 * first["cost"]


def test_only_the_browns_peak_after_the_third_house(table):
    buildings = table("payback").where(level=BUILDINGS)
    for square in set(buildings["square"]):
        best, *_, worst = buildings.where(square=square).sort("rolls")
        peaks = ["house4", "hotel"] if best["group"] == "brown" else ["house3"]
        assert (best["level"] in peaks, worst["level"]) == (True, "house1")
    assert table("payback").sort("rolls")["level"][0] == "house3"


def test_lone_streets_are_the_worst_buys_and_the_cheapest_loans(table):
    assert table("payback").sort("-rolls")["level"][0] == "alone"
    loans = table("mortgage").sort("-lose")
    assert (loans["group"][0], loans["level"][0]) == ("brown", "alone")
    assert loans["level"][-4:] == ["own4"] * 4


def test_the_utilities_are_the_best_lone_deeds(table):
    for id, column in [("payback", "rolls"), ("mortgage", "lose")]:
        assert table(id).where(level=LONE).sort(column)["group"][:2] == ["utility"] * 2


def test_the_dearest_deed_has_the_best_hotel_but_not_the_best_set(table):
    dearest = table("properties").sort("-price")["square"][0]
    assert table("income").sort("-per_turn")["square"][0] == dearest
    assert table("properties").row(square=dearest)["rank"] > 10


def test_hotels_shorten_a_cheap_sets_payback_and_lengthen_the_greens(table):
    def rounds(group):
        return table("sets").where(group=group, level=["house3", "hotel"])["rounds"]

    for cheap in ("brown", "light_blue", "pink", "orange"):
        assert rounds(cheap) == sorted(rounds(cheap), reverse=True)
    assert rounds("green") == sorted(rounds("green"))


def test_jail_decides_the_most_visited_orange(edition):
    short, long = (
        made("properties", edition, jail).where(group="orange").sort("rank")["square"][0]
        for jail in ("short", "long")
    )
    assert (short, long) == (19, 18)


def test_two_houses_from_the_oranges_on_make_staying_pay(edition):
    rows = made("jail-choice", edition).where(level="house2")
    paying = [row["group"] for row in rows if row["saved"] > row["bank_lost"] > 0]
    assert paying == ["orange", "red", "yellow", "green", "dark_blue"]


def test_the_bank_outpays_every_unbuilt_colour_set_together(table):
    net = table("bank").row(source="net")["per_turn"]
    streets = sum(table("sets").where(level="set")["per_turn"])
    assert streets < net < streets + table("sets").row(level="own4")["per_turn"]


def test_the_real_wait_is_longer_than_the_payback_and_can_favour_another_set(table):
    def at_least(group, level):
        """The mean wait is the sum of the chances of still waiting. The curve ends early."""
        return 1 + sum(1 - c for c in curves.where(group=group, level=level)["chance"])

    curves, odds = table("payback-curve"), table("payback-odds")
    colours = odds.where(level=["house3", "hotel"])
    assert all(at_least(row["group"], row["level"]) > row["rounds"] for row in colours)
    assert odds.sort("rounds")["group"][0] == "orange"
    assert at_least("orange", "hotel") > at_least("light_blue", "hotel") + 0.5


def test_several_sets_have_the_same_odds_with_hotels_as_with_three_houses(table):
    odds = table("payback-odds")
    chances = [odds.where(level=level)["within10"] for level in ("house3", "hotel")]
    assert sum(three == pytest.approx(five) for three, five in zip(*chances, strict=True)) >= 3


def test_greed_starts_on_the_dearer_set_and_stalls(table):
    firsts = table("payback").where(level="house1", group=["light_blue", "orange"]).sort("rolls")
    assert firsts["group"][:3] == ["orange"] * 3
    budgets = table("build-by-budget", holdings="light_blue, orange")
    worst = min(budgets, key=lambda row: row["greedy"] / row["best"])
    assert worst["plan"] == "Light blue 3-3-3"
    assert worst["greedy"] < 0.6 * worst["best"]
    assert all(row["greedy"] <= row["best"] + 1e-9 for row in budgets)


def test_the_example_clears_the_cheaper_set_and_keeps_the_utility(table):
    plan = table("raise-cash")
    assert plan.where(group="light_blue")["level"] == ["mortgaged"] * 3
    assert plan.edition.names[28] in plan.assumptions.options["holdings"]
    assert not {"utility", "orange"} & set(plan["group"])
    kept = table("mortgage").row(square=28, level="own1")
    given_up = table("mortgage").where(square=plan.where(group="railroad")["square"], level="own2")
    assert kept["lose"] > max(given_up["lose"])
    swapped = sum(plan["cash"]) - given_up["loan"][0] + kept["loan"]
    assert swapped < int(plan.assumptions.options["sum"])
    third_houses = table("payback").where(group="orange", level="house3")
    assert max(third_houses["turns"]) < min(table("buy-back")["turns"])


def test_four_railroads_alone_make_staying_in_jail_pay(table):
    railroads = table("jail-choice").row(group="railroad")
    assert railroads["saved"] > railroads["bank_lost"]


def test_light_blue_is_paid_for_in_two_visits_and_orange_in_three(table, edition):
    def visits(key):
        streets = load_edition(edition).groups[key].squares
        cost = sum(street.price + 5 * street.house for street in streets)
        return {ceil(cost / street.rents[5]) for street in streets}

    assert (visits("light_blue"), visits("orange")) == ({2}, {3})
    odds = table("payback-odds").where(level="hotel")
    blue, orange = odds.row(group="light_blue"), odds.row(group="orange")
    assert blue["median"] < orange["median"] and blue["rounds"] > orange["rounds"]
