"""What a study comes to: the best of some moves, or each side's limit for a price."""

from monocalc.bots.adviser.estimates import estimate, fit_corrections, fit_variances
from monocalc.bots.adviser.options import most_payable
from monocalc.bots.adviser.records import Study, Trials, Way
from monocalc.bots.valuation.records import Odds
from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.engine.deals import interest_due, other_side
from monocalc.play.engine.deeds import raisable
from monocalc.play.engine.records import Board

PRICED = 1  # the option whose trials are spread over the prices of a deal or a sale


@entry
def conclude(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """Fill in the findings, and the limits or the advice. The trials are numbered from 0."""
    study.base = 0
    fit_corrections(study, board, odds, trials)
    priced = study.options[PRICED]
    if priced.way == Way.DEAL:
        _set_limit(study, board, odds, priced.answer.deal.proposer)
        _set_limit(study, board, odds, priced.answer.deal.partner)
    elif priced.way == Way.SALE:
        _set_limit(study, board, odds, study.seat)
    else:
        study.base = _best_move(study, board, odds)
        fit_variances(study, board, odds, trials)
    for index in range(study.count):
        estimate(study, board, odds, index, study.price)


@kernel
def _best_move(study: Study, board: Board, odds: Odds) -> int:
    """The expert's, unless another beats it by more than the margin, and so not by luck."""
    best, most = 0, 0.0
    for index in range(1, study.count):
        estimate(study, board, odds, index, 0)
        found = study.findings[index]
        if found.gain[study.seat] > max(found.gain_margin[study.seat], most):
            best, most = index, found.gain[study.seat]
    return best


@kernel
def payable(study: Study, board: Board, seat: int) -> tuple[int, int]:
    """The least and the most that a player could pay."""
    game, option = study.opening, study.options[PRICED]
    if option.way == Way.SALE:
        return 0, raisable(game, board, seat)
    deal = option.answer.deal
    other = other_side(deal, seat)
    return -most_payable(game, board, deal, other), most_payable(game, board, deal, seat)


@kernel
def _way_of_paying(study: Study, seat: int) -> int:
    """1 for the player who pays a study's price, and -1 for the one who is paid it."""
    option = study.options[PRICED]
    return -1 if option.way == Way.DEAL and seat == option.answer.deal.partner else 1


@kernel
def _break_even(study: Study, board: Board, odds: Odds, seat: int, margins: int) -> int:
    """The most that a player can pay and still gain, with so many margins added to the gain."""
    found, way = study.findings[PRICED], _way_of_paying(study, seat)
    least, most = payable(study, board, seat)
    gains, loses = least - 1, most + 1
    while loses - gains > 1:
        price = (gains + loses) // 2
        estimate(study, board, odds, PRICED, way * price)
        if found.gain[seat] + margins * found.gain_margin[seat] > 0:
            gains = price
        else:
            loses = price
    return gains


@kernel
def _loans(study: Study, board: Board, seat: int) -> tuple[int, int]:
    """What the bank would lend on the deeds that a player buys, or on those that they sell.

    Nothing in a swap. A buyer also pays interest on what is mortgaged already.
    """
    game, option = study.opening, study.options[PRICED]
    if option.way == Way.SALE:
        return board.loan[game.square], 0
    deal, lent = option.answer.deal, 0
    cards_given = _way_of_paying(study, seat) * deal.jail_cards
    gets, gives = cards_given < 0, cards_given > 0
    for index in range(deal.count):
        square = deal.deeds[index]
        gets, gives = gets or game.owner[square] != seat, gives or game.owner[square] == seat
        lent += board.loan[square] * (game.level[square] != MORTGAGED)
    if gets and gives:
        return 0, 0
    return max(lent - interest_due(game, board, deal, seat), 0) * gets, lent * gives


@kernel
def _set_limit(study: Study, board: Board, odds: Odds, seat: int) -> None:
    limit, price = study.limits[seat], _break_even(study, board, odds, seat, 0)
    low, high = _break_even(study, board, odds, seat, -1), _break_even(study, board, odds, seat, 1)
    limit.margin = max(price - low, high - price, 0)
    estimate(study, board, odds, study.count - 1, study.price)
    offered, paid = study.findings[study.count - 1], _way_of_paying(study, seat) * study.price
    gain, margin = offered.gain[seat], offered.gain_margin[seat]
    # Far from the prices that the line was fitted to, trials of the offer itself know better.
    is_far = not study.options[PRICED].low <= study.price <= study.options[PRICED].high
    if study.count > PRICED + 1 and is_far and abs(gain) > margin:
        price = max(price, paid) if gain > 0 else min(price, paid - 1)
    # A deed is worth its mortgage at least: the buyer can raise that at once, as the seller could.
    least, most = payable(study, board, seat)
    got, given = _loans(study, board, seat)
    limit.price = max(price, min(got, most)) if got else min(price, -given) if given else price
    limit.is_out_of_reach = limit.price < least
    limit.is_loan = limit.price != price and abs(limit.price) == got + given
    limit.accepts = paid <= limit.price
    limit.is_close = abs(gain) <= margin or limit.accepts != (gain > 0)
