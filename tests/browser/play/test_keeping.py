"""A game survives a reload, a second tab, bad files and full storage, and moves to the terminal."""

import codecs
import json
import re

import pytest
from playwright.sync_api import expect

from monocalc.games.saving import resume
from tests.browser.play.table import Table, link_to
from tests.support import run

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def at_a_purchase(table):
    table = table()
    table.start(1)
    table.until("buy")
    return table, table.question.inner_text()


def test_a_reload_and_a_second_tab(table):
    table, question = at_a_purchase(table)
    table.page.reload()
    assert (table.asked(), table.question.inner_text()) == ("buy", question)

    other = Table(table.page.context.new_page(), by_touch=True)
    other.page.goto(table.page.url)
    assert other.asked() == "buy"
    other.press("Buy")
    other.asked()
    expect(table.question).to_contain_text("another tab")
    table.press("Continue here")
    table.asked()
    assert table.question.locator("h2").inner_text() == other.question.locator("h2").inner_text()


def test_a_game_goes_to_the_terminal_and_comes_back(table, tmp_path):
    table, _ = at_a_purchase(table)
    file = table.file(tmp_path)
    run("play", "--resume", file, input="auto\n" * 30)
    view = resume(file).view
    pretty = json.dumps(json.loads(file.read_text()), indent=2).replace("\n", "\r\n")
    file.write_bytes(codecs.BOM_UTF8 + pretty.encode())
    table.page.set_input_files("#game-file", file)
    expect(table.page.locator(".seat b")).to_have_text([f"${cash:,}" for cash in view.cash])
    assert table.asked() == view.asked


def test_a_bad_file_or_link_and_full_storage_leave_the_game_going(table, tmp_path):
    table, question = at_a_purchase(table)
    page, kept = table.page, table.saved()
    for text, cause in (
        ("<b>hi</b>", "damaged"),
        (json.dumps(kept | {"format": 4}), "later release"),
    ):
        (file := tmp_path / "<i>game.json").write_text(text)
        page.set_input_files("#game-file", file)
        expect(page.locator("#tool-panel")).to_contain_text("<i>game.json was not opened")
        expect(page.locator("#tool-panel")).to_contain_text(cause)
    page.goto(page.url + "#game=eJzt")
    expect(page.locator("#tool-panel")).to_contain_text("cut short")
    assert (table.question.inner_text(), table.saved()) == (question, kept)

    page.evaluate(FILL_STORAGE)
    table.press("Buy")
    table.asked()
    expect(page.locator("#tool-panel")).to_contain_text("could not save")
    assert table.saved() == kept
    assert len(json.loads(table.file(tmp_path).read_text())["moves"]) > len(kept["moves"])


def test_a_stored_game_that_is_damaged_is_named_and_kept(table):
    table = table()
    table.page.evaluate("localStorage['monocalc.play.us'] = '{\"format\": 2'")
    table.page.reload()
    expect(table.page.locator("#tool-panel")).to_contain_text("could not be opened")
    table.start()
    assert table.page.evaluate("JSON.parse(localStorage['monocalc.play.us.aside'])") == [
        '{"format": 2'
    ]


@pytest.mark.full
def test_a_link_replays_a_game_and_replaces_none(table):
    table, _ = at_a_purchase(table)
    table.press("Buy")
    table.until("buy")
    page, first = table.page, table.saved()
    table.press("Copy link")
    expect(page.locator("#tool-panel")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    table.press("New game")
    table.start(2)
    table.until("buy")
    table.press("Buy")
    table.asked()
    second = table.saved()

    page.goto(link)
    table.reviewed()
    expect(table.question).to_contain_text("a game that somebody shared")
    table.press("← Back")
    expect(page.locator("#tool-panel")).to_contain_text("seed 1.")
    assert table.saved() == second
    table.press("Play on")
    assert (table.asked(), table.saved()) == ("buy", first)
    table.press("New game")
    page.get_by_text("Earlier games").first.tap()
    table.press("Open")
    table.asked()
    assert table.saved() == second


def test_a_reload_keeps_the_setup_and_an_offer_in_the_making(table):
    table = table(link_to("900_0_0_0_16_You", "900_0_0_0_39m_Ada"))
    table.page.get_by_text("Options", exact=True).first.click()
    table.page.get_by_label("Who plays Ada").select_option("beginner")
    table.page.reload()
    expect(table.page.locator(".rivals")).to_contain_text("Ada (beginner)")
    table.press("Start")
    table.until("manage")
    table.press("Trade")
    table.page.tap("[data-place='39']")
    table.write("Cash in the offer", 270)
    table.page.reload()
    expect(table.question).to_contain_text("Offer $270 to Ada for Boardwalk (mortgaged).")
    expect(table.key("Boardwalk (mortgaged)")).to_have_attribute("aria-pressed", "true")
    table.press("Hint")
    expect(table.question).to_contain_text("pay the bank $20 in mortgage interest")


def test_a_timed_game_counts_its_rounds_and_names_its_winner(table, tmp_path):
    table, clocks = table(), []
    table.page.get_by_text("Options", exact=True).first.click()
    table.write("Rounds", 3)
    table.write("Seed", 1)
    table.press("Start")
    while table.asked():
        clocks.append(table.page.locator(".board__centre .caption").inner_text().lower())
        expect(table.page.locator(".seat small").first).to_contain_text("worth $")
        table.press_one_of("Roll", "Continue", "Buy", "Pass", "Try for doubles", "Refuse")
    assert list(dict.fromkeys(clocks)) == [f"round {n} of 3" for n in (1, 2, 3)]
    table.reviewed()
    winner = resume(table.file(tmp_path)).winner
    name = ["You", "Ada", "Bo", "Cy"][winner]
    expect(table.question.locator("h2")).to_have_text(f"{name} won, with the highest net worth.")
    expect(table.page.locator(".winner")).to_contain_text(f"{name} won!")
    lines = table.question.locator("li").all_inner_texts()
    worths = [int(re.sub(r"\D", "", line.partition("$")[2])) for line in lines]
    assert worths[0] == max(worths)
    assert name in lines[0]
    terminals = " ".join(run("play", "--resume", tmp_path / "monocalc-game.json").stdout.split())
    assert all(
        line.strip() in terminals
        for line in [*lines, table.question.locator("p").inner_text()[:90]]
    )

    progress = table.page.get_by_role("region", name="Your progress")
    expect(progress.locator("li")).to_have_count(1)
    table.press("Play again")
    while table.asked():
        table.press_one_of("Roll", "Continue", "Buy", "Pass", "Try for doubles", "Refuse")
    assert table.saved()["seed"] != 1
    expect(progress).to_contain_text("The last game cost", timeout=30_000)
    table.press("Clear")
    expect(progress).to_have_count(0)
    assert table.page.evaluate("localStorage['monocalc.progress']") is None
