import shlex
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from recipes._rollouts import played_out

from monocalc.cli.commands.train import GAMES
from monocalc.engine.sampling import EXPLORED_WEIGHT
from monocalc.engine.valuation.records import FEATURES
from monocalc.games.models import SHIPPED, load_network, network_file, shipped
from monocalc.games.roster import EXPERT, expert_bot, new_bot
from monocalc.games.simulation import simulate
from monocalc.games.trades import Trade
from monocalc.games.training import fitting
from monocalc.games.training.arena import Arena, Scheme, trial
from monocalc.games.training.self_play import LOST_WEIGHT, logged_rows
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position import Position
from tests.support import ROOT, refusal, run

US = load_edition()
_BLIND = [[name not in ("built_rent", "pieces")] for name in FEATURES]
SPENDTHRIFT = shipped().weights | {"first": np.where(_BLIND, 0, 1 + shipped().weights["first"])}


@pytest.fixture(scope="module")
def arena():
    with ThreadPoolExecutor(2) as workers:
        yield Arena(US, workers)


@pytest.fixture(scope="module")
def rows(arena):
    expert = new_bot("expert")
    return arena.rows([expert, expert, new_bot("set-trader")], 60, 1, expert, Scheme(every=5))


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    folder = tmp_path_factory.mktemp("log")
    return folder, simulate(["expert", *["set-trader"] * 3], 8, 3, log=folder, jobs=1)


def loss(weights, rows):
    logs = rows["target"] * np.log(fitting.forward(weights, rows)[0])
    return -logs.sum() / rows["is_first"].sum()


def test_the_compiled_network_and_the_fitted_one_agree(rows):
    chances, *_ = fitting.forward(shipped().weights, rows)
    assert chances == pytest.approx(rows["chance"], abs=1e-5)


def test_sampling_leaves_the_games_alone_and_aims_at_their_winners(arena, rows):
    winners = arena.winners([new_bot("expert")] * 2 + [new_bot("set-trader")], 60, 1)
    assert (rows["target"] == (rows["bot"] == winners[rows["game"]])).all()


def test_targets_that_lean_on_later_estimates(arena):
    expert = new_bot("expert")
    found = arena.rows([expert] * 2, 1, 1, expert, Scheme(every=1, trace=0.8, rounds=5))
    mine = found[found["seat"] == 0]
    assert mine["target"][-1] == mine["chance"][-1]  # since the game was cut short
    blend = 0.8 * mine["target"][1:] + 0.2 * mine["chance"][1:]
    assert mine["target"][:-1] == pytest.approx(blend)


def test_most_games_begin_by_exploring_and_some_keep_every_set_split(arena):
    """Experts who may trade have completed some set by the time that all deeds are sold."""
    expert, built = new_bot("expert"), list(FEATURES).index("built_rent")
    found = arena.rows([expert] * 4, 200, 1, expert, Scheme(every=10**5, explores=200, rounds=51))
    ends = found[found["weight"] == EXPLORED_WEIGHT]
    assert 0.5 < ends["is_first"].sum() / 200 < 0.85  # three in four, if they last so long
    unowned = ends["inputs"][:, list(FEATURES).index("unowned")]
    late = ends[unowned == 0]
    has_sets = np.bincount(late["game"], late["inputs"][:, built] > 0)[np.unique(late["game"])]
    assert np.mean(has_sets == 0) > 0.1


def test_a_rollout_makes_the_trade_first_and_else_plays_as_simulate_does():
    opening = Position.opening(US, 3)
    seats = simulate(["varied"] * 3, 30, 5, jobs=1).seats
    assert played_out(opening, 30, 5).tolist() == [seat.rate for seat in seats]
    all_it_has = Trade(0, 1, pay=US.starting_cash)
    assert played_out(opening, 30, 5, all_it_has)[0] < 0.1


def test_the_gradient_is_the_slope_of_the_loss(rows):
    random = np.random.default_rng(1)
    weights = fitting.untrained(random) | {"skill": random.normal(size=3)}
    for name, slope in fitting.gradient(weights, rows).items():
        nudge = 1e-6 * random.normal(size=slope.shape)
        up, down = (loss(weights | {name: weights[name] + way * nudge}, rows) for way in (1, -1))
        assert (up - down) / 2 == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_fitting_lowers_the_loss_and_keeps_the_signs(rows):
    random = np.random.default_rng(2)
    start = fitting.untrained(random)
    fitted = fitting.fit(start, rows, 1, 0.03, random)
    assert loss(fitted, rows) < loss(start, rows)
    for weights in (fitted, shipped().weights):
        assert (weights["first"].T * list(FEATURES.values()) >= 0).all()
        assert (weights["second"] >= 0).all()


def test_a_trial_tells_better_from_no_better(arena):
    good = shipped().weights
    assert trial(arena, good, SPENDTHRIFT, 20, 1).is_better
    assert not trial(arena, good, good, 10, 1).is_better


def test_logged_games_that_the_expert_lost_weigh_more(log):
    folder, results = log
    found = logged_rows(folder.iterdir(), US)
    won = {row["game"]: row for row in found[found["target"] == 1]}.values()
    assert len(won) == 8
    assert 0 < sum(row["bot"] == 0 for row in won) == results.players[0].wins < 8
    assert all(row["weight"] == (LOST_WEIGHT if row["bot"] else 1) for row in won)


def test_training_is_seeded_for_any_board_and_any_number_of_cores(tmp_path):
    board = ROOT / "tests/boards/harbour.toml"
    options = ["--games", 100, "--seed", 4, "--edition", board, "--rule", "auctions=false"]
    for jobs in (1, 2):
        done = run("train", tmp_path / f"{jobs}.json", *options, "--jobs", jobs)
        assert "against three of its first self" in done.stderr
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()
    network = load_network(tmp_path / "1.json")
    assert replace(network, games=GAMES).caveat(load_edition(board).under(auctions=False)) is None
    assert "not for this board" in network.caveat(US)
    assert network.command.endswith("--seed 4 --edition harbour.toml --rule auctions=false")


@pytest.mark.full
def test_a_model_is_replaced_only_by_a_better_one(tmp_path, log):
    path = tmp_path / "mine.json"
    path.write_bytes(SHIPPED.read_bytes())
    assert "nothing was written" in run("train", path, "--games", 100, "--log", log[0]).stdout
    assert path.read_bytes() == SHIPPED.read_bytes()
    path.write_bytes(network_file(replace(shipped(), weights=SPENDTHRIFT)))
    assert "Wrote" in run("train", path, "--games", 400).stdout
    assert load_network(path).command == "monocalc train --games 400 --seed 0"


def test_bad_input_is_refused_before_any_training(tmp_path, log):
    path = tmp_path / "notes.txt"
    path.write_text("not a model")
    assert "not a whole model file" in refusal("train", path)
    assert path.read_text() == "not a model"
    assert "cannot be written" in refusal("train", tmp_path / "nowhere/model.json")
    assert "no log here" in refusal("train", tmp_path / "new.json", "--log", tmp_path)
    other = ["--log", log[0], "--rule", "auctions=false"]
    assert "under other rules" in refusal("train", tmp_path / "new.json", *other)


def test_the_shipped_model_is_what_no_options_make():
    assert shipped().command == f"monocalc train --games {GAMES} --seed 0"


@pytest.mark.full
def test_its_command_makes_a_model_as_good(tmp_path, arena):
    """Bit for bit on one machine; another's arithmetic may send the games elsewhere."""
    run(*shlex.split(shipped().command)[1:], tmp_path / "again.json")
    again = expert_bot(EXPERT, load_network(tmp_path / "again.json").weights)
    winners = arena.winners([again, *[new_bot("expert")] * 3], 4_000, 1)
    assert np.mean(winners == 0) == pytest.approx(0.25, abs=0.03)
