"""Where a bot moves after a Bus or three of a kind. It tries each move on a copy of the game."""

import math

from monocalc.bots.expert.seeing import look
from monocalc.bots.records import Bot, Bots, Brain
from monocalc.bots.valuation.appraisal import appraise, survey
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.codes import Ask
from monocalc.play.engine.deeds import held, spare
from monocalc.play.engine.ledger import owed_by
from monocalc.play.engine.moving import land, move_forward
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.speed_die import moves_offered, steps_of_move

DEED_WORTH = 0.5  # of the price, beyond it, to a bot with no model: for each held of the set too


@entry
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
    game.cash[game.roller] += (
        board.salary * (board.jail if at == board.length else at) // board.length
    )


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
