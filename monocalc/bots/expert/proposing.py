"""Haggling: find the best few deals, open low on each, and concede towards the reserve price.

It always makes the offer that promises it most. A rival's answers teach it how shrewd they are,
and so which deals to try and where to open. It remembers what was refused.
"""

from monocalc.bots.expert.judging import assess, reserve, urgency
from monocalc.bots.expert.records import MOST_MEMORIES
from monocalc.bots.expert.seeing import draw, look
from monocalc.bots.seats import Seat
from monocalc.bots.valuation.bundles import MAJOR, MINOR, draft, enlarge, list_deals, merit
from monocalc.bots.valuation.portable import Odds, View
from monocalc.bots.valuation.prices import book_price, take_stock
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import NONE, Action, Ask, Fault
from monocalc.play.engine.deals import deal_fault
from monocalc.play.engine.records import Board, Deal, Game
from monocalc.play.structs import copy_record

STUBBORN = 0.5  # the most shrewdness that plain refusals suggest; counter-offers show more
UNIT_MERIT = 0.05  # about what a unit of cash adds to the chance of winning
_PRIME = 2**31 - 1


@kernel
def propose(game: Game, board: Board, seat: Seat, odds: Odds, view: View) -> bool:
    """Write its next offer in the seat's answer, if it has one."""
    me, mind, style, owners = game.actor, seat.mind, seat.style, 0
    for index in range(board.deed_count):
        owners = (owners * 31 + game.owner[board.deeds[index]] + 2) & _PRIME
    if mind.pending:
        _take_answer(game, seat)
    if not game.offers_left[me]:
        return False
    if mind.turn != game.turns or owners != mind.owners:
        is_due = game.roller == me and game.rounds >= mind.surveyed + style.survey
        is_full = is_due or game.asked == Ask.DEBT
        has_news = owners != mind.owners or mind.count > 0  # or it ran out of offers
        mind.turn, mind.owners, mind.count = game.turns, owners, 0
        if is_full:
            mind.surveyed = game.rounds
        if is_full or has_news:
            _shortlist(game, board, seat, odds, view, MINOR if is_full else MAJOR)
        for index in range(mind.count):
            _price(game, board, seat, odds, view, index)
    best, best_gain = NONE, 0.0
    for index in range(mind.count):
        plan = mind.plans[index]
        deal = plan.deal
        gain = (
            plan.most - deal.cash - mind.shrewdness[deal.partner] * max(plan.least - deal.cash, 0)
        )
        is_best = deal.cash <= plan.reserve and (best == NONE or gain > best_gain)
        if is_best and deal_fault(game, board, deal) == Fault.NONE:
            best, best_gain = index, gain
    if best == NONE:
        mind.count = 0
        return False
    copy_record(seat.answer.deal, mind.plans[best].deal)
    mind.pending = best + 1
    return True


@kernel
def _take_answer(game: Game, seat: Seat) -> None:
    """Learn from the answer to its last offer, and raise that offer or let it rest."""
    mind, style = seat.mind, seat.style
    plan, answer = mind.plans[mind.pending - 1], game.reply[game.actor]
    mind.pending, rival, price = 0, plan.deal.partner, plan.deal.cash
    if answer == Action.ACCEPT and price < plan.least:
        mind.shrewdness[rival] /= 2
    elif answer == Action.COUNTER:
        mind.shrewdness[rival] += (1 - mind.shrewdness[rival]) * (1 - style.learning)
    elif answer == Action.REFUSE and price >= plan.book:
        mind.shrewdness[rival] += max(STUBBORN - mind.shrewdness[rival], 0.0) * style.learning
    is_closed = answer == Action.ACCEPT or (answer == Action.COUNTER and not style.persists)
    is_closed |= price >= plan.reserve
    memory = mind.memories[plan.key % MOST_MEMORIES]
    memory.key, memory.since, memory.is_closed = plan.key, game.rounds, is_closed
    memory.refused = price - plan.book
    following = min(price + plan.step, plan.book) if price < plan.book else price + plan.step
    plan.deal.cash = plan.reserve + 1 if is_closed else min(following, plan.reserve)


@kernel
def _key(deal: Deal) -> int:
    """A digest of a deal's partner and deeds."""
    key = deal.partner + 1
    for index in range(deal.count):
        key = (key * 1_009 + deal.deeds[index]) % _PRIME
    return int(key)


@kernel
def _shortlist(game: Game, board: Board, seat: Seat, odds: Odds, view: View, least: int) -> None:
    """Keep the deals of most merit as plans, the best first. Those of none are left to rest."""
    me, mind, style, deal = game.actor, seat.mind, seat.style, seat.answer.deal
    look(game, board, seat, view)
    take_stock(view, odds)
    for order in range(view.count):
        rival = view.seats[order]
        for index in range(list_deals(view, odds, me, rival, least) if rival != me else 0):
            deal.proposer, deal.partner = me, rival
            draft(view, odds, deal, view.wanted[index], view.given[index])
            key = _key(deal)
            memory = mind.memories[key % MOST_MEMORIES]
            if memory.key != key or game.rounds >= memory.since + style.patience:
                memory.key, memory.since, memory.is_closed = key, game.rounds, False
                memory.refused = -_PRIME
            if memory.is_closed:
                continue
            found = merit(view, odds, deal, mind.shrewdness[rival])
            found += UNIT_MERIT * urgency(game, seat, odds, view, deal)
            memory.is_closed, place = found <= style.worthwhile, mind.count
            while place and mind.plans[place - 1].merit < found:
                place -= 1
            if not memory.is_closed and place < style.plans:
                mind.count = min(mind.count + 1, style.plans)
                for later in range(mind.count - 1, place, -1):
                    copy_record(mind.plans[later], mind.plans[later - 1])
                plan = mind.plans[place]
                copy_record(plan.deal, deal)
                plan.key, plan.merit = key, found


@kernel
def _price(game: Game, board: Board, seat: Seat, odds: Odds, view: View, index: int) -> None:
    """Set a plan's opening offer, its reserve price and the steps between."""
    mind, style, plan = seat.mind, seat.style, seat.mind.plans[index]
    deal, shrewdness = plan.deal, mind.shrewdness[plan.deal.partner]
    memory = mind.memories[plan.key % MOST_MEMORIES]
    if index == 0 and plan.merit > style.enlarges:
        enlarge(view, odds, deal, shrewdness, style.worthwhile)
    bounds = assess(game, seat, odds, view, deal)
    plan.least, plan.most, least = bounds[0], bounds[1], bounds[0]
    plan.reserve = reserve(seat, odds, deal.partner, bounds, style.wobble * draw(seat))
    plan.book = int(book_price(view, odds, deal, game.actor) + style.tip * odds.unit)
    bold = min(plan.book, least - style.nerve * (plan.book - least))
    respect = style.respect * shrewdness * shrewdness
    opening = int(bold + respect * (least - bold))
    # A shrewd rival will want as much of the gain as it would itself.
    expected = opening + respect * (plan.most - plan.reserve)
    plan.step = int(max((plan.reserve - opening) / style.rungs, style.stride * odds.unit)) + 1
    deal.cash = min(max(opening, plan.book + memory.refused + plan.step), plan.reserve)
    while deal.cash < plan.reserve and deal_fault(game, board, deal) != Fault.NONE:
        deal.cash = min(deal.cash + plan.step, plan.reserve)
    if expected > plan.reserve or deal_fault(game, board, deal) != Fault.NONE:
        deal.cash, memory.is_closed = plan.reserve + 1, True
