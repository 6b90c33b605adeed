"""Rounds, and the end of a timed game: the richest player wins."""

from monocalc.engine.game.codes import NONE, Action, Ask
from monocalc.engine.game.deeds import worth
from monocalc.engine.game.ledger import is_standing, note
from monocalc.engine.game.records import Board, State
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel


@kernel
def place_in_round(game: State, seat: int) -> int:
    return seat - game.starter + game.players * (seat < game.starter)


@kernel
def rounds_left(game: State) -> float:
    """Of a timed game, counting the roller's turn as still to come."""
    return game.last_round - game.rounds + 1 - place_in_round(game, game.roller) / game.players


@kernel
def net_worth(game: State, board: Board, seat: int) -> int:
    """Cash, deeds at their list price or half that if mortgaged, and buildings at cost."""
    total = worth(game, board, seat)
    for index in range(board.deed_count):
        square = board.deeds[index]
        if game.owner[square] == seat and game.level[square] == MORTGAGED:
            total -= board.price[square] - board.price[square] // 2
    return total


@kernel
def is_richest(game: State, board: Board, seat: int) -> bool:
    most = 0
    for player in range(game.players):
        most = max(most, net_worth(game, board, player))
    return net_worth(game, board, seat) == most


@kernel
def call_time(game: State, board: Board) -> None:
    """A tie goes to the player with more cash, and then to the one who plays later in a round."""
    game.asked, most = Ask.OVER, (-1, 0)
    for step in range(game.players):
        seat = (game.starter + step) % game.players
        if is_standing(game, seat):
            counted = net_worth(game, board, seat), game.cash[seat]
            note(game, Action.NET_WORTH, seat, NONE, counted[0], NONE, 0)
            if counted >= most:
                game.winner, most = seat, counted
    note(game, Action.WINS, game.winner, NONE, 0, NONE, 0)
