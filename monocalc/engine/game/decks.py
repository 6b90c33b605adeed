"""Real decks: shuffled once, drawn from the top, and put back at the bottom."""

from monocalc.engine.game.codes import BANK, NONE
from monocalc.engine.game.records import Board, State
from monocalc.engine.game.streams import below
from monocalc.runtime.marks import kernel


@kernel
def shuffle(game: State, board: Board) -> None:
    """Shuffle into each deck the cards that nobody holds."""
    for deck in range(board.decks):
        first, count = board.first_card[deck], 0
        for card in range(first, board.first_card[deck + 1]):
            if game.keeper[card] == BANK:
                place = first + below(game.hidden.card_stream, count + 1)
                game.hidden.pile[first + count] = game.hidden.pile[place]
                game.hidden.pile[place] = card
                count += 1
        game.hidden.top[deck], game.hidden.left[deck] = 0, count


@kernel
def take(game: State, board: Board, deck: int) -> int:
    """The top card; NONE if players hold them all."""
    first = board.first_card[deck]
    size = board.first_card[deck + 1] - first
    if board.replace_cards:
        return first + below(game.hidden.card_stream, size)
    if game.hidden.left[deck] == 0:
        return NONE
    card = game.hidden.pile[first + game.hidden.top[deck]]
    game.hidden.top[deck] = (game.hidden.top[deck] + 1) % size
    game.hidden.left[deck] -= 1
    return card


@kernel
def put_back(game: State, board: Board, card: int) -> None:
    deck = board.card_deck[card]
    first = board.first_card[deck]
    size = board.first_card[deck + 1] - first
    game.hidden.pile[first + (game.hidden.top[deck] + game.hidden.left[deck]) % size] = card
    game.hidden.left[deck] += 1


@kernel
def pass_jail_cards(game: State, board: Board, seat: int, receiver: int, count: int) -> None:
    """Move jail cards to another player, or back under their decks."""
    for card in range(board.first_card[board.decks]):
        if count > 0 and game.keeper[card] == seat:
            count -= 1
            game.keeper[card] = receiver
            game.jail_cards[seat] -= 1
            if receiver == BANK:
                put_back(game, board, card)
            else:
                game.jail_cards[receiver] += 1
