"""Seeded play, pinned under each version of the rules. The yardsticks' first are the release's.

If a figure changes, run scripts/regenerate, and never with --keep.
"""

from functools import partial

import pytest

from monocalc.engine.game import codes
from monocalc.games import simulate
from monocalc.games import simulation as batches
from monocalc.games.lineup import line_up
from monocalc.games.logs import log_table
from monocalc.games.setup import new_game
from tests.engine.test_invariants import HOUSE_RULES
from tests.runtime.samples import digest


@pytest.fixture(params=range(1, codes.VERSION + 1))
def version(request, monkeypatch):
    monkeypatch.setattr(batches, "new_game", partial(new_game, version=request.param))
    return request.param


def test_the_yardsticks(version):
    results = simulate(["set-trader", "holder", "list-price", "set-trader"], 40, seed=1)
    assert results.turns == {1: 37_804, 2: 37_793}[version]


def test_the_expert(version):
    results = simulate(["expert", "expert:2", "strong", "casual:3", "beginner"], 10, 1, jobs=1)
    assert results.turns == {1: 1_424, 2: 1_399}[version]


@pytest.mark.parametrize(
    "bots, edition, rules, digests",
    [
        ("expert,expert,expert,expert", "us", {}, "2eca07c051c6 497f89129e77"),
        (
            "expert:1,strong,casual,beginner,set-trader",
            "uk-classic",
            {},
            "5a73e9e5198c 6346047e3e3a",
        ),
        (
            "expert,set-trader,list-price",
            "us-classic",
            {**HOUSE_RULES, "auctions": False},
            "ec0b314c0bf5 0b8c374c0e30",
        ),
        ("set-trader,holder,list-price,set-trader", "uk", {}, "fb0d1497d1f2 b27f3cdf0fba"),
    ],
)
def test_every_row_of_the_log(bots, edition, rules, digests, version):
    lineup = line_up(bots, 7, edition, None, rules)
    outcomes, events, _ = vars(batches.play_batch(lineup, range(10), logging=True)).values()
    rows = log_table(lineup.terms(), outcomes["number"], outcomes["events"], events)
    assert digest(rows.to_pydict()) == digests.split()[version - 1]
