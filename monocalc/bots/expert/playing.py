"""The expert as one compiled bot: which part of it answers each question."""

from monocalc.bots.expert.buying import buy
from monocalc.bots.expert.housekeeping import cheapest_cash, improve
from monocalc.bots.expert.jail import jail
from monocalc.bots.expert.judging import calm_down, reply
from monocalc.bots.expert.proposing import propose
from monocalc.bots.expert.seeing import draw, is_ending
from monocalc.bots.records import Bot, Choice
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.bots.yardsticks.holder import hold
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE, Action, Ask
from monocalc.play.engine.deeds import spare
from monocalc.play.engine.records import Board, State


@kernel
def expert(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Choice:
    asked, style = game.asked, bot.style
    calm_down(game, bot)
    if asked == Ask.REPLY:
        return reply(game, board, bot, odds, sheet), NONE, 0
    if asked == Ask.MANAGE and style.attention < 1 and abs(draw(bot)) > style.attention:
        return Action.PASS, NONE, 0
    may_deal = asked == Ask.MANAGE and not game.debt_count
    if asked == Ask.DEBT and not game.debts[game.debt_count - 1].chosen:
        may_deal = style.tactics and spare(game, board, game.actor) < game.amount
    if may_deal and style.plans and propose(game, board, bot, odds, sheet):
        return Action.OFFER, NONE, 0
    if style.tactics or is_ending(game, bot):
        if asked == Ask.MANAGE:
            return improve(game, board, bot, odds)
        if asked == Ask.BUY or asked == Ask.BID:
            return buy(game, board, bot, odds, sheet)
        if asked == Ask.JAIL:
            return jail(game, board, bot, odds), NONE, 0
        if asked == Ask.DEBT:
            square = cheapest_cash(game, board, bot, odds, game.amount - game.cash[game.actor])
            if square != NONE:
                return Action.SELL if game.level[square] else Action.MORTGAGE, square, 0
    return hold(game, board)
