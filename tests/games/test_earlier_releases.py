"""Games that earlier releases stored play out as they did then. Never write these files anew.

The first charged interest twice on a deed that was lifted as soon as it was received, and let a
debtor who could not pay give deeds away.
"""

import pytest

from monocalc.games import replay
from monocalc.games.saving import resume, save
from tests.bots.test_match import finish
from tests.support import ROOT

LIFT, GIFT = ROOT / "tests/games/log-1-lift.parquet", ROOT / "tests/games/log-1-gift.parquet"


def rows_of(log, game):
    return [row for moment in replay(log, game) for row in moment.rows]


def brief(rows):
    return [(row["seat"], row["action"], row["square"], row["amount"]) for row in rows]


@pytest.mark.parametrize(
    "log, game, turns, cash",
    [(LIFT, 0, 86, (1631, 0, 0, 0)), (LIFT, 1, 196, (0, 390, 0, 0)), (GIFT, 0, 19, (0, 814, 0))],
)
def test_a_logged_game_ends_as_it_did(log, game, turns, cash):
    *_, last = replay(log, game)
    assert (last.view.asked, last.view.turn, last.view.cash) == ("over", turns, cash)


def test_a_logged_lift_costs_what_it_did():
    rows = rows_of(LIFT, 0)
    deal = max(row["step"] for row in rows[:403] if row["action"] == "accept")
    since = [(row["seat"], row["action"]) for row in rows[deal:403]]
    assert "29" in f"{rows[deal - 1]['gives']} {rows[deal - 1]['gets']}".split()
    assert (2, "interest") in since and all(action != "roll" for _, action in since)
    assert brief(rows[403:405]) == [(2, "lift", 29, 0), (2, "repayment", 29, 140 + 14)]


def test_a_logged_debtor_still_gives_deeds_away():
    rows = rows_of(GIFT, 0)
    assert (rows[5]["gives"], rows[5]["other"]) == ("37 39", 2)
    assert brief([*rows[4:7], *rows[11:13]]) == [
        (0, "owes", 16, 950),
        (0, "offer", -1, 0),
        (2, "accept", -1, 0),
        (0, "give_up", -1, 0),
        (0, "estate", -1, 10),
    ]


def test_a_saved_game_with_deals_between_bots_is_where_it_was():
    match = resume(ROOT / "tests/bots/saved-1-lift.json")
    view, rows = match.view, match.rows()
    assert (view.asked, view.seat, view.turn) == ("manage", 0, 68)
    assert (view.cash, view.at) == ((78, 1328, 0, 39), (15, 5, 19, 25))
    assert (rows[577]["gets"], rows[577]["other"]) == ("11 13 14", 1)
    assert brief(rows[581:584]) == [
        (3, "interest", -1, 7 + 7 + 8),
        (3, "lift", 14, 0),
        (3, "repayment", 14, 80 + 8),
    ]


@pytest.mark.parametrize("name", ["saved-1.json", "saved-1-lift.json"])
def test_a_saved_game_goes_on_under_its_own_rules_and_is_saved_again(name, tmp_path):
    match, path = resume(ROOT / "tests/bots" / name), tmp_path / name
    before = match.rows()
    for _ in range(25):
        match.apply(match.suggest())
        match.play()
    save(match, path)
    again = resume(path)
    assert (again.state.version, again.rows()[: len(before)]) == (1, before)
    assert len(before) < len(again.rows())
    assert finish(again) == finish(match)


def test_so_do_those_of_the_second_release():
    *_, last = replay(ROOT / "tests/games/log-2.parquet", 0)
    assert (last.view.turn, last.view.cash) == (80, (144, 0))
    view = resume(ROOT / "tests/bots/saved-2.json").view
    assert (view.asked, view.turn, view.cash) == ("buy", 21, (1206, 104, 1004, 1821))
    assert resume(ROOT / "tests/bots/saved-2-de.json").view.at == (29, 10)
