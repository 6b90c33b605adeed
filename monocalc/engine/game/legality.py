"""Whether an answer is within the rules. The machine applies no other."""

from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deals import deal_fault
from monocalc.engine.game.deeds import (
    level_range,
    lift_cost,
    raisable,
    room,
    site_fault,
    spare,
    takes_hotel,
)
from monocalc.engine.game.moving import must_leave_jail, steps_to
from monocalc.engine.game.records import Answer, Board, State
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel


@kernel
def amount_asked(game: State, board: Board) -> int:
    """The price, the debt or the fine; in an auction, the most that can be answered. Else NONE."""
    asked, seat = game.asked, game.actor
    if asked == Ask.BUY:
        return board.price[game.square]
    if asked == Ask.DEBT or asked == Ask.FINE:
        return game.amount
    if asked == Ask.JAIL:
        return board.jail_fine
    if asked == Ask.BID:
        return raisable(game, board, seat)
    if asked == Ask.WANT:
        return room(game, board, seat, takes_hotel(game, game.square), spare(game, board, seat))
    return spare(game, board, seat) if asked == Ask.BID_BUILDING else NONE


@kernel
def fault(game: State, board: Board, answer: Answer) -> Fault:
    asked, action, seat = game.asked, answer.action, game.actor
    if asked == Ask.MANAGE and action == Action.PASS:
        return Fault.NONE
    if asked == Ask.MANAGE or asked == Ask.DEBT:
        if action == Action.SELL or action == Action.MORTGAGE:
            return deed_fault(game, board, seat, action, answer.square)
        if asked == Ask.MANAGE and (action == Action.BUILD or action == Action.LIFT):
            return deed_fault(game, board, seat, action, answer.square)
        if asked == Ask.DEBT and game.debts[game.debt_count - 1].chosen:
            return Fault.NOT_NOW
        if action == Action.OFFER:
            return _offer_fault(game, board, answer)
        if asked == Ask.DEBT and action == Action.GIVE_UP:
            return _unless(raisable(game, board, seat) < game.amount, Fault.SOLVENT)
    elif asked == Ask.REPLY:
        if action == Action.COUNTER:
            return _offer_fault(game, board, answer)
        return _unless(action == Action.ACCEPT or action == Action.REFUSE, Fault.NOT_NOW)
    elif asked == Ask.BUY:
        if action == Action.BUY:
            return _unless(raisable(game, board, seat) >= board.price[game.square], Fault.NO_CASH)
        return _unless(action == Action.PASS, Fault.NOT_NOW)
    elif asked == Ask.JAIL:
        return _jail_fault(game, board, action)
    elif asked == Ask.FINE:
        return _unless(action == Action.PAY or action == Action.DRAW, Fault.NOT_NOW)
    elif (asked == Ask.BUS or asked == Ask.TRIPLE) and action == Action.MOVE:
        return _unless(steps_to(game, board, answer.square) > 0, Fault.OUT_OF_REACH)
    elif asked == Ask.BID or asked == Ask.WANT or asked == Ask.BID_BUILDING:
        return _auction_fault(game, board, answer)
    return Fault.NOT_NOW


@kernel
def deed_fault(game: State, board: Board, seat: int, action: Action, square: int) -> Fault:
    """Why a player cannot build on a deed, sell from it, mortgage it or lift its mortgage."""
    if not 0 <= square < board.length or game.owner[square] != seat:
        return Fault.NOT_YOURS
    level, cash = game.level[square], game.cash[seat]
    if action == Action.BUILD:
        found = site_fault(game, board, square)
        return _unless(cash >= board.house[square], Fault.NO_CASH) if found == Fault.NONE else found
    if action == Action.LIFT:
        if level != MORTGAGED:
            return Fault.NOT_MORTGAGED
        return _unless(cash >= lift_cost(game, board, square), Fault.NO_CASH)
    _, highest = level_range(game, board, board.group[square])
    if action == Action.SELL:
        return _unless(level == highest, Fault.UNEVEN) if level > 0 else Fault.NO_BUILDING
    return Fault.MORTGAGED if level == MORTGAGED else _unless(highest == 0, Fault.BUILT_ON)


@kernel
def may_offer(game: State) -> bool:
    """Whether the actor has an offer to spend. Countering a deal that a rival opened is free."""
    is_free = game.asked == Ask.REPLY and game.actor != game.opener
    return is_free or game.offers_left[game.actor] > 0


@kernel
def _offer_fault(game: State, board: Board, answer: Answer) -> Fault:
    deal = answer.deal
    if not may_offer(game):
        return Fault.NO_OFFERS
    is_misdirected = game.asked == Ask.REPLY and deal.partner != game.deal.proposer
    if deal.proposer != game.actor or is_misdirected:
        return Fault.NO_PARTNER
    return deal_fault(game, board, deal)


@kernel
def _jail_fault(game: State, board: Board, action: Action) -> Fault:
    seat = game.actor
    must_leave = must_leave_jail(game, board)
    if action == Action.PAY:
        return _unless(must_leave or raisable(game, board, seat) >= board.jail_fine, Fault.NO_CASH)
    if action == Action.USE_CARD:
        return _unless(game.jail_cards[seat] > 0, Fault.NO_JAIL_CARD)
    return _unless(action == Action.TRY and not must_leave, Fault.NOT_NOW)


@kernel
def _auction_fault(game: State, board: Board, answer: Answer) -> Fault:
    asked, seat, square, amount = game.asked, game.actor, answer.square, answer.amount
    is_bound = asked != Ask.BID and seat == game.builder  # to buy the building that it asked for
    if answer.action == Action.PASS and not is_bound:
        return Fault.NONE
    if answer.action != (Action.WANT if asked == Ask.WANT else Action.BID):
        return Fault.NOT_NOW
    most = amount_asked(game, board)
    if asked != Ask.BID_BUILDING:
        return _unless(is_bound <= amount <= most, Fault.OUT_OF_RANGE)
    if not 0 <= square < board.length or game.owner[square] != seat:
        return Fault.NOT_YOURS
    if takes_hotel(game, square) != takes_hotel(game, game.square):
        return Fault.NO_SUPPLY
    found = site_fault(game, board, square)
    if found != Fault.NONE:
        return found
    return _unless(board.house[square] <= amount <= most, Fault.OUT_OF_RANGE)


@kernel
def _unless(is_legal: bool, otherwise: Fault) -> Fault:
    return Fault.NONE if is_legal else otherwise
