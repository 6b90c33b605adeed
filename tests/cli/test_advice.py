"""`advise` and `trade`."""

import json
from dataclasses import replace

import pytest

import monocalc
from monocalc.cli import main
from monocalc.games.adviser import Adviser
from monocalc.rules.board import Kind
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import load_position
from tests import test_examples
from tests.money.danger import RentsAhead
from tests.support import ROOT, position_text, refusal, run

GAME = test_examples.FENCE.search((ROOT / "docs/reference/advise.md").read_text("utf-8"))[3]
SWAP = ("--between", "ann", "BOB", "--give", "illinois", "--get", "new york")
TWO = """players = [
  {{ name = "A", cash = {}, at = "{}", deeds = {{ {} }} }},
  {{ name = "B", cash = 900, deeds = {{ {} }} }},
]
"""
ORANGE, HOTELS = "james=0, tennessee=0, york=0", 'park="hotel", boardwalk="hotel"'


@pytest.fixture
def game(tmp_path):
    def write(text=GAME):
        (tmp_path / "game.toml").write_text(text, "utf-8")
        return tmp_path / "game.toml"

    return write


def said(*arguments, trials=0):
    return " ".join(run(*arguments, "--trials", trials).stdout.split())


def answer(*arguments, trials=0):
    return json.loads(said(*arguments, "--format", "json", trials=trials))


def test_the_manual(tmp_path, monkeypatch):
    test_examples.test_examples(ROOT / "docs/reference/advise.md", tmp_path, monkeypatch)


def test_net_income_is_the_banks_less_the_rent_of_the_income_table(game):
    a, b = answer("advise", game(TWO.format(900, "go", "", "illinois=0")))["players"]
    rent = monocalc.table("income").row(square=24, level="alone")["per_turn"]
    wage = monocalc.table("bank").row(source="net")["per_turn"]
    assert (a["net_per_round"], b["net_per_round"]) == pytest.approx((wage - rent, wage + rent))
    assert a["win_chance"] + b["win_chance"] == pytest.approx(1)


def test_it_builds_when_safe_and_not_before_hotels(game):
    safe = answer("advise", game(TWO.format(900, "go", ORANGE, HOTELS)), trials=600)["players"][0]
    assert min(safe["changes"].values()) >= 2
    assert {} in [other.get("changes") for other in safe["other_choices"]]
    text = said("advise", game(TWO.format(900, "pacific", ORANGE, HOTELS)), "--for", "a")
    assert "Do not build or pay off a mortgage yet" in text
    assert "$2,000 on Boardwalk. That is more than can be raised" in text


def test_a_mortgaged_set_is_lifted_before_it_is_built_on(game):
    deeds = ORANGE.replace("york=0", 'york="mortgaged"')
    text = said("advise", game(TWO.format(2000, "go", deeds, "")), "--for", "a")
    assert text.index("Pay off the mortgage on New York") < text.index("a hotel on St. James")
    assert f"leaves ${2000 - 110 - 15 * 100} in cash" in text


def test_the_chance_of_a_rent_is_that_of_the_dice(game):
    ahead = RentsAhead(
        load_position(game("rules.cards=false\n" + TWO.format(0, "park", "", "boardwalk=0"))), 0
    )
    assert ahead.chance_above(49) == pytest.approx(1 / 36)  # only a double one
    assert ahead.chance_above(50) == 0


def test_jail_is_for_hiding_from_hotels_unless_it_stops_the_rent(game):
    reds = 'kentucky="hotel", indiana="hotel", illinois="hotel"'
    greens = 'pacific="hotel", carolina="hotel", "pennsylvania avenue"="hotel"'
    for rules, rivals, stays in (
        ("", "", False),
        ("", reds, True),
        ("jail_rent_share=0", reds, False),
    ):
        text = f"rules={{{rules}}}\n" + TWO.format(900, "In Jail", greens, rivals)
        assert answer("advise", game(text), "--for", "a")["players"][0]["stay_in_jail"] is stays


def test_no_hotel_frees_the_houses_that_a_rival_lacks(game):
    full = ", ".join(f"{square}=4" for square in (1, 3, 6, 8, 9, 11, 13, 14))  # all 32 houses

    def changes(rivals):
        position = game(TWO.format(900, "go", full, rivals))
        return answer("advise", position, "--for", "a")["players"][0]["changes"]

    assert set(changes("").values()) == {"hotel"}
    assert changes(ORANGE) == {}


def test_the_danger_in_jail_is_that_of_staying(game):
    hotels = ORANGE.replace("0", '"hotel"')
    position = game("rules.cards=false\n" + TWO.format(0, "In Jail", "", hotels))
    text = said("advise", position, "--for", "a")
    assert "Stay, and try" in text
    assert f"in rent next turn is {2 / 36:.0%}" in text  # a double three or a double four


def test_a_sets_name_is_all_that_the_side_holds_of_it(game):
    swap = "--between", "ann", "bob", "--give", "oranges", "--get", "red"
    text = run("trade", game(), *swap, "--trials", 0).stdout
    assert "From Ann: St. James Place and Tennessee Avenue\n" in text
    assert "From Bob: Kentucky Avenue and Indiana Avenue\n" in text


def test_trade_accepts_the_deals_that_advise_proposes(game):
    deals = answer("advise", game(), "--for", "ann", trials=20)["players"][0]["deals"]
    assert deals
    for deal in deals:
        deeds = [word for way in ("give", "get") for d in deal[way] for word in (f"--{way}", d)]
        judged = answer(
            "trade",
            game(),
            "--between",
            "ann",
            deal["partner"],
            *deeds,
            "--pay",
            deal["pay"],
            trials=20,
        )
        ann, *others = judged["players"]
        assert ann["after"] > ann["before"]
        assert {p["name"]: p["advice"] for p in others}[deal["partner"]] != "refuse"
        assert judged["players"][0]["after"] == pytest.approx(deal["after"])


def test_after_is_the_chance_in_the_position_that_results(game):
    judged = answer("trade", game(), *SWAP, "--pay", -100, "--get", "Jail Card")["players"]
    swapped = GAME.replace('"Illinois"', "X").replace('"New York"', '"Illinois"')
    position = load_position(game(swapped.replace("X", '"New York"')))
    ann, bob, cy = position.players
    players = replace(ann, cash=1000, jail_cards=1), replace(bob, cash=540, jail_cards=0), cy
    advised = answer(
        "advise", game(position_text(replace(position, players=players))), "--for", "cy"
    )
    assert [p["after"] for p in judged] == pytest.approx(
        [p["win_chance"] for p in advised["players"]]
    )


def test_both_gain_just_inside_the_range_and_not_outside(game):
    prices = answer("trade", game(), *SWAP)["both_gain"]
    for end, way in (("least", 1), ("most", -1)):
        for step in (2, -2):
            judged = answer("trade", game(), *SWAP, "--pay", prices[end] + way * step)
            assert judged["both_gain"] == prices
            assert all(p["after"] > p["before"] for p in judged["players"][:2]) == (step > 0)


@pytest.mark.parametrize(
    "sides", [(*SWAP, "--get", 25), (*SWAP[:1], "bob", "ann", "--give", "19,25", "--get", 24)]
)
def test_the_range_in_words_names_the_payer_whoever_is_named_first(game, sides):
    prices = answer("trade", game(), *SWAP, "--get", 25)["both_gain"]
    assert prices["least"] > 0
    sentence = f"Both would gain if Ann paid between ${prices['least']} and ${prices['most']}."
    assert sentence in said("trade", game(), *sides)


def test_one_property_for_sale_is_singular(game):
    all_but_one = ", ".join(f"{deed.number}=0" for deed in load_edition().deeds[1:])
    text = said("advise", game(TWO.format(900, "In Jail", all_but_one, "")), "--for", "a")
    assert "One property is still for sale" in text


def test_a_sale_that_suits_no_price_still_has_both_limits(game):
    sale = "trade", game(), "--between", "bob", "ann", "--get", "illinois"
    judged = answer(*sale)
    seller, buyer, other = (player["limit"] for player in judged["players"])
    assert judged["both_gain"] is other is None
    assert 0 < buyer["pay"] < -seller["pay"]
    assert f"Bob should pay at most ${buyer['pay']} " in said(*sale)
    assert f"Ann should ask for at least ${-seller['pay']} " in said(*sale)


def test_the_most_to_bid(game):
    def most(deed):
        return answer("advise", game(), "--for", "cy", "--auction", deed)["players"][2]

    assert most("park place")["most_to_bid"] > most("baltic")["most_to_bid"] >= 30
    assert "belongs to Ann" in refusal("advise", game(), "--auction", "illinois")
    assert "--trials" in refusal("advise", game(), "--trials", -1)


def test_two_players_are_told_the_even_price(game):
    sale = "trade", game(TWO.format(900, "go", "", "25=0")), "--between", "a", "b", "--get", 25
    even = answer(*sale)["players"][0]["limit"]["pay"]
    assert f"B should ask for at least ${even + 1} " in said(*sale)
    judged = answer(*sale, "--pay", even)
    assert judged["both_gain"] is None
    assert judged["players"][0]["after"] == pytest.approx(judged["players"][0]["before"], abs=0.003)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Ann Bob --give kentucky", "Kentucky Avenue belongs to Bob, not Ann"),
        ("Ann Bob --get baltic", "belongs to the bank, not Bob"),
        ("Ann Bob --give illinoys", "Did you mean 'Illinois Avenue'"),
        ("Ann Bob --give illinois --give 24", "listed twice"),
        ("Ann Bob --give card", "Ann would need more jail cards"),
        ("Ann Bob --pay 10", "at least one property"),
        ("Ann Bob --get york --pay 1301", "Ann would be $1 short"),
        ("Ann Cy --get vermont", "while its set has buildings"),
        ("Ann ann --give illinois", "named twice"),
        ("Ann Bobb --give illinois", "Did you mean 'Bob'"),
    ],
)
def test_an_impossible_trade_is_explained(game, line, message):
    assert message in refusal("trade", game(), "--between", *line.split())


@pytest.mark.parametrize("board", ["bare", "harbour", "markup"])
def test_another_board_gets_advice_and_a_notice(game, board):
    edition = (ROOT / f"tests/boards/{board}.toml").as_posix()
    text = said("advise", game(f'edition="{edition}"\n' + TWO.format(900, 0, "", "")), trials=5)
    assert ("not for this board" in text) == (board != "markup")  # which only renames
    assert "Income a round" in text


def test_lines_fit(game):
    text = run("advise", game(), "--trials", 5).stdout
    assert "not for this board" not in text
    assert max(map(len, text.splitlines())) <= 80


def test_an_edition_and_rules_given_as_options_are_as_in_the_file(game):
    text = TWO.format(900, "in jail", "39=0", "37=0")
    for command in (["advise"], ["trade", "--between", "A", "B", "--give", "mayfair"]):
        given = answer(*command, game(text), "--edition", "uk", "--rule", "sides=4")
        assert given == answer(*command, game(f'edition = "uk"\n{text}[rules]\nsides = 4'))
        assert given != answer(*command, game(text), "--edition", "uk")


def test_every_command_takes_an_edition():
    for name in set(main.list_commands(None)) - {"review"}:  # a saved game holds its own
        assert "--edition" in run(name, "--help").stdout, name
    names = "us", "uk-classic"
    usual, london = (run("tables", "--edition", name).stdout.split("\n") for name in names)
    lacking = {line.split()[0] for line in usual if line} - {x.split()[0] for x in london if x}
    assert "exists only for the edition us" in refusal("table", min(lacking), "--edition", names[1])


def test_the_rents_of_one_turn_add_up(game):
    """From Park Place, only a double one reaches Boardwalk, and the next roll may reach Baltic."""
    text = "rules.cards=false\n" + TWO.format(0, "park", "", "boardwalk=0, baltic=0")
    ahead = RentsAhead(load_position(game(text)), 0)
    assert ahead.chance_above(53) == pytest.approx(1 / 36 * 3 / 36)
    assert ahead.likeliest_above(53) == (3, 4, 54)
    assert ahead.chance_above(54) == 0


def test_two_hotels_in_a_turn_are_a_risk_unless_their_owner_is_in_jail(game):
    hotels = ", ".join(f'{deed}="hotel"' for deed in (21, 23, 24, 26, 27, 29))
    text = TWO.format(1300, 17, "", hotels)
    assert RentsAhead(load_position(game(text)), 0).chance_above(1300) == pytest.approx(
        0.023, abs=0.0005
    )
    assert "next turn is 2%. The likeliest way is more" in said("advise", game(text), "--for", "a")
    jailed = "rules.jail_rent_share=0\n" + text.replace('"B",', '"B", at = "In Jail",')
    assert RentsAhead(load_position(game(jailed)), 0).chance_above(0) == 0


def test_a_trade_names_its_interest(game):
    position = game(TWO.format(900, "go", "", 'boardwalk="mortgaged"'))
    text = said("trade", position, "--between", "a", "b", "--get", "boardwalk")
    assert "A would also pay the bank $20 in mortgage interest." in text


def test_a_plan_is_in_order_and_leaves_out_what_does_not_apply(game):
    ann, bob, cy = answer("advise", game(), trials=200)["players"]
    assert ann["plan"][0]["action"].startswith("Offer ")
    assert (bob["plan"][-1]["rule"], "jail" in [step["rule"] for step in cy["plan"]]) == (
        "jail",
        False,
    )
    assert all(step["reason"] for player in (ann, bob, cy) for step in player["plan"])
    deeds = [deed for deal in ann["deals"] for deed in deal["give"] + deal["get"]]
    assert len(deeds) == len(set(deeds))


def test_the_risk_counts_a_long_run_of_doubles(game):
    """Without the three-doubles rule, a turn's rents have thousands of possible sums."""
    deeds = [deed for deed in load_edition().deeds if deed.number > 10]
    built = ", ".join(f"{deed.number}={int(deed.kind is Kind.STREET)}" for deed in deeds)
    position = load_position(game("rules.three_doubles=false\n" + TWO.format(500, "go", "", built)))
    exact = RentsAhead(position, 0).chance_above(500)
    assert Adviser(position).prospects()[0].risk == pytest.approx(exact, abs=1e-6)
