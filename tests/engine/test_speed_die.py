"""The Speed Die, one die and the clock. Sums are worked by hand from the deeds."""

import pytest

from monocalc.rules.board import BUS, MR_MONOPOLY
from monocalc.rules.edition_file import edition_from
from tests.engine.table import BROWN, Table, built, player

IN_JAIL = 40
DEEDS = [deed.number for deed in Table(player(), player()).edition.deeds]


def sped(first, second=None):
    return Table(first, second or player(), speed_die=True)


def test_a_number_is_added_and_only_the_white_dice_make_doubles():
    table = sped(player()).roll(4, 4, speed=2).roll(3, 4, speed=3)
    assert (table.at[0], table.roller) == (20, 1)


def test_it_is_not_rolled_until_go_has_been_passed():
    table = sped(player(at=38, first_lap=True, deeds={8: 0})).roll(5, 5, speed=3)
    assert table.at[0] == 8
    assert table.roll(4, 5, speed=3).at[0] == 20


def test_a_bus_goes_by_either_die_or_both():
    table = sped(player(at=15)).roll(1, 5, speed=BUS)
    assert (table.asked, {move.square for move in table.legal}) == ("bus", {16, 20, 21})
    table.refuses("do not lead", "move", 22)
    assert table.do("move", 20).at[0] == 20


def test_three_of_a_kind_goes_forward_ends_the_turn_and_is_no_third_double():
    table = sped(player()).roll(4, 4, speed=2).roll(4, 4, speed=2).roll(1, 1, speed=1)
    assert (table.asked, len(table.legal)) == ("triple", 40)
    table.do("move", 10)
    assert (table.at[0], table.cash[0], table.roller) == (10, 1700, 1)


def test_mr_monopoly_settles_one_square_and_passes_owned_deeds_for_one_on_sale():
    table = sped(player(), player(deeds={5: 0, 6: 0})).roll(1, 3, speed=MR_MONOPOLY)
    assert (table.cash[0], table.asked, table.square) == (1300, "buy", 8)


def test_with_none_on_sale_he_goes_to_the_next_rent():
    mine = built(set(DEEDS) - {21, 23})
    table = sped(player(at=15, deeds=mine), player(deeds={21: "mortgaged", 23: 0}))
    table.roll(2, 3, speed=MR_MONOPOLY)
    assert (table.at[0], table.cash[0]) == (23, 1500 - 18)


def test_he_stays_if_no_rent_is_due_and_jail_cancels_him():
    assert sped(player(at=15, deeds=built(DEEDS))).roll(2, 3, speed=MR_MONOPOLY).at[0] == 20
    assert sped(player(at=25)).roll(2, 3, speed=MR_MONOPOLY).at[0] == IN_JAIL


@pytest.mark.parametrize(("at", "speed", "total"), [(6, 3, 6), (9, BUS, 3)])
def test_a_utility_charges_on_all_three_dice(at, speed, total):
    table = sped(player(at=at), player(deeds={12: 0})).roll(1, 2, speed=speed)
    if speed == BUS:
        table.do("move", 12)
    assert table.cash[0] == 1500 - 4 * total


def test_tries_in_jail_use_the_white_dice_and_paying_out_uses_all_three():
    assert sped(player(at=IN_JAIL, jail_tries=2)).until().do("try").roll(4, 6, speed=3).at[0] == 20
    assert sped(player(at=IN_JAIL)).until().do("pay").roll(3, 4, speed=3).at[0] == 20


def test_one_die_makes_no_doubles():
    table = Table(player(at=6), player(), dice=1).roll(4, 4)
    assert (table.at[0], table.roller) == (10, 1)


def test_the_next_station_card_charges_the_ordinary_rent():
    board = edition_from(
        {"extends": "us", "decks": {"chance": [{"do": "next", "kind": "railroad"}]}}
    )
    assert Table(player(), player(deeds={15: 0}), edition=board).roll(3, 4).cash[0] == 1475


def test_after_equal_turns_the_richest_wins():
    builder = player(cash=100, deeds={**built(BROWN, "hotel"), 39: "mortgaged"})
    table = Table(builder, player(cash=919), rounds=1).roll(4, 6)
    assert not table.over
    table.roll(4, 6).until()
    # 100, two deeds at 60, ten buildings at 50, and half of 400.
    assert [row["amount"] for row in table.logged("net_worth")] == [920, 919]
    assert table.winner == 0
