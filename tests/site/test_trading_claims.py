"""What the trading guide says in words."""

from functools import cache
from statistics import median

import monocalc
from monocalc.bots.card.rules import the_card

table = cache(monocalc.table)


def last_deeds():
    last = {row["group"]: row for row in table("deed-worth")}
    return [last[key] for key in the_card().last_deed]


def gap(rows):
    return median(row["most"] - row["least"] for row in rows)


def test_a_last_deed_is_worth_several_times_its_list_price():
    assert median(row["fair"] / row["price"] for row in last_deeds()) > 2.5
    first, second, last = table("deed-worth").where(group="orange")["fair"]
    assert first < second < last


def test_a_swap_gains_most_and_a_first_deed_next_to_nothing():
    assert gap(table("set-swaps")) > gap(last_deeds()) > 50
    assert abs(gap(table("deed-worth").where(nth=1))) < 25
    assert min(table("set-swaps")["both_gain"]) > 0.8
    assert table("set-swaps").row(group="orange", against="light_blue")["fair"] > 0


def test_selling_at_list_price_helps_the_buyer_alone():
    for row in table("blocking"):
        assert max(row["seller"], row["other"]) < 0 < row["buyer"]
    assert table("card-matches").row(bot="Never trades", rivals="set-trader")["high"] < 0.25


def test_cash_moves_the_price_most_and_two_players_cannot_both_gain():
    def fair(factor):
        return table("price-factors").where(factor=factor, group="orange")["fair"]

    spread = {f: max(fair(f)) - min(fair(f)) for f in ("cash", "round", "players")}
    assert spread["cash"] > 2 * max(spread["round"], spread["players"])
    assert spread["players"] < 100
    assert fair("cash") == sorted(fair("cash"))
    rounds = table("price-factors").where(factor="round", group="orange")
    assert rounds["cash"][-1] > rounds["cash"][0]
    assert max(table("price-factors").where(factor="players", value=2)["both_gain"]) < 0.05


def test_staying_in_jail_costs_at_first_and_pays_later():
    gains = table("jail-by-houses")["gain"]
    assert -table("jail-choice")["bank_lost"][0] < gains[0] < 0 < gains[1] < gains[-1]
    assert 0.35 < table("jail-by-houses")["stay"][1] < 0.65


def test_the_card_beats_set_traders_but_not_experts():
    matches = table("card-matches")
    assert matches.row(bot="The card", rivals="set-trader")["low"] > 0.25
    assert matches.row(bot="The card", rivals="expert")["high"] < 0.25


def test_the_cards_swap_values_fit_the_pairs():
    value = the_card().swap_value
    misses = [abs(value[r["group"]] - value[r["against"]] - r["fair"]) for r in table("set-swaps")]
    assert median(misses) < the_card().room / 2
