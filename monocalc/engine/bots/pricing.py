"""The expert's private price for a deal, and its answer to an offer.

A shrewd rival is taken to ask what this bot would ask in their place. With such rivals it plans
chains of deals: it buys from one what it will sell or swap to another.
"""

from monocalc.engine.bots.beliefs import (
    SHREWD,
    choose_target,
    draw,
    hear_price,
    is_ending,
    is_hoarder,
    longing,
    look,
)
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import Action, Ask, Fault
from monocalc.engine.game.deals import cash_paid, deal_fault, turn_round
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.valuation.appraisal import survey
from monocalc.engine.valuation.bargaining import careful_limits, reserve_price
from monocalc.engine.valuation.bundles import (
    draft_settlement,
    enlarge,
    leads_on,
    merit,
    ways_to_settle,
)
from monocalc.engine.valuation.prices import appraise_paying, cap, exchange, make, take_stock
from monocalc.engine.valuation.records import SETS, Chain, Odds, Worksheet
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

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
    deal.cash = -reserve_price(bounds, style.expects + style.noise, margin)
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
def _add_link(bot: Bot, odds: Odds, sheet: Worksheet, chain: Chain) -> None:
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
    if best > bot.style.worthwhile:
        chain.count += 1
        chain.gain, chain.later = chain.gain + best, chain.later + best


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


@kernel
def assess(
    game: State, bot: Bot, odds: Odds, sheet: Worksheet, deal: Offer
) -> tuple[int, int, int]:
    """The `limits` of a deal as this bot sees them, with its opinions of the sets."""
    is_asked = game.asked == Ask.REPLY and game.opener != game.actor
    least, most, cap = careful_limits(sheet, odds, bot.style.stance, deal, game.actor, is_asked)
    if is_ending(game, bot):
        return least, most, cap
    more = longing(bot, odds, sheet, deal, game.actor) * odds.unit
    for index in range(deal.count):
        square = deal.deeds[index]
        taste = bot.style.taste[odds.set_of[square] % SETS] + bot.style.clinging * sheet.reluctance
        more += odds.price[square] * (-taste if game.owner[square] == game.actor else taste)
    return least, most + int(more), cap


@kernel
def reserve(bot: Bot, odds: Odds, rival: int, bounds: tuple[int, int, int], more: float) -> int:
    """The most that it will pay a rival in this mood, wanting `more` than its least share."""
    stance = bot.style.stance
    margin = (stance.margin + bot.mind.annoyance[rival]) * odds.unit
    # It is no use holding out against a hoarder.
    return reserve_price(bounds, 0.0 if is_hoarder(bot, rival) else stance.share + more, margin)


@kernel
def calm_down(game: State, bot: Bot) -> None:
    mind = bot.mind
    while mind.since < game.rounds:
        mind.since += 1
        for rival in range(game.players):
            mind.annoyance[rival] *= bot.style.grudge
            mind.offence[rival] *= bot.style.grudge


@kernel
def reply(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Action:
    """Accept up to its reserve price. Else ask for more: in deeds, if the rival lacks the cash."""
    me, deal, style, rival = game.actor, game.deal, bot.style, game.deal.proposer
    bot.mind.has_proposed[rival] |= game.opener != me
    if game.opener == me:
        hear_price(game, board, bot, odds, deal, True)
    look(game, board, bot, sheet)
    take_stock(sheet, odds)
    choose_target(bot, odds, sheet, me)
    bounds, noise = assess(game, bot, odds, sheet, deal), style.noise * draw(bot)
    if game.opener == me and style.links:  # only a shrewd rival makes a counter-offer
        noise += style.stance.settles - style.stance.share
    if cash_paid(deal, me) <= reserve(bot, odds, rival, bounds, noise):
        return Action.ACCEPT
    if game.opener == me:
        return Action.REFUSE
    counter = bot.answer.deal
    turn_round(counter, deal, reserve(bot, odds, rival, bounds, noise + style.markup))
    if deal_fault(game, board, counter) != Fault.NONE:
        enlarge(sheet, odds, counter, 0.0, style.worthwhile)
        bounds = assess(game, bot, odds, sheet, counter)
        counter.cash = reserve(bot, odds, rival, bounds, noise + style.markup)
    bot.mind.annoyance[rival] += style.temper
    return Action.COUNTER if deal_fault(game, board, counter) == Fault.NONE else Action.REFUSE
