"""What the reader has chosen outlasts a switch, a reload and the Back button."""

import re

import pytest
from playwright.sync_api import expect

PAY, STAY = (f"header [data-choose='jail={stay}']" for stay in ("short", "long"))


def find(figure, start, end):
    figure.locator(".finder select").first.select_option(start)
    figure.locator(".finder select").last.select_option(end)


@pytest.mark.full
def test_the_finder_keeps_its_cell_from_the_mouse_the_stay_and_a_reload(visit):
    page = visit("odds/matrices/", 390)
    figure = page.locator("#table-matrix figure:visible")
    find(figure, "Park Place", "Boardwalk")
    figure.locator("td.found").scroll_into_view_if_needed()
    beside = figure.locator("td:has(+ td.found)")
    for disturb in [beside.hover, page.locator(STAY).click, page.reload]:
        disturb()
        expect(figure.locator("th.found")).to_have_text(["Boardwalk", "Park Place"])
        expect(figure.locator("td.found")).to_be_in_viewport()
    beside.click()
    expect(figure.locator(".finder select").last).to_have_value("Luxury Tax")


@pytest.mark.full
def test_a_fold_stays_open_and_the_finder_says_when_a_stay_lacks_its_state(visit):
    page = visit("odds/matrices/?jail=long")
    figure = page.locator("#table-state-matrix figure:visible")
    figure.locator(".figure__fold > summary").click()
    last = figure.locator(".finder option").last.text_content()
    find(figure, last, last)
    page.click(PAY)
    expect(figure.get_by_text(f"This jail stay has no “{last}”.")).to_be_visible()
    page.click(STAY)
    page.reload()
    expect(figure.locator(".finder select").first).to_be_visible()
    expect(figure.locator("th.found")).to_have_text([last, last])


@pytest.mark.full
def test_a_sort_holds_through_every_switch_and_back_but_not_for_a_new_visit(visit, site_url):
    page = visit("odds/landing/")
    table = page.locator("[id^=table-landing] table:visible").first
    first = table.locator("tbody th").first
    for _ in range(2):
        table.get_by_role("button", name="Per roll").click()
    for switch in [STAY, "[data-choose='as=odds']"]:
        page.click(switch)
        expect(first).to_have_text("Go To Jail")
    page.goto(site_url + "data/corrections/")
    page.go_back()
    expect(table).to_contain_text("1 in")
    expect(first).to_have_text("Go To Jail")
    page.goto(site_url + "odds/landing/")
    expect(first).to_have_text("In Jail")


@pytest.mark.parametrize("cached", [False, pytest.param(True, marks=pytest.mark.full)])
def test_back_keeps_the_stay_that_was_chosen_since(visit, site_url, cached):
    """The menu of editions spells the stay out in its links, as these do."""
    page = visit("data/corrections/?jail=short")
    if cached:  # Playwright turns the back-forward cache off, so this does what it would
        page.evaluate("""() => {
            sessionStorage["monocalc.jail"] = "long";
            dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""")
    else:
        page.goto(site_url + "properties/39/?jail=short")
        page.click(STAY)
        page.go_back()
    expect(page.locator(STAY)).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(re.compile(r"corrections/\?jail=long"))


@pytest.mark.full
def test_back_from_a_section_leaves_the_choices_in_the_link(visit):
    page = visit("odds/landing/?as=percent")
    page.locator(".md-sidebar--secondary a").last.click()
    page.click("[data-choose='as=odds']")
    page.go_back()
    expect(page).to_have_url(re.compile(r"landing/\?as=odds$"))


@pytest.mark.full
def test_a_link_opened_in_another_tab_leaves_this_tabs_stay_alone(visit, site_url):
    page = visit("data/corrections/?jail=long")
    page.context.new_page().goto(site_url + "data/corrections/?jail=short")
    page.goto(site_url + "properties/39/")
    expect(page.locator(STAY)).to_have_attribute("aria-pressed", "true")
