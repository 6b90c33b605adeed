"""The jail switch, the board, sorting and the matrix, as a reader uses them."""

import re

from playwright.sync_api import expect

# Bill Butler's figures for Illinois Avenue, rounded.
SHORT, LONG = "3.19%", "3.00%"


def test_the_jail_switch_moves_prose_table_and_chart_and_holds(visit):
    page = visit("odds/landing/")
    parts = [
        page.locator(".answer:visible"),
        page.locator("#table-landing tr:visible", has_text="Illinois"),
        page.locator("#chart-landing .bartext:visible").nth(1),
    ]
    for part in parts:
        expect(part).to_contain_text(SHORT, timeout=30_000)
    page.get_by_role("button", name="Stay", exact=True).click()
    for part in parts:
        expect(part).to_contain_text(LONG, timeout=30_000)

    page.locator(".answer:visible a").click()
    expect(page).to_have_url(re.compile(r"properties/24/\?jail=long"))
    expect(visit(page.url).locator("[data-when='jail=long']").first).to_be_visible()


def test_a_nonsense_choice_in_the_link_falls_back_to_the_default(visit):
    expect(visit('?jail="]x').locator(".findings:visible")).to_contain_text(SHORT)


def test_the_odds_as_one_in_n_and_as_fractions_and_sorted(visit):
    page = visit("odds/landing/?as=odds")
    table = page.locator("[id^=table-landing] table:visible").first
    expect(table.locator("tr", has_text="Illinois")).to_contain_text("1 in 31.4")

    page.get_by_role("button", name="Exact fraction").click()
    written = table.locator("tr", has_text="Illinois").locator(".fraction").first.text_content()
    top, bottom = map(int, written.split("/"))
    assert round(top / bottom, 8) == 0.03185766

    for first in ["In Jail", "Go To Jail"]:
        table.get_by_role("button", name="Per roll").click()
        expect(table.locator("tbody th").first).to_have_text(first)


def test_a_squares_figures_appear_on_hover_and_on_focus(visit):
    page = visit("")
    board = page.locator(".board:visible")
    board.locator("[data-place='39']").hover()
    expect(board.locator(".readout")).to_contain_text(re.compile(r"Boardwalk.*2\.63%", re.DOTALL))
    page.mouse.move(0, 0)
    board.locator("[data-place='40']").focus()
    expect(board.locator(".readout")).to_contain_text(re.compile(r"In Jail.*3\.95%", re.DOTALL))
    board.locator("[data-place='39']").click()
    expect(page.locator("h1")).to_contain_text("Boardwalk")


def test_a_first_tap_shows_the_figures_and_a_second_opens_the_page(visit):
    page = visit("", 390, has_touch=True)
    square = page.locator(".board:visible [data-place='1']")
    square.tap()
    expect(page.locator(".readout:visible")).to_contain_text("Mediterranean Avenue")
    square.tap()
    expect(page.locator("h1")).to_contain_text("Mediterranean Avenue")


def test_the_finder_brings_a_cell_of_the_matrix_into_view(visit):
    figure = visit("odds/matrices/", 390).locator("#table-matrix figure:visible")
    figure.locator("select").first.select_option("In Jail")
    figure.locator("select").last.select_option("St. James Place")
    expect(figure.locator("output")).to_contain_text("13.889%")  # five ways of 36 to roll a six
    figure.locator(".figure__scroll--more").scroll_into_view_if_needed()  # it shows that it goes on
    expect(figure.locator("td.found")).to_be_in_viewport()


def test_without_javascript_prose_board_and_tables_still_read(visit):
    home = visit("", java_script_enabled=False)
    expect(home.locator(".findings:visible")).to_contain_text(SHORT)
    expect(home.locator(".board:visible [data-place='24']")).to_contain_text(SHORT)
    landing = visit("odds/landing/", java_script_enabled=False)
    rows = landing.locator("#table-landing tr:visible", has_text="Illinois")
    expect(rows).to_contain_text([SHORT, LONG])
