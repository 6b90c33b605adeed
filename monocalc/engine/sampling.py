"""Play games and keep positions from them: one row for each player still in the game.

People bring positions that these bots would never reach, so most games begin with exploration. It
may be quiet, with no trades, as at many a real table. It may end in an upset, or in a deal that
nobody chose.
"""

from typing import Annotated

from monocalc.engine.bots.answering import consult
from monocalc.engine.bots.beliefs import reluctance
from monocalc.engine.bots.loop import Series, advance, seat_bots
from monocalc.engine.bots.records import Bots
from monocalc.engine.game.codes import MOST_OFFERS, NONE, Action, Ask, Fault
from monocalc.engine.game.deals import close_deal, deal_fault
from monocalc.engine.game.deeds import hand_over, level_range, places
from monocalc.engine.game.ledger import first_of
from monocalc.engine.game.machine import act, begin, step
from monocalc.engine.game.records import Board, BySeat, State, Stream
from monocalc.engine.game.streams import below, seed_stream
from monocalc.engine.valuation.appraisal import read_table
from monocalc.engine.valuation.bargaining import value_position
from monocalc.engine.valuation.bundles import draft_settlement, ways_to_settle
from monocalc.engine.valuation.prices import book_price, take_stock
from monocalc.engine.valuation.records import INPUTS, ByInput, Net, Odds, Worksheet
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Float32, Record, Vector, copy_record

QUIET, UPSET, DEAL = 1, 2, 4
ROUTES = (0, QUIET, UPSET, QUIET | UPSET, QUIET | DEAL)
PRICE_SPREAD = 3  # units, either way from list prices
_TRIES = 200


class Sample(Record):
    """One player in one position."""

    inputs: ByInput[Float32]
    chance: float  # by the sampler's network
    target: float  # what it should have been
    rollouts: int  # that the target is the mean of, until the game has been played
    weight: float
    game: int
    seat: int
    bot: int  # which of the lineup, and then which kind of player
    level: int  # that a varied bot took
    is_first: bool  # of its position


class Sampler(Record):
    net: Net
    every: int  # turns between positions, on average
    after_deals: bool  # keep the position after each deal too
    trace: float  # 1: the target is who won. Less: later estimates stand in for part of it
    explores: int  # the latest turn at which exploration ends; 0 for none
    rollouts: int  # from the end of the exploration, beside the game itself
    stream: Stream
    trial: State
    trial_bots: Bots
    later: BySeat[float]
    room: int
    count: int
    rows: Annotated[Vector[Sample], "samples"]


_SAMPLER = 64  # the purpose of its random numbers, clear of the seats'
ROLLOUT_ROUNDS = 5  # after which the network says who is winning
EXPLORED_WEIGHT = 16.0  # of the position at its end, since each game has but one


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
        first, turn, route = sampler.count, 0, ROUTES[below(stream, len(ROUTES))]
        exploring = below(stream, sampler.explores) * (route > 0)
        while game.asked != Ask.OVER and game.fault == Fault.NONE:
            weight = 0.0  # of the position that follows
            if game.asked != Ask.NOTHING:
                answer = bots.each[game.actor].answer
                if exploring and route & QUIET:
                    game.offers_left[game.actor] = 0
                consult(game, board, odds, bots)
                act(game, board, answer)
                if sampler.after_deals and not exploring and answer.action == Action.ACCEPT:
                    weight = 1.0
            elif game.turns == turn or not game.waiting or game.debt_count + game.for_sale:
                step(game, board)
            else:
                turn = game.turns
                if 0 < exploring <= turn:
                    copy_record(bots.sheet.net, sampler.net)
                    end_exploration(game, board, odds, bots.sheet, stream, route)
                    weight, exploring = EXPLORED_WEIGHT, 0
                elif not exploring and below(stream, sampler.every) == 0:
                    weight = 1.0
            if weight:
                if sampler.count + game.players > sampler.room:
                    sampler.count = first
                    return number - series.first
                _value(game, board, odds, bots, sampler.net, number)
                _keep(bots, sampler, number, weight)
                for trial in range(sampler.rollouts * (weight == EXPLORED_WEIGHT)):
                    copy_record(sampler.trial, game)
                    _roll_out(series, board, odds, bots, sampler, number, trial)
        if game.fault != Fault.NONE:
            return number - series.first
        _set_targets(sampler, first, game.players, game.winner)
    return series.count


@kernel
def _value(game: State, board: Board, odds: Odds, bots: Bots, net: Net, number: int) -> None:
    """At a table that is as reluctant to sell as the lineup's first bot has found it."""
    copy_record(bots.sheet.net, net)
    read_table(game, board, bots.sheet)
    bots.sheet.reluctance = reluctance(game, bots.each[number % game.players])
    take_stock(bots.sheet, odds)


@kernel
def _keep(bots: Bots, sampler: Sampler, number: int, weight: float) -> None:
    sheet = bots.sheet
    for order in range(sheet.count):
        row, seat = sampler.rows[sampler.count], sheet.seats[order]
        sampler.count += 1
        for feature in range(INPUTS):
            row.inputs[feature] = sheet.inputs[seat][feature]
        row.chance, row.weight, row.is_first = sheet.chance[seat], weight, order == 0
        row.target, row.rollouts, row.level = 0.0, 0, bots.each[seat].level
        row.game, row.seat, row.bot = number, seat, (seat - number) % sheet.players


@kernel
def _roll_out(
    series: Series, board: Board, odds: Odds, table: Bots, sampler: Sampler, number: int, trial: int
) -> None:
    """Play the position that was last kept on for a few rounds, and add the result to its rows."""
    game, bots, seed = sampler.trial, sampler.trial_bots, series.seed - 1 - trial
    game.most_rounds = game.rounds + ROLLOUT_ROUNDS
    begin(game, board, seed, number)
    copy_record(bots, table)
    while game.asked != Ask.OVER and game.fault == Fault.NONE:
        advance(game, board, odds, bots)
    if game.winner == NONE:
        game.roller = first_of(game, game.standing, 0)
        _value(game, board, odds, bots, sampler.net, number)
    for index in range(sampler.count - 1, -1, -1):
        row = sampler.rows[index]
        result = bots.sheet.chance[row.seat] if game.winner == NONE else row.seat == game.winner
        row.rollouts += 1
        row.target += (result - row.target) / row.rollouts
        if row.is_first:
            break


@kernel
def _set_targets(sampler: Sampler, first: int, players: int, winner: int) -> None:
    """TD(λ), after Sutton (1988). Without a winner, the last estimates stand for the result."""
    later, trace, is_last = sampler.later, sampler.trace, winner == NONE
    for seat in range(players):
        later[seat] = seat == winner
    for index in range(sampler.count - 1, first - 1, -1):
        row = sampler.rows[index]
        played = row.chance if is_last else later[row.seat]
        row.target += (played - row.target) / (row.rollouts + 1)
        later[row.seat] = trace * row.target + (1 - trace) * row.chance
        is_last &= not row.is_first


@kernel
def end_exploration(
    game: State, board: Board, odds: Odds, sheet: Worksheet, stream: Stream, route: int
) -> None:
    for seat in range(game.players):
        game.offers_left[seat] = MOST_OFFERS
    if route & UPSET:
        _upset(game, board, stream)
    if route & DEAL:
        _force_a_deal(game, board, odds, sheet, stream)


@kernel
def _force_a_deal(game: State, board: Board, odds: Odds, sheet: Worksheet, stream: Stream) -> None:
    """One that completes a set, at any price: this shows what a set is worth in cash."""
    deal, spread = game.deal, int(PRICE_SPREAD * odds.unit)
    value_position(game, board, odds, sheet)
    for _ in range(_TRIES if odds.colours else 0):
        seat, group = below(stream, game.players), below(stream, odds.colours)
        ways = ways_to_settle(sheet, odds, seat, group)
        if ways and draft_settlement(sheet, odds, deal, seat, group, below(stream, ways)):
            book = int(book_price(sheet, odds, deal, seat))
            deal.cash = book + below(stream, 2 * spread) - spread
            if deal_fault(game, board, deal) == Fault.NONE:
                close_deal(game, board, deal)
                return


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
