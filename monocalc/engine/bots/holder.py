"""`holder`: buys, builds and never trades. The other yardsticks keep house as it does."""

from monocalc.engine.bots.records import Play
from monocalc.engine.game.codes import NONE, Action, Ask, Fault
from monocalc.engine.game.deeds import (
    in_colour_set,
    level_range,
    lift_cost,
    places,
    room,
    site_fault,
    spare,
    takes_hotel,
    usual_rent,
)
from monocalc.engine.game.moving import must_leave_jail
from monocalc.engine.game.records import Board, State
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel

RESERVE, WARY_RESERVE = 50, 150  # of spare; wary once a rival has two houses across a set
LIFT_MARGIN = 150
FIRST_GOAL = 3  # houses on every street before any gets more
DANGEROUS_HOUSES = 6  # on the board, or one hotel: time to stay in jail


@kernel
def is_idle(game: State) -> bool:
    """Whether it is asked to manage, and has nothing to build on or to lift. Mostly it has not."""
    me = game.actor
    return game.asked == Ask.MANAGE and game.colour_sets[me] + game.mortgages[me] == 0


@kernel
def hold(game: State, board: Board) -> Play:
    asked, me = game.asked, game.actor
    if asked == Ask.MANAGE:
        return _manage(game, board)
    if asked == Ask.JAIL:
        return _jail(game, board), NONE, 0
    if asked == Ask.DEBT:
        return raise_cash(game, board)
    if asked == Ask.BUY:
        can_buy = spare(game, board, me) >= board.price[game.square]
        return Action.BUY if can_buy else Action.PASS, NONE, 0
    if asked == Ask.BID:
        return Action.BID, NONE, min(board.price[game.square], spare(game, board, me))
    if asked == Ask.REPLY:
        return Action.REFUSE, NONE, 0
    if asked == Ask.FINE:
        return Action.PAY, NONE, 0
    return _shortage(game, board)


@kernel
def _manage(game: State, board: Board) -> Play:
    me = game.actor
    site = _best_site(game, board) if game.colour_sets[me] else NONE
    if site != NONE:
        if game.cash[me] >= board.house[site]:
            return Action.BUILD, site, 0
        return raise_cash(game, board)
    if game.mortgages[me]:
        budget = game.cash[me] - _reserve(game, board) - LIFT_MARGIN * board.scale
        square = _best_lift(game, board, budget)
        if square != NONE:
            return Action.LIFT, square, 0
    return Action.PASS, NONE, 0


@kernel
def _reserve(game: State, board: Board) -> int:
    for group in range(board.colours):
        is_rivals = game.set_owner[group] != NONE and game.set_owner[group] != game.actor
        if is_rivals and level_range(game, board, group)[0] >= 2:
            return WARY_RESERVE * board.scale
    return RESERVE * board.scale


@kernel
def _budget(game: State, board: Board) -> int:
    return spare(game, board, game.actor) - _reserve(game, board)


@kernel
def _rent_per_dollar(game: State, board: Board, square: int, level: int, dollars: int) -> float:
    """What a deed earns at `level` more than one level lower, over what that step is worth."""
    rent = usual_rent(game, board, square, level) - usual_rent(game, board, square, level - 1)
    return rent / max(dollars, 1)


@kernel
def _best_site(game: State, board: Board) -> int:
    """The street to build on next, if the budget reaches."""
    best, best_rank = NONE, (False, -1.0)
    for group in range(board.colours):
        if game.set_owner[group] != game.actor:
            continue
        for index in places(board, group):
            square = board.deeds[index]
            if site_fault(game, board, square) == Fault.NONE:
                level, cost = game.level[square] + 1, board.house[square]
                rank = (level <= FIRST_GOAL, _rent_per_dollar(game, board, square, level, cost))
                if best == NONE or rank > best_rank:
                    best, best_rank = square, rank
    return best if best != NONE and board.house[best] <= _budget(game, board) else NONE


@kernel
def _best_lift(game: State, board: Board, budget: int) -> int:
    """The mortgage to lift: in a complete set first, then by rent for the money."""
    best, best_rank = NONE, (False, -1.0)
    for index in range(board.deed_count if budget > 0 else 0):
        square = board.deeds[index]
        if game.owner[square] == game.actor and game.level[square] == MORTGAGED:
            cost = lift_cost(game, board, square)
            gain = _rent_per_dollar(game, board, square, 0, cost)
            rank = (in_colour_set(game, board, square), gain)
            if cost <= budget and rank > best_rank:
                best, best_rank = square, rank
    return best


@kernel
def raise_cash(game: State, board: Board) -> Play:
    """Mortgage outside complete sets, then sell buildings, then mortgage the rest."""
    best, best_rank = NONE, (3, 0.0)
    for index in range(board.deed_count):
        square = board.deeds[index]
        level = game.level[square]
        if game.owner[square] != game.actor or level == MORTGAGED:
            continue
        if level == level_range(game, board, board.group[square])[1]:
            order = 1 if level else 2 if in_colour_set(game, board, square) else 0
            raised = board.house_refund[square] if level else board.loan[square]
            rank = (order, _rent_per_dollar(game, board, square, level, raised))
            if rank < best_rank:
                best, best_rank = square, rank
    if best == NONE:
        return Action.GIVE_UP, NONE, 0
    return Action.SELL if game.level[best] else Action.MORTGAGE, best, 0


@kernel
def _jail(game: State, board: Board) -> Action:
    me = game.actor
    is_safe = board.houses - game.houses < DANGEROUS_HOUSES and game.hotels == board.hotels
    must_leave = must_leave_jail(game, board)
    if (is_safe or must_leave) and game.jail_cards[me]:
        return Action.USE_CARD
    if must_leave or (is_safe and spare(game, board, me) >= board.jail_fine):
        return Action.PAY
    return Action.TRY


@kernel
def _shortage(game: State, board: Board) -> Play:
    """Want what the budget buys, and bid a building's list price."""
    me, hotel, site = game.actor, takes_hotel(game, game.square), game.square
    if me != game.builder:
        site = _best_site(game, board)
        if site == NONE or takes_hotel(game, site) != hotel:
            return Action.PASS, NONE, 0
    if game.asked == Ask.BID_BUILDING:
        return Action.BID, site, board.house[site]
    budget = _budget(game, board)
    count = min(room(game, board, me, hotel, budget), budget // max(board.house[site], 1))
    return Action.WANT, NONE, max(count, 1)
