"""Deals, chances and columns, for a terminal of 80 columns."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from monocalc.bots.valuation.valuer import Trade
from monocalc.game.captions import money
from monocalc.game.edition import Edition
from monocalc.game.holdings import MORTGAGED
from monocalc.game.position import Position

WIDTH = 80


def wrapped(text: str, lead: str = "") -> str:
    """A paragraph that hangs from its lead, or from its dash if it is an item of a list."""
    indent = " " * len(lead) + "  " * text.startswith("- ")
    return textwrap.fill(
        text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )


def columns(rows: Sequence[Sequence[str]], texts: int = 1) -> list[str]:
    """Lines with the first columns to the left, and the rest, the figures, to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        room = " " * (widths[index] - cell_len(cell))
        return cell + room if index < texts else room + cell

    return ["   ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def listing(items: Iterable[str]) -> str:
    *most, last = list(items) or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def chance(share: float, digits: int = 0) -> str:
    """A percentage that never claims certainty."""
    step = 0.01 / 10**digits
    if share < step / 2:
        return f"<{step:.{digits}%}"
    return f">{1 - step:.{digits}%}" if share >= 1 - step / 2 else f"{share:.{digits}%}"


def signed(edition: Edition, amount: float) -> str:
    return "+" * (amount > 0.5) + money(edition, amount)


def goods(edition: Edition, deeds: Iterable[tuple[int, bool]], cards: int, cash: int) -> str:
    """What one side of a deal hands over. Each deed comes with whether it is mortgaged."""
    things = [edition.labels[square] + " (mortgaged)" * pledged for square, pledged in deeds]
    things += [counted(cards, "jail card")] * (cards > 0) + [money(edition, cash)] * (cash > 0)
    return listing(things)


def both_sides(position: Position, trade: Trade) -> tuple[str, str]:
    """What the proposer gives, and what they get."""

    def side(seat: int, way: int) -> str:
        held = position.players[seat].holdings.deeds
        deeds = [(square, held[square] == MORTGAGED) for square in trade.deeds if square in held]
        return goods(position.edition, deeds, way * trade.jail_cards, way * trade.pay)

    return side(trade.proposer, 1), side(trade.partner, -1)
