"""At the table, on a phone: enter a game, take its advice and judge a trade."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from monocalc.cli.advice import within
from monocalc.games.adviser import Adviser
from monocalc.rules.position_file import load_position
from tests.browser.tools.entered import (
    ADVISER,
    GAME,
    GAME_LINK,
    SWAP,
    key,
    played_out,
    saved,
    shows_verdict,
    tile,
)
from tests.money.outlook import per_round
from tests.support import run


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

    def __init__(self, page):
        super().__init__(page)
        self.press(page.get_by_role("link", name="Skip to content"))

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


@pytest.mark.parametrize("hand", [Finger, Keyboard])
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
    expect(ann).to_contain_text(f"Ann{within(ADVISER.chances[0])}+${per_round(GAME, 0).net:.0f}")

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


def test_the_advice_and_a_trade_of_two_players_are_those_of_the_commands(phone, tmp_path):
    link = "player=300_22_0_1_6.8.9.16.18.24_Ann&player=500_0_0_0_19.21.23.31h2.32h2.34h2_Ben&v=1"
    page, file = phone(f"your-game/?{link}"), tmp_path / "saved.toml"
    saved(page, tmp_path)
    said = " ".join(run("advise", file, "--for", "Ann").stdout.split())
    [step] = re.findall(r"1\. (.*? Rule: .*?\.)", said)
    costs = re.findall(r"(?:raises|lowers|changes) the chance of winning by \S+ ± \S+ points", said)
    assert len(costs) > 1
    for words in [step, *costs, *re.findall(r"leaves \$\d+", said)]:
        expect(played_out(page).locator(".advice")).to_contain_text(words, ignore_case=True)

    key(page, "Judge a trade").tap()
    page.wait_for_selector(".between")
    for deed in SWAP.deeds:
        tile(page, deed).tap()
    said = run("trade", file, "--between", "Ann", "Ben", "--give", 24, "--get", 19).stdout
    limits = " ".join(re.findall(r"\w+ should .*?\.", " ".join(said.split())))
    expect(played_out(page).locator(".limits")).to_have_text(limits)
    # One player's gain is the other's loss, so no price suits both.
    expect(page.get_by_role("button", name="Try the middle")).to_have_count(0)
    judged = Adviser(load_position(file)).judge(replace(SWAP, pay=0))
    expect(page.locator(".shift").first).to_contain_text(within(judged.after[0]))


def test_the_middle_price_lies_between_the_two_limits(phone):
    page = played_out(phone(f"trade/?{GAME_LINK}&give=24&get=19&pay=120&between=0.1&v=1"))
    page.get_by_role("button", name="Try the middle").tap()
    limits = [side.price for side in ADVISER.judge(SWAP).sides.values()]
    assert abs(int(re.search(r"&pay=(-?\d+)", page.url)[1]) - (limits[0] - limits[1]) / 2) <= 1


@pytest.mark.full
def test_a_typical_trade_is_judged_alike_from_either_side(phone):
    def figures(link):
        rows = played_out(phone(link)).get_by_role("region", name="Everyone's chance of winning")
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
    ann = "player=3000_40_0_0_1h4.3h4.6h4.8h4.9h4.21h4.23h4.24h4_Ann"
    page = phone(f"your-game/?{ann}&player=0_0_0_0_16h5.18h5.19h5.31.32.34_Ben&budget=2500&v=1")
    advice = page.locator(".advice")
    expect(advice).to_contain_text("There is a house shortage", timeout=60_000)
    page.get_by_label("Cash of Ann").fill("0")
    expect(advice).to_contain_text("Stay, and try for doubles.", timeout=60_000)
    # The hotels take a double 3, a double 4, or a double 6 and the card that goes back three.
    expect(advice).to_contain_text(f"the cash in hand ($0){(2 + 1 / 16) / 36:.1%}")


@pytest.mark.full
def test_undo_outlasts_a_reload_and_a_plan_can_be_carried_out(phone, tmp_path):
    page = phone("your-game/?player=300_0_0_0_1.3_Ann&player=9_0_0_0__Ben&v=1")
    expect(page.locator(".advice")).to_contain_text("It leaves $0 in cash.")
    key(page, "Build these").tap()
    ann = saved(page, tmp_path).players[0]
    assert (ann.cash, ann.holdings.houses) == (0, 6)
    page.reload()
    key(page, "Undo").tap()
    ann = saved(page, tmp_path).players[0]
    assert (ann.cash, ann.holdings.houses) == (300, 0)


@pytest.mark.parametrize(
    ("task", "label", "amount", "step"),
    [
        # Baltic Avenue lends $30, and earns less for it than the railroad does.
        ("raise-cash", "Sum to raise", "30", "Mortgage Baltic Avenue."),
        ("build", "Budget for houses", "200", "Build up to 1 house on Boardwalk."),
    ],
)
def test_a_link_to_a_plan_takes_the_readers_own_properties(phone, task, label, amount, step):
    phone("from-here/")  # a change of fragment alone would load no page
    page = phone(f"your-game/#{task}")
    plan = page.get_by_role("region", name="Plan")
    for part in (page.locator(".board"), key(page, "New game"), plan.locator("p").first):
        expect(part).to_be_in_viewport(ratio=1)
    key(page, "New game").tap()
    for deed in (3, 5, 37, 39):
        tile(page, deed).tap()
    page.get_by_label(label).fill(amount)
    expect(plan.locator("strong")).to_have_text(step, timeout=30_000)
    page.reload()
    expect(plan.locator("strong")).to_have_text(step, timeout=30_000)


def test_what_is_impossible_is_named_and_kept(phone):
    page = phone("your-game/?player=300_0_0_0_1h2.3h2_Ann&player=9_0_0_0__Ben&seat=1&v=1")
    tile(page, 3).tap()
    page.reload()
    for place in (".warning", ".prompt"):
        expect(page.locator(place)).to_contain_text("whole set, but Ann does not own Baltic Avenue")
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


def test_tapping_the_deeds_of_any_two_players_makes_them_the_sides(phone):
    page = phone(f"trade/?{GAME_LINK.replace('1h2.3h1', '1.3')}&v=1")
    for deed in (1, 5):
        tile(page, deed).tap()
    for side in ("From Cy: Mediterranean Avenue", "From Di: Reading Railroad (mortgaged)"):
        expect(page.locator(".terms")).to_contain_text(side)


@pytest.mark.full
def test_a_plan_for_most_rent_says_when_it_is_not_the_advice(phone):
    note = "The advice for the best chance of winning is to build less"
    rich = "your-game/?player=5000_0_0_0_16h4.18h4.19h4_Ann&player=900_12_0_0__Ben&v=1"
    advice = played_out(phone(rich)).locator(".advice")
    expect(advice.get_by_role("button", name="Do this")).to_be_visible()
    expect(advice.get_by_role("button", name="Build these")).to_be_visible()
    expect(advice).not_to_contain_text(note)

    broke = rich.replace("5000_", "0_").replace("&v=1", "&budget=300&v=1")
    expect(played_out(phone(broke)).locator(".advice")).to_contain_text(note)


@pytest.mark.full
def test_a_first_guess_does_not_yet_say_to_accept_or_refuse(phone):
    page = phone("trade/")
    table, words = (
        page.get_by_role("region", name="Everyone's chance of winning"),
        "Accept|Refuse|Close",
    )
    expect(page.locator(".board__centre .guess")).to_be_visible()
    assert not re.search(words, table.inner_text())
    played_out(page)
    assert len(re.findall(words, table.inner_text())) == 2
