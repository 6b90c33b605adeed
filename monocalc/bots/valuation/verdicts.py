"""What a host asks of the valuation: everyone's chances, and the verdict on a deal."""

from typing import Annotated

from monocalc.bots.valuation.appraisal import survey
from monocalc.bots.valuation.bargaining import Stance, careful_limits, reserve_price
from monocalc.bots.valuation.features import REACH
from monocalc.bots.valuation.prices import EXACT, appraise_paying, exchange, limits, take_stock
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import Record, Vector
from monocalc.play.engine.clock import rounds_left
from monocalc.play.engine.codes import BANK, Fault
from monocalc.play.engine.deals import cash_paid, deed_in_deal_fault, interest_due, shortfall
from monocalc.play.engine.records import MOST_DEEDS_IN_DEAL, Board, BySeat, Offer, State


class Hurdles(Record):
    """What stands in the way of a deal, and what it leaves each side."""

    deed_faults: Annotated[Vector[Fault], MOST_DEEDS_IN_DEAL]
    short: BySeat[int]  # even after selling and mortgaging everything
    cash: BySeat[int]  # negative for a side that must then raise some


class Prices(Record):
    """Of a deal, from the proposer to the partner. `valuer.Verdict` says what each is."""

    least: int
    most: int
    asks: int
    bids: int
    after: BySeat[float]
    reach: BySeat[float]  # the rent a round that a player's sets would earn, built with the spare


@kernel
def read_table(game: State, board: Board, sheet: Worksheet) -> None:
    """Copy what lies on the table, as if every pending debt were paid."""
    sheet.players, sheet.houses, sheet.count = game.players, game.houses, 0
    sheet.rounds_left = rounds_left(game) if game.last_round else 0.0
    sheet.reluctance, sheet.has_moved = 0.0, True
    for step in range(game.players):
        player = (game.roller + step) % game.players
        sheet.cash[player], sheet.at[player] = game.cash[player], game.at[player]
        sheet.jail_cards[player], sheet.chance[player] = game.jail_cards[player], 0.0
        if game.standing >> player & 1:
            sheet.seats[sheet.count] = player
            sheet.count += 1
    for index in range(game.debt_count):
        debt = game.debts[index]
        sheet.cash[debt.debtor] -= debt.amount
        if debt.creditor != BANK:
            sheet.cash[debt.creditor] += debt.amount
    for index in range(board.deed_count):
        square = board.deeds[index]
        sheet.owner[square], sheet.level[square] = game.owner[square], game.level[square]


@entry
def value_position(game: State, board: Board, odds: Odds, sheet: Worksheet) -> None:
    """Leave everyone's chance in `sheet.before`, by the network that is on the sheet."""
    read_table(game, board, sheet)
    take_stock(sheet, odds)


@entry
def check_deal(game: State, board: Board, deal: Offer, found: Hurdles) -> None:
    for index in range(deal.count):
        found.deed_faults[index] = deed_in_deal_fault(game, board, deal, index)
    for seat in (deal.proposer, deal.partner):
        found.short[seat] = shortfall(game, board, deal, seat, 0)
        paid = cash_paid(deal, seat) + interest_due(game, board, deal, seat)
        found.cash[seat] = game.cash[seat] - paid


@entry
def price_deal(sheet: Worksheet, odds: Odds, stance: Stance, deal: Offer, prices: Prices) -> None:
    """After `value_position`."""
    margin = stance.margin * odds.unit
    bounds = careful_limits(sheet, odds, stance, deal, deal.partner, True)
    prices.asks = -reserve_price(bounds, stance.share, margin)
    bounds = careful_limits(sheet, odds, stance, deal, deal.proposer, False)
    prices.bids = reserve_price(bounds, stance.settles, margin)
    prices.least, prices.most, _ = limits(sheet, odds, deal, deal.proposer, 0.0, EXACT)
    exchange(sheet, odds, deal, 1)
    survey(sheet, odds)
    appraise_paying(sheet, odds, deal.proposer, deal.partner, deal.cash)
    exchange(sheet, odds, deal, -1)
    for seat in range(sheet.players):
        prices.after[seat] = sheet.chance[seat]
        prices.reach[seat] = sheet.facts[seat][REACH] * (sheet.count - 1)
