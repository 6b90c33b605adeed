"""What the trading guide says in words."""

from functools import cache
from statistics import median

import numpy as np

import monocalc
from monocalc.bots.card.rules import the_card

table = cache(monocalc.table)


def last_deeds():
    last = {row["group"]: row for row in table("deed-worth")}
    return [last[key] for key in the_card().last_deed]


def gap(rows):
    return median(row["most"] - row["least"] for row in rows)


def test_a_good_sets_last_deed_is_worth_several_times_its_list_price_and_a_weak_ones_is_not():
    played = {row["group"]: row for row in table("last-deeds")}
    for key in ("light_blue", "pink", "orange"):
        assert played[key]["low"] > 2.5 * played[key]["price"]
        assert abs(played[key]["fair"] / played[key]["even"] - 1) < 0.15  # the model is close
    for key in ("brown", "green"):
        assert abs(played[key]["even"] - played[key]["price"]) < 100
        assert played[key]["fair"] > played[key]["high"]
    best, rest = np.split(sorted(played, key=lambda key: -played[key]["even"]), [3])
    assert set(best) == {"light_blue", "pink", "orange"}
    excess = {key: played[key]["fair"] - played[key]["even"] for key in rest}
    assert min(excess.values()) > 0
    assert max(excess, key=excess.get) == "brown"


def test_the_first_two_deeds_are_worth_alike_but_each_railroad_more():
    first, second, last = table("deed-worth").where(group="orange")["fair"]
    assert abs(first - second) < 0.1 * first
    assert last > 1.3 * max(first, second)
    railroads = table("deed-worth").where(group="railroad")["fair"]
    assert railroads == sorted(set(railroads))


def test_a_swap_leaves_far_more_room_than_a_sale():
    assert gap(table("set-swaps")) > 3 * gap(last_deeds()) > 0
    assert abs(gap(table("deed-worth").where(nth=1))) < 25
    assert median(table("set-swaps")["both_gain"]) > 0.9
    assert table("set-swaps").row(group="orange", against="light_blue")["fair"] > 0


def test_blocking_is_worth_much_on_the_oranges_and_too_little_to_measure_on_two_sets():
    orange = table("blocking").row(group="orange")
    assert max(orange["seller"], orange["other"]) < -orange["margin"] < 0 < orange["buyer"]
    slight = [row["group"] for row in table("blocking") if abs(row["seller"]) < row["margin"]]
    assert slight == ["brown", "green"]
    assert table("card-matches").row(bot="Never trades", rivals="set-trader")["high"] < 0.25


def test_cash_moves_the_price_most_and_two_players_cannot_both_gain():
    def fair(factor):
        return table("price-factors").where(factor=factor, group="orange")["fair"]

    spread = {f: max(fair(f)) - min(fair(f)) for f in ("cash", "round", "players")}
    assert spread["cash"] > 2 * max(spread["round"], spread["players"])
    assert fair("cash") == sorted(fair("cash"))
    rounds = table("price-factors").where(factor="round", group="orange")
    assert rounds["cash"][-1] > rounds["cash"][0]
    assert max(table("price-factors").where(factor="players", value=2)["both_gain"]) < 0.05


def test_staying_in_jail_costs_at_first_and_pays_later():
    gains = table("jail-by-houses")["gain"]
    assert -table("jail-choice")["bank_lost"][0] < gains[0] < 0 < gains[1] < gains[-1]
    stays = table("jail-by-houses")["stay"]
    assert 0.5 < stays[1] < 0.75  # "no sure thing"
    assert stays[3] > 0.95


def test_the_card_beats_set_traders_but_not_experts():
    matches = table("card-matches")
    assert matches.row(bot="The card", rivals="set-trader")["low"] > 0.25
    assert matches.row(bot="The card", rivals="expert")["high"] < 0.25


def test_the_cards_swap_values_fit_the_pairs():
    value = the_card().swap_value
    misses = [abs(value[r["group"]] - value[r["against"]] - r["fair"]) for r in table("set-swaps")]
    assert median(misses) < the_card().room / 2
