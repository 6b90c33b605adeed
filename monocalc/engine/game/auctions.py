"""Auctions of deeds, and of buildings in a shortage.

Each player names a limit in secret. The highest wins and pays one more than the next highest,
which is where open bidding would have stopped. A tie goes to whoever was asked first.
"""

from monocalc.engine.game.codes import BANK, NONE, Action, Ask
from monocalc.engine.game.deeds import buyers, room, set_level, spare, supply, takes_hotel
from monocalc.engine.game.ledger import first_of, owe
from monocalc.engine.game.records import Board, State
from monocalc.runtime.marks import kernel


@kernel
def go_round(game: State, asked: Ask, seats: int, start: int) -> None:
    """Put one question to each of some seats."""
    game.asked, game.invited, game.bidders = asked, seats, seats
    game.actor = game.first_bidder = first_of(game, seats, start)
    game.hidden.leader, game.hidden.best_bid, game.hidden.next_bid = NONE, 0, 0


@kernel
def auction_deed(game: State, board: Board, square: int) -> None:
    game.square = square
    if buyers(game, board):
        go_round(game, Ask.BID, buyers(game, board), game.roller + 1)


@kernel
def request_building(game: State, board: Board, square: int) -> None:
    """Build, unless there may not be enough to go round: then ask who wants how many."""
    seat, hotel = game.actor, takes_hotel(game, square)
    able, places = 0, 0
    for other in range(game.players):
        count = room(game, board, other, hotel, spare(game, board, other))
        able |= (count > 0) << other
        places += count
    if able != 1 << seat and places > supply(game, hotel):
        game.square, game.builder, game.claimants, game.claimed = square, seat, 0, 0
        go_round(game, Ask.WANT, able, seat)
    else:
        _build(game, square, board.house[square])


@kernel
def take_want(game: State, board: Board, count: int) -> None:
    game.claimants |= (count > 0) << game.actor
    game.claimed += count
    if _ask_next(game, Ask.WANT):
        return
    is_short = game.claimed > supply(game, takes_hotel(game, game.square))
    if is_short and game.claimants != 1 << game.builder:
        go_round(game, Ask.BID_BUILDING, game.claimants, game.builder)
    else:
        _build(game, game.square, board.house[game.square])


@kernel
def take_bid(game: State, board: Board, asked: Ask, square: int, limit: int) -> None:
    is_builder = asked == Ask.BID_BUILDING and game.actor == game.builder  # bids even at no cost
    if limit > game.hidden.best_bid or is_builder:
        game.hidden.leader, game.hidden.leader_square = game.actor, square
        game.hidden.best_bid, game.hidden.next_bid = limit, game.hidden.best_bid
    else:
        game.hidden.next_bid = max(game.hidden.next_bid, limit)
    if _ask_next(game, asked) or game.hidden.leader == NONE:
        return
    price = min(game.hidden.best_bid, game.hidden.next_bid + 1)
    if asked == Ask.BID:
        owe(game, game.hidden.leader, BANK, price, Action.PURCHASE, game.square, True)
    else:
        _build(game, game.hidden.leader_square, max(price, board.house[game.hidden.leader_square]))


@kernel
def _ask_next(game: State, asked: Ask) -> bool:
    """Pass the question on, if anyone has yet to answer it."""
    game.bidders &= ~(1 << game.actor)
    if game.bidders:
        game.asked, game.actor = asked, first_of(game, game.bidders, game.actor)
    return bool(game.bidders)


@kernel
def _build(game: State, square: int, price: int) -> None:
    set_level(game, square, game.level[square] + 1)
    owe(game, game.owner[square], BANK, price, Action.BUILDING, square, True)
