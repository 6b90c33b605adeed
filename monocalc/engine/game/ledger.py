"""Who is still in, their cash, and the log of what happens. Every payment goes through `pay`."""

from monocalc.engine.game.codes import BANK, FOR_PROPERTY, NONE, PENALTIES, Action
from monocalc.engine.game.records import MOST_EVENTS, Board, Log, State
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record


@kernel
def first_of(game: State, seats: int, start: int) -> int:
    """The first of some seats, going round the table from `start`."""
    twice = (seats | seats << game.players) >> start
    seat = start + (twice & -twice).bit_length() - 1
    return seat - game.players * (seat >= game.players)


@kernel
def attending(game: State, occasion: int) -> int:
    """The players still in the game who want to be asked on an occasion."""
    seats = 0
    for seat in range(game.players):
        if game.attends[seat] & occasion:
            seats |= 1 << seat
    return seats & game.standing


@kernel
def is_standing(game: State, seat: int) -> bool:
    """Whether this is the seat of a player who has not gone bankrupt."""
    return bool(0 <= seat < game.players and game.standing >> seat & 1)


@kernel
def players_left(game: State) -> int:
    count = 0
    for seat in range(game.players):
        count += game.standing >> seat & 1
    return count


@kernel
def note(
    game: State, action: Action, seat: int, square: int, amount: int, other: int, detail: int
) -> None:
    if game.logging:
        event = game.hidden.events[game.hidden.event_count]
        game.hidden.event_count += 1
        event.turn, event.round, event.seat, event.action = game.turns, game.rounds, seat, action
        event.square, event.amount, event.other, event.detail = square, amount, other, detail


@kernel
def has_room(game: State, log: Log) -> bool:
    """Whether a log can take whatever the next step or answer does."""
    return not game.logging or log.count + MOST_EVENTS <= log.room


@kernel
def keep_events(game: State, log: Log) -> None:
    for index in range(game.hidden.event_count):
        copy_record(log.events[log.count], game.hidden.events[index])
        log.count += 1


@kernel
def pay(game: State, seat: int, payee: int, amount: int, reason: Action, square: int) -> None:
    """Move cash that is at hand. A negative amount is received."""
    game.cash[seat] -= amount
    game.has_news |= game.standing if reason in FOR_PROPERTY else (amount < 0) << seat
    if payee != BANK:
        game.cash[payee] += amount
        game.has_news |= 1 << payee
    note(game, reason, seat, square, amount, payee, 0)


@kernel
def settle(
    game: State, board: Board, seat: int, payee: int, amount: int, reason: Action, square: int
) -> None:
    """Pay what was charged. Taxes and fines feed the pot, if there is one."""
    pay(game, seat, payee, amount, reason, square)
    if board.free_parking_pot and payee == BANK and reason in PENALTIES:
        game.pot += amount


@kernel
def owe(
    game: State, seat: int, creditor: int, amount: int, reason: Action, square: int, chosen: bool
) -> None:
    """Charge a player. The machine collects it next, at once if the cash is there."""
    if amount > 0 or square != NONE:  # a deed changes hands even if its price is nothing
        debt = game.debts[game.debt_count]
        game.debt_count += 1
        debt.debtor, debt.creditor, debt.amount = seat, creditor, amount
        debt.reason, debt.square, debt.chosen, debt.announced = reason, square, chosen, False


@kernel
def owed_by(game: State, seat: int) -> int:
    total = 0
    for index in range(game.debt_count):
        total += game.debts[index].amount * (game.debts[index].debtor == seat)
    return total
