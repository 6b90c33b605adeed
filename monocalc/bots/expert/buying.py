"""Buying from the bank: a deed is worth what it would pay to get it from the keenest rival."""

from monocalc.bots.expert.seeing import look
from monocalc.bots.records import Bot, Choice
from monocalc.bots.valuation.prices import limits, take_stock
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE, Action, Ask
from monocalc.play.engine.deals import add_deed, start_deal
from monocalc.play.engine.deeds import held, spare
from monocalc.play.engine.records import Board, State

COMFORT = 2  # units of spare cash left, with which it buys without a thought


@kernel
def buy(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Choice:
    """Its answer to BUY or BID. If no rival could match the price, it tries the auction."""
    me, square = game.actor, game.square
    price, funds = board.price[square], spare(game, board, me)
    keenest, rank, richest = NONE, (-1, 0), 0
    for rival in range(game.players):
        if rival != me and game.standing >> rival & 1:
            means = spare(game, board, rival)
            richest = max(richest, means)
            found = (held(game, board, rival, board.group[square]), means)
            if found > rank:
                keenest, rank = rival, found
    if game.asked == Ask.BUY:
        if board.auctions and richest < price <= funds:
            return Action.PASS, NONE, 0
        if funds - price >= COMFORT * odds.unit:
            return Action.BUY, NONE, 0
    look(game, board, bot, sheet)
    sheet.owner[square] = keenest
    sheet.cash[keenest] -= min(price, rank[1])
    take_stock(sheet, odds)
    deal = bot.answer.deal
    start_deal(deal, me, keenest)
    add_deed(deal, square)
    _, most, _ = limits(sheet, odds, deal, me)
    limit = min(max(int(most * bot.style.keenness), board.loan[square]), funds)
    if game.asked == Ask.BID:
        return Action.BID, NONE, limit
    return Action.BUY if limit >= price else Action.PASS, NONE, 0
