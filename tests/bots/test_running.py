"""Many games: any workers, bots in Python, and the command line."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from scipy.stats import binomtest

from monocalc.games import simulate
from monocalc.intervals import estimate, quantile
from tests.bots.examples import Miser
from tests.support import ROOT, refusal, run

MIXED = ["set-trader", "list-price", "holder"]
EXAMPLES = "tests.bots.examples"


def test_any_number_of_workers_gives_the_same_result():
    alone = simulate(MIXED, 61, seed=4, jobs=1)
    with ThreadPoolExecutor(3) as pool:
        assert simulate(MIXED, 61, seed=4, jobs=7, executor=pool) == alone
    assert simulate(MIXED, 61, seed=5, jobs=1).turns != alone.turns
    assert sum(player.wins for player in alone.players) + alone.capped == 61


def test_a_dask_cluster_gives_the_same_result_and_the_log_arrives_here(tmp_path, full):
    from distributed import Client, LocalCluster

    bots = [*MIXED, Miser]
    expected = simulate(bots, 30, seed=4)
    options = {"processes": full, "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as client,
    ):
        assert simulate(bots, 30, seed=4, executor=client.get_executor(), log=tmp_path) == expected
    assert len(list(tmp_path.iterdir())) == 2


def test_seats_rotate_and_a_position_is_the_start_of_every_game(tmp_path):
    path = tmp_path / "won.toml"
    path.write_text(
        '[[players]]\nname = "[b]Ann"\ncash = 9000\ndeeds = { 37 = "hotel", 39 = "hotel" }\n'
        '[[players]]\nname = "Bob"\ncash = 0\n'
    )
    results = simulate(["holder", "holder"], 20, seed=1, position=path)
    assert [(seat.name, seat.wins) for seat in results.seats] == [("[b]Ann", 20), ("Bob", 0)]
    assert [player.wins for player in results.players] == [10, 10]
    assert "[b]Ann" in str(results)
    assert "2 players" in refusal("simulate", "--position", path, "--bots", "holder,holder,holder")


def test_a_python_bot_that_leaves_every_answer_open_is_a_holder():
    class Buyer:
        decisions = ("buy", "jail", "debt", "reply")

        def decide(self, view):
            return None

    python, compiled = (simulate([bot, *MIXED], 8, seed=2) for bot in (Buyer, "holder"))
    assert (python.turns, python.seats) == (compiled.turns, compiled.seats)


def test_a_users_bot_plays_on_every_core_from_the_current_folder(tmp_path):
    shutil.copy(ROOT / "tests/bots/examples.py", tmp_path / "mine.py")
    expected = simulate([Miser, "set-trader"], 12, seed=3)
    words = "simulate --bots mine:Miser,set-trader --games 12 --seed 3 --jobs 2 --format json"
    command = [sys.executable, "-P", "-m", "monocalc", *words.split()]
    printed = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert [printed[key] for key in ("games", "capped", "turns")] == [12, 0, expected.turns]
    wins = [(player["bot"], player["wins"]) for player in printed["players"]]
    assert wins == [("mine:Miser", 0), ("set-trader", 12)]


@pytest.mark.parametrize("board", ["bare", "harbour", "markup"])
@pytest.mark.parametrize("players", [2, 8])
def test_any_board_and_any_number_of_players(board, players):
    edition, bots = ROOT / f"tests/boards/{board}.toml", ",".join((MIXED * 3)[:players])
    result = run("simulate", "--bots", bots, "--games", 4, "--edition", edition, "--format", "json")
    printed = json.loads(result.stdout)
    assert printed["capped"] + sum(player["wins"] for player in printed["players"]) == 4
    assert board != "bare" or printed["turns"] == 4 * 1000 * players


@pytest.mark.parametrize(
    "options, words",
    [
        ("--bots holdr,holder", ["'holdr'", "Did you mean 'holder'", "module:Class"]),
        ("--bots holder", ["2 to 8 players, not 1"]),
        ("--bots " + ",".join(MIXED * 3), ["2 to 8 players, not 9"]),
        ("--bots holder,,holder", ["unknown bot ''"]),
        ("--bots nowhere:Bot,holder", ["no module nowhere"]),
        ("--bots mine.py:Bot,holder", ["expected module:Class"]),
        (f"--bots {EXAMPLES}:Mizer,holder", ["Did you mean 'Miser'"]),
        (f"--bots {EXAMPLES}:Move,holder", ["needs a method decide"]),
        ("--games 0", ["--games"]),
        ("--rule jail=long", ["bots choose"]),
        ("--rule doubles_survive_jail=true", ["doubles_survive_jail"]),
        ("--position missing.toml", ["missing.toml"]),
        (f"--log {ROOT}/pyproject.toml", ["logs need a folder"]),
    ],
)
def test_bad_input_gets_one_clear_message(options, words):
    message = refusal("simulate", *options.split(" ", 1))
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    "bot, problem",
    [
        ("Cheat", "answered Move('build', square='Boardwalk') illegally: the square is not"),
        ("Chatter", "answered 'buy' illegally: an answer is a Move"),
        ("Vandal", "raised FrozenInstanceError"),
        ("Quitter", "raised SystemExit: 0 (examples.py, line"),
    ],
)
def test_a_faulty_bot_stops_the_run_by_name(bot, problem):
    name = f"{EXAMPLES}:{bot}"
    result = run("simulate", "--bots", f"holder,{name}", "--seed", 77, "--jobs", 1)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"the bot {name}, in game 0 of seed 77, {problem}" in result.stderr


@pytest.mark.parametrize("count, total", [(0, 10), (3, 10), (10, 10), (2500, 10_000)])
def test_intervals_are_wilsons(count, total):
    expected = binomtest(count, total).proportion_ci(method="wilson")
    assert estimate(count, total)[1:] == pytest.approx(tuple(expected))


def test_the_interval_of_a_median_is_the_textbook_pair_of_ranks():
    assert quantile([0] + [1] * 100, 0.5) == (50, 40, 61)
