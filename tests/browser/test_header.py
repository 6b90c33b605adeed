"""The jail switch and the menu of editions, for a newcomer with a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import build_site

SMALL_PHONE = 320


def test_a_tap_explains_the_jail_switch(visit):
    page = visit("data/corrections/", SMALL_PHONE, has_touch=True)
    expect(page.locator(".switch--header")).to_have_text(re.compile(r"In jail \?\s+Pay\s+Stay"))
    page.get_by_role("button", name="what does this switch do").tap()
    note = page.locator("#about-jail")
    expect(note).to_be_in_viewport(ratio=1)
    expect(note).to_contain_text("changes the odds")
    assert page.request.get(note.get_by_role("link").evaluate("a => a.href")).ok
    page.touchscreen.tap(5, 800)
    expect(note).to_be_hidden()


@pytest.mark.full
def test_the_menu_tells_the_boxes_apart_and_the_header_fits(visit, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("MONOCALC_SIDE_BY_SIDE", "1")
    monkeypatch.setenv("MONOCALC_EDITION", "uk-classic")  # which has the widest button
    page = visit(serve(build_site(tmp_path / "site")) + "data/corrections/", SMALL_PHONE)
    page.click(".editions summary")
    expect(page.locator(".editions a")).to_contain_text(
        [
            re.compile(r"US edition from 2008.*Boardwalk; Luxury Tax is \$100", re.DOTALL),
            re.compile(r"US classic edition before 2008.*Luxury Tax is \$75", re.DOTALL),
            re.compile(r"UK edition from 2008.*Mayfair; Chance has a “nearest station”", re.DOTALL),
            re.compile(r"UK classic edition before 2008.*has no “nearest station”", re.DOTALL),
            "Schlossallee",
            "Rue de la Paix",
        ]
    )
    for width in (SMALL_PHONE, 375, 481, 600):
        page.set_viewport_size({"width": width, "height": 568})
        for part in [".editions ul", ".switch--header", ".md-header__button[for=__search]"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
