"""Sentences on a deed, a square, a plan or a deal, which questions, advice and reviews share."""

from monocalc.engine.game.codes import BANK, NONE, Action, Fault, Ground
from monocalc.engine.game.deals import (
    cash_paid,
    deed_in_deal_fault,
    held_after,
    interest_due,
    other_side,
    shortfall,
)
from monocalc.engine.game.deeds import held, raisable, rent_at, set_size, state_at
from monocalc.engine.game.ledger import owed_by, players_left
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.odds.outlook import Lookout, rent_risk
from monocalc.engine.words import message
from monocalc.engine.words.speech import Part, Slot, Speech, paragraph, say
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel

_STEPS = (Action.SELL, Action.MORTGAGE, Action.LIFT, Action.BUILD)  # in an order that works
_SAME_PRICE = 5  # of two limits, in cash


@kernel
def tell_stake(speech: Speech, game: State, board: Board, seat: int, square: int) -> None:
    """What a deed would do for a player's set, or against a rival's."""
    group, keenest = board.group[square], NONE
    own, size = held(game, board, seat, group) + 1, set_size(board, group)
    for rival in range(game.players):
        if rival != seat and held(game, board, rival, group) + 1 == size:
            keenest = rival if keenest == NONE and size > 1 else keenest
    if own == size:
        say(speech, message.COMPLETES_SET, group=group)
    elif keenest != NONE:
        say(speech, message.STOPS_SET, whom=keenest, group=group)
    else:
        say(speech, message.ADDS_TO_SET, who=seat, group=group, count=own)


@kernel
def tell_landing(speech: Speech, game: State, board: Board, seat: int, square: int) -> None:
    """What awaits a player on a square."""
    owner = game.owner[square]
    if board.kind[square] == Ground.GO_TO_JAIL and board.go_to_jail:
        say(speech, message.LEADS_TO_JAIL)
    elif board.amount[square]:
        say(speech, message.TAX_IS, amount=board.amount[square])
    elif board.group[square] != NONE and owner == BANK:
        say(speech, message.IS_FOR_SALE)
        tell_stake(speech, game, board, seat, square)
    elif owner < 0 or owner == seat or game.level[square] == MORTGAGED:
        say(speech, message.NO_RENT_DUE)
    else:
        said = message.RENT_BY_DICE if board.kind[square] == Ground.UTILITY else message.RENT_IS
        say(speech, said, amount=rent_at(game, board, square, game.level[square]))


@kernel
def tell_risk(
    speech: Speech, game: State, board: Board, lookout: Lookout, seat: int, cash: int, stays: bool
) -> int:
    """Of owing more than some cash next turn, if there is any. Gives the likeliest such bill."""
    risk = rent_risk(game, board, lookout, seat, cash, stays)
    caught, place = lookout.traffic.caught, 0
    if not risk:
        return 0
    for square in range(board.length):
        place = square if caught[square].chance > caught[place].chance else place
    paragraph(speech, Part.RISK)
    say(speech, message.RISK_OF_RENT, amount=max(cash, 0), chance=risk)
    bill = caught[place].least_owed
    said = message.LIKELIEST_RENT if caught[place].is_one_rent else message.LIKELIEST_RENTS
    say(speech, said, square=place, amount=bill)
    if bill > raisable(game, board, seat) - game.cash[seat] + cash:
        say(speech, message.BEYOND_MEANS)
        return 0
    return bill


@kernel
def _is_step(action: Action, goal: int, was: int, now: int) -> bool:
    if action == Action.SELL:
        return max(now, 0) == goal < was
    if action == Action.BUILD:
        return now == goal > max(was, 0)
    return goal == 0 and was != now and (now if action == Action.MORTGAGE else was) == MORTGAGED


@kernel
def tell_plan(speech: Speech, game: State, board: Board, seat: int, after: State) -> bool:
    """The steps that take a player's deeds to their levels in another game. Gives whether any."""
    has_steps = False
    for action in _STEPS:
        for goal in range(game.hotel, -1, -1):
            is_begun = False
            for square in range(board.length):
                was, now = game.level[square], after.level[square]
                if game.owner[square] == seat and _is_step(action, goal, was, now):
                    if not is_begun:
                        say(speech, message.PLAN_STEP, action=action, count=state_at(game, goal))
                    say(speech, message.DEED, square=square, into=Slot.LIST)
                    is_begun = has_steps = True
    return has_steps


@kernel
def list_goods(
    speech: Speech, game: State, board: Board, deal: Offer, seat: int, slot: int
) -> None:
    """What one side of a deal hands over."""
    for square in range(board.length):
        for index in range(deal.count if game.owner[square] == seat else 0):
            if deal.deeds[index] == square:
                said = message.MORTGAGED_DEED if game.level[square] == MORTGAGED else message.DEED
                say(speech, said, square=square, into=slot)
    way = 1 if seat == deal.proposer else -1
    list_extras(speech, way * deal.jail_cards, way * deal.cash, slot)


@kernel
def list_extras(speech: Speech, jail_cards: int, cash: int, slot: int) -> None:
    if jail_cards > 0:
        say(speech, message.JAIL_CARDS, count=jail_cards, into=slot)
    if cash > 0:
        say(speech, message.CASH, amount=cash, into=slot)


@kernel
def tell_deal(speech: Speech, said: int, game: State, board: Board, deal: Offer, seat: int) -> None:
    """A sentence with what one side gives and gets."""
    say(speech, said, who=seat, whom=other_side(deal, seat))
    list_goods(speech, game, board, deal, seat, Slot.GIVES.value)
    list_goods(speech, game, board, deal, other_side(deal, seat), Slot.GETS.value)


@kernel
def tell_stakes(speech: Speech, game: State, board: Board, deal: Offer) -> None:
    """What a deal does to each side's sets, and the cash that it leaves them to build with."""
    for seat in (deal.proposer, deal.partner):
        say(speech, message.AFTER_DEAL, who=seat)
        for group in range(board.groups):
            was, now = held(game, board, seat, group), held_after(game, board, deal, seat, group)
            size = set_size(board, group)
            if was != now and size in (was, now) and group < board.colours:
                said = message.WOULD_COMPLETE if now == size else message.WOULD_BREAK_UP
                say(speech, said, who=seat, group=group, into=Slot.LIST)
            elif was < now == size - 1:
                say(speech, message.WOULD_BE_ONE_SHORT, who=seat, group=group, into=Slot.LIST)
        interest = interest_due(game, board, deal, seat)
        if interest:
            say(speech, message.WOULD_PAY_INTEREST, who=seat, amount=interest, into=Slot.LIST)
        cash = game.cash[seat] - cash_paid(deal, seat) - interest
        said = message.WOULD_HAVE_CASH if cash >= 0 else message.WOULD_NEED_CASH
        say(speech, said, who=seat, amount=abs(cash), into=Slot.LIST)


@kernel
def tell_range(speech: Speech, game: State, deal: Offer, least: int, most: int) -> None:
    """The cash from the proposer at which both sides gain. The least may be the larger."""
    payer = deal.proposer if most > 0 else deal.partner
    paragraph(speech, Part.RANGE)
    if players_left(game) == 2:
        said = message.DUEL_IS_EVEN if abs(least - most) <= _SAME_PRICE else message.DUEL
        say(speech, said, who=payer, amount=abs(most))
    elif least >= most:
        said = message.BOTH_GAIN_ONLY if least == most else message.NO_PRICE_FOR_BOTH
        say(speech, said, who=payer, amount=abs(most))
    elif least >= 0 or most <= 0:
        low, high = min(abs(least), abs(most)), max(abs(least), abs(most))
        say(speech, message.BOTH_GAIN_BETWEEN, who=payer, amount=low, more=high)
    else:
        said = message.BOTH_GAIN_EITHER_WAY
        say(speech, said, who=payer, whom=deal.partner, amount=most, more=-least)


@kernel
def tell_hurdles(speech: Speech, game: State, board: Board, deal: Offer) -> bool:
    """Each thing that keeps a deal from being made. Gives whether there is any."""
    count = speech.count
    for index in range(deal.count):
        fault, square = deed_in_deal_fault(game, board, deal, index), deal.deeds[index]
        if fault != Fault.NONE:
            paragraph(speech, Part.HURDLE)
            said = message.SET_IS_BUILT_ON if fault == Fault.BUILT_ON else message.NEITHER_OWNS
            say(speech, said, who=deal.proposer, whom=deal.partner, square=square)
    for seat in (deal.proposer, deal.partner):
        if deal.jail_cards * (1 if seat == deal.proposer else -1) > game.jail_cards[seat]:
            paragraph(speech, Part.HURDLE)
            say(speech, message.TOO_FEW_JAIL_CARDS, who=seat, count=game.jail_cards[seat])
        short = shortfall(game, board, deal, seat, owed_by(game, seat))
        if short:
            paragraph(speech, Part.HURDLE)
            say(speech, message.WOULD_BE_SHORT, who=seat, amount=short)
    return speech.count > count
