"""Seeded play, pinned under each version of the rules. The yardsticks' first are the release's.

If a figure changes, run scripts/regenerate, and never with --keep.
"""

from functools import partial

import pytest

from monocalc.engine.game import codes
from monocalc.games import simulate
from monocalc.games import simulation as batches
from monocalc.games.setup import new_game


@pytest.fixture(params=range(1, codes.VERSION + 1))
def version(request, monkeypatch):
    monkeypatch.setattr(batches, "new_game", partial(new_game, version=request.param))
    return request.param


def test_the_yardsticks(version):
    results = simulate(["set-trader", "holder", "list-price", "set-trader"], 40, seed=1)
    assert results.turns == {1: 37_804, 2: 37_793, 3: 37_793}[version]


def test_the_expert(version):
    results = simulate(["expert", "expert:2", "strong", "casual:3", "beginner"], 10, 1, jobs=1)
    assert results.turns == {1: 1_424, 2: 1_399, 3: 1_399}[version]
