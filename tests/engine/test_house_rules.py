"""The rules of Hasbro's poll and of the Short Game, with loaded dice. Sums are worked by hand."""

import pytest

from monocalc.games import Deal, Game, simulate
from monocalc.rules.edition_file import edition_from
from tests.engine.table import BROWN, DARK_BLUE, Table, built, player
from tests.support import ROOT, refusal, run

IN_JAIL = 40


@pytest.mark.parametrize(("dice", "cash"), [((1, 1), 2000), ((2, 2), 1500), ((1, 3), 1500)])
def test_only_two_ones_win_the_prize(dice, cash):
    table = Table(player(at=20 - sum(dice)), player(), snake_eyes=500).roll(*dice)
    assert table.cash[0] == cash


def test_two_ones_pay_in_jail_and_on_a_third_double():
    jailed = Table(player(at=IN_JAIL, deeds={12: 0}), player(), snake_eyes=500)
    assert jailed.until().do("try").roll(1, 1).cash[0] == 2000
    third = Table(player(), player(), snake_eyes=500).roll(5, 5).roll(5, 5).roll(1, 1)
    assert (third.at[0], third.cash[0]) == (IN_JAIL, 2000)


def test_the_pot_starts_with_money_and_is_filled_again_after_a_win():
    rules = {"free_parking_pot": True, "pot_start": 500}
    assert Game(2, rules=rules).view.pot == 500
    table = Table(player(), player(at=15), pot=500, **rules).roll(1, 3)  # Income Tax
    assert table.pot == 700
    table.roll(2, 3)
    assert (table.cash[1], table.pot) == (2200, 500)


def test_by_itself_that_money_is_a_fixed_prize():
    table = Table(player(), player(at=15), pot=500, pot_start=500).roll(1, 3).roll(2, 3)
    assert (table.cash[1], table.pot) == (2000, 500)


def test_on_a_first_lap_a_deed_stays_with_the_bank_and_rent_is_still_due():
    players = player(first_lap=True), player(deeds={9: 0})
    table = Table(*players, buy_on_first_lap=False).roll(3, 3)
    assert (table.owner[6], table.logged("bid", "purchase")) == (None, [])
    assert table.roll(1, 2).cash[0] == 1500 - 8


def test_passing_go_allows_buying_on_that_same_roll():
    table = Table(player(at=38, first_lap=True), player(), buy_on_first_lap=False).roll(1, 2)
    assert table.pending == ("buy", 0)


def test_a_player_on_a_first_lap_may_not_bid():
    table = Table(player(), player(first_lap=True), player(), buy_on_first_lap=False)
    table.roll(1, 2).do("pass")
    bidders = []
    while table.asked == "bid":
        bidders.append(table.seat)
        table.do("pass")
    assert bidders == [2, 0]


def test_the_adviser_gives_such_a_player_no_bid(tmp_path):
    players = '[[players]]\nname = "Ann"\ncash = 900\nfirst_lap = true\n[[players]]\ncash = 900\n'
    (file := tmp_path / "game.toml").write_text(players)
    asked = ("advise", file, "--for", "Ann", "--auction", 14, "--rule", "buy_on_first_lap=false")
    assert "nobody may bid on their first lap" in run(*asked).stdout
    assert '"most_to_bid": 0,' in run(*asked, "--format", "json").stdout


@pytest.mark.parametrize("is_free", [True, False])
def test_each_player_is_dealt_some_deeds(is_free):
    hands = set()
    for seed in range(5):
        view = Game(4, seed=seed, rules={"dealt": 3, "dealt_free": is_free}).view
        for seat in range(4):
            own = tuple(deed for deed in view.edition.deeds if view.owner[deed.number] == seat)
            assert len(own) == 3
            assert view.cash[seat] == 1500 - (0 if is_free else sum(deed.price for deed in own))
            hands.add(own)
    assert len(hands) == 20


def test_a_hotel_follows_three_houses_with_its_usual_rent_and_sells_for_one_house_less():
    owner = player(deeds=built(DARK_BLUE, 3))
    table = Table(player(cash=3000, at=34), owner, houses_before_hotel=3).until(1)
    table.do("build", 39)
    assert (table.buildings[39], table.cash[1], table.houses_left) == (5, 1300, 32 - 3)
    assert table.roll(2, 3).cash[0] == 1000
    table.until(1).do("sell", 39)
    assert (table.buildings[39], table.cash[1]) == (3, 1300 + 2000 + 100)


def test_repairs_charge_that_hotel_as_a_hotel():
    owner = player(at=2, deeds=built(BROWN, "hotel"))
    table = Table(owner, player(), houses_before_hotel=3).stack("chance", do="repairs").roll(2, 3)
    assert table.cash[0] == 1500 - 2 * 100


def test_after_one_miss_a_player_pays_and_moves():
    table = Table(player(at=IN_JAIL), player(), most_jail_turns=1).until().do("try").roll(4, 6)
    assert (table.at[0], table.cash[0]) == (20, 1450)


def test_the_first_bankruptcy_ends_the_game_and_the_richest_wins():
    creditor = player(cash=0, deeds=built(DARK_BLUE, "hotel"))  # 750 + 2 * 4 * 200, and the $10
    for cash, winner in [(2359, 1), (2361, 2)]:
        players = player(cash=10, at=34), creditor, player(cash=cash)
        table = Table(*players, ends_at_bankruptcy=1, houses_before_hotel=3).roll(2, 3)
        while not table.over:
            table.do("give_up" if table.asked == "debt" else "pass")
        assert table.winner == winner


def test_a_deal_is_still_allowed_on_a_first_lap():
    table = Table(player(first_lap=True), player(deeds={1: 0}), buy_on_first_lap=False).until(0)
    table.do("offer", deal=Deal(1, get=[1], pay=100)).do("accept")
    assert table.owner[1] == 0


def test_a_forward_card_pays_the_salary_and_draws_again():
    edition = edition_from({"extends": "us", "decks": {"chance": [{"do": "forward", "steps": 6}]}})
    table = Table(player(at=31), player(), edition=edition).stack("chest", amount=10).roll(2, 3)
    assert (table.at[0], table.cash[0]) == (2, 1500 + 200 + 10)


@pytest.mark.parametrize(("version", "rent"), [(2, 70), (3, 70_000)])
def test_the_nearest_utility_card_follows_the_scale_in_new_games(version, rent):
    edition = edition_from({"extends": "us", "scale": 1000})
    table = Table(player(10**6, 2), player(0, deeds={12: 0}), edition=edition, version=version)
    assert table.stack("chance", kind="utility").roll(2, 3, 3, 4).cash[1] == rent


def test_a_real_deck_that_repeats_a_loop_still_ends_the_turn():
    assert simulate(["holder"] * 3, 30, 1, edition=ROOT / "tests/boards/loop.toml").games == 30


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (["dice=1", "snake_eyes=500"], "cannot be played with dice = 1"),
        (["dealt=8"], "4 players cannot be dealt 8 properties each"),
        (["dealt=7"], "more than a player has"),
        (["houses_before_hotel=5"], "from 1 to 4"),
        (["most_jail_turns=0"], "from 1 to 3"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(rules, cause):
    options = [word for rule in rules for word in ("--rule", rule)]
    assert cause in refusal("simulate", "--bots", "holder,holder,holder,holder", *options)
