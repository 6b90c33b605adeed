"""Chains of deals: buy from one rival what will be sold or swapped to another.

A shrewd rival is taken to ask what this bot would ask in their place.
"""

from monocalc.bots.records import Bot
from monocalc.bots.valuation.appraisal import survey
from monocalc.bots.valuation.bargaining import careful_limits, reserve_price
from monocalc.bots.valuation.bundles import draft_settlement, leads_on, merit, ways_to_settle
from monocalc.bots.valuation.prices import appraise_paying, cap, exchange, make, take_stock
from monocalc.bots.valuation.records import Chain, Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.records import Offer

SHREWD = 0.6  # the shrewdness from which it expects a rival to price deals as it does
HOPELESS = -1.0  # as a gain


@kernel
def is_shrewd(bot: Bot, rival: int) -> bool:
    return bot.style.links > 0 and bot.mind.shrewdness[rival] >= SHREWD


@kernel
def price_link(bot: Bot, odds: Odds, sheet: Worksheet, deal: Offer) -> float:
    """Put the partner's highest likely price on a deal, and give the proposer's gain at that."""
    me, style = deal.proposer, bot.style
    bounds = careful_limits(sheet, odds, style.stance, deal, deal.partner, True)
    margin = (style.stance.margin + bot.mind.offence[deal.partner]) * odds.unit
    deal.cash = -reserve_price(bounds, style.expects + style.wobble, margin)
    exchange(sheet, odds, deal, 1)
    survey(sheet, odds)
    can_pay = deal.cash <= cap(sheet, odds, deal, me)
    appraise_paying(sheet, odds, me, deal.partner, deal.cash)
    exchange(sheet, odds, deal, -1)
    return sheet.chance[me] - sheet.before[me] if can_pay else HOPELESS


@kernel
def _gets_some(sheet: Worksheet, odds: Odds, chain: Chain, group: int) -> bool:
    """Whether a chain that has been made brought its proposer a deed of a set."""
    for number in range(chain.count):
        link = chain.links[number]
        for index in range(link.count):
            square = link.deeds[index]
            if odds.set_of[square] == group and sheet.owner[square] == link.proposer:
                return True
    return False


@kernel
def _add_link(bot: Bot, odds: Odds, sheet: Worksheet, chain: Chain) -> bool:
    """Add the best deal that the chain so far has opened up, if one is worthwhile."""
    last, link, best = chain.links[chain.count - 1], sheet.link, bot.style.worthwhile
    for group in range(odds.colours):
        ways = ways_to_settle(sheet, odds, last.proposer, group)
        for number in range(ways if ways and _gets_some(sheet, odds, chain, group) else 0):
            is_deal = draft_settlement(sheet, odds, link, last.proposer, group, number)
            is_open = is_deal and link.partner != last.partner and is_shrewd(bot, link.partner)
            if is_open and merit(sheet, odds, link, 1.0) > best:
                gain = price_link(bot, odds, sheet, link)
                if gain > best:
                    best = gain
                    copy_record(chain.links[chain.count], link)
    if best == bot.style.worthwhile:
        return False
    chain.count, chain.gain, chain.later = chain.count + 1, chain.gain + best, chain.later + best
    return True


@kernel
def plan_chain(bot: Bot, odds: Odds, sheet: Worksheet, deal: Offer) -> float:
    """Leave on the sheet the chain that begins with a deal, and give its gain.

    `take_stock` comes first.
    """
    chain, made = sheet.chain, 0
    copy_record(chain.links[0], deal)
    chain.count, chain.gain, chain.later = 1, price_link(bot, odds, sheet, chain.links[0]), 0.0
    may_go_on = chain.gain > HOPELESS and leads_on(sheet, odds, deal, deal.proposer)
    while may_go_on and made < chain.count < bot.style.links:
        make(sheet, odds, chain.links[made], 1)
        made += 1
        take_stock(sheet, odds)
        _add_link(bot, odds, sheet, chain)
    for index in range(made - 1, -1, -1):
        make(sheet, odds, chain.links[index], -1)
    if made:
        take_stock(sheet, odds)
    return chain.gain
