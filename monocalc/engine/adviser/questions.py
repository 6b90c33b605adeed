"""Turn a question into the options of a study."""

import math

from monocalc.engine.adviser.conclusions import conclude, payable
from monocalc.engine.adviser.options import carry_out, next_move
from monocalc.engine.adviser.records import (
    MADE,
    MOST_OPTIONS,
    MOST_SPARED,
    REFUSED,
    UNKNOWN,
    Option,
    Question,
    Study,
    Trials,
    Way,
)
from monocalc.engine.bots.answering import best_square, steer
from monocalc.engine.bots.beliefs import PRIME
from monocalc.engine.bots.haggling import changed_sets
from monocalc.engine.bots.housekeeping import keenest_rival
from monocalc.engine.bots.records import Bot
from monocalc.engine.game.codes import BANK, NONE, VERSION, Action, Ask, Fault, Stage
from monocalc.engine.game.deals import held_after
from monocalc.engine.game.deeds import held, level_range
from monocalc.engine.game.ledger import first_of, is_standing, owe, players_left
from monocalc.engine.game.legality import fault
from monocalc.engine.game.machine import open_game, step
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.odds.landings import TRIPLE, pose_throw
from monocalc.engine.valuation.records import Odds
from monocalc.rules.board import BUS
from monocalc.rules.position import MORTGAGED
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record

# A trial lasts so many turns, and then the model says who is winning: the rest would be noise.
DEAL_TURNS, CHANCE_TURNS, BID_TURNS, MOVE_TURNS = 64, 48, 28, 16
DUEL_LENGTH = 1.5  # times as many for two players, whose games turn slowly
FEW_ROUNDS = 4  # at least
LAST_ROUNDS = 2  # of a timed game, in which a deal is tried at several prices
PRICES, PRICE_STEP = 7, 0.15  # how many, and how many units apart for each round left
MOVE_TRIALS, MOST_SHARE = 3.0, 0.6  # of the usual trials: for all moves together, and for one
PRICE_TRIALS, SPEED_DIE_TRIALS = 1.5, 1.25  # the third die's luck is not taken off
MOST_SQUARES = 3
_PLAIN_ANSWERS = (
    Action.PASS,
    Action.BUY,
    Action.USE_CARD,
    Action.PAY,
    Action.TRY,
    Action.DRAW,
)


@kernel
def seat_afresh(study: Study, board: Board) -> None:
    """Make the opening what a position file would hold: those still in, from the roller on.

    So a position gets the same answer wherever it is met. But no file can hold half a turn.
    """
    given, game, question = study.given, study.opening, study.question
    question.is_pending |= given.debt_count > 0
    for place in range(given.players):
        seat = (given.roller + place) % given.players
        seat = question.order[place] if question.is_typical else seat
        seat = place if question.is_pending else seat
        if question.is_pending or is_standing(given, seat):
            own, game.players = game.players, game.players + 1
            study.seats[own], study.seat_of[seat] = seat, own
            game.cash[own], game.at[own] = given.cash[seat], given.at[seat]
            game.jail_tries[own] = given.jail_tries[seat]
            game.jail_cards[own] = given.jail_cards[seat]
            game.first_lap |= (given.first_lap >> seat & 1) << own
    if question.is_pending:
        copy_record(game, given)
        return
    game.version, game.pot, game.standing = VERSION, given.pot, (1 << game.players) - 1
    game.most_rounds = MOST_ROUNDS
    if given.last_round:
        game.last_round = given.last_round - given.rounds + 1
        game.starter = study.seat_of[first_of(given, given.standing, given.starter)]
    for square in range(board.length + 1):
        owner, game.level[square] = given.owner[square], given.level[square]
        game.owner[square] = study.seat_of[owner] if owner >= 0 else BANK
    open_game(game, board)
    game.fewest, game.stage = given.fewest, Stage.OPEN  # advice is for the deeds as they are


@kernel
def pose(game: State, board: Board, question: Question, seat: int) -> None:
    """Put a supposed decision to a player of a position."""
    asked = question.asked
    if asked == Ask.BUS:
        pose_throw(game, board, seat, question.dice[0], question.dice[1], BUS)
    elif asked == Ask.TRIPLE:
        pose_throw(game, board, seat, TRIPLE, TRIPLE, TRIPLE)
    elif asked == Ask.MANAGE:
        step(game, board)
        game.floor = seat
    elif asked == Ask.JAIL:
        game.roller, game.stage, game.at[seat] = seat, Stage.ROLL, board.length
    elif asked == Ask.DEBT:
        owe(game, seat, BANK, question.detail, Action.TAX, NONE, True)
        game.amount = question.detail
    else:
        game.square = question.detail
    game.asked, game.actor = asked, seat


@kernel
def ask_chances(study: Study, board: Board) -> None:
    """Who is winning? Every other question begins as this one."""
    as_a_position(study.opening, study.expert)
    copy_record(study.bots.sheet.net, study.expert.net)
    study.seat, study.count, study.idle_until = study.opening.actor, 1, UNKNOWN
    study.share = SPEED_DIE_TRIALS if board.speed_die else 1.0
    last_for(study, CHANCE_TURNS)


@kernel
def last_for(study: Study, turns: int) -> None:
    """A timed game that would be nearly over by then is played to its end."""
    game, players = study.opening, players_left(study.opening)
    study.rounds = max(int(turns * (DUEL_LENGTH if players == 2 else 1.0) / players), FEW_ROUNDS)
    if study.rounds < game.last_round <= study.rounds + LAST_ROUNDS:
        study.rounds = game.last_round


@kernel
def as_a_position(game: State, expert: Bot) -> None:
    """A position file gives neither the round nor the players, so no advice may depend on them."""
    if game.last_round:  # but it does give the rounds that are left
        game.last_round -= game.rounds - 1
    game.rounds, game.most_rounds, game.logging, game.fault = 1, MOST_ROUNDS, False, Fault.NONE
    game.is_polite = False
    for seat in range(game.players):
        game.attends[seat] = expert.attends


@kernel
def between(study: Study, index: int, deal: Offer) -> None:
    """An option is the answer of two players to a deal."""
    option = study.options[index]
    option.idle, option.may_build = 1 << deal.proposer | 1 << deal.partner, True


@kernel
def _is_like_for_like(game: State, board: Board, deal: Offer) -> bool:
    seat = deal.proposer
    for group in range(board.groups):
        if held_after(game, board, deal, seat, group) != held(game, board, seat, group):
            return False
    return True


@kernel
def ask_about_deal(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    """Of its `terms`. Neither the proposer nor the cash changes the options, or so the limits."""
    deal, offered = study.terms, study.terms.cash
    ask_chances(study, board)
    last_for(study, DEAL_TURNS)
    study.share = PRICE_TRIALS
    option, way = study.options[MADE], 1 if deal.proposer < deal.partner else -1
    made = option.answer.deal
    copy_record(made, deal)
    made.proposer, made.partner = min(deal.proposer, deal.partner), max(deal.proposer, deal.partner)
    made.cash, made.jail_cards = 0, way * deal.jail_cards
    option.way, study.count = Way.DEAL, MADE + 1
    option.is_like_for_like = _is_like_for_like(study.opening, board, deal)
    between(study, REFUSED, deal)
    between(study, MADE, deal)
    conclude(study, board, odds, none)
    deal.cash = offered
    middle = (study.limits[made.proposer].price - study.limits[made.partner].price) // 2
    least, most = payable(study, board, made.proposer)
    left = study.opening.last_round
    prices, step = PRICES if 0 < left <= LAST_ROUNDS else 1, int(PRICE_STEP * left * odds.unit)
    for place in range(prices):
        copy_record(study.options[MADE + place], option)
        price = middle + (place - prices // 2) * step
        study.options[MADE + place].price = min(max(price, least), most)
    study.count = MADE + prices


@kernel
def ask_about_decision(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    """The options for the pending decision, as a person is given them."""
    list_options(study, board, odds, none)
    for index in range(study.count):
        if study.opening.asked == Ask.DEBT or study.options[index].way == Way.STOREY:
            _spare_needless_mortgages(study, board, odds, index)


@kernel
def list_options(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    """All but offering a deal."""
    ask_chances(study, board)
    asked = study.opening.asked
    if asked == Ask.BID:
        _list_sales(study, board, odds, none)
        return
    last_for(study, MOVE_TURNS)
    study.count = 0
    if asked == Ask.MANAGE:
        _list_plans(study, board, odds)
    elif asked == Ask.DEBT:
        _add_plan(study, board, odds, Way.AS_EXPERT, NONE, 0)
        if study.question.is_puzzle:
            _add_plan(study, board, odds, Way.SELLING, NONE, 0)
    elif asked == Ask.BUS or asked == Ask.TRIPLE:
        _list_squares(study, board, odds)
    else:
        _list_answers(study, board, odds)
    study.share = min(MOVE_TRIALS / study.count, MOST_SHARE)


@kernel
def keep_it_short(study: Study, odds: Odds) -> None:
    """For one who has many questions. To save time, the bots know each other and the deeds."""
    mind = study.expert.mind
    last_for(study, 0)
    changed_sets(study.opening, odds, mind)
    mind.surveyed = mind.count = 1  # so they look first only at deals that complete a set
    for seat in range(study.opening.players):
        mind.shrewdness[seat] = 1.0


@kernel
def add_option(study: Study, way: Way) -> Option:
    """One that the player who is asked carries out."""
    option, study.count = study.options[study.count], study.count + 1
    option.way, option.price, option.idle, option.may_build = way, 0, 1 << study.seat, False
    option.spares = 0
    return option


@kernel
def add_answer(study: Study, action: Action) -> None:
    answer = add_option(study, Way.ANSWER).answer
    answer.action, answer.square = action, NONE


@kernel
def add_sales(study: Study, rival: int, price: int) -> None:
    """The deed goes to a rival, or to this player for the same price."""
    study.count = 0
    for buyer in (rival, study.seat):
        option = add_option(study, Way.SALE)
        option.buyer, option.price = buyer, price


@kernel
def _list_sales(study: Study, board: Board, odds: Odds, none: Trials) -> None:
    last_for(study, BID_TURNS)
    study.share = PRICE_TRIALS
    add_sales(study, keenest_rival(study.opening, board), 0)
    conclude(study, board, odds, none)
    study.options[REFUSED].price = study.options[MADE].price = study.limits[study.seat].price


@kernel
def _list_answers(study: Study, board: Board, odds: Odds) -> None:
    option = add_option(study, Way.ANSWER)
    tried = next_move(study, study.opening, board, odds, option).answer
    copy_record(option.answer, tried)
    for action in _PLAIN_ANSWERS:
        tried.action = action
        if fault(study.opening, board, tried) == Fault.NONE and action != option.answer.action:
            add_answer(study, action)


@kernel
def _list_squares(study: Study, board: Board, odds: Odds) -> None:
    """The few that the model likes best."""
    copy_record(study.bots.each[study.seat], study.expert)
    square, worth = steer(study.opening, board, odds, study.bots), study.bots.square_worth
    while study.count < MOST_SQUARES and worth[square] > -math.inf:
        add_answer(study, Action.MOVE)
        study.options[study.count - 1].answer.square, worth[square] = square, -math.inf
        square = best_square(board, study.bots)


@kernel
def _list_plans(study: Study, board: Board, odds: Odds) -> None:
    """The expert's, doing nothing, the holder's, and each storey of each set, the lowest first."""
    game = study.opening
    _add_plan(study, board, odds, Way.AS_EXPERT, NONE, 0)
    add_answer(study, Action.PASS)
    study.options[study.count - 1].digest = buildings_digest(game, board)
    _add_plan(study, board, odds, Way.AS_HOLDER, NONE, 0)
    for goal in range(game.hotel + 1):
        for group in range(board.colours):
            is_own = game.set_owner[group] == study.seat
            is_open = is_own and level_range(game, board, group)[0] < goal
            if is_open and study.count < MOST_OPTIONS - 1:  # a review adds the plan played
                _add_plan(study, board, odds, Way.STOREY, group, goal)


@kernel
def _add_plan(study: Study, board: Board, odds: Odds, way: Way, group: int, goal: int) -> None:
    """Unless it does nothing, or the same as another."""
    option = add_option(study, way)
    option.group, option.goal = group, goal
    copy_record(option.answer, next_move(study, study.opening, board, odds, option).answer)
    carry_out(study, board, odds, study.count - 1, 0)
    option.digest = buildings_digest(study.game, board)
    is_new = study.opening.asked == Ask.DEBT or _improves(study, board)
    for index in range(study.count - 1):
        is_new &= study.options[index].digest != option.digest
    study.count -= not is_new


@kernel
def _spare_needless_mortgages(study: Study, board: Board, odds: Odds, index: int) -> None:
    """The last loan of a plan may be so large that an earlier one was not needed."""
    option, game = study.options[index], study.game
    while option.spares < MOST_SPARED:
        carry_out(study, board, odds, index, 0)
        needless, largest = NONE, 0
        for square in range(board.length):
            is_new = game.level[square] == MORTGAGED != study.opening.level[square]
            is_own = game.owner[square] == study.opening.owner[square] == study.seat
            if is_new and is_own and largest < board.loan[square] <= game.cash[study.seat]:
                needless, largest = square, board.loan[square]
        if needless == NONE:
            break
        option.spared[option.spares], option.spares = needless, option.spares + 1
    option.digest = buildings_digest(game, board)
    copy_record(option.answer, next_move(study, study.opening, board, odds, option).answer)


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
