"""The first chart on a slow phone, and all that is fetched before it appears."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.building import build
from benchmarks.measuring import Result
from benchmarks.tools import phone
from tests.browser import chromium

RUNS = 3
PAGES = ("odds/landing/", "money/sets/", "games/length/", "odds/matrices/")
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}

# A reader who scrolls straight to the chart. Gives the milliseconds and bytes until it is drawn.
_READER = """() => new Promise((resolve) => {
    const chart = document.querySelector(".figure:not([hidden]) .chart");
    const look = () => {
        chart.scrollIntoView();
        if (!chart.querySelector(".trace, .hm image")) return requestAnimationFrame(look);
        const files = performance.getEntries().map((file) => file.transferSize ?? 0);
        resolve([performance.now(), files.reduce((a, b) => a + b)]);
    };
    look();
})"""


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        build(Path("mkdocs.yml"), Path(folder))
        yield from compare(Path(folder))


def compare(site: Path) -> Iterator[Result]:
    path = next(filter(None, map(shutil.which, chromium.NAMES)), None)
    with chromium.serving(site, gzipped=True) as address, chromium.launched(path) as browser:
        runs = {page: [first_chart(browser, address + page) for _ in range(RUNS)] for page in PAGES}
    for part, (work, unit, target) in enumerate(
        [("Until the first chart appears", "s", 4), ("Fetched until then", "KB gzipped", 750)]
    ):
        figures = {page: median(run[part] for run in runs[page]) / 1000 for page in PAGES}
        detail = ", ".join(
            f"{figure:.{0 if part else 1}f} for {page}" for page, figure in figures.items()
        )
        yield Result(work, max(figures.values()), unit, f"the most of {detail}", at_most=target)


def first_chart(browser: Browser, address: str) -> list[float]:
    with phone(browser, "about:blank") as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW)
        page.goto(address, wait_until="commit")
        page.wait_for_selector(".chart", state="attached")
        return list(page.evaluate(_READER))
