"""What a study comes to: the best of some moves, or each side's limit for a price.

A deal's trials are played at the model's own price, whatever is offered. From there the model says
what cash changes, which it knows far better than who is ahead. So more cash never hurts, and one
curve gives the figures, the limits and the verdict. Only as a timed game ends is the model too
blunt, and then the curve joins trials at several prices.
"""

import math

from monocalc.engine.adviser.estimates import compare, estimate, guess_on_average, normalise
from monocalc.engine.adviser.options import most_payable
from monocalc.engine.adviser.records import MADE, REFUSED, Finding, Limit, Study, Trials, Way
from monocalc.engine.game.deals import interest_due, other_side
from monocalc.engine.game.deeds import buyers, raisable
from monocalc.engine.game.records import Board
from monocalc.engine.valuation.records import Odds
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

SLOPE_MARGIN = 0.3  # as a share of what the model says that a change of price does
GAIN_DOUBT = 0.8  # the share of a deal's gain that is doubted like such a change
HEAD_START = 0.002  # of the expert's move, so that no other replaces it for next to nothing
LEAST_GAIN = 0.004  # of a deal that is worth offering
# A price is moot if none within so many units of the list prices gains or loses this much.
USUAL_PRICES, SLIGHT = 2, 0.005
SMALL_SUM = 0.35  # units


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


@kernel
def conclude(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """Fill in the findings, and the limits or the advice. The trials are numbered from 0."""
    study.base, study.discount = 0, 0
    estimate(study, board, odds, trials)
    if study.options[MADE].way == Way.DEAL:
        _judge_deal(study, board, odds)
    elif is_sale(study):
        _judge_sale(study, board, odds)
    else:
        _choose_move(study, trials)


@kernel
def _choose_move(study: Study, trials: Trials) -> None:
    seat = study.seat
    for index in range(1, study.count):
        study.findings[index].chance[seat] -= HEAD_START
        if study.findings[index].chance[seat] > study.findings[study.base].chance[seat]:
            study.base = index
    compare(study, trials)


@kernel
def _judge_sale(study: Study, board: Board, odds: Odds) -> None:
    game, limit = study.opening, study.limits[study.seat]
    study.discount = _shortfall(study, board, odds, study.seat)
    _set_limit(study, board, odds, study.seat)
    limit.rivals_most = 0
    for rival in range(game.players):
        if rival != study.seat and buyers(game, board) >> rival & 1:
            limit.rivals_most = max(limit.rivals_most, raisable(game, board, rival))
    enough = min(limit.price, limit.rivals_most + 1)  # more would win nothing more
    enough *= buyers(game, board) >> study.seat & 1
    limit.price, limit.margin = max(enough, 0), max(limit.margin - limit.price + enough, 0)
    limit.is_vague = 2 * limit.margin > limit.price


@kernel
def _judge_deal(study: Study, board: Board, odds: Odds) -> None:
    deal, found = study.options[MADE].answer.deal, study.offered
    sides, way = (deal.proposer, deal.partner), _way_of_paying(study, study.terms.proposer)
    smooth(study)
    payers = _shortfall(study, board, odds, deal.proposer)
    payees = _shortfall(study, board, odds, deal.partner)
    study.discount = payers if abs(payers) > abs(payees) else payees
    for seat in sides:
        _set_limit(study, board, odds, seat)
    own, theirs = study.limits[study.terms.proposer], study.limits[study.terms.partner]
    if study.question.is_negotiable:
        least, most = payable(study, board, study.terms.proposer)
        study.terms.cash = min(max(_negotiated(study.terms.cash, own, theirs), least), most)
    at_price(study, board, odds, way * study.terms.cash)
    for seat in sides:
        limit = study.limits[seat]
        limit.accepts = way * _way_of_paying(study, seat) * study.terms.cash <= limit.price
        if limit.accepts != (found.gain[seat] > 0):  # the loan stands, whatever play found
            found.chance[seat], found.gain[seat] = study.findings[REFUSED].chance[seat], 0.0
        found.gain_margin[seat] = max(found.gain_margin[seat], SLIGHT)
        limit.is_close = abs(found.gain[seat]) <= found.gain_margin[seat]
        limit.is_moot &= limit.is_close  # a wild price may matter all the same
        limit.is_even = limit.is_vague and abs(limit.price) + limit.margin < SMALL_SUM * odds.unit
    is_refused = not theirs.accepts and not theirs.is_close
    study.is_worth_offering = not is_refused and found.gain[study.terms.proposer] >= LEAST_GAIN


@kernel
def _negotiated(cash: int, own: Limit, theirs: Limit) -> int:
    """A price within both limits. If they do not meet, the proposer's comes first."""
    most, least = own.price, -theirs.price
    room = max(most - least, own.margin) // 4
    return min(max(cash, least + room), most - room)


@kernel
def payable(study: Study, board: Board, seat: int) -> tuple[int, int]:
    """The least and the most that a player could pay."""
    game, deal = study.opening, study.options[MADE].answer.deal
    if is_sale(study):
        return 0, raisable(game, board, seat)
    other = other_side(deal, seat)
    return -most_payable(game, board, deal, other), most_payable(game, board, deal, seat)


@kernel
def _way_of_paying(study: Study, seat: int) -> int:
    """1 for the player who pays a study's price, and -1 for the one who is paid it."""
    return 1 if is_sale(study) or seat == study.options[MADE].answer.deal.proposer else -1


@kernel
def _gain(study: Study, board: Board, odds: Odds, seat: int, paid: int, margins: int) -> float:
    at_price(study, board, odds, _way_of_paying(study, seat) * paid)
    return study.offered.gain[seat] + margins * study.offered.gain_margin[seat]


@kernel
def _break_even(study: Study, board: Board, odds: Odds, seat: int, margins: int) -> int:
    """The most that a player can pay and still gain, with so many margins added to the gain."""
    least, most = payable(study, board, seat)
    gains, loses = least - 1, most + 1
    while loses - gains > 1:
        price = (gains + loses) // 2
        if _gain(study, board, odds, seat, price, margins) > 0:
            gains = price
        else:
            loses = price
    return gains


@kernel
def _goods(study: Study, board: Board, seat: int) -> tuple[int, int, int]:
    """What the bank lends on the deeds that a player buys, or on those that they sell; and the
    list price of what they get, less that of what they give.

    Nothing is lent in a swap. A buyer also pays interest on what is mortgaged already.
    """
    game, deal = study.opening, study.options[MADE].answer.deal
    if is_sale(study):
        return board.loan[game.square], 0, board.price[game.square]
    cards_given, lent, listed = _way_of_paying(study, seat) * deal.jail_cards, 0, 0
    gets, gives = cards_given < 0, cards_given > 0
    for index in range(deal.count):
        square = deal.deeds[index]
        gets, gives = gets or game.owner[square] != seat, gives or game.owner[square] == seat
        lent += board.loan[square] * (game.level[square] != MORTGAGED)
        listed += board.price[square] * (-1 if game.owner[square] == seat else 1)
    if gets and gives:
        return 0, 0, listed
    return max(lent - interest_due(game, board, deal, seat), 0) * gets, lent * gives, listed


@kernel
def _floored(study: Study, board: Board, seat: int, price: int) -> int:
    """A deed is worth its mortgage at least: either side could raise that at once."""
    got, given, _ = _goods(study, board, seat)
    most = payable(study, board, seat)[1]
    return max(price, min(got, most)) if got else min(price, -given) if given else price


@kernel
def _shortfall(study: Study, board: Board, odds: Odds, seat: int) -> int:
    """The discount on the study's price that would bring a player's limit up to that floor."""
    price = _break_even(study, board, odds, seat, 0)
    floored = _floored(study, board, seat, price)
    study.limits[seat].is_loan = floored != price
    return _way_of_paying(study, seat) * (floored - price)


@kernel
def _set_limit(study: Study, board: Board, odds: Odds, seat: int) -> None:
    limit, (least, most) = study.limits[seat], payable(study, board, seat)
    limit.price = _floored(study, board, seat, _break_even(study, board, odds, seat, 0))
    low = _floored(study, board, seat, _break_even(study, board, odds, seat, -1))
    high = _floored(study, board, seat, _break_even(study, board, odds, seat, 1))
    limit.margin = max(limit.price - low, high - limit.price, 0)
    limit.is_vague, limit.is_out_of_reach = 2 * limit.margin > abs(limit.price), limit.price < least
    listed, limit.is_moot = _goods(study, board, seat)[2], True
    for way in (1, -1):
        price = min(max(listed + int(way * USUAL_PRICES * odds.unit), least), most)
        limit.is_moot &= abs(_gain(study, board, odds, seat, price, 0)) < SLIGHT
