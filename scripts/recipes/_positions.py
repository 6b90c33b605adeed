"""Positions from real games, each from a game of its own so that they are independent."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from monocalc.bots.lineup import line_up, shared_model
from monocalc.bots.loop import play_games
from monocalc.game.files.edition_file import load_edition
from monocalc.game.position import Position, unnamed
from monocalc.play.engine.records import EVENT, GAME, OUTCOME, Game
from monocalc.play.engine.setup import new_board, new_game, position_of
from monocalc.play.structs import blank

EDITION = load_edition()


def stopped_games(bots: Sequence[str], rounds: Sequence[int], seed: int) -> Iterator[Game]:
    """Games stopped after each of some rounds in turn, if nobody is out. One record is reused."""
    lineup, board, game = line_up(bots, seed, EDITION, None, {}), new_board(EDITION), blank(GAME)
    opening, seats, model = new_game(lineup.position, board), lineup.seats(), shared_model(EDITION)
    outcomes, no_log = np.zeros(1, OUTCOME), np.empty(0, EVENT)
    for number in count():
        board.most_rounds, outcomes["number"] = rounds[number % len(rounds)], number
        play_games(opening, game, board, seats, model, seed, outcomes, no_log)
        if game.standing == opening.standing:
            game.roller = 0
            yield game


def position_in(game: Game) -> Position:
    return position_of(game, EDITION, [unnamed(seat) for seat in range(game.players)])
