"""Put a decision to one compiled bot."""

from monocalc.bots.dispatch import consult
from monocalc.bots.roster import table_of
from monocalc.bots.valuation.odds import odds_of
from monocalc.play.compiled.host import run
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.setup import board_of


def answer_of(bot, game, edition):
    """What it answers in the actor's seat. It remembers being asked."""
    bots = table_of([bot] * game.players, edition)
    run(consult, game, board_of(edition), odds_of(edition), bots)
    copy_record(bot, bots.each[game.actor])
    return bot.answer
