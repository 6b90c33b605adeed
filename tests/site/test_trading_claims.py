"""What the trading guide says in words, and its prices against games played to the end."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from recipes._rollouts import played_out
from recipes._sales import ROUNDS, last_of, sales_in, sample
from recipes.card_checks import WRONG, checked

import monocalc
from monocalc.messages import say
from monocalc.money.plans import most_to_raise
from monocalc.results import stored
from monocalc.results.card import the_card

table = cache(monocalc.table)


def near(price):
    return pytest.approx(price, rel=0.15, abs=50)


def test_a_good_sets_last_deed_is_worth_several_times_its_list_price_and_green_less():
    played = {row["group"]: row for row in table("last-deeds")}
    assert all(played[key]["low"] > 2.5 * played[key]["price"] for key in ("pink", "orange"))
    assert played["green"]["high"] < played["light_blue"]["low"]


def test_experts_pay_about_the_same_and_among_hoarders_no_usual_price_is_enough():
    for row in table("last-deeds"):
        assert row["experts"] == pytest.approx(row["even"], abs=100)
        assert row["hoarders"] > 2 * row["even"]


def test_the_cards_one_price_is_near_what_each_set_fetched_in_sales_and_in_swaps():
    price, sold = the_card().price, table("last-deeds")
    assert all(price[row["group"]] == near(row["even"]) for row in sold)
    assert max(sold, key=lambda row: row["even"] - price[row["group"]])["group"] == "light_blue"
    for key in price:  # against the average set, since a single pair is too rough to tell
        swaps = table("set-swaps").where(group=key)
        by_card = np.mean([price[key] - price[other] for other in swaps["against"]])
        assert by_card == near(np.mean(swaps["even"]))
    assert table("set-swaps").row(group="orange", against="light_blue")["even_low"] > 0


def test_a_deed_that_completes_nothing_is_worth_two_to_three_times_its_list_price():
    first, second, *railroads = rows = table("other-deeds")
    assert all(2 < row["even"] / row["price"] < 3 for row in rows)
    assert first["low"] < second["high"]
    assert all(the_card().railroad == near(row["even"]) for row in railroads)


def test_blocking_is_worth_something_on_every_set_but_does_not_win():
    assert all(row["seller"] < -row["margin"] < 0 < row["buyer"] for row in table("blocking"))
    assert table("card-matches").row(bot="Never trades", rivals="set-trader")["high"] < 0.25


def test_a_richer_buyer_pays_more_and_the_cards_cash_rule_never_overpays():
    card, rows = the_card(), table("price-by-cash")
    assert rows["even"] == sorted(rows["even"])
    for row in rows:
        more = card.per_hundred * (row["cash"] - card.usual_cash) / 100
        by_card = np.mean(list(card.price.values())) + more
        assert by_card == near(row["even"])
        assert by_card < row["high"]


def test_staying_in_jail_costs_at_first_and_pays_later():
    gains = table("jail-by-houses")["gain"]
    assert -table("jail-choice")["bank_lost"][0] < gains[0] < 0 < gains[1] < gains[-1]
    stays = table("jail-by-houses")["stay"]
    assert 0.4 < stays[1] < 0.65  # "a close call"
    assert stays[3] > 0.95


def test_the_card_has_the_twelve_rules_each_with_its_anchor_and_in_few_words(built_site):
    page = (built_site / "trading/guide/index.html").read_text("utf-8")
    rules = re.findall(r'<li><strong id="rule-(\w+)">(.*?)</strong>(.*?)</li>', page, re.S)
    ids = "buy bid complete block price houses build cushion shortage raise jail clock"
    assert [rule for rule, _, _ in rules] == ids.split()
    for rule, heading, text in rules:
        assert heading == say("rule-name", rule=rule) + "."
        assert len(f"{heading} {text}".split()) <= 45, rule


def test_the_card_beats_set_traders_but_not_experts():
    matches = table("card-matches")
    assert matches.row(bot="The card", rivals="set-trader")["wins"] >= 0.42
    assert matches.row(bot="The card", rivals="expert")["high"] < 0.25


@pytest.mark.full
def test_each_rule_is_about_as_often_right_on_other_positions_as_the_page_says(full):
    found = checked(*((10, 40) if full else (1, 3)), seed=1)
    printed = stored.load("card-checks").figures["rules"]
    assert list(found) == list(printed)
    for rule, counts in printed.items():
        wrong = counts.get(WRONG, 0) / sum(counts.values())
        cases, chance = found[rule].total(), max(wrong, 0.05)
        assert wrong < 0.2
        assert found[rule][WRONG] <= cases * chance + 3 * np.sqrt(cases * chance) + 0.5


@pytest.mark.full
@pytest.mark.parametrize("group", ["orange", "green"])
def test_at_the_played_price_both_sides_gain_alike_in_games_played_to_the_end(group):
    def lead(number):
        position, trade = cases[number]
        buyer = position.players[trade.proposer]
        price = min(even, buyer.cash + most_to_raise(buyer.holdings))
        after = played_out(position, 4, number, replace(trade, pay=price))
        gain = after - played_out(position, 4, number)
        return gain[trade.proposer] - gain[trade.partner]

    even = table("last-deeds").row(group=group)["even"]
    [cases] = sample(sales_in, [last_of(group)], 1_000, 4, ROUNDS).values()
    with ThreadPoolExecutor(2) as workers:
        leads = list(workers.map(lead, range(len(cases))))
    at_list_price = table("blocking").row(group="orange")
    assert abs(np.mean(leads)) < 3 * np.std(leads) / np.sqrt(len(leads))
    assert 100 * abs(np.mean(leads)) < (at_list_price["buyer"] - at_list_price["seller"]) / 5
