"""A player's answer as Python sees it, and as the engine's record."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import cast

from monocalc.engine.game.codes import ANSWERS, NONE, Action, Ask, Fault
from monocalc.engine.game.deals import cash_paid, other_side
from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL, Answer, Offer, State
from monocalc.engine.words.prompts import LegalMove
from monocalc.messages import say
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, quoted, unknown
from monocalc.runtime.records import blank

ACTIONS = {action.name.lower(): action for action in ANSWERS}
_LARGEST = 10**15


class IllegalMove(InputError):
    """An answer that the rules do not allow. The game is as it was."""


@dataclass(frozen=True)
class Deal:
    """A trade, from the side of the player who holds it. Deeds go by number or by name."""

    partner: int  # the other player's seat
    give: Sequence[int | str] = ()
    get: Sequence[int | str] = ()
    pay: int = 0  # negative to be paid
    jail_cards: int = 0  # to give; negative to get


@dataclass(frozen=True, repr=False)
class Move:
    """`Move("buy")`, `Move("build", 19)`, `Move("bid", amount=90)`, `Move("offer", deal=...)`."""

    action: str
    square: int | str | None = None
    amount: int = 0
    deal: Deal | None = None

    def __repr__(self) -> str:
        given = {name: getattr(self, name) for name in ("square", "amount", "deal")}
        parts = (f", {k}={v!r}" for k, v in given.items() if v is not getattr(Move, k))
        return f"Move({self.action!r}{''.join(parts)})"


def explain(game: State, fault: int) -> str:
    return say("fault", fault=Fault(fault).name.lower(), asked=Ask(game.asked).name.lower())


def encode(move: Move, game: State, edition: Edition) -> Answer:
    """The actor's move as a record. The engine has yet to judge it."""
    try:
        return _encode(move, game, edition)
    except InputError as error:
        raise IllegalMove(str(error)) from None


def decode(answer: Answer | LegalMove, game: State) -> Move:
    """The inverse of `encode`."""
    action = Action(answer.action)
    if action in (Action.OFFER, Action.COUNTER):
        deal = cast(Answer, answer).deal
        return Move(action.name.lower(), deal=deal_for(deal, game, deal.proposer))
    square = None if answer.square == NONE else answer.square
    return Move(action.name.lower(), square, answer.amount)


def deal_for(deal: Offer, game: State, seat: int) -> Deal:
    """A deal as one of its sides sees it."""
    deeds = deal.deeds[: deal.count]
    return Deal(
        other_side(deal, seat),
        give=tuple(square for square in deeds if game.owner[square] == seat),
        get=tuple(square for square in deeds if game.owner[square] != seat),
        pay=cash_paid(deal, seat),
        jail_cards=deal.jail_cards if seat == deal.proposer else -deal.jail_cards,
    )


def _encode(move: Move, game: State, edition: Edition) -> Answer:
    if not isinstance(move, Move):
        raise InputError('an answer is a Move, such as Move("pass").')
    if (action := ACTIONS.get(str(move.action))) is None:
        raise unknown("action", move.action, ACTIONS)
    answer = blank(Answer)
    answer.action, answer.amount = action, _whole(move.amount, "amount")
    answer.square = NONE
    if move.square is not None:
        is_any = action == Action.MOVE
        answer.square = edition.place(move.square) if is_any else edition.deed(move.square).number
    if action in (Action.OFFER, Action.COUNTER):
        if not isinstance(move.deal, Deal):
            raise InputError(f'it needs a deal: Move("{move.action}", deal=Deal(...)).')
        _encode_deal(move.deal, answer.deal, game, edition)
    return answer


def _encode_deal(deal: Deal, record: Offer, game: State, edition: Edition) -> None:
    record.proposer, record.partner = game.actor, _whole(deal.partner, "partner")
    record.cash, record.jail_cards = _whole(deal.pay, "pay"), _whole(deal.jail_cards, "jail_cards")
    squares = []
    for deeds, seat in ((deal.give, record.proposer), (deal.get, record.partner)):
        if not isinstance(deeds, list | tuple | set | frozenset):
            raise InputError(f"give and get are lists of properties, not {quoted(deeds)}.")
        for deed in map(edition.deed, deeds):
            if game.owner[deed.number] != seat:
                raise InputError(f"{deed.name} does not belong to the side that would give it.")
            squares.append(deed.number)
    if len(squares) > MOST_DEEDS_IN_DEAL:
        raise InputError(f"a deal takes up to {MOST_DEEDS_IN_DEAL} properties, not {len(squares)}.")
    record.count, record.deeds[: len(squares)] = len(squares), squares


def _whole(value: object, name: str) -> int:
    if not isinstance(value, int | Integral) or abs(int(value)) > _LARGEST:
        raise InputError(f"{name} must be a whole number of a sensible size, not {quoted(value)}.")
    return int(value)
