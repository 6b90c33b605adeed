"""What the pages on the Speed Die and on timed games say in words, against their tables."""

import pytest

import monocalc
from monocalc.intervals import estimate
from monocalc.results import stored
from monocalc.rules.edition_file import load_edition

US = load_edition()


@pytest.mark.parametrize("jail", ["short", "long"])
def test_the_speed_die_and_the_sets(jail):
    sets, squares = (monocalc.table(id, jail=jail) for id in ("speed-die-sets", "speed-die"))
    assert all(row["rounds"] < row["usual_rounds"] for row in sets)
    by_gain = sorted(sets, key=lambda row: row["usual"] / row["stops"])
    assert {row["group"] for row in by_gain[:2]} == {"brown", "dark_blue"}
    assert sets.row(group="orange")["least"] > sets.row(group="orange")["usual"]
    assert all(row["least"] <= row["stops"] + 1e-9 <= row["most"] + 2e-9 for row in squares)
    gains = {deed.number: squares.row(square=deed.number)["change"] for deed in US.deeds}
    assert not any(US.squares[n - 1].is_deed for n in sorted(gains, key=gains.get)[-8:])
    assert US.squares[max(range(40), key=squares["stops"].__getitem__)].is_deed


def test_the_speed_die_shortens_the_game_for_two_most():
    games = monocalc.table("speed-die-games")
    usual, sped = (games.where(dice=dice)["median"] for dice in ("Usual", "Speed Die"))
    saved = [before - after for before, after in zip(usual, sped, strict=True)]
    assert saved[0] > saved[1] > 0
    assert saved[0] > saved[2]


def test_the_speed_die_leaves_the_first_of_four_players_about_the_same_edge():
    usual, sped = monocalc.table("speed-die-games").where(players=4)
    assert sped["first_low"] < usual["first"] < sped["first_high"]


def test_the_expert_is_better_for_its_training_with_the_speed_die():
    rows = stored.load("speed-die-training").figures
    for rivals in ("expert", "set-trader"):
        usual, trained = (estimate(*row[2:]) for row in rows if row[1] == rivals)
        assert trained[1] > usual[2]


def test_knowing_the_clock_wins_and_changes_play():
    short, long = monocalc.table("timed-matches")
    assert (long["rounds"], long["wins_low"] > 0.25) == (25, True)
    assert short["wins_low"] > long["wins_high"]
    play = monocalc.table("timed-play")
    aware, unaware = (play.where(clock=clock) for clock in ("Known", "Not known"))
    assert aware.row(left=3)["deals"] < unaware.row(left=3)["deals"] / 2
    last = aware.row(left=1)
    assert last["lifts"] < unaware.row(left=1)["lifts"]
    assert last["buildings"] > unaware.row(left=1)["buildings"] / 2
    assert last["stays"] > 0.9
