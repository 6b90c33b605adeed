"""Position files open and save in the browser as they do in Python."""

import codecs
import random
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import load_position
from tests.browser.tools.entered import (
    key,
    saved,
)
from tests.browser.tools.games import random_position
from tests.money.danger import RentsAhead
from tests.money.outlook import per_round
from tests.support import build_site, position_text, run


def open_file(page, content):
    file = {"name": "game.toml", "mimeType": "text/plain", "buffer": content}
    page.set_input_files("#position-file", file)


@pytest.mark.full
def test_files_keep_the_stay_shown_if_the_edition_has_another(visit, serve, tmp_path):
    (tmp_path / "slow.toml").write_text('extends = "us"\n[rules]\njail = "long"')
    site = serve(build_site(tmp_path / "site", tmp_path / "slow.toml"))
    page = visit(f"{site}tools/your-game/")
    assert saved(page, tmp_path).edition.rules.jail == "short"
    open_file(page, b'edition = "slow.toml"\nplayers = [{ cash = 1 }, { cash = 2 }]')
    page.wait_for_url(re.compile("jail=long&v=1"))
    page.goto(f"{site}tools/rule-lab/?jail=long&v=1")
    with page.expect_download() as download:
        key(page, "Download edition file").click()
    download.value.save_as(tmp_path / "lab.toml")
    assert load_edition(tmp_path / "lab.toml").rules.jail == "long"


def test_files_written_by_python_open_and_save_unchanged(phone, tmp_path, full):
    page, rng = phone("your-game/"), random.Random(4)
    rules = [{}, {"jail": "long", "auctions": False}, {"sides": 4, "jail_rent_share": 0.5}]
    for number in range(30 if full else 3):
        position = random_position(load_edition().under(**rules[number % 3]), rng)
        open_file(page, position_text(position).encode())
        first = position.players[0]
        page.wait_for_url(re.compile(rf"\?player={first.cash}_{first.at}_"))
        page.reload()
        assert saved(page, tmp_path) == position
        noted = page.locator(".notice", has_text="This game has its own rules: sides = 4")
        expect(noted).to_have_count(int(position.edition.rules.sides == 4))


@pytest.mark.parametrize("rules", ["sides = 3\ngo_to_jail = false", "doubles_survive_jail = true"])
def test_the_figures_follow_a_files_rules(phone, rules, tmp_path):
    text = f"""
        [[players]]
        cash = 50
        at = "In Jail"
        [[players]]
        cash = 900
        deeds = {{ 11 = "hotel", 13 = "hotel", 14 = "hotel", 16 = 4, 18 = 4, 19 = 4 }}
        [rules]
        {rules}"""
    (file := tmp_path / "game.toml").write_text(text)
    page, position = phone("your-game/"), load_position(file)
    open_file(page, text.encode())
    rows = page.get_by_role("region", name="Who is winning").locator("tbody tr")
    expect(rows.last).to_contain_text(f"+${per_round(position, 1).net:.0f}")
    said = " ".join(run("advise", file, "--for", "Player 1").stdout.split())
    [step] = re.findall(r"1\. (.*?) (?:Rule|The nearest rule):", said)
    expect(page.locator(".advice")).to_contain_text(step, timeout=60_000)
    stays = position.edition.under(jail="long", doubles_survive_jail=False)
    risk = RentsAhead(replace(position, edition=stays), 0).chance_above(50)
    expect(page.locator(".advice")).to_contain_text(
        f"the cash in hand (${position.players[0].cash:,}){risk:.1%}"
    )
    assert saved(page, tmp_path) == position


def test_files_as_people_type_them(phone, tmp_path):
    typed = """Edition = “US”
        [[Players]]  # she rolls next
        name = ‘Zoë’
        cash = "$1,200"
        at = "in jail"
        Jail-Tries = 1
        deeds = { illinois = 0, "B&O" = "Mortgaged", 37 = "hotel", "board" = 4 }
        [[Players]]
        cash = 1_500
    """.replace("\n", "\r\n")
    page = phone("your-game/")
    for content in [
        typed.encode("cp1252"),
        codecs.BOM_UTF8 + typed.encode(),
        typed.encode("utf-16"),
    ]:
        key(page, "New game").tap()
        (tmp_path / "typed.toml").write_bytes(content)
        open_file(page, content)
        expect(page.get_by_label("Name of player 1")).to_have_value("Zoë")
        assert saved(page, tmp_path) == load_position(tmp_path / "typed.toml")

    for mistake, instead, message in [
        ("illinois", "ilinois", "Did you mean “Illinois Avenue”?"),
        ('"$1,200"', "1.000", "players[1].cash: 1.000 is ambiguous"),
        ("= 4 }", "= 1 }", "The houses are uneven"),
        ("1_500", "0\ndeeds = { 24 = 0 }", "Illinois Avenue is owned twice"),
        ("“US”", '"uk"', "it is for the edition “uk”"),
        ("= 1_500", "1500", "at line 9"),
        ("Edition", "format = 2\nEdition", "its format is 2"),
    ]:
        open_file(page, typed.replace(mistake, instead).encode())
        expect(page.locator(".warning").first).to_contain_text(message)
        expect(page.get_by_label("Name of player 1")).to_have_value("Zoë")
