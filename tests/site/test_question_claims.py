"""What the answers to common questions say in words, against their tables and against new games."""

from functools import cache

import numpy as np
import pytest
from recipes import early_auctions, game_turns, house_shortage
from recipes._rollouts import played_out

import monocalc
from monocalc.games import simulate
from monocalc.results.card import the_card
from monocalc.rules.edition_file import BUILT_IN, load_edition

US = load_edition()
table = cache(monocalc.table)
everywhere = pytest.mark.parametrize(
    ("edition", "jail"), [(edition, jail) for edition in BUILT_IN for jail in ("short", "long")]
)


def test_skill_separates_unequal_players_and_trading_is_most_of_it():
    ladder = table("skill-ladder")
    beginner, holder, card, expert = (
        ladder.row(bot=bot) for bot in ("Beginner", "Never trades", "Follows our card", "Expert")
    )
    assert holder["wins_high"] < 0.1
    assert beginner["wins_high"] < expert["wins_low"] / 4
    assert 0.4 < card["wins_low"] < card["wins_high"] < expert["wins_low"]


def test_minutes_are_turns_at_the_assumed_pace_and_rounds_shrink():
    minutes, rounds = table("game-minutes"), table("game-length").where(bot="varied")
    for clock, length in zip(minutes, rounds, strict=True):
        assert (clock["minutes30"], clock["minutes60"]) == (clock["turns"] / 2, clock["turns"])
        assert 2 * (length["median"] - 3) < clock["turns"] < clock["players"] * length["median"]
    assert minutes.row(players=2)["turns"] == min(minutes["turns"])


def test_the_recipe_counts_the_turns_that_simulate_reports():
    assert (
        game_turns.lengths("varied", 4, 1, 3)["median"][0] == simulate(["varied"] * 4, 1, 3).turns
    )


def test_a_step_to_hotels_is_the_rents_on_the_deeds_times_the_odds():
    model = monocalc.solve()
    extra = (950 - 550, 950 - 550, 1000 - 600)  # on each orange, from three houses to a hotel
    rent = sum(model.landing[n] * more for n, more in zip((16, 18, 19), extra, strict=True))
    row = table("houses-or-hotels").row(group="orange")
    assert (row["houses_cost"], row["hotels_cost"]) == (900, 600)
    assert row["hotels_rounds"] == pytest.approx(600 / (3 * rent * model.rolls_per_turn))


@everywhere
def test_hotels_pay_sooner_than_three_houses_on_the_four_cheapest_sets_alone(edition, jail):
    steps = table("houses-or-hotels", edition, jail)
    quicker = [row["group"] for row in steps if row["hotels_rounds"] < row["houses_rounds"]]
    assert quicker == ["brown", "light_blue", "pink", "orange"]


@everywhere
def test_what_is_said_of_utilities_railroads_and_the_dearest_set(edition, jail):
    sets, properties = table("sets", edition, jail), table("properties", edition, jail)
    utility, railroad = (sets.row(group=key, level="own1") for key in ("utility", "railroad"))
    lone_streets = table("payback", edition, jail).where(level="alone")
    assert utility["turns"] < min(railroad["turns"], *lone_streets["turns"])
    dearest, orange = (sets.row(group=key, level="hotel") for key in ("dark_blue", "orange"))
    assert dearest["per_round"] == pytest.approx(orange["per_round"], rel=0.1)
    assert properties.row(square=37)["rank"] >= 26


def test_every_property_is_worth_buying_and_a_utility_least():
    bids = table("early-bids")
    assert all(row["gain_low"] > 0 and row["most_low"] > row["price"] for row in bids)
    utility, railroad, dearest = (bids.row(lot=lot) for lot in ("utility", "railroad", "dearest"))
    assert utility["gain"] == min(bids["gain"])
    assert utility["most_low"] < 1.5 * utility["price"] < utility["most_high"]
    assert utility["gain_high"] < railroad["gain_low"] < railroad["gain_high"] < dearest["gain_low"]


def test_a_sets_last_street_is_worth_more_than_an_early_one_to_a_buyer_with_the_same_cash():
    card = the_card()
    for row in table("early-bids").where(lot=list(card.price)):
        for_cash = card.per_hundred * (row["cash"] - card.usual_cash) / 100
        assert row["most_high"] < card.price[row["lot"]] + for_cash


def test_the_best_set_by_payback_also_wins_most_and_the_next_is_close():
    first, second, *_ = sorted(table("winning-sets"), key=lambda row: row["wins_rank"])
    assert (first["group"], second["group"]) == ("orange", "light_blue")
    assert first["wins"] - second["wins"] < 0.03


def test_a_shortage_is_rare_and_causing_one_gains_next_to_nothing():
    assert max(table("house-supply")["none_high"]) < 0.07
    careful, always = table("house-hoarding")
    assert careful["gain_low"] < 0 < careful["gain_high"] < 0.5
    assert -1 < always["gain"] < always["gain_high"] < 0


@pytest.mark.parametrize("jail", ["short", "long"])
def test_in_the_example_shortage_hotels_would_lose_more_than_they_gain(jail):
    sets = table("sets", jail=jail)
    houses, hotels = sets.where(group="light_blue", level=["house4", "hotel"])["per_round"]
    bare, built = sets.where(group="orange", level=["set", "house4"])["per_turn"]
    assert 1.5 * (hotels - houses) < built - bare


@pytest.mark.full
def test_new_games_run_out_of_houses_about_as_often_as_the_table_says():
    games = house_shortage.houses_left(30, 1_000, seed=1)["games"]
    stated = table("house-supply").row(round=30)["none"]
    assert games[0] / games.sum() == pytest.approx(stated, abs=3 * np.sqrt(stated / games.sum()))


@pytest.mark.full
def test_at_the_most_to_bid_winning_the_auction_gains_nothing_in_games_played_to_the_end():
    def gains(over_list):
        for number, case in enumerate(cases):
            sides, price = [case.bidder, case.rival], case.deed.price + over_list
            won, lost = (played_out(case.won_by(seat, price), 4, number) for seat in sides)
            yield (won - lost)[sides] @ [0.5, -0.5]

    stated = table("early-bids").row(lot="orange")
    cases = early_auctions.auctions(US.groups["orange"].squares, 600, seed=1)
    at_the_limit = list(gains(round(stated["most"] - stated["price"])))
    margin = 3 * np.std(at_the_limit) / np.sqrt(len(cases))
    assert abs(np.mean(at_the_limit)) < margin < stated["gain"] / 100 / 2
