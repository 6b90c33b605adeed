"""At the table, on a phone: enter a game, judge a trade, keep it as a link or a file."""

import codecs
import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from monocalc.bots.adviser.adviser import Adviser
from monocalc.bots.valuation.valuer import Trade
from monocalc.cli.advice.words import chance_within, price_within
from monocalc.game.files.edition_file import load_edition
from monocalc.game.files.position_file import load_position, position_from
from monocalc.money.danger import RentsAhead
from monocalc.money.outlook import per_round
from tests.browser.tools.games import random_position
from tests.support import build_site, position_text, run

GAME = position_from(
    {
        "players": [
            {"name": "Ann", "cash": 900, "at": 21, "deeds": {"16": 0, "18": 0, "24": 0}},
            {"name": "<b>Bo</b>", "cash": 400, "deeds": {"19": 0, "21": 0, "23": 0}},
            {"name": "Cy", "cash": 250, "deeds": {"1": 2, "3": 1}},
            {"name": "Di", "cash": 700, "at": "In Jail", "deeds": {"5": "mortgaged"}},
        ]
    }
)
SWAP = Trade(0, 1, (24, 19), 120)
ADVISER = Adviser(GAME)


class Finger:
    def __init__(self, page):
        self.page = page

    def press(self, target):
        target.tap()

    def square(self, place):
        self.page.tap(f"[data-place='{place}']")

    def player(self, seat):
        self.page.locator(".seat").nth(seat).tap()

    def write(self, target, text):
        target.tap()
        target.fill(text)


class Keyboard(Finger):
    """Reaches everything by Tab and the arrow keys."""

    def reach(self, target):
        handle = target.element_handle()
        way = """(to) => to === document.activeElement ? "" :
            to.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
        for _ in range(60):
            if not (key := handle.evaluate(way)):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"Tab never reaches {target}")

    def press(self, target):
        self.reach(target)
        self.page.keyboard.press("Enter")

    def square(self, place):
        self.reach(self.page.locator(".tile[tabindex='0']"))
        order = self.page.locator(".tile").evaluate_all("all => all.map(t => +t.dataset.place)")
        now = self.page.evaluate("+document.activeElement.dataset.place")
        half = len(order) // 2  # the shorter way round
        steps = (order.index(place) - order.index(now) + half) % len(order) - half
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        self.page.keyboard.press("Space")

    def player(self, seat):
        self.reach(self.page.locator(".tile[tabindex='0']"))
        self.page.keyboard.press(str(seat + 1))

    def write(self, target, text):
        self.reach(target)
        self.page.keyboard.type(text)


def key(page, name):
    return page.locator("#tool:not([aria-busy]) .key").get_by_text(name, exact=True)


def tile(page, place):
    return page.locator(f"[data-place='{place}']")


def saved(page, folder):
    with page.expect_download() as download:
        key(page, "Save file").click()
    download.value.save_as(folder / "saved.toml")
    return load_position(folder / "saved.toml")


def open_file(page, content):
    file = {"name": "game.toml", "mimeType": "text/plain", "buffer": content}
    page.set_input_files("#position-file", file)


def played_out(page):
    """The page, once every first guess has given way to its trials."""
    page.wait_for_selector("#tool:not([aria-busy]):not(:has(.guess))", timeout=60_000)
    return page


def shows_verdict(page):
    judged = ADVISER.judge(SWAP)
    rows = played_out(page).get_by_role("region", name="Everyone's chances").locator("tbody tr")
    for seat, side in judged.sides.items():
        figures = chance_within(judged.before[seat]) + chance_within(judged.after[seat])
        expect(rows.nth(seat)).to_contain_text(GAME.players[seat].name + figures)
        expect(page.locator(".fair")).to_contain_text(price_within(GAME.edition, side.limit))


@pytest.mark.parametrize("hand", [Finger, pytest.param(Keyboard, marks=pytest.mark.full)])
@pytest.mark.full
def test_enter_a_game_judge_a_trade_and_reopen_it(phone, hand, tmp_path):
    page = phone("your-game/")
    user = hand(page)
    user.press(key(page, "New game"))
    for seat, player in enumerate(GAME.players):
        user.player(seat)
        for deed in player.holdings.deeds:
            user.square(deed)  # one tap
            expect(tile(page, deed)).to_have_accessible_name(
                f"{GAME.edition.names[deed]}, owned by Player {seat + 1}"
            )
    user.press(key(page, "+ House"))
    user.square(1)
    user.square(1)
    user.press(key(page, "Mortgage"))
    user.square(5)
    user.press(key(page, "Token"))
    user.square(GAME.edition.in_jail)
    user.player(0)
    user.square(21)
    for seat, player in enumerate(GAME.players):
        user.write(page.get_by_label(f"Name of player {seat + 1}"), player.name)
        user.write(page.get_by_label(f"Cash of {player.name}"), str(player.cash))

    assert saved(page, tmp_path) == GAME
    ann = played_out(page).get_by_role("region", name="Who is winning").locator("tbody tr").first
    expect(ann).to_contain_text(
        f"Ann{chance_within(ADVISER.chances[0])}+${per_round(GAME, 0).net:.0f}"
    )

    user.press(key(page, "Judge a trade"))
    page.wait_for_selector(".between")
    for deed in SWAP.deeds:
        user.square(deed)
    user.write(page.get_by_label("Cash in the trade"), str(SWAP.pay))
    user.press(key(page, "Copy link"))
    expect(key(page, "Link copied")).to_be_visible()

    again = phone(page.evaluate("navigator.clipboard.readText()"))
    shows_verdict(again)
    expect(again.get_by_role("region", name="Why")).to_contain_text("would complete")
    assert again.locator("#tool b").count() == 0
    assert again.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.full
def test_the_advice_and_a_trade_of_two_players_are_those_of_the_commands(phone, tmp_path):
    link = "player=300_22_0_1_6.8.9.16.18.24_Ann&player=500_0_0_0_19.21.23.31h2.32h2.34h2_Ben&v=1"
    page, file = phone(f"your-game/?{link}"), tmp_path / "saved.toml"
    saved(page, tmp_path)
    said = " ".join(run("advise", file, "--for", "Ann").stdout.split())
    [jail] = re.findall(r"If jailed, (.*? for sale)", said)
    costs = re.findall(r"(?:costs|close call:) \S+ ± \S+ points", said)
    assert len(costs) > 1
    for words in [jail, *costs, *re.findall(r"leaves \$\d+", said)]:
        expect(played_out(page).locator(".advice")).to_contain_text(words, ignore_case=True)

    key(page, "Judge a trade").tap()
    page.wait_for_selector(".between")
    for deed in SWAP.deeds:
        tile(page, deed).tap()
    said = run("trade", file, "--between", "Ann", "Ben", "--give", 24, "--get", 19).stdout
    limits = " ".join(re.findall(r"\w+ should .*", said))
    expect(played_out(page).locator(".fair")).to_have_text(limits)
    page.get_by_role("button", name="Try the middle").tap()
    pay = int(re.search(r"&pay=(-?\d+)", page.url)[1])
    judged = Adviser(load_position(file)).judge(replace(SWAP, pay=pay))
    assert abs(pay - judged.sides[0].limit.value) <= 1
    expect(played_out(page).locator(".shift").first).to_contain_text(chance_within(judged.after[0]))


@pytest.mark.full
def test_a_typical_trade_is_judged_alike_from_either_side(phone):
    def figures(link):
        rows = played_out(phone(link)).get_by_role("region", name="Everyone's chances")
        return [row.locator("td").all_inner_texts()[-4:] for row in rows.locator("tbody tr").all()]

    you, rival, *others = figures("trade/?give=24&get=19&pay=80&v=1")
    assert you != rival
    assert figures("trade/?give=19&get=24&pay=-80&v=1") == [rival, you, *others]


def test_the_first_guess_comes_before_the_trials_and_typing_outlasts_them(phone):
    page = phone(f"your-game/?{GAME_LINK}&v=1")
    expect(page.locator(".board__centre .guess")).to_be_visible()
    page.get_by_label("Cash of Ann").fill("1,200")
    expect(played_out(page).get_by_label("Cash of Ann")).to_have_value("1,200")


def test_the_advice_allows_for_a_stay_in_jail_and_for_a_shortage_of_houses(phone):
    ann = "player=3000_40_0_0_6h4.8h4.9h4.21h4.23h4.24h4_Ann"
    page = phone(f"your-game/?{ann}&player=0_0_0_0_16h5.18h5.19h5.31.32.34_Ben&budget=2500&v=1")
    advice = page.locator(".advice")
    expect(advice).to_contain_text("What to build or liftNothing before the next roll")
    page.get_by_label("Cash of Ann").fill("0")
    expect(advice).to_contain_text("In jailStay,")
    # The hotels take a double 3, a double 4, or a double 6 and the card that goes back three.
    expect(advice).to_contain_text(f"the cash in hand{(2 + 1 / 16) / 36:.1%}")


@pytest.mark.full
def test_files_keep_the_stay_shown_if_the_edition_has_another(visit, serve, tmp_path):
    (tmp_path / "slow.toml").write_text('extends = "us"\n[rules]\njail = "long"')
    site = serve(build_site(tmp_path / "site", tmp_path / "slow.toml"))
    page = visit(f"{site}tools/your-game/")
    assert saved(page, tmp_path).edition.rules.jail == "short"
    open_file(page, b'edition = "slow.toml"\nplayers = [{ cash = 1 }, { cash = 2 }]')
    page.wait_for_url(re.compile("jail=long&v=1"))
    page.goto(f"{site}tools/rule-lab/?jail=long&v=1")
    with page.expect_download() as download:
        key(page, "Download edition file").click()
    download.value.save_as(tmp_path / "lab.toml")
    assert load_edition(tmp_path / "lab.toml").rules.jail == "long"


@pytest.mark.full
def test_undo_outlasts_a_reload_and_a_plan_can_be_carried_out(phone, tmp_path):
    page = phone("your-game/?player=300_0_0_0_1.3_Ann&player=9_0_0_0__Ben&v=1")
    expect(page.locator(".advice")).to_contain_text("That leaves $0.")
    key(page, "Build these").tap()
    ann = saved(page, tmp_path).players[0]
    assert (ann.cash, ann.holdings.houses) == (0, 6)
    page.reload()
    key(page, "Undo").tap()
    ann = saved(page, tmp_path).players[0]
    assert (ann.cash, ann.holdings.houses) == (300, 0)


def test_what_is_impossible_is_named_and_kept(phone):
    page = phone("your-game/?player=300_0_0_0_1h2.3h2_Ann&player=9_0_0_0__Ben&seat=1&v=1")
    tile(page, 3).tap()
    page.reload()
    for place in (".warning", ".prompt"):
        expect(page.locator(place)).to_contain_text("whole set: Ann lacks Baltic Avenue")
    expect(tile(page, 3)).to_have_accessible_name("Baltic Avenue, owned by Ben, 2 houses")
    key(page, "Undo").tap()
    expect(page.locator(".warning")).to_have_count(0)

    cash = page.get_by_label("Cash of Ben")
    cash.fill("1.500")
    tile(page, 2).tap()
    expect(page.locator(".prompt")).to_have_text("Nobody can own Community Chest.")
    expect(page.locator(".field[data-draft]")).to_contain_text("1.500 is ambiguous")
    expect(cash).to_have_value("1.500")
    cash.fill("1,500")
    expect(page.locator("[aria-invalid]")).to_have_count(0)
    assert "player=1500_" in page.url


@pytest.mark.full
def test_files_written_by_python_open_and_save_unchanged(phone, tmp_path, full):
    page, rng = phone("your-game/"), random.Random(4)
    rules = [{}, {"jail": "long", "auctions": False}, {"sides": 4, "jail_rent_share": 0.5}]
    for number in range(30 if full else 3):
        position = random_position(load_edition().under(**rules[number % 3]), rng)
        open_file(page, position_text(position).encode())
        first = position.players[0]
        page.wait_for_url(re.compile(rf"\?player={first.cash}_{first.at}_"))
        page.reload()
        assert saved(page, tmp_path) == position
        noted = page.locator(".notice", has_text="This game has sides = 4")
        expect(noted).to_have_count(int(position.edition.rules.sides == 4))


@pytest.mark.parametrize("rules", ["sides = 3\ngo_to_jail = false", "doubles_survive_jail = true"])
def test_the_figures_follow_a_files_rules(phone, rules, tmp_path):
    text = f"""
        [[players]]
        cash = 50
        at = "In Jail"
        [[players]]
        cash = 900
        deeds = {{ 11 = "hotel", 13 = "hotel", 14 = "hotel", 16 = 4, 18 = 4, 19 = 4 }}
        [rules]
        {rules}"""
    (file := tmp_path / "game.toml").write_text(text)
    page, position = phone("your-game/"), load_position(file)
    open_file(page, text.encode())
    rows = page.get_by_role("region", name="Who is winning").locator("tbody tr")
    expect(rows.last).to_contain_text(f"+${per_round(position, 1).net:.0f}")
    said = " ".join(run("advise", file, "--for", "Player 1", "--trials", 0).stdout.split())
    [staying] = re.findall(r"staying (saves \$[\d.]+)", said)
    expect(page.locator(".advice")).to_contain_text(staying)
    stays = position.edition.under(jail="long", doubles_survive_jail=False)
    risk = RentsAhead(replace(position, edition=stays), 0).chance_above(50)
    expect(page.locator(".advice")).to_contain_text(f"the cash in hand{risk:.1%}")
    assert saved(page, tmp_path) == position


def test_files_as_people_type_them(phone, tmp_path):
    typed = """Edition = “US”
        [[Players]]  # she rolls next
        name = ‘Zoë’
        cash = "$1,200"
        at = "in jail"
        Jail-Tries = 1
        deeds = { illinois = 0, "B&O" = "Mortgaged", 37 = "hotel", "board" = 4 }
        [[Players]]
        cash = 1_500
    """.replace("\n", "\r\n")
    page = phone("your-game/")
    for content in [
        typed.encode("cp1252"),
        codecs.BOM_UTF8 + typed.encode(),
        typed.encode("utf-16"),
    ]:
        key(page, "New game").tap()
        (tmp_path / "typed.toml").write_bytes(content)
        open_file(page, content)
        expect(page.get_by_label("Name of player 1")).to_have_value("Zoë")
        assert saved(page, tmp_path) == load_position(tmp_path / "typed.toml")

    for mistake, instead, message in [
        ("illinois", "ilinois", "Did you mean “Illinois Avenue”?"),
        ('"$1,200"', "1.000", "players[1].cash: 1.000 is ambiguous"),
        ("= 4 }", "= 1 }", "The houses are uneven"),
        ("1_500", "0\ndeeds = { 24 = 0 }", "Illinois Avenue is owned twice"),
        ("“US”", '"uk"', "it is for the edition “uk”"),
        ("= 1_500", "1500", "at line 9"),
        ("Edition", "format = 2\nEdition", "its format is 2"),
    ]:
        open_file(page, typed.replace(mistake, instead).encode())
        expect(page.locator(".warning").first).to_contain_text(message)
        expect(page.get_by_label("Name of player 1")).to_have_value("Zoë")


# People keep links. These must open in every later release: add to them, and change none.
GAME_LINK = (
    "player=900_21_0_0_16.18.24_Ann&player=400_0_0_0_19.21.23_%3Cb%3EBo%3C%2Fb%3E"
    "&player=250_0_0_0_1h2.3h1_Cy&player=700_40_0_0_5m_Di"
)
FORMAT_1 = {
    "from-here/?at=40&turns=0&tries=1&jail=long&v=1": [
        "From In Jail",
        "on the next roll",
        "In Jail83.5%",
    ],
    "rule-lab/?sides=8&stay=2&three_doubles=false&go_to_jail=false&cards=true"
    "&deck.chance=advance24-3.nearest_railroad-0.back3-2.jail-0.stay-10&jail=short&v=1": [
        "Sides on each die−8+",
        "Chance20 cards, 10 moving",
    ],
    "your-game/?player=60_40_2_1_37h5.39h4_A_b&player=5_0_0_0__C&next=1&pot=20"
    "&rule.free_parking_pot=true&seat=0&tap=token&budget=200&raise=100&jail=long&v=1": [
        "Tap the square where A_b stands.",
        "Tries for doubles by A_b−2+",
        "Boardwalkup to a hotel",
        "free_parking_pot = true",
    ],
    "trade/?give=24&get=19.5&pay=-50&rest=21-others&cash=800&tap=get&v=1": [
        "From you: Illinois Avenue",
        "From Rival: New York Avenue, Reading Railroad and $50",
        "Rival would complete nothing",
    ],
}


def test_links_of_the_first_format_open(phone, tmp_path):
    page = phone(f"your-game/?{GAME_LINK}&v=1")
    assert saved(page, tmp_path) == GAME
    phone(f"trade/?{GAME_LINK}&give=24&get=19&pay=120&between=0.1&cards=0&v=1")
    shows_verdict(page)
    for link, texts in FORMAT_1.items():
        phone(link)
        for text in texts:
            expect(page.locator("#tool")).to_contain_text(text)
        expect(page.locator(".warning")).to_have_count(0)


DAMAGED = [
    (f"your-game/?{GAME_LINK[:-9]}", "It was cut short", "Cy"),
    (f"your-game/?{GAME_LINK.replace('.18.', '.99.')}&v=1", "Ann, deeds: unknown square 99", "Di"),
    (f"trade/?{GAME_LINK}&give=24&pay=lots&between=1.1&v=1", "pay: expected a whole", "Illinois"),
    ("rule-lab/?sides=9&deck.chance=fly-2&v=1", "unknown card “fly”", "−9+"),
    ("from-here/?at=39&turns=%3Cb%3E&v=2", "Its format is “2”", "From Boardwalk"),
    ("watch/?game=2&step=9&of=0&v=1", "a recording that this site does", "The players sit down"),
    ("watch/?seed=7&step=9&engine=0&v=1", "seed 7 may now give another", "The players sit down"),
    ("watch/?game=2&step=999&v=1", "This game has no step 999", "won the game"),
]


@pytest.mark.full
def test_a_damaged_link_names_the_cause_and_keeps_the_rest(phone):
    for link, cause, kept in DAMAGED:
        page = phone(link)
        expect(page.locator("#tool-report")).to_contain_text(cause)
        expect(page.locator("#tool")).to_contain_text(kept)
        assert page.url.endswith(link)


def test_what_a_message_adds_to_a_link_is_told_from_damage(in_browser):
    script = """({ readLink }, queries) => queries.map((query) =>
        readLink(query, (link) => link.field("at", Number, 0)))"""
    found = {
        "?at=3&v=1).": {"state": 3, "problems": []},
        "?at=3&v=1&utm_source=chat": {"state": 3, "problems": []},
        "?jail=long": {"problems": []},
        "?ta=3&v=1": {"state": 0, "problems": ["It has an unknown part, “ta”."]},
        "?a": {"problems": ["It has an unknown part, “a”."]},
    }
    assert in_browser(["game/link"], script, list(found)) == list(found.values())


def test_tapping_the_deeds_of_any_two_players_makes_them_the_sides(phone):
    page = phone(f"trade/?{GAME_LINK.replace('1h2.3h1', '1.3')}&v=1")
    for deed in (1, 5):
        tile(page, deed).tap()
    for side in ("From Cy: Mediterranean Avenue", "From Di: Reading Railroad (mortgaged)"):
        expect(page.locator(".terms")).to_contain_text(side)
