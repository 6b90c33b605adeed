"""What a bot draws as it sits down, and keeps for the whole game."""

from monocalc.bots.expert.levels import TASTE_SPREAD, TRAIT_SPREAD
from monocalc.bots.expert.seeing import draw
from monocalc.bots.records import VARIED, Bot
from monocalc.bots.valuation.records import SETS
from monocalc.play.compiled.marks import kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.streams import below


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
    for group in range(SETS if bot.style.blur else 0):
        bot.style.taste[group] += bot.style.blur * draw(bot)
