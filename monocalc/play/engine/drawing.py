"""What each card does."""

from monocalc.game.board import HOTEL
from monocalc.play.compiled.marks import kernel
from monocalc.play.engine.codes import BANK, NONE, Action, Ask, Effect, Stage
from monocalc.play.engine.decks import put_back, take
from monocalc.play.engine.ledger import note, owe, pay
from monocalc.play.engine.moving import move_forward, send_to_jail
from monocalc.play.engine.records import Board, State
from monocalc.play.engine.seating import is_standing


@kernel
def draw(game: State, board: Board) -> None:
    card, game.stage = take(game, board, game.deck), Stage.END
    if card == NONE:
        return
    if not board.replace_cards:
        if board.effect[card] == Effect.JAIL_FREE:
            game.keeper[card] = game.roller
            game.jail_cards[game.roller] += 1
        else:
            put_back(game, board, card)
    obey(game, board, card)


@kernel
def obey(game: State, board: Board, card: int) -> None:
    seat, effect, amount = game.roller, board.effect[card], board.card_amount[card]
    to = _destination(board, card, game.at[seat])
    note(game, Action.CARD, seat, to, 0, NONE, card)
    if effect == Effect.ADVANCE or effect == Effect.NEAREST or effect == Effect.NEXT:
        game.by_card = effect == Effect.NEAREST
        move_forward(game, board, (to - game.at[seat]) % board.length)
    elif effect == Effect.BACK or effect == Effect.BACK_TO:
        game.at[seat], game.stage = to, Stage.LAND
    elif effect == Effect.JAIL:
        send_to_jail(game, board)
    elif effect == Effect.CASH and amount > 0:
        pay(game, seat, BANK, -amount, Action.CARD_CASH, NONE)
    elif effect == Effect.CASH:
        owe(game, seat, BANK, -amount, Action.CARD_CASH, NONE, False)
    elif effect == Effect.REPAIRS:
        owe(game, seat, BANK, _repairs(game, board, card), Action.CARD_CASH, NONE, False)
    elif effect == Effect.EACH_PLAYER:
        for step in range(game.players - 1, 0, -1):  # so that the next player settles first
            other = (seat + step) % game.players
            if is_standing(game, other):
                debtor, creditor = (other, seat) if amount > 0 else (seat, other)
                owe(game, debtor, creditor, abs(amount), Action.CARD_CASH, NONE, False)
    elif effect == Effect.FINE_OR_DRAW:
        game.asked, game.actor, game.amount = Ask.FINE, seat, amount
        game.deck = board.card_detail[card]


@kernel
def _destination(board: Board, card: int, square: int) -> int:
    """The square on which a card leaves the token that drew it on `square`."""
    effect, detail = board.effect[card], board.card_detail[card]
    if effect == Effect.ADVANCE or effect == Effect.BACK_TO:
        square = detail
    elif effect == Effect.BACK:
        square = (square - detail) % board.length
    elif effect == Effect.NEAREST or effect == Effect.NEXT:
        while board.kind[square] != detail:
            square = (square + 1) % board.length
    return square


@kernel
def _repairs(game: State, board: Board, card: int) -> int:
    cost = 0
    for index in range(board.deed_count):
        square = board.deeds[index]
        level = game.level[square]
        if game.owner[square] == game.roller and level > 0:
            cost += board.card_detail[card] if level == HOTEL else level * board.card_amount[card]
    return cost
