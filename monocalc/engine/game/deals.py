"""Trades of deeds, cash and jail cards between two players."""

from monocalc.engine.game.codes import BANK, CORRECTED_RULES, NONE, Action, Fault
from monocalc.engine.game.decks import pass_jail_cards
from monocalc.engine.game.deeds import hand_over, held, interest, level_range, note_set, raisable
from monocalc.engine.game.ledger import is_standing, note, owe, owed_by
from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL, Board, Offer, State
from monocalc.rules.position import MORTGAGED
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import copy_record


@kernel
def start_deal(deal: Offer, proposer: int, partner: int) -> None:
    """Empty a deal, to be filled with `add_deed` and by setting its cash and jail cards."""
    deal.proposer, deal.partner = proposer, partner
    deal.cash, deal.jail_cards, deal.count = 0, 0, 0


@kernel
def add_deed(deal: Offer, square: int) -> None:
    if deal.count < MOST_DEEDS_IN_DEAL:
        deal.deeds[deal.count] = square
        deal.count += 1


@kernel
def turn_round(counter: Offer, deal: Offer, cash: int) -> None:
    """Write a counter-offer of the same deeds, in which the one who was asked pays some cash."""
    copy_record(counter, deal)
    counter.proposer, counter.partner = deal.partner, deal.proposer
    counter.cash, counter.jail_cards = cash, -deal.jail_cards


@kernel
def other_side(deal: Offer, seat: int) -> int:
    return deal.proposer + deal.partner - seat


@kernel
def cash_paid(deal: Offer, seat: int) -> int:
    """What one side pays the other; negative if it is paid."""
    return deal.cash if seat == deal.proposer else -deal.cash


@kernel
def held_after(game: State, board: Board, deal: Offer, seat: int, group: int) -> int:
    """How many deeds of a set one side would hold."""
    count = held(game, board, seat, group)
    for index in range(deal.count):
        if board.group[deal.deeds[index]] == group:
            count += -1 if game.owner[deal.deeds[index]] == seat else 1
    return count


@kernel
def interest_due(game: State, board: Board, deal: Offer, seat: int) -> int:
    """What one side would owe the bank at once, on the mortgaged deeds that it gets."""
    total = 0
    for index in range(deal.count):
        square = deal.deeds[index]
        if game.owner[square] != seat and game.level[square] == MORTGAGED:
            total += interest(board, square)
    return total


@kernel
def deed_in_deal_fault(game: State, board: Board, deal: Offer, index: int) -> Fault:
    """Why one of a deal's deeds cannot change hands."""
    square = deal.deeds[index]
    owner = game.owner[square] if 0 <= square < board.length else BANK
    for earlier in range(index):
        if deal.deeds[earlier] == square:
            owner = BANK
    if owner != deal.proposer and owner != deal.partner:
        return Fault.NOT_THEIRS
    return Fault.BUILT_ON if level_range(game, board, board.group[square])[1] > 0 else Fault.NONE


@kernel
def shortfall(game: State, board: Board, deal: Offer, seat: int, debts: int) -> int:
    """What one side would lack to pay for a deal and some debts, after selling and mortgaging."""
    needed = debts + cash_paid(deal, seat) + interest_due(game, board, deal, seat)
    for index in range(deal.count):
        square = deal.deeds[index]
        if game.level[square] != MORTGAGED:
            needed += board.loan[square] if game.owner[square] == seat else -board.loan[square]
    return 0 if game.cash[seat] >= needed else max(needed - raisable(game, board, seat), 0)


@kernel
def deal_fault(game: State, board: Board, deal: Offer) -> Fault:
    """Why a deal could not be carried out."""
    proposer, partner = deal.proposer, deal.partner
    if partner == proposer or not is_standing(game, partner):
        return Fault.NO_PARTNER
    if deal.count == 0 and deal.jail_cards == 0:
        return Fault.EMPTY_DEAL
    if not -game.jail_cards[partner] <= deal.jail_cards <= game.jail_cards[proposer]:
        return Fault.NO_JAIL_CARD
    for index in range(deal.count):
        found = deed_in_deal_fault(game, board, deal, index)
        if found != Fault.NONE:
            return found
    for seat in (proposer, partner):
        # A debtor must be able to pay afterwards, or they could give the creditor's estate away.
        debts = owed_by(game, seat) if game.version >= CORRECTED_RULES else 0
        if shortfall(game, board, deal, seat, debts):
            return Fault.STILL_IN_DEBT if debts else Fault.NO_CASH
    return Fault.NONE


@kernel
def note_offer(game: State, action: Action, deal: Offer) -> None:
    note(game, action, deal.proposer, NONE, deal.cash, deal.partner, deal.jail_cards)
    for index in range(deal.count):
        square = deal.deeds[index]
        way = Action.GIVES if game.owner[square] == deal.proposer else Action.GETS
        note(game, way, deal.proposer, square, 0, deal.partner, 0)


@kernel
def swap_deeds(game: State, board: Board, deal: Offer) -> None:
    """Move just the deeds. Doing it twice undoes it, so a bot can try a deal on a copy."""
    for index in range(deal.count):
        square = deal.deeds[index]
        hand_over(game, board, square, other_side(deal, game.owner[square]))


@kernel
def close_deal(game: State, board: Board, deal: Offer) -> None:
    for seat in (deal.proposer, deal.partner):
        owe(game, seat, BANK, interest_due(game, board, deal, seat), Action.INTEREST, NONE, True)
    # Charged last, so settled first: the interest may be paid out of it.
    payer = deal.proposer if deal.cash > 0 else deal.partner
    owe(game, payer, other_side(deal, payer), abs(deal.cash), Action.DEAL_CASH, NONE, True)
    giver = deal.proposer if deal.jail_cards > 0 else deal.partner
    pass_jail_cards(game, board, giver, other_side(deal, giver), abs(deal.jail_cards))
    swap_deeds(game, board, deal)
    for index in range(deal.count):
        game.interest_paid[deal.deeds[index]] = game.rolls
    for group in range(board.groups):  # not in the deal's order, which a log does not keep
        for index in range(deal.count):
            if board.group[deal.deeds[index]] == group:
                note_set(game, board, deal.deeds[index])
                break
