"""Dice, jail, cards, rent and the house rules. Sums are worked by hand from the deeds."""

import pytest

from monocalc.rules.edition_file import edition_from
from tests.engine.table import BROWN, ORANGE, Table, built, player

IN_JAIL = 40


def test_doubles_roll_again_and_the_third_goes_to_jail_without_moving():
    table = Table(player(), player()).roll(5, 5).roll(5, 5)
    assert (table.roller, table.at[0]) == (0, 20)
    table.roll(2, 2)
    assert (table.roller, table.at[0], table.cash[0]) == (1, IN_JAIL, 1500)


def test_without_a_jail_the_third_double_just_ends_the_turn():
    squares = {str(n): {"name": f"S{n}", "kind": "free" if n else "go"} for n in range(5)}
    table = Table(player(), player(), edition=edition_from({"squares": squares}))
    table.roll(1, 1).roll(6, 6).roll(2, 2)
    assert (table.roller, table.at[0], table.cash[0]) == (1, 4, 1500 + 2 * 200)


def test_going_to_jail_ends_the_turn_and_keeps_a_salary_already_earned():
    table = Table(player(at=38), player()).stack("chest", do="jail").roll(2, 2)
    assert (table.roller, table.at[0], table.cash[0]) == (1, IN_JAIL, 1700)


@pytest.mark.parametrize("action, cash, cards", [("pay", 1450, 1), ("use_card", 1500, 0)])
def test_leaving_jail_before_the_roll_is_a_usual_turn(action, cash, cards):
    table = Table(player(at=IN_JAIL, jail_cards=1), player()).until().do(action).roll(5, 5)
    assert (table.roller, table.at[0], table.cash[0], table.jail_cards[0]) == (0, 20, cash, cards)


def test_doubles_out_of_jail_move_and_end_the_turn():
    table = Table(player(at=IN_JAIL), player()).until().do("try").roll(5, 5)
    assert (table.roller, table.at[0], table.cash[0]) == (1, 20, 1500)


def test_nobody_stays_in_jail_past_the_third_turn():
    table = Table(player(at=IN_JAIL), player())
    for misses in (1, 2):
        table.until().do("try").roll(4, 6).roll(4, 6)
        assert (table.at[0], table.jail_tries[0]) == (IN_JAIL, misses)
    table.until().do("try").roll(4, 6)
    assert (table.at[0], table.jail_tries[0], table.cash[0]) == (20, 0, 1450)


def test_the_collins_rules_of_jail():
    last = Table(player(at=IN_JAIL, jail_tries=2), player(), pay_before_last_try=True).until()
    last.refuses("cannot be done", "try")
    again = Table(player(at=IN_JAIL), player(), jail_doubles_roll_again=True)
    assert again.until().do("try").roll(5, 5).roller == 0


def test_a_held_jail_card_is_out_of_its_deck_and_goes_back_at_the_bottom():
    table = Table(player(at=4), player(at=20)).stack("chance", do="jail_free").roll(1, 2)
    card = table.logged("card")[0]["card"]
    assert (table.jail_cards, table.state.hidden.left[0]) == ((1, 0), 15)
    table.roll(4, 6)
    table.state.at[0] = IN_JAIL
    table.until().do("use_card")
    assert (table.state.hidden.left[0], table.state.hidden.pile[table.state.hidden.top[0] - 1]) == (
        16,
        card,
    )


def test_moving_back_pays_no_salary_and_a_card_square_draws_again():
    table = Table(player(at=33), player()).stack("chance", do="back")
    table.stack("chest", do="cash", amount=200).roll(1, 2)
    assert (table.at[0], table.cash[0]) == (33, 1700)
    table = Table(player(at=30, deeds={1: 0}), player(), edition="uk-classic")
    assert table.stack("chest", do="back_to").roll(1, 2).cash[0] == 1500


def test_the_nearest_railroad_charges_double_and_the_way_there_may_pass_go():
    table = Table(player(at=33), player(deeds={5: 0, 15: 0}))
    assert table.stack("chance", do="nearest", kind="railroad").roll(1, 2).cash == (1600, 1600)


@pytest.mark.parametrize(
    "fresh, version, rent", [(True, 2, 10 * 11), (False, 2, 4 * 3), (False, 1, 10 * 3)]
)
def test_the_nearest_utility_charges_ten_times_a_fresh_roll(fresh, version, rent):
    players = player(at=4), player(deeds={12: 0})
    table = Table(*players, version=version, utility_card_fresh_roll=fresh)
    table.stack("chance", do="nearest", kind="utility").roll(1, 2, 5, 6)
    assert table.cash == (1500 - rent, 1500 + rent)


def test_repairs_count_houses_and_hotels():
    table = Table(player(at=4, deeds={1: 4, 3: "hotel"}), player(deeds=built(ORANGE, 1)))
    assert table.stack("chance", do="repairs").roll(1, 2).cash[0] == 1500 - 4 * 25 - 100


@pytest.mark.parametrize("action, cash", [("pay", 1490), ("draw", 1650)])
def test_a_fine_or_a_chance_card_is_the_players_choice(action, cash):
    table = Table(player(at=14), player(), edition="uk-classic").stack("chest", do="fine_or_draw")
    table.stack("chance", do="cash", amount=150).roll(1, 2)
    assert table.do(action).cash[0] == cash


@pytest.mark.parametrize("cash, tax", [(1000, 112), (3000, 200)])
def test_the_classic_income_tax_is_the_cheaper_of_its_two(cash, tax):
    table = Table(player(cash, deeds=built(BROWN)), player(), edition="us-classic")
    assert table.roll(1, 3).cash[0] == cash - tax


@pytest.mark.parametrize(
    "square, deeds, rent",
    [
        (19, {19: 0}, 16),
        (19, {16: 2, 18: 2, 19: 3}, 600),
        (19, {16: 0, 18: 0, 19: "mortgaged"}, 0),
        (19, {16: "mortgaged", 18: 0, 19: 0}, 32),
        (15, {5: "mortgaged", 15: 0, 25: 0}, 100),
        (12, {12: 0}, 12),
        (12, {12: 0, 28: "mortgaged"}, 30),
    ],
)
def test_a_mortgaged_deed_collects_nothing_but_counts_toward_its_siblings(square, deeds, rent):
    table = Table(player(at=square - 3), player(deeds=deeds)).roll(1, 2)
    assert table.cash == (1500 - rent, 1500 + rent)


def test_the_pot_takes_taxes_and_fines_but_no_purchases():
    players = player(), player(at=IN_JAIL), player(at=17)
    table = Table(*players, pot=5, free_parking_pot=True).roll(1, 3)
    table.until().do("pay").roll(1, 2).do("buy")
    assert table.pot == 255
    assert (table.roll(1, 2).cash[2], table.pot) == (1755, 0)
    assert Table(*players).roll(1, 3).pot == 0


@pytest.mark.parametrize("start, salary", [(37, 400), (38, 200), (33, 400)])
def test_landing_on_go_by_dice_or_by_card_can_pay_double(start, salary):
    table = Table(player(at=start, deeds={1: 0}), player(), double_salary_on_go=True)
    assert table.stack("chance", do="advance", to=0).roll(1, 2).cash[0] == 1500 + salary


@pytest.mark.parametrize("at, share, rent", [(IN_JAIL, 1, 16), (IN_JAIL, 0.5, 8), (10, 0, 16)])
def test_an_owner_in_jail_may_get_a_share_of_the_rent(at, share, rent):
    table = Table(player(at=16), player(at=at, deeds={19: 0}), jail_rent_share=share)
    assert table.roll(1, 2).cash[1] == 1500 + rent
