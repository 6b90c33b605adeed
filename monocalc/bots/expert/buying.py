"""Buying from the bank: a deed is worth what it would pay to get it from the keenest rival."""

from monocalc.bots.expert.seeing import is_ending, look
from monocalc.bots.records import Bot, Choice
from monocalc.bots.valuation.appraisal import survey
from monocalc.bots.valuation.prices import ROUGH, appraise_paying, most_to_pay, take_stock
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE, Action, Ask
from monocalc.play.engine.deeds import held, spare
from monocalc.play.engine.records import Board, State

COMFORT = 2  # units of spare cash left, with which it buys without a thought


@kernel
def keenest_rival(game: State, board: Board) -> int:
    """For the deed on sale: who holds most of its set, and of those the richest."""
    keenest, rank = NONE, (-1, 0)
    for rival in range(game.players):
        if rival != game.actor and game.standing >> rival & 1:
            found = (held(game, board, rival, board.group[game.square]), spare(game, board, rival))
            if found > rank:
                keenest, rank = rival, found
    return keenest


@kernel
def buy(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Choice:
    """Its answer to BUY or BID. If no rival could match the price, it tries the auction."""
    me, square = game.actor, game.square
    price, funds = board.price[square], spare(game, board, me)
    if game.asked == Ask.BUY:
        richest = 0
        for rival in range(game.players):
            if rival != me and game.standing >> rival & 1:
                richest = max(richest, spare(game, board, rival))
        if board.auctions and richest < price <= funds:
            return Action.PASS, NONE, 0
        if funds - price >= COMFORT * odds.unit:
            return Action.BUY, NONE, 0
    look(game, board, bot, sheet)
    sheet.owner[square] = keenest = keenest_rival(game, board)
    sheet.cash[keenest] -= min(price, spare(game, board, keenest))
    take_stock(sheet, odds)
    chance, sheet.owner[square] = sheet.before[me], me
    survey(sheet, odds)
    appraise_paying(sheet, odds, me, keenest, price)
    most, _ = most_to_pay(sheet, odds, (me, keenest), chance, float(price), ROUGH)
    keenness = 1.0 if is_ending(game, bot) else bot.style.keenness
    limit = min(max(int(most * keenness), board.loan[square]), funds)
    if game.asked == Ask.BID:
        return Action.BID, NONE, limit
    return Action.BUY if limit >= price else Action.PASS, NONE, 0
