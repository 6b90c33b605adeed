"""The tables that the valuation reads, worked out once for an edition from its exact odds."""

from monocalc.engine.game.codes import NONE
from monocalc.engine.game.deeds import interest, places, set_size
from monocalc.engine.game.records import Board
from monocalc.engine.odds.landings import clear_the_board
from monocalc.engine.odds.outlook import Lookout, set_out
from monocalc.engine.odds.traffic import Traffic, play_average_turn, play_starts
from monocalc.engine.valuation import records as features
from monocalc.engine.valuation.records import FIRST_GOAL, INPUTS, Earnings, Odds
from monocalc.engine.valuation.sets import set_rent
from monocalc.rules.board import HOTEL
from monocalc.rules.switches import MOST_JAIL_TURNS
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import copy_record

TYPICAL_BUDGET = 6  # units: a set's strength is the rent that this builds
TURN_WEIGHTS = (0.45, 0.35, 0.2)  # of the next turns, in how near a token is to a set
CARD_SHARE = 0.5  # of the fine: what a jail card is worth


@entry
def work_out_odds(board: Board, odds: Odds, lookout: Lookout) -> None:
    """Fill all of `odds` but `set_value`. The last is a blank record to work in."""
    game, traffic, total = lookout.game, lookout.traffic, 0
    clear_the_board(game, board)
    odds.places, odds.groups, odds.colours = board.length + 1, board.groups, board.colours
    for square in range(board.length):
        odds.price[square], odds.loan[square] = board.price[square], board.loan[square]
        odds.interest[square], odds.set_of[square] = interest(board, square), NONE
        total += board.price[square]
    odds.unit = max(total / max(board.deed_count, 1), 1.0)
    odds.card_worth, odds.hotel = CARD_SHARE * board.jail_fine, game.hotel
    _set_scales(odds)
    _find_earnings(board, lookout, MOST_JAIL_TURNS, 0, odds.long_stay)
    for place in range(min(odds.places, traffic.starts)):
        odds.any_turn[place] = traffic.landed[place]
        for end in range(board.length):
            landings = traffic.landings[place * traffic.starts + end]
            odds.next_turn[place * odds.places + end] = landings
    for group in range(board.groups):
        odds.set_size[_rank(board, traffic, group)] = set_size(board, group)
    for rank in range(board.groups):
        odds.first_deed[rank + 1] = odds.first_deed[rank] + odds.set_size[rank]
    for group in range(board.groups):
        _describe_set(board, odds, traffic, group, _rank(board, traffic, group))
    for rank in range(board.colours):
        _find_nearness(odds, traffic, rank)
    _find_earnings(board, lookout, 0, board.length, odds.short_stay)
    set_out(game, board, lookout, 0, board.stay)
    first = 0 if traffic.keeps_doubles else board.length
    _find_earnings(board, lookout, board.stay, first, odds.own_stay)


@kernel
def _find_earnings(board: Board, lookout: Lookout, tries: int, first: int, found: Earnings) -> None:
    """Under a jail stay, which changes no start before `first`."""
    lookout.traffic.tries = tries
    play_starts(lookout.game, board, lookout.traffic, first)
    play_average_turn(lookout.game, board, lookout.traffic)
    copy_record(found, lookout.traffic.earnings)


@kernel
def _set_scales(odds: Odds) -> None:
    for feature in range(INPUTS):
        is_share = features.LEAD <= feature < features.SPARE
        odds.scale[feature] = 1.0 if is_share else features.RENT_SCALE / odds.unit
    odds.scale[features.RUNWAY] = features.RUNWAY_SCALE
    for cash in (features.SPARE, features.CLEAR_CASH, features.RAISABLE, features.RIVALS_SPARE):
        odds.scale[cash] = features.CASH_SCALE / odds.unit


@kernel
def _earnings(board: Board, traffic: Traffic, group: int, level: int, factor: int) -> float:
    """What every deed of a set earns in a rival's turn, at some times the rent of a level."""
    total = 0.0
    for index in places(board, group):
        square = board.deeds[index]
        rent = factor * board.rents[board.first_rent[square] + level]
        total += traffic.earnings.rents[square] * rent + traffic.earnings.flat_rent[square]
    return total


@kernel
def _storey(board: Board, group: int) -> int:
    total = 0
    for index in places(board, group):
        total += board.house[board.deeds[index]]
    return max(total, 1)


@kernel
def _rank(board: Board, traffic: Traffic, group: int) -> int:
    """A set's number in the valuation's order."""
    if group >= board.colours:
        return group
    own, rank = _earnings(board, traffic, group, FIRST_GOAL, 1) / _storey(board, group), 0
    for other in range(board.colours):
        theirs = _earnings(board, traffic, other, FIRST_GOAL, 1) / _storey(board, other)
        rank += theirs > own or (theirs == own and other < group)
    return rank


@kernel
def _describe_set(board: Board, odds: Odds, traffic: Traffic, group: int, rank: int) -> None:
    size, is_colour = set_size(board, group), group < board.colours
    for held in range(size):
        square, index = board.deeds[board.first_deed[group] + held], odds.first_deed[rank] + held
        odds.deeds[index], odds.set_of[square] = square, rank
        factor = 2 if is_colour and size == 1 else 1
        rent = _earnings(board, traffic, group, 0 if is_colour else held, factor)
        odds.loose_rent[index] = rent * (held + 1) / size
        odds.traffic[rank] += odds.unit * odds.any_turn[square]
    if is_colour:
        odds.storey[rank] = _storey(board, group)
        for level in range(HOTEL + 1):
            state = level if level < odds.hotel else HOTEL
            odds.set_rent[rank][level] = _earnings(board, traffic, group, state, 1 if level else 2)
        built = min(TYPICAL_BUDGET * odds.unit / odds.storey[rank], odds.hotel)
        odds.strength[rank] = set_rent(odds, rank, built)


@kernel
def _find_nearness(odds: Odds, traffic: Traffic, rank: int) -> None:
    """The landings on a set in the next turns, against the usual, from each place."""
    starts, now, later = traffic.starts, traffic.ended, traffic.again
    usual = odds.traffic[rank] / odds.unit
    for start in range(starts):
        now[start] = 0.0
        for index in range(odds.first_deed[rank], odds.first_deed[rank + 1]):
            now[start] += traffic.landings[start * starts + odds.deeds[index]]
    for weight in TURN_WEIGHTS:
        for start in range(starts):
            later[start] = 0.0
            for end in range(starts):
                later[start] += traffic.ends[start * starts + end] * now[end]
        for start in range(starts):
            if usual and start < odds.places:
                odds.nearness[start * odds.colours + rank] += weight * now[start] / usual
            now[start] = later[start]
