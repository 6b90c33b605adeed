"""Hints, the warning, the review and the puzzles."""

import re

from playwright.sync_api import expect

from monocalc.results import stored
from tests.browser.play.table import link_to
from tests.browser.test_every_page import check_accessibility
from tests.support import run

expect.set_options(timeout=30_000)
ORANGES = link_to("900_0_0_0_16.18.19_You", "900_10_0_0_21.23.24_Ada", "900_11_0_0__Bo")
VERDICTS = """() => {
    window.verdicts = new Set();
    new MutationObserver(() => {
        const shown = [...document.querySelectorAll(".advice strong")].map((v) => v.textContent);
        if (shown.length) verdicts.add(shown.join());
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def terminals_hint(table, folder):
    file = table.file(folder)
    return " ".join(run("play", "--resume", file, input="hint\n").stdout.split())


def hint_of(table):
    table.press("Hint")
    hint = table.page.get_by_role("status", name="Hint")
    hint.get_by_text("Margins and other choices").last.click()
    expect(hint.locator(".guess")).to_have_count(0)
    return " ".join(hint.inner_text().split())


def test_hints_to_buy_and_to_bid_are_the_terminals(table, tmp_path):
    table = table()
    table.start(1)
    table.until("buy")
    [cost] = re.findall(r"lowers the chance of winning by \S+ ± \S+ points", hint_of(table))
    assert cost in terminals_hint(table, tmp_path)
    rule = table.page.get_by_role("link", name="Rule: Buy what you land on.")
    expect(rule).to_have_attribute("href", "../trading/guide/#rule-buy")
    table.press("Auction it")
    table.asked()
    [bid] = re.findall(r"Bid up to (?:about )?\$(\d+)", hint := hint_of(table))
    assert hint.partition(" Do this")[0] in terminals_hint(table, tmp_path)
    table.press("Do this")
    table.asked()
    assert int(bid) in [move["amount"] for move in table.saved()["moves"]]


def test_a_hint_shows_one_verdict_only_and_its_plan_is_carried_out(table):
    table = table(ORANGES)
    table.start()
    table.until("manage")
    table.page.evaluate(VERDICTS)
    [left] = re.findall(r"leaves (\$[\d,]+)", hint := hint_of(table))
    assert re.search(r"in rent a round.*Rule: .*That lowers .* ±", hint)
    assert len(table.page.evaluate("[...verdicts]")) == 1
    table.press("Do this")
    expect(table.page.locator(".seat b").first).to_have_text(left)


def test_a_blunder_is_warned_of_and_taken_back_or_played_and_reviewed(table):
    table = table(ORANGES, warns="true")
    table.start()
    table.until("manage")
    before = table.saved()["moves"]
    table.press("Trade")
    for place in (16, 18, 19):
        table.page.tap(f"[data-place='{place}']")
    table.press("Make the offer")
    expect(table.question).to_contain_text("Are you sure?")
    table.press("Take it back")
    assert table.saved()["moves"] == before
    table.press("Make the offer")
    table.press("Play it anyway")
    expect(table.question).to_contain_text("It is a deal.")
    table.asked()

    table.press("Review")
    worst = table.reviewed().locator(".mistakes button").first
    expect(table.page.locator(".plan li").first).to_contain_text("Trade to complete a set")
    practice = table.page.get_by_role("link", name="Practise it").first
    expect(practice).to_have_attribute("href", "puzzles/?rule=complete")
    expect(worst).to_contain_text(
        "Offer St. James Place, Tennessee Avenue and New York Avenue to Ada"
    )
    worst.tap()
    expect(table.page.locator(".tile--picked")).to_have_count(3)
    check_accessibility(table.page)
    table.press("Play on from here")
    assert (table.asked(), table.saved()["moves"]) == ("manage", before)


def test_a_whole_sitting_is_taken_back(table):
    built = link_to(
        "50_0_0_0_16h3.18h3.19h3_You", "900_10_0_0_21h2.23h2.24h2_Ada", "900_11_0_0__Bo"
    )
    table = table(built, warns="true")
    table.start()
    table.until("manage")
    table.press("Properties")
    for _ in range(9):
        table.press(re.compile("^Sell"))
        table.asked()
    table.press("Roll")
    table.press("Take it back")
    for _ in ("before a reload", "and after it"):
        expect(table.page.locator("[data-place='19']")).to_have_attribute(
            "aria-label", re.compile("3 houses")
        )
        table.page.reload()


def test_every_puzzle_can_be_answered_and_gives_its_reason(visit, full):
    page = visit("play/puzzles/", 390, has_touch=True)
    total = len(stored.load("puzzles").figures["puzzles"])
    rights, count, seen = 0, total if full else 10, set()
    while (number := len(seen)) < count:
        is_new = (link := page.evaluate("location.href")) not in seen
        choices = page.locator(".choices button")
        assert len(set(choices.all_inner_texts())) == 2
        (choices.first if is_new else choices.last).press("Enter")
        said = page.locator(".outcome").inner_text()
        assert re.search(r"(?s)[Rr]ule.* is worth \d+\.\d ±.\d+\.\d points", said), number
        expect(page.locator(".outcome p").first).to_be_in_viewport(ratio=1)
        assert page.locator("[data-look=wrong]").count() == said.startswith("Not this time.")
        seen.add(link)
        assert not re.search("undefined|NaN", page.inner_text("#tool"))
        rights += is_new and said.startswith("Right.")
        page.get_by_role("button", name="Next puzzle").tap()
        expect(page.locator(".outcome")).to_be_empty()
    assert 0 < rights < count
    page.reload()
    expect(page.locator("#tool")).to_contain_text(
        f"tried {count} of the {total} puzzles, and got {rights} right"
    )


def test_a_puzzle_has_a_link_and_a_rule_and_comes_back_until_it_is_solved(visit):
    page = visit("play/puzzles/?rule=jail", 360)
    page.set_viewport_size({"width": 360, "height": 640})
    shown, missed = [], None
    for _ in range(12):
        expect(page.locator(".question h2")).to_contain_text("in jail")
        shown.append(page.evaluate("location.href"))
        is_back = shown[-1] == missed
        page.locator(".choices button").nth(int(is_back)).press("Enter")
        missed = missed or (shown[-1] if page.locator("[data-look=wrong]").count() else None)
        page.get_by_role("button", name="Next puzzle").click()
    assert shown.count(missed) == 2
    page.goto(shown[1])
    assert page.url == shown[1]
    page.goto(shown[0].split("?")[0] + "?puzzle=gone")
    expect(page.locator("#tool-report")).to_contain_text("names no puzzle")


def test_the_puzzle_of_the_day_changes_with_the_day(visit):
    page, shown = visit("play/puzzles/"), []
    for time in ("2027-03-01T08:00", "2027-03-01T20:00", "2027-03-02T08:00"):
        page.clock.set_fixed_time(time)
        page.goto(page.url.split("?")[0])
        expect(page.locator(".caption")).to_contain_text("Today's puzzle")
        shown.append(page.url)
    assert shown[0] == shown[1] != shown[2]
