"""Positions from real games, each from a game of its own so that they are independent."""

from collections.abc import Iterator, Sequence
from itertools import count

from monocalc.bots import series
from monocalc.bots.lineup import line_up
from monocalc.game.files.edition_file import load_edition
from monocalc.game.position import Position, unnamed
from monocalc.play.engine.records import State
from monocalc.play.engine.setup import new_game, position_of

EDITION = load_edition()


def stopped_games(bots: Sequence[str], rounds: Sequence[int], seed: int) -> Iterator[State]:
    """Games stopped after each of some rounds in turn, if nobody is out."""
    lineup = line_up(bots, seed, EDITION, None, {})
    opening, players = new_game(lineup.position), lineup.bots()
    for number in count():
        opening.most_rounds = rounds[number % len(rounds)]
        game = series.play(EDITION, opening, players, seed, range(number, number + 1)).last
        if game.standing == opening.standing:
            game.roller = 0
            yield game


def position_in(game: State) -> Position:
    return position_of(game, EDITION, [unnamed(seat) for seat in range(game.players)])
