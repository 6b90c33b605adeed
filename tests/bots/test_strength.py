"""What the expert must achieve: in the stored matches, and again on seeds of the tests' own."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from recipes import _audit as audit
from recipes import _exploiters as exploiters

import monocalc
from monocalc.games.roster import LEVELS
from monocalc.games.simulation import simulate
from monocalc.games.training.arena import Arena
from monocalc.intervals import estimate
from monocalc.results import stored
from monocalc.rules.edition_file import load_edition

SEED = 2_026
# The bot, its three rivals, and the bounds on its share of wins.
TARGETS = [
    ("expert", "set-trader", 0.72, 1),
    ("expert", "list-price", 0.85, 1),
    ("set-trader", "expert", 0, 0.12),
    *((higher, lower, 0.25, 1) for lower, higher in pairwise(LEVELS) if higher != "master"),
]


@pytest.fixture
def arena():
    with ThreadPoolExecutor(2) as workers:
        yield Arena(load_edition(), workers)


@pytest.mark.parametrize(("bot", "rival", "least", "most"), TARGETS)
def test_matches(bot, rival, least, most, full):
    row = monocalc.table("bot-matches").row(bot=bot, rival=rival, rivals=3)
    assert least < row["low"] < row["high"] < most
    fresh = simulate([bot, *[rival] * 3], 5_000 if full else 400, SEED).players[0]
    assert least < fresh.rate < most
    assert not full or least < fresh.low < fresh.high < most


def test_the_master_beats_experts():
    row = monocalc.table("bot-matches").row(bot="master", rival="expert", rivals=3)
    assert row["games"] >= 600
    assert row["won"] >= 0.33
    assert row["low"] > 0.25


def test_four_experts_finish_their_games(full):
    row = monocalc.table("bot-matches").row(bot="expert", rival="expert")
    assert estimate(round(row["capped"] * row["games"]), row["games"])[2] <= 0.001
    games = 10_000 if full else 100
    assert simulate(["expert"] * 4, games, SEED).capped <= games / 1_000


def test_no_exploiter_gets_far():
    rows = stored.load("bot-exploiters").figures
    assert {tactic for tactic, *_ in rows} == set(exploiters.TACTICS)
    for *_, games, wins in rows:
        won, _, high = estimate(wins, games)
        assert won <= 0.28
        assert high < 0.3


@pytest.mark.full
def test_nor_on_other_seeds(arena):
    for _, _, settings, _, _ in stored.load("bot-exploiters").figures:
        assert exploiters.wins(arena, settings, 2_000, SEED) <= 0.3 * 2_000


def test_predicted_wins_match_actual_ones(arena, full):
    gaps = [won - said for _, said, won, _ in stored.load("bot-calibration").figures["tenths"]]
    assert len(gaps) == 10
    assert max(map(abs, gaps)) <= 0.02
    for tenth in audit.calibration(arena, 4, 20_000 if full else 200, SEED):
        assert abs(tenth.actual - tenth.predicted) <= 0.02 + (0 if full else 2 * tenth.spread)


def test_the_deals_that_it_accepts_raise_its_wins(full):
    accepted, declined = stored.load("bot-deals").figures["answers"]
    assert accepted[1] > accepted[2]
    assert -declined[1] > declined[2]
    bots, deals = ["expert", "set-trader"] * 2, 10_000 if full else 40
    gain, spread = audit.gains_from_deals(load_edition(), bots, True, deals, 4, SEED)
    assert gain > spread if full else gain == pytest.approx(accepted[1], abs=2 * spread)


def test_learning_pays_against_equals_and_against_set_traders():
    for rival in ("untrained", "set-trader"):
        first, *_, last = (r for r in stored.load("bot-learning").figures if r[1] == rival)
        assert estimate(first[3], first[2])[2] < estimate(last[3], last[2])[1]


def test_the_model_errs_no_more_than_that_of_the_first_release():
    """Its errors were measured from outside, among four experts and among two."""
    usual, _, duel = (row[2] for row in stored.load("bot-errors").figures["sources"])
    assert usual < 0.056
    assert duel < 0.096
