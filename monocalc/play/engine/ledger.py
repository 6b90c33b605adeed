"""Cash and the record of what happens. Every payment goes through `pay`."""

from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import BANK, NONE, Action
from monocalc.play.engine.records import Board, Game


@kernel
def note(
    game: Game, action: int, seat: int, square: int, amount: int, other: int, detail: int
) -> None:
    if game.logging:
        event = game.events[game.event_count]
        game.event_count += 1
        event.turn, event.round, event.seat, event.action = game.turns, game.rounds, seat, action
        event.square, event.amount, event.other, event.detail = square, amount, other, detail


@kernel
def pay(game: Game, seat: int, payee: int, amount: int, reason: int, square: int) -> None:
    """Move cash that is at hand. A negative amount is received."""
    game.cash[seat] -= amount
    game.has_news |= game.standing if reason >= Action.PURCHASE else (amount < 0) << seat
    if payee != BANK:
        game.cash[payee] += amount
        game.has_news |= 1 << payee
    note(game, reason, seat, square, amount, payee, 0)


@kernel
def settle(
    game: Game, board: Board, seat: int, payee: int, amount: int, reason: int, square: int
) -> None:
    """Pay what was charged. Taxes and fines feed the pot, if there is one."""
    pay(game, seat, payee, amount, reason, square)
    is_penalty = Action.TAX <= reason <= Action.CARD_CASH
    if board.free_parking_pot and payee == BANK and is_penalty:
        game.pot += amount


@kernel
def owe(
    game: Game, seat: int, creditor: int, amount: int, reason: int, square: int, chosen: bool
) -> None:
    """Charge a player. The machine collects it next, at once if the cash is there."""
    if amount > 0 or square != NONE:  # a deed changes hands even if its price is nothing
        debt = game.debts[game.debt_count]
        game.debt_count += 1
        debt.debtor, debt.creditor, debt.amount = seat, creditor, amount
        debt.reason, debt.square, debt.chosen, debt.announced = reason, square, chosen, False
