"""With nobody buying and cards put back, the engine must land and earn as the chain says."""

import numpy as np
import pytest

import monocalc
from monocalc.engine.bots.loop import play_series
from monocalc.engine.game.codes import BANK, PAYMENTS, Action
from monocalc.engine.game.records import Event
from monocalc.games.lineup import line_up
from monocalc.games.series import new_series
from monocalc.games.setup import board_of, new_game, new_log, odds_of
from monocalc.money.bank import bank
from monocalc.runtime.host import run
from monocalc.runtime.records import as_array, clone
from tests.support import ROOT

PLAYERS, SETTLING_IN = 8, 30  # the first rounds still show that all began at Go


def samples(edition, jail, games):
    """For each game: its rolls that end on each place, then what the bank paid out."""
    lineup = line_up(["holder"] * PLAYERS, 3, edition, None, {"auctions": False})
    board, opening = clone(board_of(lineup.position.edition)), new_game(lineup.position)
    board.replace_cards, opening.logging, opening.cash[:] = True, True, [10**9] * PLAYERS
    board.price[:], board.percent[:] = [10**12] * len(board.price), [0] * len(board.price)
    if jail == "long":
        opening.houses -= 6  # holders stay in jail once six houses are out
    for number in range(games):
        series = new_series(edition, opening, lineup.bots(), 3, range(number, number + 1))
        bots, log = clone(series.lineup), new_log(100_000)
        assert run(play_series, series, clone(opening), board, odds_of(edition), bots, log)
        events = as_array(log.events, Event)[: log.count]
        events = events[events["round"] > SETTLING_IN]
        moves = events[np.isin(events["action"], [Action.ROLL, Action.CARD, Action.JAILED])]
        ends = moves["square"][np.append(moves["action"][1:] == Action.ROLL, True)]
        paid = events["amount"][np.isin(events["action"], PAYMENTS) & (events["other"] == BANK)]
        yield [*np.bincount(ends, minlength=len(edition.names)), -paid.sum()]


@pytest.mark.parametrize(
    "edition, jail, switches",
    [
        ("us", "short", {}),
        ("us", "long", {}),
        ("uk-classic", "long", {"convention": "collins", "double_salary_on_go": True}),
        ("us-classic", "short", {"sides": 4, "three_doubles": False, "go_to_jail": False}),
        (ROOT / "tests/boards/harbour.toml", "short", {}),
        (ROOT / "tests/boards/loop.toml", "short", {}),
        ("us", "long", {"most_jail_turns": 1, "snake_eyes": 500, "pot_start": 500}),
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
