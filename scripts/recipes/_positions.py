"""Positions from real games, each from a game of its own so that they are independent."""

from collections.abc import Iterator, Sequence
from itertools import count

from monocalc.engine.game.records import State
from monocalc.games import series
from monocalc.games.lineup import line_up
from monocalc.games.roster import VARIED
from monocalc.games.setup import new_game, position_of
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position import Position, unnamed

EDITION, ROUNDS = load_edition(), range(5, 31)


def stopped_games(
    bots: Sequence[str], rounds: Sequence[int], seed: int, edition: Edition = EDITION
) -> Iterator[State]:
    """Games stopped after each of some rounds in turn, if nobody is out."""
    lineup = line_up(bots, seed, edition, None, {})
    opening, players = new_game(lineup.position), lineup.bots()
    for number in count():
        opening.most_rounds = rounds[number % len(rounds)]
        game = series.play(edition, opening, players, seed, range(number, number + 1)).last
        if game.standing == opening.standing:
            game.roller = 0
            yield game


def position_in(game: State, edition: Edition = EDITION) -> Position:
    return position_of(game, edition, [unnamed(seat) for seat in range(game.players)])


def varied_positions(players: int, seed: int, edition: Edition = EDITION) -> Iterator[Position]:
    games = stopped_games([VARIED] * players, ROUNDS, seed, edition)
    return (position_in(game, edition) for game in games)


def untraded_positions(seed: int) -> Iterator[Position]:
    """Of four players, with every deed sold and no set complete, as in many family games."""
    for game in stopped_games(["holder"] * 4, ROUNDS, seed):
        if not any(game.colour_sets) and all(
            game.owner[deed.number] >= 0 for deed in EDITION.deeds
        ):
            yield position_in(game)
