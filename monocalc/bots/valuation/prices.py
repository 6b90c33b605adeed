"""What a deal is worth in cash. A price is what one side pays the other; negative if it is paid.

No price here depends on the cash that was offered, so more cash never turns a yes into a no.
"""

import math

from monocalc.bots.valuation.features import appraise, survey
from monocalc.bots.valuation.portable import Deal, Odds, View, portable
from monocalc.game.holdings import MORTGAGED

SHARE = 0.35  # of what a deal gains both sides: the least that the neutral personality settles for
MARGIN = 0.03  # units: and this much more, for its trouble

_MOST_STEPS = 40
_LAST_STEP = 0.02  # units: after a step this small, the secant method is within a dollar or so
_TINY = 1e-12


@portable
def exchange(view: View, odds: Odds, deal: Deal, way: int) -> None:
    """Carry out a deal but for its cash (way 1), or take it back (way -1)."""
    for index in range(deal.count):
        square = deal.deeds[index]
        giver = view.owner[square]
        taker = deal.proposer + deal.partner - giver
        view.owner[square] = taker
        if view.level[square] == MORTGAGED:
            view.cash[taker if way > 0 else giver] -= way * odds.interest[square]
    view.jail_cards[deal.proposer] -= way * deal.jail_cards
    view.jail_cards[deal.partner] += way * deal.jail_cards


@portable
def appraise_paying(view: View, odds: Odds, payer: int, payee: int, price: float) -> None:
    """The chances in a surveyed position if one player paid another."""
    payers, payees = view.cash[payer], view.cash[payee]
    view.cash[payer], view.cash[payee] = payers - price, payees + price
    appraise(view, odds)
    view.cash[payer], view.cash[payee] = payers, payees


@portable
def book_price(view: View, odds: Odds, deal: Deal, seat: int) -> float:
    """The price at which the other side of a deal, not yet made, breaks even at list prices."""
    price = odds.card_worth * deal.jail_cards * (-1 if seat == deal.proposer else 1)
    for index in range(deal.count):
        square = deal.deeds[index]
        is_mortgaged = view.level[square] == MORTGAGED
        book = odds.price[square] - odds.loan[square] * is_mortgaged
        if view.owner[square] == seat:
            price -= book - odds.interest[square] * is_mortgaged
        else:
            price += book
    return float(price)


@portable
def _log_odds(chance: float) -> float:
    return math.log((chance + _TINY) / (1 - chance + _TINY))


@portable
def _limit(view: View, odds: Odds, seat: int, other: int, guess: float) -> int:
    """The most that a player can pay another and keep the chance that is in `before`.

    It is at most all that they can raise, and beyond all that the other can if no price will do.
    The secant method finds it, with bisection wherever that would leave the bracket.
    """
    most = view.cash[seat] + view.loans[seat] + view.sunk[seat]
    least = -(view.cash[other] + view.loans[other] + view.sunk[other])
    low, high, target = least - 1, most + 1, _log_odds(view.before[seat])
    price, last_price, last_gain = min(max(guess, least), most), 0.0, 0.0
    for step in range(_MOST_STEPS):
        appraise_paying(view, odds, seat, other, price)
        gain = _log_odds(view.chance[seat]) - target
        low, high = (price, high) if gain > 0 else (low, price)
        ahead = price + math.copysign(odds.unit, gain)
        if step and gain != last_gain:
            ahead = price - gain * (price - last_price) / (gain - last_gain)
        ahead = min(max(ahead, least), most)
        if not low < ahead < high:
            ahead = (low + high) / 2
        last_price, last_gain, price = price, gain, ahead
        if abs(price - last_price) < max(_LAST_STEP * odds.unit, 1.0):
            break
    return math.floor(price)


@portable
def take_stock(view: View, odds: Odds) -> None:
    """Keep the chances in `before` and the deeds by set in `owned`, to measure deals against."""
    survey(view, odds)
    appraise(view, odds)
    for seat in range(view.players):
        view.before[seat] = view.chance[seat]
        for group in range(odds.groups):
            view.owned[group][seat] = view.held[group][seat]


@portable
def limits(view: View, odds: Odds, deal: Deal, seat: int) -> tuple[int, int, int]:
    """For one side: the least that the other gains by, the most that it gains by, and its cap.

    The cap is what it can pay without selling a building. It also keeps it from parting with
    deeds for less than the bank would lend on them. `take_stock` comes first.
    """
    other, guess = deal.proposer + deal.partner - seat, book_price(view, odds, deal, seat)
    lent, gets_a_deed = 0, False
    for index in range(deal.count):
        square = deal.deeds[index]
        gets_a_deed |= view.owner[square] != seat
        lent += odds.loan[square] * (view.level[square] != MORTGAGED)
    exchange(view, odds, deal, 1)
    survey(view, odds)
    most = _limit(view, odds, seat, other, guess)
    least = -_limit(view, odds, other, seat, float(-most))
    spare = view.cash[seat] + view.loans[seat]
    cap = int(max(spare, min(spare + view.sunk[seat], 0)))
    exchange(view, odds, deal, -1)
    return least, most, min(cap, -lent - 1) if deal.count and not gets_a_deed else cap


@portable
def reserve_price(least: float, most: float, cap: int, share: float, margin: float) -> int:
    """The most that a player agrees to pay, who wants a share of the joint gain and a margin."""
    return min(math.floor(most - share * max(most - least, 0.0) - margin), cap)
