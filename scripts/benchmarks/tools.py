"""The tools: the time from a tap to its answer, against the time to load the home page."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, ViewportSize

from benchmarks.building import build
from benchmarks.measuring import Result
from tests.browser import chromium

RUNS = 9
TAPS = {
    "From here": ("from-here/?at=0&turns=5&v=1", "[data-place='{run}']"),
    "Your game": ("your-game/", "[data-place='24']"),
    "Is this trade fair?": ("trade/", "[data-place='5']"),
    "Rule lab": ("rule-lab/", "[aria-label^='More: Sides']"),
    "Watch the bots": ("watch/", "text=Next →"),
}

# From the finger lifting until the frame that holds the answer has been drawn.
_STOPWATCH = """() => {
    window.answered = new Promise((resolve) => {
        addEventListener("click", ({ timeStamp }) => {
            const stop = () => resolve(performance.now() - timeStamp);
            const drawn = () => document.querySelector("#tool[aria-busy]")
                ? requestAnimationFrame(drawn) : setTimeout(stop);
            requestAnimationFrame(drawn);
        }, { once: true, capture: true });
    });
}"""


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        build(Path("mkdocs.yml"), Path(folder))
        yield from compare(Path(folder))


def compare(site: Path) -> Iterator[Result]:
    with visiting(site) as (browser, address, home):
        taps = {}
        for tool, (link, target) in TAPS.items():
            with phone(browser, f"{address}tools/{link}") as page:
                taps[tool] = median(
                    tap_time(page, target.format(run=run + 1)) for run in range(RUNS)
                )
        mix = median(_first_figures(browser, address) for _ in range(RUNS))
    slowest = max(taps, key=taps.__getitem__)
    detail = f"{taps[slowest]:.0f} ms in {slowest}, the slowest tool, against {home:.0f} ms"
    ratio = taps[slowest] / home
    yield Result("From a tap to its answer", ratio, "× loading the home page", detail, at_most=1)
    work, detail = "From a ticked house rule to its figures", f"{mix:.0f} ms against {home:.0f} ms"
    yield Result(work, mix / home, "× loading the home page", detail, at_most=2)


def _first_figures(browser: Browser, address: str) -> float:
    with phone(browser, f"{address}games/house-rules/") as page:
        rule = page.get_by_label("Taxes and fines go to Free Parking")
        rule.scroll_into_view_if_needed()
        page.evaluate(_STOPWATCH.replace('"#tool[aria-busy]"', '"#tool:not(:has([data-games]))"'))
        rule.tap()
        return float(page.evaluate("window.answered"))


@contextmanager
def visiting(site: Path) -> Iterator[tuple[Browser, str, float]]:
    """A browser, the site's address, and the milliseconds that its home page takes to load."""
    path = next(filter(None, map(shutil.which, chromium.NAMES)), None)
    with chromium.serving(site) as address, chromium.launched(path) as browser:
        yield browser, address, median(_load_time(browser, address) for _ in range(RUNS))


def _load_time(browser: Browser, address: str) -> float:
    with phone(browser, address) as page:
        timing = "performance.getEntriesByType('navigation')[0].loadEventStart"
        return float(page.evaluate(timing))


def tap_time(page: Page, target: str) -> float:
    before = page.inner_text("#tool:not([aria-busy])")
    page.evaluate(_STOPWATCH)
    page.tap(target)
    took = float(page.evaluate("window.answered"))
    if page.inner_text("#tool") == before:
        raise RuntimeError(f"a tap on {target} changed nothing")
    return took


@contextmanager
def phone(browser: Browser, address: str) -> Iterator[Page]:
    """Without the service worker, which stores the other tools in the background."""
    size: ViewportSize = {"width": 390, "height": 844}
    with browser.new_context(viewport=size, has_touch=True, service_workers="block") as context:
        page = context.new_page()
        page.goto(address)
        yield page
