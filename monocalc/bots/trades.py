"""A trade as people type it, checked against a position."""

import re
from collections.abc import Iterable
from contextlib import suppress

from monocalc.bots.valuation.valuer import Trade
from monocalc.game import values
from monocalc.game.board import Square
from monocalc.game.captions import money
from monocalc.game.edition import Edition
from monocalc.game.errors import InputError, unknown
from monocalc.game.position import Player, Position
from monocalc.play.engine.deals import shortfall
from monocalc.play.engine.setup import board_of, new_game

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
        raise InputError("a trade needs at least one property or jail card to change hands.")
    trade = Trade(proposer, partner, (*given, *got), pay, cards_given - cards_got)
    game, board = new_game(position), board_of(position.edition)
    for seat in (proposer, partner):
        if short := shortfall(game, board, trade.offer(), seat, 0):
            raise InputError(
                f"{position.players[seat].name} would be {money(position.edition, short)} short, "
                "even after selling and mortgaging everything."
            )
    return trade


def is_jail_card(edition: Edition, name: str) -> bool:
    if not name.strip() or name.strip() in (deed.name for deed in edition.deeds):
        return False
    return values.key(name).removesuffix("_card").removesuffix("_free") in _CARD_NAMES


def deeds_named(edition: Edition, name: str) -> tuple[Square, ...]:
    """A set by its name, or one deed by its name or number: `oranges`, `illinois`, `#24`."""
    for spelling in (name, name.removesuffix("s")):
        with suppress(InputError):
            return edition.group(spelling).squares
    try:
        return (edition.deed(re.sub(r"^#(?=\d+$)", "", name)),)
    except InputError as error:
        if not str(error).startswith("unknown square '"):
            raise
    sets = (group.name for group in edition.groups.values())
    raise unknown("property or set", name, [*(deed.name for deed in edition.deeds), *sets])


def _handed_over(position: Position, giver: Player, names: Iterable[str]) -> tuple[list[int], int]:
    edition, squares, cards = position.edition, list[int](), 0
    for name in names:
        if is_jail_card(edition, name):
            cards += 1
            continue
        for deed in _tradable(position, giver, deeds_named(edition, name)):
            if deed.number in squares:
                raise InputError(f"{deed.name} is listed twice.")
            squares.append(deed.number)
    if cards > giver.jail_cards:
        raise InputError(f"{giver.name} has too few jail cards: {giver.jail_cards}, not {cards}.")
    return squares, cards


def _tradable(position: Position, giver: Player, deeds: tuple[Square, ...]) -> list[Square]:
    """Those that a player holds, of some deeds of one set."""
    states, first = giver.holdings.deeds, deeds[0]
    if not (held := [deed for deed in deeds if deed.number in states]):
        owners = (p.name for p in position.players if first.number in p.holdings.deeds)
        raise InputError(f"{first.name} belongs to {next(owners, 'the bank')}, not {giver.name}.")
    if any(states.get(deed.number, 0) > 0 for deed in position.edition.groups[first.group].squares):
        raise InputError(
            f"{first.name} cannot be traded while its set has buildings. Sell them first."
        )
    return held
