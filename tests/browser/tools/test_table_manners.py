"""On a phone: a real game is never lost, a double tap acts once, and nothing is off the screen."""

import re

import pytest
from playwright.sync_api import expect

from monocalc.engine.game.codes import Ask
from monocalc.engine.words.speech import Part
from monocalc.games.adviser import Adviser
from monocalc.rules.position_file import position_from
from tests.browser.gestures import double_tap
from tests.browser.play.table import link_to

OWN = link_to("700_0_0_0_16.18.24_Ann", "640_0_0_0_19.21.23_Bob", "310_0_0_0__Cy")
FRIENDS = link_to("5_0_0_0_39_Xi", "6_0_0_0__Yo")
SLOW = {"timeout": 60_000}


def names(page):
    page.wait_for_selector("#tool:not([aria-busy])")
    return page.locator(".seat .who").all_inner_texts()


def key(page, name):
    return page.locator("#tool").get_by_role("button", name=name, exact=True)


@pytest.fixture
def entered(phone):
    """Ann's game, with Boardwalk added, is the reader's own."""
    page = phone(f"your-game/{OWN}")
    key(page, "Make it mine").tap()
    page.tap("[data-place='39']")
    return page, page.url.partition("?")[0]


@pytest.mark.full
def test_your_game_opens_on_the_readers_game_whatever_was_tapped_since(entered):
    page, address = entered
    for other in (FRIENDS, "?nonsense=1"):  # the second shows the example
        page.goto(address + other)
        assert names(page) != ["Ann", "Bob", "Cy"]
        page.tap("[data-place='1']")
        key(page, "Undo").tap()
        page.tap("[data-place='3']")
        page.goto(address)
        assert names(page) == ["Ann", "Bob", "Cy"]


@pytest.mark.full
def test_a_game_that_was_replaced_on_purpose_comes_back(entered):
    page, address = entered
    page.goto(address + FRIENDS)
    key(page, "Make it mine").tap()
    page.goto(address)
    assert names(page) == ["Xi", "Yo"]
    key(page, "Earlier game").tap()
    expect(page.locator("[data-place='39']")).to_have_attribute("aria-label", re.compile("Ann"))


def test_a_trade_that_is_made_is_remembered(entered):
    page, address = entered
    page.get_by_role("link", name="Judge a trade").tap()
    page.wait_for_selector(".between")
    page.tap("[data-place='19']")
    page.get_by_role("link", name="Make the trade").tap()
    page.wait_for_url(re.compile("your-game"))
    page.goto(address)
    expect(page.locator("[data-place='19']")).to_have_attribute("aria-label", re.compile("Ann"))


@pytest.mark.parametrize("name", ["Build these", "Raise it", "Remove Ann"])
def test_a_double_tap_acts_once(phone, name):
    players = "2000_0_0_0_16.18.19.5.15.25_Ann", "9_0_0_0__B", "9_0_0_0__C", "9_0_0_0__D"
    page = phone(f"your-game/{link_to(*players)}&budget=300")
    expect(page.locator(".guess")).to_have_count(0, **SLOW)  # until then the keys may move
    double_tap(key(page, name))
    names(page)
    assert page.evaluate("history.state.undos.length") == 1


@pytest.mark.full
def test_the_first_budget_is_safe_and_each_bar_to_building_is_named(phone):
    def advice(own, rival="9_0_0_0__Bob", more=""):
        return phone(f"your-game/{link_to(own, rival)}{more}").get_by_role("region", name="Advice")

    exposed = "900_20_0_0_16.18.19_Ann", "9_0_0_0_26h2.27h2.29h2_Bob"
    expect(advice(*exposed, "&budget=900")).to_contain_text("forces a sale of buildings is")
    expect(safe := advice(*exposed)).not_to_contain_text("forces a sale of buildings is")
    # The worst turn is a double to Atlantic Avenue, $330, and on to Marvin Gardens, $360.
    expect(safe.get_by_label("Budget for houses")).to_have_value("200")

    full = "9_0_0_0_1h4.3h4.6h4.8h4.9h4.11h4.13h4.14h4_Bob"
    expect(advice("900_0_0_0_16m.18.19_Ann")).to_contain_text("Orange set has a mortgage to pay")
    expect(advice("90_0_0_0_16.18.19_Ann")).to_contain_text("on the Orange set costs $100")
    expect(advice("900_0_0_0_16.18.19_Ann", full)).to_contain_text("The bank has no houses left")
    expect(advice("900_0_0_0_1h5.3h5_Ann")).to_contain_text("Brown set is fully built")


def test_the_most_to_bid_and_the_offers_are_those_of_advise(phone):
    deeds = [{"16": 0, "18": 0, "24": 0}, {"19": 0, "21": 0, "23": 0}, {"6": 3, "8": 3, "9": 3}]
    sides = zip(("Ann", "Bob", "Cy"), (700, 640, 310), deeds, strict=True)
    players = [{"name": name, "cash": cash, "deeds": own} for name, cash, own in sides]
    adviser = Adviser(position_from({"players": players}))
    page = phone(f"your-game/{OWN.replace('__Cy', '_6h3.8h3.9h3_Cy')}")
    page.get_by_label("Property at auction").select_option("39")
    advice = page.get_by_role("region", name="Advice")
    [offer, *_], _ = adviser.offers(0)
    for told in (adviser.ask(Ask.BID, 0, detail=39).told, offer.told):
        for paragraph in told.of(Part.VERDICT, Part.REASON, Part.OTHER):
            expect(advice).to_contain_text(paragraph, **SLOW)
    page.get_by_role("link", name="Judge it").first.tap()
    expect(page.locator(".tile--picked")).to_have_count(len(offer.trade.deeds))


def test_watch_steps_between_deals_and_explains_them_on_the_screen(phone):
    page = phone("watch/")
    slider = page.get_by_role("slider", name="Step")
    first = slider.input_value()
    key(page, "Next deal").tap()
    expect(slider).not_to_have_value(first)
    expect(page.get_by_role("region", name="A deal").locator("p").first).to_be_in_viewport(ratio=1)
    key(page, "Previous deal").tap()
    expect(slider).to_have_value(first)

    last = page.locator(".race__signs .race__deal").last
    last.scroll_into_view_if_needed()
    box = last.bounding_box()
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)  # beside it
    expect(key(page, "Next deal")).to_have_attribute("aria-disabled", "true")
    expect(page.get_by_role("region", name="A deal")).to_be_visible()


def test_from_here_combines_sets(phone):
    page = phone("from-here/?at=20&turns=0&v=1")
    for name in ("Red", "Yellow"):
        key(page, name).tap()
    page.reload()
    # Rolls of 3, 4, 6, 7 and 9, or a 2 to Chance and the card for Illinois Avenue.
    chance = (2 + 3 + 5 + 6 + 4) / 36 + 1 / 36 / 16
    expect(page.locator("#tool")).to_contain_text(
        f"any of Red and Yellow on the next roll is {chance:.1%}"
    )


def test_the_rule_lab_says_that_it_opens_on_an_example(phone):
    page = phone("rule-lab/")
    expect(notice := page.get_by_text("4-sided dice")).to_be_in_viewport()
    key(page, "Standard rules").tap()
    expect(notice).to_have_count(0)


@pytest.mark.full
def test_no_tool_is_wider_than_a_small_phone(visit):
    long = link_to("700_0_0_0_16.24_Bartholomew the Great", "640_0_0_0_19_Wilhelmina Wonderful")
    tools = ["trade/", f"trade/{long}&give=24&get=19&pay=90", "watch/", f"your-game/{long}"]
    page = visit("play/", 320)
    site = page.url.removesuffix("play/")
    for link in [
        "play/",
        "play/puzzles/",
        *(f"tools/{t}" for t in [*tools, "from-here/", "rule-lab/"]),
    ]:
        page.goto(site + link)
        page.wait_for_selector("#tool:not([aria-busy]) .key")
        edges = "(parts) => parts.map((part) => part.getBoundingClientRect().right)"
        assert max(page.locator("#tool *").evaluate_all(edges)) <= 320, link
