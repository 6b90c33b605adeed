"""A figure's Share menu, and the switch of editions, as a writer uses them."""

import re
import struct
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.sharing import copied, downloaded, share_menu
from tests.project import contents
from tests.support import ROOT, build_site, run

LONG_UK = ["table", "landing", "--edition", "uk", "--jail", "long"]
WHOLE = "whole table ("
ADDRESS = "https://example.org/monocalc/"


def check_tools(figure, arguments):
    """The whole table is what the command line gives."""

    def printed(format):
        return run(*arguments, "--format", format).stdout

    def unversioned(text):
        """The site may have been built before the latest edit."""
        return re.sub(r"untagged[.\w]*", "", text)

    assert downloaded(figure, "CSV", WHOLE).text == "\ufeff" + printed("csv")
    assert unversioned(downloaded(figure, "JSON", WHOLE).text) == unversioned(printed("json"))
    assert unversioned(copied(figure, "Copy Markdown", WHOLE)) == unversioned(printed("markdown"))
    assert unversioned(copied(figure, "Copy LaTeX", WHOLE)) == unversioned(printed("latex"))
    figure.get_by_text("Command", exact=True).click()
    assert copied(figure, "Copy command") == " ".join(["monocalc", *arguments])


def check_saved_light_with_title_unit_and_source(figure):
    source = downloaded(figure, "SVG").text
    picture = ElementTree.fromstring(source)
    words = "".join(picture.itertext())
    for wanted in [
        "Every square, from most landed on to least",
        "US edition, long jail stay",
        "Chance that a roll ends here",
        "Source: The mathematics of Monopoly. Table landing of monocalc",
        "Illinois Avenue",
        "3.00%",  # Bill Butler's figure for it
    ]:
        assert wanted in words
    assert picture.find("{*}rect").get("fill") == "#fffefb"
    assert "rgb(23, 33, 29)" in source  # light mode's ink
    assert not re.search(r"var\(|rgb\(19, 26, 23\)|rgb\(233, 238, 233\)", source)  # dark mode's

    png = downloaded(figure, "PNG").content
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == (1800, 2 * int(picture.get("height")))


def test_the_tools_follow_the_jail_switch_and_agree_with_the_command_line(visit):
    page = visit("odds/landing/", 390, "dark")
    page.click("header [data-choose='jail=long']")
    check_saved_light_with_title_unit_and_source(share_menu(page, "chart-landing"))
    figure = share_menu(page, "table-landing")
    check_tools(figure, ["table", "landing", "--jail", "long"])
    figure.get_by_text("Cite", exact=True).click()
    assert "US edition, long jail stay (wait for doubles). Exact." in copied(
        figure, "Copy citation"
    )
    assert re.match(r"@misc\{.*long jail stay", copied(figure, "Copy BibTeX"), re.DOTALL)
    assert re.search(r"jail=long.*#table-landing$", copied(figure, "Copy link"))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator(".editions")).to_have_count(0)  # the others were not built


def test_a_citations_address_reveals_a_figure_behind_another_switch(visit):
    page = visit("odds/landing/?jail=long#table-landing-3")
    expect(page.locator("#table-landing-3 .fraction:visible").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("page", "shown", "typed"),
    [
        ("command-line", "101524", "monocalc euler\nmonocalc euler --sides 4 --top 3"),
        ("python", "monocalc.solve(sides=1)", "monocalc.solve(sides=1)"),
    ],
)
def test_an_examples_copy_button_leaves_out_prompts_and_output(visit, page, shown, typed):
    block = visit(f"reference/{page}/").locator(".highlight", has_text=shown)
    block.get_by_title("Copy to clipboard").click()
    assert block.page.evaluate("navigator.clipboard.readText()") == typed


@pytest.fixture(scope="module")
def whole_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MONOCALC_URL", ADDRESS)
        assert run("site", folder).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def all_editions(whole_site, serve):
    return serve(whole_site)


@pytest.mark.full
def test_the_assets_that_editions_share_are_those_that_each_would_have(whole_site, tmp_path):
    alone = build_site(tmp_path, "uk-classic")
    assert contents(alone / "assets") == contents(whole_site / "assets")
    assert contents(alone).keys() - contents(whole_site / "uk-classic").keys() == {
        "404.html",
        *(f"assets/{name}" for name in contents(alone / "assets")),
    }


@pytest.mark.full
def test_an_edition_has_its_own_search_and_tools_with_the_shared_scripts(visit, all_editions):
    page = visit(all_editions + "uk/tools/trade/")
    expect(page.locator("#tool-panel")).not_to_be_empty()
    page.get_by_role("textbox", name="Search").press_sequentially("Mayfair")
    found = page.locator(f'.md-search-result__link[href^="{all_editions}uk/properties/39/"]')
    expect(found.first).to_be_visible(timeout=60_000)


def choose_edition(page, name):
    page.locator(".editions summary").click()
    page.locator(".editions").get_by_role("link", name=name).click()
    expect(page.locator(".editions summary")).to_have_accessible_name(re.compile(name))
    page.wait_for_load_state()


@pytest.mark.full
def test_a_link_to_the_uk_long_stay_opens_afresh_and_agrees_with_the_command_line(
    visit, all_editions
):
    page = visit(all_editions + "odds/landing/")
    choose_edition(page, "UK edition")
    page.click("header [data-choose='jail=long']")
    link = copied(share_menu(page, "table-landing"), "Copy link")

    figure = visit(link).locator("#table-landing figure:visible")
    expect(figure).to_be_in_viewport(timeout=60_000)
    text = run(*LONG_UK).stdout
    printed = {tuple(re.split(r"\s{2,}", line.strip())) for line in text.splitlines()}
    rows = [row.split("\t") for row in figure.locator("tbody tr").all_inner_texts()]
    assert len(rows) == 41
    for name, rank, *odds, square in rows:
        assert (square, name.removesuffix(f" ({square})"), *odds, rank) in printed
    figure = share_menu(figure.page, "table-landing")
    check_tools(figure, LONG_UK)

    figure.get_by_text("Cite", exact=True).click()
    citation = copied(figure, "Copy citation")
    assumptions = text.splitlines()[-1].partition(" Source: monocalc ")[0]
    assert f"“{text.splitlines()[0]}”. {assumptions}" in citation
    mark, address = re.search(r", \d+ \w+ \d{4}, mark (\w{12})\. (\S+)$", citation).groups()
    assert address == f"{ADDRESS}uk/archive/{mark}.html"
    assert f'src="{address}"' in copied(figure, "Copy embed code")
    assert downloaded(figure, "CSV", WHOLE).name == "monocalc-uk-landing-long.csv"


@pytest.mark.full
def test_an_editions_embed_draws_with_the_shared_assets(visit, all_editions):
    page = visit(all_editions + "uk/embed/odds/landing/chart-landing-long.html")
    expect(page.locator(".ytick", has_text="Mayfair")).to_be_visible(timeout=60_000)


@pytest.mark.full
def test_the_edition_switch_keeps_the_page_and_the_stay_and_fits_a_phone(visit, all_editions):
    page = visit(all_editions + "properties/39/?jail=long", 390)
    for name, folder, street in [
        ("UK classic edition", "uk-classic/", "Mayfair"),
        ("US classic edition", "us-classic/", "Boardwalk"),
        ("US edition", "", "Boardwalk"),
    ]:
        choose_edition(page, name)
        assert page.url.startswith(f"{all_editions}{folder}properties/39/?jail=long")
        expect(page.locator("h1")).to_contain_text(street)
        page.locator(".editions summary").click()
        for part in [".editions ul", ".switch--header", ".md-header__button[for=__search]"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        findings = Axe().run(page, context=".md-header").response["violations"]
        assert [f["id"] for f in findings if f["impact"] in ("serious", "critical")] == []
        page.keyboard.press("Escape")
        expect(page.locator(".editions ul")).to_be_hidden()


@pytest.mark.full
def test_the_whole_site_is_as_small_as_the_manual_says(whole_site):
    manual = (ROOT / "docs/reference/publishing.md").read_text("utf-8")
    stated = re.search(r"first publication takes about (\d+) MB, in about ([\d,]+) files", manual)
    sizes = list(map(len, contents(whole_site).values()))
    assert sum(sizes) / 1e6 == pytest.approx(int(stated[1]), rel=0.1)
    assert len(sizes) == pytest.approx(int(stated[2].replace(",", "")), rel=0.1)
