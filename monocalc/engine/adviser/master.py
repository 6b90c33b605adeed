"""The level `master`: an expert that puts each decision to the adviser.

To answer within a second, its trials are all short, and it plays more only while they may change
its answer. The host gives it a blank study, and says in `trials.count` how many it may play.
"""

import math

from monocalc.engine.adviser.conclusions import conclude
from monocalc.engine.adviser.estimates import estimate, narrow
from monocalc.engine.adviser.offers import sift_offers
from monocalc.engine.adviser.questions import add_answer, keep_it_short, list_options
from monocalc.engine.adviser.records import Study, Trials, Way
from monocalc.engine.adviser.trials import play_trial
from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.beliefs import look, owners_digest
from monocalc.engine.bots.haggling import UNIT_MERIT, key_of, review_plans
from monocalc.engine.bots.holder import hold
from monocalc.engine.bots.housekeeping import build_up
from monocalc.engine.bots.pricing import calm_down, is_shrewd
from monocalc.engine.bots.records import Bot, Bots
from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deals import deal_fault, turn_round
from monocalc.engine.game.records import Board, State
from monocalc.engine.valuation.bargaining import careful_limits, reserve_price
from monocalc.engine.valuation.prices import take_stock
from monocalc.engine.valuation.records import Odds
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import copy_record

FIRST_TRIALS, BID_TRIALS = 8, 48
CONCESSION = 0.2  # of what an offer gains it: what it adds if that is refused
PROMISING = 0.3  # of its margin: the lead for which another move is given more trials


@entry
def consult_master(
    game: State, board: Board, odds: Odds, bots: Bots, study: Study, trials: Trials
) -> None:
    """Leave the actor's answer in its bot's `answer`."""
    bot = bots.each[game.actor]
    copy_record(study.opening, game)
    calm_down(game, bot)
    may_deal = game.asked == Ask.MANAGE and not game.debt_count
    sets = review_plans(game, board, bot, odds, bots.sheet) if may_deal else 0
    if sets:
        sift_offers(study, board, odds, bot, bots.sheet, trials, sets, False)
        _take_up_the_best_offer(study, odds, bot)
        copy_record(study.opening, game)
    consult(game, board, odds, bots)
    if bot.answer.action == Action.OFFER or game.asked == Ask.DEBT:
        return
    if game.asked == Ask.MANAGE:
        _keep_house(game, board, odds, bot, study, trials)
    elif game.asked == Ask.BID:
        _study(study, board, odds, bot, trials)
        bot.answer.amount = study.limits[game.actor].price
    elif game.asked != Ask.WANT and game.asked != Ask.BID_BUILDING:
        _study(study, board, odds, bot, trials)
        copy_record(bot.answer, study.options[study.base].answer)
        if study.base and bot.answer.action == Action.COUNTER:  # it asks for more only once
            bot.mind.annoyance[game.deal.proposer] += 2 * bot.style.temper


@kernel
def _take_up_the_best_offer(study: Study, odds: Odds, bot: Bot) -> None:
    """Put it in place of all the bot's own plans with shrewd rivals."""
    mind = bot.mind
    for index in range(mind.count):
        mind.plans[index].is_closed |= is_shrewd(bot, mind.plans[index].deal.partner)
    if study.listed:
        best, plan = study.candidates[0], mind.plans[mind.count]
        worth = int(best.gain / UNIT_MERIT * odds.unit)
        copy_record(plan.deal, best.deal)
        plan.key, plan.is_closed, mind.count = key_of(best.deal), False, mind.count + 1
        plan.least = plan.book = best.deal.cash
        plan.most, plan.step = best.deal.cash + worth, int(CONCESSION * worth) + 1
        plan.reserve = best.deal.cash + plan.step


@kernel
def _keep_house(
    game: State, board: Board, odds: Odds, bot: Bot, study: Study, trials: Trials
) -> None:
    """A way of building takes several moves, and is chosen once for them all."""
    mind, answer = bot.mind, bot.answer
    sitting = owners_digest(game, board) + game.turns
    if sitting != mind.sitting:
        if answer.action == Action.PASS and game.roller != game.actor:
            return  # once a round is often enough to ask whether to build sooner
        _study(study, board, odds, bot, trials)
        best = study.options[study.base]
        mind.sitting, mind.way, mind.group, mind.goal = sitting, best.way, best.group, best.goal
    if mind.way == Way.ANSWER:
        answer.action, answer.square = Action.PASS, NONE
    elif mind.way == Way.AS_HOLDER:
        answer.action, answer.square, answer.amount = hold(game, board)
    elif mind.way == Way.STOREY:
        move = build_up(game, board, bot, odds, mind.group, mind.goal)
        answer.action, answer.square, answer.amount = move


@kernel
def _study(study: Study, board: Board, odds: Odds, bot: Bot, trials: Trials) -> None:
    """Double the trials, while some other move is ahead of the bot's own but not yet clearly."""
    most, trials.count, is_bid = trials.count, 0, study.opening.asked == Ask.BID
    is_jail = study.opening.asked == Ask.JAIL
    list_options(study, board, odds, trials)
    if is_jail:  # where so little is at stake that short trials and early leads mislead
        most = math.ceil(study.share * most)
    else:
        keep_it_short(study, odds)
        study.idle_until = 0  # unlike a reader, it will act again at the first chance
    if study.opening.asked == Ask.REPLY:
        _list_replies(study, board, odds, bot)
    is_open, study.base = study.count > 1, 0
    while is_open and trials.count < most:
        played = trials.count
        trials.count = min(BID_TRIALS if is_bid else max(2 * played, FIRST_TRIALS), most)
        for index in range(study.count):
            for trial in range(played, trials.count):
                play_trial(study, board, odds, index, trial, trials.surprises[trial][index])
        is_open = not is_bid and _is_open(study, board, odds, trials)
        is_open |= is_jail and _best_move(study) > 0
    if is_bid:
        conclude(study, board, odds, trials)
    elif trials.count:
        study.base = _best_move(study)


@kernel
def _best_move(study: Study) -> int:
    """Its own, unless another beats it by more than the margin, and so not by luck."""
    best, most = 0, 0.0
    for index in range(1, study.count):
        found = study.findings[index]
        if found.gain[study.seat] > max(found.gain_margin[study.seat], most):
            best, most = index, found.gain[study.seat]
    return best


@kernel
def _list_replies(study: Study, board: Board, odds: Odds, bot: Bot) -> None:
    """Its own, which knows how the haggling has gone; the opposite; and asking for more."""
    game, study.count = study.opening, 1
    copy_record(study.options[0].answer, bot.answer)
    add_answer(study, Action.REFUSE if bot.answer.action == Action.ACCEPT else Action.ACCEPT)
    style, rival, sheet, more = bot.style, game.deal.proposer, study.bots.sheet, study.options[2]
    if game.opener == study.seat or bot.mind.annoyance[rival] > style.temper:
        return
    look(game, board, bot, sheet)
    take_stock(sheet, odds)
    bounds = careful_limits(sheet, odds, style.stance, game.deal, rival, False)
    margin = (style.stance.margin + style.temper) * odds.unit
    most = reserve_price(bounds, style.stance.settles + style.noise, margin)
    turn_round(more.answer.deal, game.deal, -most)
    if most > game.deal.cash and deal_fault(game, board, more.answer.deal) == Fault.NONE:
        add_answer(study, Action.COUNTER)


@kernel
def _is_open(study: Study, board: Board, odds: Odds, trials: Trials) -> bool:
    is_open = False
    estimate(study, board, odds, trials)
    narrow(study, trials, 0)
    for index in range(1, study.count):
        found = study.findings[index]
        gain, margin = found.gain[study.seat], found.gain_margin[study.seat]
        is_open |= PROMISING * margin < gain < 2 * margin
    return is_open
