"""Trades of deeds, cash and jail cards between two players."""

from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import BANK, NONE, Action, Fault
from monocalc.play.engine.decks import pass_jail_cards
from monocalc.play.engine.deeds import hand_over, level_range, note_set, raisable
from monocalc.play.engine.ledger import note, owe
from monocalc.play.engine.records import MOST_DEEDS_IN_DEAL, Board, Deal, Game
from monocalc.play.engine.seating import is_standing


@kernel
def start_deal(deal: Deal, proposer: int, partner: int) -> None:
    """Empty a deal, to be filled with `add_deed` and by setting its cash and jail cards."""
    deal.proposer, deal.partner = proposer, partner
    deal.cash, deal.jail_cards, deal.count = 0, 0, 0


@kernel
def add_deed(deal: Deal, square: int) -> None:
    if deal.count < MOST_DEEDS_IN_DEAL:
        deal.deeds[deal.count] = square
        deal.count += 1


@kernel
def other_side(deal: Deal, seat: int) -> int:
    return int(deal.proposer + deal.partner - seat)


@kernel
def cash_paid(deal: Deal, seat: int) -> int:
    """What one side pays the other; negative if it is paid."""
    return int(deal.cash if seat == deal.proposer else -deal.cash)


@kernel
def interest_due(game: Game, board: Board, deal: Deal, seat: int) -> int:
    """What one side would owe the bank at once, on the mortgaged deeds that it gets."""
    total = 0
    for index in range(deal.count):
        square = deal.deeds[index]
        if game.owner[square] != seat and game.level[square] == MORTGAGED:
            total += board.interest[square]
    return total


@kernel
def deal_fault(game: Game, board: Board, deal: Deal) -> Fault:
    """Why a deal could not be carried out. A side may need to sell and mortgage to pay."""
    proposer, partner = deal.proposer, deal.partner
    if partner == proposer or not is_standing(game, partner):
        return Fault.NO_PARTNER
    if deal.count == 0 and deal.jail_cards == 0:
        return Fault.EMPTY_DEAL
    if not -game.jail_cards[partner] <= deal.jail_cards <= game.jail_cards[proposer]:
        return Fault.NO_JAIL_CARD
    shift = deal.cash  # how much of what can be raised goes from the proposer to the partner
    for index in range(deal.count):
        square = deal.deeds[index]
        owner = game.owner[square] if 0 <= square < board.length else BANK
        for earlier in range(index):
            if deal.deeds[earlier] == square:
                owner = BANK
        if owner != proposer and owner != partner:
            return Fault.NOT_THEIRS
        if level_range(game, board, board.group[square])[1] > 0:
            return Fault.BUILT_ON
        if game.level[square] != MORTGAGED:
            shift += board.loan[square] if owner == proposer else -board.loan[square]
    for seat, loss in ((proposer, shift), (partner, -shift)):
        needed = loss + interest_due(game, board, deal, seat)
        if game.cash[seat] < needed and raisable(game, board, seat) < needed:
            return Fault.NO_CASH
    return Fault.NONE


@kernel
def note_offer(game: Game, action: int, deal: Deal) -> None:
    note(game, action, deal.proposer, NONE, deal.cash, deal.partner, deal.jail_cards)
    for index in range(deal.count):
        square = deal.deeds[index]
        way = Action.GIVES if game.owner[square] == deal.proposer else Action.GETS
        note(game, way, deal.proposer, square, 0, deal.partner, 0)


@kernel
def swap_deeds(game: Game, board: Board, deal: Deal) -> None:
    """Move just the deeds. Doing it twice undoes it, so a bot can try a deal on a copy."""
    for index in range(deal.count):
        square = deal.deeds[index]
        hand_over(game, board, square, other_side(deal, game.owner[square]))


@kernel
def close_deal(game: Game, board: Board, deal: Deal) -> None:
    for seat in (deal.proposer, deal.partner):
        owe(game, seat, BANK, interest_due(game, board, deal, seat), Action.INTEREST, NONE, True)
    # Charged last, so settled first: the interest may be paid out of it.
    payer = deal.proposer if deal.cash > 0 else deal.partner
    owe(game, payer, other_side(deal, payer), abs(deal.cash), Action.DEAL_CASH, NONE, True)
    giver = deal.proposer if deal.jail_cards > 0 else deal.partner
    pass_jail_cards(game, board, giver, other_side(deal, giver), abs(deal.jail_cards))
    swap_deeds(game, board, deal)
    for group in range(board.groups):  # not in the deal's order, which a log does not keep
        for index in range(deal.count):
            if board.group[deal.deeds[index]] == group:
                note_set(game, board, deal.deeds[index])
                break
