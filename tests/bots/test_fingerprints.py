"""A model fits the game that it was trained on, under any names, and no other."""

import json
from dataclasses import replace

import pytest

from monocalc.games.models import shipped
from monocalc.rules.edition_file import edition_from, edition_table, fingerprint, fits, load_edition
from tests.support import ROOT

US, UK, HARBOUR = map(load_edition, ("us", "uk", ROOT / "tests/boards/harbour.toml"))


def changed(**fields):
    return edition_from({"extends": "us", **fields})


def with_other_keys():
    text = json.dumps(edition_table(US))
    return edition_from(json.loads(text.replace('"chance"', '"luck"').replace('"brown"', '"tan"')))


@pytest.mark.parametrize(
    "edition",
    [
        UK,
        changed(squares={"39": {"name": "Schlossallee"}}),
        changed(currency="€", groups={"red": {"name": "Rot"}}),
        with_other_keys(),
    ],
)
def test_other_names_make_no_other_game(edition):
    assert edition != US
    assert fingerprint(edition) == fingerprint(US)
    assert shipped().caveat(edition) is None


def test_any_other_change_does():
    others = [
        changed(squares={"39": {"price": 401}}),
        changed(squares={"39": {"group": "green"}, "31": {"group": "dark_blue"}}),
        changed(squares={"2": {"deck": "chance"}}),
        replace(US, decks={"chance": US.decks["chest"], "chest": US.decks["chance"]}),
        changed(houses=31),
        UK.under(auctions=False),
        load_edition("us-classic"),
    ]
    assert len({*map(fingerprint, [US, *others])}) == 1 + len(others)
    assert all(map(shipped().caveat, others))


def test_models_of_the_first_release_keep_their_standing():
    games = {  # with the fingerprint that it wrote for each
        "9d963783120a32e2": US,
        "1efc2593e234684b": UK.under(auctions=False),
        "a003ec780b140877": load_edition("us-classic"),
        "a17a03a8bac799ee": HARBOUR,
        "19e5bfd643d235b4": HARBOUR.under(auctions=False),
    }
    for saved, trained_on in games.items():
        for edition in games.values():
            assert fits(saved, edition) == (edition is trained_on)
