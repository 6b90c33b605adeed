"""The valuation's records: a network and its features, an edition's tables, and a sheet to work on.

Money is counted in `odds.unit`, the average price of a deed. No feature is the cash alone, so
that mortgaging, which can be undone, hardly moves the chances.
"""

from typing import Annotated, TypeAlias

from monocalc.engine.game.records import ByGroup, ByPlace, BySeat, Offer
from monocalc.rules.board import HOTEL
from monocalc.runtime.records import Constant, Float32, Int16, Record, T, Vector

INPUTS, HIDDEN = 28, 16  # one input for each of `FEATURES`
SUMMED = 8  # the first features, to which each set adds its part
MOST_LISTED = 256  # deals with one partner
# Sets that a bot tells apart in its tastes and its memory. On a larger board some share a place.
SETS = 16
MOST_LINKS = 4  # deals in a chain

ByInput: TypeAlias = Annotated[Vector[T], INPUTS]
ByUnit: TypeAlias = Annotated[Vector[T], HIDDEN]
FEATURES: dict[str, int] = {}  # the sign of each input's weights, in the order of the inputs


def _input(name: str, sign: int) -> int:
    """The next one's index. More of it can only help (1), only hurt (-1), or do either (0)."""
    FEATURES[name] = sign
    return len(FEATURES) - 1


LOOSE_RENT = _input("loose_rent", 1)  # of deeds outside complete colour sets, mortgaged or not
BUILT_RENT = _input("built_rent", 1)  # of complete colour sets as they stand
TRAFFIC = _input("traffic", 1)  # how often those are landed on: a rare large rent may never be paid
PIECES = _input("pieces", 0)  # shares of incomplete colour sets, by their strength
OPEN_SETS = _input("open_sets", 0)  # those that no rival has a deed of
NEAR_SETS = _input("near_sets", 0)  # those that lack one deed, which a rival holds
SHARED_SETS = _input("shared_sets", 0)  # those in which one rival has deeds too
PROMISE = _input("promise", 1)  # the rent to expect with no trades, once all is sold and built
BEST_SWAP = _input("best_swap", 0)  # two sets that are split with the same rival
RIVALS_PROMISE = _input("rivals_promise", -1)  # the largest of a rival
LEAD = _input("lead", 1)  # in promise over the best rival, as a share of both
UNOWNED = _input("unowned", 0)
RIVALS = _input("rivals", 0)
TURN_ORDER = _input("turn_order", 0)
RELUCTANCE = _input("reluctance", 0)  # of the table to part with deeds
COMPLETE_SETS = _input("complete_sets", 0)  # anyone's, as a share of all
SPARE = _input("spare", 1)  # cash, and mortgages outside complete colour sets
CLEAR_CASH = _input("clear_cash", 1)  # cash after lifting every mortgage
RAISABLE = _input("raisable", 1)  # cash after selling and mortgaging everything
REACH = _input("reach", 1)  # the rent of complete sets after building with the spare
REACH_SOON = _input("reach_soon", 1)  # and with a little more
REACH_LATER = _input("reach_later", 1)  # and with much more
RENT_COMING = _input("rent_coming", 1)  # the reach, weighted by where the rivals' tokens stand
RENT_AHEAD = _input("rent_ahead", -1)  # the rivals' reach, weighted by where its own token stands
RIVALS_REACH = _input("rivals_reach", -1)
BEST_RIVAL = _input("best_rival", -1)  # the largest reach_soon of a rival
RIVALS_SPARE = _input("rivals_spare", -1)
RUNWAY = _input("runway", 1)  # how long the spare would pay the rivals' reach

FIRST_GOAL = 3  # houses on every set before any gets more
RENT_SCALE, CASH_SCALE, RUNWAY_SCALE = 4.0, 0.25, 0.05  # bring each to about 1


class Net(Record):
    """In single precision, of which a vector instruction takes twice as many."""

    first: ByInput[ByUnit[Float32]]
    bias: ByUnit[Float32]
    second: ByUnit[Float32]


class Earnings(Record):
    """Of one turn of one token."""

    rents: ByPlace[float]  # how many times it pays a deed's rent,
    flat_rent: ByPlace[float]  # and what a card has it pay there whatever the rent
    wage: float  # what the bank pays it, less what it charges, but for repairs
    house_repairs: float
    hotel_repairs: float
    jailed: float  # the chance that the turn ends in jail


class Odds(Constant):
    """What the bots know of an edition. Colours go by their rent for the money, best first."""

    unit: float  # the average price of a deed
    card_worth: float  # of a jail card
    hotel: int  # as in `State`
    # An average turn. The bots reckon with the long stay in jail, as players do once rents matter.
    long_stay: Earnings
    short_stay: Earnings
    own_stay: Earnings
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
    to_fall: int  # bankruptcies until the richest wins, if that is before the last; else 0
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
