"""With nobody buying and cards put back, the engine must land and earn as the chain says."""

import numpy as np
import pytest

import monocalc
from monocalc.bots.lineup import line_up
from monocalc.bots.loop import play_games
from monocalc.bots.roster import new_model
from monocalc.money.bank import bank
from monocalc.play.engine.codes import BANK, Action
from monocalc.play.engine.records import EVENT, GAME, OUTCOME
from monocalc.play.engine.setup import new_board, new_game
from monocalc.play.structs import blank
from tests.support import ROOT

PLAYERS, SETTLING_IN = 8, 30  # the first rounds still show that all began at Go


def samples(edition, jail, games):
    """For each game: its rolls that end on each place, then what the bank paid out."""
    lineup = line_up(["holder"] * PLAYERS, 3, edition, None, {"auctions": False})
    board = new_board(lineup.position.edition)
    board.replace_cards, board.price, board.percent = True, 10**12, 0
    opening = new_game(lineup.position, board)
    opening.logging, opening.cash = True, 10**9
    if jail == "long":
        opening.houses -= 6  # holders stay in jail once six houses are out
    log, outcome, model = np.zeros(100_000, EVENT), np.zeros(1, OUTCOME), new_model(edition)
    for outcome["number"] in range(games):
        assert play_games(opening, blank(GAME), board, lineup.seats(), model, 3, outcome, log)
        events = log[: outcome[0].events]
        events = events[events["round"] > SETTLING_IN]
        moves = events[np.isin(events["action"], [Action.ROLL, Action.CARD, Action.JAILED])]
        ends = moves["square"][np.append(moves["action"][1:] == Action.ROLL, True)]
        paid = events["amount"][(events["action"] >= Action.SALARY) & (events["other"] == BANK)]
        yield [*np.bincount(ends, minlength=len(edition.names)), -paid.sum()]


@pytest.mark.parametrize(
    "edition, jail, switches",
    [
        ("us", "short", {}),
        ("us", "long", {}),
        ("uk-classic", "long", {"convention": "collins", "double_salary_on_go": True}),
        ("us-classic", "short", {"sides": 4, "three_doubles": False, "go_to_jail": False}),
        (ROOT / "tests/boards/harbour.toml", "short", {}),
    ],
)
def test_landings_and_bank_income_agree_with_the_chain(edition, jail, switches, full):
    model = monocalc.solve(edition, jail=jail, **switches)
    counts = np.array(list(samples(model.edition, jail, 3_000 if full else 100)))
    rolls = counts[:, :-1].sum(axis=1, keepdims=True)
    gaps = counts - rolls * np.append(model.landing.array, bank(model).net)
    errors = gaps.std(axis=0, ddof=1) / np.sqrt(len(gaps))
    assert np.all(np.abs(gaps.mean(axis=0)) <= 4.5 * errors + 1e-9)
    assert errors[:-1].max() / rolls.mean() < 1e-3  # so that a wrong square would show
