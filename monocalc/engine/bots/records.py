"""The records of the compiled bots.

A compiled bot is a kernel that is given the game and its own `Bot`, and gives a `Play`. With
OFFER or COUNTER it has first written the deal in `bot.answer.deal`. It changes nothing but its own
record and the room to work in, and reads neither another bot nor `game.hidden`.
"""

from enum import IntEnum, auto
from typing import Annotated, TypeAlias

from monocalc.engine.game.codes import Action
from monocalc.engine.game.records import Answer, ByPlace, BySeat, Offer, State, Stream
from monocalc.engine.valuation.bargaining import Stance
from monocalc.engine.valuation.records import SETS, Net, Worksheet
from monocalc.runtime.records import Record, Vector

MOST_PLANS, MOST_MEMORIES, MOST_RESTS = 6, 251, 48
Play: TypeAlias = tuple[Action, int, int]  # with its square and its amount
VARIED = 3  # levels
TASTE_SPREAD, TRAIT_SPREAD = 0.2, 0.2


class Style(Record):
    """Sums of money are in units of the average price of a deed."""

    # Prices.
    stance: Stance
    noise: float  # how far the share varies from one asking to the next
    misjudgment: float  # how far its opinion of a set may be out, for a whole game, as for `taste`
    taste: Annotated[Vector[float], SETS]  # by set: what it adds, as a share of the list price
    clinging: float  # what it adds likewise at a table where nobody will sell
    ambition: float  # and for each deed of the one set that it then means to buy up
    # Answering.
    markup: float  # the further share that it asks for in a counter-offer
    temper: float  # what each asking that it declines adds to its price
    grudge: float  # the part of its annoyance that is left a round later
    # Proposing.
    plans: int  # how many deals it pursues at once
    lowball: float  # how far below a fair price it opens
    premium: float  # what it adds to an offer at list prices
    concessions: int  # offers from the opening to the reserve price, at most
    stride: float  # the least that it concedes at a time
    patience: int  # rounds before it returns to a deal that failed
    survey: int  # rounds between looks at deals that complete no set
    worthwhile: float  # the least gain in chances for which it takes up a deal, or enlarges it
    enlarges: float  # the merit above which it tries adding more deeds to its best deal
    learning: float  # how fast refusals make it think a rival shrewd
    disillusion: float  # and how fast they make it think a rival reluctant to sell
    respect: float  # how far towards a fair price it opens with a shrewd rival
    persists: bool  # it goes on asking after a counter-offer
    # Proposing to a shrewd rival.
    links: int  # the most deals that it plans in a row; with 0 it haggles as with anyone
    foresight: float  # how much of the later links' gain it will pay for the first
    is_thorough: bool  # it plans a chain from every deal, and not just from those of most merit
    expects: float  # the share of the joint gain that it expects the rival to want
    probe: float  # how much of that it leaves out of its first offer, to hear their price
    # Keeping house.
    minds_the_clock: bool  # in a timed game
    attention: float  # the chance that it remembers to act between turns
    tactics: bool  # without them it builds, bids and leaves jail as a holder does
    horizon: float  # the weight of an average round beside the next one
    caution: float  # the weight of having to sell a building again
    thrift: float  # what the last of its spare cash must earn in a round
    cushion: float  # spare cash that it is thrifty with
    cash_kept: float  # cash that it keeps rather than lift a mortgage
    hoard: int  # with fewer houses in the bank it builds no hotel while a rival needs houses
    risk_aversion: float  # the weight of rent that it could not pay on leaving jail
    unowned_worth: float  # what landing on an unowned deed is worth, as a share of its price
    keenness: float  # the share of its limit that it bids


class Plan(Record):
    """A deal that it is haggling for."""

    deal: Offer  # its cash is the next offer
    key: int
    merit: float
    least: int
    most: int
    reserve: int
    book: int
    step: int
    is_closed: bool  # made, or given up


class Memory(Record):
    key: int
    refused: int  # the last offer, above the list prices
    since: int  # the round
    was_offered: bool
    is_closed: bool


class Rest(Record):
    """A deed that it has asked a rival about."""

    square: int
    rival: int
    until: int  # the round
    owners: int  # a digest of its set's


class Approach(Record):
    """The last deal that it opened with a rival."""

    round: int
    square: int  # one of its deeds
    owner: int  # of that, then
    in_a_row: int  # how many it has opened since one was made


class Manners(Record):
    approaches: BySeat[Approach]
    count: int
    rests: Annotated[Vector[Rest], MOST_RESTS]  # the newest takes the oldest one's place


class Tag(Record):
    """What a player has said of one of their deeds."""

    seat: int
    price: int  # NONE if it is not for sale, and 0 if nothing was said


class Mind(Record):
    manners: Manners
    # By rival.
    annoyance: BySeat[float]
    shrewdness: BySeat[float]  # 0 for one who goes by list prices, up to 1
    reluctance: BySeat[float]  # to part with deeds: 0 as most players, up to 1 for a hoarder
    never_sells: BySeat[bool]  # they turned down a generous price, and named none
    has_proposed: BySeat[bool]  # they have come to it with an offer
    offence: BySeat[float]  # the annoyance that it has given, if they are like itself
    found_out: int  # one bit for each who has proved shrewd since it last looked at its deals
    since: int  # when the annoyance last faded
    # Its deals.
    target: int  # the set that it means to buy up, among hoarders
    turn: int
    owners: int  # a digest of who owned what at its last search
    holders: Annotated[Vector[int], SETS]  # and one for each set
    unseen: int  # the sets that have changed since it last looked at them
    surveyed: int  # the round of its last full search
    count: int
    pending: int  # one more than the plan that awaits an answer
    plans: Annotated[Vector[Plan], MOST_PLANS]
    memories: Annotated[Vector[Memory], MOST_MEMORIES]
    # The master's: a digest of the last sitting that it studied, and how it chose to keep house.
    sitting: int
    way: int
    group: int
    goal: int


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
    tags: ByPlace[Tag]
    # Room to work in.
    sheet: Worksheet
    scratch: State
    square_worth: ByPlace[float]
