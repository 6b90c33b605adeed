"""Whole games through the page's controls, by touch and by keyboard."""

import json
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from monocalc.games.saving import replay, resume
from monocalc.rules.edition_file import load_edition
from tests.browser.gestures import double_tap
from tests.browser.play.table import link_to
from tests.browser.test_every_page import check_accessibility
from tests.support import build_site, run

# Three houses are left in the bank, two players want them, and the rents end it soon.
SHORTAGE = link_to(
    "700_40_0_1_16.18.19.5.25.35_You",
    "900_0_0_0_21.23.24.15_Ada",
    "300_20_0_0_1h4.3h4.6h4.8h4.9h4.37h5.39h5.11h3.13h3.14h3_Bo",
)
ANSWERS = {
    "buy": ["Buy", "Auction it", "Auction it"],
    "bid": ["Bid", "Pass"],
    "bid_building": ["Bid"],
    "jail": ["Try for doubles", "Use your jail card", "Pay $50"],
    "reply": ["Refuse", "Refuse", "Refuse", "Counter", "Accept"],
    "debt": ["Raise it for me", "Go bankrupt"],
}


def play_to_the_end(table, random):
    """Gives how often each question came."""
    seen = Counter()
    while asked := table.asked():
        keys = table.keys()
        seen["jail" if "Try for doubles" in keys else asked] += 1
        if asked == "manage":
            if "Build" in keys and random.random() < 0.5:
                if table.key("Build").get_attribute("aria-expanded") == "false":
                    table.press("Build")
                table.press(re.compile("^(House|Hotel)"))
            else:
                table.press_one_of("Roll", "Continue", "Try for doubles")
        elif asked == "bus":
            table.press(next(key for key in keys if key in load_edition().labels))
        elif asked == "triple":
            table.press("Move")
        elif asked == "want":
            table.press("More: Buildings wanted")
            table.press("Answer")
        else:
            table.press(key := random.choice([key for key in ANSWERS[asked] if key in keys]))
            if key == "Counter":
                table.press("Make the offer")
    return seen


def check_in_python(table, folder):
    """The page's file resumes, makes a log that replays, and gets the page's own review."""
    review = table.reviewed()
    file = table.file(folder)
    assert resume(file).over
    assert run("play", "--resume", file, "--log", folder / "log").exit_code == 0
    moves = [moment.move.action for moment in replay(folder / "log", 0) if moment.move]
    assert moves == [move["action"] for move in json.loads(file.read_text())["moves"]]
    [you] = json.loads(run("review", file, "--format", "json").stdout)["players"]
    costs = [f"−{100 * mistake['loss']:.1f}" for mistake in you["mistakes"]]
    assert review.locator(".mistakes b").all_inner_texts() == costs
    expect(review).to_contain_text(f"in {you['decisions']} decisions")


@pytest.mark.parametrize("by_touch", [True, pytest.param(False, marks=pytest.mark.full)])
def test_a_game_reaches_every_question_of_this_board(table, tmp_path, by_touch):
    table = table(SHORTAGE, by_touch)
    table.start(1, {"Ada": "expert"})
    table.until("manage")
    table.press("Trade")
    table.page.locator("[data-place='15']").click()
    table.press("Make the offer")  # which brings a counter-offer
    assert play_to_the_end(table, Random(1)).keys() == {"manage", "want", *ANSWERS}
    check_in_python(table, tmp_path)


@pytest.mark.full
@pytest.mark.parametrize("by_touch", [True, False])
def test_a_game_from_the_beginning(table, tmp_path, by_touch):
    table = table("", by_touch)
    table.start(2 + by_touch, {"Ada": "master"})
    assert play_to_the_end(table, Random(2))["manage"] > 10
    check_in_python(table, tmp_path)


@pytest.mark.full
def test_another_editions_site_plays_its_own_board_with_its_fine(table, serve, tmp_path):
    site = serve(build_site(tmp_path / "site", "uk-classic"))
    table = table(site=site)
    table.start(387)  # the first roll draws it
    table.until("fine")
    table.press("Draw")
    table.asked()
    assert resume(table.file(tmp_path)).edition.squares == load_edition("uk-classic").squares


def test_one_tap_starts_and_the_board_and_the_choice_share_the_screen(table):
    table = table(speed="Fast")
    page = table.page
    page.set_viewport_size({"width": 360, "height": 640})
    table.press("Start")
    table.until("manage")
    table.press("Roll")
    expect(page.locator(".die")).to_have_count(2)
    table.asked()
    for part in (".board", ".question > .keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("log")).to_contain_text("You rolled")
    levels = [bot.split(":")[0] for bot in table.saved()["bots"]]
    assert levels == ["person", "casual", "strong", "expert"]
    check_accessibility(page)


def test_a_double_tap_answers_one_question(table):
    table = table()
    table.start(1)
    double_tap(table.key("Roll"))
    assert table.asked() == "buy"
    assert "buy" not in [move["action"] for move in table.saved()["moves"]]


@pytest.mark.full
def test_haggling_in_words_with_several_deeds_and_cash(table):
    table = table(link_to("900_0_0_0_16.18.5.12_You", "900_0_0_0_19_<b>Ada</b>", "900_0_0_0__Bo"))
    table.start(1, {"<b>Ada</b>": "expert"})
    for _ in range(4):
        table.until("manage")
        table.press("Trade")
        for place in (19, 5, 12):
            table.page.tap(f"[data-place='{place}']")
        table.write("Cash in the offer", "$10")
        expect(table.question).to_contain_text(
            "Offer Reading Railroad, Electric Company and $10 to <b>Ada</b> for New York"
        )
        table.press("Make the offer")
        assert table.asked() == "reply"
        said = table.question.locator("h2").inner_text()
        assert "I would give you New York Avenue" in said
        table.press("Accept" if "fed up" in said else "Refuse")
        table.asked()
    assert "<b>Ada</b> (fed up)" in said
    expect(table.page.locator("[data-place='19']")).to_have_attribute(
        "aria-label", re.compile("owned by You")
    )
    assert table.page.locator("#tool b b, #tool h2 b, .log b").count() == 0


@pytest.mark.full
def test_a_timed_game_with_the_speed_die(table, tmp_path):
    table = table("", True)
    table.page.get_by_text("Options", exact=True).first.click()
    table.page.locator("#tool").get_by_text("Speed Die", exact=True).click()
    table.write("Rounds", 12)
    table.write("Seed", 3)
    table.press("Start")
    assert "bus" in play_to_the_end(table, Random(1))
    check_in_python(table, tmp_path)
    assert resume(table.file(tmp_path)).view.round == 12
