"""What kind of table is this? One who cannot buy a deed back must think twice before selling it."""

from monocalc.bots.expert.seeing import may_be_bluffing
from monocalc.bots.records import Bot
from monocalc.bots.valuation.bargaining import impatience
from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.bots.yardsticks.list_price import book
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import NONE
from monocalc.play.engine.deals import cash_paid, other_side
from monocalc.play.engine.deeds import held, set_size
from monocalc.play.engine.records import Board, Offer, State

# Times book: few players turn down the first, or ask the second, for a deed that completes no set.
GENEROUS, STEEP = 1.5, 3.0
HOARDER = 0.6  # the reluctance from which it takes a rival for one
FAINT_HOPE = 0.01
SMALL_CHANGE = 0.25  # units, on top


@kernel
def hear_price(
    game: State, board: Board, bot: Bot, odds: Odds, deal: Offer, is_asked: bool
) -> None:
    """Learn from a price that a rival has asked for some deeds, or else has turned down."""
    me, wanted, paid = game.actor, 0.0, float(cash_paid(deal, game.actor))
    for index in range(deal.count):
        square = deal.deeds[index]
        group = board.group[square]
        if game.owner[square] == me:
            paid += GENEROUS * book(game, board, square)
        elif held(game, board, me, group) + 1 == set_size(board, group):
            return  # everybody charges dearly for that
        else:
            wanted += book(game, board, square)
    is_dear = paid > (STEEP if is_asked else GENEROUS) * wanted + SMALL_CHANGE * odds.unit
    if wanted and (is_dear or is_asked):
        learn(bot, other_side(deal, me), is_dear)
        bot.mind.never_sells[other_side(deal, me)] = not is_asked


@kernel
def learn(bot: Bot, rival: int, is_reluctant: bool) -> None:
    bot.mind.never_sells[rival] = False
    believed = bot.mind.reluctance[rival]
    bot.mind.reluctance[rival] += (is_reluctant - believed) * bot.style.disillusion


@kernel
def is_hoarder(bot: Bot, rival: int) -> bool:
    return bot.mind.reluctance[rival] >= HOARDER and not may_be_bluffing(bot, rival)


@kernel
def hope(game: State, bot: Bot, deal: Offer) -> float:
    """What is left of a deal's promise. It asks one who never sells only when it has time to."""
    for index in range(deal.count if bot.mind.never_sells[deal.partner] else 0):
        is_theirs = game.owner[deal.deeds[index]] == deal.partner
        if is_theirs and bot.mind.reluctance[deal.partner] >= HOARDER:
            return FAINT_HOPE
    return 1.0


@kernel
def choose_target(bot: Bot, odds: Odds, sheet: Worksheet, me: int) -> None:
    """The set that it could buy up for the least, by its strength. After `take_stock`."""
    bot.mind.target, best = NONE, 0.0
    for group in range(odds.colours if sheet.reluctance else 0):
        missing, is_open = 0, True
        for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
            owner = sheet.owner[odds.deeds[index]]
            missing += odds.price[odds.deeds[index]] * (owner != me)
            is_open &= owner < 0 or not bot.mind.never_sells[owner]
            is_open &= owner < 0 or owner == me or sheet.owned[group][owner] < odds.set_size[group]
        is_open &= missing > 0 or not impatience(sheet, odds, bot.style.stance)  # its own won't do
        if is_open and odds.strength[group] / (missing + odds.unit) > best:
            bot.mind.target, best = group, odds.strength[group] / (missing + odds.unit)


@kernel
def longing(bot: Bot, odds: Odds, sheet: Worksheet, deal: Offer, me: int) -> float:
    """Units added to a deal among hoarders, where no set comes but by paying what they ask."""
    count = 0
    for index in range(deal.count):
        if odds.set_of[deal.deeds[index]] == bot.mind.target:
            count += -1 if sheet.owner[deal.deeds[index]] == me else 1
    if count == 0:
        return 0.0
    each = bot.style.ambition + impatience(sheet, odds, bot.style.stance)
    return count * each * sheet.reluctance * sheet.reluctance
