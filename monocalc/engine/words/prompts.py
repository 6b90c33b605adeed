"""The pending decision as a person is asked it: the question, and the moves that answer it."""

from typing import Annotated

from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import ANSWERS, NONE, ON_A_DEED, Action, Ask, Fault
from monocalc.engine.game.deeds import (
    held,
    level_range,
    lift_cost,
    raisable,
    set_size,
    supply,
    takes_hotel,
)
from monocalc.engine.game.legality import amount_asked, fault, may_offer
from monocalc.engine.game.records import Answer, Board, State
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.facts import tell_deal, tell_landing, tell_stake, tell_stakes
from monocalc.engine.words.reasons import set_worth
from monocalc.engine.words.speech import Part, Speech, paragraph, say
from monocalc.engine.words.story import mood
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, Vector


class LegalMove(Record):
    action: Action
    square: int
    amount: int  # of a bid or a want: the least
    cash: int  # that a move on a deed raises; negative if it costs


class Prompt(Record):
    amount: int  # the price, the debt or the fine; in an auction, the most that can be answered
    debtor: int  # whom the game waits for, or NONE
    may_offer: bool
    count: int
    moves: Annotated[Vector[LegalMove], "moves"]  # all but deals
    answer: Answer  # room to work in


@entry
def list_moves(game: State, board: Board, prompt: Prompt) -> None:
    answer, asked = prompt.answer, game.asked
    prompt.amount, prompt.count = amount_asked(game, board), 0
    prompt.debtor = game.debts[game.debt_count - 1].debtor if game.debt_count else NONE
    is_free = asked == Ask.DEBT and not game.debts[game.debt_count - 1].chosen
    prompt.may_offer = (asked == Ask.MANAGE or asked == Ask.REPLY or is_free) and may_offer(game)
    for action in ANSWERS:
        is_on_site = action == Action.BID and asked == Ask.BID_BUILDING
        has_square = action in ON_A_DEED or action == Action.MOVE or is_on_site
        for square in range(board.length) if has_square else range(NONE, 0):
            least = board.house[square] if is_on_site else int(action in (Action.BID, Action.WANT))
            answer.action, answer.square, answer.amount = action, square, least
            if fault(game, board, answer) == Fault.NONE:
                move, prompt.count = prompt.moves[prompt.count], prompt.count + 1
                move.action, move.square, move.amount = action, square, least
                move.cash = _cash_from(game, board, action, square)


@kernel
def _cash_from(game: State, board: Board, action: Action, square: int) -> int:
    if action == Action.BUILD or action == Action.LIFT:
        return -(board.house[square] if action == Action.BUILD else lift_cost(game, board, square))
    if action == Action.SELL or action == Action.MORTGAGE:
        return board.house_refund[square] if action == Action.SELL else board.loan[square]
    return 0


@entry
def put_question(
    game: State, board: Board, odds: Odds, bots: Bots, prompt: Prompt, speech: Speech
) -> None:
    """After a Bus or three of a kind, a note on each square follows, in the order of the moves."""
    list_moves(game, board, prompt)
    asked, seat, amount = game.asked, game.actor, prompt.amount
    for other in range(game.players):
        _tell_aim(speech, game, board, odds, other)
    paragraph(speech, Part.QUESTION)
    if asked == Ask.MANAGE:
        _ask_to_manage(speech, game, board, prompt)
    elif asked == Ask.BUY or asked == Ask.BID:
        said = message.ASK_BUY if asked == Ask.BUY else message.ASK_BID
        say(speech, said, square=game.square, amount=board.price[game.square])
        paragraph(speech, Part.NOTE)
        tell_stake(speech, game, board, seat, game.square)
        if asked == Ask.BID or amount > game.cash[seat]:
            say(speech, message.HOW_TO_BID if asked == Ask.BID else message.MUST_RAISE, amount=1)
    elif asked == Ask.WANT or asked == Ask.BID_BUILDING:
        hotel = takes_hotel(game, game.square)
        said = message.ASK_WANT if asked == Ask.WANT else message.ASK_BID_BUILDING
        say(speech, said, who=game.builder)
        paragraph(speech, Part.NOTE)
        said = message.HOTELS_LEFT if hotel else message.HOUSES_LEFT
        say(speech, said, count=supply(game, hotel))
        say(speech, message.SHORTAGE_RULE if asked == Ask.WANT else message.HOW_TO_BID, amount=1)
    elif asked == Ask.DEBT:
        say(speech, message.ASK_DEBT, amount=amount, more=amount - game.cash[seat])
        if raisable(game, board, seat) < amount:
            paragraph(speech, Part.NOTE)
            say(speech, message.CANNOT_RAISE)
    elif asked == Ask.JAIL:
        say(speech, message.ASK_JAIL, count=game.jail_tries[seat] + 1, amount=board.most_jail_turns)
    elif asked == Ask.FINE:
        say(speech, message.ASK_FINE, amount=amount)
    elif asked == Ask.REPLY:
        _put_offer(speech, game, board, bots)
    else:
        say(speech, message.ASK_BUS if asked == Ask.BUS else message.ASK_TRIPLE)
        for index in range(prompt.count):
            paragraph(speech, Part.OTHER)
            say(speech, message.AT_SQUARE, square=prompt.moves[index].square)
            tell_landing(speech, game, board, seat, prompt.moves[index].square)


@kernel
def _tell_aim(speech: Speech, game: State, board: Board, odds: Odds, seat: int) -> None:
    """The best set that a player has most of, and has yet to fill with hotels."""
    best, most = NONE, 0.0
    for group in range(board.colours):
        share = held(game, board, seat, group) / set_size(board, group)
        is_open = level_range(game, board, group)[0] < game.hotel
        worth = share**3 * set_worth(game, board, odds, group) * is_open
        best, most = group if worth > most else best, max(worth, most)
    said = message.AIMS_AT_ANY if best == NONE else message.AIMS_AT_SET
    paragraph(speech, Part.AIM)
    is_whole = best != NONE and game.set_owner[best] == seat
    say(speech, message.AIMS_AT_HOUSES if is_whole else said, group=best)


@kernel
def _ask_to_manage(speech: Speech, game: State, board: Board, prompt: Prompt) -> None:
    if prompt.debtor != NONE:
        say(speech, message.WAITS_FOR, who=prompt.debtor)
    elif game.roller != game.actor:
        say(speech, message.ROLLS_NEXT, who=game.roller, square=game.at[game.roller])
    else:
        is_jailed = game.at[game.actor] == board.length
        say(speech, message.YOUR_TURN_IN_JAIL if is_jailed else message.YOUR_TURN)


@kernel
def _put_offer(speech: Speech, game: State, board: Board, bots: Bots) -> None:
    deal, first = game.deal, speech.count
    said = message.I_OFFER if game.opener == deal.proposer else message.I_COUNTER
    tell_deal(speech, said, game, board, deal, deal.proposer)
    speech.phrases[first].count = mood(bots, deal.proposer, deal.partner)
    paragraph(speech, Part.NOTE)
    tell_stakes(speech, game, board, deal)
