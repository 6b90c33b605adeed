"""Real PDFs, made as the browser's Print command makes them, with no warning to the page."""

import io
import re
import subprocess

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.test_every_page import every_page
from tests.support import need_tool

PAPERS = ("A4", "Letter")
NOT_LOADED = "could not be loaded in time to print"
TITLES = ".md-typeset :is(h1, h2, h3, .figure__title, .figure__assumptions):visible"
A4_INSIDE_MARGINS = 703  # pixels


def poppler(tool, pdf, *arguments):
    path = need_tool(tool, how="install it: `apt install poppler-utils`")
    return subprocess.check_output([path, *arguments], input=pdf)


def sheets_of(pdf):
    return poppler("pdftotext", pdf, "-layout", "-", "-").decode().split("\f")[:-1]


def printed(page, paper="A4", **options):
    page.evaluate("document.fonts.ready")
    return page.pdf(format=paper, **options)


def letters(text):
    return re.sub(r"\W", "", text).lower()


def test_a_chart_that_was_never_in_view_prints_whole_and_light_from_a_dark_phone(visit):
    page = visit("odds/speed-die/", 390, "dark")
    assert page.evaluate("window.Plotly") is None
    plot = page.locator(".chart:visible > script").first.evaluate("s => JSON.parse(s.text)")
    unit = plot["layout"]["xaxis"]["title"]["text"]
    pdf = printed(page)
    title = page.locator(".figure--chart:visible .figure__title").first.inner_text()
    [(number, sheet)] = [(n, s) for n, s in enumerate(sheets_of(pdf), 1) if title in s]
    assert letters(unit) in letters(sheet)
    picture = poppler("pdftoppm", pdf, "-gray", "-r", "20", "-f", str(number), "-singlefile", "-")
    assert ImageStat.Stat(Image.open(io.BytesIO(picture))).mean[0] > 200
    expect(page.locator(".on-paper")).to_have_count(0)


@pytest.mark.full
def test_paper_says_so_when_a_chart_cannot_be_had(visit):
    page = visit("odds/landing/", without="**/plotly.min.js")
    text = "".join(sheets_of(printed(page)))
    assert text.count(NOT_LOADED) == page.locator(".chart:visible").count() > 1


@pytest.mark.full
def test_every_figure_of_the_matrix_is_printed(visit):
    page = visit("odds/matrices/")
    cells = page.locator("#table-matrix figure:visible td[style]").all_text_contents()
    text = "".join(sheets_of(printed(page)))
    assert sorted(re.findall(r"\d+\.\d{3}\b", text)) == sorted(cells)
    assert "To print it, open it on the web page first." in text
    expect(page.locator(".figure__fold[open]")).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("path", [p for p in every_page() if not re.search(r"ties/(?!39)\d", p)])
def test_no_title_is_stranded_and_nothing_is_cut_off(visit, path):
    page = visit(path, scheme="dark")
    titles = {letters(title) for title in page.locator(TITLES).all_inner_texts()}
    for paper in PAPERS:
        sheets = sheets_of(printed(page, paper))
        assert NOT_LOADED not in "".join(sheets)
        feet = [sheet.strip().rpartition("\n")[2].strip() for sheet in sheets[:-1]]
        assert [foot for foot in feet if letters(foot) in titles] == [], paper

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.set_viewport_size({"width": A4_INSIDE_MARGINS, "height": 844})
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") <= A4_INSIDE_MARGINS


def test_how_to_play_better_prints_on_one_sheet(visit):
    page = visit("play-better/")
    for stay in ("short", "long"):
        page.click(f"header [data-choose='jail={stay}']")
        for paper in PAPERS:
            assert len(re.findall(rb"/Type\s*/Page\b", printed(page, paper))) == 1, (stay, paper)


@pytest.mark.full
def test_the_trading_card_prints_on_the_first_sheet_with_its_win_rates(visit):
    page = visit("trading/guide/")
    last_rule = page.locator(".trading-card li").last.inner_text()
    record = page.locator(".trading-card__record").inner_text()
    assert last_rule.startswith("In a timed game") and "%" in record
    for paper in PAPERS:
        sheet = poppler("pdftotext", printed(page, paper, page_ranges="1"), "-", "-").decode()
        assert " ".join(last_rule.split()[-6:]) in " ".join(sheet.split()), paper
        assert letters(record) in letters(sheet), paper


@pytest.mark.parametrize(
    "part",
    [
        "two-dice",
        *(
            pytest.param(part, marks=pytest.mark.full)
            for part in ("one-roll", "expected-rent", "markov-chains", "euler-84")
        ),
    ],
)
def test_a_worksheet_is_two_sheets_at_most_and_only_its_key_has_the_answers(visit, part):
    lesson, sheet, key = (visit(f"learn/{part}{end}/") for end in ("", "-worksheet", "-answers"))
    expect(lesson.locator(".for-teachers")).to_contain_text(re.compile(r"ages \d+.* \d+ minutes"))
    answers = lesson.locator("ol .solution p").all_text_contents()
    assert key.locator(".solution p:visible").all_text_contents() == answers
    assert sheet.locator(".questions li").count() == len(answers) > 3
    assert sheet.locator(".solution").count() == 0
    for paper in PAPERS:
        assert len(sheets_of(printed(sheet, paper))) <= 2
        assert len(sheets_of(printed(key, paper))) == 1
    lesson.emulate_media(media="print")
    expect(lesson.locator("ol .solution:visible")).to_have_count(0)
