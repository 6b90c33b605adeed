"""What the expert believes: of the table as it lies, of each set, and of who will not sell.

One who cannot buy a deed back must think twice before selling it, so it learns from refusals.
"""

import math

from monocalc.engine.bots.records import TASTE_SPREAD, TRAIT_SPREAD, VARIED, Bot
from monocalc.engine.bots.traders import book
from monocalc.engine.game.codes import NONE
from monocalc.engine.game.deals import cash_paid, other_side
from monocalc.engine.game.deeds import held, set_size
from monocalc.engine.game.endings import rounds_left
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.game.streams import below
from monocalc.engine.valuation.appraisal import read_table
from monocalc.engine.valuation.bargaining import impatience
from monocalc.engine.valuation.records import SETS, Odds, Worksheet
from monocalc.rules.position import MOST_PLAYERS
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

_GRAIN = 1 << 16
PRIME = 2**31 - 1
LAST_ROUNDS = 3  # of a timed game
# Times book: few players turn down the first, or ask the second, for a deed that completes no set.
GENEROUS, STEEP = 1.5, 3.0
HOARDER = 0.6  # the reluctance from which it takes a rival for one
FAINT_HOPE = 0.01
SMALL_CHANGE = 0.25  # units, on top
SHREWD = 0.6  # the shrewdness from which it expects a rival to price deals as it does


@kernel
def look(game: State, board: Board, bot: Bot, sheet: Worksheet) -> None:
    copy_record(sheet.net, bot.net)
    read_table(game, board, sheet)
    sheet.rounds_left *= bot.style.minds_the_clock
    sheet.to_fall *= bot.style.minds_the_clock
    sheet.reluctance = reluctance(game, bot)


@kernel
def may_be_bluffing(bot: Bot, rival: int) -> bool:
    """One who only waits for offers, where others haggle, would gain if refusing raised them.

    No seat of a varied table plays that way, so none of them looks out for it.
    """
    others_haggle = False
    for seat in range(MOST_PLAYERS):
        others_haggle |= seat != rival and bot.mind.shrewdness[seat] >= SHREWD
    return others_haggle and not bot.mind.has_proposed[rival] and not bot.is_varied


@kernel
def reluctance(game: State, bot: Bot) -> float:
    """Of the rivals who are left to part with deeds, as their answers have shown it."""
    total, rivals = 0.0, -1
    for seat in range(game.players):
        if game.standing >> seat & 1:
            rivals += 1
            if bot.mind.reluctance[seat] and not may_be_bluffing(bot, seat):
                total += bot.mind.reluctance[seat]
    return min(total / max(rivals, 1), 1.0)


@kernel
def rounds_ahead(game: State, bot: Bot) -> float:
    """How many more it believes that the game can last."""
    return rounds_left(game) if game.last_round and bot.style.minds_the_clock else math.inf


@kernel
def is_ending(game: State, bot: Bot) -> bool:
    """Whether it is time for every level to play for net worth."""
    return rounds_ahead(game, bot) <= LAST_ROUNDS


@kernel
def owners_digest(game: State, board: Board) -> int:
    digest = 0
    for index in range(board.deed_count):
        digest = (digest * 31 + game.owner[board.deeds[index]] + 2) & PRIME
    return digest


@kernel
def draw(bot: Bot) -> float:
    """A random number from -1 to 1."""
    return 2 * below(bot.stream, _GRAIN) / _GRAIN - 1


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


@kernel
def sit_down(bot: Bot) -> None:
    """Its stream has been seeded."""
    if bot.is_varied:
        take_level(bot, below(bot.stream, VARIED))
    else:
        _form_opinions(bot)


@kernel
def take_level(bot: Bot, level: int) -> None:
    """One of a varied bot's levels, with a fresh personality like those of `levels.personality`."""
    style, bot.level = bot.style, level
    copy_record(style, bot.levels[level])
    for group in range(SETS):
        style.taste[group] = TASTE_SPREAD * draw(bot)
    style.stance.share *= 1 + TRAIT_SPREAD * draw(bot)
    style.temper *= 1 + TRAIT_SPREAD * draw(bot)
    style.lowball *= 1 + TRAIT_SPREAD * draw(bot)
    style.caution *= 1 + TRAIT_SPREAD * draw(bot)
    style.keenness *= 1 + TRAIT_SPREAD * draw(bot)
    _form_opinions(bot)


@kernel
def _form_opinions(bot: Bot) -> None:
    """Errors that were drawn anew at each asking would send deeds round in circles."""
    for group in range(SETS if bot.style.misjudgment else 0):
        bot.style.taste[group] += bot.style.misjudgment * draw(bot)
