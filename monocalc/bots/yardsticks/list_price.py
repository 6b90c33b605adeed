"""`list-price`: a holder who accepts any deal that gains it 25 at book, and proposes none."""

from monocalc.bots.records import Choice
from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE, Action
from monocalc.play.engine.deals import cash_paid, interest_due
from monocalc.play.engine.records import Board, Offer, State

LEAST_GAIN = 25


@kernel
def book(game: State, board: Board, square: int) -> float:
    """The list price, halved by a mortgage."""
    return board.price[square] * (0.5 if game.level[square] == MORTGAGED else 1.0)


@kernel
def book_gain(game: State, board: Board, deal: Offer, me: int) -> float:
    """The change in one side's cash and deeds."""
    gain = -float(cash_paid(deal, me) + interest_due(game, board, deal, me))
    for index in range(deal.count):
        square = deal.deeds[index]
        gain += book(game, board, square) * (-1 if game.owner[square] == me else 1)
    return gain


@kernel
def reply_at_book(game: State, board: Board) -> Choice:
    gains = book_gain(game, board, game.deal, game.actor) >= LEAST_GAIN
    return Action.ACCEPT if gains else Action.REFUSE, NONE, 0
