"""`monocalc review`, and the summary with which `play` ends."""

import json
from pathlib import Path

import pytest

from monocalc.cli.review import chances_text
from monocalc.rules.position_file import position_from
from tests.cli.test_advice import GAME
from tests.cli.test_play import flat, play
from tests.support import ROOT, refusal, run

SAVED = "monocalc-game.json"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_gift_is_the_worst_mistake_in_the_summary_and_in_the_review():
    gift = "offer james, tennessee, illinois for $1 to bob"
    text = flat(play(*["ignore"] * 2, gift, *["auto"] * 900, position=GAME, bots="expert,expert"))
    given = "Offer St. James Place, Tennessee Avenue and Illinois Avenue to Bob for $1."
    assert f"Played: {given} That lowered" in text
    assert "Better: Make no such offer. The deal would hand Bob the Orange set" in text
    assert "next time: 1. Do not hand a rival a set." in text

    found = json.loads(run("review", SAVED, "--format", "json").stdout)
    [ann] = found["players"]
    losses = [mistake["loss"] for mistake in ann["mistakes"]]
    assert (sum(losses), losses) == (pytest.approx(ann["loss"]), sorted(losses, reverse=True))
    assert all(mistake["loss"] > mistake["margin"] for mistake in ann["mistakes"])
    assert all(sum(chances) == pytest.approx(1) for chances in found["chances"])
    assert sorted(found["chances"][-1]) == [0, 0, 1]
    worst = ann["mistakes"][0]
    assert (worst["topic"], worst["played"], worst["rule"]) == ("offer", given, "block")
    assert json.loads(Path(SAVED).read_text())["moves"][worst["move"]]["action"] == "offer"
    assert 24 in position_from(worst["position"]).players[0].holdings.deeds


def test_any_player_is_reviewed_within_80_columns():
    play(*["auto"] * 60, bots="beginner,beginner")
    lines = run("review", SAVED, "--for", "ada").stdout.splitlines()
    assert any(line.startswith("Ada went from") for line in lines)
    assert max(map(len, lines)) <= 80
    assert "Zed" in refusal("review", SAVED, "--for", "Zed")


@pytest.mark.parametrize("players", [2, 8])
def test_names_that_start_alike_are_told_apart_within_80_columns(players):
    names = [f"Player {seat}" for seat in range(1, players + 1)]
    text = chances_text(names, [[1 / players] * players] * 3)
    assert all(name in text for name in names)
    assert max(map(len, text.splitlines())) <= 80


def test_a_game_of_the_first_release_is_reviewed():
    assert "went from" in run("review", ROOT / "tests/bots/saved-1.json").stdout


def test_what_is_no_saved_game_is_refused():
    Path("notes.json").write_text("[1, 2]")
    assert "not a saved game" in refusal("review", "notes.json")
    assert "cannot be read" in refusal("review", "absent.json")
