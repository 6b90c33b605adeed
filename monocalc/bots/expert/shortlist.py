"""Which deals the expert takes up, and which it lets rest.

Whenever deeds change hands it looks again at their sets. So one deal leads it to the next, and it
leaves a broker few to find.
"""

from monocalc.bots.expert.chains import is_shrewd, plan_chain
from monocalc.bots.expert.records import MOST_MEMORIES, Mind
from monocalc.bots.expert.refusals import choose_target, hope, longing
from monocalc.bots.expert.seeing import PRIME, look
from monocalc.bots.records import Bot
from monocalc.bots.valuation.bargaining import urgency
from monocalc.bots.valuation.bundles import bit_of, draft, list_deals, merit, split_sets
from monocalc.bots.valuation.prices import take_stock
from monocalc.bots.valuation.records import SETS, Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.records import Board, Offer, State

EVERY_SET = (1 << SETS) - 1
LEAST_GAIN = 0.002  # in its chance of winning, for a chain
UNIT_MERIT = 0.05  # about what a unit of cash adds to the chance of winning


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
            if not memory.is_closed:
                if style.is_thorough and is_shrewd(bot, rival):
                    found = plan_chain(bot, odds, sheet, deal) + style.worthwhile - LEAST_GAIN
                else:
                    found = merit(sheet, odds, deal, mind.shrewdness[rival])
                found += UNIT_MERIT * urgency(sheet, odds, style.stance, deal, me)
                found += UNIT_MERIT * longing(bot, odds, sheet, deal, me)
                memory.is_closed = found <= style.worthwhile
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
