"""A first game after installing, and one decision of a game that Python holds."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import Result, beside_plain_loop, seconds
from monocalc.games import Game


def measure() -> Iterator[Result]:
    yield first_game()
    yield one_decision()


def first_game() -> Result:
    """Nothing is kept from one run to the next, so every run is as slow as the first."""

    def command(*words: str) -> None:
        subprocess.run([sys.executable, "-m", "monocalc", *words], check=True, capture_output=True)

    table = seconds(partial(command, "table", "landing"))
    games = seconds(partial(command, "simulate", "--games", "2"))
    detail = f"{games:.2f} s against {table:.2f} s"
    work = "The first monocalc simulate --games 2"
    return Result(work, games / table, "× monocalc table landing", detail, at_most=5)


def one_decision() -> Result:
    opening, moves = Game(players=4, seed=1), []
    game = opening.copy()
    while not game.over:
        moves.append(game.suggest("expert"))
        game.apply(moves[-1])

    def replay() -> None:
        game = opening.copy()
        for move in moves:
            _ = game.view
            game.apply(move)

    roll, took = beside_plain_loop(replay)
    each = took / len(moves)
    detail = (
        f"{each * 1e6:.0f} µs against {roll * 1e6:.2f} µs a roll, over {len(moves):,} decisions"
    )
    work = "Game.view and Game.apply for one decision"
    return Result(work, each / roll, "rolls of the plain loop", detail, at_most=250)
