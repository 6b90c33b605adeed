"""Auctions, building, the shortage and mortgages."""

from monocalc.rules.edition_file import edition_from
from tests.engine.table import BROWN, DARK_BLUE, LIGHT_BLUE, ORANGE, Table, built, player


def with_supply(houses, hotels=12):
    return edition_from({"extends": "us", "houses": houses, "hotels": hotels})


def levels(table, squares):
    return [table.buildings[square] for square in squares]


def test_a_declined_deed_is_auctioned_among_all_the_decliner_included():
    table = Table(player(), player(), player()).roll(1, 2).do("pass")
    for seat, limit in ((1, 20), (2, 35), (0, 50)):
        assert table.pending == ("bid", seat)
        table.do("bid", amount=limit)
    assert (table.owner[3], table.cash) == (0, (1464, 1500, 1500))


def test_a_tie_goes_to_the_first_asked_and_nobody_need_bid():
    table = Table(player(), player()).roll(1, 2).do("pass")
    assert table.do("bid", amount=40).do("bid", amount=40).cash == (1500, 1460)
    assert table.roll(2, 4).do("pass").do("pass").do("bid", amount=0).owner[6] is None


def test_a_price_can_be_raised_but_never_out_of_the_deed_itself():
    table = Table(player(30, deeds={1: 0}), player(29, deeds={5: "mortgaged"})).roll(1, 2)
    assert table.do("buy").pending == ("debt", 0)
    table.refuses("not one of the player's properties", "mortgage", 3)
    table.refuses("cannot be done", "give_up")
    assert (table.do("mortgage", 1).owner[3], table.cash[0]) == (0, 0)
    table.roll(2, 4).refuses("not enough money", "buy")
    table.do("pass").do("pass").refuses("above the most", "bid", amount=30)


def test_without_auctions_a_declined_deed_stays_with_the_bank():
    table = Table(player(), player(), auctions=False).roll(1, 2).do("pass")
    assert (table.asked, table.owner[3]) == ("manage", None)


def test_building_needs_the_whole_set_with_none_of_it_mortgaged():
    deeds = {6: 0, 8: 0, 1: 0, 3: "mortgaged", **built((5, 15, 25, 35, 12, 28))}
    table = Table(player(deeds=deeds), player(deeds={9: 0})).until(0)
    for square in (6, 5, 12):
        table.refuses("whole colour set", "build", square)
    table.refuses("mortgage", "build", 1)
    table.refuses("not one of the player's properties", "build", 9)
    assert table.do("lift", 3).do("build", 1).buildings[1] == 1


def test_houses_go_up_and_come_down_evenly_at_half_price_down():
    table = Table(player(250, deeds=built(ORANGE)), player()).until(0).do("build", 16)
    table.refuses("evenly", "build", 16)
    table.do("build", 18).refuses("not enough money", "build", 19)
    assert table.do("sell", 16).cash[0] == 100
    table = Table(player(deeds={1: 2, 3: 1}), player()).until(0)
    table.refuses("evenly", "sell", 3)


def test_a_hotel_needs_four_houses_returns_them_and_does_not_block_the_next():
    table = Table(player(deeds={1: 4, 3: 3}), player()).until(0)
    table.refuses("evenly", "build", 1)
    table.do("build", 3).do("build", 1)
    assert (table.houses_left, table.hotels_left) == (28, 11)
    table.do("build", 3).refuses("hotel already", "build", 3)
    assert (levels(table, BROWN), table.houses_left, table.hotels_left) == ([5, 5], 32, 10)


def test_the_banks_supply_binds():
    table = Table(player(deeds=built(BROWN, 3)), player(), edition=with_supply(7)).until(0)
    table.do("build", 1).refuses("bank has no", "build", 3)
    table = Table(player(deeds=built(BROWN, 4)), player(), edition=with_supply(8, 1)).until(0)
    table.do("build", 1).refuses("bank has no", "build", 3)


def shortage():
    players = player(deeds=built(BROWN)), player(deeds=built(ORANGE)), player()
    return Table(*players, edition=with_supply(3)).until(0).do("build", 1)


def test_houses_are_auctioned_when_several_want_more_than_are_left():
    table = shortage()
    table.refuses("cannot be done", "pass")
    table.do("want", amount=2).do("want", amount=2)
    assert table.pending == ("bid_building", 0)
    table.do("bid", 1, amount=130).refuses("below the least", "bid", 19, amount=99)
    table.do("bid", 19, amount=400)
    assert (levels(table, (1, 19)), table.cash[:2]) == ([0, 1], (1500, 1369))
    assert table.pending == ("manage", 0)


def test_there_is_no_auction_while_all_can_have_what_they_want():
    for mine, theirs in ((2, 1), (8, 0)):
        table = shortage().do("want", amount=mine).do("want", amount=theirs)
        assert (table.pending, table.buildings[1], table.cash[0]) == (("manage", 0), 1, 1450)


def test_selling_a_hotel_in_a_shortage_drops_the_set_to_what_the_bank_can_supply():
    mine = {6: "hotel", 8: "hotel", 9: 4}
    players = player(0, deeds=mine), player(deeds=built(DARK_BLUE, 1))
    table = Table(*players, edition=with_supply(9)).until(0).do("sell", 6)
    assert sorted(levels(table, LIGHT_BLUE)) == [2, 2, 3]
    assert (table.cash[0], table.houses_left, table.hotels_left) == (7 * 25, 0, 12)
    plenty = Table(*players, edition=with_supply(10)).until(0).do("sell", 6)
    assert (levels(plenty, LIGHT_BLUE), plenty.cash[0]) == ([4, 5, 4], 25)


def test_players_manage_between_any_two_turns_and_from_jail():
    jailed = player(at="In Jail", deeds={**built(ORANGE), 5: 0, 15: "mortgaged"})
    table = Table(player(), player(), jailed, player()).roll(4, 6).until(2)
    assert table.roller == 1
    table.do("build", 16).do("sell", 16).do("mortgage", 5).do("lift", 15)
    assert table.cash[2] == 1500 - 100 + 50 + 100 - 110


def test_no_deed_is_mortgaged_while_its_set_has_buildings():
    table = Table(player(deeds={1: 1, 3: 0}), player()).until(0)
    table.refuses("set has buildings", "mortgage", 3)
    table.do("sell", 1).do("mortgage", 3).refuses("mortgage", "mortgage", 3)


def test_interest_is_a_tenth_of_the_loan_rounded_up():
    table = Table(player(0, deeds={37: 0, 1: 0}), player()).until(0).do("mortgage", 37)
    assert table.cash[0] == 175
    table.refuses("not enough money", "lift", 37)
    assert table.do("mortgage", 1).do("lift", 37).cash[0] == 175 + 30 - 193
