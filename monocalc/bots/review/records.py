"""The review's records. Moves are numbered from 0 through the whole game, whoever made them."""

from enum import IntEnum, auto
from typing import Annotated

from monocalc.bots.records import Bot
from monocalc.bots.valuation.records import Worksheet
from monocalc.play.compiled.records import Record, Vector
from monocalc.play.engine.records import Answer, BySeat, State


class Topic(IntEnum):
    """What a decision was about."""

    NONE = 0  # what followed has shown that there is nothing to judge
    BUY = auto()
    BID = auto()
    JAIL = auto()
    FINE = auto()
    BUILD = auto()  # all the building, selling, mortgaging and lifting of one sitting
    DEBT = auto()  # all that was sold and mortgaged to pay one debt
    REPLY = auto()  # to a rival's offer
    OFFER = auto()  # the player's own, which was taken
    MISSED = auto()  # some rounds without a deal
    MOVE = auto()  # after a Bus or three of a kind


class Decision(Record):
    topic: Topic
    seat: int
    round: int
    turn: int
    first: int  # of its moves
    last: int
    # BID: the price at which the deed was at stake, and who would have it if the player did not.
    price: int
    rival: int
    outbids: bool
    idle_until: int  # the turn in which the player next built, mortgaged or dealt
    subject: int  # REPLY, OFFER: a digest of the deeds


class Review(Record):
    """One player's decisions in a game."""

    # From the host.
    game: State  # as it began; it is played through
    seat: int
    is_live: bool  # the last move is about to be made, so the rivals' sealed bids are a secret
    # From `list_decisions`.
    bad_luck: BySeat[float]  # what everyone's dice took from each player, while this one was in
    count: int
    decisions: Annotated[Vector[Decision], "decisions"]  # room for two to each move
    # The first moves of what is still going on, or NONE.
    sitting: int
    debt: int
    offer: int
    has_acted: bool  # in the sitting
    next_look: int  # the round in which to look for a missed deal again
    wait: int  # rounds since the look before that
    owners: int  # a digest of them, at the latest look
    # The auction that is going on.
    bid_move: int
    bid: int
    means: int  # all that the player could raise
    price: int  # that would beat the others so far
    rival: int  # who leads them
    # Room to work in.
    answer: Answer
    scratch: State
    sheet: Worksheet


class Grade(Record):
    """What one decision cost."""

    decision: Decision  # from the host, as is
    least_trials: int
    # Among the study's options.
    played: int
    best: int
    # In the player's chance of winning.
    loss: float
    margin: float
    is_mistake: bool
    # Room to work in.
    bot: Bot
    sheet: Worksheet
