"""A turn at a real table, where people throw the dice, draw the cards and hold the auctions.

The host says where the token landed. The turn is played from its start until it needs something
that it has not been told, and the host then asks again with that added to `told`.
"""

from enum import IntEnum, auto

from monocalc.engine.game.codes import BANK, NONE, Action, Ask, Fault, Stage
from monocalc.engine.game.deeds import raisable
from monocalc.engine.game.ledger import keep_events, owe
from monocalc.engine.game.machine import act, end_turn, step
from monocalc.engine.game.moving import (
    land,
    move_forward,
    needs_fresh_roll,
    play_card,
    rent_for,
    roll,
    send_to_jail,
)
from monocalc.engine.game.records import Answer, Board, Event, Log, State
from monocalc.rules.board import NOT_ROLLED
from monocalc.rules.switches import DOUBLES_TO_JAIL
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record


class Wanted(IntEnum):
    """What the people must tell next, and the event that tells it."""

    NOTHING = 0
    ANSWER = auto()  # a move, for the pending decision
    CARD = auto()  # CARD, with its number as the detail
    FRESH_ROLL = auto()  # ROLL, with its amount
    SALE = auto()  # PURCHASE, with the seat and the amount; or PASS


class Visit(Record):
    square: int  # where the roller's token landed; NONE if `told` is a dealing with the bank
    doubles: int  # rolled earlier in this turn
    rolls_again: bool
    told: Log
    wanted: Wanted
    answer: Answer  # room to work in


@entry
def follow_visit(game: State, board: Board, visit: Visit, log: Log) -> None:
    told, used, seat = visit.told, 0, game.roller
    game.logging, game.stage, game.doubles = True, Stage.ROLL, visit.doubles
    for player in range(game.players):
        game.attends[player] = 0
    if visit.square == NONE:
        game.asked, game.actor, game.stage = Ask.MANAGE, told.events[0].seat, Stage.START
    elif game.at[seat] == board.length != visit.square:
        game.asked, game.actor = Ask.JAIL, seat
    while game.asked != Ask.OVER and game.fault == Fault.NONE:
        visit.wanted, game.hidden.event_count = _wanted(game, board), 0
        if visit.wanted != Wanted.NOTHING:
            if used == told.count:
                return
            _take(game, board, visit, told.events[used])
            visit.wanted, used = Wanted.NOTHING, used + 1
        elif game.asked == Ask.WANT:  # in a shortage, the table has settled who builds
            visit.answer.action = Action.WANT if game.actor == game.builder else Action.PASS
            visit.answer.amount = 1
            act(game, board, visit.answer)
        elif game.debt_count or game.for_sale:
            step(game, board)
        elif game.stage == Stage.ROLL:
            _roll_to(game, board, visit)
        elif game.stage == Stage.MOVE:
            move_forward(game, board, game.dice)
        elif game.stage == Stage.LAND:
            land(game, board)
        else:
            if game.stage == Stage.END:
                end_turn(game, board)
            keep_events(game, log)
            return
        keep_events(game, log)


@kernel
def _wanted(game: State, board: Board) -> Wanted:
    if game.asked != Ask.NOTHING and game.asked != Ask.WANT:
        return Wanted.SALE if game.asked == Ask.BID else Wanted.ANSWER
    if game.stage == Stage.LAND and not game.fresh_roll:
        square = game.at[game.roller]
        if needs_fresh_roll(game, board, square) and rent_for(game, board, square, 1):
            return Wanted.FRESH_ROLL
    return Wanted.CARD if game.stage == Stage.DRAW else Wanted.NOTHING


@kernel
def _take(game: State, board: Board, visit: Visit, event: Event) -> None:
    if visit.wanted == Wanted.CARD:
        play_card(game, board, event.detail)
    elif visit.wanted == Wanted.FRESH_ROLL:
        game.fresh_roll = event.amount
    elif visit.wanted == Wanted.ANSWER:
        visit.answer.action, visit.answer.square = event.action, event.square
        act(game, board, visit.answer)
    elif event.action == Action.PASS:
        game.asked = Ask.NOTHING
    elif game.invited >> event.seat & 1 and event.amount <= raisable(game, board, event.seat):
        game.asked = Ask.NOTHING
        owe(game, event.seat, BANK, event.amount, Action.PURCHASE, game.square, True)
    else:
        game.fault = Fault.NO_CASH


@kernel
def _roll_to(game: State, board: Board, visit: Visit) -> None:
    """Find dice that lead to the square. In Jail is a miss, or else a third double."""
    seat, most = game.roller, board.dice * board.sides
    is_jailed = game.at[seat] == board.length
    steps = (visit.square - (board.jail if is_jailed else game.at[seat]) - 1) % board.length + 1
    is_third = board.three_doubles and visit.rolls_again and game.doubles + 1 == DOUBLES_TO_JAIL
    if (visit.square == board.length or is_third) and not is_jailed:
        send_to_jail(game, board)
        return
    if visit.square == board.length:
        is_double, is_possible = False, game.jail_tries[seat] + 1 < board.most_jail_turns
    else:
        is_plain = board.dice == 2 and not board.speed_die
        is_double = steps % 2 == 0 if is_jailed else is_plain and steps in (2, most)
        is_possible = board.speed_die or board.dice <= steps <= most
    if not is_possible:
        game.fault = Fault.OUT_OF_REACH
        return
    second = steps // 2 * is_double
    roll(game, board, steps - second, second, NOT_ROLLED)
    game.rolls_again |= visit.rolls_again
    game.hidden.events[0].other = NONE  # so that the story names no dice
