"""Put the pending decision to a compiled bot."""

import math

from monocalc.engine.bots.beliefs import draw, is_ending, look
from monocalc.engine.bots.haggling import propose
from monocalc.engine.bots.holder import hold, is_idle
from monocalc.engine.bots.housekeeping import buy, cheapest_cash, improve, jail
from monocalc.engine.bots.manners import may_open, meets_tags, note_opening
from monocalc.engine.bots.pricing import calm_down, reply
from monocalc.engine.bots.records import Bot, Bots, Brain, Play
from monocalc.engine.bots.traders import hoard, reply_at_book, trade
from monocalc.engine.game.codes import NONE, Action, Ask
from monocalc.engine.game.deeds import held, spare
from monocalc.engine.game.ledger import owed_by
from monocalc.engine.game.moving import land, move_forward, moves_offered, steps_of_move
from monocalc.engine.game.records import Board, State
from monocalc.engine.valuation.appraisal import appraise, survey
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.runtime.marks import entry, inlined, kernel
from monocalc.runtime.records import copy_record

DEED_WORTH = 0.5  # of the price, beyond it, to a bot with no model: for each held of the set too


@kernel
def steer(game: State, board: Board, odds: Odds, bots: Bots) -> int:
    """The actor's best square. What each is worth to the actor is left in `square_worth`."""
    bot, after = bots.each[game.actor], bots.scratch
    for square in range(board.length):
        bots.square_worth[square] = -math.inf
    for move in range(moves_offered(game, board)):
        copy_record(after, game)
        after.logging, after.asked = False, Ask.NOTHING
        move_forward(after, board, steps_of_move(game, move))
        square = after.at[game.actor]
        land(after, board)
        _advance_the_salary(after, board)
        if bot.brain == Brain.EXPERT and bot.style.tactics:
            worth = _by_the_model(after, board, bot, odds, bots.sheet)
        else:
            worth = _by_the_cash(after, board)
        bots.square_worth[square] = max(bots.square_worth[square], worth)
    return best_square(board, bots)


@kernel
def best_square(board: Board, bots: Bots) -> int:
    best = 0
    for square in range(board.length):
        if bots.square_worth[square] > bots.square_worth[best]:
            best = square
    return best


@kernel
def _advance_the_salary(game: State, board: Board) -> None:
    """A token that is further round the board is that much nearer to its next salary."""
    at = game.at[game.roller]
    square = board.jail if at == board.length else at
    game.cash[game.roller] += board.salary * square // board.length


@kernel
def _can_buy(game: State, board: Board) -> bool:
    return game.asked == Ask.BUY and board.price[game.square] <= spare(game, board, game.roller)


@kernel
def _by_the_model(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> float:
    look(game, board, bot, sheet)
    if _can_buy(game, board):
        sheet.owner[game.square] = game.roller
        sheet.cash[game.roller] -= board.price[game.square]
    survey(sheet, odds)
    appraise(sheet, odds)
    return sheet.chance[game.roller]


@kernel
def _by_the_cash(game: State, board: Board) -> float:
    me, bonus = game.roller, 0.0
    if _can_buy(game, board):
        count = 1 + held(game, board, me, board.group[game.square])
        bonus = DEED_WORTH * count * board.price[game.square]
    return game.cash[me] - owed_by(game, me) + bonus


@kernel
def expert(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Play:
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


@entry
@inlined
def consult(game: State, board: Board, odds: Odds, bots: Bots) -> None:
    """Leave the answer of the actor's bot in its `answer`."""
    bot = bots.each[game.actor]
    if bot.brain == Brain.HOLDER and is_idle(game):  # most of its turns, and too little for a call
        bot.answer.action, bot.answer.square, bot.answer.amount = Action.PASS, NONE, 0
    else:
        _deliberate(game, board, odds, bots)


@kernel
def _deliberate(game: State, board: Board, odds: Odds, bots: Bots) -> None:
    bot, left = bots.each[game.actor], game.offers_left[game.actor]
    choice, deal = _choose(game, board, odds, bots), bot.answer.deal
    for spent in range(1, left + 1):  # an offer that may not be made is taken as refused
        if choice[0] != Action.OFFER:
            break
        if may_open(game, board, bot, deal) and meets_tags(game, board, bots.tags, deal):
            break
        reply, game.reply[game.actor] = game.reply[game.actor], Action.PASS
        game.offers_left[game.actor] = left - spent
        choice = _choose(game, board, odds, bots)
        game.offers_left[game.actor], game.reply[game.actor] = left, reply
    if choice[0] == Action.OFFER and game.is_polite:
        note_opening(game, board, bot, deal)
    bot.answer.action, bot.answer.square, bot.answer.amount = choice


@kernel
def _choose(game: State, board: Board, odds: Odds, bots: Bots) -> Play:
    bot = bots.each[game.actor]
    if game.asked == Ask.BUS or game.asked == Ask.TRIPLE:
        return Action.MOVE, steer(game, board, odds, bots), 0
    if bot.brain == Brain.EXPERT:
        return expert(game, board, bot, odds, bots.sheet)
    choice = (Action.PASS, NONE, 0) if is_idle(game) else hold(game, board)
    if bot.brain == Brain.SET_TRADER:
        return trade(game, board, bot, odds, choice)
    if bot.brain == Brain.HOARDER or bot.brain == Brain.NEVER_SELLER:
        return hoard(game, board, bot, choice)
    if bot.brain == Brain.LIST_PRICE and game.asked == Ask.REPLY:
        return reply_at_book(game, board)
    return choice
