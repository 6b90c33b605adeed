"""Offers, counter-offers and what changes hands."""

import pytest

from monocalc.games.moves import Deal
from tests.engine.table import Table, player


@pytest.fixture
def table():
    ann = player(100, deeds={1: 0, 16: 0, 37: 1, 39: 0}, jail_cards=1)
    bob = player(50, deeds={3: 0, 5: "mortgaged"})
    return Table(ann, bob, player(deeds={6: 0})).until(0)


def test_deeds_cash_and_jail_cards_change_hands(table):
    table.do("offer", deal=Deal(1, give=["St. James"], get=[3], pay=-20, jail_cards=1))
    assert table.deal == Deal(0, give=(3,), get=(16,), pay=20, jail_cards=-1)
    table.do("accept")
    assert (table.owner[3], table.owner[16], table.jail_cards) == (0, 1, (0, 1, 0))
    assert (table.cash[:2], table.pending, table.reply) == ((120, 30), ("manage", 0), "accept")
    assert table.do("build", 3).do("pass").pending == ("manage", 1)


@pytest.mark.parametrize("version, cash", [(1, 320), (2, 330)])
def test_a_mortgaged_deed_costs_interest_at_once_and_then_only_its_loan(table, version, cash):
    table.state.cash[0], table.state.version = 500, version
    table.do("offer", deal=Deal(1, get=[5], pay=60)).do("accept")
    assert (table.cash[:2], table.mortgaged[5]) == ((430, 110), True)
    assert table.do("lift", 5).cash[0] == cash


def test_a_refusal_may_carry_a_counter_offer_and_both_are_logged(table):
    table.do("offer", deal=Deal(1, get=[3], pay=70))
    table.refuses("for a counter the proposer", "counter", deal=Deal(2, give=[3]))
    table.do("counter", deal=Deal(0, give=[3], get=[16]))
    assert (table.pending, table.reply) == (("reply", 0), "counter")
    table.do("refuse")
    rows = table.logged("offer", "counter", "refuse")
    keys = ("action", "seat", "other", "gives", "gets", "amount")
    assert [tuple(row[key] for key in keys) for row in rows] == [
        ("offer", 0, 1, "", "3", 70),
        ("counter", 1, 0, "3", "16", 0),
        ("refuse", 0, 1, "", "", 0),
    ]


def test_twelve_offers_a_turn_and_haggling_ends(table):
    mine, theirs = Deal(1, get=[3], pay=10), Deal(0, give=[3], pay=-90)
    table.do("offer", deal=mine)
    for _ in range(11):
        table.do("counter", deal=theirs).do("counter", deal=mine)
    table.do("counter", deal=theirs).refuses("all 12 offers", "counter", deal=mine)
    table.do("refuse").refuses("all 12 offers", "offer", deal=mine)
    assert table.roll(4, 6).roll(4, 6).roll(4, 6).until(0).offers_left == 12


def test_a_side_may_mortgage_to_pay_and_cannot_back_out(table):
    table.do("offer", deal=Deal(1, give=[16], pay=-170)).do("accept")
    assert table.pending == ("debt", 1)
    table.refuses("cannot be done", "offer", deal=Deal(2, give=[16]))
    assert table.do("mortgage", 3).do("mortgage", 16).cash[:2] == (270, 0)


@pytest.mark.parametrize(
    "deal, because",
    [
        (Deal(1, give=[39]), "set has buildings"),
        (Deal(1, give=[3]), "does not belong"),
        (Deal(1, get=[6]), "does not belong"),
        (Deal(1, give=[1, 1]), "name each property once"),
        (Deal(1, pay=5), "at least one property"),
        (Deal(0, give=[1]), "another player"),
        (Deal(3, give=[1]), "another player"),
        (Deal(1, jail_cards=-1), "jail cards"),
        (Deal(1, give=[16], pay=-171), "not enough money"),
        (Deal(1, give=[16], pay=0.5), "whole number"),
        (Deal(1, give="Baltic"), "lists of properties"),
    ],
)
def test_an_impossible_deal_is_turned_down(table, deal, because):
    table.refuses(because, "offer", deal=deal)


def bought_mortgaged_boardwalk(**options):
    table = Table(player(1000), player(1000, deeds={39: "mortgaged"}), **options).until(0)
    return table.do("offer", deal=Deal(1, get=[39])).do("accept")


@pytest.mark.parametrize("version, cost", [(1, 20 + 220), (2, 20 + 200)])
def test_lifting_at_once_costs_the_interest_once(version, cost):
    table = bought_mortgaged_boardwalk(version=version)
    assert table.lift_cost[39] == cost - 20
    assert table.do("lift", 39).cash == (1000 - cost, 1000)


def test_the_loan_alone_is_enough_cash_for_that():
    table = bought_mortgaged_boardwalk()
    table.state.cash[0] = 200
    assert table.do("lift", 39).cash[0] == 0


def test_the_interest_is_due_again_once_anyone_has_rolled():
    assert bought_mortgaged_boardwalk().roll(4, 6).until(0).do("lift", 39).cash[0] == 1000 - 240
    table = Table(player(deeds={39: "mortgaged"}), player(1000)).until(1)
    table.do("offer", deal=Deal(0, get=[39])).do("accept").roll(4, 6).until(1)
    assert table.do("lift", 39).cash[1] == 1000 - 240


def test_a_new_mortgage_has_its_own_interest_and_so_has_each_new_owner():
    table = bought_mortgaged_boardwalk().do("lift", 39).do("mortgage", 39)
    assert table.do("lift", 39).cash[0] == 1000 - 220 - 20
    table = bought_mortgaged_boardwalk().do("offer", deal=Deal(1, give=[39])).do("accept")
    assert table.until(1).do("lift", 39).cash == (1000 - 20, 1000 - 220)
    table = Table(player(deeds={39: 0}), player(1000)).until(1)
    table.do("offer", deal=Deal(0, get=[39])).do("accept").do("mortgage", 39)
    assert table.do("lift", 39).cash[1] == 1000 - 20
