"""The yardsticks that trade. Each keeps house as `holder` does. Make them no weaker, no stronger.

- `list-price` accepts any deal that gains it 25 at book, and proposes none.
- `set-trader` swaps and buys its way to complete sets, at fixed values.
- `hoarder` collects deeds and hates to part with one. `never-seller` never does.
"""

import math

from monocalc.engine.bots.records import MOST_MEMORIES, Bot, Brain, Play
from monocalc.engine.game.codes import BANK, NONE, Action, Ask, Fault, Ground
from monocalc.engine.game.deals import (
    add_deed,
    cash_paid,
    deal_fault,
    held_after,
    interest_due,
    other_side,
    start_deal,
    swap_deeds,
    turn_round,
)
from monocalc.engine.game.deeds import held, places, set_size, spare
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.valuation.records import Odds
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel

LEAST_GAIN = 25
RAILROAD_VALUES = (0, 0, 60, 220, 500)
NEARLY_SET = 1 / 6  # the share of its value for a set of three or more, less one street
HANDED_IN_SWAP, HANDED_FOR_CASH = 0.6, 1.2  # of the value of a set that a rival completes
PARTING = 0.5  # of the list price of what it gives without completing a set
SPARE_KEPT = 300
# Times book: for any deed, and for one that completes the set of whoever gets it.
PAYS, PAYS_TO_COMPLETE = 1.5, 3.0
ASKS, ASKS_TO_COMPLETE = 4.0, 5.0
CASH_KEPT = 100
REST = 3  # rounds between its offers for one deed


@kernel
def book(game: State, board: Board, square: int) -> float:
    """The list price, halved by a mortgage."""
    return board.price[square] * (0.5 if game.level[square] == MORTGAGED else 1.0)


@kernel
def book_gain(game: State, board: Board, deal: Offer, me: int) -> float:
    """The change in one side's cash and deeds."""
    gain = -float(cash_paid(deal, me) + interest_due(game, board, deal, me))
    for index in range(deal.count):
        square = deal.deeds[index]
        gain += book(game, board, square) * (-1 if game.owner[square] == me else 1)
    return gain


@kernel
def reply_at_book(game: State, board: Board) -> Play:
    gains = book_gain(game, board, game.deal, game.actor) >= LEAST_GAIN * board.scale
    return Action.ACCEPT if gains else Action.REFUSE, NONE, 0


@kernel
def _holding(board: Board, odds: Odds, group: int, count: int) -> float:
    """The value of holding so many deeds of a set."""
    if group >= board.colours:
        is_railroad = board.kind[board.deeds[board.first_deed[group]]] == Ground.RAILROAD
        value = RAILROAD_VALUES[min(count, len(RAILROAD_VALUES) - 1)]
        return float(value * is_railroad * board.scale)
    missing = set_size(board, group) - count
    share = 1.0 if missing == 0 else NEARLY_SET if missing == 1 and count >= 2 else 0.0
    return float(share * odds.set_value[group])


@kernel
def gain(game: State, board: Board, odds: Odds, deal: Offer, me: int) -> float:
    total, handed, given, completes = book_gain(game, board, deal, me), 0, 0, False
    for group in range(board.groups):
        change = 0
        for index in range(deal.count):
            square = deal.deeds[index]
            if board.group[square] == group:
                is_given = game.owner[square] == me
                change += -1 if is_given else 1
                given += board.price[square] * is_given
        if change == 0:
            continue
        mine, theirs = held(game, board, me, group), held(game, board, other_side(deal, me), group)
        total += _holding(board, odds, group, mine + change) - _holding(board, odds, group, mine)
        if group < board.colours:
            completes |= mine + change == set_size(board, group)
            handed += odds.set_value[group] * (theirs - change == set_size(board, group))
    if completes:
        return total - HANDED_IN_SWAP * handed
    return total - HANDED_FOR_CASH * handed - PARTING * given


@kernel
def _most_payable(game: State, board: Board, deal: Offer) -> int:
    """The cash that leaves it enough spare once the deeds have changed hands."""
    swap_deeds(game, board, deal)
    left = spare(game, board, game.actor)
    swap_deeds(game, board, deal)
    return left - interest_due(game, board, deal, game.actor) - SPARE_KEPT * board.scale


@kernel
def _accepts(game: State, board: Board, odds: Odds, deal: Offer) -> bool:
    me = game.actor
    paid = cash_paid(deal, me)
    can_pay = paid <= 0 or paid <= _most_payable(game, board, deal)
    return can_pay and gain(game, board, odds, deal, me) > 0


@kernel
def _bid(game: State, board: Board, odds: Odds) -> int:
    """List price, plus half the larger of its own gain in holding and half a rival's."""
    me, group, most = game.actor, board.group[game.square], 0.0
    for seat in range(game.players):
        if is_standing(game, seat):
            count = held(game, board, seat, group)
            more = _holding(board, odds, group, count + 1) - _holding(board, odds, group, count)
            most = max(most, more if seat == me else more / 2)
    return min(int(board.price[game.square] + most / 2), spare(game, board, me))


@kernel
def _draft_offer(game: State, board: Board, bot: Bot, odds: Odds) -> bool:
    """Write the next offer of this turn in its answer: all swaps first, then purchases."""
    me, deal, colours = game.actor, bot.answer.deal, board.colours
    if bot.turn != game.turns:
        bot.turn, bot.tried = game.turns, 0
    swaps = colours * colours
    while bot.tried < swaps + colours and game.offers_left[me]:
        is_swap = bot.tried < swaps
        wanted = bot.tried // colours if is_swap else bot.tried - swaps
        given = bot.tried % colours
        rival = _sole_blocker(game, board, me, wanted)
        bot.tried += colours - given if is_swap and rival == NONE else 1
        if rival == NONE:
            continue
        if is_swap and (given == wanted or _sole_blocker(game, board, rival, given) != me):
            continue
        start_deal(deal, me, rival)
        _add_deeds(game, board, deal, rival, wanted)
        if is_swap:
            _add_deeds(game, board, deal, me, given)
            mine, theirs = gain(game, board, odds, deal, me), gain(game, board, odds, deal, rival)
            deal.cash = round((mine - theirs) / 2)
        else:
            limit = math.ceil(gain(game, board, odds, deal, me)) - 1  # just leaves a gain
            deal.cash = min(limit, _most_payable(game, board, deal))
        is_worthwhile = _accepts(game, board, odds, deal) if is_swap else deal.cash > 0
        if is_worthwhile and deal_fault(game, board, deal) == Fault.NONE:
            return True
    return False


@kernel
def _sole_blocker(game: State, board: Board, me: int, group: int) -> int:
    """The one rival who holds all that a player lacks of a set that they have begun."""
    rival, has_some = NONE, False
    for index in places(board, group):
        owner = game.owner[board.deeds[index]]
        if owner == me:
            has_some = True
        elif owner <= BANK or (rival != NONE and owner != rival):
            return NONE
        else:
            rival = owner
    return rival if has_some else NONE


@kernel
def _add_deeds(game: State, board: Board, deal: Offer, owner: int, group: int) -> None:
    for index in places(board, group):
        if game.owner[board.deeds[index]] == owner:
            add_deed(deal, board.deeds[index])


@kernel
def trade(game: State, board: Board, bot: Bot, odds: Odds, usual: Play) -> Play:
    """Its answer, given a holder's. It proposes after its own turn, once it has done building."""
    if game.asked == Ask.REPLY and _accepts(game, board, odds, game.deal):
        return Action.ACCEPT, NONE, 0
    if game.asked == Ask.BID:
        return Action.BID, NONE, _bid(game, board, odds)
    is_done = game.asked == Ask.MANAGE and usual[0] == Action.PASS
    if is_done and game.last_roller == game.actor and _draft_offer(game, board, bot, odds):
        return Action.OFFER, NONE, 0
    return usual


@kernel
def _completes(game: State, board: Board, deal: Offer, square: int) -> bool:
    """Whether one of a deal's deeds would complete a set for the side that gets it."""
    group, taker = board.group[square], other_side(deal, game.owner[square])
    return held_after(game, board, deal, taker, group) == set_size(board, group)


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
    return spent <= 0 or game.cash[game.actor] - spent >= CASH_KEPT * board.scale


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
def _draft_purchase(game: State, board: Board, bot: Bot) -> bool:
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
def hoard(game: State, board: Board, bot: Bot, usual: Play) -> Play:
    """Its answer, given a holder's. It proposes after its own turn, once it has done building."""
    if game.asked == Ask.REPLY:
        return _reply(game, board, bot), NONE, 0
    is_done = game.asked == Ask.MANAGE and usual[0] == Action.PASS
    if is_done and game.last_roller == game.actor and _draft_purchase(game, board, bot):
        return Action.OFFER, NONE, 0
    return usual
