"""Go through a game's log, and list one player's decisions and everyone's luck.

Moves are numbered from 0 through the whole game, whoever made them.
"""

from enum import IntEnum, auto
from typing import Annotated

from monocalc.engine.adviser.questions import FEW_ROUNDS
from monocalc.engine.adviser.records import UNKNOWN
from monocalc.engine.adviser.trials import is_about_to_roll, take_off_luck
from monocalc.engine.bots.beliefs import owners_digest
from monocalc.engine.bots.housekeeping import keenest_rival
from monocalc.engine.bots.loop import read_answer
from monocalc.engine.game.codes import ANSWERS, NONE, ON_A_DEED, Action, Ask
from monocalc.engine.game.deeds import held, raisable, set_size
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.machine import act, step
from monocalc.engine.game.records import Answer, Board, BySeat, Log, State
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, Vector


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
    # BID: the player's; a price that it would have beaten, or lost to; and the likeliest rival.
    bid: int
    price: int
    rival: int
    outbids: bool
    idle_until: int  # the turn in which the player next built, mortgaged or dealt
    subject: int  # REPLY, OFFER: a digest of the deeds


class Listing(Record):
    """One player's decisions in a game."""

    # From the host.
    game: State  # as it began; it is played through
    seat: int
    is_live: bool  # the last move is about to be made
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
    # Room to work in.
    answer: Answer
    scratch: State
    sheet: Worksheet


@entry
def list_decisions(listing: Listing, board: Board, odds: Odds, log: Log) -> None:
    game, move = listing.game, 0
    listing.sitting = listing.debt = listing.offer = NONE
    for index in range(log.count):
        if log.events[index].action in ANSWERS and is_standing(game, listing.seat):
            _step_to_the_next_decision(listing, board, odds)
            read_answer(log, index, game.actor, listing.answer)
            _note_deal(listing)
            if game.actor == listing.seat:
                _note_own(listing, board, move)
            asked, actor = game.asked, game.actor
            act(game, board, listing.answer)
            is_paid = asked == Ask.DEBT and game.cash[actor] >= game.amount
            if is_paid and actor == listing.seat and listing.debt != NONE:
                _add(listing, Topic.DEBT, listing.debt, move)
                listing.debt = NONE
            move += 1
    if not listing.is_live:
        _step_to_the_next_decision(listing, board, odds)
    elif listing.offer != NONE:
        _add_haggling(listing, Topic.OFFER, listing.offer)


@kernel
def _step_to_the_next_decision(listing: Listing, board: Board, odds: Odds) -> None:
    game = listing.game
    while game.asked == Ask.NOTHING and is_standing(game, listing.seat):
        if not listing.is_live and is_about_to_roll(game, board):
            take_off_luck(game, board, odds, listing.sheet, listing.scratch, listing.bad_luck)
        step(game, board)


@kernel
def _add(listing: Listing, topic: Topic, first: int, last: int) -> None:
    decision, game = listing.decisions[listing.count], listing.game
    listing.count += 1
    decision.topic, decision.seat, decision.first, decision.last = topic, listing.seat, first, last
    decision.round, decision.turn = game.rounds, game.turns
    decision.idle_until = UNKNOWN


@kernel
def _note_own(listing: Listing, board: Board, move: int) -> None:
    """The player is about to answer."""
    asked, action = listing.game.asked, listing.answer.action
    if asked == Ask.BUY:
        _add(listing, Topic.BUY, move, move)
    elif asked == Ask.BID:
        _note_bid(listing, board, move)
    elif asked == Ask.JAIL:
        _add(listing, Topic.JAIL, move, move)
    elif asked == Ask.FINE:
        _add(listing, Topic.FINE, move, move)
    elif action == Action.MOVE:
        _add(listing, Topic.MOVE, move, move)
    elif asked == Ask.REPLY:
        _add_haggling(listing, Topic.REPLY, move)
    elif asked == Ask.DEBT and listing.debt == NONE:
        listing.debt = move
    elif asked == Ask.MANAGE:
        _note_housekeeping(listing, board, move)
    if action == Action.OFFER or action == Action.COUNTER:
        listing.offer = move


@kernel
def _note_housekeeping(listing: Listing, board: Board, move: int) -> None:
    game, action = listing.game, listing.answer.action
    if listing.sitting == NONE:
        listing.sitting, listing.has_acted = move, False
    listing.has_acted |= action in ON_A_DEED
    for index in range(listing.count if action in ON_A_DEED else 0):
        earlier = listing.decisions[index]
        earlier.idle_until = min(earlier.idle_until, game.turns)
    if action != Action.PASS:
        return
    is_own_turn = game.roller == listing.seat and not game.debt_count
    if listing.has_acted or is_own_turn:
        _add(listing, Topic.BUILD, listing.sitting, move)
    listing.sitting = NONE
    if is_own_turn and listing.is_live:  # they can still build once they have rolled
        listing.decisions[listing.count - 1].idle_until = game.turns + 1
    elif is_own_turn and game.rounds >= listing.next_look:
        _add(listing, Topic.MISSED, move, move)
        # While no deed moves, it is the same deal that is missed, so the looks grow rarer.
        owners = owners_digest(game, board)
        listing.wait = max(2 * listing.wait * (owners == listing.owners), FEW_ROUNDS)
        listing.next_look, listing.owners = game.rounds + listing.wait, owners


@kernel
def _note_deal(listing: Listing) -> None:
    """Anyone is about to answer, and may be taking a deal."""
    game, offer, listing.offer = listing.game, listing.offer, NONE
    is_party = listing.seat == game.deal.proposer or listing.seat == game.deal.partner
    if listing.answer.action != Action.ACCEPT or not is_party:
        return
    listing.sitting = listing.debt = NONE  # what was raised so far may have been for this deal
    if offer != NONE:
        _add_haggling(listing, Topic.OFFER, offer)
    for index in range(listing.count):
        earlier = listing.decisions[index]
        earlier.idle_until = min(earlier.idle_until, game.turns)
        if earlier.topic == Topic.MISSED and game.rounds < earlier.round + FEW_ROUNDS:
            earlier.topic = Topic.NONE


@kernel
def _add_haggling(listing: Listing, topic: Topic, move: int) -> None:
    """Of a turn's offers for the same deeds, only the last counts: it is right to hold out."""
    deal, subject = listing.game.deal, 1
    for index in range(deal.count):
        subject += (deal.deeds[index] + 1) ** 3
    for index in range(listing.count):
        earlier = listing.decisions[index]
        is_same = earlier.turn == listing.game.turns and earlier.subject == subject
        if is_same and earlier.topic == Topic.REPLY:
            earlier.topic = Topic.NONE
        if earlier.topic == Topic.MISSED and earlier.round == listing.game.rounds:
            earlier.topic = Topic.NONE  # or one deal could be missed twice in a round
    listing.next_look = max(listing.next_look, listing.game.rounds + 1)
    _add(listing, topic, move, move)
    listing.decisions[listing.count - 1].subject = subject


@kernel
def _note_bid(listing: Listing, board: Board, move: int) -> None:
    """Bids are sealed, so one is judged by what it risks: paying it, or just losing."""
    game, seat, rivals_most, is_prized = listing.game, listing.seat, 0, False
    bid = listing.answer.amount * (listing.answer.action == Action.BID)
    group = board.group[game.square]
    for other in range(game.players):
        rivals_most = max(rivals_most, raisable(game, board, other) * (other != seat))
        is_prized |= held(game, board, other, group) + 1 == set_size(board, group)
    listed, means = board.price[game.square], raisable(game, board, seat)
    for outbids in (True, False):
        price = min(bid, rivals_most + 1) if outbids else max(bid + 1, min(listed, rivals_most))
        could_lose = price <= min(means, rivals_most) and (is_prized or bid < listed)
        if price > listed if outbids else could_lose:
            _add(listing, Topic.BID, move, move)
            decision = listing.decisions[listing.count - 1]
            decision.bid, decision.price, decision.outbids = bid, price, outbids
            decision.rival = keenest_rival(game, board)
