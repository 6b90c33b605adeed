"""Whether the expert stays in jail."""

from monocalc.bots.expert.seeing import rounds_ahead
from monocalc.bots.records import Bot
from monocalc.bots.valuation.records import Odds
from monocalc.game.rules import MOST_JAIL_TURNS
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import BANK, Action
from monocalc.play.engine.deeds import spare, usual_rent
from monocalc.play.engine.moving import must_leave_jail
from monocalc.play.engine.records import Board, State

DEED_REPAYS = 25  # rounds that a timed game must have left for a new deed to be worth its usual


@kernel
def jail(game: State, board: Board, bot: Bot, odds: Odds) -> Action:
    """Leave if a turn at large brings more in wages, deeds and its own rents than it costs.

    Rent just ahead that it could not pay costs more: it would sell houses at half price, or lose.
    """
    me, gain, rivals = game.actor, odds.wage, 0
    for player in range(game.players):
        rivals += player != me and game.standing >> player & 1
    ahead_of_it = rounds_ahead(game, bot)
    unowned_worth = bot.style.unowned_worth * min(ahead_of_it / DEED_REPAYS, 1.0)
    funds = spare(game, board, me) - board.jail_fine * (game.jail_cards[me] == 0)
    for index in range(board.deed_count):
        square = board.deeds[index]
        owner, visits = game.owner[square], odds.any_turn[square]
        if owner == BANK:
            gain += visits * board.price[square] * unowned_worth
        else:
            rent = usual_rent(game, board, square, game.level[square])
            gain += visits * rent * (rivals * (1 - board.jail_rent_share) if owner == me else -1)
            if owner != me and rent > max(funds, 0):
                ahead = odds.next_turn[board.jail * odds.places + square]
                gain -= bot.style.dread * ahead * (rent - max(funds, 0))
    must_leave = must_leave_jail(game, board)
    # Staying may save the fine as well.
    turns = max(min(ahead_of_it, MOST_JAIL_TURNS), 1)
    leaves = must_leave or gain > board.jail_fine / turns
    if leaves and game.jail_cards[me]:
        return Action.USE_CARD
    can_pay = must_leave or spare(game, board, me) >= board.jail_fine
    return Action.PAY if leaves and can_pay else Action.TRY
