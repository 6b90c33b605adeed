"""Play games and keep positions from them: one row for each player still in the game."""

import numpy as np

from monocalc.bots.dispatch import consult
from monocalc.bots.expert.records import VIEW
from monocalc.bots.expert.seeing import look
from monocalc.bots.loop import seat_bots
from monocalc.bots.seats import Model, Seat
from monocalc.bots.valuation.features import INPUTS
from monocalc.bots.valuation.prices import take_stock
from monocalc.game.position import MOST_PLAYERS
from monocalc.play.compiling import entry, kernel
from monocalc.play.engine.codes import MOST_OFFERS, NONE, Action, Ask
from monocalc.play.engine.deeds import (
    hand_over,
    level_range,
    places,
)
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import Board, Game
from monocalc.play.engine.seating import first_of
from monocalc.play.engine.streams import below, seed_stream
from monocalc.play.structs import INT, REAL, Array, copy_record, record

ROW = record(
    inputs=(np.float32, INPUTS),
    chance=REAL,  # by the observer's network
    target=REAL,  # what it should have been
    weight=REAL,
    game=INT,
    seat=INT,
    bot=INT,  # which of the lineup, and then which kind of player
    is_first=bool,  # of its position
)
SCHEME = record(
    every=INT,  # turns between positions, on average
    after_deals=bool,  # keep the position after each deal too
    trace=REAL,  # 1: the target is who won. Less: later estimates stand in for part of it
    detours=INT,  # the latest turn at which a detour ends; 0 for none
)
_SAMPLER = 64  # the purpose of its random numbers, clear of the seats'

# People bring positions that these bots would never reach, so most games begin with a detour. It
# may be quiet, with no trades, as at many a real table; it may end in an upset; or both.
_QUIET, _UPSET, _ROUTES = 1, 2, 4
DETOUR_WEIGHT = 4.0  # of the position at its end, since each game has but one


@entry
def sample_games(
    opening: Game,
    game: Game,
    board: Board,
    lineup: Array,
    model: Model,
    observer: Seat,
    scheme: Array,
    seed: int,
    numbers: Array,
    rows: Array,
) -> int:
    """Fill `rows` from the games of some numbers, as far as there is room. Gives how many."""
    seats, views, filled, stream = lineup.copy(), np.empty(1, VIEW), 0, observer.stream
    for number in numbers:
        copy_record(game, opening)
        begin(game, board, seed, number)
        seat_bots(game, lineup, seats, seed, number)
        seed_stream(stream, seed, number, _SAMPLER)
        first, turn, route = filled, 0, below(stream, _ROUTES)
        detour = below(stream, scheme[0].detours) * (route > 0)
        while game.asked != Ask.OVER and not game.fault:
            weight = 0.0  # of the position that follows
            if game.asked != Ask.NOTHING:
                seat = seats[game.actor]
                if detour and route & _QUIET:
                    game.offers_left[game.actor] = 0
                consult(game, board, seat, model)
                act(game, board, seat.answer)
                if scheme[0].after_deals and not detour and seat.answer.action == Action.ACCEPT:
                    weight = 1.0
            elif game.turns == turn or not game.waiting or game.debt_count + game.for_sale:
                step(game, board)
            else:
                turn = game.turns
                if 0 < detour <= turn:
                    _end_detour(game, board, observer, route)
                    weight, detour = DETOUR_WEIGHT, 0
                elif not detour and below(stream, scheme[0].every) == 0:
                    weight = 1.0
            if weight:
                if filled + game.players > len(rows):
                    return first
                filled += _keep(game, board, model, observer, views, rows[filled:], number, weight)
        _set_targets(rows, first, filled, game.winner, scheme[0].trace)
    return filled


@kernel
def _keep(
    game: Game,
    board: Board,
    model: Model,
    observer: Seat,
    views: Array,
    rows: Array,
    number: int,
    weight: float,
) -> int:
    view = views[0]
    look(game, board, observer, view)
    take_stock(view, model.odds)
    for order in range(view.count):
        row, seat = rows[order], view.seats[order]
        for feature in range(INPUTS):
            row.inputs[feature] = view.inputs[seat][feature]
        row.chance, row.weight, row.is_first = view.chance[seat], weight, order == 0
        row.game, row.seat, row.bot = number, seat, (seat - number) % game.players
    return int(view.count)


@kernel
def _set_targets(rows: Array, first: int, end: int, winner: int, trace: float) -> None:
    """TD(λ), after Sutton (1988). Without a winner, the last estimates stand for the result."""
    later, is_last = np.zeros(MOST_PLAYERS), winner == NONE
    later[winner] = not is_last
    for index in range(end - 1, first - 1, -1):
        row = rows[index]
        row.target = row.chance if is_last else later[row.seat]
        later[row.seat] = trace * row.target + (1 - trace) * row.chance
        is_last &= not row.is_first


@kernel
def _end_detour(game: Game, board: Board, observer: Seat, route: int) -> None:
    for seat in range(game.players):
        game.offers_left[seat] = MOST_OFFERS
    if route & _UPSET:
        _upset(game, board, observer)


@kernel
def _upset(game: Game, board: Board, observer: Seat) -> None:
    """Move deeds and cash at random, to show what positions that no bot would choose are worth."""
    stream = observer.stream
    for group in range(board.groups):
        if below(stream, 3) == 0 and level_range(game, board, group)[1] <= 0:
            taker = first_of(game, game.standing, below(stream, game.players))
            for index in places(board, group):
                if game.owner[board.deeds[index]] >= 0 and below(stream, 4):
                    hand_over(game, board, board.deeds[index], taker)
    for seat in range(game.players):
        other = first_of(game, game.standing, below(stream, game.players))
        moved = game.cash[seat] * below(stream, 100) // 100
        game.cash[seat] -= moved
        game.cash[other] += moved
