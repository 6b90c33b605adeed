"""Carry out an option on a copy of the game, and ask the model about it."""

from monocalc.engine.adviser.records import Option, Study, Way
from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.beliefs import take_level
from monocalc.engine.bots.housekeeping import build_up
from monocalc.engine.bots.loop import advance
from monocalc.engine.bots.records import VARIED, Bot
from monocalc.engine.game.codes import BANK, NONE, Action, Ask, Fault
from monocalc.engine.game.deals import cash_paid, close_deal, shortfall
from monocalc.engine.game.deeds import hand_over, places, raisable
from monocalc.engine.game.ledger import owe
from monocalc.engine.game.legality import deed_fault
from monocalc.engine.game.machine import act, begin, step
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.game.streams import FIRST_SEAT, below, seed_stream
from monocalc.engine.valuation.appraisal import appraise, read_table, survey
from monocalc.engine.valuation.records import Odds
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

SEED = 14_142_135  # of every trial, so that the same question always gets the same answer
_KEEPING_HOUSE = (Way.AS_EXPERT, Way.AS_HOLDER, Way.STOREY, Way.SELLING)
_ANY_PRICE = 1 << 50


@kernel
def layouts(study: Study) -> int:
    """How many games stand for the opening. Trials take them in turn."""
    return study.opening.players**2 if study.question.is_typical else 1


@kernel
def _vary(study: Study, board: Board, layout: int) -> None:
    """Over all layouts, each player rolls first and holds each unseen deed equally often."""
    game = study.game
    game.roller, stream = layout % game.players, game.hidden.card_stream
    seed_stream(stream, SEED, game.roller, 0)
    for group in range(board.groups):
        shift = below(stream, game.players) + layout // game.players
        for index in places(board, group):
            square = board.deeds[index]
            if study.question.is_unseen[group]:
                hand_over(game, board, square, (game.owner[square] + shift) % game.players)


@kernel
def most_payable(game: State, board: Board, deal: Offer, seat: int) -> int:
    """All that one side of a deal could raise to pay the other."""
    return _ANY_PRICE + cash_paid(deal, seat) - shortfall(game, board, deal, seat, _ANY_PRICE)


@kernel
def _lay_out(study: Study, board: Board, option: Option, price: int, number: int) -> None:
    """Put the opening in `study.game`, with any deal or sale made at a price that can be paid."""
    game, deal = study.game, study.game.deal
    copy_record(game, study.opening)
    if study.question.is_typical:
        _vary(study, board, number % layouts(study))
    if option.way == Way.DEAL:
        copy_record(deal, option.answer.deal)
        price = min(price, most_payable(game, board, deal, deal.proposer))
        deal.cash = max(price, -most_payable(game, board, deal, deal.partner))
        close_deal(game, board, deal)
    elif option.way == Way.SALE:
        price = min(price, raisable(game, board, option.buyer))
        owe(game, option.buyer, BANK, price, Action.DEAL_CASH, NONE, True)
        hand_over(game, board, game.square, option.buyer)
        game.asked = Ask.NOTHING


@kernel
def appraise_game(study: Study, board: Board, odds: Odds) -> None:
    """Leave the model's chances for `study.game` on the sheet."""
    read_table(study.game, board, study.bots.sheet)
    survey(study.bots.sheet, odds)
    appraise(study.bots.sheet, odds)


@kernel
def guess(study: Study, board: Board, odds: Odds, option: Option, price: int, number: int) -> None:
    """Leave the model's chances on the sheet. It tells deals and sales apart, but not moves."""
    _lay_out(study, board, option, price, number)
    appraise_game(study, board, odds)


@kernel
def _seat(study: Study, number: int, seat: int) -> None:
    """Any three trials in a row give a seat each level once, and in time every mix comes up."""
    bot, shift = study.bots.each[seat], number if seat else 0
    copy_record(bot, study.expert)
    seed_stream(bot.stream, SEED, number, FIRST_SEAT + seat)
    for _ in range(seat):
        shift //= VARIED
    if bot.is_varied:
        take_level(bot, (number + shift) % VARIED)


@kernel
def carry_out(study: Study, board: Board, odds: Odds, index: int, number: int) -> None:
    """Leave in `study.game` the start of a trial of an option."""
    game, option = study.game, study.options[index]
    _lay_out(study, board, option, option.price, number)
    if option.way == Way.AS_PLAYED:
        copy_record(game, study.later)
    begin(game, board, SEED, number)
    for seat in range(game.players):
        _seat(study, number, seat)
    if option.way == Way.AS_PLAYED:
        act(game, board, option.answer)
        while game.asked == Ask.NOTHING and game.debt_count >= study.opening.debt_count > 0:
            step(game, board)
    elif option.way == Way.ANSWER:
        while game.actor != study.seat:  # those who bid before this player do so again
            advance(game, board, odds, study.bots)
        act(game, board, option.answer)
    elif option.way in _KEEPING_HOUSE:
        _keep_house(study, board, odds, option)
        _seat(study, number, study.seat)


@kernel
def next_move(study: Study, game: State, board: Board, odds: Odds, option: Option) -> Bot:
    """Give the asked player's bot, with its answer by an option. It is an expert, and deals not."""
    bot = study.bots.each[study.seat]
    copy_record(bot, study.expert)
    bot.style.plans, bot.style.tactics = 0, option.way != Way.AS_HOLDER
    hidden = 0  # the spared deeds look mortgaged already, while it chooses
    for index in range(option.spares):
        if game.level[option.spared[index]] == 0:
            game.level[option.spared[index]], hidden = MORTGAGED, hidden | 1 << index
    if option.way == Way.STOREY and game.asked == Ask.MANAGE:
        move = build_up(game, board, bot, odds, option.group, option.goal)
        bot.answer.action, bot.answer.square, bot.answer.amount = move
    else:
        consult(game, board, odds, study.bots)
    for square in range(board.length if option.way == Way.SELLING else 0):
        if deed_fault(game, board, study.seat, Action.SELL, square) == Fault.NONE:
            bot.answer.action, bot.answer.square = Action.SELL, square
    for index in range(option.spares):
        if hidden >> index & 1:
            game.level[option.spared[index]] = 0
    return bot


@kernel
def _keep_house(study: Study, board: Board, odds: Odds, option: Option) -> None:
    """Let the player act until they pass, or their debt is settled."""
    game, is_done = study.game, False
    while not is_done:
        if game.asked == Ask.NOTHING or game.actor != study.seat:
            advance(game, board, odds, study.bots)
        else:
            answer = next_move(study, game, board, odds, option).answer
            is_done = game.asked == Ask.MANAGE and answer.action == Action.PASS
            act(game, board, answer)
        is_done |= game.asked == Ask.OVER or game.debt_count < study.opening.debt_count
        is_done |= game.fault != Fault.NONE
