"""Advice, from a host's question to its finished answer.

A host calls `open_study`, shares out `play_trials` for as many trials as the study wants, and
calls `close_study`. It may close a study before any trial, for a rough answer.
"""

import math
from typing import Annotated

from monocalc.engine.adviser.conclusions import at_price, conclude
from monocalc.engine.adviser.estimates import WHOLE_GAME
from monocalc.engine.adviser.offers import find_offers
from monocalc.engine.adviser.options import carry_out
from monocalc.engine.adviser.questions import (
    ask_about_deal,
    ask_about_decision,
    ask_chances,
    pose,
    seat_afresh,
)
from monocalc.engine.adviser.records import MADE, REFUSED, ByOption, Finding, Limit, Study, Trials
from monocalc.engine.bots.loop import advance
from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deals import cash_paid, deal_fault, interest_due, other_side
from monocalc.engine.game.deeds import buyers, raisable, state_at, supply, takes_hotel
from monocalc.engine.game.ledger import players_left
from monocalc.engine.game.records import Answer, Board, BySeat, Offer, State
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.facts import (
    list_goods,
    tell_deal,
    tell_hurdles,
    tell_plan,
    tell_range,
    tell_risk,
)
from monocalc.engine.words.reasons import (
    Case,
    argue_buying,
    argue_deal,
    argue_jail,
    argue_moves,
    argue_plans,
    argue_purchase,
    argue_raising,
    open_case,
    short_of_houses,
    sum_up,
    tell_heaviest,
    weigh,
)
from monocalc.engine.words.speech import Part, Rule, Slot, Speech, paragraph, say
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Int8, Record, Vector, copy_record

OFFERS = 2  # that are looked into for each player
HIGH_BID = 2  # times the list price. A bid is set beside a low one if above this, else a high one
SLIGHT_LEAD = 0.005  # in the chance of winning
MANY_TRIALS = 1000  # more than any question gets by default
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
    lead: float  # of the advice over its foil
    lead_margin: float
    is_slight: bool  # the lead: so it makes little difference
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
    case: Case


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
    if question.trials > MANY_TRIALS and not question.seeks_offers:
        study.rounds = WHOLE_GAME  # or the model's error would stop the margin from shrinking
    has_choice = not question.seeks_offers and study.count > (question.asked != Ask.NOTHING)
    study.wanted = math.ceil(question.trials * study.share) * has_choice


@entry
def close_study(study: Study, board: Board, odds: Odds, trials: Trials, out: Conclusion) -> None:
    question, speech = study.question, out.speech
    if question.seeks_offers:
        for found in range(study.listed):
            deal = study.candidates[found].deal
            if out.listed < OFFERS and not (out.listed and _share_a_deed(deal, out.offers[0])):
                _by_hosts_seats(study, out.offers[out.listed], deal)
                out.listed += 1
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
        _judge_deal(study, board, odds, out)
    elif question.asked == Ask.BID and not buyers(study.opening, board) >> study.seat & 1:
        paragraph(out.speech, Part.VERDICT)
        say(out.speech, message.MAY_NOT_BID)
    elif question.asked == Ask.BID:
        _advise_bid(study, board, odds, out)
    elif question.asked != Ask.NOTHING:
        _advise_move(study, board, odds, trials, out)


@kernel
def _share_a_deed(deal: Offer, other: Offer) -> bool:
    for index in range(deal.count * other.count):
        if deal.deeds[index // other.count] == other.deeds[index % other.count]:
            return True
    return False


@kernel
def _name_by_hosts_seats(study: Study, speech: Speech, first: int) -> None:
    for index in range(first, speech.count):
        phrase = speech.phrases[index]
        phrase.who = study.seats[phrase.who] if phrase.who != NONE else NONE
        phrase.whom = study.seats[phrase.whom] if phrase.whom != NONE else NONE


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
    speech: Speech,
    study: Study,
    board: Board,
    odds: Odds,
    case: Case,
    pair: tuple[int, int],
    matters: bool,
) -> None:
    """Why the first of two options beats the second, which may be the same. Neither is a deal."""
    game, seat, (best, foil), way, rule = study.opening, study.seat, pair, 1, Rule.BUILD
    asked, answer = game.asked, study.options[best].answer
    open_case(case)
    if asked == Ask.MANAGE or asked == Ask.DEBT:
        for index in (foil, best):
            carry_out(study, board, odds, index, 0)
            copy_record(case.other, case.one)
            copy_record(case.one, study.game)
        if best != foil:
            argue_plans(case, board, odds, seat, asked == Ask.DEBT)
        elif asked == Ask.DEBT:
            argue_raising(case, game, board, odds, seat)
        else:
            say(case.speech, message.NO_ROOM_TO_BUILD, who=seat, count=game.colour_sets[seat])
            weigh(case, 1.0, Rule.HOUSES if game.colour_sets[seat] else Rule.COMPLETE)
    elif asked == Ask.BUY:
        argue_buying(case, game, board, odds, seat)
        way, rule = 1 if answer.action == Action.BUY else -1, Rule.BUY
        case.is_exception = way < 0
    elif asked == Ask.JAIL:
        argue_jail(case, game, board, odds, seat, answer.action == Action.TRY)
        way, rule = 1 if answer.action == Action.TRY else -1, Rule.JAIL
    elif asked == Ask.BUS or asked == Ask.TRIPLE:
        argue_moves(case, game, board, odds, seat, answer.square, study.options[foil].answer.square)
        rule = Rule.CUSHION
    elif asked != Ask.FINE and answer.amount:
        hotel = takes_hotel(game, game.square)
        said = message.LAST_HOTELS if hotel else message.LAST_HOUSES
        say(case.speech, said, count=supply(game, hotel))
        weigh(case, 1.0, Rule.SHORTAGE)
    sum_up(case, speech, Part.REASON, way, 2 * matters, rule)


@kernel
def _advise_move(study: Study, board: Board, odds: Odds, trials: Trials, out: Conclusion) -> None:
    game, question, speech = study.given, study.question, out.speech
    asked, seat, told, foil = question.asked, question.seat, 0, study.base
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
            state = state_at(study.game, study.game.level[square])
            out.levels[rank * (board.length + 1) + square] = state
        if rank == 0:
            _tell_advice(study, board, out)
        elif rank <= OTHER_CHOICES and trials.count:
            _tell_other(study, board, out, Part.OTHER, index)
            tell_cost(speech, choice.gain, choice.margin)
        # The plainest contrast is with doing nothing, or with staying in jail.
        if rank == 1 or (rank and choice.answer.action in (Action.PASS, Action.TRY)):
            foil, out.lead, out.lead_margin = index, -choice.gain, choice.margin
    if foil != study.base:
        carry_out(study, board, odds, foil, 0)
        _tell_other(study, board, out, Part.FOIL, foil)
    first, out.is_slight = speech.count, _is_slight(out.lead, out.lead_margin) and trials.count > 0
    matters = not out.is_slight or foil == study.base
    tell_reason(speech, study, board, odds, out.case, (study.base, foil), matters)
    _name_by_hosts_seats(study, speech, first)
    if trials.count:
        chance, margin = out.before.chance[seat], out.before.margin[seat]
        paragraph(speech, Part.CHANCE)
        say(speech, message.CHANCE_IF_OBEYED, chance=chance, margin=margin)


@kernel
def _is_slight(lead: float, margin: float) -> bool:
    return lead < max(SLIGHT_LEAD, margin / 2)


@kernel
def _tell_other(study: Study, board: Board, out: Conclusion, part: Part, index: int) -> None:
    asked, seat, answer = study.question.asked, study.question.seat, study.options[index].answer
    paragraph(out.speech, part)
    if not tell_choice(out.speech, study.given, board, asked, seat, answer, study.game):
        say(out.speech, message.DO_NOTHING)


@kernel
def _next_best(study: Study, told: int) -> int:
    best = study.base if not told else NONE
    for index in range(study.count if told else 0):
        gain = study.findings[index].gain[study.seat]
        if not told >> index & 1 and (best == NONE or gain > study.findings[best].gain[study.seat]):
            best = index
    return best


@kernel
def _tell_advice(study: Study, board: Board, out: Conclusion) -> None:
    """It has just been carried out."""
    game, question, speech, best = study.given, study.question, out.speech, out.choices[0]
    asked, seat, done = question.asked, question.seat, study.game
    paragraph(speech, Part.VERDICT)
    if not tell_choice(speech, game, board, asked, seat, best.answer, done):
        say(speech, message.BUILD_NOTHING_YET)
    elif asked == Ask.MANAGE:
        say(speech, message.BEFORE_THE_ROLL, who=game.roller, amount=best.cash)
    if asked == Ask.MANAGE:
        rival, group = short_of_houses(study.opening, board, study.seat)
        if rival != NONE and done.houses > game.houses:
            whom = study.seats[rival]
            say(speech, message.ENDS_SHORTAGE, whom=whom, group=group, count=done.houses)
        lookout = out.case.lookout
        out.bill = tell_risk(speech, done, board, lookout, study.seat, best.cash, question.stays)
        paragraph(speech, Part.NOTE)
        say(speech, message.LOOK_AGAIN)


@kernel
def _tell_price(speech: Speech, limit: Limit, is_sure: bool) -> None:
    """As the list of the sentence before."""
    said = message.VAGUE_PRICE if limit.is_vague and not is_sure else message.PRICE
    say(speech, said, amount=abs(limit.price), more=limit.margin * (not is_sure), into=Slot.LIST)


@kernel
def _advise_bid(study: Study, board: Board, odds: Odds, out: Conclusion) -> None:
    speech, limit, answer = out.speech, study.limits[study.seat], out.choices[0].answer
    out.count, answer.action, answer.square, answer.amount = 1, Action.BID, NONE, limit.price
    listed, first = board.price[study.opening.square], speech.count
    most = min(raisable(study.opening, board, study.seat), limit.rivals_most + 1)
    cash = study.opening.cash[study.seat]
    high = max(2 * limit.price, min(cash, (HIGH_BID + 1) * listed), listed)
    foil = listed if limit.price > HIGH_BID * listed else min(high, most)
    foil = foil if foil > limit.price else min(foil, limit.price // 2)
    tell_bid(speech, study, board, odds, out.case, foil)
    _name_by_hosts_seats(study, speech, first)
    paragraph(speech, Part.FOIL)
    say(speech, message.BID_OF, amount=foil)
    at_price(study, board, odds, foil)
    out.lead = abs(study.offered.gain[study.seat])
    out.lead_margin = study.offered.gain_margin[study.seat]
    paragraph(speech, Part.OTHER)
    say(speech, message.BID_MARGIN)
    _tell_price(speech, limit, limit.price > limit.rivals_most)  # a sure win needs no margin


@kernel
def tell_bid(speech: Speech, study: Study, board: Board, odds: Odds, case: Case, foil: int) -> None:
    """The limit of a concluded study, and why it beats another bid."""
    game, limit = study.opening, study.limits[study.seat]
    way = 1 if foil <= limit.price else -1
    paragraph(speech, Part.VERDICT)
    said = message.BID_ABOUT if limit.is_vague else message.BID_OF
    say(speech, message.AUCTION_IS_MOOT if limit.is_moot else said, amount=limit.price)
    most = 2 * (not limit.is_moot)
    argue_purchase(case, game, board, odds, study.seat, limit.price)
    if limit.price > limit.rivals_most:
        say(case.speech, message.ENOUGH_TO_WIN, amount=limit.rivals_most)
        weigh(case, 10 * odds.unit, Rule.BID)
    if way < 0 and most:  # why to go that far, and then why no further
        paragraph(speech, Part.REASON)
        most -= limit.price > 0 and tell_heaviest(case, speech, 1, 0.0) > 0
        say(speech, message.SUPPOSE_PRICE, amount=foil)
        argue_purchase(case, game, board, odds, study.seat, foil)
    sum_up(case, speech, Part.REASON, way, most, Rule.BID)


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
def _judge_deal(study: Study, board: Board, odds: Odds, out: Conclusion) -> None:
    game, question, speech, deal = study.given, study.question, out.speech, out.deal
    _by_hosts_seats(study, deal, study.terms)
    _copy_finding(study, out.before, study.findings[REFUSED])
    _copy_finding(study, out.after, study.offered)
    out.is_worth_offering, seat = study.is_worth_offering, question.seat
    out.cash_after[seat] += cash_paid(question.deal, seat) - cash_paid(deal, seat)
    gain, accepts = out.after.gain[seat], out.limits[seat].accepts
    out.lead, out.lead_margin = abs(gain), out.after.gain_margin[seat]
    out.is_slight = _is_slight(out.lead, out.lead_margin)
    paragraph(speech, Part.VERDICT)
    if question.is_negotiable:
        tell_deal(speech, message.OFFER_IT, game, board, deal, seat)
    elif seat == deal.proposer:
        said = message.WORTH_OFFERING if accepts else message.DO_NOT_OFFER
        say(speech, message.OFFER_OR_NOT if out.is_slight else said)
    else:
        say(speech, message.ACCEPT_IT if accepts else message.REFUSE_IT)
    if accepts and out.cash_after[seat] < 0:
        _tell_raising(study, board, odds, out)
    paragraph(speech, Part.FOIL)
    say(speech, message.REFUSE_IT if accepts else message.ACCEPT_IT)
    for side, part in ((seat, Part.REASON), (other_side(deal, seat), Part.THEIRS)):
        way = 1 if out.limits[side].accepts else -1
        matters = not _is_slight(abs(out.after.gain[side]), out.after.gain_margin[side])
        argue_deal(out.case, game, board, odds, deal, side)
        sum_up(out.case, speech, part, way, 2 * matters, Rule.PRICE)
    paragraph(speech, Part.OTHER)
    if not question.is_negotiable:
        say(speech, message.GO_WITHOUT_DEAL if accepts else message.MAKE_THE_DEAL)
        gain = -gain if accepts else gain
    tell_cost(speech, gain, out.after.gain_margin[seat])
    _tell_ruling(out)
    _tell_limits(game, out)


@kernel
def _tell_raising(study: Study, board: Board, odds: Odds, out: Conclusion) -> None:
    """How the player who is asked would pay for a deal."""
    made, game, before = study.options[MADE], study.game, out.case.one
    tried, made.price = made.price, cash_paid(study.terms, made.answer.deal.proposer)
    carry_out(study, board, odds, MADE, 0)
    made.price = tried
    copy_record(before, game)
    while game.debt_count > study.opening.debt_count and game.fault == Fault.NONE:
        advance(game, board, odds, study.bots)
    say(out.speech, message.TO_PAY_FOR_IT)
    tell_plan(out.speech, before, board, study.seat_of[study.question.seat], game)


@kernel
def _tell_ruling(out: Conclusion) -> None:
    losers, loser, is_close = 0, NONE, False
    for seat in (out.deal.proposer, out.deal.partner):
        limit = out.limits[seat]
        is_close |= limit.is_close
        if not limit.accepts and not limit.is_close:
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
