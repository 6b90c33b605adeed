"""Charts under a finger, through a switch, and on a bad connection."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import swipe_up

SLOWLY = {"timeout": 60_000}
STAY = "header [data-choose='jail=long']"


def drawn(page, selector=".chart"):
    chart = page.locator(f"{selector}:visible").first
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".main-svg").first).to_be_visible(**SLOWLY)
    expect(chart.locator(".chart__note")).to_have_count(0, **SLOWLY)
    return chart


@pytest.mark.full
def test_a_chart_that_fails_says_so_offers_its_figures_and_recovers(visit):
    page = visit("games/length/", without="**/plotly.min.js")
    chart = page.locator(".chart:visible").first
    chart.scroll_into_view_if_needed()
    expect(chart).to_contain_text("This chart could not be loaded.", **SLOWLY)
    assert page.request.get(chart.get_by_role("link").evaluate("a => a.href")).ok
    expect(page.get_by_role("alert")).to_have_count(0)
    page.unroute_all()
    chart.get_by_role("button", name="Try again").click()
    drawn(page)


@pytest.mark.full
@pytest.mark.parametrize(
    ("path", "file"), [("learn/two-dice/", "learn/widget.js"), ("", "search_index.json")]
)
def test_a_page_says_when_anything_else_did_not_arrive(visit, path, file):
    page = visit(path)
    expect(page.get_by_role("alert")).to_have_count(0)
    page = visit(path, without=f"**/{file}")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded", **SLOWLY)
    page.unroute_all()
    with page.expect_navigation():
        page.get_by_role("button", name="Reload the page").click()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.full
def test_a_swipe_on_the_heat_map_scrolls_the_page_and_a_tap_reads_it(visit):
    page = visit("odds/matrices/", 390, has_touch=True, is_mobile=True)
    chart = drawn(page)
    area = chart.locator(".nsewdrag").bounding_box()
    x, y = area["x"] + area["width"] * 0.6, area["y"] + area["height"] * 0.45
    # A headless browser keeps a mouse in its corner, whose next move takes a tap's label away.
    label = "box.querySelector('.hovertext').textContent"
    chart.evaluate(f"box => box.on('plotly_click', () => (window.atTheTap = {label}))")
    page.touchscreen.tap(x, y)
    assert re.search(r"From .+to .+\d%", page.wait_for_function("window.atTheTap").json_value())
    before = page.evaluate("scrollY")
    swipe_up(page, x, y, 200)
    page.wait_for_function(f"scrollY > {before + 100}")


@pytest.mark.full
def test_a_zoom_holds_through_the_stay_dark_mode_and_a_reload(visit):
    page = visit("odds/matrices/")
    names = drawn(page).locator(".xtick")
    whole = names.count()
    drawn(page).locator("[data-title='Zoom in']").dispatch_event("click")
    expect(names).not_to_have_count(whole)
    zoomed = names.all_text_contents()
    for disturb in [
        page.locator(STAY).click,
        page.get_by_title("Switch to dark mode").click,
        page.reload,
    ]:
        disturb()
        expect(drawn(page).locator(".xtick")).to_have_text(zoomed)
    drawn(page).locator(".nsewdrag").dblclick(delay=20)
    expect(names).to_have_count(whole)
    page.click("header [data-choose='jail=short']")
    expect(drawn(page).locator(".xtick")).to_have_count(whole)


@pytest.mark.full
def test_a_line_hidden_in_the_legend_stays_hidden(visit):
    page = visit("learn/markov-chains/")
    with_legend = "#chart-settling .chart"
    lines = drawn(page, with_legend).locator(".scatterlayer .trace")
    every = lines.count()
    drawn(page, with_legend).locator(".legendtoggle").first.click()
    expect(lines).to_have_count(every - 1)
    for disturb in [page.locator(STAY).click, page.reload]:
        disturb()
        drawn(page, with_legend)
        expect(lines).to_have_count(every - 1)


def test_modules_are_preloaded_and_the_search_index_waits_for_a_question(visit):
    fetched = "performance.getEntriesByType('resource').map(file => file.name)"
    page = visit("tools/trade/")
    preloaded = page.locator("[rel=modulepreload]").evaluate_all("all => all.map(l => l.href)")
    modules = {name for name in page.evaluate(fetched) if re.search(r"/js/[^?]*\.js$", name)}
    assert len(modules) > 20
    assert modules - set(preloaded) == set()

    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.reload()
    page.get_by_role("textbox", name="Search").click()
    expect(page.get_by_text("Type to start searching")).to_be_visible()
    assert [url for url in asked if url.endswith("pages.json")] == []
    page.keyboard.type("Boardwalk")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Boardwalk", **SLOWLY)
    assert len([url for url in asked if url.endswith("pages.json")]) == 1
