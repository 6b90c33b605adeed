"""Play games and keep positions from them: one row for each player still in the game."""

from typing import Annotated

from monocalc.bots.dispatch import consult
from monocalc.bots.loop import Series, seat_bots
from monocalc.bots.records import Bots
from monocalc.bots.valuation.records import INPUTS, ByInput, Net, Odds, Worksheet
from monocalc.bots.valuation.verdicts import value_position
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.compiled.records import Float32, Record, Vector, copy_record
from monocalc.play.engine.codes import MOST_OFFERS, NONE, Action, Ask, Fault
from monocalc.play.engine.deeds import hand_over, level_range, places
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import Board, BySeat, State, Stream
from monocalc.play.engine.seating import first_of
from monocalc.play.engine.streams import below, seed_stream


class Sample(Record):
    """One player in one position."""

    inputs: ByInput[Float32]
    chance: float  # by the sampler's network
    target: float  # what it should have been
    weight: float
    game: int
    seat: int
    bot: int  # which of the lineup, and then which kind of player
    is_first: bool  # of its position


class Sampler(Record):
    net: Net
    every: int  # turns between positions, on average
    after_deals: bool  # keep the position after each deal too
    trace: float  # 1: the target is who won. Less: later estimates stand in for part of it
    detours: int  # the latest turn at which a detour ends; 0 for none
    stream: Stream
    later: BySeat[float]
    room: int
    count: int
    rows: Annotated[Vector[Sample], "samples"]


_SAMPLER = 64  # the purpose of its random numbers, clear of the seats'

# People bring positions that these bots would never reach, so most games begin with a detour. It
# may be quiet, with no trades, as at many a real table; it may end in an upset; or both.
_QUIET, _UPSET, _ROUTES = 1, 2, 4
DETOUR_WEIGHT = 4.0  # of the position at its end, since each game has but one


@entry
def sample_games(
    series: Series, game: State, board: Board, odds: Odds, bots: Bots, sampler: Sampler
) -> int:
    """Fill the sampler's rows from as many of the games as there is room for. Gives how many."""
    stream = sampler.stream
    for number in range(series.first, series.first + series.count):
        copy_record(game, series.opening)
        begin(game, board, series.seed, number)
        seat_bots(game, series.lineup, bots, series.seed, number)
        seed_stream(stream, series.seed, number, _SAMPLER)
        first, turn, route = sampler.count, 0, below(stream, _ROUTES)
        detour = below(stream, sampler.detours) * (route > 0)
        while game.asked != Ask.OVER and game.fault == Fault.NONE:
            weight = 0.0  # of the position that follows
            if game.asked != Ask.NOTHING:
                answer = bots.each[game.actor].answer
                if detour and route & _QUIET:
                    game.offers_left[game.actor] = 0
                consult(game, board, odds, bots)
                act(game, board, answer)
                if sampler.after_deals and not detour and answer.action == Action.ACCEPT:
                    weight = 1.0
            elif game.turns == turn or not game.waiting or game.debt_count + game.for_sale:
                step(game, board)
            else:
                turn = game.turns
                if 0 < detour <= turn:
                    _end_detour(game, board, stream, route)
                    weight, detour = DETOUR_WEIGHT, 0
                elif not detour and below(stream, sampler.every) == 0:
                    weight = 1.0
            if weight:
                if sampler.count + game.players > sampler.room:
                    sampler.count = first
                    return number - series.first
                copy_record(bots.sheet.net, sampler.net)
                value_position(game, board, odds, bots.sheet)
                _keep(bots.sheet, sampler, number, weight)
        if game.fault != Fault.NONE:
            return number - series.first
        _set_targets(sampler, first, game.players, game.winner)
    return series.count


@kernel
def _keep(sheet: Worksheet, sampler: Sampler, number: int, weight: float) -> None:
    for order in range(sheet.count):
        row, seat = sampler.rows[sampler.count], sheet.seats[order]
        sampler.count += 1
        for feature in range(INPUTS):
            row.inputs[feature] = sheet.inputs[seat][feature]
        row.chance, row.weight, row.is_first = sheet.chance[seat], weight, order == 0
        row.game, row.seat, row.bot = number, seat, (seat - number) % sheet.players


@kernel
def _set_targets(sampler: Sampler, first: int, players: int, winner: int) -> None:
    """TD(λ), after Sutton (1988). Without a winner, the last estimates stand for the result."""
    later, trace, is_last = sampler.later, sampler.trace, winner == NONE
    for seat in range(players):
        later[seat] = seat == winner
    for index in range(sampler.count - 1, first - 1, -1):
        row = sampler.rows[index]
        row.target = row.chance if is_last else later[row.seat]
        later[row.seat] = trace * row.target + (1 - trace) * row.chance
        is_last &= not row.is_first


@kernel
def _end_detour(game: State, board: Board, stream: Stream, route: int) -> None:
    for seat in range(game.players):
        game.offers_left[seat] = MOST_OFFERS
    if route & _UPSET:
        _upset(game, board, stream)


@kernel
def _upset(game: State, board: Board, stream: Stream) -> None:
    """Move deeds and cash at random, to show what positions that no bot would choose are worth."""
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
