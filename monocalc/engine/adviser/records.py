"""The adviser's records. A *study* is one question, with the options that answer it."""

from enum import IntEnum, auto
from typing import Annotated, TypeAlias

from monocalc.engine.bots.records import Bot, Bots
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.records import Answer, ByGroup, BySeat, Offer, State
from monocalc.engine.valuation.records import Worksheet
from monocalc.runtime.records import Int16, Record, T, Vector

MOST_OPTIONS, MOST_CANDIDATES, MOST_SPARED = 12, 8, 16
ByOption: TypeAlias = Annotated[Vector[T], MOST_OPTIONS]

# The options of a price: the deal is refused or the auction lost; and from there on, it is made.
REFUSED, MADE = range(2)
UNKNOWN = 1 << 40  # as a turn


class Way(IntEnum):
    """What an option does before the table plays on."""

    NOTHING = 0
    ANSWER = auto()  # the player gives its `answer`
    AS_EXPERT = auto()  # the player builds, or raises cash, as the expert would
    AS_HOLDER = auto()  # or builds as the holder would, with nearly all that can be raised
    STOREY = auto()  # or builds its `group` up to its `goal`
    DEAL = auto()  # the deal in its `answer` is made, at its `price`
    SALE = auto()  # the bank sells the deed that is up for auction to its `buyer`, at its `price`
    SELLING = auto()  # or raises cash from buildings first
    AS_PLAYED = auto()  # the game goes on from the study's `later`, with its `answer`


class Option(Record):
    way: Way
    answer: Answer  # of a way to build or raise cash: the first move
    buyer: int
    price: int
    is_like_for_like: bool  # the deal leaves each side with as many deeds of every set
    group: int
    goal: int
    spares: int  # how many deeds it leaves unmortgaged, since the others raise enough
    spared: Annotated[Vector[Int16], MOST_SPARED]
    digest: int  # of the buildings and mortgages that it leaves
    idle: int  # the seats that then start nothing until their own next turn
    may_build: bool  # though those may build before the next roll: a deal is made for that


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
    is_vague: bool  # the margin is more than half the price, and would tell a reader nothing
    is_moot: bool  # no usual price makes a difference to them
    is_even: bool  # the price is next to nothing, for sure
    is_out_of_reach: bool  # they lose even if they are paid all that the other side can raise
    is_loan: bool  # play put the deeds below what the bank lends on them, so the loan stands
    rivals_most: int  # in an auction: all that the richest rival can raise
    accepts: bool
    is_close: bool


class Candidate(Record):
    """A deal that the player might offer."""

    deal: Offer  # at the price that an expert would ask
    gain: float  # in the player's chance of winning, over passing
    trials: int  # that the gain rests on


class Trials(Record):
    first: int  # the number of the first, which decides its dice and its table
    count: int
    surprises: Annotated[Vector[ByOption[BySeat[float]]], "trials"]  # results less the model's


class Question(Record):
    """What a host asks of a game, by that game's seats."""

    asked: Ask  # NOTHING for who is winning, and REPLY for the verdict on `deal`
    seat: int
    is_pending: bool  # the game waits for this decision; if not, it is only supposed
    detail: int  # the square of a supposed BID, or the sum of a DEBT
    dice: Annotated[Vector[int], 2]  # the white ones, of a supposed BUS
    stays: bool  # in jail, if the player is there
    seeks_offers: bool  # of one who may manage
    is_puzzle: bool  # so a debt gets a second way to pay it
    deal: Offer
    is_negotiable: bool  # then its cash is moved to where both sides gain
    is_typical: bool  # then the turn order is unknown, but for who sits beside whom,
    order: BySeat[int]
    is_unseen: ByGroup[bool]  # and so is who holds the deeds of these sets
    trials: int  # the usual number


class Study(Record):
    # From the host.
    expert: Bot  # a varied one, so that each trial seats a fresh table
    given: State
    question: Question
    # From a question.
    opening: State
    seats: BySeat[int]  # the host's, for each of the opening's
    seat_of: BySeat[int]  # and the other way
    wanted: int  # trials of each option
    seat: int  # who is asked
    terms: Offer  # the deal, as the host gave it
    share: float  # of the usual trials, that each option gets
    rounds: int  # after which a trial stops, and the model says who is winning
    count: int
    options: ByOption[Option]
    # From a review, whose trials follow what the player went on to do.
    later: State  # the game before the last move of what they did
    idle_until: int  # the turn from which they are known to have acted again
    is_quiet: bool  # they neither make an offer nor take one
    # From `conclude`.
    trials: int
    base: int  # the option that gains are measured from: no deal, or else the advice
    corrections: ByOption[BySeat[float]]  # what the trials add to the model's chances
    findings: ByOption[Finding]
    discount: int  # off every price, so that no deed proves worth less than its mortgage
    offered: Finding  # of a deal or a sale, at the price that is offered
    limits: BySeat[Limit]
    is_worth_offering: bool
    # From `sift_offers`: the best first.
    listed: int
    candidates: Annotated[Vector[Candidate], MOST_CANDIDATES]
    # Room to work in.
    game: State
    scratch: State
    bots: Bots
    bot: Bot
    sheet: Worksheet
    guess: BySeat[float]
    rejected: Finding
    candidate: Candidate
