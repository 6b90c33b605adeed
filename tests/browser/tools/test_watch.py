"""Watch the bots: live games and the recorded ones, against Python."""

import json
import re
import zlib
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.trades import Trade, Valuer
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position import Holdings, Player, Position
from monocalc.site.tools import NAMES
from tests.support import ROOT, build_site

HAGGLING = ("offer", "counter", "accept", "refuse")
STEPS = """async ([scripts, seed]) => {
    const names = ["ui/tool", "ui/timeline", "rules/position"];
    const [{ Page }, { stepsIn }, { openingOf }] = await Promise.all(
        names.map((name) => import(`${scripts}${name}.js`)));
    const { site, edition, engine } = new Page();
    const position = openingOf(edition, site.names.length);
    position.players.forEach((player, seat) => { player.name = site.names[seat]; });
    const bots = site.names.map(() => site.setup.expert);
    return stepsIn(position, await engine.ask("play", { position, bots, seed, logging: true }));
}"""


@pytest.fixture(scope="module")
def recorded():
    return json.loads((ROOT / "docs/assets/recorded-games.json").read_bytes())


def position_at(steps, number, names):
    """The players still standing, from the roller on."""
    edition, step = load_edition(), steps[number]
    titles = {deed: title for past in steps[: number + 1] for deed, *title in past["deeds"]}
    players = []
    for seat in [*range(step["next"], len(names)), *range(step["next"])]:
        if figures := step["players"][seat]:
            cash, at, *jail = figures
            deeds = {deed: state for deed, (owner, state) in titles.items() if owner == seat}
            players.append(Player(names[seat], cash, at, Holdings(edition, deeds), *jail))
    return Position(edition, tuple(players))


def is_deal(step):
    return any(offer["answer"] == "accept" for offer in step.get("offers", []))


def experts_game(edition, seed):
    opening = Position.opening(edition, len(NAMES))
    players = tuple(replace(p, name=name) for p, name in zip(opening.players, NAMES, strict=True))
    match = Match(Lineup(Position(edition, players), [Entrant.named("expert")] * len(NAMES), seed))
    match.play()
    return match


def plays_as_python(page, site, edition, seed):
    """The page's steps, if they hold the terminal's story and the log's offers."""
    scripts = re.search(r"assets/\w+/js/", page.request.get(site).text())[0]
    steps = page.evaluate(STEPS, [f"{site}{scripts}", seed])
    match = experts_game(edition, seed)
    rows = [row for row in match.rows() if row["action"] != "pass"]
    told = [line for _, line in match.story()]
    assert [line for step in steps for line in step.get("lines", [])] == told
    offers = [(step["position"], offer) for step in steps for offer in step.get("offers", [])]
    made = [(row["seat"], row["amount"]) for row in rows if row["action"] in HAGGLING[:2]]
    assert [(offer["proposer"], offer["pay"]) for _, offer in offers] == made
    for position, offer in offers:
        sides = (position["players"][offer[side]]["deeds"] for side in ("proposer", "partner"))
        assert set(offer["deeds"]) <= {int(deed) for held in sides for deed in held}
    last = steps[-1]["position"]["players"]
    assert [player["cash"] for player in last] == match.state.cash[: len(NAMES)]
    return steps


def test_a_live_game_is_pythons_and_much_haggling_comes_to_nothing(phone, site_url, full):
    page, steps = phone("watch/"), []
    expect(page.get_by_role("region", name="A deal")).to_be_visible()
    for seed in range(30 if full else 3):
        steps += plays_as_python(page, site_url, load_edition(), seed)
    assert 0 < sum(map(is_deal, steps)) < 2 / 3 * sum("offers" in step for step in steps)
    assert not page.evaluate("performance.getEntries().some((e) => /games.json/.test(e.name))")


def test_a_link_keeps_the_seed_and_the_step(phone):
    page = phone("watch/")
    page.tap("text=New game")
    page.wait_for_url(re.compile(r"seed=\d+&step=0&"))
    page.get_by_label("Seed").fill("1,234")
    page.locator("#tool:not([aria-busy]) .key", has_text="Next →").tap()
    match = experts_game(load_edition(), 1234)
    page = phone(page.url)
    expect(page.locator("#tool-panel")).to_contain_text(match.story()[0][1])
    expect(page.locator(".warning")).to_have_count(0)
    page.get_by_role("slider").press("End")
    expect(page.locator("#tool-panel")).to_contain_text(f"{NAMES[match.winner]} won: everyone else")


@pytest.mark.full
@pytest.mark.parametrize("source", ["uk", "tests/boards/harbour.toml", "tests/boards/bare.toml"])
def test_another_edition_is_played_live_and_keeps_old_links(visit, serve, tmp_path, source):
    site = serve(build_site(tmp_path, source))
    page = visit(f"{site}tools/watch/")
    plays_as_python(page, site, load_edition(source), 1)
    page.goto(f"{site}tools/watch/?game=1&step=1&of=71ac245c&v=1")
    expect(page.locator("#tool-panel")).to_contain_text("Ann rolled 1+4: Reading Railroad")
    expect(page.locator("[data-place='5']")).to_have_accessible_name(re.compile("Reading.*Ann"))


def test_the_recordings_are_those_that_links_name(phone, recorded):
    for game, mark in enumerate(["71ac245c", "3c6fda19", "17bcc6a8"]):
        assert f"{zlib.crc32(json.dumps(recorded[game], sort_keys=True).encode()):08x}" == mark
        page = phone(f"watch/?game={game + 1}&step=1&of={mark}&v=1")
        expect(page.locator("#tool-panel")).to_contain_text(recorded[game][1]["lines"][0])


def test_stepping_through_a_recorded_game(phone, recorded):
    names, steps = NAMES, recorded[1]
    page = phone("watch/?game=2&step=0&v=1")  # a stored link: it must open in every release
    page.tap("text=Next →")
    for part in ("#tool-panel", ".prompt"):
        expect(page.locator(part)).to_contain_text(steps[1]["lines"][0])

    page.tap("text=Next deal")
    page.reload()
    number = next(n for n, step in enumerate(steps) if is_deal(step))
    position, offers = position_at(steps, number, names), steps[number]["offers"]
    valuer = Valuer(position)
    for player, chance in zip(position.players, valuer.chances, strict=True):
        seat = page.locator(".seat", has_text=player.name)
        expect(seat).to_contain_text(f"{max(chance, 0.01):.0%}${player.cash:,}")
    expect(page.locator(".offers li")).to_have_count(len(offers))
    for shown, offer in zip(page.locator(".offers li").all(), offers, strict=True):
        sides = [position.seat(names[offer[side]]) for side in ("proposer", "partner")]
        after = valuer.after(Trade(*sides, tuple(offer["deeds"]), offer["pay"], offer["jailCards"]))
        for seat in sides:
            points = f"{100 * (after[seat] - valuer.chances[seat]):+.1f}".replace("-", "−")
            points = "0.0" if points[1:] == "0.0" else points
            expect(shown).to_contain_text(f"{position.players[seat].name} {points}")

    page.get_by_role("slider").press("End")
    expect(page.locator("#tool-panel")).to_contain_text("won the game")
    page.tap("text=Undo")
    assert f"?game=2&step={number}&of=" in page.url
