"""Haggling: find the best few deals, open low on each, and concede towards the reserve price.

It always makes the offer that promises it most. A rival's answers teach it how shrewd they are,
and so which deals to try and where to open. It remembers what was refused.
"""

from monocalc.bots.expert.judging import assess, reserve, urgency
from monocalc.bots.expert.records import MOST_MEMORIES
from monocalc.bots.expert.seeing import draw, look
from monocalc.bots.records import Bot
from monocalc.bots.valuation.bundles import MAJOR, MINOR, draft, enlarge, list_deals, merit
from monocalc.bots.valuation.prices import book_price, take_stock
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.codes import NONE, Action, Ask, Fault
from monocalc.play.engine.deals import deal_fault
from monocalc.play.engine.records import Board, Offer, State

STUBBORN = 0.5  # the most shrewdness that plain refusals suggest; counter-offers show more
UNIT_MERIT = 0.05  # about what a unit of cash adds to the chance of winning
_PRIME = 2**31 - 1


@kernel
def propose(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> bool:
    """Write its next offer in its answer, if it has one."""
    me, mind, style, owners = game.actor, bot.mind, bot.style, 0
    for index in range(board.deed_count):
        owners = (owners * 31 + game.owner[board.deeds[index]] + 2) & _PRIME
    if mind.pending:
        _take_answer(game, bot)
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
            _shortlist(game, board, bot, odds, sheet, MINOR if is_full else MAJOR)
        for index in range(mind.count):
            _price(game, board, bot, odds, sheet, index)
    best, best_gain = NONE, 0.0
    for index in range(mind.count):
        plan = mind.plans[index]
        deal = plan.deal
        gain = (
            plan.most - deal.cash - mind.shrewdness[deal.partner] * max(plan.least - deal.cash, 0)
        )
        is_best = not plan.is_closed and (best == NONE or gain > best_gain)
        if is_best and deal_fault(game, board, deal) == Fault.NONE:
            best, best_gain = index, gain
    if best == NONE:
        mind.count = 0
        return False
    copy_record(bot.answer.deal, mind.plans[best].deal)
    mind.pending = best + 1
    return True


@kernel
def _take_answer(game: State, bot: Bot) -> None:
    """Learn from the answer to its last offer, and raise that offer or let it rest."""
    mind, style = bot.mind, bot.style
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
    plan.deal.cash, plan.is_closed = min(following, plan.reserve), is_closed


@kernel
def _key(deal: Offer) -> int:
    """A digest of a deal's partner and deeds."""
    key = deal.partner + 1
    for index in range(deal.count):
        key = (key * 1_009 + deal.deeds[index]) % _PRIME
    return key


@kernel
def _shortlist(
    game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet, least: int
) -> None:
    """Keep the deals of most merit as plans, the best first. Those of none are left to rest."""
    me, mind, style, deal = game.actor, bot.mind, bot.style, bot.answer.deal
    look(game, board, bot, sheet)
    take_stock(sheet, odds)
    for order in range(sheet.count):
        rival = sheet.seats[order]
        for index in range(list_deals(sheet, odds, me, rival, least) if rival != me else 0):
            deal.proposer, deal.partner = me, rival
            draft(sheet, odds, deal, sheet.wanted[index], sheet.given[index])
            key = _key(deal)
            memory = mind.memories[key % MOST_MEMORIES]
            if memory.key != key or game.rounds >= memory.since + style.patience:
                memory.key, memory.since, memory.is_closed = key, game.rounds, False
                memory.refused = -_PRIME
            if memory.is_closed:
                continue
            found = merit(sheet, odds, deal, mind.shrewdness[rival])
            found += UNIT_MERIT * urgency(game, bot, odds, sheet, deal)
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
def _price(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet, index: int) -> None:
    """Set a plan's opening offer, its reserve price and the steps between."""
    mind, style, plan = bot.mind, bot.style, bot.mind.plans[index]
    deal, shrewdness = plan.deal, mind.shrewdness[plan.deal.partner]
    memory = mind.memories[plan.key % MOST_MEMORIES]
    if index == 0 and plan.merit > style.enlarges:
        enlarge(sheet, odds, deal, shrewdness, style.worthwhile)
    bounds = assess(game, bot, odds, sheet, deal)
    plan.least, plan.most, least = bounds[0], bounds[1], bounds[0]
    plan.reserve = reserve(bot, odds, deal.partner, bounds, style.wobble * draw(bot))
    plan.book = int(book_price(sheet, odds, deal, game.actor) + style.premium * odds.unit)
    bold = min(plan.book, least - style.lowball * (plan.book - least))
    respect = style.respect * shrewdness * shrewdness
    opening = int(bold + respect * (least - bold))
    # A shrewd rival will want as much of the gain as it would itself.
    expected = opening + respect * (plan.most - plan.reserve)
    plan.step = int(max((plan.reserve - opening) / style.concessions, style.stride * odds.unit)) + 1
    deal.cash = min(max(opening, plan.book + memory.refused + plan.step), plan.reserve)
    while deal.cash < plan.reserve and deal_fault(game, board, deal) != Fault.NONE:
        deal.cash = min(deal.cash + plan.step, plan.reserve)
    plan.is_closed = expected > plan.reserve or deal_fault(game, board, deal) != Fault.NONE
    memory.is_closed |= plan.is_closed
