"""The finished verdict on one decision of a played game."""

from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.records import MADE, Study, Trials
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.legality import amount_asked
from monocalc.engine.game.records import Board, ByPlace, Log, State
from monocalc.engine.review.grading import Grade, pose_decision, weigh_decision
from monocalc.engine.review.listing import Topic
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.advice import tell_choice, tell_effect, tell_reason
from monocalc.engine.words.facts import lay_plan, tell_deal, tell_stakes
from monocalc.engine.words.speech import Part, Speech, paragraph, say
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record

_DEALS = (Topic.REPLY, Topic.OFFER, Topic.MISSED)


class Verdict(Record):
    grade: Grade
    has_choice: bool  # without one, there is nothing to judge
    speech: Speech  # of a mistake
    is_marked: ByPlace[bool]  # the squares that a mistake is about
    planned: State  # room to work in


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
    if verdict.grade.is_mistake:
        tell_mistake(study, board, odds, verdict)


@kernel
def tell_mistake(study: Study, board: Board, odds: Odds, verdict: Verdict) -> None:
    game, grade, speech = study.opening, verdict.grade, verdict.speech
    topic, seat = grade.decision.topic, grade.decision.seat
    _tell_situation(study, board, verdict)
    _tell_option(study, board, odds, verdict, grade.played, Part.PLAYED)
    _tell_option(study, board, odds, verdict, grade.best, Part.VERDICT)
    paragraph(speech, Part.REASON)
    if topic in _DEALS:
        tell_stakes(speech, game, board, study.options[MADE].answer.deal)
    elif topic == Topic.BUILD or topic == Topic.DEBT:
        for index in (grade.best, grade.played):
            carry_out(study, board, odds, index, 0)
            lay_plan(verdict.planned, game, board, seat, study.game)
            if _mark_changes(game, board, verdict):
                if index == grade.played:
                    say(speech, message.OTHER_PLAN)
                tell_effect(speech, game, board, odds, seat, verdict.planned, study.game.cash[seat])
    else:
        square = study.options[grade.best].answer.square
        tell_reason(speech, game, board, odds, game.asked, seat, square)


@kernel
def _mark_changes(game: State, board: Board, verdict: Verdict) -> bool:
    has_changes = False
    for square in range(board.length):
        if verdict.planned.level[square] != game.level[square]:
            verdict.is_marked[square] = has_changes = True
    return has_changes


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
        price = decision.price - 1
        say(speech, message.WAS_AT_AUCTION, whom=decision.rival, square=game.square, amount=price)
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
        said = message.TAKE_AT_AUCTION if index == MADE else message.LET_RIVAL_HAVE
        say(speech, said, whom=decision.rival, square=game.square, amount=decision.price)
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
        if game.asked == Ask.BUS or game.asked == Ask.TRIPLE:
            verdict.is_marked[answer.square] = True
