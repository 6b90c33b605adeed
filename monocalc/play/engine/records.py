"""The engine's records. Their sizes are fixed, so that one compilation serves every edition."""

from typing import Any, TypeAlias

import numpy as np

from monocalc.game.files.edition_file import MOST_SQUARES
from monocalc.game.position import MOST_PLAYERS
from monocalc.play.structs import INT, REAL, record

Board: TypeAlias = Any  # a record of BOARD, and so on
Game: TypeAlias = Any
Deal: TypeAlias = Any
Answer: TypeAlias = Any

MOST_DECKS, MOST_CARDS, MOST_RENTS = 100, 2_000, 20_000
MOST_DEEDS_IN_DEAL = 64
MOST_EVENTS = MOST_DEEDS_IN_DEAL + 8  # of one step or one answer: the largest is an offer
_MOST_DEBTS = 2 * MOST_PLAYERS

_BY_SEAT = (INT, MOST_PLAYERS)
_BY_SQUARE = _BY_GROUP = (INT, MOST_SQUARES + 1)
_BY_CARD = (INT, MOST_CARDS)
_BY_DECK = (INT, MOST_DECKS + 1)


BOARD = record(
    length=INT,  # also the place In Jail
    jail=INT,  # the square, or NONE
    salary=INT,
    jail_fine=INT,
    houses=INT,
    hotels=INT,
    most_rounds=INT,
    # The switches of `Rules`.
    sides=INT,
    three_doubles=bool,
    cards=bool,
    go_to_jail=bool,
    pay_before_last_try=bool,
    jail_doubles_roll_again=bool,
    utility_card_fresh_roll=bool,
    free_parking_pot=bool,
    double_salary_on_go=bool,
    auctions=bool,
    jail_rent_share=REAL,
    replace_cards=bool,  # draw as the chain does: with replacement, and keep no jail card
    # Squares.
    kind=_BY_SQUARE,
    group=_BY_SQUARE,
    price=_BY_SQUARE,
    loan=_BY_SQUARE,
    interest=_BY_SQUARE,
    house=_BY_SQUARE,
    house_refund=_BY_SQUARE,
    amount=_BY_SQUARE,
    percent=_BY_SQUARE,
    deck=_BY_SQUARE,
    first_rent=_BY_SQUARE,  # where a deed's own rents start in `rents`
    rents=(INT, MOST_RENTS),
    # Sets, colours first: set g is deeds[first_deed[g] : first_deed[g + 1]].
    groups=INT,
    colours=INT,
    deed_count=INT,
    first_deed=_BY_GROUP,
    deeds=_BY_SQUARE,
    # Cards, numbered through all decks: deck d is first_card[d] up to first_card[d + 1].
    decks=INT,
    first_card=_BY_DECK,
    effect=_BY_CARD,
    card_deck=_BY_CARD,
    card_amount=_BY_CARD,  # cash, a fine, or repairs for a house
    card_detail=_BY_CARD,  # a square, steps, a kind, a deck, or repairs for a hotel
)

DEAL = record(
    proposer=INT,
    partner=INT,
    cash=INT,  # from the proposer to the partner; negative the other way
    jail_cards=INT,  # likewise
    count=INT,
    deeds=(INT, MOST_DEEDS_IN_DEAL),  # each goes from whichever of the two owns it to the other
)
ANSWER = record(action=INT, square=INT, amount=INT, deal=DEAL)
DEBT = record(
    debtor=INT,
    creditor=INT,
    amount=INT,
    reason=INT,  # the payment's Action
    square=INT,
    chosen=bool,  # a price agreed to, and known to be within reach: no deals and no way out
    announced=bool,
)
EVENT = record(
    amount=INT,
    turn=np.int32,
    round=np.int16,
    square=np.int16,
    detail=np.int16,  # a roll's first die, a card's number, or the jail cards of an offer
    action=np.int8,
    seat=np.int8,
    other=np.int8,
)
OUTCOME = record(number=INT, winner=INT, rounds=INT, turns=INT, events=INT)
STREAM = record(state=np.uint64)

GAME = record(
    # The pending decision.
    asked=INT,
    actor=INT,
    square=INT,  # BUY, BID: the deed. WANT, BID_BUILDING: where the builder asked to build
    amount=INT,  # DEBT, FINE: the sum
    deal=DEAL,  # REPLY
    fault=INT,  # of the latest answer
    # The players.
    players=INT,
    standing=INT,  # one bit for each seat that is not bankrupt
    winner=INT,
    cash=_BY_SEAT,
    at=_BY_SEAT,  # a square, or the board's length for In Jail
    jail_tries=_BY_SEAT,
    jail_cards=_BY_SEAT,
    mortgages=_BY_SEAT,
    attends=_BY_SEAT,
    outside=_BY_SEAT,  # one bit for each Ask that is answered from Python
    offers_left=_BY_SEAT,
    reply=_BY_SEAT,  # the Action that answered this seat's latest offer; PASS if none has
    # The bank.
    houses=INT,
    hotels=INT,
    pot=INT,
    # The turn.
    rounds=INT,  # how many have begun
    turns=INT,
    roller=INT,
    last_roller=INT,
    stage=INT,
    doubles=INT,
    rolls_again=bool,
    dice=INT,
    by_card=bool,  # a `nearest` card brought the token here
    deck=INT,  # to be drawn from
    # Who is still to be asked, one bit a seat.
    waiting=INT,
    has_news=INT,
    floor=INT,  # who is managing
    opener=INT,  # who began the haggling
    bidders=INT,
    claimants=INT,
    claimed=INT,
    builder=INT,
    for_sale=INT,
    debt_count=INT,
    debts=(DEBT, _MOST_DEBTS),  # a stack: the last is settled first
    # Hidden from players.
    leader=INT,
    leader_square=INT,
    best_bid=INT,
    next_bid=INT,
    dice_stream=STREAM,
    card_stream=STREAM,
    top=_BY_DECK,
    left=_BY_DECK,
    pile=(np.int16, MOST_CARDS),
    # Property.
    keeper=(np.int8, MOST_CARDS),  # of a jail card
    owner=_BY_SQUARE,
    level=_BY_SQUARE,  # 0 to 4 houses, HOTEL or MORTGAGED
    set_owner=_BY_GROUP,  # who holds all of a set, or NONE
    # What the last step or answer did, if `logging`.
    logging=bool,
    event_count=INT,
    events=(EVENT, MOST_EVENTS),
)
