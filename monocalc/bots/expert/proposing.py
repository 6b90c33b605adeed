"""Haggling: find the best few deals, open low on each, and concede towards the reserve price.

It always makes the offer that would gain it most. Answers teach it how shrewd each rival is, and
so where to open next time, and it remembers what was refused.
"""

from monocalc.bots.expert.judging import key_of, leaning, reserve
from monocalc.bots.expert.records import MOST_MEMORIES
from monocalc.bots.expert.seeing import draw, look
from monocalc.bots.seats import Seat
from monocalc.bots.valuation.bundles import MAJOR, MINOR, draft, enlarge, list_deals, merit
from monocalc.bots.valuation.portable import Odds, View
from monocalc.bots.valuation.prices import book_price, limits, take_stock
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import MOST_OFFERS, NONE, Action, Ask, Fault
from monocalc.play.engine.deals import deal_fault
from monocalc.play.engine.records import Board, Game, copy_record


@kernel
def propose(game: Game, board: Board, seat: Seat, odds: Odds, view: View, owners: int) -> bool:
    """Write its next offer in the seat's answer, if it has one. `owners` is a digest of deeds."""
    me, mind, style = game.actor, seat.mind, seat.style
    if mind.pending:
        _take_answer(game, seat, owners)
    if not game.offers_left[me]:
        mind.is_unfinished |= mind.count > 0
        mind.count = 0
        return False
    is_new_turn = mind.turn != game.turns
    is_fresh = is_new_turn and game.roller == me and game.offers_left[me] == MOST_OFFERS
    is_full = is_fresh and game.rounds >= mind.surveyed + style.survey
    is_pressed = is_new_turn and game.asked == Ask.DEBT
    if is_new_turn or owners != mind.owners:
        mind.count = 0
    if is_fresh or is_pressed or owners != mind.owners:
        is_full |= is_pressed or (is_fresh and mind.is_unfinished)
        if is_full:
            mind.surveyed, mind.is_unfinished = game.rounds, False
        _shortlist(game, board, seat, odds, view, MINOR if is_full else MAJOR)
        for index in range(mind.count):
            _price(game, board, seat, odds, view, index)
    mind.turn, mind.owners = game.turns, owners
    best, best_gain = NONE, 0.0
    for index in range(mind.count):
        plan = mind.plans[index]
        deal = plan.deal
        doubt = style.trial[0] * mind.shrewdness[deal.partner] * max(plan.least - deal.cash, 0)
        gain = plan.most - deal.cash - doubt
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
def _take_answer(game: Game, seat: Seat, owners: int) -> None:
    mind, style = seat.mind, seat.style
    plan, answer = mind.plans[mind.pending - 1], game.reply[game.actor]
    mind.pending, rival, price = 0, plan.deal.partner, plan.deal.cash
    if answer == Action.ACCEPT:
        mind.shrewdness[rival] *= style.trial[1] if price < plan.least else 1.0
    elif answer == Action.COUNTER:
        mind.shrewdness[rival] += (1 - mind.shrewdness[rival]) / 2
    elif price >= plan.book:
        mind.shrewdness[rival] += (1 - mind.shrewdness[rival]) * style.learning
    if owners != mind.owners:
        return
    memory = mind.memories[plan.key % MOST_MEMORIES]
    memory.key, memory.refused, memory.since = plan.key, price, game.rounds
    memory.count = plan.deal.count
    memory.is_closed = price >= plan.reserve or (answer == Action.COUNTER and style.trial[2] == 0)
    following = min(price + plan.step, plan.book) if price < plan.book else price + plan.step
    plan.deal.cash = plan.reserve + 1 if memory.is_closed else min(following, plan.reserve)


@kernel
def _shortlist(game: Game, board: Board, seat: Seat, odds: Odds, view: View, least: int) -> None:
    """Keep the deals of most merit as plans, the best first."""
    me, mind, style, deal = game.actor, seat.mind, seat.style, seat.answer.deal
    look(game, board, seat, view)
    take_stock(view, odds)
    for order in range(view.count):
        rival = view.seats[order]
        for index in range(list_deals(view, odds, me, rival, least) if rival != me else 0):
            deal.proposer, deal.partner = me, rival
            draft(view, odds, deal, view.wanted[index], view.given[index])
            key = key_of(game, deal, me)
            memory = mind.memories[key % MOST_MEMORIES]
            is_recent = memory.key == key and game.rounds < memory.since + style.patience
            if is_recent and memory.is_closed:
                continue
            found = merit(view, odds, deal, mind.shrewdness[rival])
            if style.trial[3]:
                chance = view.chance[me] - view.before[me]
                theirs = view.chance[rival] - view.before[rival]
                found = max(found, chance + theirs, style.trial[3] * chance)
            place = mind.count
            while place and mind.plans[place - 1].merit < found:
                place -= 1
            if found > style.worthwhile and place < style.plans:
                mind.count = min(mind.count + 1, style.plans)
                for later in range(mind.count - 1, place, -1):
                    copy_record(mind.plans[later], mind.plans[later - 1])
                plan = mind.plans[place]
                copy_record(plan.deal, deal)
                plan.key, plan.merit = key, found


@kernel
def _price(game: Game, board: Board, seat: Seat, odds: Odds, view: View, index: int) -> None:
    """Set a plan's opening offer, its reserve price and the steps between."""
    me, mind, style = game.actor, seat.mind, seat.style
    plan = mind.plans[index]
    deal, shrewdness = plan.deal, mind.shrewdness[plan.deal.partner]
    memory = mind.memories[plan.key % MOST_MEMORIES]
    is_recent = memory.key == plan.key and game.rounds < memory.since + style.patience
    if style.enlarges and index < style.trial[4] and plan.merit > style.trial[5]:
        enlarge(view, odds, deal, shrewdness * style.trial[6], style.worthwhile)
    least, most, cap = limits(view, odds, deal, me)
    plan.least, plan.most = least, most + leaning(game, board, seat, deal)
    bounds = (least, plan.most, cap)
    plan.reserve = reserve(seat, odds, deal.partner, bounds, style.wobble * draw(seat))
    plan.book = int(book_price(view, odds, deal, me) + style.tip * odds.unit)
    stake = abs(plan.book - least) if least < plan.book else style.trial[7] * (least - plan.book)
    bold = min(plan.book, least) - style.nerve * stake
    opening = int(bold + style.respect * shrewdness * (least - bold))
    is_hopeful = opening <= plan.reserve or (
        min(plan.book, least) <= plan.reserve and shrewdness < 0.5
    )
    plan.step = int(max((plan.reserve - opening) / style.rungs, style.stride * odds.unit)) + 1
    if is_recent and plan.deal.count == memory.count:
        opening = max(opening, memory.refused + plan.step)
    deal.cash = min(opening, plan.reserve)
    while deal.cash < plan.reserve and deal_fault(game, board, deal) != Fault.NONE:
        deal.cash = min(deal.cash + plan.step, plan.reserve)
    if not is_hopeful or deal_fault(game, board, deal) != Fault.NONE:
        deal.cash = plan.reserve + 1
        memory.key, memory.since, memory.is_closed = plan.key, game.rounds, True
