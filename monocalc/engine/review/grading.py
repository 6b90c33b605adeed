"""Put one decision of a game to the adviser, with what the player did among the options.

A game has a hundred decisions, so the trials are short, and stop once no other option looks better.
"""

from monocalc.engine.adviser.estimates import estimate, narrow
from monocalc.engine.adviser.offers import find_offers
from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.questions import (
    add_answer,
    add_option,
    add_sales,
    as_a_position,
    ask_about_decision,
    ask_chances,
    between,
    buildings_digest,
    keep_it_short,
)
from monocalc.engine.adviser.records import Study, Trials, Way
from monocalc.engine.adviser.trials import play_trial
from monocalc.engine.bots.loop import read_answer
from monocalc.engine.game.codes import ANSWERS, Action, Ask
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.machine import act, step
from monocalc.engine.game.records import Answer, Board, Log, State
from monocalc.engine.review.listing import Decision, Topic
from monocalc.engine.valuation.records import Odds
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Record, copy_record

FIRST_TRIALS, SURE_TRIALS, MOST_TRIALS = 8, 32, 128
LEAST_LOSS = 0.01  # of a mistake, however sure it is
PROMISING = 0.5  # of its margin: the lead for which another option is given more than SURE_TRIALS
WIDER = 0.11  # a margin, for each further rival to a choice: the best of several has more luck
RICH = 25  # times the average price of a deed
LEAST_MISSED = 0.015  # by the model, of a deal that is worth trials


class Grade(Record):
    """What one decision cost."""

    # From the host.
    decision: Decision
    least_trials: int
    rounds: int  # that a trial lasts, if not the usual few
    # Among the study's options.
    played: int
    best: int  # of the others
    # In the player's chance of winning.
    loss: float  # negative if the player chose better than that
    margin: float
    is_mistake: bool
    is_fine: bool  # it was clearly better than any other choice
    made: Answer  # the player's last move


@kernel
def pose_decision(
    study: Study, board: Board, odds: Odds, grade: Grade, log: Log, none: Trials
) -> None:
    """The study's opening is the start of the game. With only one option, there was no choice."""
    topic, made = grade.decision.topic, grade.made
    _replay(study, board, grade, log, made)
    if topic == Topic.BUILD or topic == Topic.DEBT:
        _pose_housekeeping(study, board, odds, grade, none)
    elif topic == Topic.MISSED:
        _pose_missed_deal(study, board, odds, grade, none)
    elif topic == Topic.BID or topic == Topic.REPLY or topic == Topic.OFFER:
        ask_chances(study, board)
        if topic == Topic.BID:
            add_sales(study, grade.decision.rival, grade.decision.price)
            grade.played = int(grade.decision.outbids)
        else:
            _pose_deal(study, board, grade)
    else:
        ask_about_decision(study, board, odds, none)
        grade.played = study.count
        for index in range(study.count):
            listed = study.options[index].answer
            is_same_square = topic != Topic.MOVE or listed.square == made.square
            if listed.action == made.action and is_same_square:
                grade.played = index
        if grade.played == study.count:
            add_answer(study, made.action)
            study.options[grade.played].answer.square = made.square
    keep_it_short(study, odds)
    study.idle_until, study.rounds = grade.decision.idle_until, max(study.rounds, grade.rounds)


@kernel
def _replay(study: Study, board: Board, grade: Grade, log: Log, made: Answer) -> None:
    """Leave the game before the first move as the opening, and before the last as `later`."""
    game, move = study.later, 0
    copy_record(game, study.opening)
    for index in range(log.count):
        if log.events[index].action in ANSWERS:
            while game.asked == Ask.NOTHING:
                step(game, board)
            read_answer(log, index, game.actor, made)
            if move == grade.decision.first:
                copy_record(study.opening, game)
            if move == grade.decision.last:
                break
            act(game, board, made)
            move += 1
    as_a_position(game, study.expert)


@kernel
def _pose_housekeeping(study: Study, board: Board, odds: Odds, grade: Grade, none: Trials) -> None:
    ask_about_decision(study, board, odds, none)
    grade.played = study.count
    copy_record(add_option(study, Way.AS_PLAYED).answer, grade.made)
    carry_out(study, board, odds, grade.played, 0)
    for index in range(study.count - 1):
        if study.options[index].digest == buildings_digest(study.game, board):
            grade.played = index
    study.count -= grade.played < study.count - 1


@kernel
def _pose_deal(study: Study, board: Board, grade: Grade) -> None:
    """The options are no deal, and the deal."""
    made, study.count = grade.made, 0
    add_answer(study, Action.REFUSE)
    add_answer(study, Action.ACCEPT)
    grade.played = int(made.action == Action.ACCEPT)
    if grade.decision.topic == Topic.OFFER:
        act(study.later, board, made)
        study.options[1].way, grade.played = Way.AS_PLAYED, 1
        if made.action == Action.OFFER:
            study.options[0].way = Way.NOTHING
    copy_record(study.options[1].answer.deal, study.later.deal)
    for index in range(study.count):
        between(study, index, study.later.deal)


@kernel
def _pose_missed_deal(study: Study, board: Board, odds: Odds, grade: Grade, none: Trials) -> None:
    """The model's best deal that an expert would take, for a player who makes no others."""
    find_offers(study, board, odds, none)
    best, option = study.candidates[0], study.options[1]
    if study.listed and best.gain >= LEAST_MISSED and not _is_awash(study.opening, odds):
        copy_record(option.answer.deal, best.deal)
        option.price, study.count, study.is_quiet = best.deal.cash, 2, True
        grade.least_trials = max(grade.least_trials, MOST_TRIALS)  # a deal unsettles much


@kernel
def weigh_decision(study: Study, board: Board, odds: Odds, grade: Grade, trials: Trials) -> None:
    """Fill in the grade. The host says in `trials.count` how many trials may be played."""
    most, trials.count, is_open = trials.count, 0, study.count > 1
    study.base = grade.best = grade.played
    most = min(most, FIRST_TRIALS) if _is_awash(study.opening, odds) else most
    while is_open and trials.count < most:
        done = trials.count
        trials.count = min(max(2 * done, FIRST_TRIALS, grade.least_trials), most)
        for index in range(study.count):
            for trial in range(done, trials.count):
                surprise = trials.surprises[trial][index]
                play_trial(study, board, odds, index, trials.first + trial, surprise)
        _find_the_best(study, board, odds, grade, trials)
        is_open = grade.loss > 0
        if trials.count >= SURE_TRIALS:
            is_open = max(PROMISING * grade.margin, LEAST_LOSS / 2) < grade.loss < 2 * grade.margin
    if grade.decision.topic == Topic.BID:  # the price may be anywhere from the right one to the bid
        grade.loss, grade.margin = grade.loss / 2, grade.margin / 2
    grade.is_mistake = grade.loss > max(grade.margin, LEAST_LOSS)
    grade.is_fine = -grade.loss > max(grade.margin, LEAST_LOSS)


@kernel
def _is_awash(game: State, odds: Odds) -> bool:
    """Whether even the poorest has more cash than the model has seen. The bots then deal wildly."""
    for seat in range(game.players):
        if is_standing(game, seat) and game.cash[seat] < RICH * odds.unit:
            return False
    return True


@kernel
def _find_the_best(study: Study, board: Board, odds: Odds, grade: Grade, trials: Trials) -> None:
    estimate(study, board, odds, trials)
    study.base = grade.played = narrow(study, trials, grade.played)
    grade.best, grade.loss, grade.margin = grade.played, -1.0, 0.0
    for index in range(study.count):
        found = study.findings[index]
        if index != grade.played and found.gain[study.seat] > grade.loss:
            grade.best, grade.loss = index, found.gain[study.seat]
            grade.margin = found.gain_margin[study.seat] * (1 + WIDER * (study.count - 2))
