"""Ask a compiled bot for its answer, from Python."""

from monocalc.bots.adviser.studies import Studies, usual_trials
from monocalc.bots.dispatch import consult
from monocalc.bots.records import Bots
from monocalc.bots.roster import VARIED, new_bot
from monocalc.bots.valuation.odds import odds_of
from monocalc.game.edition import Edition
from monocalc.play.answers import decode
from monocalc.play.compiled.host import run
from monocalc.play.engine.records import State
from monocalc.play.engine.setup import board_of
from monocalc.play.moves import Move
from monocalc.play.view import visible


def answer_of(bots: Bots, game: State, edition: Edition, is_master: bool) -> Move:
    """What the actor's bot answers. Asking may change its memory."""
    if is_master:
        expert = new_bot(VARIED)
        expert.net = bots.each[game.actor].net
        studies = Studies(edition, expert, usual_trials(edition, game.players))
        studies.consult_master(visible(game), bots)
    else:
        run(consult, game, board_of(edition), odds_of(edition), bots)
    return decode(bots.each[game.actor].answer, game)
