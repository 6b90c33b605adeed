"""Finding a property's page."""

import re

from playwright.sync_api import expect


def test_searching_for_a_property_finds_its_page_first(visit):
    page = visit("")
    box = page.get_by_role("textbox", name="Search")
    for name, square in [("Boardwalk", 39), ("New York Avenue", 19), ("water works", 28)]:
        box.fill("")
        box.press_sequentially(name)
        first = page.locator(".md-search-result__link").first
        expect(first).to_have_attribute("href", re.compile(f"/properties/{square}/"), timeout=20000)


def test_the_board_leads_to_a_page_with_the_deed(visit):
    page = visit("properties/")
    page.locator(".board:visible a[href$='properties/39/']").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Boardwalk")
    expect(page.get_by_label("The deed")).to_contain_text(re.compile(r"Hotel\s*\$2,000"))
