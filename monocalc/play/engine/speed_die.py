"""The Speed Die: who rolls it, the moves that it offers, and where Mr. Monopoly goes."""

from monocalc.game.dice import BUS, NOT_ROLLED, SPEED_DIE
from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import BANK, Ask
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.streams import below

_BUS_MOVES = 3


@kernel
def throw_speed_die(game: State, board: Board) -> int:
    """It has random numbers of its own, so that the white dice fall as they would without it."""
    if not board.speed_die:
        return NOT_ROLLED
    return SPEED_DIE[below(game.hidden.speed_die_stream, len(SPEED_DIE))]


@kernel
def rolls_speed_die(game: State, board: Board) -> bool:
    """Not on the first lap, and not when trying for doubles."""
    return game.at[game.roller] != board.length and not game.first_lap >> game.roller & 1


@kernel
def choice_given(first: int, second: int, face: int) -> Ask:
    """The decision that these dice put to the roller, if any."""
    if face == BUS:
        return Ask.BUS
    return Ask.TRIPLE if first == second == face < BUS else Ask.NOTHING


@kernel
def moves_offered(game: State, board: Board) -> int:
    """How many the pending decision has: none, unless it is BUS or TRIPLE."""
    return _BUS_MOVES * (game.asked == Ask.BUS) + board.length * (game.asked == Ask.TRIPLE)


@kernel
def steps_of_move(game: State, move: int) -> int:
    """A Bus goes by one white die, the other, or both. Three of a kind goes up to a whole lap."""
    if game.asked == Ask.TRIPLE:
        return move + 1
    return game.dice if move == 2 else game.dice - game.first_die if move else game.first_die


@kernel
def steps_to(game: State, board: Board, square: int) -> int:
    """Of the longest move on offer that ends on a square; 0 if none does."""
    longest = 0
    for move in range(moves_offered(game, board)):
        steps = steps_of_move(game, move)
        if (game.at[game.roller] + steps) % board.length == square:
            longest = max(longest, steps)
    return longest


@kernel
def mr_monopolys_steps(game: State, board: Board) -> int:
    """To the next deed that the bank holds, or else to the next rent; 0 if there is neither."""
    to_rent = 0
    for steps in range(1, board.length):
        square = (game.at[game.roller] + steps) % board.length
        owner = game.owner[square]
        if board.group[square] >= 0 and owner == BANK:
            return steps
        if not to_rent and owner >= 0 and owner != game.roller and game.level[square] != MORTGAGED:
            to_rent = steps * (board.jail_rent_share > 0 or game.at[owner] != board.length)
    return to_rent
