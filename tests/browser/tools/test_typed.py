"""The browser reads the cases of tests/rules/typed.toml as Python does."""

import re

import pytest
from playwright.sync_api import expect

from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.forms import parse_toml
from monocalc.rules.position_file import position_from
from monocalc.site.tools import edition_data, game_data, whole_setup
from tests.rules.typed import CASES, ENCODINGS, TERSE, with_ann
from tests.support import ROOT

MODULES = ["rules/position", "rules/position-file", "rules/toml"]
OPEN = """(m, { edition, files }) => Promise.all(files.map(async (bytes) => {
    try {
        const table = await m.readToml(new File([new Uint8Array(bytes)], "game.toml"));
        const { position, problems } = m.positionFrom(edition, table);
        return [...problems, ...m.faults(edition, position)].join(" ") || position.players[0];
    } catch (error) {
        return error.message;
    }
}))"""


def opened(in_browser, files, edition=None):
    """For each file, its first player or what is wrong."""
    contents = [list(f if isinstance(f, bytes) else with_ann(f).encode()) for f in files]
    given = {"edition": edition_data(edition or edition_from(CASES["board"])), "files": contents}
    return in_browser(MODULES, OPEN, given)


def test_names_and_amounts(in_browser):
    deeds, amounts = CASES["deeds"], CASES["amounts"]
    found = opened(in_browser, [f'at = "{t}"\ndeeds = {{ "{t}" = "0 houses" }}' for t in deeds])
    assert [(p["at"], p["deeds"]) for p in found] == [(n, {str(n): 0}) for n in deeds.values()]
    found = opened(in_browser, [f'cash = "{typed}"' for typed in amounts])
    assert [player["cash"] for player in found] == list(amounts.values())
    found = opened(in_browser, CASES["possible"])
    assert [player["at"] for player in found] == list(CASES["possible"].values())


def test_refusals(in_browser):
    causes = {
        **{f'deeds = {{ "{t}" = 0 }}': names for t, names in CASES["refused_names"].items()},
        **{f'cash = "{typed}"': [why] for typed, why in CASES["refused_amounts"].items()},
        **{line: [f"put it in quotes: {text}."] for line, text in CASES["unquoted"].items()},
        **{lines: [why] for lines, why in CASES["impossible"].items()},
        b"name,cash\nAnn,900": ["not CSV, JSON"],
        b'{"players": []}': ["not CSV, JSON"],
    }
    for words, message in zip(causes.values(), opened(in_browser, causes), strict=True):
        assert re.search(".*".join(map(re.escape, words)), str(message)), message
    restless = edition_from({"extends": "us", "decks": {"chance": [{"do": "jail"}]}})
    assert "every card there moves a token on" in opened(in_browser, ["at = 7"], restless)[0]


def test_terse_files_open_in_every_encoding(in_browser):
    files = [text.encode(encoding) for text in TERSE for encoding in ENCODINGS]
    assert {player["name"] for player in opened(in_browser, files, load_edition())} == {"€"}


@pytest.mark.full
def test_amounts_in_a_field(phone):
    page = phone("your-game/?player=300_0_0_0__Ann&player=9_0_0_0__Ben&v=1")
    cash = page.get_by_label("Cash of Ann")
    for typed, amount in CASES["amounts"].items():
        cash.fill("7")
        page.wait_for_url(re.compile("player=7_"))
        cash.fill(typed.replace("kr", "$"))
        page.wait_for_url(re.compile(f"player={amount}_"))
    for typed, cause in CASES["refused_amounts"].items():
        cash.fill(typed)
        expect(page.locator(".field[data-draft]")).to_contain_text(cause)


def test_the_german_board_reads_its_own_amounts_and_its_former_name(in_browser):
    german, files = load_edition("de"), ["cash = 1.500", 'cash = "1.500 €"\nat = "Gefängnis"']
    assert [(p["cash"], p["at"]) for p in opened(in_browser, files, german)] == [
        (1500, 0),
        (1500, 10),
    ]
    players = [position_from(parse_toml(with_ann(f)), german).players[0] for f in files]
    assert [(p.cash, p.at) for p in players] == [(1500, 0), (1500, 10)]
    assert german.names[10] == "Nur zu Besuch"


def test_a_german_game_that_a_release_saved_opens(in_browser):
    german, text = load_edition("de"), (ROOT / "tests/bots/saved-2-de.json").read_text()
    site = {**game_data(german), "edition": edition_data(german), "setup": whole_setup(german)}
    read = "(m, { site, text }) => m.readGame(site, text).position.players[0].at"
    assert in_browser(["state/saved"], read, {"site": site, "text": text}) == 10
