"""People bring positions that these bots would never reach, so most games begin with a detour.

It may be quiet, with no trades, as at many a real table. It may end in an upset, or in a deal that
nobody chose.
"""

from monocalc.bots.valuation.bundles import draft_settlement, ways_to_settle
from monocalc.bots.valuation.prices import book_price
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.bots.valuation.verdicts import value_position
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import MOST_OFFERS, Fault
from monocalc.play.engine.deals import close_deal, deal_fault
from monocalc.play.engine.deeds import hand_over, level_range, places
from monocalc.play.engine.records import Board, State, Stream
from monocalc.play.engine.seating import first_of
from monocalc.play.engine.streams import below

QUIET, UPSET, DEAL = 1, 2, 4
ROUTES = (0, QUIET, UPSET, QUIET | UPSET, QUIET | DEAL)
PRICE_SPREAD = 3  # units, either way from list prices
_TRIES = 200


@kernel
def end_detour(
    game: State, board: Board, odds: Odds, sheet: Worksheet, stream: Stream, route: int
) -> None:
    for seat in range(game.players):
        game.offers_left[seat] = MOST_OFFERS
    if route & UPSET:
        _upset(game, board, stream)
    if route & DEAL:
        _force_a_deal(game, board, odds, sheet, stream)


@kernel
def _force_a_deal(game: State, board: Board, odds: Odds, sheet: Worksheet, stream: Stream) -> None:
    """One that completes a set, at any price: this shows what a set is worth in cash."""
    deal, spread = game.deal, int(PRICE_SPREAD * odds.unit)
    value_position(game, board, odds, sheet)
    for _ in range(_TRIES if odds.colours else 0):
        seat, group = below(stream, game.players), below(stream, odds.colours)
        ways = ways_to_settle(sheet, odds, seat, group)
        if ways and draft_settlement(sheet, odds, deal, seat, group, below(stream, ways)):
            deal.cash = (
                int(book_price(sheet, odds, deal, seat)) + below(stream, 2 * spread) - spread
            )
            if deal_fault(game, board, deal) == Fault.NONE:
                close_deal(game, board, deal)
                return


@kernel
def _upset(game: State, board: Board, stream: Stream) -> None:
    """Move deeds and cash at random, to show what positions that no bot would choose are worth."""
    for group in range(board.groups):
        if below(stream, 3) == 0 and level_range(game, board, group)[1] <= 0:
            taker = first_of(game, game.standing, below(stream, game.players))
            for index in places(board, group):
                if game.owner[board.deeds[index]] >= 0 and below(stream, 4):
                    hand_over(game, board, board.deeds[index], taker)
    for seat in range(game.players):
        other = first_of(game, game.standing, below(stream, game.players))
        moved = game.cash[seat] * below(stream, 100) // 100
        game.cash[seat] -= moved
        game.cash[other] += moved
