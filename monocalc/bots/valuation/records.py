"""The valuation's records: a network, an edition's tables, and a sheet to work on."""

from typing import Annotated, TypeAlias

from monocalc.game.board import HOTEL
from monocalc.play.compiled.records import Constant, Float32, Int16, Record, T, Vector
from monocalc.play.engine.records import ByGroup, ByPlace, BySeat, Offer

INPUTS, HIDDEN = 28, 16  # one input for each of `features.FEATURES`
SUMMED = 8  # the first features, to which each set adds its part
MOST_LISTED = 256  # deals with one partner
SETS = (
    16  # that a bot tells apart in its tastes and its memory; on a larger board some share a place
)
MOST_LINKS = 4  # deals in a chain

ByInput: TypeAlias = Annotated[Vector[T], INPUTS]
ByUnit: TypeAlias = Annotated[Vector[T], HIDDEN]


class Net(Record):
    """In single precision, of which a vector instruction takes twice as many."""

    first: ByInput[ByUnit[Float32]]
    bias: ByUnit[Float32]
    second: ByUnit[Float32]


class Odds(Constant):
    """What the bots know of an edition. Colours go by their rent for the money, best first."""

    unit: float  # the average price of a deed
    card_worth: float  # of a jail card
    wage: float  # what the bank pays a player in a turn, less what it charges
    scale: ByInput[Float32]
    # By square.
    places: int
    price: ByPlace[int]
    loan: ByPlace[int]
    interest: ByPlace[int]
    set_of: ByPlace[int]
    any_turn: ByPlace[float]  # landings in an average turn
    next_turn: Annotated[Vector[float], "pairs"]  # landings: a row for each place to start from
    # By set: its deeds are deeds[first_deed[set] : first_deed[set + 1]].
    groups: int
    colours: int
    set_size: ByGroup[int]
    first_deed: ByGroup[int]
    deeds: ByPlace[int]
    loose_rent: ByPlace[float]  # beside `deeds`: what 1, 2, ... of a set earn in a rival's turn
    storey: ByGroup[int]  # the cost of one building on every street
    set_rent: ByGroup[Annotated[Vector[float], HOTEL + 1]]
    traffic: ByGroup[float]
    strength: ByGroup[float]
    nearness: Annotated[Vector[float], "approaches"]  # a row of colours for each place; 1 is usual
    set_value: ByGroup[int]  # to `set-trader`, in the board's own order


class Chain(Record):
    """Deals that one player makes in a row, each at its partner's price."""

    links: Annotated[Vector[Offer], MOST_LINKS]
    count: int
    gain: float  # in the player's chance of winning
    later: float  # the part of that which comes after the first link


class Stake(Record):
    """What a player has in one set, or in all of them."""

    loans: float  # that deeds outside complete colour sets would raise
    lifts: float  # the cost of lifting every mortgage
    sunk: float  # what complete sets and their buildings would raise
    assets: float  # what a timed game counts, besides cash
    facts: Annotated[Vector[Float32], SUMMED]


class SetSurvey(Record):
    unowned: int
    holders: int
    first: int  # of two holders
    last: int
    held: BySeat[Int16]
    stakes: BySeat[Stake]
    # Of a complete colour set.
    built: float  # buildings a street
    lent: float  # what its deeds would raise


class Worksheet(Record):
    """A position as the valuation reads it, and all that it works out."""

    net: Net
    # The position.
    players: int
    count: int  # of those still standing,
    seats: BySeat[int]  # who are these, in turn order
    cash: BySeat[float]
    at: BySeat[int]
    jail_cards: BySeat[int]
    houses: int
    rounds_left: float  # in a timed game; else 0
    reluctance: float  # of the table to part with deeds, from 0 to 1
    has_moved: bool  # some token may have, since the last survey
    owner: ByPlace[int]
    level: ByPlace[int]
    # From `survey`.
    seen: ByPlace[int]  # the owner and the level of each deed, when its set was last surveyed
    sets: ByGroup[SetSurvey]
    unowned: int
    stakes: BySeat[Stake]
    from_deeds: BySeat[ByUnit[Float32]]  # the part of `signals` that cash leaves alone
    completes: int  # how many colour sets are complete. For each of them:
    complete: ByGroup[int]
    landlord: ByGroup[int]
    to_lift: ByGroup[float]
    built: ByGroup[float]
    # From `appraise`.
    budget: BySeat[float]  # the spare for which a player's reach was last worked out
    planned: ByGroup[float]
    reached: ByGroup[float]
    facts: BySeat[ByInput[Float32]]
    inputs: BySeat[ByInput[Float32]]
    signals: BySeat[ByUnit[Float32]]
    chance: BySeat[float]
    # From `take_stock` and `list_deals`.
    before: BySeat[float]
    owned: ByGroup[BySeat[Int16]]
    wanted: Annotated[Vector[int], MOST_LISTED]
    given: Annotated[Vector[int], MOST_LISTED]
    chain: Chain  # from `plan_chain`
    # Room to work in.
    link: Offer
    sequel: Offer
