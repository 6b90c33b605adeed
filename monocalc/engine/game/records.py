"""The engine's records. `setup.sizes` gives the lengths that depend on the edition."""

import ctypes
from typing import Annotated, TypeAlias

from monocalc.engine.game.codes import Action, Ask, Effect, Fault, Ground, Stage
from monocalc.rules.position import MOST_PLAYERS
from monocalc.runtime.records import Bits, Constant, Int8, Int16, Int32, Record, T, Vector

MOST_DEEDS_IN_DEAL = 64
MOST_EVENTS = MOST_DEEDS_IN_DEAL + 8  # of one step or one answer: the largest is an offer

BySeat: TypeAlias = Annotated[Vector[T], MOST_PLAYERS]
ByPlace: TypeAlias = Annotated[Vector[T], "places"]
ByGroup: TypeAlias = Annotated[Vector[T], "groups"]
ByCard: TypeAlias = Annotated[Vector[T], "cards"]
ByDeck: TypeAlias = Annotated[Vector[T], "decks"]


class Board(Constant):
    """An edition and its rules."""

    length: int  # also the place In Jail
    jail: int  # the square, or NONE
    salary: int
    jail_fine: int
    houses: int
    hotels: int
    scale: int
    # The switches of `Rules`.
    sides: int
    dice: int
    speed_die: bool
    three_doubles: bool
    cards: bool
    go_to_jail: bool
    pay_before_last_try: bool
    jail_doubles_roll_again: bool
    utility_card_fresh_roll: bool
    interest_rounds_up: bool
    free_parking_pot: bool
    double_salary_on_go: bool
    auctions: bool
    jail_rent_share: float
    pot_start: int
    snake_eyes: int
    buy_on_first_lap: bool
    dealt: int
    dealt_free: bool
    houses_before_hotel: int
    most_jail_turns: int
    ends_at_bankruptcy: int
    polite: bool
    # For a token's odds: in a game the players choose their stay, and jail ends a run of doubles.
    stay: int  # the turns on which it tries for doubles before paying
    doubles_survive_jail: bool
    replace_cards: bool  # draw as the chain does: with replacement, and keep no jail card
    # Squares.
    kind: ByPlace[Ground]
    group: ByPlace[int]
    price: ByPlace[int]
    loan: ByPlace[int]
    house: ByPlace[int]
    house_refund: ByPlace[int]
    amount: ByPlace[int]
    percent: ByPlace[int]
    deck: ByPlace[int]
    first_rent: ByPlace[int]  # where a deed's own rents start in `rents`
    rents: Annotated[Vector[int], "rents"]
    # Sets, colours first: set g is deeds[first_deed[g] : first_deed[g + 1]].
    groups: int
    colours: int
    deed_count: int
    first_deed: ByGroup[int]
    deeds: ByPlace[int]
    # Cards, numbered through all decks: deck d is first_card[d] up to first_card[d + 1].
    decks: int
    first_card: ByDeck[int]
    effect: ByCard[Effect]
    card_deck: ByCard[int]
    card_amount: ByCard[int]  # cash, a fine, or repairs for a house
    card_detail: ByCard[int]  # a square, steps, a kind, a deck, or repairs for a hotel


class Offer(Record):
    """A deal as it lies on the table, between two seats."""

    proposer: int
    partner: int
    cash: int  # from the proposer to the partner; negative the other way
    jail_cards: int  # likewise
    count: int
    deeds: Annotated[Vector[Int16], MOST_DEEDS_IN_DEAL]  # each goes from its owner to the other


class Answer(Record):
    action: Action
    square: int
    amount: int
    deal: Offer


class Debt(Record):
    debtor: int
    creditor: int
    amount: int
    reason: Action  # of the payment
    square: int
    chosen: bool  # a price agreed to, and known to be within reach: no deals and no way out
    announced: bool


class Event(Record):
    amount: int
    turn: Int32
    round: Int16
    square: Int16
    detail: Int16  # a roll's first die, a card's number, or the jail cards of an offer
    action: Annotated[Action, ctypes.c_int8]
    seat: Int8
    other: Int8  # of a roll, the Speed Die


class Log(Record):
    room: int
    count: int
    events: Annotated[Vector[Event], "events"]


class Stream(Record):
    state: Bits


class Hidden(Record):
    """What no player can see. A view blanks it, and a rollout draws it anew."""

    # The sealed bids so far.
    leader: int
    leader_square: int
    best_bid: int
    next_bid: int
    # The dice to come, and the order of the decks.
    dice_stream: Stream
    speed_die_stream: Stream
    card_stream: Stream
    top: ByDeck[int]
    left: ByDeck[int]
    pile: ByCard[Int16]
    # What the last step or answer did, which may have been to bid.
    event_count: int
    events: Annotated[Vector[Event], MOST_EVENTS]


class State(Record):
    """All of a game at one moment. A group of seats is a number with one bit for each."""

    version: int  # of the rules, since a game goes on under those that it began with
    most_rounds: int  # after which it is stopped, with no winner
    last_round: int  # of a timed game, or else 0
    fewest: int  # players left, at which the richest of them wins
    hotel: int  # a hotel's level: one above a street full of houses
    starter: int  # the seat that begins each round
    logging: bool
    is_polite: bool  # as the board has it, but never in a trial
    # The pending decision.
    asked: Ask
    actor: int
    square: int  # BUY, BID: the deed. WANT, BID_BUILDING: where the builder asked to build
    amount: int  # DEBT, FINE: the sum
    deal: Offer  # REPLY
    fault: Fault  # of the latest answer
    # The players.
    players: int
    standing: int  # the seats that are not bankrupt
    first_lap: int  # the seats that have yet to reach Go
    winner: int
    cash: BySeat[int]
    at: BySeat[int]  # a square, or the board's length for In Jail
    jail_tries: BySeat[int]
    jail_cards: BySeat[int]
    mortgages: BySeat[int]
    colour_sets: BySeat[int]  # how many are complete
    attends: BySeat[int]
    offers_left: BySeat[int]
    reply: BySeat[Action]  # to this seat's latest offer; PASS if there has been none
    # The bank.
    houses: int
    hotels: int
    pot: int
    # The turn.
    rounds: int  # how many have begun
    turns: int
    rolls: int
    roller: int
    last_roller: int
    stage: Stage
    doubles: int
    rolls_again: bool
    dice: int  # their total
    first_die: int
    goes_on: bool  # with Mr. Monopoly, once this square is settled
    by_card: bool  # a `nearest` card brought the token here
    deck: int  # to be drawn from
    drawn: int  # cards since the roll
    fresh_roll: int  # for a utility, if real dice have made it; else 0
    # Who is still to be asked.
    waiting: int
    has_news: int
    floor: int  # who is managing
    opener: int  # who began the haggling
    invited: int  # all who take part in the auction,
    first_bidder: int
    bidders: int  # and those who have yet to answer
    claimants: int
    claimed: int
    builder: int
    for_sale: int
    debt_count: int
    debts: Annotated[Vector[Debt], 2 * MOST_PLAYERS]  # a stack: the last is settled first
    # Property.
    keeper: ByCard[Int8]  # of a jail card
    owner: ByPlace[int]
    level: ByPlace[int]  # its houses, `hotel` or MORTGAGED
    interest_paid: ByPlace[int]  # on a mortgaged deed that changed hands: `rolls` at the time
    set_owner: ByGroup[int]  # who holds all of a set, or NONE
    first_owner: ByGroup[Int8]  # who first did so, before any bankruptcy
    hidden: Hidden
