"""Houses and hotels: evenly up, evenly down, and only what the bank has."""

from monocalc.game.board import HOTEL
from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import BANK, Action, Fault
from monocalc.play.engine.deeds import in_colour_set, level_range, places
from monocalc.play.engine.ledger import pay
from monocalc.play.engine.records import Board, State

FULL_HOUSES = HOTEL - 1


@kernel
def takes_hotel(game: State, square: int) -> bool:
    """Whether the next building on a street is a hotel."""
    return game.level[square] == FULL_HOUSES


@kernel
def supply(game: State, hotel: bool) -> int:
    return game.hotels if hotel else game.houses


@kernel
def site_fault(game: State, board: Board, square: int) -> Fault:
    """Why the owner of a deed cannot put one more building on it, cash aside."""
    if not in_colour_set(game, board, square):
        return Fault.NO_SET
    lowest, _ = level_range(game, board, board.group[square])
    if lowest == MORTGAGED:
        return Fault.MORTGAGED
    if game.level[square] == HOTEL:
        return Fault.FULL
    if game.level[square] > lowest:
        return Fault.UNEVEN
    return Fault.NONE if supply(game, takes_hotel(game, square)) else Fault.NO_SUPPLY


@kernel
def room(game: State, board: Board, seat: int, hotel: bool, budget: int) -> int:
    """How many houses, or hotels, a player has room for on sets where `budget` buys one."""
    count = 0
    for group in range(board.colours):
        if game.set_owner[group] != seat:
            continue
        lowest, _ = level_range(game, board, group)
        if lowest != MORTGAGED and (lowest == FULL_HOUSES) == hotel:
            for index in places(board, group):
                square = board.deeds[index]
                if board.house[square] <= budget:
                    count += max((HOTEL if hotel else FULL_HOUSES) - game.level[square], 0)
    return count


@kernel
def set_level(game: State, square: int, level: int) -> None:
    """Exchange a street's buildings with the bank's. No cash moves."""
    old = game.level[square]
    game.hotels += old // HOTEL - level // HOTEL
    game.houses += old % HOTEL - level % HOTEL
    game.level[square] = level


@kernel
def sell_building(game: State, board: Board, square: int) -> None:
    """Sell one. If the bank cannot break a hotel into houses, the whole set drops evenly."""
    seat, group = game.owner[square], board.group[square]
    if game.level[square] < HOTEL or game.houses >= FULL_HOUSES:
        set_level(game, square, game.level[square] - 1)
        pay(game, seat, BANK, -board.house_refund[square], Action.REFUND, square)
        return
    houses, refund = game.houses, 0
    for index in places(board, group):
        houses += game.level[board.deeds[index]] % HOTEL
    for index in places(board, group):
        street = board.deeds[index]
        share = houses // (board.first_deed[group + 1] - index)
        refund += (game.level[street] - share) * board.house_refund[street]
        set_level(game, street, share)
        houses -= share
    pay(game, seat, BANK, -refund, Action.REFUND, square)
