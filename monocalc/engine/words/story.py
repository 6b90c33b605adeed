"""What has happened in a game, told from its log: a paragraph for each roll, and for each deal."""

from monocalc.engine.bots.loop import read_answer
from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import ANSWERS, BANK, NONE, Action, Ask
from monocalc.engine.game.endings import net_worth
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.game.machine import act, step
from monocalc.engine.game.records import Board, Event, Log, Offer, State
from monocalc.engine.valuation.bargaining import value_position
from monocalc.engine.valuation.prices import EXACT, appraise_deal, limits
from monocalc.engine.valuation.records import Odds, Worksheet
from monocalc.engine.words import message
from monocalc.engine.words.facts import list_extras, tell_deal, tell_range
from monocalc.engine.words.reasons import Case, argue_deal, sum_up
from monocalc.engine.words.speech import Part, Rule, Slot, Speech, paragraph, say
from monocalc.rules.board import BUS, MR_MONOPOLY
from monocalc.rules.switches import DOUBLES_TO_JAIL
from monocalc.runtime.marks import entry, kernel

# Each of these is told by its payment, or not at all.
_UNTOLD = (Action.WANT, Action.BID, Action.BUILD, Action.SELL, Action.MORTGAGE, Action.LIFT)
_ON_DEEDS = (Action.BUILDING, Action.REFUND, Action.LOAN, Action.REPAYMENT)
_PLAIN = (Action.MOVE, Action.MR_MONOPOLY, Action.JAILED, Action.USE_CARD, Action.GIVE_UP)
_PAID = (
    Action.SALARY,
    Action.RENT,
    Action.TAX,
    Action.JAIL_FINE,
    Action.POT,
    Action.INTEREST,
    Action.SNAKE_EYES,
)
_BIG_RENT = 1.5  # salaries
LOOK_BACK = 300  # events: more than lie between an offer and its reply, or a bid and its payment
_ANNOYED, _FED_UP = 1.5, 3.5  # about how many of a player's offers a bot has lately turned down


@entry
def tell_story(
    game: State, board: Board, log: Log, bots: Bots, people: int, first: int, speech: Speech
) -> None:
    """The events from one on. The log should hold `LOOK_BACK` before that one."""
    index, roller = first, NONE
    while index < log.count:
        event, speech.event = log.events[index], index
        earlier = log.events[max(index - 1, 0)]
        if event.round == game.last_round != earlier.round:
            paragraph(speech, Part.MOMENT)
            say(speech, message.LAST_ROUND)
        is_aside = event.action in _ON_DEEDS and event.seat != roller  # and no part of that roll
        roller = event.seat if event.action == Action.ROLL or is_aside else roller
        if index == first or event.turn != earlier.turn or speech.part != Part.STORY or is_aside:
            paragraph(speech, Part.STORY)
        if event.action in _ON_DEEDS:
            _tell_run(speech, log, board)
            if event.action == Action.BUILDING and _took_the_last_house(game, log, speech.event):
                paragraph(speech, Part.MOMENT)
                say(speech, message.LAST_HOUSE_GONE, who=event.seat)
        elif event.action == Action.ACCEPT or event.action == Action.REFUSE:
            _tell_reply(speech, log, bots, people)
        elif event.action == Action.WINS or event.action == Action.CAPPED:
            _tell_result(speech, log)
        else:
            _tell_event(speech, log, board, event)
        index = speech.event + 1


@kernel
def _latest(log: Log, index: int, one: Action, other: Action) -> int:
    """The last event before one that has either action, or else the first of all."""
    index = max(index - 1, 0)
    while index and log.events[index].action != one and log.events[index].action != other:
        index -= 1
    return index


@kernel
def _took_the_last_house(game: State, log: Log, index: int) -> bool:
    """It can tell only of the latest building."""
    return not game.houses and _latest(log, log.count, Action.BUILDING, Action.REFUND) == index


@kernel
def _tell_bids(speech: Speech, log: Log) -> None:
    """Of the auction that has just been paid for."""
    square, seats = log.events[speech.event].square, 0
    say(speech, message.THE_BIDS)
    for index in range(speech.event - 1, -1, -1):
        event = log.events[index]
        if event.action in (Action.BID, Action.PASS) and event.square == square:
            if seats >> event.seat & 1:
                return
            seats |= 1 << event.seat
            say(speech, message.BID_BY, who=event.seat, amount=event.amount, into=Slot.LIST)


@kernel
def _tell_event(speech: Speech, log: Log, board: Board, event: Event) -> None:
    action, who, square, amount = event.action, event.seat, event.square, abs(event.amount)
    is_big = action == Action.RENT and amount >= _BIG_RENT * board.salary
    is_between_players = action == Action.CARD_CASH and event.other != BANK
    if is_big or action == Action.COMPLETES or action == Action.GIVE_UP:
        paragraph(speech, Part.MOMENT)
    if action == Action.ROLL:
        _tell_roll(speech, log, board, event)
    elif action == Action.CARD:
        say(speech, message.CARD_SAID, card=event.detail)
    elif action == Action.COMPLETES:
        say(speech, message.COMPLETED, who=who, group=board.group[square])
    elif action == Action.PURCHASE:
        earlier = log.events[_latest(log, speech.event, Action.BUY, Action.BID)].action
        said = message.BOUGHT if earlier == Action.BUY else message.WON_AUCTION
        say(speech, said, who=who, square=square, amount=amount)
        if earlier == Action.BID:
            _tell_bids(speech, log)
    elif action == Action.DEALT:
        say(speech, message.WAS_DEALT, who=who, square=square, amount=amount)
    elif action in _PLAIN:
        say(speech, message.HAPPENED, who=who, square=square, action=action)
    elif action in _PAID or action == Action.OWES or is_between_players:
        say(speech, message.PAYMENT, who=who, whom=event.other, amount=amount, action=action)


@kernel
def _tell_roll(speech: Speech, log: Log, board: Board, event: Event) -> None:
    first, second, face = event.detail, event.amount - event.detail, event.other
    said, rolls = message.ROLLED, 0
    for index in range(max(speech.event - LOOK_BACK, 0), speech.event + 1):
        rolls += log.events[index].action == Action.ROLL and log.events[index].turn == event.turn
    is_third = board.three_doubles and rolls == DOUBLES_TO_JAIL and first == second != face
    if face == NONE:  # of real dice, which are known only by where they led
        said = message.STAYED_IN_JAIL if event.square == board.length else message.LANDED
    elif is_third:
        said = message.ROLLED_THIRD_DOUBLE
    elif event.square == board.length:
        said = message.ROLLED_IN_JAIL
    elif face >= BUS:
        said = message.ROLLED_MR_MONOPOLY if face == MR_MONOPOLY else message.ROLLED_BUS
    elif first == second == face:
        said = message.ROLLED_TRIPLE
    elif first == second:
        said = message.ROLLED_DOUBLES
    paragraph(speech, Part.STORY)
    say(speech, said, who=event.seat, square=event.square, amount=first, more=second, count=face)


@kernel
def _tell_run(speech: Speech, log: Log, board: Board) -> None:
    """All of a player's payments of one kind in a row, with each deed named once."""
    first, total, lead = speech.event, 0, log.events[speech.event]
    for index in range(first, log.count):
        event = log.events[index]
        if event.action == lead.action and event.seat == lead.seat and event.turn == lead.turn:
            speech.event, total = index, total + abs(event.amount)
        elif event.action not in _UNTOLD and event.action != Action.PASS:
            break
    if lead.square == NONE:  # a bankrupt's buildings
        return
    say(speech, message.DEALT_WITH_BANK, who=lead.seat, amount=total, action=lead.action)
    for square in range(board.length):
        count = 0
        for index in range(first, speech.event + 1):
            count += log.events[index].action == lead.action and log.events[index].square == square
        if count:
            say(speech, message.DEED_TIMES, square=square, count=count, into=Slot.LIST)


@kernel
def mood(bots: Bots, seat: int, person: int) -> int:
    """From 0 to 2. Each offer that a bot turns down raises its price."""
    bot = bots.each[seat]
    refusals = bot.mind.annoyance[person] / bot.style.temper if bot.style.temper else 0.0
    return (refusals >= _ANNOYED) + (refusals >= _FED_UP)


@kernel
def _tell_reply(speech: Speech, log: Log, bots: Bots, people: int) -> None:
    event = log.events[speech.event]
    start = _latest(log, speech.event, Action.OFFER, Action.COUNTER)
    if people >> event.other & 1 and not people >> event.seat & 1:
        opener = log.events[_latest(log, speech.event, Action.OFFER, Action.OFFER)].seat
        said = message.TOO_FAR if opener == event.seat else message.NO_PRICE_WOULD_WORK
        said = message.AGREED if event.action == Action.ACCEPT else said
        paragraph(speech, Part.REMARK)
        say(speech, said, who=event.seat, count=mood(bots, event.seat, event.other))
    if event.action == Action.ACCEPT:
        offer = log.events[start]
        paragraph(speech, Part.STORY)
        say(speech, message.DEAL_MADE, who=offer.seat, whom=event.seat)
        for way, action, slot in ((1, Action.GIVES, Slot.GIVES), (-1, Action.GETS, Slot.GETS)):
            for index in range(start, speech.event):
                if log.events[index].action == action:
                    say(speech, message.DEED, square=log.events[index].square, into=slot)
            list_extras(speech, way * offer.detail, way * offer.amount, slot.value)


@kernel
def _tell_result(speech: Speech, log: Log) -> None:
    event, index, most, ties = log.events[speech.event], speech.event, -1, 0
    paragraph(speech, Part.RESULT)
    if event.action == Action.CAPPED:
        say(speech, message.DRAWN, count=event.round)
        return
    while index and log.events[index - 1].action == Action.NET_WORTH:
        index -= 1
        worth = log.events[index].amount
        ties, most = 1 if worth > most else ties + (worth == most), max(worth, most)
    say(speech, message.WON, who=event.seat, count=ties)


@entry
def tell_ending(
    game: State, board: Board, odds: Odds, sheet: Worksheet, log: Log, bots: Bots, speech: Speech
) -> None:
    """How each player ended, and the turning point. It plays `game` through, from its opening."""
    count, last, answer = log.count, log.events[log.count - 1], bots.each[0].answer
    start, was, first, end, low, high = 0, 1.0, 0, 0, 0.0, 0.0
    for index in range(count):
        if log.events[index].action in ANSWERS:
            while game.asked == Ask.NOTHING:
                step(game, board)
            if game.asked == Ask.MANAGE and not game.debt_count and last.action == Action.WINS:
                value_position(game, board, odds, sheet)
                now = sheet.before[last.seat]
                if now - was > high - low:
                    first, end, low, high = start, index, was, now
                start, was = index, now
            read_answer(log, index, game.actor, answer)
            act(game, board, answer)
    while game.asked == Ask.NOTHING:
        step(game, board)
    for seat in range(game.players):
        paragraph(speech, Part.RESULT)
        if is_standing(game, seat):
            say(speech, message.ENDED_WORTH, who=seat, amount=net_worth(game, board, seat))
        for index in range(count):
            if log.events[index].action == Action.GIVE_UP and log.events[index].seat == seat:
                say(speech, message.WENT_OUT, who=seat, count=log.events[index].round)
    if end:
        paragraph(speech, Part.CHANCE)
        said, when = message.TURNING_POINT, log.events[first].round
        say(speech, said, whom=last.seat, count=when, chance=high, margin=low)
        log.count, game.houses = end, board.houses
        tell_story(game, board, log, bots, 0, first, speech)


@entry
def tell_haggling(
    game: State,
    board: Board,
    odds: Odds,
    sheet: Worksheet,
    deal: Offer,
    action: int,
    answer: int,
    case: Case,
    speech: Speech,
) -> None:
    """One offer or counter-offer of a game that is watched, as the model sees it."""
    proposer, partner = deal.proposer, deal.partner
    value_position(game, board, odds, sheet)
    least, most, _ = limits(sheet, odds, deal, proposer, 0.0, EXACT)
    appraise_deal(sheet, odds, deal, deal.cash)
    paragraph(speech, Part.PLAYED)
    said = message.COUNTERED if action == Action.COUNTER else message.OFFERED
    tell_deal(speech, said, game, board, deal, proposer)
    paragraph(speech, Part.CHANCE)
    say(speech, message.CHANCES_CHANGE)
    for seat in (proposer, partner):
        gain = sheet.chance[seat] - sheet.before[seat]
        say(speech, message.POINTS_FOR, who=seat, chance=gain, into=Slot.LIST)
    paragraph(speech, Part.NOTE)
    if answer != Action.PASS:
        said = message.HELD_OUT if gain >= 0 else message.WOULD_NOT_GAIN
        said = message.ACCEPTED if answer == Action.ACCEPT else said
        say(speech, said, who=partner, action=answer)
    paragraph(speech, Part.RESULT)
    said = message.AGREED_ON if answer == Action.ACCEPT else message.FAILED_TO_AGREE
    say(speech, said, who=proposer, whom=partner)
    for index in range(deal.count):
        say(speech, message.DEED, square=deal.deeds[index], into=Slot.LIST)
    list_extras(speech, abs(deal.jail_cards), 0, Slot.LIST.value)
    for seat, part in ((proposer, Part.REASON), (partner, Part.THEIRS)):
        argue_deal(case, game, board, odds, deal, seat)
        way = 1 if seat == proposer or answer == Action.ACCEPT else -1
        sum_up(case, speech, part, way, 2, Rule.PRICE)
    tell_range(speech, game, deal, least, most)
