"""The expert's private price for a deal, and its answer to an offer."""

from monocalc.bots.expert.refusals import choose_target, hear_price, is_hoarder, longing
from monocalc.bots.expert.seeing import draw, is_ending, look
from monocalc.bots.records import Bot
from monocalc.bots.valuation.bargaining import careful_limits, reserve_price
from monocalc.bots.valuation.bundles import enlarge
from monocalc.bots.valuation.prices import take_stock
from monocalc.bots.valuation.records import SETS, Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import Action, Ask, Fault
from monocalc.play.engine.deals import cash_paid, deal_fault, turn_round
from monocalc.play.engine.records import Board, Offer, State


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
    bounds, wobble = assess(game, bot, odds, sheet, deal), style.wobble * draw(bot)
    if game.opener == me and style.links:  # only a shrewd rival makes a counter-offer
        wobble += style.stance.settles - style.stance.share
    if cash_paid(deal, me) <= reserve(bot, odds, rival, bounds, wobble):
        return Action.ACCEPT
    if game.opener == me:
        return Action.REFUSE
    counter = bot.answer.deal
    turn_round(counter, deal, reserve(bot, odds, rival, bounds, wobble + style.markup))
    if deal_fault(game, board, counter) != Fault.NONE:
        enlarge(sheet, odds, counter, 0.0, style.worthwhile)
        bounds = assess(game, bot, odds, sheet, counter)
        counter.cash = reserve(bot, odds, rival, bounds, wobble + style.markup)
    bot.mind.annoyance[rival] += style.temper
    return Action.COUNTER if deal_fault(game, board, counter) == Fault.NONE else Action.REFUSE
