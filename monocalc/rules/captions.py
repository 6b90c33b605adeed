"""Money and cards in words. The captions are our own, not those printed on any card."""

from monocalc.rules.board import Card, Do, Kind
from monocalc.rules.edition import Edition


def money(edition: Edition, amount: float, digits: int = 0) -> str:
    """An amount with the edition's currency sign: `$1,200`, `−£4.66`, `200 €`."""
    sign, (before, after) = "−" if round(amount, digits) < 0 else "", edition.around_amounts
    return f"{sign}{before}{abs(amount):,.{digits}f}{after}"


def deck_name(edition: Edition, deck: str) -> str:
    """A deck goes by the name of the first square that draws from it."""
    return next((square.name for square in edition.squares if square.deck == deck), deck)


def caption(edition: Edition, card: Card) -> str:
    amount = money(edition, abs(card.amount))
    kind = edition.railroad_word if card.kind == Kind.RAILROAD else card.kind
    match card.do:
        case Do.ADVANCE:
            return f"Move forward to {edition.labels[card.to]}"
        case Do.NEAREST:
            return f"Move forward to the next {kind}"
        case Do.NEXT:
            return f"Move forward to the next {kind}, at its usual rent"
        case Do.BACK:
            return f"Move back {card.steps} {'square' if card.steps == 1 else 'squares'}"
        case Do.BACK_TO:
            return f"Move back to {edition.labels[card.to]}"
        case Do.JAIL:
            return "Sent to jail"
        case Do.JAIL_FREE:
            return "Keep to leave jail for nothing"
        case Do.CASH:
            return f"Receive {amount}" if card.amount >= 0 else f"Pay {amount}"
        case Do.EACH_PLAYER if card.amount >= 0:
            return f"Receive {amount} from each player"
        case Do.EACH_PLAYER:
            return f"Pay each player {amount}"
        case Do.REPAIRS:
            house, hotel = money(edition, card.house), money(edition, card.hotel)
            return f"Pay {house} a house and {hotel} a hotel"
        case Do.FINE_OR_DRAW:
            return f"Pay {amount}, or draw from {deck_name(edition, card.deck)}"
