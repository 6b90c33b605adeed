"""The engine in a worker: the games of Python's host, and what a page shows when it fails."""

import random

import pytest
from playwright.sync_api import expect

from monocalc.engine.game.codes import Action
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.position import Position
from monocalc.rules.position_file import position_table
from monocalc.rules.switches import CONVENTIONS
from monocalc.site.tools import bot_data, edition_data, whole_setup
from tests.browser.tools.games import random_position
from tests.support import ROOT

RULES = [
    {},
    {"free_parking_pot": True},
    {"double_salary_on_go": True},
    {"auctions": False},
    {"jail_rent_share": 0.5},
    {"sides": 4, "three_doubles": False, "cards": False, "go_to_jail": False},
    dict(CONVENTIONS["collins"]),
]
TABLES = [["expert"] * 4, ["set-trader", "holder", "list-price", "casual:7", "set-trader"]]
COLUMNS = ["turn", "round", "seat", "action", "square", "amount", "other", "detail"]
PLAY = """async (m, { edition, setup, columns, table, rules, ...run }) => {
    const position = { ...m.positionFrom(m.under(edition, rules), table).position, rules };
    const [{ moments }] = await m.ask(setup, "play", [{ ...run, position, logging: true }]);
    return moments.flatMap(({ events }) => events.map((e) => columns.map((name) => e[name])));
}"""


@pytest.mark.parametrize("source", [*BUILT_IN, ROOT / "tests/boards/harbour.toml"], ids=str)
def test_seeded_logs_are_those_of_python(in_browser, source, full):
    own, rng = load_edition(source), random.Random(str(source)[-8:])
    data = {"edition": edition_data(own), "setup": whole_setup(own), "columns": COLUMNS}
    for index, rules in enumerate(RULES * (6 if full else 1)):
        edition, names = own.under(**rules), TABLES[(index + len(own.name)) % 2]
        position = Position.opening(edition, len(names))
        if index % 3 == 2:
            position = random_position(edition, rng)
            names = (names * 2)[: len(position.players)]
        seed, number = rng.randrange(2**53), rng.randrange(9)
        match = Match(Lineup(position, list(map(Entrant.named, names)), seed), number)
        match.play()
        events = match.events()[COLUMNS].tolist()
        run = {"bots": list(map(bot_data, names)), "seed": seed, "number": number}
        given = {**data, **run, "table": position_table(position), "rules": rules}
        found = in_browser(["rules/edition", "rules/position-file"], PLAY, given)
        assert [(*e[:3], Action[e[3].upper()], *e[4:]) for e in found] == events


@pytest.fixture
def page(browser):
    """Unlike `phone`, it may fail to load something."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize(
    ("file", "response", "words"),
    [
        ("engine.wasm", {"status": 404}, "The engine could not be downloaded"),
        ("worker.js", {"status": 404}, "The engine could not be downloaded"),
        ("engine.wasm", {"body": "<p>Sign in to this network</p>"}, "could not read the engine"),
    ],
)
def test_a_failed_download_is_one_clear_error(page, site_url, file, response, words):
    page.context.route(f"**/{file}", lambda route: route.fulfill(**response))
    page.goto(f"{site_url}tools/trade/")
    expect(page.locator(".warning")).to_contain_text(words)
    expect(page.locator(".ruling")).to_have_count(0)


def test_without_webassembly_a_page_says_so(page, site_url):
    page.add_init_script("delete globalThis.WebAssembly")
    for tool in ("watch", "your-game"):
        page.goto(f"{site_url}tools/{tool}/")
        expect(page.locator(".warning")).to_contain_text("This browser has no WebAssembly")


def test_a_trap_names_the_seed_and_the_next_game_is_played(page, site_url):
    def spoil(route):
        """Give the engine no game at all, for one seed."""
        script, place = route.fetch().text(), 'heap.run("seat_bots", game,'
        assert place in script
        spoilt = script.replace(place, f"{place[:-5]}terms.seed == 13 ? {{ toString: 0 }} : game,")
        route.fulfill(body=spoilt, content_type="text/javascript")

    page.context.route("**/match.js", spoil)
    page.goto(f"{site_url}tools/watch/?seed=13&v=1")
    expect(page.locator(".warning")).to_contain_text("The engine failed on seed 13 (TypeError")
    page.get_by_label("Seed").fill("14")
    expect(page.locator("#tool-panel")).to_contain_text("The game is about to begin")
    expect(page.locator(".warning")).to_have_count(0)


@pytest.mark.full
@pytest.mark.parametrize("tool", ["your-game", "trade"])
def test_a_refined_answer_does_not_fade_the_page(page, site_url, tool):
    page.goto(f"{site_url}tools/{tool}/")
    page.wait_for_selector("#tool:not([aria-busy]) .guess")
    page.evaluate("""() => {
        window.fades = 0;
        const watcher = new MutationObserver(() => (window.fades += 1));
        watcher.observe(document.querySelector("#tool"), { attributeFilter: ["aria-busy"] });
    }""")
    page.wait_for_selector("#tool:not(:has(.guess))", timeout=60_000)
    assert page.evaluate("fades") == 0


@pytest.mark.full
def test_late_answers_show_only_the_latest_state_and_keep_what_is_typed(page, site_url):
    page.goto(f"{site_url}tools/your-game/")
    chances = "#tool:not([aria-busy]) .board__centre:not(:has(.guess)) .seats"
    before = page.inner_text(chances)
    page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        const held = [];
        window.release = () => {
            Worker.prototype.postMessage = post;
            for (const send of held.reverse()) send();
        };
        Worker.prototype.postMessage = function (...message) {
            held.push(() => post.apply(this, message));
        };
    }""")
    page.get_by_label("Cash of Ann").fill("9,000")
    page.get_by_label("Cash of Ben").fill("8,000")
    assert page.inner_text("#tool[aria-busy] .seats") == before
    page.evaluate("release()")
    after = page.inner_text(chances)
    expect(page.get_by_label("Cash of Ben")).to_have_value("8,000")
    assert (page.inner_text(".seats"), page.url.count("000_")) == (after, 2)
    page.reload()
    assert page.inner_text(chances) == after != before
