"""The game in the browser, timed at a tap, a freeze and a review, and the size of its page."""

import gzip
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from playwright.sync_api import Page

from benchmarks.building import build
from benchmarks.measuring import Result
from benchmarks.tools import phone, tap_time, visiting
from monocalc.cli.terminal.hints import experts_move
from monocalc.cli.terminal.seating import Scene, new_match
from monocalc.games import saving

TAPS, HINTS, ROUNDS, WAITS = 40, 4, 40, 7
LOADS = "× loading the home page"
_ANSWER = ".question > .keys > button:not(:text-is('Accept')) >> nth=0"
_REVIEWED = "[aria-label=Review][aria-busy=false] .steps"
# The longest that a timer, set to ring at once and again and again, has had to wait.
_WATCHDOG = """() => {
    let last = performance.now();
    window.freeze = 0;
    setInterval(() => {
        window.freeze = Math.max(window.freeze, performance.now() - last);
        last = performance.now();
    });
}"""


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        build(Path("mkdocs.yml"), site := Path(folder, "site"))
        yield from compare(site, Path(folder, "game.json"))


def compare(site: Path, file: Path) -> Iterator[Result]:
    _save_a_long_game(file)
    with visiting(site) as (browser, address, home):
        with phone(browser, "about:blank") as page:
            fetched: set[str] = set()
            page.context.on("request", lambda request: fetched.add(request.url))
            page.goto(f"{address}play/")
            taps, freeze = _play_against_masters(page)
        with phone(browser, f"{address}play/") as page:
            first, whole = _review(page, file)
        with phone(browser, f"{address}play/") as page:
            waits = _rounds_of_bots(page)
    detail = f"the median of {len(waits)} rounds, from your last answer to your next roll"
    yield Result("Three bots' turns, at the usual speed", median(waits), "s", detail, at_most=8)
    slow = quantiles(taps, n=10)[-1]
    detail = f"nine in ten of {len(taps)} taps within {slow:.0f} ms, against {home:.0f} ms"
    yield Result("From a tap in the game to its answer", slow / home, LOADS, detail, at_most=0.2)
    detail = f"{freeze:.0f} ms, with three masters playing and the coach giving hints"
    yield Result("The longest that the page is frozen", freeze / home, LOADS, detail, at_most=0.5)
    detail = f"{whole:.0f} ms, with the first results after {first:.0f} ms"
    yield Result(f"Review a game of {ROUNDS} rounds", whole / home, LOADS, detail, at_most=20)
    files = [site / urlsplit(url.removeprefix(address)).path for url in fetched]
    bodies = ((file / "index.html" if file.is_dir() else file).read_bytes() for file in files)
    size = sum(len(gzip.compress(body)) for body in bodies) / 1000
    detail = f"all {len(files)} files that it fetches, with the engine, the theme and the fonts"
    yield Result("The game's page", size, "KB gzipped", detail, at_most=450)


def _play_against_masters(page: Page) -> tuple[list[float], float]:
    page.get_by_text("Options", exact=True).first.tap()
    for name in ("Ada", "Bo", "Cy"):
        page.get_by_label(f"Who plays {name}").select_option("master")
    page.get_by_label("Seed", exact=True).fill("1")
    page.get_by_text("Speed and coach").first.tap()
    page.get_by_role("button", name="Fast").tap()
    page.get_by_role("button", name="Start", exact=True).tap()
    page.evaluate(_WATCHDOG)
    taps = []
    for number in range(TAPS):
        page.wait_for_selector("[data-asked]")
        page.wait_for_timeout(450)  # or the next tap would be taken for a double tap
        if number % (TAPS // HINTS) == 0:
            page.get_by_role("button", name="Hint", exact=True).tap()
            page.wait_for_selector("[aria-label=Hint]:not(:has(.guess))", timeout=120_000)
        taps.append(tap_time(page, _ANSWER))
    return taps, float(page.evaluate("window.freeze"))


def _rounds_of_bots(page: Page) -> list[float]:
    """Those in which no bot asks anything of the person."""
    page.get_by_text("Options", exact=True).first.tap()
    page.get_by_label("Seed", exact=True).fill("1")
    page.get_by_role("button", name="Start", exact=True).tap()
    waits: list[float] = []
    while len(waits) < WAITS:
        page.wait_for_selector("[data-asked]")
        page.keyboard.press("Enter")
        page.wait_for_timeout(100)
        shown = page.inner_text("#asked:has-text('Now playing: Ada'), [data-asked] #asked")
        if shown.startswith("Now playing"):
            start = perf_counter()
            if page.wait_for_selector("[data-asked]") and "Your turn" in page.inner_text("#asked"):
                waits.append(perf_counter() - start)
    return waits


def _review(page: Page, file: Path) -> tuple[float, float]:
    page.set_input_files("#game-file", file)
    page.wait_for_selector("[data-asked]")
    start = perf_counter()
    page.get_by_role("button", name="Review", exact=True).tap()
    page.wait_for_selector(".mistakes li, .race")
    first = perf_counter()
    page.wait_for_selector(_REVIEWED, timeout=120_000)
    return 1000 * (first - start), 1000 * (perf_counter() - start)


def _save_a_long_game(file: Path) -> None:
    """The first in which a person, who plays as the expert would, is still in after so long."""
    for seed in count():
        scene = Scene(match := new_match([], None, seed, None, None, {}))
        match.play()
        while not match.over and match.state.rounds <= ROUNDS:
            match.apply(experts_move(scene))
            match.play()
        if not match.over:
            saving.save(match, file)
            return
