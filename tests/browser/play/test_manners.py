"""The game as a newcomer meets it: its rivals, its keys, a small phone, and no signal."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from monocalc.games.saving import resume
from tests.browser.play.table import Table, link_to

SPLIT = link_to("900_0_0_0_19.12_You", "1500_0_0_0_16.18.5_Ada", "0_0_0_0__Bo")
SMALL = {"width": 360, "height": 640}
OVERLAPS = """() => [...document.querySelectorAll(".tile")].flatMap((tile) => {
    const name = tile.querySelector(".tile__name");
    const [box, size] = [name.getBoundingClientRect(), parseFloat(getComputedStyle(name).fontSize)];
    const hides = (token) => {
        const { left, right, top, bottom } = token.getBoundingClientRect();
        return Math.min(Math.min(right, box.right) - Math.max(left, box.left),
            Math.min(bottom, box.bottom) - Math.max(top, box.top)) > 1.5;
    };
    return size < 8 || [...tile.querySelectorAll(".badge")].some(hides) ? name.textContent : [];
})"""


def test_a_table_is_chosen_and_remembered_and_its_rivals_are_characters(table):
    table = table()
    table.press("Hard")
    table.page.reload()
    expect(table.key("Hard")).to_have_attribute("aria-pressed", "true")
    table.press("Start")
    table.asked()
    assert {bot.split(":")[0] for bot in table.saved()["bots"][1:]} == {"expert"}
    rivals = table.page.get_by_role("list", name="Your rivals").locator("li")
    expect(rivals).to_have_text([re.compile(r"\(expert\) .*, and likes .*“I ")] * 3)
    assert (
        len(set(rivals.locator("path").evaluate_all("(all) => all.map((p) => p.outerHTML)"))) == 3
    )


def test_a_tag_shows_on_the_board_and_belongs_to_one_game(table, tmp_path):
    table = table(SPLIT)
    table.start(1, {"Ada": "expert"})
    table.until("reply")
    expect(table.question).to_contain_text("for New York Avenue.")
    table.press("Not for sale")
    table.until("manage")
    table.page.tap("[data-place='12']")
    table.write("Your price", 900)
    table.page.reload()
    for place, words in ((19, "not for sale"), (12, r"priced at \$900")):
        tile = table.page.locator(f"[data-place='{place}']")
        expect(tile).to_have_attribute("aria-label", re.compile(words))
    assert sorted(resume(table.file(tmp_path)).tags) == [(12, 0, 900), (19, 0, -1)]
    table.press("New game")
    table.press("Start")
    table.asked()
    assert table.saved()["tags"] == []


def test_a_bot_takes_the_price_that_it_names_and_the_board_stays_in_sight(table):
    table = table(SPLIT)
    table.page.set_viewport_size(SMALL)
    table.start(1)
    table.until("manage")
    before = table.saved()["moves"]
    table.page.tap("[data-place='5']")
    table.press("Ask the price")
    expect(table.question).to_contain_text("I would give you Reading Railroad for $")
    assert table.saved()["moves"] == before
    table.press("Make the offer")
    expect(table.question).to_contain_text("It is a deal.")
    table.asked()
    for part in (".board", ".question > .keys"):
        expect(table.page.locator(part)).to_be_in_viewport(ratio=1)
    expect(table.page.locator(".md-header")).to_be_hidden()
    assert table.page.evaluate(OVERLAPS) == []


def test_jail_takes_one_tap_and_a_bid_says_when_it_passes_the_cash(table):
    table = table(link_to("300_40_0_0_39_You", "900_0_0_0__Ada"))
    table.start(1)
    table.until("manage")
    table.press("Pay $50")
    assert table.asked() == "buy"
    table.press("Auction it")
    table.asked()
    table.write("Your top bid", 260)
    expect(table.question).to_contain_text("$10 more than your cash")


def test_enter_and_the_number_keys_play_a_game_and_the_focus_is_never_lost(table):
    table = table("", False)
    table.start(1)
    for _ in range(25):
        asked, moves = table.asked(), len(table.saved()["moves"])
        assert table.page.evaluate("document.activeElement.matches('.question .key')")
        table.page.keyboard.press("2" if asked == "buy" else "Enter")
        table.page.wait_for_function(
            "(n) => JSON.parse(localStorage['monocalc.play.us']).moves.length > n", arg=moves
        )
    story = table.page.get_by_role("log").inner_text()
    assert "The bids: " in story
    assert "You bought it" not in story


def test_skip_stands_where_roll_did_and_ends_the_wait(table):
    table = table(speed="Slow")
    table.start(1)
    table.press("Roll")
    expect(table.question.locator(".key").first).to_have_text("Skip")
    table.page.locator(".board__centre").tap()
    table.page.wait_for_selector("[data-asked=buy]", timeout=1500)


@pytest.mark.full
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_player_who_refuses_everything_is_left_in_peace(table, seed):
    table, offers = table(), Counter()
    table.start(seed)
    while asked := table.asked():
        offers[table.page.inner_text(".board__centre .caption")] += asked == "reply"
        keys = ("Refuse", "Roll", "Buy", "Pass", "Try for doubles", "Answer", "Continue")
        table.press_one_of(*keys, "Raise it for me", "Go bankrupt")
    assert max(offers.values()) <= 3
    assert sum(list(offers.values())[:10]) <= 10
    assert table.taps <= 120


def test_after_one_visit_the_game_and_the_tools_work_offline(visit):
    page = visit("play/", 390, service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    manifest = page.locator("link[rel=manifest]").evaluate("(link) => link.href")
    assert page.request.get(manifest).json()["start_url"] == "play/"
    site = page.url.removesuffix("play/")
    page.context.route("**", lambda route: route.abort())
    page.context.set_offline(True)
    page.goto(f"{site}tools/your-game/")
    expect(page.locator(".plan")).to_contain_text("Rule:", timeout=60_000)
    text = b'players = [{name = "Zed", cash = 70}, {name = "Yan", cash = 80}]'
    page.set_input_files("#position-file", {"name": "a.toml", "mimeType": "", "buffer": text})
    expect(page.get_by_label("Cash of Zed")).to_have_value("70")
    page.goto(f"{site}play/?v=1")
    table = Table(page, by_touch=False)
    table.start(1)
    table.until("buy")
