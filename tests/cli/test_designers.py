"""What a board's designer asks: how long it takes, whose fault a stall is, what a rule does."""

import json

import numpy as np
import pytest

import monocalc
from monocalc.games import simulate
from monocalc.intervals import paired_shares
from tests.support import ROOT, refusal, run

HARBOUR = ROOT / "tests/boards/harbour.toml"


def test_stalls_are_laid_on_bots_that_never_trade():
    said = " ".join(
        run("simulate", "--bots", "holder,holder,holder,holder", "--games", 100).stderr.split()
    )
    assert "The bots are the cause" in said
    assert "--bots expert,expert,expert,expert" in said


@pytest.mark.full
def test_stalls_are_laid_on_a_board_that_ruins_nobody(tmp_path):
    (board := tmp_path / "rich.toml").write_text('extends = "us"\nsalary = 100000')
    result = run("simulate", "--bots", "holder,holder", "--games", 20, "--edition", board)
    assert "look for the cause in the board" in " ".join(result.stderr.split())


def test_a_comparison_is_of_the_games_that_two_runs_would_play():
    bots = ["set-trader", "holder"]
    asked = "simulate", "--bots", ",".join(bots), "--games", 300, "--format", "json"
    found = json.loads(run(*asked, "--compare", "auctions=false").stdout)
    [wins] = (row for row in found["differences"] if row["figure"] == "Wins of holder")
    apart = [simulate(bots, 300, 0, rules=r).players[1].rate for r in ({}, {"auctions": False})]
    assert [wins["before"], wins["after"]] == pytest.approx(apart)
    assert wins["low"] < wins["change"] < wins["high"]


def test_the_interval_of_a_paired_change_holds_95_times_in_100():
    tables = np.random.default_rng(0).multinomial(400, [0.6, 0.12, 0.08, 0.2], 1000)
    ends = np.array([paired_shares(table.reshape(2, 2))[-2:] for table in tables])
    assert 0.93 < np.mean((ends[:, 0] < 0.04) & (ends[:, 1] > 0.04)) < 0.975


def test_nothing_to_compare_is_refused():
    assert "already has" in refusal("simulate", "--compare", "auctions=true")


@pytest.mark.parametrize("id", ["game-length", "first-player", "house-rules", "winning-sets"])
def test_whole_game_tables_play_their_games_on_any_board(id):
    table = monocalc.table(id, HARBOUR, games=4)
    assert "--games 4" in table.command
    assert "harbour.toml" in table.assumptions.rerun


def test_a_tables_row_is_what_its_command_gives():
    row = monocalc.table("first-player", HARBOUR, games=10).row(bot="expert", players=3, seat=1)
    again = simulate(["expert"] * 3, 10, 0, edition=HARBOUR)
    assert row["wins"] == pytest.approx(again.seats[0].wins / (10 - again.capped))


@pytest.mark.full
@pytest.mark.parametrize(
    "rules", ["", "rules.speed_die = true", "rules.dice = 1", "salary = 100000\nrules.rounds = 9"]
)
def test_a_site_shows_a_boards_own_results(tmp_path, rules):
    (board := tmp_path / "b.toml").write_text(f'extends = "uk-classic"\nname = "Own"\n{rules}')
    assert run("site", tmp_path / "site", "--edition", board, "--games", 10).exit_code == 0
    for page in ("games/length", "games/first-player", "games/house-rules", "money/sets"):
        text = (tmp_path / "site" / page / "index.html").read_text("utf-8")
        assert "10 games of the Own" in text
        assert "about the standard game" not in text


def test_a_python_bot_that_lists_no_decisions_is_asked_about_the_bus_too():
    asked = set()

    class Curious:
        def decide(self, view):
            asked.add(view.asked)

    assert simulate([Curious, "holder"], 2, 0, rules={"speed_die": True, "rounds": 30}).capped == 0
    assert "bus" in asked
