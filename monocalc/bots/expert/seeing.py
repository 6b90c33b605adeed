"""From the engine's game to the valuation's view. Only what lies on the table is copied."""

from monocalc.bots.seats import Seat
from monocalc.bots.valuation import bundles, features, prices  # noqa: F401  they fill PORTABLE
from monocalc.bots.valuation.portable import PORTABLE, View
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import BANK
from monocalc.play.engine.records import Board, Game
from monocalc.play.engine.streams import below
from monocalc.play.structs import copy_record

for _function in PORTABLE:
    kernel(_function)

_GRAIN = 1 << 16


@kernel
def look(game: Game, board: Board, seat: Seat, view: View) -> None:
    """Fill a view, as if every pending debt were paid."""
    copy_record(view.net, seat.net)
    view.players, view.houses, view.count = game.players, game.houses, 0
    for step in range(game.players):
        player = (game.roller + step) % game.players
        view.cash[player], view.at[player] = game.cash[player], game.at[player]
        view.jail_cards[player], view.chance[player] = game.jail_cards[player], 0.0
        if game.standing >> player & 1:
            view.seats[view.count] = player
            view.count += 1
    for index in range(game.debt_count):
        debt = game.debts[index]
        view.cash[debt.debtor] -= debt.amount
        if debt.creditor != BANK:
            view.cash[debt.creditor] += debt.amount
    for index in range(board.deed_count):
        square = board.deeds[index]
        view.owner[square], view.level[square] = game.owner[square], game.level[square]


@kernel
def draw(seat: Seat) -> float:
    """A random number from -1 to 1."""
    return float(2 * below(seat.stream, _GRAIN) / _GRAIN - 1)
