"""The built-in editions and the rules, against the facts of the game."""

from collections import Counter
from itertools import product

import pytest

from monocalc import InputError
from monocalc.rules.board import rent, rolls
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.position import Holdings
from tests.support import published


def test_the_streets_are_the_published_deeds():
    squares = load_edition().squares
    rows = published("us-streets.csv")
    assert len(rows) == 22
    for row in rows:
        number, name, *figures = row.values()
        street = squares[int(number)]
        assert [street.name, street.price, street.house, *street.rents] == [
            name,
            *map(int, figures),
        ]


@pytest.mark.parametrize(
    ("name", "currency", "last_tax", "chance_cash", "chest_cash"),
    [
        ("us", "$", 100, 185, 405),
        ("us-classic", "$", 75, 185, 300),
        ("uk", "£", 100, 185, 405),
        ("uk-classic", "£", 100, 115, 305),
    ],
)
def test_what_sets_the_editions_apart(name, currency, last_tax, chance_cash, chest_cash):
    edition = load_edition(name)
    assert (edition.currency, edition.squares[38].amount) == (currency, last_tax)
    assert (len(edition.squares), len(edition.deeds), len(edition.groups)) == (40, 28, 10)
    for deck, cash in [("chance", chance_cash), ("chest", chest_cash)]:
        assert len(edition.decks[deck]) == 16
        assert sum(card.amount for card in edition.decks[deck] if card.do == "cash") == cash


def test_piccadilly_differs_only_in_the_classic_london_game():
    assert [load_edition(name).squares[29].rents[0] for name in BUILT_IN] == [
        24,
        24,
        24,
        22,
        24,
        24,
    ]


@pytest.mark.parametrize("sides", [2, 3, 6, 20])
def test_the_rolls_are_the_dice_counted(sides):
    thrown = Counter((a + b, a == b) for a, b in product(range(1, sides + 1), repeat=2))
    assert {(roll.total, roll.double): roll.ways for roll in rolls(sides)} == thrown


@pytest.mark.parametrize(("convention", "interest"), [("rulebook", 18), ("collins", 17)])
def test_interest_on_park_place(convention, interest):
    edition = load_edition().under(convention)
    assert edition.rules.interest(edition.deed("Park Place").loan) == interest


def test_a_switch_overrides_its_convention():
    rules = load_edition().under("collins", interest_rounds_up="yes").rules
    assert (rules.pay_before_last_try, rules.interest_rounds_up) == (True, True)
    assert rules.convention != "collins"


def test_a_mortgaged_deed_counts_toward_its_set():
    edition = load_edition()
    deeds = {
        "Park Place": "mortgaged",
        "Boardwalk": 0,
        "B&O": "Mortgaged",
        "reading": 0,
        "baltic": 0,
    }
    holdings = Holdings.read(edition, deeds)
    levels = {deed: holdings.level(edition.squares[deed]) for deed in holdings.deeds}
    assert levels == {3: "alone", 5: "own2", 25: None, 37: None, 39: "set"}
    assert [rent(edition.squares[n], levels[n]) for n in (3, 5, 39)] == [4, 50, 100]


@pytest.mark.parametrize(
    ("deeds", "cause"),
    [
        ({"Boardwalk": 1}, "Park Place is missing"),
        ({"Boardwalk": 2, "Park Place": 0}, "uneven"),
        ({"Boardwalk": 1, "Park Place": "mortgaged"}, "cannot be mortgaged"),
        ({"Short Line": 1}, "only streets"),
        ({"Boardwalk": 5}, "0 to 4 houses"),
        ({"Boardwalk": 0, "39": 0}, "twice"),
        ({"Go": 0}, "not a property"),
    ],
)
def test_impossible_holdings(deeds, cause):
    with pytest.raises(InputError, match=cause):
        Holdings.read(load_edition(), deeds)
