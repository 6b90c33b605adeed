"""Finding a property's page, and printing the crib and the card."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support import need_tool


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


def test_how_to_play_better_prints_on_one_sheet(visit):
    page = visit("play-better/")
    page.evaluate("document.fonts.ready")
    for stay in ("Short", "Long"):
        page.get_by_role("button", name=stay).click()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (stay, paper)


@pytest.mark.full
def test_the_trading_card_prints_on_the_first_sheet(visit):
    pdftotext = need_tool("pdftotext", how="install it: `apt install poppler-utils`")
    page = visit("trading/guide/")
    page.evaluate("document.fonts.ready")
    last_rule = page.locator(".trading-card li").last.inner_text()
    assert last_rule.startswith("Jail.")
    for paper in ("A4", "Letter"):
        sheet = page.pdf(format=paper, page_ranges="1")
        printed = subprocess.check_output([pdftotext, "-", "-"], input=sheet).decode()
        assert " ".join(last_rule.split()[-6:]) in " ".join(printed.split()), paper
