"""What must hold on every page, on a phone and a desktop, in light and in dark."""

from itertools import product

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from monocalc.game.files.edition_file import load_edition
from tests.support import ROOT

VIEWS = list(product([390, 1280], ["light", "dark"]))
ONE_OF_EACH_TEMPLATE = ["", "odds/landing/", "odds/matrices/", "odds/model/", "properties/39/"]


def every_page():
    written = (path.relative_to(ROOT / "docs") for path in (ROOT / "docs").rglob("[!_]*.md"))
    pages = [f"{path.with_suffix('').as_posix()}/".removesuffix("index/") for path in written]
    return sorted(pages) + [f"properties/{deed.number}/" for deed in load_edition().deeds]


def pytest_generate_tests(metafunc):
    if metafunc.config.getoption("--full"):
        cases = [(path, *view) for path in every_page() for view in VIEWS]
    else:
        cases = [(path, *VIEWS[n % len(VIEWS)]) for n, path in enumerate(ONE_OF_EACH_TEMPLATE)]
    metafunc.parametrize(("path", "width", "scheme"), cases)


def check_charts_and_width(page, width):
    for chart in page.locator(".chart:visible").all():
        chart.scroll_into_view_if_needed()
        marks = chart.locator(".trace :is(path, image), .hm image")
        expect(marks.first).to_be_attached(timeout=30_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_page(visit, path, width, scheme):
    page = visit(path, width, scheme)
    check_charts_and_width(page, width)

    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function("document.getAnimations().every(a => a.playState != 'running')")
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = [
        (finding["id"], finding["nodes"][0]["html"], finding["nodes"][0]["failureSummary"])
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]
    assert serious == []

    page.click("header [data-choose='jail=long']")
    expect(page.locator("[data-when='jail=short']:visible")).to_have_count(0)
    expect(page.locator("[data-when='jail=long'][hidden]")).to_have_count(0)
    check_charts_and_width(page, width)
