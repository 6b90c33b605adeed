"""Put the pending decision to a compiled bot."""

from monocalc.bots.expert.playing import expert
from monocalc.bots.records import Bots, Brain
from monocalc.bots.steering import steer
from monocalc.bots.valuation.records import Odds
from monocalc.bots.yardsticks.hoarder import hoard
from monocalc.bots.yardsticks.holder import hold, is_idle
from monocalc.bots.yardsticks.list_price import reply_at_book
from monocalc.bots.yardsticks.set_trader import trade
from monocalc.play.compiled.marks import entry
from monocalc.play.engine.codes import NONE, Action, Ask
from monocalc.play.engine.records import Board, State


@entry
def consult(game: State, board: Board, odds: Odds, bots: Bots) -> None:
    """Leave the answer of the actor's bot in its `answer`."""
    bot = bots.each[game.actor]
    if game.asked == Ask.BUS or game.asked == Ask.TRIPLE:
        choice = (Action.MOVE, steer(game, board, odds, bots), 0)
    elif bot.brain == Brain.EXPERT:
        choice = expert(game, board, bot, odds, bots.sheet)
    else:
        choice = (Action.PASS, NONE, 0) if is_idle(game) else hold(game, board)
        if bot.brain == Brain.SET_TRADER:
            choice = trade(game, board, bot, odds, choice)
        elif bot.brain == Brain.HOARDER or bot.brain == Brain.NEVER_SELLER:
            choice = hoard(game, board, bot, choice)
        elif bot.brain == Brain.LIST_PRICE and game.asked == Ask.REPLY:
            choice = reply_at_book(game, board)
    bot.answer.action, bot.answer.square, bot.answer.amount = choice
