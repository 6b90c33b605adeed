"""One game from Python: what a bot sees, and saving it anywhere."""

import json

import pytest

from monocalc.games import Move
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.saving import resume, save
from monocalc.rules.edition_file import edition_from
from monocalc.rules.errors import InputError
from monocalc.rules.position_file import position_from, position_table
from tests.bots.examples import Wanderer
from tests.engine.table import BROWN, LIGHT_BLUE, Table, built, player
from tests.support import ROOT


def short_game(seed):
    edition = edition_from({"extends": "uk-classic", "houses": 7, "salary": 20})
    deeds = {**built(BROWN), 16: 0, 39: 0}, {**built(LIGHT_BLUE), 18: 0}, {19: 0, 37: 0}
    position = position_from({"players": [player(400, deeds=own) for own in deeds]}, edition)
    entrants = [Entrant.person(), Entrant.named(Wanderer), Entrant.named("set-trader")]
    return Match(Lineup(position, entrants, seed))


def finish(match):
    """The person plays as the stand-in advises."""
    match.play()
    while not match.over:
        match.apply(match.choice())
        match.play()
    return match.rows()


def test_a_game_resumes_at_every_kind_of_decision_and_ends_the_same(tmp_path):
    saved = {}
    for seed in range(40):
        match, paths = short_game(seed), []
        while not match.over and len(saved) < 9:
            if (asked := match.view.asked) not in saved and match.event_count > 10:
                saved[asked] = tmp_path / f"{asked}.json"
                save(match, saved[asked])
                paths.append(
                    (saved[asked], asked, match.state.actor, position_table(match.position()))
                )
            match.apply(match.choice())
        for path, *pending in paths:
            resumed = resume(path, [Entrant.named(Wanderer)])
            view = resumed.view
            assert [view.asked, view.seat, position_table(resumed.position())] == pending
            assert finish(resumed) == finish(match)
    assert len(saved) == 9


def test_a_game_saved_by_the_first_release_still_opens():
    match = resume(ROOT / "tests/bots/saved-1.json")
    assert (match.view.asked, match.view.cash) == ("buy", (820, 615))


@pytest.mark.parametrize(
    "spoil, message",
    [
        (lambda saved: "not json", "not a saved game"),
        (lambda saved: "[]", "not a saved game"),
        (lambda saved: json.dumps({**saved, "format": 4}), "Upgrade"),
        (lambda saved: json.dumps({**saved, "rules_version": 99}), "Upgrade"),
        (lambda saved: json.dumps({**saved, "seed": -1}), "not a saved game"),
        (lambda saved: json.dumps({**saved, "seed": 99}), "not a saved game"),
        (lambda saved: json.dumps({**saved, "bots": ["person"]}), "not a saved game"),
    ],
)
def test_a_damaged_save_gets_a_message(spoil, message, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(spoil(json.loads((ROOT / "tests/bots/saved-1.json").read_text())))
    with pytest.raises(InputError, match=f"game.json.*{message}"):
        resume(path)


def test_a_view_is_a_snapshot_without_bids_dice_or_deck_order():
    table = Table(player(), player()).roll(1, 2).do("pass").do("bid", amount=77)
    view = table.view
    assert (table.state.hidden.best_bid, view._game.hidden.best_bid) == (77, 0)
    assert not any(view._game.hidden.pile) and not view._game.hidden.dice_stream.state
    table.do("bid", amount=99)
    assert (view.asked, view.square, view.amount, view.cash) == ("bid", 3, 1500, (1500, 1500))


def test_the_legal_moves_are_listed():
    table = Table(player(60, deeds={1: 1, 3: 0, 5: 0, 15: "mortgaged"}), player()).until(0)
    expected = Move("pass"), Move("build", 3), Move("sell", 1), Move("mortgage", 5)
    assert table.legal == expected
