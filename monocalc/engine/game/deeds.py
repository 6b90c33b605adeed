"""Deeds and their buildings: who holds them, what they earn and what they could raise."""

from monocalc.engine.game.codes import BANK, CORRECTED_RULES, NONE, Action, Fault, Ground
from monocalc.engine.game.ledger import note, pay, players_left
from monocalc.engine.game.records import Board, State
from monocalc.rules.board import HOTEL
from monocalc.rules.position import MORTGAGED
from monocalc.rules.switches import INTEREST_PERCENT
from monocalc.runtime.marks import kernel


@kernel
def full_houses(game: State) -> int:
    """On a street that is ready for a hotel."""
    return game.hotel - 1


@kernel
def state_at(game: State, level: int) -> int:
    """A level as positions and title deeds have it, where a hotel is always the fifth building."""
    return HOTEL if level == game.hotel else level


@kernel
def places(board: Board, group: int) -> range:
    """Where a set's squares are in `board.deeds`."""
    return range(board.first_deed[group], board.first_deed[group + 1])


@kernel
def set_size(board: Board, group: int) -> int:
    return board.first_deed[group + 1] - board.first_deed[group]


@kernel
def interest(board: Board, square: int) -> int:
    return (board.loan[square] * INTEREST_PERCENT + 99 * board.interest_rounds_up) // 100


@kernel
def lift_cost(game: State, board: Board, square: int) -> int:
    """The loan and its interest, unless a new owner has paid that since the last roll."""
    is_paid = game.interest_paid[square] == game.rolls and game.version >= CORRECTED_RULES
    return board.loan[square] + (0 if is_paid else interest(board, square))


@kernel
def held(game: State, board: Board, seat: int, group: int) -> int:
    """How many deeds of a set a player holds, mortgaged or not."""
    count = 0
    for index in places(board, group):
        count += game.owner[board.deeds[index]] == seat
    return count


@kernel
def update_set(game: State, board: Board, group: int) -> None:
    """Find out who holds all of a set, if anyone does."""
    was, seat = game.set_owner[group], game.owner[board.deeds[board.first_deed[group]]]
    is_whole = seat >= 0 and held(game, board, seat, group) == set_size(board, group)
    game.set_owner[group] = seat if is_whole else NONE
    if group < board.colours and was != NONE:
        game.colour_sets[was] -= 1
    if group < board.colours and is_whole:
        game.colour_sets[seat] += 1


@kernel
def level_range(game: State, board: Board, group: int) -> tuple[int, int]:
    """The lowest and the highest level in a set. A mortgage is below no houses."""
    lowest = highest = game.level[board.deeds[board.first_deed[group]]]
    for index in places(board, group):
        level = game.level[board.deeds[index]]
        lowest, highest = min(lowest, level), max(highest, level)
    return lowest, highest


@kernel
def in_colour_set(game: State, board: Board, square: int) -> bool:
    """Whether a deed is a street whose owner holds its whole set."""
    group = board.group[square]
    return group < board.colours and game.set_owner[group] != NONE


@kernel
def rent_at(game: State, board: Board, square: int, level: int) -> int:
    """The rent of an owned deed if it were at this level; for a utility, times the roll."""
    first = board.first_rent[square]
    if level == MORTGAGED:
        return 0
    if board.kind[square] != Ground.STREET:
        return board.rents[first + held(game, board, game.owner[square], board.group[square]) - 1]
    if level == 0 and in_colour_set(game, board, square):
        return 2 * board.rents[first]
    return board.rents[first + state_at(game, level)]


@kernel
def usual_rent(game: State, board: Board, square: int, level: int) -> int:
    """The same, with an average roll for a utility."""
    rent = rent_at(game, board, square, level)
    is_by_roll = board.kind[square] == Ground.UTILITY
    return rent * board.dice * (board.sides + 1) // 2 if is_by_roll else rent


@kernel
def spare(game: State, board: Board, seat: int) -> int:
    """Cash, plus what mortgages on deeds outside complete colour sets would raise."""
    total = game.cash[seat]
    for index in range(board.deed_count):
        square = board.deeds[index]
        is_free = game.owner[square] == seat and game.level[square] == 0
        if is_free and not in_colour_set(game, board, square):
            total += board.loan[square]
    return total


@kernel
def raisable(game: State, board: Board, seat: int) -> int:
    """Cash, plus all that selling buildings and mortgaging would raise."""
    total = game.cash[seat]
    for index in range(board.deed_count):
        square = board.deeds[index]
        if game.owner[square] == seat and game.level[square] != MORTGAGED:
            total += board.loan[square] + game.level[square] * board.house_refund[square]
    return total


@kernel
def buyers(game: State, board: Board) -> int:
    """The seats that may buy from the bank, and bid."""
    return game.standing if board.buy_on_first_lap else game.standing & ~game.first_lap


@kernel
def worth(game: State, board: Board, seat: int) -> int:
    """What a tax counts: cash, the list price of all deeds, and the cost of buildings."""
    total = game.cash[seat]
    for index in range(board.deed_count):
        square = board.deeds[index]
        if game.owner[square] == seat:
            total += board.price[square] + max(game.level[square], 0) * board.house[square]
    return total


@kernel
def hand_over(game: State, board: Board, square: int, seat: int) -> None:
    """Give a deed without buildings to a player as it is, or to the bank free of its mortgage."""
    if game.level[square] == MORTGAGED:
        game.mortgages[game.owner[square]] -= 1
        if seat >= 0:
            game.mortgages[seat] += 1
        else:
            game.level[square] = 0
    game.owner[square] = seat
    update_set(game, board, board.group[square])


@kernel
def set_mortgage(game: State, square: int, is_mortgaged: bool) -> None:
    game.level[square], game.interest_paid[square] = MORTGAGED if is_mortgaged else 0, NONE
    game.mortgages[game.owner[square]] += 1 if is_mortgaged else -1


@kernel
def note_set(game: State, board: Board, square: int) -> None:
    """Record it if this deed, just bought or traded for, has completed its set."""
    group = board.group[square]
    if game.set_owner[group] != NONE:
        note(game, Action.COMPLETES, game.owner[square], square, 0, NONE, 0)
        if game.first_owner[group] == NONE and players_left(game) == game.players:
            game.first_owner[group] = game.owner[square]


@kernel
def takes_hotel(game: State, square: int) -> bool:
    """Whether the next building on a street is a hotel."""
    return game.level[square] == full_houses(game)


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
    if game.level[square] == game.hotel:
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
        if lowest != MORTGAGED and (lowest == full_houses(game)) == hotel:
            for index in places(board, group):
                square = board.deeds[index]
                if board.house[square] <= budget:
                    count += max(full_houses(game) + hotel - game.level[square], 0)
    return count


@kernel
def set_level(game: State, square: int, level: int) -> None:
    """Exchange a street's buildings with the bank's. No cash moves."""
    old = game.level[square]
    game.hotels += old // game.hotel - level // game.hotel
    game.houses += old % game.hotel - level % game.hotel
    game.level[square] = level


@kernel
def sell_building(game: State, board: Board, square: int) -> None:
    """Sell one. If the bank cannot break a hotel into houses, the whole set drops evenly."""
    seat, group = game.owner[square], board.group[square]
    if game.level[square] < game.hotel or game.houses >= full_houses(game):
        set_level(game, square, game.level[square] - 1)
        pay(game, seat, BANK, -board.house_refund[square], Action.REFUND, square)
        return
    houses, refund = game.houses, 0
    for index in places(board, group):
        houses += game.level[board.deeds[index]] % game.hotel
    for index in places(board, group):
        street = board.deeds[index]
        share = houses // (board.first_deed[group + 1] - index)
        refund += (game.level[street] - share) * board.house_refund[street]
        set_level(game, street, share)
        houses -= share
    pay(game, seat, BANK, -refund, Action.REFUND, square)
