"""Turn a question into the options of a study. The host has set its opening and its expert."""

import math

from monocalc.bots.adviser.conclusions import PRICED, conclude, payable
from monocalc.bots.adviser.estimates import WHOLE_GAME
from monocalc.bots.adviser.options import carry_out, seat_experts
from monocalc.bots.adviser.records import MOST_OPTIONS, Study, Trials, Way
from monocalc.bots.dispatch import consult
from monocalc.bots.expert.buying import keenest_rival
from monocalc.bots.expert.seeing import PRIME
from monocalc.bots.expert.shortlist import changed_sets
from monocalc.bots.records import Bot
from monocalc.bots.steering import best_square, steer
from monocalc.bots.valuation.records import Odds
from monocalc.game.rules import MOST_ROUNDS
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import copy_record
from monocalc.play.engine.codes import NONE, Action, Ask, Fault, Stage
from monocalc.play.engine.legality import fault
from monocalc.play.engine.machine import step
from monocalc.play.engine.moving import leave_jail, roll
from monocalc.play.engine.records import Board, Offer, State

FEW_ROUNDS = 4  # of a trial of a move: what it changes shows soon, and the rest is noise
PRICE_ROOM = 1.5  # units beyond the model's limits, on either side, that trials are spread over
MOST_SQUARES = MOST_OPTIONS - 1  # a review adds the one that was played
_PLAIN_ANSWERS = (
    Action.PASS,
    Action.BUY,
    Action.USE_CARD,
    Action.PAY,
    Action.TRY,
    Action.DRAW,
)


@entry
def pose(game: State, board: Board, seat: int, asked: int, square: int) -> None:
    """Put MANAGE, JAIL or a BID for a square to a player of a position, before anyone acts."""
    if asked == Ask.MANAGE:
        step(game, board)
        game.asked, game.floor = Ask.MANAGE, seat
    elif asked == Ask.JAIL:
        game.asked, game.roller, game.stage, game.at[seat] = (
            Ask.JAIL,
            seat,
            Stage.ROLL,
            board.length,
        )
    else:
        game.asked, game.square = Ask.BID, square
    game.actor = seat


@entry
def pose_throw(game: State, board: Board, seat: int, first: int, second: int, face: int) -> None:
    """Let a player of a position throw these dice. One who is in jail has just left it."""
    game.roller, game.stage, game.first_lap = seat, Stage.ROLL, game.first_lap & ~(1 << seat)
    if game.at[seat] == board.length:
        leave_jail(game, board)
    roll(game, board, first, second, face)


@entry
def ask_chances(study: Study) -> None:
    """Who is winning? Every other question begins as this one."""
    as_a_position(study.opening, study.expert)
    copy_record(study.bots.sheet.net, study.expert.net)
    study.seat, study.rounds, study.count = study.opening.actor, WHOLE_GAME, 1


@kernel
def as_a_position(game: State, expert: Bot) -> None:
    """A position file gives neither the round nor the players, so no advice may depend on them."""
    if game.last_round:  # but it does give the rounds that are left
        game.last_round -= game.rounds - 1
    game.rounds, game.most_rounds, game.logging, game.fault = 1, MOST_ROUNDS, False, Fault.NONE
    for seat in range(game.players):
        game.attends[seat] = expert.attends


@entry
def ask_about_deal(study: Study, board: Board, odds: Odds, deal: Offer, none: Trials) -> None:
    """The options are no deal, the deal over a range of prices, and the deal as it is offered.

    Neither who proposes it nor the cash offered changes the range, which gives the limits.
    """
    ask_chances(study)
    option, way = study.options[PRICED], 1 if deal.proposer < deal.partner else -1
    made = option.answer.deal
    copy_record(made, deal)
    made.proposer, made.partner = min(deal.proposer, deal.partner), max(deal.proposer, deal.partner)
    made.cash, made.jail_cards, study.price = 0, way * deal.jail_cards, way * deal.cash
    option.way, study.count = Way.DEAL, 2
    conclude(study, board, odds, none)
    most, least = study.limits[made.proposer].price, -study.limits[made.partner].price
    _spread(study, board, odds, made.proposer, min(least, most), max(least, most))
    offered, study.count = study.options[PRICED + 1], 3
    copy_record(offered, option)
    offered.low = offered.high = study.price


@entry
def ask_about_decision(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    """The options for the pending decision, short of offering a deal."""
    ask_chances(study)
    asked = study.opening.asked
    if asked == Ask.BID:
        _list_sales(study, board, odds, none)
        return
    keep_it_short(study, odds)
    study.count = 0
    if asked == Ask.MANAGE or asked == Ask.DEBT:
        _list_housekeeping(study, board, odds)
    elif asked == Ask.BUS or asked == Ask.TRIPLE:
        _list_squares(study, board, odds)
    else:
        _list_answers(study, board, odds)


@kernel
def keep_it_short(study: Study, odds: Odds) -> None:
    """Trials last a few rounds. To save time, the experts know each other and the deeds already."""
    mind, study.rounds = study.expert.mind, FEW_ROUNDS
    changed_sets(study.opening, odds, mind)
    mind.surveyed = mind.count = 1  # so they look first only at deals that complete a set
    for seat in range(study.opening.players):
        mind.shrewdness[seat] = 1.0


@kernel
def _spread(study: Study, board: Board, odds: Odds, payer: int, low: int, high: int) -> None:
    option, room = study.options[PRICED], int(PRICE_ROOM * odds.unit)
    least, most = payable(study, board, payer)
    option.low, option.high = max(min(low, most) - room, least), min(max(high, least) + room, most)


@kernel
def _list_sales(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    """The deed goes to the keenest rival, or to this player for the same price."""
    lost, won, study.count = study.options[0], study.options[PRICED], 2
    lost.way, lost.buyer = Way.SALE, keenest_rival(study.opening, board)
    won.way, won.buyer = Way.SALE, study.seat
    conclude(study, board, odds, none)
    limit = study.limits[study.seat].price
    _spread(study, board, odds, study.seat, limit, limit)
    lost.low, lost.high = won.low, won.high


@kernel
def _add_experts_answer(study: Study, board: Board, odds: Odds, way: Way) -> None:
    option, bot = study.options[study.count], study.bots.each[study.seat]
    seat_experts(study, 0)
    bot.style.plans, bot.style.tactics = 0, way != Way.AS_HOLDER
    consult(study.opening, board, odds, study.bots)
    copy_record(option.answer, bot.answer)
    option.way, study.count = way, study.count + 1


@kernel
def add_answer(study: Study, action: Action) -> None:
    option, study.count = study.options[study.count], study.count + 1
    option.way, option.answer.action, option.answer.square = Way.ANSWER, action, NONE


@kernel
def _list_answers(study: Study, board: Board, odds: Odds) -> None:
    _add_experts_answer(study, board, odds, Way.ANSWER)
    tried = study.bots.each[study.seat].answer
    for action in _PLAIN_ANSWERS:
        tried.action = action
        is_legal = fault(study.opening, board, tried) == Fault.NONE
        if is_legal and action != study.options[0].answer.action:
            add_answer(study, action)


@kernel
def _list_squares(study: Study, board: Board, odds: Odds) -> None:
    """The few that the model likes best."""
    seat_experts(study, 0)
    square, worth = steer(study.opening, board, odds, study.bots), study.bots.square_worth
    while study.count < MOST_SQUARES and worth[square] > -math.inf:
        add_answer(study, Action.MOVE)
        study.options[study.count - 1].answer.square, worth[square] = square, -math.inf
        square = best_square(board, study.bots)


@kernel
def _list_housekeeping(study: Study, board: Board, odds: Odds) -> None:
    """The expert's way, the holder's, and doing nothing, as far as they differ."""
    is_debt, experts = study.opening.asked == Ask.DEBT, NONE
    _add_experts_answer(study, board, odds, Way.AS_EXPERT)
    carry_out(study, board, odds, 0, 0, 0)
    if is_debt or _improves(study, board):
        experts = buildings_digest(study.game, board)
    else:
        study.count = 0
    if not is_debt:
        add_answer(study, Action.PASS)
    _add_experts_answer(study, board, odds, Way.AS_HOLDER)
    carry_out(study, board, odds, study.count - 1, 0, 0)
    if buildings_digest(study.game, board) == experts or not (is_debt or _improves(study, board)):
        study.count -= 1


@kernel
def _improves(study: Study, board: Board) -> bool:
    """Whether a plan builds or lifts anything. A bot may mortgage, and then think better of it."""
    for square in range(board.length):
        is_own = study.opening.owner[square] == study.seat
        if is_own and study.game.level[square] > study.opening.level[square]:
            return True
    return False


@kernel
def buildings_digest(game: State, board: Board) -> int:
    """Of the buildings and the mortgages."""
    digest = 0
    for square in range(board.length):
        digest = (digest * 11 + game.level[square] + 1) % PRIME
    return digest
