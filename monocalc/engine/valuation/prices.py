"""What a deal is worth in cash. A price is what one side pays the other; negative if it is paid.

No price here depends on the cash that was offered, so more cash never turns a yes into a no.
"""

import math

from monocalc.engine.game.records import Offer
from monocalc.engine.valuation.appraisal import appraise, survey
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel

_MOST_STEPS = 40
# Units. The search for a price ends after a step this small: within a dollar or so, or within ten.
EXACT, ROUGH = 0.02, 0.4
_USUAL_SLOPE = 0.15  # of `_lead`, for each unit paid
_TINY = 1e-12


@kernel
def exchange(sheet: Worksheet, odds: Odds, deal: Offer, way: int) -> None:
    """Carry out a deal but for its cash (way 1), or take it back (way -1)."""
    for index in range(deal.count):
        square = deal.deeds[index]
        giver = sheet.owner[square]
        taker = deal.proposer + deal.partner - giver
        sheet.owner[square] = taker
        if sheet.level[square] == MORTGAGED:
            sheet.cash[taker if way > 0 else giver] -= way * odds.interest[square]
    sheet.jail_cards[deal.proposer] -= way * deal.jail_cards
    sheet.jail_cards[deal.partner] += way * deal.jail_cards


@kernel
def make(sheet: Worksheet, odds: Odds, deal: Offer, way: int) -> None:
    """As `exchange`, with the cash."""
    exchange(sheet, odds, deal, way)
    sheet.cash[deal.proposer] -= way * deal.cash
    sheet.cash[deal.partner] += way * deal.cash


@kernel
def appraise_paying(sheet: Worksheet, odds: Odds, payer: int, payee: int, price: float) -> None:
    """The chances in a surveyed position if one player paid another."""
    payers, payees = sheet.cash[payer], sheet.cash[payee]
    sheet.cash[payer], sheet.cash[payee] = payers - price, payees + price
    appraise(sheet, odds)
    sheet.cash[payer], sheet.cash[payee] = payers, payees


@kernel
def appraise_deal(sheet: Worksheet, odds: Odds, deal: Offer, price: float) -> None:
    """The chances if a deal were made, and its proposer paid this price."""
    exchange(sheet, odds, deal, 1)
    survey(sheet, odds)
    appraise_paying(sheet, odds, deal.proposer, deal.partner, price)
    exchange(sheet, odds, deal, -1)


@kernel
def book_price(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> float:
    """The price at which the other side of a deal, not yet made, breaks even at list prices."""
    price = odds.card_worth * deal.jail_cards * (-1 if seat == deal.proposer else 1)
    for index in range(deal.count):
        square = deal.deeds[index]
        is_mortgaged = sheet.level[square] == MORTGAGED
        book = odds.price[square] - odds.loan[square] * is_mortgaged
        if sheet.owner[square] == seat:
            price -= book - odds.interest[square] * is_mortgaged
        else:
            price += book
    return price


@kernel
def _lead(chance: float, target: float) -> float:
    """Nearly half the gap in log-odds, which cash moves evenly. A logarithm would be slower."""
    ratio = (chance + _TINY) * (1 - target + _TINY) / (1 - chance + _TINY) / (target + _TINY)
    root = math.sqrt(math.sqrt(ratio))
    return root - 1 / root


@kernel
def most_to_pay(
    sheet: Worksheet, odds: Odds, sides: tuple[int, int], chance: float, start: float, near: float
) -> tuple[int, float]:
    """The most that one side can pay the other and keep some chance, and the last price tried.

    The sheet has been appraised at the price to start from, and is left so at the last one.
    The answer is at most all that the payer can raise, and beyond all that the other can if no
    price will do. The secant method finds it, with bisection wherever that would leave the bracket.
    """
    seat, other = sides
    most, least = _raisable(sheet, seat), -_raisable(sheet, other)
    low, high, target = least - 1, most + 1, min(chance, 1.0)
    price, last_price, last_gain = start, start, 0.0
    for step in range(_MOST_STEPS):
        if step:
            appraise_paying(sheet, odds, seat, other, price)
        gain = _lead(sheet.chance[seat], target)
        low, high = (max(price, low), high) if gain > 0 else (low, min(price, high))
        ahead = price + gain / _USUAL_SLOPE * odds.unit
        if step and gain != last_gain:
            ahead = price - gain * (price - last_price) / (gain - last_gain)
        ahead = min(max(ahead, least), most)
        if not low < ahead < high:
            ahead = (low + high) / 2
        last_price, last_gain, price = price, gain, ahead
        if step and abs(price - last_price) < max(near * odds.unit, 1.0):
            break
    return math.floor(price), last_price


@kernel
def _raisable(sheet: Worksheet, seat: int) -> float:
    return sheet.cash[seat] + sheet.stakes[seat].loans + sheet.stakes[seat].sunk


@kernel
def take_stock(sheet: Worksheet, odds: Odds) -> None:
    """Keep the chances in `before` and the deeds by set in `owned`, to measure deals against."""
    survey(sheet, odds)
    appraise(sheet, odds)
    for seat in range(sheet.players):
        sheet.before[seat] = sheet.chance[seat]
        for group in range(odds.groups):
            sheet.owned[group][seat] = sheet.sets[group].held[seat]


@kernel
def limits(
    sheet: Worksheet, odds: Odds, deal: Offer, seat: int, hurdle: float, near: float
) -> tuple[int, int, int]:
    """For one side: the least that the other gains by, the most that it gains by, and its `cap`.

    It counts only a gain in its chance of more than the hurdle, and finds the other side's limit
    only so `near`. `take_stock` comes first.
    """
    other, guess = deal.proposer + deal.partner - seat, book_price(sheet, odds, deal, seat)
    exchange(sheet, odds, deal, 1)
    survey(sheet, odds)
    appraise_paying(sheet, odds, seat, other, guess)
    most, tried = most_to_pay(sheet, odds, (seat, other), sheet.before[seat] + hurdle, guess, EXACT)
    least = -most_to_pay(sheet, odds, (other, seat), sheet.before[other], -tried, near)[0]
    payable = cap(sheet, odds, deal, seat)
    exchange(sheet, odds, deal, -1)
    return least, most, payable


@kernel
def cap(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> int:
    """What one side can pay without selling a building, once a deal is exchanged and surveyed.

    It also keeps it from parting with deeds for less than the bank would lend on them.
    """
    lent, gets_a_deed = 0, False
    for index in range(deal.count):
        square = deal.deeds[index]
        gets_a_deed |= sheet.owner[square] == seat
        lent += odds.loan[square] * (sheet.level[square] != MORTGAGED)
    most = int(max(sheet.cash[seat] + sheet.stakes[seat].loans, min(_raisable(sheet, seat), 0)))
    return min(most, -lent - 1) if deal.count and not gets_a_deed else most
