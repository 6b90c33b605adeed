"""The yardsticks as one compiled bot, so that what they share is compiled once."""

from monocalc.bots.seats import Brain, Choice, Model, Seat
from monocalc.bots.yardsticks.holder import hold
from monocalc.bots.yardsticks.list_price import reply_at_book
from monocalc.bots.yardsticks.set_trader import trade
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.records import Board, Game


@kernel
def yardstick(game: Game, board: Board, seat: Seat, model: Model) -> Choice:
    choice = hold(game, board)
    if seat.brain == Brain.SET_TRADER:
        return trade(game, board, seat, model, choice)
    if seat.brain == Brain.LIST_PRICE and game.asked == Ask.REPLY:
        return reply_at_book(game, board)
    return choice
