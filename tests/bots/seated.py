"""Put a decision to one compiled bot."""

from monocalc.engine.bots.answering import consult
from monocalc.games.roster import table_of
from monocalc.games.setup import board_of, odds_of
from monocalc.runtime.host import run
from monocalc.runtime.records import copy_record


def answer_of(bot, game, edition):
    """What it answers in the actor's seat. It remembers being asked."""
    bots = table_of([bot] * game.players, edition)
    run(consult, game, board_of(edition), odds_of(edition), bots)
    copy_record(bot, bots.each[game.actor])
    return bot.answer
