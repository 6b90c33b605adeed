"""The finished verdict on one decision of a played game."""

from monocalc.engine.adviser.conclusions import conclude
from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.records import MADE, Study, Trials
from monocalc.engine.game.codes import Action, Ask
from monocalc.engine.game.legality import amount_asked
from monocalc.engine.game.records import Board, ByPlace, Log
from monocalc.engine.review.grading import Grade, pose_decision, weigh_decision
from monocalc.engine.review.listing import Topic
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.advice import tell_bid, tell_choice, tell_reason
from monocalc.engine.words.facts import tell_deal
from monocalc.engine.words.reasons import Case, argue_deal, sum_up
from monocalc.engine.words.speech import Part, Rule, Speech, paragraph, say
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record

_DEALS = (Topic.REPLY, Topic.OFFER, Topic.MISSED)


class Verdict(Record):
    grade: Grade
    has_choice: bool  # without one, there is nothing to judge
    speech: Speech  # of a mistake, or of a fine decision
    is_marked: ByPlace[bool]  # the squares that it is about
    case: Case  # room to work in


@entry
def judge_decision(
    study: Study, board: Board, odds: Odds, log: Log, trials: Trials, verdict: Verdict
) -> None:
    """The study's opening is the start of the game, and is left as the player found it."""
    most, trials.count = trials.count, 0
    pose_decision(study, board, odds, verdict.grade, log, trials)
    verdict.has_choice, trials.count = study.count > 1, most
    if verdict.has_choice:
        weigh_decision(study, board, odds, verdict.grade, trials)
    grade = verdict.grade
    # Doing nothing is no feat, and a bid is fine only if it is neither too high nor too low.
    is_idle = study.options[grade.played].answer.action in (Action.PASS, Action.REFUSE)
    grade.is_fine &= not is_idle and grade.decision.topic not in (Topic.BID, Topic.MISSED)
    if grade.is_mistake or grade.is_fine:
        _tell_verdict(study, board, odds, trials, verdict)


@kernel
def _tell_verdict(study: Study, board: Board, odds: Odds, trials: Trials, verdict: Verdict) -> None:
    game, grade, speech, case = study.opening, verdict.grade, verdict.speech, verdict.case
    topic, seat = grade.decision.topic, grade.decision.seat
    pair = (grade.best, grade.played) if grade.is_mistake else (grade.played, grade.best)
    _tell_situation(study, board, verdict)
    _tell_option(study, board, odds, verdict, grade.played, Part.PLAYED)
    if topic == Topic.BID:
        conclude(study, board, odds, trials)
        study.limits[seat].is_moot = False
        tell_bid(speech, study, board, odds, case, grade.decision.bid)
        return
    _tell_option(study, board, odds, verdict, pair[0], Part.VERDICT)
    if topic in _DEALS:
        argue_deal(case, game, board, odds, study.options[MADE].answer.deal, seat)
        sum_up(case, speech, Part.REASON, 1 if pair[0] == MADE else -1, 2, Rule.PRICE)
    else:
        tell_reason(speech, study, board, odds, case, pair, True)


@kernel
def _tell_situation(study: Study, board: Board, verdict: Verdict) -> None:
    game, speech, decision = study.opening, verdict.speech, verdict.grade.decision
    topic, seat = decision.topic, decision.seat
    paragraph(speech, Part.SITUATION)
    if topic == Topic.REPLY:
        tell_deal(speech, message.OFFERED, game, board, game.deal, game.deal.proposer)
    elif topic == Topic.OFFER or topic == Topic.MISSED:
        said = message.MADE_AN_OFFER if topic == Topic.OFFER else message.MISSED_A_DEAL
        say(speech, said, who=seat)
    elif topic == Topic.BID:
        say(speech, message.WAS_AT_AUCTION, square=game.square, amount=board.price[game.square])
    elif topic == Topic.BUILD or topic == Topic.DEBT:
        said = message.COULD_BUILD if topic == Topic.BUILD else message.OWED
        say(speech, said, seat, game.roller, amount=game.cash[seat], more=amount_asked(game, board))
    else:
        said = message.BEGAN_IN_JAIL if topic == Topic.JAIL else message.COULD_CHOOSE_SQUARE
        said = message.COULD_PAY_OR_DRAW if topic == Topic.FINE else said
        say(speech, message.LANDED_ON if topic == Topic.BUY else said, who=seat, square=game.square)
    if topic == Topic.BUY or topic == Topic.BID:
        verdict.is_marked[game.square] = True


@kernel
def _tell_option(
    study: Study, board: Board, odds: Odds, verdict: Verdict, index: int, part: Part
) -> None:
    game, speech, decision = study.opening, verdict.speech, verdict.grade.decision
    topic, seat, answer = decision.topic, decision.seat, study.options[index].answer
    paragraph(speech, part)
    if topic == Topic.BID:
        say(speech, message.BID_OF, amount=decision.bid)
    elif topic in _DEALS and index == MADE:
        said = message.GIVE_FOR if topic == Topic.REPLY else message.OFFER_IT
        tell_deal(speech, said, game, board, answer.deal, seat)
        for place in range(answer.deal.count):
            verdict.is_marked[answer.deal.deeds[place]] = True
    elif topic in _DEALS:
        say(speech, message.TURN_IT_DOWN if topic == Topic.REPLY else message.MAKE_NO_DEAL)
    else:
        carry_out(study, board, odds, index, 0)
        if not tell_choice(speech, game, board, game.asked, seat, answer, study.game):
            say(speech, message.DO_NOTHING)
        for square in range(board.length):
            verdict.is_marked[square] |= study.game.level[square] != game.level[square]
        if game.asked == Ask.BUS or game.asked == Ask.TRIPLE:
            verdict.is_marked[answer.square] = True
