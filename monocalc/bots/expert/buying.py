"""Buying from the bank: a deed is worth what it would pay to get it from the keenest rival."""

from monocalc.bots.expert.seeing import look
from monocalc.bots.seats import Choice, Seat
from monocalc.bots.valuation.portable import Odds, View
from monocalc.bots.valuation.prices import limits, take_stock
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import NONE, Action, Ask
from monocalc.play.engine.deals import add_deed, start_deal
from monocalc.play.engine.deeds import held, spare
from monocalc.play.engine.records import Board, Game

COMFORT = 2  # units of spare cash left, with which it buys without a thought


@kernel
def buy(game: Game, board: Board, seat: Seat, odds: Odds, view: View) -> Choice:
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
    look(game, board, seat, view)
    view.owner[square] = keenest
    view.cash[keenest] -= min(price, rank[1])
    take_stock(view, odds)
    deal = seat.answer.deal
    start_deal(deal, me, keenest)
    add_deed(deal, square)
    _, most, _ = limits(view, odds, deal, me)
    limit = min(max(int(most * seat.style.keenness), board.loan[square]), funds)
    if game.asked == Ask.BID:
        return Action.BID, NONE, limit
    return Action.BUY if limit >= price else Action.PASS, NONE, 0
