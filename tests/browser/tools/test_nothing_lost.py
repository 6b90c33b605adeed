"""Tabs, reloads, Back and examples lose nothing of the reader's."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.table import link_to
from tests.browser.tools.test_table_manners import OWN, key, names

KEPT = "localStorage['monocalc.game.us']"


def owner_is(page, place, name):
    expect(page.locator(f"[data-place='{place}']")).to_have_attribute(
        "aria-label", re.compile(f"owned by {name}")
    )


@pytest.fixture
def page(visit):
    page = visit(f"tools/your-game/{OWN}", 390, has_touch=True)
    key(page, "Make it mine").tap()
    return page


def test_a_tap_makes_no_example_the_readers_own(phone):
    for link in ("your-game/", "trade/"):
        page = phone(link)
        if link == "trade/":
            page.get_by_role("link", name="Edit this game").tap()
        page.wait_for_selector(".seat")
        key(page, "Token").tap()
        page.tap("[data-place='3']")
        expect(page.locator("#tool")).to_contain_text("not saved as your own")
        assert page.evaluate(KEPT) is None


def test_an_older_tab_follows_the_newer(page):
    newer = page.context.new_page()
    newer.goto(page.url)
    newer.tap("[data-place='39']")
    owner_is(page, 39, "Ann")
    page.tap("[data-place='37']")
    owner_is(newer, 37, "Ann")
    assert "16.18.24.37.39_Ann" in page.evaluate(KEPT)


def test_a_tab_that_missed_a_change_does_not_undo_it(page):
    page.evaluate(f"{KEPT} = {KEPT}.replace('700', '123')")  # a tab hears nothing of its own
    page.tap("[data-place='39']")
    expect(page.locator("#tool")).to_contain_text("not looking at your own game")
    assert "123_0_0_0_16.18.24_Ann" in page.evaluate(KEPT)


def test_new_games_push_out_no_real_one(page):
    for place in (1, 3):
        key(page, "New game").click(delay=450)
        key(page, "New game").click(delay=450)
        page.tap(f"[data-place='{place}']")
    page.locator("summary", has_text="Earlier games").tap()
    expect(key(page, "Open")).to_have_count(2)
    key(page, "Open").last.tap()
    assert names(page) == ["Ann", "Bob", "Cy"]


def test_what_a_release_stored_opens(phone):
    page = phone("your-game/")
    for slot, link in (("", OWN), (".aside", link_to("5_0_0_0_39_Xi", "6_0_0_0__Yo"))):
        page.evaluate(f"(link) => localStorage['monocalc.game.us{slot}'] = link", link)
    page.reload()
    assert names(page) == ["Ann", "Bob", "Cy"]
    key(page, "Earlier game").tap()
    owner_is(page, 39, "Xi")


def test_a_trade_can_be_undone_and_after_back_another_replaces_it(page):
    before = page.evaluate(KEPT)
    page.get_by_role("link", name="Judge a trade").tap()
    page.tap("[data-place='19']")
    page.get_by_role("link", name="Make the trade").tap()
    page.wait_for_url(re.compile("your-game"))
    page.go_back()
    expect(page.locator("#tool")).to_contain_text("You have made a trade")
    page.tap("[data-place='19']")
    page.tap("[data-place='21']")
    expect(page.locator(".terms")).to_contain_text("From Bob: Kentucky Avenue")
    page.get_by_role("link", name="Make the trade").tap()
    page.wait_for_url(re.compile("your-game"))
    assert "16.18.21.24_Ann" in page.evaluate(KEPT)
    key(page, "Undo").tap()
    owner_is(page, 21, "Bob")
    assert page.evaluate(KEPT) == before


def test_a_sum_that_is_refused_leaves_the_one_from_before(page):
    page.get_by_label("Cash of Ann").tap()
    page.keyboard.type("1.500")
    expect(page.locator("#tool")).to_contain_text("Still using $700")
    assert "player=700_" in page.evaluate(KEPT)


def test_the_browser_is_asked_to_keep_the_game(visit):
    for is_kept in (False, True):
        page = visit(f"tools/your-game/{OWN}")
        page.evaluate(f"navigator.storage.persist = async () => (window.asked = 1, {is_kept:d}); 0")
        key(page, "Make it mine").click()
        page.wait_for_function("window.asked")
        expect(page.get_by_text("This browser may clear")).to_have_count(int(not is_kept))


def test_a_puzzle_answered_keeps_another_tabs_progress(visit):
    first = visit("play/puzzles/")
    second = first.context.new_page()
    second.goto(first.url)
    key(second, "Skip").click()
    for page in (second, first):
        page.locator(".choices button").first.click()
    expect(first.locator("#tool")).to_contain_text("You have tried 2 of")


def test_rents_add_up_and_a_deal_shows_its_interest(phone):
    hotels = ".".join(f"{deed}h5" for deed in (21, 23, 24, 26, 27, 29))
    game = link_to("1300_17_0_0__Ann", f"900_0_0_0_{hotels}.39m_Bob")
    expect(phone(f"your-game/{game}").locator("#tool")).to_contain_text("($1,300)2.3%")
    expect(phone(f"trade/{game}&get=39").locator(".terms")).to_contain_text("the bank $20 in")
