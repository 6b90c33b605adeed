"""Where a lone token lands, found by putting every throw and every card to the engine's own rules.

So no host needs a chain of its own, and Python and the browser know the same odds. A *start* is
where a turn begins: a place, plus the tries already made if that is In Jail.
"""

import math
from typing import Annotated

from monocalc.engine.game.codes import NONE, Ask, Effect, Stage
from monocalc.engine.game.moving import (
    charge,
    go_on,
    land,
    move_forward,
    moves_offered,
    must_leave_jail,
    needs_fresh_roll,
    obey,
    pay_out_of_jail,
    rent_for,
    roll,
    steps_of_move,
    ways_to_throw,
)
from monocalc.engine.game.records import Board, ByPlace, State
from monocalc.engine.valuation.records import Earnings
from monocalc.rules.board import SPEED_DIE
from monocalc.rules.switches import MOST_JAIL_TURNS
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Record, Vector

_RICH = 10**13  # so that a tax is its fixed amount, never a share of the player's worth
_NEGLIGIBLE = 1e-17  # without the three-doubles rule a turn has no longest run of rolls
_RESTART = 1e-13  # the chance of going back to Go, which gives any board exactly one long run
_SELDOM = 1e-9  # far more than restarts account for, and far less than any throw
_MOST_DRAWS = 100_000  # after one roll, by when any loop of cards that can end has done so
_MOST_DEBTORS = 4_096  # which only a long run of doubles, without that rule, can fill


class Debtor(Record):
    """A token that rolls again, and owes some rent already."""

    place: int
    owed: int
    chance: float


class Catch(Record):
    """The tokens that left the board at one place."""

    chance: float
    least_owed: int
    is_one_rent: bool  # that least sum


class Traffic(Record):
    # How the token plays.
    tries: int  # for doubles, before it pays to leave jail
    keeps_doubles: bool  # through jail; a start in jail then counts those in place of tries
    first_lap: int  # as in `State`
    worth: Annotated[Vector[float], "pairs"]  # of choosing a square: a row for each place
    is_one_roll: bool  # and not a whole turn
    # It is caught, and leaves the board, on a target or on owing more rent than a limit.
    is_target: ByPlace[bool]
    has_limit: bool
    limit: int
    # One turn: `rolling` goes in, and the rest comes out.
    starts: int
    rolling: Annotated[Vector[float], "starts"]
    again: Annotated[Vector[float], "starts"]
    ended: Annotated[Vector[float], "starts"]
    landed: ByPlace[float]
    passed: ByPlace[float]  # those of the landings from which Mr. Monopoly took it on
    caught: ByPlace[Catch]
    earnings: Earnings
    is_endless: bool  # cards held some token in a loop
    # A row for each start.
    ends: Annotated[Vector[float], "start_pairs"]
    landings: Annotated[Vector[float], "start_pairs"]
    # Room to work.
    reduced: Annotated[Vector[float], "start_pairs"]
    drawing: ByPlace[float]  # the chance that the token in hand has yet to draw there
    queue: ByPlace[int]  # a ring of those squares
    owed: int  # by the token in hand, before this roll
    first_debtor: int  # of those who take the next roll
    debtor_count: int
    debtors: Annotated[Vector[Debtor], _MOST_DEBTORS]


@kernel
def count_starts(board: Board) -> int:
    return board.length + MOST_JAIL_TURNS * (board.jail != NONE)


@kernel
def play_starts(game: State, board: Board, traffic: Traffic, first: int) -> None:
    """Fill the rows of `ends` and `landings`, from one start on."""
    starts = count_starts(board)
    for start in range(first, starts):
        traffic.rolling[start] = 1.0
        play_turn(game, board, traffic)
        for end in range(starts):
            traffic.ends[start * starts + end] = traffic.ended[end]
        for place in range(min(board.length + 1, starts)):
            traffic.landings[start * starts + place] = traffic.landed[place]


@kernel
def play_average_turn(game: State, board: Board, traffic: Traffic) -> int:
    """After `play_starts`. Gives the number of parts of the board in which a token can end up.

    This is the elimination of Grassmann, Taksar and Heyman (1985), which never subtracts.
    """
    starts, ends, share = traffic.starts, traffic.reduced, traffic.rolling
    for index in range(starts * starts):
        ends[index] = traffic.ends[index]
    for last in range(starts - 1, 0, -1):
        leaving = 0.0
        ends[last * starts] += _RESTART
        for end in range(last):
            leaving += ends[last * starts + end]
        ends[last * starts + last] = leaving
        for start in range(last):
            through = ends[start * starts + last] = ends[start * starts + last] / leaving
            for end in range(last if through else 0):
                ends[start * starts + end] += through * ends[last * starts + end]
    total, traps, share[0] = 1.0, 0, 1.0
    for end in range(1, starts):
        for start in range(end):
            share[end] += share[start] * ends[start * starts + end]
        total += share[end]
    for start in range(starts):
        share[start] /= total
        is_trap = start == 0 or ends[start * starts + start] < _SELDOM
        traps += is_trap and share[start] > _SELDOM
    play_turn(game, board, traffic)
    return traps + 2 * traffic.is_endless


@kernel
def play_turn(game: State, board: Board, traffic: Traffic) -> None:
    """Play one turn of the roller's tokens in `rolling`, which it leaves empty."""
    _begin_turn(board, traffic)
    doubles, is_rolling = 0, True
    while is_rolling:
        debtors = range(traffic.first_debtor, traffic.debtor_count)
        traffic.first_debtor, traffic.owed = traffic.debtor_count, 0
        for start in range(traffic.starts):
            if traffic.keeps_doubles and start > board.length + doubles:
                traffic.again[start] = traffic.rolling[start]  # it joins those with as many
            elif traffic.rolling[start] > _NEGLIGIBLE:
                _roll_from(game, board, traffic, start, doubles, traffic.rolling[start])
        for index in debtors:
            debtor = traffic.debtors[index]
            traffic.owed = debtor.owed
            _roll_from(game, board, traffic, debtor.place, doubles, debtor.chance)
        doubles, is_rolling = doubles + 1, traffic.debtor_count > traffic.first_debtor
        for start in range(traffic.starts):
            traffic.rolling[start] = traffic.again[start] * (not traffic.is_one_roll)
            traffic.again[start] = 0.0
            is_rolling |= traffic.rolling[start] > 0
    for start in range(board.length, traffic.starts):
        traffic.earnings.jailed += traffic.ended[start]


@kernel
def _begin_turn(board: Board, traffic: Traffic) -> None:
    earnings, traffic.starts = traffic.earnings, count_starts(board)
    earnings.wage = earnings.house_repairs = earnings.hotel_repairs = earnings.jailed = 0.0
    traffic.first_debtor = traffic.debtor_count = 0
    for start in range(traffic.starts):
        traffic.ended[start] = traffic.again[start] = 0.0
    for place in range(board.length + 1):
        traffic.landed[place] = traffic.passed[place] = traffic.caught[place].chance = 0.0
        earnings.rents[place] = earnings.flat_rent[place] = 0.0


@kernel
def _roll_from(
    game: State, board: Board, traffic: Traffic, start: int, doubles: int, share: float
) -> None:
    """Each total is thrown once as a double and once as not, weighted by its ways."""
    falls = board.sides * (board.sides if board.dice == 2 else 1)
    for total in range(board.dice, board.dice * board.sides + 1):
        for is_double in (1, 0):
            ways, first = ways_to_throw(board, total, is_double)
            chance = share * ways / falls
            # A Bus tells apart the pairs of dice that make a total.
            pairs = (ways + 1) // 2 if board.speed_die else min(ways, 1)
            faces = len(SPEED_DIE) if board.speed_die else 1
            for fall in range(pairs * faces):
                die, face = first - fall // faces, SPEED_DIE[fall % faces] * board.speed_die
                thrown = start, doubles, die, total - die, face
                _try_each_move(game, board, traffic, thrown, chance / (pairs * faces))


@kernel
def _try_each_move(
    game: State,
    board: Board,
    traffic: Traffic,
    thrown: tuple[int, int, int, int, int],
    chance: float,
) -> None:
    """Where the dice give a choice, the token takes each of the worthiest moves equally often."""
    (start, doubles, first, second, face), seat = thrown, game.roller
    place, move, taken, ties, best = min(start, board.length), 0, 0, 1, -math.inf
    while taken < ties:
        game.at[seat], game.jail_tries[seat] = place, start - place
        game.doubles, game.cash[seat], game.first_lap = doubles, _RICH, traffic.first_lap
        game.pot = board.pot_start
        has_tried_enough = start - place >= traffic.tries
        if place == board.length and (has_tried_enough or must_leave_jail(game, board)):
            pay_out_of_jail(game, board)
        roll(game, board, first, second, face)
        if game.stage == Stage.MOVE:
            move_forward(game, board, game.dice)
        elif game.asked != Ask.NOTHING:
            for other in range(0 if taken else moves_offered(game, board)):
                worth = _worth_of_move(game, board, traffic, place, other)
                ties, best = 1 if worth > best else ties + (worth == best), max(worth, best)
            while _worth_of_move(game, board, traffic, place, move) < best:
                move += 1
            move_forward(game, board, steps_of_move(game, move))
        _finish_roll(game, board, traffic, chance / ties)
        move, taken = move + 1, taken + 1


@kernel
def _worth_of_move(game: State, board: Board, traffic: Traffic, place: int, move: int) -> float:
    square = (game.at[game.roller] + steps_of_move(game, move)) % board.length
    return traffic.worth[place * (board.length + 1) + square]


@kernel
def _finish_roll(game: State, board: Board, traffic: Traffic, chance: float) -> None:
    """Follow the token through every card that it may draw, until no chance of one is left."""
    seat, rolls_again, goes_on = game.roller, game.rolls_again, game.goes_on
    owed, queued, served = traffic.owed, 0, 0
    square, card, end, share = 0, 0, 0, 0.0  # the deck in hand, and the chance of each card
    while True:
        due = _arrive(game, board, traffic, chance) if game.stage == Stage.LAND else 0
        paid, place, owed = game.amount if game.asked == Ask.FINE else 0, game.at[seat], owed + due
        for index in range(game.debt_count):
            paid += game.debts[index].amount
        traffic.earnings.wage += chance * (game.cash[seat] - _RICH - paid)
        game.cash[seat], game.debt_count, game.asked = _RICH, 0, Ask.NOTHING
        if game.stage == Stage.DRAW:
            traffic.is_endless |= queued == _MOST_DRAWS
            if chance > _NEGLIGIBLE and not traffic.is_endless:
                if not traffic.drawing[place]:
                    traffic.queue[queued % board.length], queued = place, queued + 1
                traffic.drawing[place] += chance
        elif traffic.is_target[place] or (owed and owed > traffic.limit):
            _catch(traffic.caught[place], chance, owed, due)
        else:
            traffic.landed[place] += chance
            if game.goes_on:
                go_on(game, board)
                if game.stage == Stage.LAND:
                    traffic.passed[place] += chance
                    continue
            if game.rolls_again:
                _roll_again(traffic, place, owed, chance)
            else:
                kept = game.doubles * (rolls_again and traffic.keeps_doubles)
                traffic.ended[place + game.jail_tries[seat] + kept] += chance
        if card == end:
            if served == queued:
                return
            square, served = traffic.queue[served % board.length], served + 1
            deck = board.deck[square]
            card, end = board.first_card[deck], board.first_card[deck + 1]
            share, traffic.drawing[square] = traffic.drawing[square] / (end - card), 0.0
        game.at[seat], game.rolls_again, game.stage = square, rolls_again, Stage.END
        game.goes_on, chance, owed = goes_on, share, traffic.owed
        obey(game, board, card)
        if board.effect[card] == Effect.REPAIRS:
            traffic.earnings.house_repairs += chance * board.card_amount[card]
            traffic.earnings.hotel_repairs += chance * board.card_detail[card]
        card += 1


@kernel
def _arrive(game: State, board: Board, traffic: Traffic, chance: float) -> int:
    """Gives the rent that is due, if there is a limit to it."""
    square, dice, share = game.at[game.roller], game.dice, 1.0
    if needs_fresh_roll(game, board, square):  # an average one
        dice, share = board.sides + 1, board.dice / 2
    flat = charge(game, board, square, 0, dice)
    traffic.earnings.flat_rent[square] += chance * flat * share
    traffic.earnings.rents[square] += chance * (charge(game, board, square, 1, dice) - flat)
    due = int(rent_for(game, board, square, dice) * share + 0.5) if traffic.has_limit else 0
    land(game, board)
    return due


@kernel
def _catch(caught: Catch, chance: float, owed: int, due: int) -> None:
    is_one_rent = owed == due
    if not caught.chance or (is_one_rent, -owed) > (caught.is_one_rent, -caught.least_owed):
        caught.least_owed, caught.is_one_rent = owed, is_one_rent
    caught.chance += chance


@kernel
def _roll_again(traffic: Traffic, place: int, owed: int, chance: float) -> None:
    """One roll may fill half the room that is left. Then a token joins the nearest in debt."""
    nearest, gap = NONE, owed  # to those who owe nothing
    for index in range(traffic.first_debtor, traffic.debtor_count if owed else 0):
        if traffic.debtors[index].place == place and abs(traffic.debtors[index].owed - owed) < gap:
            nearest, gap = index, abs(traffic.debtors[index].owed - owed)
    has_room = traffic.debtor_count < (traffic.first_debtor + _MOST_DEBTORS) // 2
    if gap and has_room and chance > _NEGLIGIBLE:
        debtor = traffic.debtors[traffic.debtor_count]
        traffic.debtor_count += 1
        debtor.place, debtor.owed, debtor.chance = place, owed, chance
    elif nearest == NONE:
        traffic.again[place] += chance
    else:
        traffic.debtors[nearest].chance += chance
