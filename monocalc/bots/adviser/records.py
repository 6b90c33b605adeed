"""The adviser's records. A *study* is one question, with the options that answer it."""

from enum import IntEnum, auto
from typing import Annotated, TypeAlias

from monocalc.bots.records import Bot, Bots
from monocalc.play.compiled.records import Record, T, Vector
from monocalc.play.engine.records import Answer, ByGroup, BySeat, Offer, State

MOST_OPTIONS, MOST_CANDIDATES = 4, 8
ByOption: TypeAlias = Annotated[Vector[T], MOST_OPTIONS]


class Way(IntEnum):
    """What an option does before experts play on."""

    NOTHING = 0
    ANSWER = auto()  # the player gives its `answer`
    AS_EXPERT = auto()  # the player builds, or raises cash, as the expert would
    AS_HOLDER = auto()  # or as the holder would, who builds at once and sells buildings last
    DEAL = auto()  # the deal in its `answer` is made, at some price
    SALE = auto()  # the bank sells the deed that is up for auction to its `buyer`, at some price
    AS_PLAYED = auto()  # the game goes on from the study's `later`, with its `answer`


class Option(Record):
    way: Way
    answer: Answer  # AS_EXPERT, AS_HOLDER: the first move
    buyer: int
    # Its trials are spread over these prices.
    low: int
    high: int


class Correction(Record):
    """What one player's trials add to the model's chance: a straight line over the prices."""

    level: float
    slope: float  # from the middle price to the highest
    variance: float  # of one trial about the line
    gain_variance: float  # of its difference from the same trial of the base option


class Finding(Record):
    """Of one option. Each margin is how far a 95% interval reaches on either side."""

    chance: BySeat[float]
    margin: BySeat[float]
    gain: BySeat[float]  # over the base option
    gain_margin: BySeat[float]


class Limit(Record):
    """The most that a player should pay, and what that says of the price offered."""

    price: int  # negative if they should be paid
    margin: int
    is_out_of_reach: bool  # they lose even if they are paid all that the other side can raise
    is_loan: bool  # play put the deeds below what the bank lends on them, so the loan stands
    accepts: bool
    is_close: bool


class Candidate(Record):
    """A deal that the player might offer."""

    deal: Offer  # at the price that an expert would ask
    gain: float  # in the player's chance of winning, over passing
    bonus: float  # the part of that which is for not leaving it to the rival
    trials: int  # that the gain rests on


class Trials(Record):
    first: int  # the number of the first, which decides its dice and its price
    count: int
    surprises: Annotated[Vector[ByOption[BySeat[float]]], "trials"]  # results less the model's


class Study(Record):
    # From the host.
    expert: Bot
    opening: State
    is_typical: bool  # then the turn order is unknown,
    is_unseen: ByGroup[bool]  # and so is who holds the deeds of these sets
    # From a question.
    seat: int  # who is asked
    price: int  # that is offered
    rounds: int  # after which a trial stops, and the model says who is winning
    count: int
    options: ByOption[Option]
    # From a review, whose trials follow what the player went on to do.
    later: State  # the game before the last move of what they did
    idle_until: int  # the turn before which they neither build nor make an offer
    is_quiet: bool  # they neither make an offer nor take one
    # From `conclude`.
    trials: int
    leverage: float  # how much the trials say about a slope
    base: int  # the option that gains are measured from: no deal, or else the advice
    corrections: ByOption[BySeat[Correction]]
    findings: ByOption[Finding]
    limits: BySeat[Limit]
    # From `sift_offers`: the best first.
    listed: int
    candidates: Annotated[Vector[Candidate], MOST_CANDIDATES]
    # Room to work in.
    game: State
    scratch: State
    bots: Bots
    guess: BySeat[float]
    candidate: Candidate
