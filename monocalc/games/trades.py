"""Trades: as people type them, and as the model values them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL, Offer
from monocalc.engine.valuation.bargaining import NEUTRAL, Prices, Stance, price_deal, value_position
from monocalc.engine.valuation.records import Worksheet
from monocalc.games.models import net_of, shipped
from monocalc.games.setup import board_of, new_game, odds_of, sizes
from monocalc.rules import values
from monocalc.rules.board import Square
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, unknown
from monocalc.rules.position import Player, Position
from monocalc.runtime.host import run
from monocalc.runtime.records import blank, filled

JAIL_CARD = "jail card"
_CARD_NAMES = ("card", "jail", "jail_card", "jailcard", "jail_free", "get_out_of_jail")


@dataclass(frozen=True)
class Trade:
    """Between two players, by their index in the position. Each deed goes to the other side."""

    proposer: int
    partner: int
    deeds: tuple[int, ...] = ()  # squares
    pay: int = 0  # from the proposer to the partner; negative the other way
    jail_cards: int = 0  # likewise

    @classmethod
    def of(cls, deal: Offer) -> "Trade":
        deeds = tuple(sorted(deal.deeds[: deal.count]))
        return cls(deal.proposer, deal.partner, deeds, deal.cash, deal.jail_cards)

    def offer(self) -> Offer:
        """As the engine's record."""
        if len(deeds := list(dict.fromkeys(self.deeds))) > MOST_DEEDS_IN_DEAL:
            raise InputError(f"a deal takes up to {MOST_DEEDS_IN_DEAL} deeds, not {len(deeds)}.")
        sides = {"proposer": self.proposer, "partner": self.partner, "jail_cards": self.jail_cards}
        return filled(
            blank(Offer), {**sides, "cash": self.pay, "count": len(deeds), "deeds": deeds}
        )


class Valuer:
    """One position, valued by the shipped network."""

    def __init__(self, position: Position) -> None:
        self.position = position
        edition, self._seats = position.edition, len(position.players)
        self._odds, self._sheet = odds_of(edition), blank(Worksheet, **sizes(edition))
        self._sheet.net = net_of(shipped(edition).weights)
        run(value_position, new_game(position), board_of(edition), self._odds, self._sheet)
        self.chances = tuple(self._sheet.before[: self._seats])
        self.features = [row[:] for row in self._sheet.inputs[: self._seats]]

    def after(self, trade: Trade) -> tuple[float, ...]:
        """Every player's chance once a trade is made."""
        return tuple(self.judge(trade).after[: self._seats])

    def judge(self, trade: Trade) -> Prices:
        sides = (trade.proposer, trade.partner)
        for square in trade.deeds:
            if self._sheet.owner[square] not in sides:
                names = " nor ".join(self.position.players[seat].name for seat in sides)
                raise InputError(f"neither {names} owns {self.position.edition.labels[square]}.")
        stance, found = filled(blank(Stance), NEUTRAL), blank(Prices)
        run(price_deal, self._sheet, self._odds, stance, trade.offer(), found)
        return found


def read_trade(
    position: Position,
    proposer: int,
    partner: int,
    give: Iterable[str],
    get: Iterable[str],
    pay: int,
) -> Trade:
    """The trade in which the proposer gives and gets deeds or jail cards."""
    sides = position.players[proposer], position.players[partner]
    if proposer == partner:
        raise InputError(f"a trade is between two players, and {sides[0].name} is named twice.")
    given, cards_given = _handed_over(position, sides[0], give)
    got, cards_got = _handed_over(position, sides[1], get)
    if not given and not got and cards_given == cards_got:
        raise InputError("a trade needs at least one property or jail card to change hands.")
    return Trade(proposer, partner, (*given, *got), pay, cards_given - cards_got)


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
        for deed in _held(position, giver, deeds_named(edition, name)):
            if deed.number in squares:
                raise InputError(f"{deed.name} is listed twice.")
            squares.append(deed.number)
    return squares, cards


def _held(position: Position, giver: Player, deeds: tuple[Square, ...]) -> list[Square]:
    """Those that a player holds, of some deeds of one set."""
    states, first = giver.holdings.deeds, deeds[0]
    if not (held := [deed for deed in deeds if deed.number in states]):
        owners = (p.name for p in position.players if first.number in p.holdings.deeds)
        raise InputError(f"{first.name} belongs to {next(owners, 'the bank')}, not {giver.name}.")
    return held
