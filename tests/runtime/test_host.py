"""Python's host: traps, threads, processes, and the constants that it keeps."""

import ctypes
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_all_start_methods, get_context

import pytest

from monocalc.games import Game, Move, simulate
from monocalc.games.setup import new_game
from monocalc.rules.edition_file import edition_from
from monocalc.rules.errors import InputError
from tests.runtime.building import in_python
from tests.support import refusal

BOTS = ["expert", "set-trader", "holder"]
BEYOND_MEMORY = 2**24  # as a count of debts


def test_a_trap_in_a_run_is_one_error_with_the_seed_and_the_next_run_works(monkeypatch):
    def damaged(position):
        game = new_game(position)
        game.debt_count = BEYOND_MEMORY
        return game

    with ThreadPoolExecutor(1) as thread:
        expected = simulate(BOTS, 3, 77, executor=thread)
        with monkeypatch.context() as patch:
            patch.setattr("monocalc.games.simulation.new_game", damaged)
            with pytest.raises(InputError, match=r"seed 77.*out of bounds.*fault in monocalc"):
                simulate(BOTS, 3, 77, executor=thread)
            message = refusal("simulate", "--games", 3, "--seed", 77)
        assert "seed 77" in message and "Traceback" not in message
        assert simulate(BOTS, 3, 77, executor=thread) == expected


def test_a_trap_in_a_game_names_its_seed_and_changes_nothing():
    game, twin = Game(2, seed=77), Game(2, seed=77)
    game.state.debt_count = BEYOND_MEMORY
    with pytest.raises(InputError, match=r"seed 77.*engine failed"):
        game.apply(Move("pass"))
    with pytest.raises(InputError, match=r"seed 78.*engine failed"):
        game.rollout(1, seed=78)
    game.state.debt_count = 0
    for each in (game, twin):
        each.apply(Move("pass"))
    assert bytes(game.state) == bytes(twin.state)


def after_a_while(game):
    game = game.copy()
    for _ in range(40):
        game.apply(game.suggest())
    return game.view.cash, game.rollout(3)


def test_threads_share_games_and_editions_without_mixing_them():
    """There are more boards than an instance keeps."""
    games = [
        Game(
            2,
            1,
            edition=edition_from(
                {"extends": "us", "squares": {"3": {"price": 60 + n}, "9": {"price": 120 + n}}}
            ),
        )
        for n in range(11)
    ]
    expected = [after_a_while(game) for game in games]
    assert len({cash for cash, _ in expected}) == len(games)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(after_a_while, games * 2)) == expected * 2


@pytest.mark.parametrize("method", sorted({"spawn", "fork"} & {*get_all_start_methods()}))
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_pool_of_processes_gives_the_same_results(method):
    game = Game(3, seed=2)
    for _ in range(60):
        game.apply(game.suggest())
    with ProcessPoolExecutor(2, get_context(method)) as pool:
        assert simulate(BOTS, 9, 4) == simulate(BOTS, 9, 4, executor=pool)
        assert pool.submit(after_a_while, game).result() == after_a_while(game)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_it_plays_where_addresses_are_limited():
    code = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9,) * 2);"
        f"from monocalc.games import simulate; print(simulate({BOTS}, 9, 4, jobs=2).turns)"
    )
    assert int(in_python("-c", code, OPENBLAS_NUM_THREADS="1")) == simulate(BOTS, 9, 4).turns


def test_ctrl_c_while_a_board_is_copied_in_spoils_no_later_game(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    game = Game(2)
    with ThreadPoolExecutor(1) as new_thread:
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(ctypes, "memmove", interrupted)
            new_thread.submit(game.apply, Move("pass")).result()
        # Not a game, which would never end on a blank board.
        there = new_thread.submit(new_game, game.terms.position).result()
    assert bytes(there) == bytes(new_game(game.terms.position))
