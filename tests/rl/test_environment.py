"""The environment keeps PettingZoo's contract, and its mask and observation tell the truth."""

import copy
import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from monocalc import InputError
from monocalc.games import Deal, Move, simulate
from monocalc.rl import env
from monocalc.rl.spaces import Item
from tests.bots.examples import Wanderer
from tests.support import ROOT

BOARDS = ROOT / "tests/boards"
HOUSE_RULES = {"auctions": False, "free_parking_pot": True, "pay_before_last_try": True}
SHORTAGE = """
[[players]]
cash = 3000
jail_cards = 1
deeds = { Oriental = 4, Vermont = 4, Connecticut = 4, Kentucky = 0, Indiana = 0, Illinois = 0, Boardwalk = 0 }
[[players]]
cash = 1500
jail_cards = 1
at = "In Jail"
deeds = { Charles = 4, States = 4, Virginia = 4, James = 2, Tennessee = 2, "New York" = 2, Reading = "mortgaged" }
"""  # noqa: E501


@pytest.fixture
def shortage(tmp_path):
    (path := tmp_path / "shortage.toml").write_text(SHORTAGE)
    return path


def take(table, kind, square=None, size=0):
    table.step(table.menu.index(Item(kind, square, size)))


def part(table, agent, name):
    return table.observe(agent)["observation"][table.parts[name]].tolist()


def wander(table, steps, rng):
    """Each decision of some random play, in which every kind of action is as likely."""
    for _ in range(steps):
        if not table.agents:
            table.reset()
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        yield legal
        kind = rng.choice(sorted({table.menu[n].kind for n in legal}))
        table.step(rng.choice([n for n in legal if table.menu[n].kind == kind]))


@pytest.mark.filterwarnings("ignore:The built-in model was trained on")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"players": ["agent"] * 3, "max_rounds": 2},
        {"players": ["casual", "agent", Wanderer, "agent"], "edition": "uk", "rules": HOUSE_RULES},
        {"players": ["agent"] * 8, "edition": BOARDS / "harbour.toml"},
        {"players": ["agent", "holder"], "edition": BOARDS / "bare.toml", "max_rounds": 20},
    ],
)
def test_pettingzoos_own_checks(settings, full):
    api_test(env(**settings), num_cycles=2000 if full else 100)
    seed_test(lambda: env(**settings), num_cycles=500 if full else 30)


def test_the_mask_allows_just_what_the_game_takes(shortage, full):
    """Every item is put to the engine at every decision."""
    allowed, rng = Counter(), np.random.default_rng(1)
    for seed in range(20 if full else 1):
        for table in (
            env(["agent"] * 2, position=shortage),
            env(["agent"] * 3, edition="uk-classic"),
        ):
            table.reset(seed=seed)
            for legal in wander(table, 600 if full else 150, rng):
                assert len(legal)
                allowed.update(table.menu[n].kind for n in legal)
                decision = table.unwrapped._decision
                for number, item in enumerate(table.menu):
                    if not item.kind.startswith(("deal_", "add_")):
                        assert (number in legal) == is_legal(decision, item), item
    rare = set() if full else {"draw", "give_up"}
    assert {item.kind for item in table.menu} - rare <= set(allowed)


def is_legal(decision, item):
    is_a_bid = item.kind.startswith("bid")
    if is_a_bid and decision.view.asked != item.kind.removesuffix("_all"):
        return False
    return decision.view.fault(decision.move(item)) is None


def test_a_deal_is_drafted_unseen_then_countered_and_accepted(shortage):
    table = env(["agent"] * 2, position=shortage)
    table.reset(seed=1)  # which seats player_0 first
    assert table.agent_selection == "player_1"  # the roller is asked last
    before = table.observe("player_0")["observation"]
    take(table, "deal_with", size=1)
    addable = [table.menu[n] for n in np.flatnonzero(table.last()[0]["action_mask"])]
    assert {item.square for item in addable if item.kind == "add_deed"} == {5, 21, 23, 24, 39}
    take(table, "add_deed", 39)
    assert (table.observe("player_0")["observation"] == before).all()
    assert part(table, "player_1", "draft") == [0, 1] + [0] * 27 + [1, 0, 0]
    take(table, "offer", size=1)
    assert table.game.view.deal == Deal(1, give=(39,), pay=-800)
    assert part(table, "player_0", "deal") == pytest.approx([0, 1] + [0] * 27 + [-1, 0, 800 / 1500])
    take(table, "deal_with", size=1)
    take(table, "add_deed", 5)
    take(table, "add_card", size=-1)
    take(table, "offer", size=-0.5)
    take(table, "accept")
    view = table.game.view
    assert (view.owner[39], view.owner[5], view.jail_cards) == (1, 0, (2, 0))
    paid = 400 - (200 + 50) + 400 // 2
    assert view.cash == (3000 + paid - 10, 1500 - paid)  # and the interest on Reading


def test_the_observation_is_from_the_agents_side(shortage):
    table = env(["agent"] * 2, position=shortage)
    table.reset(seed=1)  # which seats player_0 first
    first = 3000 + (320 + 12 * 50) + 680 + 400
    second = 1500 + (440 + 12 * 100) + (560 + 6 * 100) + 100
    assert part(table, "player_0", "worth") == pytest.approx([first / 1500, second / 1500])
    assert part(table, "player_1", "cash") == [1, 2]
    assert np.flatnonzero(part(table, "player_1", "at")).tolist() == [40, 41]
    assert np.flatnonzero(part(table, "player_1", "owner"))[[0, -1]].tolist() == [2, 55]
    assert np.flatnonzero(part(table, "player_1", "mortgaged")).tolist() == [2]
    assert part(table, "player_1", "houses_left") == [2 / 32]
    assert part(table, "player_1", "asked") == [1] + [0] * 8
    assert not any(part(table, "player_0", "asked"))
    assert not table.observe("player_0")["action_mask"].any()


def seen_by_all(table):
    return [part.tolist() for agent in table.agents for part in table.observe(agent).values()]


def test_neither_the_dice_to_come_nor_a_sealed_bid_shows():
    table, other = env(["agent"] * 3), env(["agent"] * 3)
    table.reset(seed=1)
    other.reset(seed=2)
    assert seen_by_all(table) == seen_by_all(other)
    while table.game.view.asked != "bid":
        take(table, "pass")
    other = copy.deepcopy(table)
    take(table, "bid", size=0.1)
    take(other, "bid_all")
    assert seen_by_all(table) == seen_by_all(other)
    for each in (table, other):
        take(each, "bid", size=1)
        take(each, "pass")
    assert table.game.view.owner != other.game.view.owner


def passes(table):
    """Each agent's last reward and flags, when all do the first thing on the menu."""
    ends = {}
    for agent in table.agent_iter():
        seen, *ends[agent], _ = table.last()
        table.step(None if any(ends[agent][1:]) else seen["action_mask"].argmax())
    return ends


def test_the_round_limit_truncates():
    table = env(["agent", "holder", "agent"], max_rounds=3)
    table.reset(seed=1)
    assert passes(table) == {"player_0": [0, False, True], "player_2": [0, False, True]}
    assert (table.game.view.round, table.game.view.turn) == (3, 9)


def test_a_bankrupt_leaves_and_the_others_play_on(tmp_path):
    (path := tmp_path / "doomed.toml").write_text(
        "[[players]]\ncash = 0\n[[players]]\ncash = 0\n[[players]]\ncash = 0\n"
        "deeds = { Oriental = 4, Vermont = 4, Connecticut = 4, Park = 4, Boardwalk = 4 }"
    )
    table = env(["agent"] * 3, position=path)
    table.reset(seed=1)
    lost, won = [-1, True, False], [1, True, False]
    assert passes(table) == {"player_0": lost, "player_1": lost, "player_2": won}


class Passer:
    def decide(self, view):
        return view.legal[0] if view.asked != "debt" else Move("give_up")


def test_the_games_of_a_seed_are_those_of_simulate():
    table, turns, seats = env(["agent", "holder"]), 0, []
    for seed in (1, None, None):
        table.reset(seed=seed)
        seats.append(table.infos["player_0"]["seat"])
        passes(table)
        turns += table.game.view.turn
    assert seats == [0, 1, 0]
    assert turns == simulate([Passer, "holder"], 3, seed=1).turns


def test_it_can_be_sent_to_another_process():
    table = pickle.loads(pickle.dumps(env()))
    table.reset(seed=1)
    assert table.agents == ["player_0"]


@pytest.mark.parametrize("action", [1, -1, 233, None, 0.5, "pass", [0, 0]])
def test_a_bad_action_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = seen_by_all(table)
    with pytest.raises(InputError, match=r"\(buy\) is masked|a number from 0 to 232"):
        table.step(action)
    assert seen_by_all(table) == before


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": ["expert", "expert"]}, 'at least one "agent"'),
        ({"players": 4}, 'at least one "agent"'),
        ({"players": ["agent"]}, "2 to 8"),
        ({"players": ["agent", "exprt"]}, "expert"),
        ({"max_rounds": 0}, "max_rounds: expected a whole number from 1"),
        ({"rules": {"auction": False}}, "auctions"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(InputError, match=message):
        env(**settings)


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import monocalc.rl"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert error.strip().endswith("pip install '.[rl]'")


def test_the_losers_of_a_timed_game_lose():
    table, ends = env(["agent"] * 3, rules={"rounds": 2}), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        ends[agent] = reward, terminated, truncated
        table.step(None if terminated or truncated else seen["action_mask"].argmax())
    assert sorted(ends.values()) == [(-1, True, False)] * 2 + [(1, True, False)]


def test_the_seed_chooses_the_seat_and_the_table_can_be_rendered():
    table, seats = env(["agent", "holder", "holder", "holder"], render_mode="ansi"), Counter()
    for seed in range(0, 400, 4):
        table.reset(seed=seed)
        seats[table.infos["player_0"]["seat"]] += 1
    assert len(seats) == 4 and min(seats.values()) >= 12  # three standard errors below 25
    assert f"Seat 0: ${table.game.view.cash[0]:,}, on " in table.render()
