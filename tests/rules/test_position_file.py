import json
import tomllib

import pytest

from monocalc.rules.edition_file import BUILT_IN, edition_from, edition_table, load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import MORTGAGED
from monocalc.rules.position_file import load_position, position_from
from tests.support import ROOT, position_text

WRITTEN = """\
Edition = "US"
pot = "$120"
[rules]
free-parking-pot = True
[[players]]
Name = “Ann”
cash = "1,500"
at = "in jail"
jail_tries = 2
deeds = { illinois = 0, "B&O" = "Mortgaged", 37 = "hotel", boardwalk = 4 }
[[players]]
cash = 0
jail_cards = 2
"""
FULL = {str(n): 4 for n in (1, 3, 6, 8, 9)}, {str(n): 4 for n in (11, 13, 14, 37, 39)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_people_write_it_and_written_back(encoding, tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(WRITTEN, encoding, newline="\r\n")
    position = load_position(path)
    ann, other = position.players
    assert (position.pot, ann.name, ann.cash, ann.at, ann.jail_tries) == (120, "Ann", 1500, 40, 2)
    assert ann.holdings.deeds == {24: 0, 25: MORTGAGED, 37: 5, 39: 4}
    assert (other.name, other.at, other.jail_cards) == ("Player 2", 0, 2)
    assert position_from(tomllib.loads(position_text(position))) == position


@pytest.mark.parametrize(
    "players, message",
    [
        ([{"deeds": {"39": 0}}, {"deeds": {"boardwalk": 0}}], "Boardwalk is owned twice"),
        ([{"deeds": {"1": 2, "3": 0}}, {}], r"players\[1\].deeds: the houses are uneven"),
        ([{"deeds": {"1": 1}}, {}], "whole set"),
        ([{"deeds": FULL[0]}, {"deeds": FULL[1]}], "40 houses between them.*only 32"),
        ([{"jail_cards": 2}, {"jail_cards": 1}], "3 jail cards.*only 2"),
        ([{}], "2 to 8 players, not 1"),
        ([{}] * 9, "2 to 8 players, not 9"),
        ([{"name": "Ann"}, {"name": "ann"}], "two players are named"),
        ([{"jail_tries": 1}, {}], "is not in jail"),
        ([{"at": "In Jail", "jail_tries": 3}, {}], "from 0 to 2"),
        ([{}, {"cash": -1}], r"players\[2\].cash"),
        ([{"at": "Bordwalk"}, {}], "Did you mean 'Boardwalk'"),
        ([{"deed": {}}, {}], "Did you mean 'deeds'"),
    ],
)
def test_an_impossible_position_gets_a_clear_error(players, message):
    with pytest.raises(InputError, match=message):
        position_from({"players": [{"cash": 1, **player} for player in players]})


@pytest.mark.parametrize("top, message", [({"format": 2}, "Upgrade"), ({"pot": 5}, "pot only")])
def test_the_top_of_the_file_is_checked(top, message):
    with pytest.raises(InputError, match=message):
        position_from({**top, "players": [{"cash": 1}] * 2})


@pytest.mark.parametrize("source", [*BUILT_IN, *sorted((ROOT / "tests/boards").glob("*.toml"))])
def test_an_edition_survives_being_written_out(source):
    edition = load_edition(source).under("collins", jail_rent_share=0.25)
    again = edition_from(json.loads(json.dumps(edition_table(edition))))
    assert (
        vars(again).items()
        >= {
            key: getattr(edition, key) for key in ("name", "squares", "rules", "salary", "currency")
        }.items()
    )
    assert (again.groups, list(again.decks.items())) == (
        edition.groups,
        list(edition.decks.items()),
    )


def test_deeds_may_be_listed_over_several_lines(tmp_path):
    player = '[[players]]\ncash = 5\ndeeds = {\n  "B&O" = 0,  # mine\n  illinois = 0,\n}\n'
    (path := tmp_path / "game.toml").write_text(player + "[[players]]\ncash = 5")
    assert load_position(path).players[0].holdings.deeds == {24: 0, 25: 0}
