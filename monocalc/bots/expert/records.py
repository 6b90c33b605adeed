"""The expert's data as records: how it plays, what it remembers and what it sees."""

import numpy as np

from monocalc.bots.valuation.bundles import MOST_LISTED
from monocalc.bots.valuation.features import HIDDEN, INPUTS
from monocalc.game.board import HOTEL
from monocalc.game.files.edition_file import MOST_SQUARES
from monocalc.game.position import MOST_PLAYERS
from monocalc.play.engine.records import DEAL
from monocalc.play.structs import INT, REAL, record

TASTES, MOST_PLANS, MOST_MEMORIES = 16, 6, 251
_MOST = MOST_SQUARES + 1  # places, or sets

NET = record(first=(REAL, (INPUTS, HIDDEN)), bias=(REAL, HIDDEN), second=(REAL, HIDDEN))

# Sums of money are in units of the average price of a deed.
STYLE = record(
    # Prices.
    share=REAL,  # of a deal's joint gain: the least that it settles for
    margin=REAL,  # and this much more
    wobble=REAL,  # how far the share varies from one asking to the next
    blur=REAL,  # how far it misjudges a deal, as a share of the list prices
    taste=(REAL, TASTES),  # by set: what it adds to a deed's worth, as a share of the list price
    # Answering.
    markup=REAL,  # the further share that it asks for in a counter-offer
    temper=REAL,  # what each asking that it declines adds to its price
    grudge=REAL,  # the part of its annoyance that is left a round later
    # Proposing.
    plans=INT,  # how many deals it pursues at once
    nerve=REAL,  # how far below a fair price it opens
    tip=REAL,  # what it adds to an offer at list prices
    rungs=INT,  # offers from the opening to the reserve price, at most
    stride=REAL,  # the least that it concedes at a time
    patience=INT,  # rounds before it returns to a deal that failed
    survey=INT,  # rounds between looks at deals that complete no set
    worthwhile=REAL,  # the least gain in chances for which it takes up a deal, or enlarges it
    enlarges=REAL,  # the merit above which it tries adding more deeds to its best deal
    learning=REAL,  # how fast refusals make it think a rival shrewd
    respect=REAL,  # how far towards a fair price it opens with a shrewd rival
    persists=bool,  # it goes on asking after a counter-offer
    hurry=REAL,  # what each round of a long game adds to the worth of completing a set
    # Keeping house.
    attention=REAL,  # the chance that it remembers to act between turns
    tactics=bool,  # without them it builds, bids and leaves jail as a holder does
    horizon=REAL,  # the weight of an average round beside the next one
    caution=REAL,  # the weight of having to sell a building again
    thrift=REAL,  # what the last of its spare cash must earn in a round
    cushion=REAL,  # spare cash that it is thrifty with
    pocket=REAL,  # cash that it keeps rather than lift a mortgage
    hoard=INT,  # with fewer houses in the bank it builds no hotel while a rival needs houses
    roaming=REAL,  # what landing on an unowned deed is worth, as a share of its price
    keenness=REAL,  # the share of its limit that it bids
)

PLAN = record(
    deal=DEAL,  # its cash is the next offer
    key=INT,
    merit=REAL,
    least=INT,
    most=INT,
    reserve=INT,
    book=INT,
    step=INT,
)
MEMORY = record(
    key=INT,
    refused=INT,  # the last offer, above the list prices
    since=INT,  # the round
    is_closed=bool,
)

MIND = record(
    # By rival.
    annoyance=(REAL, MOST_PLAYERS),
    shrewdness=(REAL, MOST_PLAYERS),  # 0 for one who goes by list prices, up to 1
    since=INT,  # when the annoyance last faded
    # Its deals.
    turn=INT,
    owners=INT,  # a digest of who owned what at its last search
    surveyed=INT,  # the round of its last full search
    count=INT,
    pending=INT,  # one more than the plan that awaits an answer
    plans=(PLAN, MOST_PLANS),
    memories=(MEMORY, MOST_MEMORIES),
)

ODDS = record(
    unit=REAL,
    card_worth=REAL,
    wage=REAL,
    groups=INT,
    colours=INT,
    scale=(REAL, INPUTS),
    **dict.fromkeys(("price", "loan", "interest", "set_size", "first_deed"), (INT, _MOST)),
    **dict.fromkeys(("deeds", "storey", "set_of"), (INT, _MOST)),
    **dict.fromkeys(("loose_rent", "traffic", "strength", "any_turn"), (REAL, _MOST)),
    set_rent=(REAL, (_MOST, HOTEL + 1)),
    **dict.fromkeys(("nearness", "next_turn"), (REAL, (_MOST, _MOST))),
)

VIEW = record(
    net=NET,
    **dict.fromkeys(("players", "count", "houses", "completes", "unowned"), INT),
    **dict.fromkeys(("seats", "at", "jail_cards", "loans", "lifts", "sunk"), (INT, MOST_PLAYERS)),
    **dict.fromkeys(("cash", "chance", "before"), (REAL, MOST_PLAYERS)),
    **dict.fromkeys(("facts", "inputs"), (REAL, (MOST_PLAYERS, INPUTS))),
    split=(REAL, (MOST_PLAYERS, MOST_PLAYERS)),
    **dict.fromkeys(("wanted", "given"), (INT, MOST_LISTED)),
    **dict.fromkeys(("owner", "level", "complete", "landlord", "to_lift"), (INT, _MOST)),
    **dict.fromkeys(("built", "planned", "reached"), (REAL, _MOST)),
    **dict.fromkeys(("held", "owned"), (np.int16, (_MOST, MOST_PLAYERS))),
)
