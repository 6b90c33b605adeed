"""Where the expert opens on a deal, how far it will go, and in what steps."""

from monocalc.bots.expert.chains import is_shrewd, plan_chain
from monocalc.bots.expert.judging import assess, reserve
from monocalc.bots.expert.records import MOST_MEMORIES, Plan
from monocalc.bots.expert.seeing import draw
from monocalc.bots.expert.shortlist import UNIT_MERIT
from monocalc.bots.records import Bot
from monocalc.bots.valuation.bundles import enlarge
from monocalc.bots.valuation.prices import book_price
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import Fault
from monocalc.play.engine.deals import deal_fault
from monocalc.play.engine.records import Board, State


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
        plan.reserve = reserve(bot, odds, deal.partner, bounds, style.wobble * draw(bot))
        _open_low(game, board, bot, odds, sheet, plan)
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
    plan.reserve = max(
        reserve(bot, odds, deal.partner, bounds, stance.settles - stance.share), asks
    )
    deal.cash = plan.book = asks - int(style.probe * max(most - least, 0))
    plan.step = int(max(plan.reserve - deal.cash, style.stride * odds.unit)) + 1
    plan.is_closed = asks > min(plan.most - stance.margin * odds.unit, cap)
