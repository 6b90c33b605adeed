"""Haggling: plan the best few deals, and concede on each towards the reserve price.

It always makes the offer that promises it most. A rival's answers teach it how shrewd they are,
and so which deals to try and where to open. It remembers what was refused.
"""

from monocalc.bots.expert.chains import SHREWD
from monocalc.bots.expert.pricing import price_plan
from monocalc.bots.expert.records import MOST_MEMORIES
from monocalc.bots.expert.refusals import hear_price, hope, is_hoarder, learn
from monocalc.bots.expert.seeing import owners_digest
from monocalc.bots.expert.shortlist import EVERY_SET, changed_sets, shortlist, sold_out
from monocalc.bots.records import Bot
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.codes import NONE, Action, Ask, Fault
from monocalc.play.engine.deals import deal_fault
from monocalc.play.engine.records import Board, State

STUBBORN = 0.5  # the most shrewdness that plain refusals suggest; counter-offers show more


@kernel
def review_plans(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> int:
    """Take the answer to its last offer, and make new plans if it is time.

    Gives the sets that it looked at afresh, with one bit for each.
    """
    mind, owners = bot.mind, owners_digest(game, board)
    if mind.pending:
        _take_answer(game, board, bot, odds)
    is_same = mind.turn == game.turns and owners == mind.owners and not mind.found_out
    if is_same or not game.offers_left[game.actor]:
        return 0
    is_due = game.roller == game.actor and game.rounds >= mind.surveyed + bot.style.survey
    is_full = is_due or game.asked == Ask.DEBT or not mind.surveyed
    mind.unseen |= changed_sets(game, odds, mind) if owners != mind.owners else 0
    changed = mind.unseen
    if changed and not is_full and game.roller != game.actor:
        changed &= sold_out(game, odds)  # nobody can complete the others yet, so they can wait
    mind.unseen &= ~changed
    # Plans are left over if it ran out of offers.
    has_news = changed != 0 or mind.found_out != 0 or mind.count > 0
    mind.turn, mind.owners, mind.count = game.turns, owners, 0
    if is_full:
        mind.surveyed = game.rounds
    looked = EVERY_SET if is_full or mind.found_out else changed
    if is_full or has_news:
        shortlist(game, board, bot, odds, sheet, EVERY_SET if is_full else changed, changed)
    for index in range(mind.count):
        price_plan(game, board, bot, odds, sheet, index)
    return looked


@kernel
def propose(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> bool:
    """Write its next offer in its answer, if it has one."""
    mind = bot.mind
    review_plans(game, board, bot, odds, sheet)
    if not game.offers_left[game.actor]:
        return False
    best, best_gain = NONE, 0.0
    for index in range(mind.count):
        plan = mind.plans[index]
        deal = plan.deal
        gain = (
            plan.most - deal.cash - mind.shrewdness[deal.partner] * max(plan.least - deal.cash, 0)
        )
        gain *= hope(game, bot, deal)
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
def _take_answer(game: State, board: Board, bot: Bot, odds: Odds) -> None:
    """Learn from the answer to its last offer, and raise that offer or let it rest."""
    mind, style = bot.mind, bot.style
    plan, answer = mind.plans[mind.pending - 1], game.reply[game.actor]
    mind.pending, rival, price = 0, plan.deal.partner, plan.deal.cash
    if answer == Action.ACCEPT and price < plan.least:
        mind.shrewdness[rival] /= 2
    elif answer == Action.COUNTER:
        mind.found_out |= (bot.style.links > 0 and mind.shrewdness[rival] < SHREWD) << rival
        mind.offence[rival] += style.temper
        mind.shrewdness[rival] += (1 - mind.shrewdness[rival]) * (1 - style.learning)
    elif answer == Action.REFUSE and price >= plan.book:
        mind.shrewdness[rival] += max(STUBBORN - mind.shrewdness[rival], 0.0) * style.learning
    if answer == Action.ACCEPT and 0 < price <= plan.least:
        learn(bot, rival, False)
    elif answer == Action.REFUSE and price >= plan.reserve:
        hear_price(game, board, bot, odds, plan.deal, False)
    if is_hoarder(bot, rival):  # whose prices the model cannot foretell, so it asks for them
        mind.shrewdness[rival], mind.found_out = 0.0, mind.found_out & ~(1 << rival)
    is_closed = answer == Action.ACCEPT or (answer == Action.COUNTER and not style.persists)
    is_closed |= price >= plan.reserve
    memory = mind.memories[plan.key % MOST_MEMORIES]
    memory.key, memory.since, memory.is_closed = plan.key, game.rounds, is_closed
    memory.refused, memory.was_offered = price - plan.book, True
    following = min(price + plan.step, plan.book) if price < plan.book else price + plan.step
    plan.deal.cash, plan.is_closed = min(following, plan.reserve), is_closed
