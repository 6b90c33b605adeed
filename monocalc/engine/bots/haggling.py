"""The expert's own offers: it plans the best few deals, and concedes on each to its reserve price.

It always makes the offer that promises it most, and remembers what was refused. Whenever deeds
change hands it looks again at their sets, so one deal leads it to the next. A rival's answers teach
it how shrewd they are, and so which deals to try and where to open.
"""

from monocalc.engine.bots.beliefs import (
    PRIME,
    SHREWD,
    choose_target,
    draw,
    hear_price,
    hope,
    is_hoarder,
    learn,
    longing,
    look,
    owners_digest,
)
from monocalc.engine.bots.manners import is_resting, may_open
from monocalc.engine.bots.pricing import assess, is_shrewd, plan_chain, reserve
from monocalc.engine.bots.records import MOST_MEMORIES, Bot, Mind, Plan
from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deals import deal_fault
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.valuation.bargaining import urgency
from monocalc.engine.valuation.bundles import bit_of, draft, enlarge, list_deals, merit, split_sets
from monocalc.engine.valuation.prices import book_price, take_stock
from monocalc.engine.valuation.records import SETS, Odds, Worksheet
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

EVERY_SET = (1 << SETS) - 1
LEAST_GAIN = 0.002  # in its chance of winning, for a chain
UNIT_MERIT = 0.05  # about what a unit of cash adds to the chance of winning
MATTERS = 0.04  # the least merit of a deal that a polite bot asks about
STUBBORN = 0.5  # the most shrewdness that plain refusals suggest; counter-offers show more


@kernel
def changed_sets(game: State, odds: Odds, mind: Mind) -> int:
    """One bit for each set that has other owners than when it last looked."""
    changed = 0
    for place in range(min(SETS, odds.groups)):
        digest = 0
        for group in range(place, odds.groups, SETS):
            for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
                digest = (digest * 31 + game.owner[odds.deeds[index]] + 2) & PRIME
        changed |= (digest != mind.holders[place]) << place
        mind.holders[place] = digest
    return changed


@kernel
def key_of(deal: Offer) -> int:
    """A digest of a deal's partner and deeds."""
    key = deal.partner + 1
    for index in range(deal.count):
        key = (key * 1_009 + deal.deeds[index]) % PRIME
    return key


@kernel
def sold_out(game: State, odds: Odds) -> int:
    """One bit for each set of which the bank has no deed left."""
    sets = EVERY_SET
    for index in range(odds.first_deed[odds.groups]):
        sets &= ~(bit_of(odds.set_of[odds.deeds[index]]) * (game.owner[odds.deeds[index]] < 0))
    return sets


@kernel
def shortlist(
    game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet, sets: int, changed: int
) -> None:
    """Weigh the deals in some sets, and all that complete one. Keep those of most merit as plans.

    One that failed is left to rest, unless its sets have `changed`.
    """
    me, mind, style, deal = game.actor, bot.mind, bot.style, bot.answer.deal
    look(game, board, bot, sheet)
    take_stock(sheet, odds)
    choose_target(bot, odds, sheet, me)
    for order in range(sheet.count):
        rival = sheet.seats[order]
        fresh = EVERY_SET if mind.found_out >> rival & 1 else changed
        wider = sets | fresh | split_sets(sheet, odds, me, rival)
        for index in range(list_deals(sheet, odds, me, rival, wider) if rival != me else 0):
            deal.proposer, deal.partner = me, rival
            wanted, given = sheet.wanted[index], sheet.given[index]
            touched = bit_of(wanted) | bit_of(given)
            draft(sheet, odds, deal, wanted, given)
            key = key_of(deal)
            memory = mind.memories[key % MOST_MEMORIES]
            has_rested = game.rounds >= memory.since + style.patience
            if memory.key != key or has_rested or touched & fresh:
                memory.key, memory.since, memory.is_closed = key, game.rounds, False
                memory.refused, memory.was_offered = -PRIME, False
            if not memory.is_closed and not is_resting(game, board, bot, deal):
                if style.is_thorough and is_shrewd(bot, rival):
                    found = plan_chain(bot, odds, sheet, deal) + style.worthwhile - LEAST_GAIN
                else:
                    found = merit(sheet, odds, deal, mind.shrewdness[rival])
                found += UNIT_MERIT * urgency(sheet, odds, style.stance, deal, me)
                found += UNIT_MERIT * longing(bot, odds, sheet, deal, me)
                memory.is_closed = found <= max(style.worthwhile, MATTERS * game.is_polite)
                if not memory.is_closed:
                    _add_plan(bot, deal, key, found * hope(game, bot, deal))
    mind.found_out = 0


@kernel
def _add_plan(bot: Bot, deal: Offer, key: int, found: float) -> None:
    """In order of merit, if it is among the best few."""
    mind, place = bot.mind, bot.mind.count
    while place and mind.plans[place - 1].merit < found:
        place -= 1
    if place < bot.style.plans:
        mind.count = min(mind.count + 1, bot.style.plans)
        for later in range(mind.count - 1, place, -1):
            copy_record(mind.plans[later], mind.plans[later - 1])
        plan = mind.plans[place]
        copy_record(plan.deal, deal)
        plan.key, plan.merit = key, found


@kernel
def price_plan(
    game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet, index: int
) -> None:
    mind, style, plan = bot.mind, bot.style, bot.mind.plans[index]
    deal = plan.deal
    if index == 0 and plan.merit > style.enlarges:
        enlarge(sheet, odds, deal, mind.shrewdness[deal.partner], style.worthwhile)
    bounds = assess(game, bot, odds, sheet, deal)
    plan.least, plan.most = bounds[0], bounds[1]
    if is_shrewd(bot, deal.partner):
        _open_at_their_price(bot, odds, sheet, plan, bounds)
    else:
        plan.reserve = reserve(bot, odds, deal.partner, bounds, style.noise * draw(bot))
        _open_low(game, board, bot, odds, sheet, plan)
        deal.cash = plan.reserve if game.is_polite else deal.cash  # it has only the one offer
    plan.is_closed |= deal_fault(game, board, deal) != Fault.NONE
    mind.memories[plan.key % MOST_MEMORIES].is_closed |= plan.is_closed


@kernel
def _open_low(
    game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet, plan: Plan
) -> None:
    style, deal, least = bot.style, plan.deal, plan.least
    shrewdness = bot.mind.shrewdness[deal.partner]
    refused = bot.mind.memories[plan.key % MOST_MEMORIES].refused
    plan.book = int(book_price(sheet, odds, deal, game.actor) + style.premium * odds.unit)
    bold = min(plan.book, least - style.lowball * (plan.book - least))
    respect = style.respect * shrewdness * shrewdness
    opening = int(bold + respect * (least - bold))
    plan.step = int(max((plan.reserve - opening) / style.concessions, style.stride * odds.unit)) + 1
    deal.cash = min(max(opening, plan.book + refused + plan.step), plan.reserve)
    while deal.cash < plan.reserve and deal_fault(game, board, deal) != Fault.NONE:
        deal.cash = min(deal.cash + plan.step, plan.reserve)
    # A shrewd rival will want as much of the gain as it would itself.
    plan.is_closed = opening + respect * (plan.most - plan.reserve) > plan.reserve


@kernel
def _open_at_their_price(
    bot: Bot, odds: Odds, sheet: Worksheet, plan: Plan, bounds: tuple[int, int, int]
) -> None:
    """Waste no offer on a shrewd rival, and count on the deals that this one opens up."""
    style, stance, deal, chain = bot.style, bot.style.stance, plan.deal, sheet.chain
    plan_chain(bot, odds, sheet, deal)
    least, most, cap = bounds
    asks = chain.links[0].cash
    plan.most += int(style.foresight * chain.later / UNIT_MERIT * odds.unit)
    own = reserve(bot, odds, deal.partner, bounds, stance.settles - stance.share)
    plan.reserve = max(own, asks)
    deal.cash = plan.book = asks - int(style.probe * max(most - least, 0))
    plan.step = int(max(plan.reserve - deal.cash, style.stride * odds.unit)) + 1
    plan.is_closed = asks > min(plan.most - stance.margin * odds.unit, cap)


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
    best, best_gain, must_wait = NONE, 0.0, False
    for index in range(mind.count):
        plan = mind.plans[index]
        deal = plan.deal
        doubted = mind.shrewdness[deal.partner] * max(plan.least - deal.cash, 0)
        gain = (plan.most - deal.cash - doubted) * hope(game, bot, deal)
        is_best = not plan.is_closed and (best == NONE or gain > best_gain)
        if is_best and not may_open(game, board, bot, deal):
            must_wait = True
        elif is_best and deal_fault(game, board, deal) == Fault.NONE:
            best, best_gain = index, gain
    if best == NONE:
        mind.count *= must_wait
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
