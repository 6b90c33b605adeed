"""The records of the compiled bots.

A compiled bot is a kernel that is given the game and its own `Bot`, and gives a `Choice`. With
OFFER or COUNTER it has first written the deal in `bot.answer.deal`. It changes nothing but its own
record and the room to work in, and reads neither another bot nor `game.hidden`.
"""

from enum import IntEnum, auto
from typing import Annotated, TypeAlias

from monocalc.bots.expert.records import Mind, Style
from monocalc.bots.valuation.records import Net, Worksheet
from monocalc.play.compiled.records import Record, Vector
from monocalc.play.engine.codes import Action
from monocalc.play.engine.records import Answer, ByPlace, State, Stream

Choice: TypeAlias = tuple[Action, int, int]  # with its square and its amount
VARIED = 3  # levels


class Brain(IntEnum):
    HOLDER = 0
    LIST_PRICE = auto()
    SET_TRADER = auto()
    EXPERT = auto()
    HOARDER = auto()
    NEVER_SELLER = auto()


class Bot(Record):
    # Settings.
    brain: Brain
    attends: int  # when it is asked to manage
    outside: int  # one bit for each Ask that the host answers in its place
    style: Style
    is_varied: bool  # then in each game it takes one of these for its style
    levels: Annotated[Vector[Style], VARIED]
    level: int  # that it has taken
    net: Net
    # Its own for one game, which it starts as the roster made it.
    stream: Stream
    answer: Answer
    turn: int
    tried: int  # how far it has come through the offers of that turn
    mind: Mind


class Bots(Record):
    """Those at one table: by seat in a game, or in the order in which a lineup names them."""

    each: Annotated[Vector[Bot], "players"]
    # Room to work in.
    sheet: Worksheet
    scratch: State
    square_worth: ByPlace[float]
