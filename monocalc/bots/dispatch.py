"""Put the pending decision to a compiled bot."""

import numpy as np

from monocalc.bots.expert.playing import expert
from monocalc.bots.expert.records import VIEW
from monocalc.bots.seats import Brain, Model, Seat
from monocalc.bots.yardsticks.playing import yardstick
from monocalc.play.compiling import entry
from monocalc.play.engine.records import Board, Game


@entry
def consult(game: Game, board: Board, seat: Seat, model: Model) -> None:
    """Leave the answer of the seat's bot in `seat.answer`."""
    answer = seat.answer
    if seat.brain == Brain.EXPERT:
        views = np.empty(1, VIEW)
        answer.action, answer.square, answer.amount = expert(game, board, seat, model, views)
    else:
        answer.action, answer.square, answer.amount = yardstick(game, board, seat, model)
