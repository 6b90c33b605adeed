"""`hoarder`: a holder who collects deeds and hates to part with one. `never-seller` never does."""

from monocalc.bots.expert.records import MOST_MEMORIES
from monocalc.bots.records import Bot, Brain, Choice
from monocalc.bots.yardsticks.list_price import book
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE, Action, Ask, Fault
from monocalc.play.engine.deals import (
    add_deed,
    cash_paid,
    deal_fault,
    interest_due,
    other_side,
    start_deal,
    turn_round,
)
from monocalc.play.engine.deeds import held, set_size
from monocalc.play.engine.records import Board, Offer, State

# Times book: for any deed, and for one that completes the set of whoever gets it.
PAYS, PAYS_TO_COMPLETE = 1.5, 3.0
ASKS, ASKS_TO_COMPLETE = 4.0, 5.0
CASH_KEPT = 100
REST = 3  # rounds between its offers for one deed


@kernel
def _completes(game: State, board: Board, deal: Offer, square: int) -> bool:
    """Whether one of a deal's deeds would complete a set for the side that gets it."""
    group, taker = board.group[square], other_side(deal, game.owner[square])
    count = held(game, board, taker, group)
    for index in range(deal.count):
        if board.group[deal.deeds[index]] == group:
            count += -1 if game.owner[deal.deeds[index]] == taker else 1
    return count == set_size(board, group)


@kernel
def _limit(game: State, board: Board, deal: Offer) -> int:
    """The most that it pays in a deal; negative if it must be paid."""
    me, total = game.actor, 0.0
    for index in range(deal.count):
        square = deal.deeds[index]
        completes = _completes(game, board, deal, square)
        if game.owner[square] == me:
            total -= book(game, board, square) * (ASKS_TO_COMPLETE if completes else ASKS)
        else:
            total += book(game, board, square) * (PAYS_TO_COMPLETE if completes else PAYS)
    return int(total)


@kernel
def _can_pay(game: State, board: Board, deal: Offer, price: int) -> bool:
    spent = price + interest_due(game, board, deal, game.actor)
    return spent <= 0 or game.cash[game.actor] - spent >= CASH_KEPT


@kernel
def _reply(game: State, board: Board, bot: Bot) -> Action:
    me, deal = game.actor, game.deal
    for index in range(deal.count):
        square = deal.deeds[index]
        is_kept = bot.brain == Brain.NEVER_SELLER or game.set_owner[board.group[square]] == me
        if game.owner[square] == me and is_kept:
            return Action.REFUSE
    if deal.jail_cards < 0:  # it keeps those too
        return Action.REFUSE
    limit, paid = _limit(game, board, deal), cash_paid(deal, me)
    if paid <= limit:
        return Action.ACCEPT if _can_pay(game, board, deal, paid) else Action.REFUSE
    turn_round(bot.answer.deal, deal, limit)
    may_counter = game.opener != me and _can_pay(game, board, deal, limit)
    is_legal = may_counter and deal_fault(game, board, bot.answer.deal) == Fault.NONE
    return Action.COUNTER if is_legal else Action.REFUSE


@kernel
def _draft_offer(game: State, board: Board, bot: Bot) -> bool:
    """Write its next offer in its answer, if one is due."""
    me, deal = game.actor, bot.answer.deal
    for index in range(board.deed_count if game.offers_left[me] else 0):
        square = board.deeds[index]
        owner, memory = game.owner[square], bot.mind.memories[square % MOST_MEMORIES]
        is_resting = memory.was_offered and game.rounds < memory.since + REST
        if owner < 0 or owner == me or game.set_owner[board.group[square]] != NONE or is_resting:
            continue
        start_deal(deal, me, owner)
        add_deed(deal, square)
        deal.cash = _limit(game, board, deal)
        if _can_pay(game, board, deal, deal.cash):
            memory.was_offered, memory.since = True, game.rounds
            return True
    return False


@kernel
def hoard(game: State, board: Board, bot: Bot, usual: Choice) -> Choice:
    """Its answer, given a holder's. It proposes after its own turn, once it has done building."""
    if game.asked == Ask.REPLY:
        return _reply(game, board, bot), NONE, 0
    is_done = game.asked == Ask.MANAGE and usual[0] == Action.PASS
    if is_done and game.last_roller == game.actor and _draft_offer(game, board, bot):
        return Action.OFFER, NONE, 0
    return usual
