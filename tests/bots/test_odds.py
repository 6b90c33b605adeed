"""The odds that the engine works out for its bots, against the Markov chain."""

import numpy as np
import pytest
from hypothesis import given

from monocalc.engine.odds import tables
from monocalc.engine.valuation.records import FIRST_GOAL
from monocalc.games.setup import odds_of
from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.markov.short_run import stops_by_turn
from monocalc.money.bank import bank
from monocalc.money.income import Income
from monocalc.rules.board import STREET_LEVELS, Kind
from monocalc.rules.edition_file import BUILT_IN, edition_from, load_edition
from tests.markov.boards import board, boards
from tests.markov.test_short_run import NO_JAIL, SMALL, TRAP
from tests.support import ROOT

US = load_edition()


def street(group):
    return {"kind": "street", "group": group, "price": 100, "house": 50, "rents": [*range(5, 11)]}


# No roll gets past the cards, which all lead back, so the far streets are never reached.
UNREACHED = edition_from(
    {
        "squares": {
            str(number): {"name": f"S{number}", **square}
            for number, square in enumerate(
                [{"kind": "go"}, street("near"), street("near")]
                + [{"kind": "card", "deck": "deck"}] * 4
                + [street("far"), street("far")]
            )
        },
        "groups": {"near": {"colour": "#ff0000"}, "far": {"colour": "#0000ff"}},
        "decks": {"deck": [{"do": "back_to", "to": 0}, {"do": "back_to", "to": 1}]},
        "rules": {"sides": 2},
    }
)


def close(expected):
    return pytest.approx(expected, rel=1e-8, abs=1e-8)


def check(edition):
    model = Model(edition.under(jail="long", doubles_survive_jail=False))
    odds, income, places = odds_of(edition), Income(model, is_in_full=True), len(edition.names)
    usual, length = model.stops.array * model.rolls_per_turn, len(edition.squares)
    assert odds.any_turn[:places] == close(usual)
    assert odds.long_stay.wage == close(bank(model).net * model.rolls_per_turn)

    turns = [stops_by_turn(model.chain, State(place, 0)) for place in range(places)]
    soon = np.array([[next(turn) for turn in turns] for _ in tables.TURN_WEIGHTS])
    next_turn = np.reshape(odds.next_turn, (odds.places, odds.places))
    assert next_turn[:places, :length] == close(soon[0, :, :length])

    def rents(group, levels):
        return [income.of_set(group, level) * model.rolls_per_turn for level in levels]

    returns = {}
    for group in edition.groups.values():
        squares, is_colour = [deed.number for deed in group.squares], group.kind is Kind.STREET
        rank, size = odds.set_of[squares[0]], len(squares)
        own = slice(*odds.first_deed[rank : rank + 2])
        assert odds.deeds[own] == squares
        loose = rents(group, group.levels[:1] * size if is_colour else group.levels)
        assert odds.loose_rent[own] == close([r * held / size for held, r in enumerate(loose, 1)])
        assert (rank < odds.colours) == is_colour
        if is_colour:
            built, storey = rents(group, STREET_LEVELS[1:]), sum(d.house for d in group.squares)
            returns[rank], landings = built[FIRST_GOAL] / storey, usual[squares].sum()
            assert (odds.set_rent[rank][:], odds.storey[rank]) == (close(built), storey)
            assert odds.traffic[rank] == close(odds.unit * landings)
            level = tables.TYPICAL_BUDGET * odds.unit / storey
            assert odds.strength[rank] == close(np.interp(level, range(len(built)), built))
            near = np.dot(tables.TURN_WEIGHTS, soon[:, :, squares].sum(axis=2))
            expected = near / landings if landings else 0 * near
            assert odds.nearness[rank :: odds.colours][:places] == close(expected)
    best_first = [returns[rank] for rank in sorted(returns)]
    assert best_first == close(sorted(best_first, reverse=True))


@pytest.mark.parametrize("name", [*BUILT_IN, *sorted(ROOT.glob("tests/boards/*.toml"))], ids=str)
def test_editions(name):
    check(load_edition(name))


@pytest.mark.parametrize("name", ["us", "uk-classic"])
@pytest.mark.parametrize(
    "rules",
    [
        *({"sides": sides} for sides in (2, 3, 25)),
        *({switch: False} for switch in ("three_doubles", "cards", "go_to_jail")),
        {"pay_before_last_try": True},
        {"jail_doubles_roll_again": True},
        {"double_salary_on_go": True},
        {"utility_card_fresh_roll": False},
        {"free_parking_pot": True, "jail_rent_share": 0.5, "auctions": False},  # these change none
        {"jail": "1", "interest_rounds_up": False},
        {"doubles_survive_jail": True},
    ],
    ids=str,
)
def test_rules(name, rules):
    check(load_edition(name).under(**rules))


@pytest.mark.parametrize("edition", [NO_JAIL, SMALL, TRAP, UNREACHED, board(["free"])])
def test_boards_with_no_jail_or_with_squares_out_of_reach(edition):
    check(edition)


@given(boards())
def test_random_boards(edition):
    check(edition)


@pytest.mark.parametrize(
    "rules", [{"speed_die": True}, {"speed_die": True, "sides": 3}, {"dice": 1}]
)
def test_other_dice(rules):
    check(load_edition("fr").under(**rules))
