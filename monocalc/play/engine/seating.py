"""Whom to ask next."""

from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.records import State


@kernel
def first_of(game: State, seats: int, start: int) -> int:
    """The first of some seats, going round the table from `start`."""
    twice = (seats | seats << game.players) >> start
    seat = start + (twice & -twice).bit_length() - 1
    return seat - game.players * (seat >= game.players)


@kernel
def attending(game: State, occasion: int) -> int:
    """The players still in the game who want to be asked on an occasion."""
    seats = 0
    for seat in range(game.players):
        if game.attends[seat] & occasion:
            seats |= 1 << seat
    return seats & game.standing


@kernel
def is_standing(game: State, seat: int) -> bool:
    """Whether this is the seat of a player who has not gone bankrupt."""
    return bool(0 <= seat < game.players and game.standing >> seat & 1)


@kernel
def players_left(game: State) -> int:
    count = 0
    for seat in range(game.players):
        count += game.standing >> seat & 1
    return count
