"""What the Share menu passes on is what the reader saw: tables, embeds, pictures and fractions."""

import csv
import json
import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.sharing import copied, downloaded, embedded, share_menu
from tests.support import fill_behind

SHOWN = "as shown"


def first_column(menu, group):
    """Of the table in each of the four formats."""
    _, *in_csv = csv.reader(downloaded(menu, "CSV", group).text.splitlines())
    in_json = json.loads(downloaded(menu, "JSON", group).text)["rows"]
    _, _, *in_markdown = re.findall(r"(?m)^\| +(.*?) +\|", copied(menu, "Copy Markdown", group))
    bodies = re.findall(r"(?s)\\\\\n\\hline\n(.*?)\\hline", copied(menu, "Copy LaTeX", group))
    return (
        [row[0] for row in in_csv],
        [next(iter(row.values())) for row in in_json],
        in_markdown,
        re.findall(r"(?m)^(.*?) & ", "".join(bodies).replace(r"\&", "&amp;")),
    )


def test_boardwalks_seven_rows_are_passed_on_in_the_readers_order(visit):
    page = visit("properties/39/?jail=long", 320)
    table = page.locator("#table-income table:visible")
    table.get_by_role("button", name="Per turn").click()
    menu = share_menu(page, "table-income")
    levels = ["Hotel", "4 houses", "3 houses", "2 houses", "1 house", "Full set", "Alone"]
    keys = ["hotel", "house4", "house3", "house2", "house1", "set", "alone"]
    assert table.locator("tbody th").all_inner_texts() == levels
    assert first_column(menu, SHOWN) == (levels, keys, levels, levels)

    saved = downloaded(menu, "CSV", SHOWN)
    assert re.fullmatch(r"monocalc-us-.*-boardwalk-long\.csv", saved.name)
    assert saved.text.startswith("\ufeffLevel,")
    whole = downloaded(menu, "CSV", "whole table (174 rows")
    assert (whole.name, whole.text.count("\n")) == ("monocalc-us-income-long.csv", 175)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.keyboard.press("Escape")
    expect(menu.get_by_text("Share", exact=True)).to_be_focused()
    expect(menu.get_by_text("Cite", exact=True)).to_be_hidden()


@pytest.mark.full
def test_a_sort_holds_through_several_pages_of_latex(visit):
    page = visit("money/sets/")
    table = page.locator("#table-sets table:visible")
    table.locator("th button").nth(2).click()
    shown = table.locator("tbody th").all_inner_texts()
    in_csv, _, in_markdown, in_latex = first_column(share_menu(page, "table-sets"), SHOWN)
    assert len(shown) > 41  # the rows of one float
    assert in_csv == in_markdown == shown
    assert in_latex == shown * (len(in_latex) // len(shown)) != []


@pytest.mark.full
def test_latex_whose_rows_take_several_lines_says_that_it_is_not_sorted(visit):
    page = visit("odds/landing/?as=fraction")
    page.locator("#table-landing-3 table:visible").get_by_role(
        "button", name="Square", exact=True
    ).click()
    menu = share_menu(page, "table-landing-3")
    assert "In Jail" in copied(menu, "Copy LaTeX", SHOWN).splitlines()[7]
    expect(menu.get_by_role("status")).to_contain_text("not in your order")


@pytest.mark.full
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_open_menu_suits_a_keyboard_and_a_screen_reader(visit, scheme):
    page = visit("", 320, scheme)
    menu = page.locator("#board-landing figure:visible .tools")
    menu.get_by_text("Share", exact=True).press("Enter")
    expect(menu.get_by_role("button", name="Copy link")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(menu.get_by_role("status")).to_have_text("Copied the link.")
    menu.get_by_text("Cite", exact=True).press("Enter")
    assert Axe().run(page, context=".tools[open]").response["violations"] == []


@pytest.mark.full
def test_without_javascript_the_menu_has_the_downloads_and_the_citation(visit):
    page = visit("properties/39/", java_script_enabled=False)
    menu = page.locator("#table-income .tools").first
    menu.get_by_text("Share", exact=True).click()
    assert downloaded(menu, "CSV", SHOWN).text.count("\n") == 8
    menu.get_by_text("Cite", exact=True).click()
    expect(menu.locator("samp:visible").first).to_contain_text("Boardwalk")


def test_the_board_is_saved_light_and_embedded_for_the_chosen_stay(visit):
    page = visit("?jail=long", scheme="dark")
    menu = share_menu(page, "board-landing")
    saved = downloaded(menu, "SVG")
    assert re.fullmatch(r"monocalc-us-.*-long\.svg", saved.name)
    picture = ElementTree.fromstring(saved.text)
    words = " ".join(picture.itertext())
    # 3.00% is Bill Butler's figure.
    for wanted in [
        "long jail stay",
        "Illinois Avenue 3.00%",
        "Shading: Per roll (chance",
        "or more",
        "Source:",
    ]:
        assert wanted in words
    assert fill_behind(picture, "3.00%") != fill_behind(picture, "0.00%") == "#fdfcf4"
    assert downloaded(menu, "PNG").content.startswith(b"\x89PNG")

    code = copied(menu, "Copy embed code")
    page.click("header [data-choose='jail=short']")
    embed = embedded(page, code)
    expect(embed.locator("[data-place='24']")).to_contain_text("3.00%")
    source = embed.get_by_role("link", name="The mathematics of Monopoly")
    expect(source).to_be_in_viewport(ratio=1)
    assert source.evaluate("() => innerHeight - document.body.scrollHeight") in range(40)
    assert page.evaluate("localStorage['monocalc.jail']") == "short"  # the reader's own choice
    with page.context.expect_page() as opened:
        source.click()
    expect(opened.value).to_have_url(re.compile(r"/where/\?jail=long#board-landing$"))


@pytest.mark.full
def test_both_matrices_read_and_download_as_fractions(visit):
    page = visit("odds/matrices/")
    page.get_by_role("button", name="Exact fraction").first.click()
    page.locator("#table-state-matrix figure:visible .figure__fold > summary").click()
    for anchor, start in [("table-matrix", "In Jail"), ("table-state-matrix", "Just Visiting")]:
        figure = page.locator(f"#{anchor} figure:visible")
        for end, name in zip(
            figure.locator("select").all(), [start, "St. James Place"], strict=True
        ):
            end.select_option(end.locator("option", has_text=name).first.text_content())
        # Five ways of 36 make a six. One is a double, which leads to another state.
        chance = Fraction(5 if anchor == "table-matrix" else 4, 36)
        expect(figure.locator("td.found")).to_have_text(str(chance))
        expect(figure.locator(".exactly")).to_contain_text(str(chance).replace("/", " / "))
        expect(figure.locator("output")).to_contain_text(f"{float(chance):.3%}")
        assert f",+{chance}," in downloaded(share_menu(page, anchor), "CSV", "fractions").text
    page.get_by_role("button", name="Percentage").first.click()
    expect(figure.locator("td.found")).to_have_text("11.111")


def test_a_link_and_an_embed_keep_the_sort_and_the_embeds_links_keep_the_stay(visit):
    page = visit("odds/landing/?jail=long")
    table = page.locator("#table-landing table:visible")
    before = table.locator("tbody th").all_text_contents()
    for heading in ("Per turn", "Square", "Square"):
        table.get_by_role("button", name=heading, exact=True).click()
    shown = table.locator("tbody th").all_text_contents()
    assert shown != before
    menu = share_menu(page, "table-landing")
    link, code = copied(menu, "Copy link"), copied(menu, "Copy embed code")
    assert "sort" not in copied(share_menu(page, "chart-landing"), "Copy link")

    expect(visit(link).locator("#table-landing table:visible tbody th")).to_have_text(shown)
    embed = embedded(page, code)
    expect(embed.locator("tbody th")).to_have_text(shown)
    expect(embed.get_by_role("link", name="Boardwalk")).to_have_attribute(
        "href", "../properties/39/?jail=long"
    )
    expect(embed.get_by_text("To cite it")).to_be_hidden()


@pytest.mark.full
def test_an_embed_of_a_matrix_keeps_exact_fraction(visit):
    page = visit("odds/matrices/?as=fraction")
    expect(page.locator("#table-matrix .figure--fractions")).to_be_visible()
    embed = embedded(page, copied(share_menu(page, "table-matrix"), "Copy embed code"))
    # Five ways of 36 make a six, from In Jail to square 16.
    expect(embed.locator("tbody tr").last.locator("td").nth(16)).to_have_text("5/36")


def test_an_embeds_old_address_leads_to_todays_figure(visit):
    page = visit("embed/properties/39/table-income-long.html")
    expect(page.locator(".figure__assumptions")).to_contain_text("long jail stay")
