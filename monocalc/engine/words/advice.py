"""Advice, from a host's question to its finished answer.

A host calls `open_study`, shares out `play_trials` for as many trials as the study wants, and
calls `close_study`. It may close a study before any trial, for a rough answer.
"""

import math
from typing import Annotated

from monocalc.engine.adviser.conclusions import conclude
from monocalc.engine.adviser.offers import find_offers
from monocalc.engine.adviser.options import carry_out, guess
from monocalc.engine.adviser.questions import (
    ask_about_deal,
    ask_about_decision,
    ask_chances,
    pose,
    seat_afresh,
)
from monocalc.engine.adviser.records import MADE, REFUSED, ByOption, Finding, Limit, Study, Trials
from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deals import cash_paid, deal_fault, interest_due
from monocalc.engine.game.deeds import raisable
from monocalc.engine.game.ledger import players_left
from monocalc.engine.game.records import Answer, Board, BySeat, Offer, State
from monocalc.engine.odds.outlook import Lookout
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.facts import (
    lay_plan,
    list_goods,
    rent_added,
    tell_deal,
    tell_hurdles,
    tell_landing,
    tell_plan,
    tell_range,
    tell_reach,
    tell_risk,
    tell_stake,
    tell_stakes,
    tell_staying,
)
from monocalc.engine.words.speech import Part, Slot, Speech, paragraph, say
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Int8, Record, Vector, copy_record

OFFERS = 2  # that are looked into for each player
OTHER_CHOICES = 3  # the best of the rest, that are told


class Choice(Record):
    answer: Answer  # the first move, if it takes several
    cash: int  # that it leaves the player
    gain: float  # in their chance of winning, over the advice
    margin: float


class Conclusion(Record):
    """By the host's seats."""

    speech: Speech
    before: Finding  # if the advice is taken; of a deal, if it is refused
    limits: BySeat[Limit]  # of a deal or a bid
    # Of a deal.
    can_be_made: bool
    deal: Offer
    after: Finding
    cash_after: BySeat[int]  # negative for a side that must then raise some
    has_range: bool  # both sides gain if the proposer pays from `least` to `most`
    least: int
    most: int
    is_worth_offering: bool
    # Of a decision: the advice comes first.
    count: int
    choices: ByOption[Choice]
    levels: Annotated[Vector[Int8], "plans"]  # that each leaves: a row of places for each
    bill: int  # the likeliest rent beyond the cash that the advice leaves, if it can be raised
    # Of a search for offers: those to ask about.
    listed: int
    offers: Annotated[Vector[Offer], OFFERS]
    # Room to work in.
    planned: State
    lookout: Lookout


@entry
def open_study(study: Study, board: Board, odds: Odds, trials: Trials) -> None:
    """Only a search for offers needs room for trials."""
    question, game = study.question, study.opening
    seat_afresh(study, board)
    if question.asked == Ask.REPLY:
        copy_record(study.terms, question.deal)
        study.terms.proposer = study.seat_of[question.deal.proposer]
        study.terms.partner, game.asked = study.seat_of[question.deal.partner], Ask.NOTHING
        if deal_fault(game, board, study.terms) == Fault.NONE:
            ask_about_deal(study, board, odds, trials)
    elif question.asked == Ask.NOTHING:
        ask_chances(study, board)
    else:
        if not question.is_pending:
            pose(game, board, question, study.seat_of[question.seat])
        if not question.seeks_offers:
            ask_about_decision(study, board, odds, trials)
        elif players_left(game) > 2:  # or else one gains what the other loses
            find_offers(study, board, odds, trials)
    has_choice = not question.seeks_offers and study.count > (question.asked != Ask.NOTHING)
    study.wanted = math.ceil(question.trials * study.share) * has_choice


@entry
def close_study(study: Study, board: Board, odds: Odds, trials: Trials, out: Conclusion) -> None:
    question, speech = study.question, out.speech
    if question.seeks_offers:
        out.listed = min(study.listed, OFFERS)
        for index in range(out.listed):
            _by_hosts_seats(study, out.offers[index], study.candidates[index].deal)
        paragraph(speech, Part.NOTE)  # for a host that finds none worth offering
        say(speech, message.NO_DEAL_FOUND, count=players_left(study.given))
        return
    if question.asked == Ask.REPLY:
        _list_terms(study, board, out)
    if study.count == 0:
        return
    conclude(study, board, odds, trials)
    _copy_finding(study, out.before, study.findings[study.base])
    for seat in range(study.opening.players):
        copy_record(out.limits[study.seats[seat]], study.limits[seat])
    if question.asked == Ask.REPLY:
        _judge_deal(study, board, odds, trials, out)
    elif question.asked == Ask.BID:
        _advise_bid(study, board, out)
    elif question.asked != Ask.NOTHING:
        _advise_move(study, board, odds, trials, out)


@kernel
def _by_hosts_seats(study: Study, deal: Offer, own: Offer) -> None:
    copy_record(deal, own)
    deal.proposer, deal.partner = study.seats[own.proposer], study.seats[own.partner]


@kernel
def _copy_finding(study: Study, found: Finding, own: Finding) -> None:
    for seat in range(study.opening.players):
        hosts = study.seats[seat]
        found.chance[hosts], found.margin[hosts] = own.chance[seat], own.margin[seat]
        found.gain[hosts], found.gain_margin[hosts] = own.gain[seat], own.gain_margin[seat]


@kernel
def tell_cost(speech: Speech, gain: float, margin: float) -> None:
    """What a choice does to the chance of winning."""
    said = message.THAT_RAISES if gain > 0 else message.THAT_LOWERS
    if abs(gain) <= margin:
        say(speech, message.CLOSE_CALL, chance=gain, margin=margin)
    else:
        say(speech, said, chance=abs(gain), margin=margin)


@kernel
def tell_choice(
    speech: Speech, game: State, board: Board, asked: int, seat: int, answer: Answer, after: State
) -> bool:
    """As an order. `after` has the levels that it leaves. Gives whether it does anything."""
    if asked == Ask.MANAGE or asked == Ask.DEBT:
        return tell_plan(speech, game, board, seat, after)
    if asked == Ask.BUY:
        said = message.BUY_IT if answer.action == Action.BUY else message.DO_NOT_BUY
        say(speech, said, square=game.square, amount=board.price[game.square])
    elif asked == Ask.FINE:
        said = message.PAY_FINE if answer.action == Action.PAY else message.DRAW_CARD
        say(speech, said, amount=game.amount)
    else:
        is_idle = answer.action in (Action.WANT, Action.BID) and not answer.amount
        action = Action.PASS if is_idle else answer.action
        say(speech, message.ANSWER, square=answer.square, amount=answer.amount, action=action)
    return True


@kernel
def tell_reason(
    speech: Speech, game: State, board: Board, odds: Odds, asked: int, seat: int, square: int
) -> None:
    """The figures that matter to a decision that is no plan and no deal."""
    if asked == Ask.JAIL:
        tell_staying(speech, game, board, odds, seat)
    elif asked == Ask.BUS or asked == Ask.TRIPLE:
        tell_landing(speech, game, board, odds, seat, square)
    elif asked == Ask.BUY or asked == Ask.BID:
        tell_stake(speech, game, board, seat, game.square)


@kernel
def tell_effect(
    speech: Speech, game: State, board: Board, odds: Odds, seat: int, planned: State, cash: int
) -> None:
    """Of a plan that leaves some cash."""
    rent = rent_added(game, board, odds, seat, planned)
    raised = raisable(game, board, seat) - raisable(planned, board, seat)
    if raised > 0 and rent <= 0:
        say(speech, message.PLAN_RAISES, amount=raised, more=-rent)
    else:
        said = message.PLAN_ADDS if rent >= 0 else message.PLAN_GIVES_UP
        say(speech, said, amount=abs(rent), more=cash)


@kernel
def _advise_move(study: Study, board: Board, odds: Odds, trials: Trials, out: Conclusion) -> None:
    game, question, speech = study.given, study.question, out.speech
    asked, seat, told = question.asked, question.seat, 0
    if asked == Ask.DEBT and raisable(game, board, seat) < study.opening.amount:
        out.count, out.choices[0].answer.action = 1, Action.GIVE_UP
        paragraph(speech, Part.VERDICT)
        say(speech, message.TRY_FOR_A_DEAL)
        return
    for rank in range(study.count):
        index, choice = _next_best(study, told), out.choices[rank]
        told, out.count, found = told | 1 << index, rank + 1, study.findings[index]
        carry_out(study, board, odds, index, 0)
        copy_record(choice.answer, study.options[index].answer)
        choice.cash = study.game.cash[study.seat]
        choice.gain, choice.margin = found.gain[study.seat], found.gain_margin[study.seat]
        for square in range(board.length):
            out.levels[rank * (board.length + 1) + square] = study.game.level[square]
        if rank == 0:
            _tell_advice(study, board, odds, out)
        elif rank <= OTHER_CHOICES and trials.count:
            paragraph(speech, Part.OTHER)
            if not tell_choice(speech, game, board, asked, seat, choice.answer, study.game):
                say(speech, message.DO_NOTHING)
            tell_cost(speech, choice.gain, choice.margin)
    if trials.count:
        paragraph(speech, Part.CHANCE)
        say(
            speech,
            message.CHANCE_IF_OBEYED,
            chance=out.before.chance[seat],
            margin=out.before.margin[seat],
        )


@kernel
def _next_best(study: Study, told: int) -> int:
    best = study.base if not told else NONE
    for index in range(study.count if told else 0):
        gain = study.findings[index].gain[study.seat]
        if not told >> index & 1 and (best == NONE or gain > study.findings[best].gain[study.seat]):
            best = index
    return best


@kernel
def _tell_advice(study: Study, board: Board, odds: Odds, out: Conclusion) -> None:
    """It has just been carried out."""
    game, question, speech, best = study.given, study.question, out.speech, out.choices[0]
    asked, seat = question.asked, question.seat
    paragraph(speech, Part.VERDICT)
    does = tell_choice(speech, game, board, asked, seat, best.answer, study.game)
    if not does:
        say(speech, message.BUILD_NOTHING_YET)
    paragraph(speech, Part.REASON)
    tell_reason(speech, game, board, odds, asked, seat, best.answer.square)
    if asked == Ask.BUY and best.answer.action == Action.PASS and board.auctions:
        say(speech, message.CHEAPER_AT_AUCTION)
    lay_plan(out.planned, game, board, seat, study.game)
    if does and (asked == Ask.MANAGE or asked == Ask.DEBT):
        tell_effect(speech, game, board, odds, seat, out.planned, best.cash)
    if asked == Ask.MANAGE:
        out.bill = tell_risk(
            speech, out.planned, board, out.lookout, seat, best.cash, question.stays
        )


@kernel
def _tell_price(speech: Speech, limit: Limit, is_sure: bool) -> None:
    """As the list of the sentence before."""
    said = message.VAGUE_PRICE if limit.is_vague and not is_sure else message.PRICE
    say(speech, said, amount=abs(limit.price), more=limit.margin * (not is_sure), into=Slot.LIST)


@kernel
def _advise_bid(study: Study, board: Board, out: Conclusion) -> None:
    speech, seat = out.speech, study.question.seat
    limit, answer = out.limits[seat], out.choices[0].answer
    out.count, answer.action, answer.square, answer.amount = 1, Action.BID, NONE, limit.price
    paragraph(speech, Part.VERDICT)
    say(speech, message.AUCTION_IS_MOOT if limit.is_moot else message.BID_UP_TO)
    _tell_price(speech, limit, limit.price > limit.rivals_most)  # a sure win needs no margin
    paragraph(speech, Part.REASON)
    say(speech, message.RIVALS_CAN_RAISE, amount=limit.rivals_most)
    if not limit.is_moot:
        tell_stake(speech, study.given, board, seat, study.opening.square)


@kernel
def _list_terms(study: Study, board: Board, out: Conclusion) -> None:
    game, deal, speech = study.given, study.question.deal, out.speech
    for seat in (deal.proposer, deal.partner):
        paragraph(speech, Part.GOODS)
        say(speech, message.GOODS_FROM, who=seat)
        list_goods(speech, game, board, deal, seat, Slot.LIST.value)
    for seat in (deal.proposer, deal.partner):
        interest = interest_due(game, board, deal, seat)
        out.cash_after[seat] = game.cash[seat] - cash_paid(deal, seat) - interest
        if interest:
            paragraph(speech, Part.GOODS)
            say(speech, message.ALSO_PAYS_INTEREST, who=seat, amount=interest)
    out.can_be_made = not tell_hurdles(speech, game, board, deal) and study.count > 0


@kernel
def _judge_deal(study: Study, board: Board, odds: Odds, trials: Trials, out: Conclusion) -> None:
    game, question, speech, deal = study.given, study.question, out.speech, out.deal
    _by_hosts_seats(study, deal, study.terms)
    _copy_finding(study, out.before, study.findings[REFUSED])
    _copy_finding(study, out.after, study.offered)
    out.is_worth_offering, seat = study.is_worth_offering, question.seat
    gain, accepts = out.after.gain[seat], out.limits[seat].accepts
    paragraph(speech, Part.VERDICT)
    if question.is_negotiable:
        tell_deal(speech, message.OFFER_IT, game, board, deal, seat)
    elif seat == deal.proposer:
        say(speech, message.WORTH_OFFERING if accepts else message.DO_NOT_OFFER)
    else:
        say(speech, message.ACCEPT_IT if accepts else message.REFUSE_IT)
    paragraph(speech, Part.REASON)
    tell_stakes(speech, game, board, deal)
    made = study.options[MADE]
    guess(study, board, odds, made, cash_paid(study.terms, made.answer.deal.proposer), 0)
    for side in (deal.proposer, deal.partner):
        tell_reach(speech, game, board, deal, side, study.bots.sheet, study.seat_of[side])
    paragraph(speech, Part.OTHER)
    if not question.is_negotiable:
        say(speech, message.GO_WITHOUT_DEAL if accepts else message.MAKE_THE_DEAL)
        gain = -gain if accepts else gain
    tell_cost(speech, gain, out.after.gain_margin[seat])
    _tell_ruling(out, trials.count > 0 or not question.trials)
    _tell_limits(game, out)


@kernel
def _tell_ruling(out: Conclusion, is_final: bool) -> None:
    """A rough answer has nothing beyond its margin, so it goes by its middle."""
    losers, loser, is_close = 0, NONE, False
    for seat in (out.deal.proposer, out.deal.partner):
        limit = out.limits[seat]
        is_close |= is_final and limit.is_close
        if not limit.accepts and not (is_final and limit.is_close):
            losers, loser = losers + 1, seat
    paragraph(out.speech, Part.RULING)
    said = message.BAD_FOR if losers else message.IS_CLOSE if is_close else message.GOOD_FOR_BOTH
    say(out.speech, said, who=loser, count=losers)


@kernel
def _tell_limits(game: State, out: Conclusion) -> None:
    speech, deal = out.speech, out.deal
    own, theirs = out.limits[deal.proposer], out.limits[deal.partner]
    is_priced, is_even = not own.is_moot and not theirs.is_moot, own.is_even and theirs.is_even
    for seat in (deal.proposer, deal.partner):
        limit = out.limits[seat]
        said = message.PAY_AT_MOST if limit.price >= 0 else message.ASK_AT_LEAST
        said = message.ASK_BEYOND_MEANS if limit.is_out_of_reach else said
        said = message.DEAL_IS_EVEN if is_priced and is_even else said
        paragraph(speech, Part.LIMIT)
        say(speech, message.PRICE_IS_MOOT if limit.is_moot else said, who=seat)
        _tell_price(speech, limit, False)
    is_in_reach = not own.is_out_of_reach and not theirs.is_out_of_reach
    out.least, out.most = -theirs.price, own.price
    out.has_range = is_in_reach and out.least <= out.most and players_left(game) > 2
    if is_priced and not is_even:
        tell_range(speech, game, deal, out.least if is_in_reach else out.most + (1 << 30), out.most)
    if (own.is_loan and not own.is_moot) or (theirs.is_loan and not theirs.is_moot):
        paragraph(speech, Part.NOTE)
        say(speech, message.WORTH_ITS_LOAN)
