"""Hints, the warning, the review and the puzzles."""

import re

import pytest
from playwright.sync_api import expect

from monocalc.results import stored
from tests.browser.play.table import link_to
from tests.browser.test_every_page import check_accessibility
from tests.support import run

expect.set_options(timeout=30_000)
ORANGES = link_to("900_0_0_0_16.18.19_You", "900_10_0_0_21.23.24_Ada", "900_11_0_0__Bo")


def terminals_hint(table, folder):
    file = table.file(folder)
    return " ".join(run("play", "--resume", file, input="hint\n").stdout.split())


def hint_of(table):
    table.press("Hint")
    hint = table.page.get_by_role("status", name="Hint")
    expect(hint).to_contain_text(re.compile("±|give or take"))
    expect(hint.locator(".guess")).to_have_count(0)
    return " ".join(hint.inner_text().split())


def test_hints_to_buy_and_to_bid_are_the_terminals(table, tmp_path):
    table = table()
    table.start(1)
    table.until("buy")
    [cost] = re.findall(r"lowers the chance of winning by \S+ ± \S+ points", hint_of(table))
    assert cost in terminals_hint(table, tmp_path)
    table.press("Auction it")
    table.asked()
    [bid] = re.findall(r"Bid up to \$(\d+) \(give or take \$\d+\)", hint := hint_of(table))
    assert hint.partition(" Do this")[0] in terminals_hint(table, tmp_path)
    table.press("Do this")
    table.asked()
    assert int(bid) in [move["amount"] for move in table.saved()["moves"]]


@pytest.mark.full
def test_a_hint_to_build_is_carried_out(table):
    table = table(ORANGES, mutes="true")
    table.start()
    table.press("Hint")
    expect(table.question).to_contain_text(re.compile(r"in rent a round.*“Do nothing” .* ±"))
    [left] = re.findall(r"leaves (\$[\d,]+)", table.question.inner_text())
    table.press("Do this")
    expect(table.page.locator(".seat b").first).to_have_text(left)


def test_a_blunder_is_warned_of_and_taken_back_or_played_and_reviewed(table):
    table = table(ORANGES, warns="true", mutes="true")
    table.start()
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
    table = table(built, warns="true", mutes="true")
    table.start()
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
    rights, count = 0, total if full else 10
    for number in range(count):
        choices = page.locator(".choices button")
        assert len(set(choices.all_inner_texts())) == 2
        choices.first.press("Enter")
        said = page.locator(".question [role=status]").inner_text()
        assert re.search(r"\$.* lowers the chance of winning by \d+\.\d ±.\d+\.\d points", said), (
            number
        )
        assert not re.search("undefined|NaN", page.inner_text("#tool"))
        rights += said.startswith("Right.")
        page.get_by_role("button", name="Next puzzle").tap()
    assert 0 < rights < count
    page.reload()
    expect(page.locator("#tool")).to_contain_text(
        f"tried {count} of the {total} puzzles, and got {rights} right"
    )
