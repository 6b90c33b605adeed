"""What a compiled bot is given besides the game: its own seat, and a model that all share.

A compiled bot is a kernel `(game, board, seat, model) -> (action, square, amount)`. With OFFER or
COUNTER it has first written the deal in `seat.answer.deal`. It changes nothing but its seat, and
reads neither another seat nor the fields of the game that are hidden from players.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Any, TypeAlias

import numpy as np

from monocalc.bots.expert.records import MIND, NET, ODDS, STYLE
from monocalc.game.files.edition_file import MOST_SQUARES
from monocalc.play.engine.codes import Action
from monocalc.play.engine.records import ANSWER, STREAM
from monocalc.play.structs import INT, Array, record

Seat: TypeAlias = Any  # a record of SEAT
Model: TypeAlias = Any  # a record of MODEL
Choice: TypeAlias = tuple[Action, int, int]


class Brain(IntEnum):
    HOLDER = 0
    LIST_PRICE = auto()
    SET_TRADER = auto()
    EXPERT = auto()


SEAT = record(
    # Settings.
    brain=INT,
    attends=INT,  # when it is asked to manage
    style=STYLE,
    net=NET,
    # Its own for one game, which it starts as the roster made it.
    stream=STREAM,
    answer=ANSWER,
    turn=INT,
    tried=INT,  # how far it has come through the offers of that turn
    mind=MIND,
)

MODEL = record(set_value=(INT, MOST_SQUARES), odds=ODDS)


def seat_array(seats: Sequence[Seat]) -> Array:
    array = np.zeros(len(seats), SEAT)
    for index, seat in enumerate(seats):
        array[index] = seat
    return array
