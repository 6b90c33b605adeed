"""A trade as people type it, checked against a position. Nothing here is compiled."""

from collections.abc import Iterable

from monocalc.bots.valuation.valuer import Trade
from monocalc.game import values
from monocalc.game.captions import money
from monocalc.game.edition import Edition
from monocalc.game.errors import InputError
from monocalc.game.holdings import MORTGAGED
from monocalc.game.position import Player, Position
from monocalc.money.plans import most_to_raise

JAIL_CARD = "jail card"
_CARD_NAMES = ("card", "jail", "jail_card", "jailcard", "jail_free", "get_out_of_jail")


def read_trade(
    position: Position,
    proposer: int,
    partner: int,
    give: Iterable[str],
    get: Iterable[str],
    pay: int,
) -> Trade:
    """The trade in which the proposer gives and gets deeds or jail cards, if the rules allow it."""
    sides = position.players[proposer], position.players[partner]
    if proposer == partner:
        raise InputError(f"a trade is between two players, and {sides[0].name} is named twice.")
    given, cards_given = _handed_over(position, sides[0], give)
    got, cards_got = _handed_over(position, sides[1], get)
    if not given and not got and cards_given == cards_got:
        raise InputError("a trade needs at least one deed or jail card to change hands.")
    _check_funds(*sides, given, got, pay)
    _check_funds(*sides[::-1], got, given, -pay)
    return Trade(proposer, partner, (*given, *got), pay, cards_given - cards_got)


def is_jail_card(edition: Edition, name: str) -> bool:
    if not name.strip() or name.strip() in (deed.name for deed in edition.deeds):
        return False
    return values.key(name).removesuffix("_card").removesuffix("_free") in _CARD_NAMES


def _handed_over(position: Position, giver: Player, names: Iterable[str]) -> tuple[list[int], int]:
    edition, squares, cards = position.edition, list[int](), 0
    for name in names:
        if is_jail_card(edition, name):
            cards += 1
            continue
        deed = edition.deed(name)
        if deed.number not in giver.holdings.deeds:
            owners = (p.name for p in position.players if deed.number in p.holdings.deeds)
            raise InputError(
                f"{deed.name} belongs to {next(owners, 'the bank')}, not {giver.name}."
            )
        if any(
            giver.holdings.deeds.get(d.number, 0) > 0 for d in edition.groups[deed.group].squares
        ):
            raise InputError(
                f"{deed.name} cannot be traded while its set has buildings. Sell them first."
            )
        if deed.number in squares:
            raise InputError(f"{deed.name} is listed twice.")
        squares.append(deed.number)
    if cards > giver.jail_cards:
        raise InputError(f"{giver.name} has too few jail cards: {giver.jail_cards}, not {cards}.")
    return squares, cards


def _check_funds(player: Player, other: Player, given: list[int], got: list[int], pay: int) -> None:
    """A side may sell and mortgage to pay, and owes interest on mortgaged deeds that it gets."""
    edition = player.holdings.edition
    funds = player.cash + most_to_raise(player.holdings) - pay
    for square in given:
        funds -= edition.squares[square].loan * (player.holdings.deeds[square] != MORTGAGED)
    for square in got:
        loan, is_mortgaged = edition.squares[square].loan, other.holdings.deeds[square] == MORTGAGED
        funds += -edition.rules.interest(loan) if is_mortgaged else loan
    if funds < 0:
        raise InputError(
            f"{player.name} would be {money(edition, -funds)} short, "
            "even after selling and mortgaging everything."
        )
