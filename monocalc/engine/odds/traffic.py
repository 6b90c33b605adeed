"""Where a lone token lands, found by putting every throw and every card to the engine's own rules.

So the bots need no chain from their host, and know the same odds in Python and in the browser.
The token sits out its time in jail, as players do once the rents matter. A *start* is where a
turn begins: a place, plus the tries already made if that is In Jail.
"""

from typing import Annotated

from monocalc.engine.game.codes import NONE, Ask, Stage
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
    roll,
    steps_of_move,
    ways_to_throw,
)
from monocalc.engine.game.records import Board, ByPlace, State
from monocalc.rules.board import SPEED_DIE
from monocalc.rules.switches import MOST_JAIL_TURNS
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Record, Vector

_RICH = 10**13  # so that a tax is its fixed amount, never a share of the player's worth
_NEGLIGIBLE = 1e-17  # without the three-doubles rule a turn has no longest run of rolls
_RESTART = 1e-13  # the chance of going back to Go, which gives any board exactly one long run


class Draw(Record):
    """A card square on which the token stands, and the next of its cards to try."""

    square: int
    card: int
    end: int
    chance: float


class Traffic(Record):
    starts: int
    # One turn: `rolling` goes in, and the rest comes out.
    rolling: Annotated[Vector[float], "starts"]
    again: Annotated[Vector[float], "starts"]
    ended: Annotated[Vector[float], "starts"]
    landed: ByPlace[float]
    rents: ByPlace[float]  # how many times a deed's rent is paid
    flat_rent: ByPlace[float]  # and what a card has it charge whatever its rent
    wage: float
    # A row for each start.
    ends: Annotated[Vector[float], "start_pairs"]
    landings: Annotated[Vector[float], "start_pairs"]
    # Room to work.
    draws: ByPlace[Draw]


@kernel
def play_every_start(game: State, board: Board, traffic: Traffic) -> None:
    """Fill `ends` and `landings`."""
    starts = traffic.starts = board.length + MOST_JAIL_TURNS * (board.jail != NONE)
    for start in range(starts):
        traffic.rolling[start] = 1.0
        play_turn(game, board, traffic)
        for end in range(starts):
            traffic.ends[start * starts + end] = traffic.ended[end]
        for place in range(min(board.length + 1, starts)):
            traffic.landings[start * starts + place] = traffic.landed[place]


@kernel
def find_long_run(traffic: Traffic) -> None:
    """Leave in `rolling` the share of turns that begin at each start. It uses up `ends`.

    This is the elimination of Grassmann, Taksar and Heyman (1985), which never subtracts.
    """
    starts, ends, share = traffic.starts, traffic.ends, traffic.rolling
    for last in range(starts - 1, 0, -1):
        leaving = 0.0
        ends[last * starts] += _RESTART
        for end in range(last):
            leaving += ends[last * starts + end]
        for start in range(last):
            through = ends[start * starts + last] = ends[start * starts + last] / leaving
            for end in range(last if through else 0):
                ends[start * starts + end] += through * ends[last * starts + end]
    total = share[0] = 1.0
    for end in range(1, starts):
        for start in range(end):
            share[end] += share[start] * ends[start * starts + end]
        total += share[end]
    for start in range(starts):
        share[start] /= total


@kernel
def play_turn(game: State, board: Board, traffic: Traffic) -> None:
    """Play one turn of the tokens in `rolling`, which it leaves empty."""
    traffic.wage, doubles, is_rolling = 0.0, 0, True
    for start in range(traffic.starts):
        traffic.ended[start] = 0.0
    for place in range(board.length + 1):
        traffic.landed[place] = traffic.rents[place] = traffic.flat_rent[place] = 0.0
    while is_rolling:
        for start in range(traffic.starts):
            if traffic.rolling[start] > _NEGLIGIBLE:
                _roll_from(game, board, traffic, start, doubles)
        doubles, is_rolling = doubles + 1, False
        for start in range(traffic.starts):
            traffic.rolling[start], traffic.again[start] = traffic.again[start], 0.0
            is_rolling |= traffic.rolling[start] > 0


@kernel
def _roll_from(game: State, board: Board, traffic: Traffic, start: int, doubles: int) -> None:
    """Each total is thrown once as a double and once as not, weighted by its ways."""
    falls = board.sides * (board.sides if board.dice == 2 else 1)
    for total in range(board.dice, board.dice * board.sides + 1):
        for is_double in (1, 0):
            ways, first = ways_to_throw(board, total, is_double)
            chance = traffic.rolling[start] * ways / falls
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
    """Where the dice give a choice, the token takes each move equally often."""
    (start, doubles, first, second, face), move, moves = thrown, 0, 1
    while move < moves:
        game.at[0], game.jail_tries[0] = min(start, board.length), max(start - board.length, 0)
        game.doubles, game.cash[0] = doubles, _RICH
        if must_leave_jail(game, board):
            pay_out_of_jail(game, board)
        roll(game, board, first, second, face)
        if game.stage == Stage.MOVE:
            move_forward(game, board, game.dice)
        elif game.asked != Ask.NOTHING:
            moves = moves_offered(game, board)
            move_forward(game, board, steps_of_move(game, move))
        _finish_roll(game, board, traffic, chance / moves)
        move += 1


@kernel
def _finish_roll(game: State, board: Board, traffic: Traffic, chance: float) -> None:
    """Follow the token through every card that it may draw, depth first."""
    depth, rolls_again, goes_on = 0, game.rolls_again, game.goes_on
    while True:
        if game.stage == Stage.LAND:
            _arrive(game, board, traffic, chance)
        paid = game.amount if game.asked == Ask.FINE else 0
        for index in range(game.debt_count):
            paid += game.debts[index].amount
        traffic.wage += chance * (game.cash[0] - _RICH - paid)
        game.cash[0], game.debt_count, game.asked = _RICH, 0, Ask.NOTHING
        if game.stage == Stage.DRAW:
            draw, depth = traffic.draws[depth], depth + 1
            draw.card, draw.end = board.first_card[game.deck], board.first_card[game.deck + 1]
            draw.square, draw.chance = game.at[0], chance / (draw.end - draw.card)
        else:
            traffic.landed[game.at[0]] += chance
            if game.goes_on:
                go_on(game, board)
                if game.stage == Stage.LAND:
                    continue
            if game.rolls_again:
                traffic.again[game.at[0]] += chance
            else:
                traffic.ended[game.at[0] + game.jail_tries[0]] += chance
        while depth and traffic.draws[depth - 1].card == traffic.draws[depth - 1].end:
            depth -= 1
        if not depth:
            return
        draw = traffic.draws[depth - 1]
        game.at[0], game.rolls_again, game.stage = draw.square, rolls_again, Stage.END
        game.goes_on = goes_on
        obey(game, board, draw.card)
        draw.card, chance = draw.card + 1, draw.chance


@kernel
def _arrive(game: State, board: Board, traffic: Traffic, chance: float) -> None:
    square = game.at[0]
    dice, share = game.dice, 1.0
    if needs_fresh_roll(game, board, square):  # an average one
        dice, share = board.sides + 1, board.dice / 2
    flat = charge(game, board, square, 0, dice)
    traffic.flat_rent[square] += chance * flat * share
    traffic.rents[square] += chance * (charge(game, board, square, 1, dice) - flat)
    land(game, board)
