"""Income and the bank, on boards small enough to work out and by identities on the real one."""

import pytest

import monocalc
from monocalc.games.adviser import Adviser
from monocalc.money.bank import bank
from monocalc.money.income import Income
from monocalc.money.payback import step_to, whole_set
from monocalc.rules.edition_file import BUILT_IN
from monocalc.rules.position import Holdings
from monocalc.rules.position_file import load_position
from tests.money import outlook

FREE = 'name = "Bench", kind = "free"'
STREET = 'name = "Lane", kind = "street", group = "a", price = 60, house = 50, rents = [{}]'


def test_a_third_double_pays_nothing_where_it_stands(board):
    """With no jail the token stays put. Each roll is a double with chance 1/2, so the doubles
    count is 0, 1, 2 in the ratio 4 : 2 : 1, and one roll in 14 does not move."""
    tax = 'name = "Toll", kind = "tax", amount = 42'
    model = monocalc.solve(board(STREET.format("21, 1, 1, 1, 1, 1"), tax), sides=2)
    lane, toll = model.edition.squares[1:]
    assert Income(model).of(lane, "set") == pytest.approx(42 * 13 / 14 / 3)
    assert bank(model).taxes[toll] == pytest.approx(-42 * 13 / 14 / 3)


def test_without_cards_or_jail_every_deed_has_a_fortieth_of_the_rolls():
    model = monocalc.solve(cards=False, go_to_jail=False, three_doubles=False)
    income, deed = Income(model), model.edition.deed
    assert income.of(deed("Boardwalk"), "hotel") == pytest.approx(2000 / 40)
    assert income.of(deed("Reading"), "own4") == pytest.approx(200 / 40)
    assert income.of(deed("Water Works"), "own2") == pytest.approx(10 * 7 / 40)
    flows = bank(model)
    assert flows.salary == pytest.approx(200 * 7 / 40)
    assert flows.net == pytest.approx((200 * 7 - 200 - 100) / 40)
    assert flows.decks == {"chance": 0, "chest": 0}


def test_double_salary_pays_once_more_for_each_roll_that_ends_on_go():
    usual, double = monocalc.solve(), monocalc.solve(double_salary_on_go=True)
    assert bank(double).salary - bank(usual).salary == pytest.approx(200 * usual.landing["Go"])


def test_moving_back_onto_go_pays_no_salary_even_when_it_is_double(board):
    top = '[decks]\nd = [{ do = "back_to", to = 0 }]'
    edition = board('name = "Card", kind = "card", deck = "d"', top=top)
    model = monocalc.solve(edition, sides=2, three_doubles=False, double_salary_on_go=True)
    # Every roll starts on Go: 2 laps once and lands, 3 laps once and goes back, 4 laps twice.
    assert bank(model).salary == pytest.approx(200 * (2 / 4 + 1 / 2 + 3 / 4))


def test_the_fine_is_paid_for_every_jailing_with_the_short_stay():
    model = monocalc.solve()
    assert bank(model).jail_fine == pytest.approx(-50 * model.landing["In Jail"])


def test_the_fine_is_paid_after_three_misses_with_the_long_stay():
    model, miss = monocalc.solve(jail="long"), 5 / 6
    jailings = model.landing["In Jail"] / (1 + miss + miss**2)
    assert bank(model).jail_fine == pytest.approx(-50 * jailings * miss**3)


@pytest.mark.parametrize(
    ("edition", "chest_cash", "repairs", "each_player"),
    [("us", 405, (25, 100), (-50, 10)), ("uk-classic", 295, (65, 215), (0, 10))],
)
def test_card_rows_follow_from_how_often_each_deck_is_drawn(
    edition, chest_cash, repairs, each_player
):
    model = monocalc.solve(edition)
    stay = {"us": (6, 14), "uk-classic": (9, 13)}[edition]  # cards of 16 that do not move
    chance = sum(model.landing[square] for square in (7, 22, 36)) / stay[0]
    chest = sum(model.landing[square] for square in (2, 17, 33)) / stay[1]
    in_chest = (40, 115) if edition == "us" else (0, 0)
    flows = bank(model)
    assert flows.decks["chest"] == pytest.approx(chest * chest_cash)
    assert flows.per_house == pytest.approx(-chance * repairs[0] - chest * in_chest[0])
    assert flows.per_hotel == pytest.approx(-chance * repairs[1] - chest * in_chest[1])
    assert flows.per_opponent == pytest.approx(chance * each_player[0] + chest * each_player[1])


def test_a_mortgaged_deed_earns_nothing_but_still_counts():
    model = monocalc.solve()
    held = {"Park Place": "mortgaged", "Boardwalk": 0}
    earned = outlook.earned(Income(model), Holdings.read(model.edition, held))
    assert earned == pytest.approx(100 * model.landing["Boardwalk"])


def test_a_purchase_that_adds_nothing_shows_a_dash(board):
    edition = board(STREET.format("5, 10, 10, 8, 40, 50"), FREE)
    table = monocalc.table("payback", edition)
    never = [row["level"] for row in table if row["rolls"] is None]
    assert never == ["house1", "house2", "house3"]
    assert "–" in table.format("text")
    assert "inf" not in table.format("csv")


@pytest.mark.parametrize("edition", BUILT_IN)
def test_a_sets_steps_add_up_to_the_whole(edition):
    income = Income(monocalc.solve(edition))
    orange = income.edition.groups["orange"]
    steps = [step_to(income, deed, "alone") for deed in orange.squares[:2]]
    steps.append(step_to(income, orange.squares[2], "set"))
    steps += [step_to(income, deed, f"house{n}") for deed in orange.squares for n in (1, 2, 3)]
    whole = whole_set(income, orange, "house3")
    assert whole.cost == 560 + 900
    assert whole == pytest.approx([sum(figures) for figures in zip(*steps, strict=True)])


def test_whole_sets_in_each_unit():
    model = monocalc.solve()
    per_roll = 1500 * model.landing["Park Place"] + 2000 * model.landing["Boardwalk"]
    row = monocalc.table("sets", opponents=5).row(group="dark_blue", level="hotel")
    assert (row["cost"], row["per_roll"]) == (2750, pytest.approx(per_roll))
    assert row["rounds"] == pytest.approx(2750 / (5 * per_roll * 1.1866239585))
    wide = monocalc.table("sets-by-opponents").row(group="dark_blue", level="hotel")
    assert (wide["rounds5"], wide["rounds1"]) == (row["rounds"], row["turns"])


def test_staying_in_jail_pays_only_once_rivals_have_built():
    edition = monocalc.solve().edition
    reds = ("Kentucky", "Indiana", "Illinois")
    bare, built = (Holdings.read(edition, dict.fromkeys(reds, n)) for n in (0, 3))
    assert outlook.gain_against(edition, [bare]) < 0 < outlook.gain_against(edition, [built])
    net = [monocalc.table("bank", jail=j).row(source="net")["per_turn"] for j in ("short", "long")]
    assert outlook.gain_against(edition, []) == pytest.approx(net[1] - net[0])
    row = monocalc.table("jail-choice").row(group="red", level="house3")
    assert row["bank_lost"] == pytest.approx(net[0] - net[1])
    assert row["saved"] - row["bank_lost"] == pytest.approx(outlook.gain_against(edition, [built]))


@pytest.mark.parametrize("jail", ["short", "long"])
def test_the_ways_to_a_deed_add_up_to_its_odds(jail):
    model, ways = monocalc.solve(jail=jail), monocalc.table("arrivals", jail=jail)
    for deed in model.edition.deeds:
        assert sum(ways.where(square=deed.number)["per_roll"]) == pytest.approx(
            model.landing[deed.number]
        )
    one_card = sum(model.landing[square] for square in (7, 22, 36)) / 6  # six cards do not move
    by_card = ways.row(name="Boardwalk", way="Chance: Move forward to Boardwalk")
    assert by_card["per_roll"] == pytest.approx(one_card)


def test_a_prisoner_who_pays_reaches_a_deed_eight_steps_on_in_five_throws_of_36():
    row = monocalc.table("arrivals").row(square=18, way="The dice, straight from jail")
    assert row["per_roll"] == pytest.approx(monocalc.solve().landing["In Jail"] * 5 / 36)


def test_the_best_set_for_an_outlay_is_beaten_by_nothing_as_cheap():
    every, best = monocalc.table("sets"), monocalc.table("sets-by-outlay")
    for budget in every["cost"]:
        found, most = (
            max(row["per_roll"] for row in rows if row["cost"] <= budget) for rows in (best, every)
        )
        assert found == most
    assert best["per_roll"] == sorted(set(best["per_roll"]))


@pytest.mark.parametrize("stay", ["short", "long"])
def test_no_rent_in_jail_costs_what_the_engine_finds_die_by_die(stay, tmp_path):
    (file := tmp_path / "game.toml").write_text(
        f'rules = {{jail = "{stay}", jail_rent_share = 0}}\n'
        'players = [{name = "A", cash = 0, deeds = {16 = 0, 18 = 0, 19 = 0}},'
        ' {name = "B", cash = 0}]'
    )
    position = load_position(file)
    cut, whole = (
        monocalc.table("sets", edition).row(group="orange", level="set")["per_turn"]
        for edition in (position.edition, position.edition.under(jail_rent_share=1))
    )
    assert cut == pytest.approx(Adviser(position).prospects()[0].rent_in)
    assert cut < 0.96 * whole
