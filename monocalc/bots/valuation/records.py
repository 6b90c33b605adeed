"""The valuation's records: a network, an edition's tables, and a sheet to work on."""

from typing import Annotated, TypeAlias

from monocalc.game.board import HOTEL
from monocalc.play.compiled.records import Constant, Int16, Record, T, Vector
from monocalc.play.engine.records import ByGroup, ByPlace, BySeat, Offer

INPUTS, HIDDEN = 25, 16  # one input for each of `features.FEATURES`
MOST_LISTED = 256  # deals with one partner
MOST_LINKS = 4  # deals in a chain

ByInput: TypeAlias = Annotated[Vector[T], INPUTS]
ByUnit: TypeAlias = Annotated[Vector[T], HIDDEN]


class Net(Record):
    first: ByInput[ByUnit[float]]
    bias: ByUnit[float]
    second: ByUnit[float]


class Odds(Constant):
    """What the bots know of an edition. Colours go by their rent for the money, best first."""

    unit: float  # the average price of a deed
    card_worth: float  # of a jail card
    wage: float  # what the bank pays a player in a turn, less what it charges
    scale: ByInput[float]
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
    owner: ByPlace[int]
    level: ByPlace[int]
    # From `survey`.
    unowned: int
    loans: BySeat[int]  # that deeds outside complete colour sets would raise
    lifts: BySeat[int]  # the cost of lifting every mortgage
    sunk: BySeat[int]  # what complete sets and their buildings would raise
    assets: BySeat[float]  # what a timed game counts, besides cash
    held: ByGroup[BySeat[Int16]]
    split: BySeat[BySeat[float]]  # the strength of the best set that two players split
    from_deeds: BySeat[ByUnit[float]]  # the part of `signals` that cash leaves alone
    completes: int  # how many colour sets are complete. For each of them:
    complete: ByGroup[int]
    landlord: ByGroup[int]
    to_lift: ByGroup[int]
    lent: ByGroup[int]  # what its deeds would raise
    built: ByGroup[float]
    # From `appraise`.
    budget: BySeat[float]  # the spare for which a player's reach was last worked out
    planned: ByGroup[float]
    reached: ByGroup[float]
    facts: BySeat[ByInput[float]]
    inputs: BySeat[ByInput[float]]
    signals: BySeat[ByUnit[float]]
    chance: BySeat[float]
    # From `take_stock` and `list_deals`.
    before: BySeat[float]
    owned: ByGroup[BySeat[Int16]]
    can_give: ByGroup[bool]
    wanted: Annotated[Vector[int], MOST_LISTED]
    given: Annotated[Vector[int], MOST_LISTED]
    chain: Chain  # from `plan_chain`
    # Room to work in.
    link: Offer
    sequel: Offer
