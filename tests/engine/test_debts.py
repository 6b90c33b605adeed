"""Debts and bankruptcy."""

from monocalc.games.moves import Deal
from tests.engine.table import BROWN, DARK_BLUE, ORANGE, Table, built, player

LANDLORD = player(deeds=built(DARK_BLUE, 2))  # Boardwalk charges 600


def test_owing_exactly_all_ones_cash_is_not_bankruptcy():
    table = Table(player(600, at=36), LANDLORD).roll(1, 2)
    assert (table.cash, table.standing, table.roller) == ((0, 2100), (0, 1), 1)


def test_a_debtor_sells_mortgages_and_trades_before_going_bankrupt():
    debtor = player(445, at=36, deeds={1: 1, 3: 0, 5: 0})
    table = Table(debtor, LANDLORD, player()).roll(1, 2).until()
    assert (table.pending, table.amount) == (("debt", 0), 600)
    table.refuses("can still raise", "give_up")
    table.refuses("cannot be done", "build", 3)
    table.refuses("cannot be done", "pass")
    table.do("sell", 1).do("mortgage", 1).do("offer", deal=Deal(2, give=[5], pay=-150)).do("accept")
    assert (table.cash, table.standing) == ((50, 2100, 1350), (0, 1, 2))


def test_others_build_and_trade_while_a_debt_is_pending():
    table = Table(player(0, at=36, deeds={5: 0}), LANDLORD, player(deeds=built(ORANGE))).roll(1, 2)
    assert table.pending == ("manage", 1)
    table.do("build", 39).do("pass").do("build", 16)
    table.do("offer", deal=Deal(0, get=[5], pay=610)).do("accept")
    assert (table.cash, table.standing) == ((10, 1900, 790), (0, 1, 2))


def test_a_birthday_can_put_a_player_in_debt_on_anothers_turn():
    table = Table(player(at=14), player(0, deeds={1: 0}), player(4), player())
    table.stack("chest", do="each_player").roll(1, 2).until()
    assert table.pending == ("debt", 1)
    table.do("mortgage", 1).until().do("give_up")
    assert (table.cash, table.standing, table.roller) == ((1524, 20, 0, 1490), (0, 1, 3), 1)


def test_paying_each_player_stops_at_bankruptcy():
    table = Table(player(70, at=4), player(), player(), player())
    table.stack("chance", do="each_player").roll(1, 2).until().do("give_up")
    assert table.cash == (0, 1550, 1520, 1500)


def test_the_jail_fine_is_a_debt_like_any_other():
    last_try = {"at": "In Jail", "jail_tries": 2}
    table = Table(player(0, deeds={5: 0}, **last_try), player(49, **last_try), player())
    table.until().do("try").roll(4, 6).until()
    assert (table.pending, table.at[0]) == (("debt", 0), 10)
    table.do("offer", deal=Deal(2, give=[5], pay=-60)).do("accept")
    assert (table.at[0], table.cash[0]) == (20, 10)
    table.until().refuses("not enough money", "pay")
    assert table.do("try").roll(4, 6).until().do("give_up").standing == (0, 2)


def test_a_creditor_gets_what_the_debtor_had_and_no_more():
    debtor = player(7, at=36, deeds={**built(BROWN, 2), 5: "mortgaged"}, jail_cards=1)
    table = Table(debtor, LANDLORD, player()).roll(1, 2).until().do("give_up")
    assert table.cash == (0, 1500 + 7 + 4 * 25 - 10, 1500)
    assert [table.owner[square] for square in (1, 3, 5)] == [1, 1, 1]
    assert (table.mortgaged[5], table.buildings[1], table.houses_left) == (True, 0, 28)
    assert table.jail_cards == (0, 1, 0)


def test_the_bank_auctions_a_bankrupts_deeds_and_takes_back_the_cards():
    debtor = player(7, deeds={1: 0, 5: "mortgaged"}, jail_cards=2)
    table = Table(debtor, player(), player()).roll(1, 3).until().do("give_up")
    assert (table.pending, table.square) == (("bid", 1), 1)
    table.do("bid", amount=30).do("pass").do("bid", amount=30).do("bid", amount=90)
    assert (table.owner[1], table.owner[5], table.mortgaged[5]) == (1, 2, False)
    assert (table.cash, table.state.hidden.left[:2]) == ((0, 1499, 1469), [16, 16])


def test_without_auctions_a_bankrupts_deeds_go_back_on_sale():
    table = Table(player(7, deeds={5: "mortgaged"}), player(), player(), auctions=False)
    table.roll(1, 3).until().do("give_up").roll(2, 3)
    assert (table.pending, table.mortgaged[5]) == (("buy", 1), False)


def test_a_bankrupt_never_rolls_again_even_after_doubles():
    table = Table(player(0), player(), player()).roll(2, 2).until().do("give_up")
    table.roll(4, 6).roll(4, 6).roll(4, 6)
    assert [row["seat"] for row in table.logged("roll")] == [0, 1, 2, 1]


def test_the_last_one_standing_wins_even_if_they_could_not_pay_the_interest():
    creditor = player(0, deeds={39: 0})
    table = Table(player(0, at=36, deeds={5: "mortgaged"}), creditor).roll(1, 2).until()
    assert (table.do("give_up").over, table.winner) == (True, 1)
    assert [row["seat"] for row in table.logged("wins")] == [1]


def test_inherited_interest_can_bankrupt_the_creditor_too():
    debtor = player(0, deeds=built((31, 32, 34, 37, 39), "mortgaged"))
    table = Table(debtor, player(0, deeds={3: 0}), player()).roll(1, 2)
    table.until().do("give_up").until()
    assert (table.pending, table.amount) == (("debt", 1), 15 + 15 + 16 + 18 + 20)
    assert table.do("give_up").winner == 2


def test_an_inherited_mortgage_is_lifted_for_its_loan_until_someone_rolls():
    debtor = player(0, at=36, deeds={5: "mortgaged", 15: "mortgaged"})
    table = Table(debtor, LANDLORD, player()).roll(1, 2).until().do("give_up").until(1)
    assert table.do("lift", 5).cash[1] == 1500 - 2 * 10 - 100
    assert table.roll(4, 6).until(1).do("lift", 15).cash[1] == 1380 - 110


def doomed(**options):
    """Ann owes Bob $950, and could raise $385."""
    ann = player(10, at="St. Charles", deeds=built(DARK_BLUE))
    bob = player(500, deeds=built(ORANGE, "hotel"))
    return Table(ann, bob, player(1000, deeds={5: 0}), **options).roll(2, 3)


STILL_IN_DEBT = "only a deal after which they can pay"


def test_a_doomed_debtor_cannot_give_the_estate_away():
    table = doomed().until()
    table.refuses(STILL_IN_DEBT, "offer", deal=Deal(2, give=DARK_BLUE))
    table.refuses(STILL_IN_DEBT, "offer", deal=Deal(2, get=[5], pay=10))
    assert table.do("give_up").owner[37::2] == (1, 1)
    old = doomed(version=1).until().do("offer", deal=Deal(2, give=DARK_BLUE)).do("accept")
    assert old.owner[39] == 2


def test_nor_can_a_third_player_ask_for_it_or_either_counter_so():
    table = doomed().until(2)
    table.refuses(STILL_IN_DEBT, "offer", deal=Deal(0, get=DARK_BLUE))
    table.do("offer", deal=Deal(0, get=DARK_BLUE, pay=940))
    table.refuses(STILL_IN_DEBT, "counter", deal=Deal(2, give=DARK_BLUE))
    table.do("refuse").until().do("offer", deal=Deal(2, give=DARK_BLUE, pay=-1000))
    table.refuses(STILL_IN_DEBT, "counter", deal=Deal(0, get=DARK_BLUE, pay=939))
    table.do("counter", deal=Deal(0, get=DARK_BLUE, pay=940)).do("accept")
    assert (table.cash, table.standing) == ((0, 1450, 60), (0, 1, 2))


def test_a_deal_may_save_a_debtor_with_the_help_of_mortgages():
    table, least = doomed().until(), 950 - 10 - 175  # with Park Place still to mortgage
    table.refuses(STILL_IN_DEBT, "offer", deal=Deal(2, give=[39], pay=1 - least))
    table.do("offer", deal=Deal(2, give=[39], pay=-least)).do("accept").until()
    table.refuses("can still raise", "give_up")
    assert (table.do("mortgage", 37).cash[:2], table.standing) == ((0, 1450), (0, 1, 2))


def test_a_debtor_who_can_pay_cannot_deal_their_way_into_ruin():
    table = Table(player(500, at=36, deeds={5: 0}), LANDLORD, player()).roll(1, 2).until()
    table.refuses(STILL_IN_DEBT, "offer", deal=Deal(2, give=[5], pay=-99))
