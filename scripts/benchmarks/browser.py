"""The engine in a browser: its speed against Python's host, and its size."""

import gzip
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import timeit

from benchmarks.measuring import Result
from monocalc.games.simulation import simulate
from monocalc.rules.edition_file import load_edition
from monocalc.runtime.host import WASM
from monocalc.site.tools import PUBLISHED_AT, bot_data, whole_setup
from tests.browser import chromium

GAMES, ROUNDS, PLAYERS = 500, 7, 4

_PLAY = """async ([given, games]) => {
    const { Engine } = await import(new URL("js/engine/engine.js", location));
    const { setup, bots, cash } = JSON.parse(given);
    const players = bots.map(() => ({ cash, at: 0, jailTries: 0, jailCards: 0, deeds: {} }));
    const position = { players, next: 0, pot: 0, rules: {} };
    const run = Array.from({ length: games }, (_, number) => ({ position, bots, seed: 0, number }));
    globalThis.engine ??= new Engine(setup);
    const played = await engine.askAll("play", run);
    return played.reduce((total, { turns }) => total + turns, 0);
}"""


def measure() -> Iterator[Result]:
    edition, names = load_edition(), ["expert"] * PLAYERS
    bots, cash = list(map(bot_data, names)), edition.starting_cash
    given = json.dumps({"setup": whole_setup(edition), "bots": bots, "cash": cash})
    path = next(filter(None, map(shutil.which, chromium.NAMES)), None)
    with TemporaryDirectory() as folder:
        site = Path(folder)
        for source in ("docs/assets", "monocalc/web"):
            shutil.copytree(source, site / "assets", dirs_exist_ok=True)
        shutil.copy(WASM, site / PUBLISHED_AT)
        with chromium.serving(site) as address, chromium.launched(path) as browser:
            page, fetched = browser.new_page(), list[str]()
            page.goto(f"{address}assets/die.svg")
            page.context.on("request", lambda request: fetched.append(request.url))
            hosts = (
                lambda: page.evaluate(_PLAY, [given, GAMES]),
                lambda: simulate(names, GAMES, 0, jobs=1).turns,
            )
            if len({play() for play in hosts}) > 1:
                raise RuntimeError("the two hosts played different games")
            times = [[timeit(play, number=1) / GAMES for play in hosts] for _ in range(ROUNDS)]
        files = {site / url.removeprefix(address) for url in fetched if "/assets/" in url}
        parts = [given.encode(), *(file.read_bytes() for file in files | {site / PUBLISHED_AT})]
    worker, python = map(min, zip(*times, strict=True))
    detail = f"{worker * 1e3:.2f} ms against {python * 1e3:.2f} ms"
    work = "A game of four experts in a Chromium worker"
    yield Result(work, worker / python, "× Python's host", detail, at_most=1.5)
    size = sum(len(gzip.compress(part)) for part in parts) / 1000
    detail = f"the compiled file, {len(parts) - 2} scripts, and the edition and the bots as data"
    yield Result("The engine and all that it needs to play", size, "KB gzipped", detail, 150)
