import json
from functools import cache

import pytest

from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.site.tools import edition_data, words_data
from tests.browser.watching import watched_page
from tests.support import ROOT, scripts_of

IMPORT = """async ([paths, script, given]) => {
    const modules = await Promise.all(paths.map((path) => import(path)));
    const m = Object.assign({}, ...modules);
    const [words, value] = JSON.parse(given);
    m.speak(words);
    m.ask = (setup, job, questions) => {
        globalThis.engine ??= new m.Engine(setup);
        return Object.assign(engine, { setup }).askAll(job, questions);
    };
    const answer = await eval(script)(m, value);
    return JSON.stringify(answer);
}"""


@pytest.fixture(scope="session")
def editions():
    own = (ROOT / f"tests/boards/{name}.toml" for name in ("harbour", "bare", "markup"))
    return [load_edition(source) for source in (*BUILT_IN, *own)]


@pytest.fixture(scope="module")
def in_browser(browser, site_url, built_site):
    """Call a JavaScript function with the exports of some of the tools' modules, and a value."""

    @cache
    def blank_page():
        page = browser.new_page()
        page.goto(f"{site_url}assets/die.svg")
        return page

    def call(modules, script, given):
        names = ["messages/words", "engine/engine", *modules]
        paths = [f"{site_url}{scripts_of(built_site)}{name}.js" for name in names]
        given = [{**words_data("en"), "edition": edition_data(load_edition())}, given]
        return json.loads(blank_page().evaluate(IMPORT, [paths, script, json.dumps(given)]))

    return call


@pytest.fixture(scope="module")
def handset(browser, site_url):
    """One page for all of a module's tests: a new one costs as much as three loads."""
    problems, settings = [], {"has_touch": True, "reduced_motion": "reduce"}
    return watched_page(browser, site_url, problems, 390, **settings), problems


@pytest.fixture
def phone(handset, site_url):
    """Open a tool on a touch screen 390 pixels wide, with nothing remembered."""
    page, problems = handset

    def open_tool(link):
        if page.url.startswith(site_url):
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.goto(link if "://" in link else f"{site_url}tools/{link}")
        page.wait_for_selector("#tool:not([aria-busy])")
        return page

    problems.clear()
    yield open_tool
    assert problems == []
