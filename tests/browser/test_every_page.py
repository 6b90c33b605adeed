"""What must hold on every page, on a phone and a desktop, in light and in dark."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from monocalc.rules.edition_file import load_edition
from tests.support import ROOT

PHONE, DESKTOP = 390, 1280
COLOUR_RULES = ["color-contrast", "link-in-text-block"]  # all that light or dark can change
ONE_OF_EACH_TEMPLATE = ["", "odds/landing/", "odds/matrices/", "learn/two-dice/", "properties/39/"]
# axe judges nothing that is hidden, but it is slow to walk through a folded matrix.
LIFT_HIDDEN_ROWS = """() => {
    const hidden = [...document.querySelectorAll(".sheet")].filter((t) => !t.checkVisibility());
    window.lifted = hidden.map((table) => [table, table.removeChild(table.tBodies[0])]);
}"""


def every_page():
    written = (path.relative_to(ROOT / "docs") for path in (ROOT / "docs").rglob("[!_]*.md"))
    pages = [f"{path.with_suffix('').as_posix()}/".removesuffix("index/") for path in written]
    return sorted(pages) + [f"properties/{deed.number}/" for deed in load_edition().deeds]


def pytest_generate_tests(metafunc):
    everything = metafunc.config.getoption("--full")
    metafunc.parametrize("path", every_page() if everything else ONE_OF_EACH_TEMPLATE)


def check_charts_and_width(page):
    for chart in page.locator(".chart:visible").all():
        chart.scroll_into_view_if_needed()
        marks = chart.locator(".trace :is(path, image, text), .hm image")
        expect(marks.first).to_be_attached(timeout=30_000)
    width = page.viewport_size["width"]
    page.wait_for_function(f"document.documentElement.scrollWidth <= {width}", timeout=10_000)


def check_accessibility(page, **options):
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function("document.getAnimations().every(a => a.playState != 'running')")
    page.evaluate(LIFT_HIDDEN_ROWS)
    found = Axe().run(page, options={"resultTypes": ["violations"], **options})
    page.evaluate("lifted.forEach(([table, rows]) => table.append(rows))")
    serious = [
        (finding["id"], finding["nodes"][0]["html"], finding["nodes"][0]["failureSummary"])
        for finding in found.response["violations"]
        if finding["impact"] in ("serious", "critical")
    ]
    assert serious == []


def switch_scheme(page, to):
    page.get_by_title(f"Switch to {to} mode").click()
    scheme = {"dark": "slate", "light": "default"}[to]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)


def test_page(visit, path, full):
    page = visit(path, PHONE, "dark", reduced_motion="reduce")
    check_charts_and_width(page)
    check_accessibility(page)
    if full:
        switch_scheme(page, "light")
        check_accessibility(page, runOnly=COLOUR_RULES)

    stay = page.locator("header [data-choose='jail=long']")
    if path in ("play/", "play/puzzles/"):  # where it would seem to be part of the game
        expect(stay).to_be_hidden()
    else:
        stay.click()
        expect(page.locator("[data-when='jail=short']:visible")).to_have_count(0)
        expect(page.locator("[data-when='jail=long'][hidden]")).to_have_count(0)
        check_charts_and_width(page)

    page.set_viewport_size({"width": DESKTOP, "height": 844})
    check_charts_and_width(page)
    if full:
        check_accessibility(page)
        switch_scheme(page, "dark")
        check_accessibility(page, runOnly=COLOUR_RULES)
