"""How players go out and games end: by debts that cannot be paid, or by the clock."""

from monocalc.engine.game.codes import BANK, FOR_SALE, IN_OTHERS_DEBT, NONE, Action, Ask
from monocalc.engine.game.decks import pass_jail_cards
from monocalc.engine.game.deeds import hand_over, interest, note_set, set_level, worth
from monocalc.engine.game.ledger import (
    attending,
    first_of,
    is_standing,
    note,
    owe,
    pay,
    players_left,
    settle,
)
from monocalc.engine.game.moving import end_the_turn
from monocalc.engine.game.records import Board, State
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import copy_record


@kernel
def collect(game: State, board: Board) -> None:
    """Settle the latest debt if the cash is there. If not, the others act, and then the debtor."""
    debt = game.debts[game.debt_count - 1]
    seat = debt.debtor
    if game.cash[seat] >= debt.amount:
        game.debt_count -= 1
        settle(game, board, seat, debt.creditor, debt.amount, debt.reason, debt.square)
        if debt.reason == Action.PURCHASE:
            hand_over(game, board, debt.square, seat)
            note_set(game, board, debt.square)
        if not debt.chosen:
            game.waiting = 0
        return
    if not debt.announced:
        debt.announced = True
        note(game, Action.OWES, seat, debt.square, debt.amount, debt.creditor, 0)
        if not debt.chosen:
            game.waiting, game.floor = attending(game, IN_OTHERS_DEBT), seat
    if not debt.chosen:
        game.waiting &= ~(1 << seat)
    if game.waiting and not debt.chosen:
        game.asked = Ask.MANAGE
        game.actor = game.floor = first_of(game, game.waiting, game.floor)
    else:
        game.asked, game.actor, game.amount = Ask.DEBT, seat, debt.amount


@kernel
def go_bankrupt(game: State, board: Board) -> None:
    debt = game.debts[game.debt_count - 1]
    seat, creditor = debt.debtor, debt.creditor
    _cancel_debts(game, seat)
    refund, charge = 0, 0
    for index in range(board.deed_count):
        square = board.deeds[index]
        if game.owner[square] != seat:
            continue
        if game.level[square] == MORTGAGED:
            charge += interest(board, square)
            game.interest_paid[square] = game.rolls
        else:
            refund += game.level[square] * board.house_refund[square]
            set_level(game, square, 0)
        is_auctioned = creditor == BANK and board.auctions
        game.for_sale += is_auctioned
        hand_over(game, board, square, FOR_SALE if is_auctioned else creditor)
    if refund:
        pay(game, seat, BANK, -refund, Action.REFUND, NONE)
    pay(game, seat, creditor, game.cash[seat], Action.ESTATE, NONE)
    pass_jail_cards(game, board, seat, creditor, game.jail_cards[seat])
    game.standing &= ~(1 << seat)
    if seat == game.roller:
        end_the_turn(game)
    survivor = first_of(game, game.standing, 0)
    if game.standing == 1 << survivor:
        game.asked, game.winner = Ask.OVER, survivor
        note(game, Action.WINS, survivor, NONE, 0, NONE, 0)
    elif players_left(game) <= game.fewest:
        call_time(game, board)
    elif creditor != BANK:
        owe(game, creditor, BANK, charge, Action.INTEREST, NONE, False)


@kernel
def _cancel_debts(game: State, seat: int) -> None:
    """Strike out what a bankrupt owes and is owed."""
    kept = 0
    for index in range(game.debt_count):
        debt = game.debts[index]
        if debt.debtor != seat and debt.creditor != seat:
            copy_record(game.debts[kept], debt)
            kept += 1
    game.debt_count = kept


@kernel
def place_in_round(game: State, seat: int) -> int:
    return seat - game.starter + game.players * (seat < game.starter)


@kernel
def rounds_left(game: State) -> float:
    """Of a timed game, counting the roller's turn as still to come."""
    return game.last_round - game.rounds + 1 - place_in_round(game, game.roller) / game.players


@entry
def net_worth(game: State, board: Board, seat: int) -> int:
    """Cash, deeds at their list price or half that if mortgaged, and buildings at cost."""
    total = worth(game, board, seat)
    for index in range(board.deed_count):
        square = board.deeds[index]
        if game.owner[square] == seat and game.level[square] == MORTGAGED:
            total -= board.price[square] - board.price[square] // 2
    return total


@kernel
def is_richest(game: State, board: Board, seat: int) -> bool:
    most = 0
    for player in range(game.players):
        most = max(most, net_worth(game, board, player))
    return net_worth(game, board, seat) == most


@kernel
def call_time(game: State, board: Board) -> None:
    """A tie goes to the player with more cash, and then to the one who plays later in a round."""
    game.asked, most = Ask.OVER, (-1, 0)
    for step in range(game.players):
        seat = (game.starter + step) % game.players
        if is_standing(game, seat):
            counted = net_worth(game, board, seat), game.cash[seat]
            note(game, Action.NET_WORTH, seat, NONE, counted[0], NONE, 0)
            if counted >= most:
                game.winner, most = seat, counted
    note(game, Action.WINS, game.winner, NONE, 0, NONE, 0)
