"""A reader's mix of house rules, against the command that the page says repeats it."""

import csv
import json
import shlex

import pytest
from playwright.sync_api import expect

import monocalc
from monocalc.intervals import estimate
from tests.browser.tools.entered import key
from tests.support import run

PAGE = "games/house-rules/"


def test_the_download_has_the_figures_of_its_command(visit, tmp_path):
    page = visit(PAGE)
    for rule in ("The Short Game", "Two ones win $500"):
        page.get_by_label(rule, exact=True).check()
    page = visit(page.url)
    page.wait_for_function("+document.querySelector('[data-games]')?.dataset.games >= 100")
    with page.expect_download() as download:
        key(page, "Download CSV").click()
    page.close()
    download.value.save_as(file := tmp_path / "mix.csv")
    rows = {row["figure"]: row for row in csv.DictReader(file.read_text().splitlines())}
    _, *words = shlex.split(rows["median_rounds"]["command"])
    found = json.loads(run(*words, "--format", "json").stdout)["differences"]
    by_command = {each["figure"]: [each["before"], each["after"]] for each in found}
    for figure, name in [
        ("median_rounds", "Median rounds, of games that ended"),
        ("never_ends", "Games with no winner"),
        ("first_player_wins", "Wins of Player 1"),
        ("wins_orange", "Wins of the first to complete Orange"),
    ]:
        shown = [float(rows[figure][side]) for side in ("rulebook", "mix")]
        assert shown == pytest.approx(by_command[name]), figure
    first, games = rows["first_player_wins"], int(rows["never_ends"]["games"])
    _, *ends = estimate(round(float(first["mix"]) * games), games)
    assert [float(first["mix_low"]), float(first["mix_high"])] == pytest.approx(ends)


@pytest.mark.parametrize(
    ("rule", "value"),
    [("snake_eyes", 500), ("houses_before_hotel", 3), ("auctions", False)],
)
def test_it_says_truly_which_exact_figures_hold(visit, rule, value):
    page = visit(f"{PAGE}?rule.{rule}={str(value).lower()}&v=1")
    kept = page.locator("#tool-panel strong").first.inner_text()
    page.close()
    for words, table, column in [
        ("the odds of each square", "landing", "per_roll"),
        ("the average rents", "properties", "top_income"),
        ("pays for itself", "payback", "rolls"),
        ("what the bank pays", "bank", "per_roll"),
    ]:
        usual, own = (monocalc.table(table, **rules)[column] for rules in ({}, {rule: value}))
        assert (words in kept) == (usual == own), words


def test_the_rents_do_not_hold_if_nobody_collects_in_jail(visit):
    page = visit(f"{PAGE}?rule.jail_rent_share=0&v=1")
    expect(page.locator("#tool-panel")).to_contain_text("These rules change the average rents")
    page.close()


def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(visit):
    page = visit(f"{PAGE}?rule.dealt=8&v=1")
    expect(page.locator("#tool-panel")).to_contain_text("cannot be dealt 8")


def test_ticks_that_come_faster_than_the_games_all_hold(visit):
    page = visit(PAGE)
    boxes = page.locator("#tool-controls input[type=checkbox]")
    boxes.first.wait_for()
    boxes.evaluate_all("(boxes) => boxes.slice(0, 4).forEach((box) => box.click())")
    expect(page.locator("#tool-controls input:checked")).to_have_count(4)
    assert page.url.count("rule.") == 4
