"""The chances after a deal or a sale, as a curve over its price.

Trials are played at the model's own price, whatever is offered. From there the model says what
cash changes, which it knows far better than who is ahead. So more cash never hurts, and one curve
gives the figures, the limits and the verdict. Only as a timed game ends is the model too blunt,
and then the curve joins trials at several prices.
"""

import math

from monocalc.bots.adviser.estimates import guess_on_average, normalise
from monocalc.bots.adviser.records import MADE, REFUSED, Finding, Study, Way
from monocalc.bots.valuation.records import Odds
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.records import Board

SLOPE_MARGIN = 0.3  # as a share of what the model says that a change of price does
GAIN_DOUBT = 0.8  # the share of a deal's gain that is doubted like such a change


@kernel
def is_sale(study: Study) -> bool:
    return study.options[MADE].way == Way.SALE


@kernel
def smooth(study: Study) -> None:
    """Luck may have made a higher price look better for the payer."""
    deal, middle = study.options[MADE].answer.deal, (MADE + study.count) // 2
    for distance in range(1, middle - MADE + 1):
        for way in (1, -1):
            outer = study.findings[middle + way * distance]
            inner = study.findings[middle + way * (distance - 1)]
            payers = outer.chance[deal.proposer] - inner.chance[deal.proposer]
            payees = outer.chance[deal.partner] - inner.chance[deal.partner]
            if way * payers > 0 or way * payees < 0:
                copy_record(outer, inner)


@kernel
def at_price(study: Study, board: Board, odds: Odds, price: int) -> None:
    """Fill in `study.offered`."""
    found, other, price = study.offered, study.rejected, price - study.discount
    _follow_the_model(study, board, odds, REFUSED, price, other)
    index = MADE
    while index + 1 < study.count and study.options[index + 1].price <= price:
        index += 1
    is_between = index + 1 < study.count and study.options[index].price <= price
    if is_between:
        _join_the_trials(study, index, price)
    else:
        _follow_the_model(study, board, odds, index, price, found)
    for seat in range(study.opening.players):
        tried = study.findings[index].chance[seat]
        tried_gain = tried - study.findings[REFUSED].chance[seat]
        found.gain[seat] = found.chance[seat] - other.chance[seat]
        margin = _widened(found.margin[seat], found.chance[seat] - tried)
        found.margin[seat] = _widened(margin, GAIN_DOUBT * found.gain[seat])
        found.gain_margin[seat] = _widened(found.gain_margin[seat], found.gain[seat] - tried_gain)


@kernel
def _widened(margin: float, change: float) -> float:
    return math.sqrt(margin * margin + SLOPE_MARGIN * SLOPE_MARGIN * change * change)


@kernel
def _follow_the_model(
    study: Study, board: Board, odds: Odds, index: int, price: int, found: Finding
) -> None:
    option = study.options[index]
    copy_record(found, study.findings[index])
    guess_on_average(study, board, odds, option, option.price)
    for seat in range(study.opening.players):
        found.chance[seat] /= study.guess[seat] if study.guess[seat] else 1.0
    guess_on_average(study, board, odds, option, price)
    for seat in range(study.opening.players):
        found.chance[seat] *= study.guess[seat]
    normalise(study, found)


@kernel
def _join_the_trials(study: Study, index: int, price: int) -> None:
    low, high = study.options[index].price, study.options[index + 1].price
    copy_record(study.offered, study.findings[index])
    for seat in range(study.opening.players):
        change = study.findings[index + 1].chance[seat] - study.findings[index].chance[seat]
        study.offered.chance[seat] += change * (price - low) / (high - low)
