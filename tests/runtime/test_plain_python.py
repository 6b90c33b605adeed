"""The compiled engine does, to the last bit, what its source does as plain Python."""

import json
from itertools import cycle

import pytest

from monocalc.rules.edition_file import BUILT_IN
from tests.runtime import samples
from tests.runtime.building import in_python

HOUSE_RULES = [
    {"free_parking_pot": True},
    {"double_salary_on_go": True},
    {"auctions": False},
    {"jail_rent_share": 0.5},
]
QUICK = list(zip(cycle(BUILT_IN), HOUSE_RULES))
BOTS = ["expert", "set-trader", "casual:3"]

# Before anything imports them, number the members of each enum the other way round. The first stays
# 0, since a blank record holds it.
REVERSED = """
import ast, runpy
from pathlib import Path
from monocalc.engine.game import codes

tree, before = ast.parse(Path(codes.__file__).read_bytes()), codes.Action.BUY.value
for kind in tree.body:
    if isinstance(kind, ast.ClassDef):
        first, *others = (line for line in kind.body if isinstance(line, ast.Assign))
        kind.body = [first, *reversed(others)]
exec(compile(tree, codes.__file__, "exec"), vars(codes))
assert codes.Action.BUY != before
runpy.run_module("tests.runtime.samples", run_name="__main__")
"""


def check_alike(sample, *arguments, program=("-m", samples.__name__)):
    plain = in_python(*program, sample.__name__, json.dumps(arguments), MONOCALC_ENGINE="python")
    compiled = sample(*arguments)
    assert json.loads(plain) == compiled
    return compiled


@pytest.mark.parametrize(
    "edition, rules",
    [
        pytest.param(edition, rules, marks=[] if (edition, rules) in QUICK else pytest.mark.full)
        for edition in BUILT_IN
        for rules in [{}, *HOUSE_RULES]
    ],
    ids=str,
)
def test_games(edition, rules, full):
    rounds_and_games = (1_000, 2) if full else (8, 1)
    found = check_alike(samples.games, edition, rules, BOTS, *rounds_and_games)
    usual = samples.games(edition, {}, BOTS, *rounds_and_games)
    assert (found["rows"] != usual["rows"]) == bool(rules)  # so the rule came into play
    assert {"offer", "accept", "build", "rent"} <= {*found["actions"]}


@pytest.mark.parametrize("edition", ["us", pytest.param("uk-classic", marks=pytest.mark.full)])
def test_the_walk(edition, full):
    check_alike(samples.walks, edition, 200_000 if full else 5_000)


def test_samples_for_training(full):
    check_alike(samples.training, *((60, 8) if full else (4, 2)))


def test_no_rule_depends_on_the_order_of_an_enum(full):
    bots = BOTS if full else ["set-trader", "list-price", "holder"]
    found = check_alike(
        samples.games, "uk-classic", HOUSE_RULES[0], bots, 25, 3, program=("-c", REVERSED)
    )
    assert {"accept", "bid", "pot", "sell", "give_up"} <= {*found["actions"]}
