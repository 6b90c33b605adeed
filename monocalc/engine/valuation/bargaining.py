"""What a careful player wants of a deal, beyond breaking even."""

import math

from monocalc.engine.game.records import Board, BySeat, Offer, State
from monocalc.engine.valuation.appraisal import read_table
from monocalc.engine.valuation.bundles import (
    completes_a_set,
    draft_settlement,
    leads_on,
    merit,
    ways_to_settle,
)
from monocalc.engine.valuation.prices import (
    EXACT,
    ROUGH,
    appraise_deal,
    book_price,
    limits,
    make,
    take_stock,
)
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record

RICH = 9  # units of cash a player, once every deed is sold: from here a game may never end


class Stance(Record):
    """Sums of money are in units of the average price of a deed."""

    share: float  # of a deal's joint gain: what it wants when it is asked
    settles: float  # and what it comes down to in a deal that it has proposed to a shrewd rival
    margin: float  # what it wants on top
    doubt: float  # the least gain in its chance for which it completes a rival's set
    wariness: float  # how much of the harm of a proposer's next deal it charges for
    hurry: float  # what each unit of cash beyond RICH adds to the worth of completing a set


NEUTRAL = {
    "share": 0.5,
    "settles": 0.3,
    "margin": 0.03,
    "doubt": 0.015,
    "wariness": 0.5,
    "hurry": 0.2,
}


@kernel
def urgency(sheet: Worksheet, odds: Odds, stance: Stance, deal: Offer, seat: int) -> float:
    """Units added to a deal that completes a set of its own: nobody wins an endless game."""
    if sheet.rounds_left or not completes_a_set(sheet, odds, deal, seat):
        return 0.0
    return impatience(sheet, odds, stance)


@kernel
def impatience(sheet: Worksheet, odds: Odds, stance: Stance) -> float:
    cash = -sheet.unowned * odds.unit
    for order in range(sheet.count):
        cash += sheet.cash[sheet.seats[order]]
    return stance.hurry * max(cash / sheet.count / odds.unit - RICH, 0.0)


@kernel
def _threat(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> float:
    """What a player loses if the other side trades on with the deeds that it gets."""
    other, best, harm, sequel = deal.proposer + deal.partner - seat, 0.0, 0.0, sheet.sequel
    offered, price = deal.cash, int(book_price(sheet, odds, deal, deal.proposer))
    deal.cash = price
    make(sheet, odds, deal, 1)
    take_stock(sheet, odds)
    for index in range(deal.count):
        square = deal.deeds[index]
        group, is_got = odds.set_of[square], sheet.owner[square] == other
        for number in range(ways_to_settle(sheet, odds, other, group) * is_got):
            if draft_settlement(sheet, odds, sequel, other, group, number):
                found = merit(sheet, odds, sequel, 1.0) * (sequel.partner != seat)
                if found > best:
                    best, harm = found, sheet.before[seat] - sheet.chance[seat]
    make(sheet, odds, deal, -1)
    take_stock(sheet, odds)
    deal.cash = offered
    return max(harm, 0.0)


@kernel
def careful_limits(
    sheet: Worksheet, odds: Odds, stance: Stance, deal: Offer, seat: int, is_asked: bool
) -> tuple[int, int, int]:
    """The `limits` of one side. If it `is_asked`, the other can go straight on to another deal."""
    other = deal.proposer + deal.partner - seat
    hurdle = stance.doubt * completes_a_set(sheet, odds, deal, other)
    if is_asked and leads_on(sheet, odds, deal, other):
        hurdle += stance.wariness * _threat(sheet, odds, deal, seat)
    least, most, cap = limits(sheet, odds, deal, seat, hurdle, ROUGH)
    return least, most + int(urgency(sheet, odds, stance, deal, seat) * odds.unit), cap


@kernel
def reserve_price(bounds: tuple[int, int, int], share: float, margin: float) -> int:
    """The most that a player agrees to pay, who wants a share of the joint gain and a margin."""
    least, most, cap = bounds
    return min(math.floor(most - share * max(most - least, 0) - margin), cap)


class Prices(Record):
    """Of a deal, from the proposer to the partner."""

    least: int  # the partner gains if paid at least this
    most: int  # the proposer gains if paying at most this; below `least`, no price suits both
    asks: int  # the least that a player of the given stance would take as the partner
    bids: int  # the most that it would pay as the proposer
    after: BySeat[float]  # every player's chance of winning


@entry
def value_position(game: State, board: Board, odds: Odds, sheet: Worksheet) -> None:
    """Leave everyone's chance in `sheet.before`, by the network that is on the sheet."""
    read_table(game, board, sheet)
    take_stock(sheet, odds)


@entry
def price_deal(sheet: Worksheet, odds: Odds, stance: Stance, deal: Offer, prices: Prices) -> None:
    """After `value_position`."""
    margin = stance.margin * odds.unit
    bounds = careful_limits(sheet, odds, stance, deal, deal.partner, True)
    prices.asks = -reserve_price(bounds, stance.share, margin)
    bounds = careful_limits(sheet, odds, stance, deal, deal.proposer, False)
    prices.bids = reserve_price(bounds, stance.settles, margin)
    prices.least, prices.most, _ = limits(sheet, odds, deal, deal.proposer, 0.0, EXACT)
    appraise_deal(sheet, odds, deal, deal.cash)
    for seat in range(sheet.players):
        prices.after[seat] = sheet.chance[seat]
