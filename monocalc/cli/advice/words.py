"""Deals, chances and columns, for a terminal of 80 columns."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from monocalc.games.adviser import Estimate, Price
from monocalc.games.trades import Trade
from monocalc.rules.board import Group, Kind
from monocalc.rules.captions import money
from monocalc.rules.edition import Edition
from monocalc.rules.position import MORTGAGED, Position
from monocalc.tables.column import number

WIDTH = 80
YOU = "You"
TWO_PLAYERS = "With two players, one gains what the other loses."
ABOUT_MARGINS = "The figure after ± is the margin of error, in percentage points."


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


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def named(name: str) -> str:
    """A name in the middle of a sentence."""
    return "you" if name == YOU else name


def the_set(group: Group) -> str:
    """`the Orange set`, `the Utilities`."""
    return f"the {group.name}" + " set" * (group.kind is Kind.STREET)


def chance(share: float) -> str:
    """A percentage that never claims certainty."""
    return "<1%" if share < 0.005 else ">99%" if share >= 0.995 else f"{share:.0%}"


def chance_within(estimate: Estimate) -> str:
    """`37% ± 3`. A margin is rounded up, so that it promises no more than is known."""
    return f"{chance(estimate.value)} ± {math.ceil(100 * estimate.margin)}"


def points_within(estimate: Estimate, signed: bool = True) -> str:
    """A change in a chance: `+2.1 ± 0.9`."""
    points = round(100 * estimate.value, 1)
    size = "+" * (points > 0) + number(points, 1) if signed else number(abs(points), 1)
    return f"{size} ± {max(100 * estimate.margin, 0.1):.1f}"


def price_within(edition: Edition, price: Price) -> str:
    amount = money(edition, abs(price.value))
    if price.is_vague:
        return f"{amount} or so (the trials cannot pin this price down)"
    return amount + f" (give or take {money(edition, price.margin)})" * (price.margin > 0)


def price_json(price: Price) -> dict[str, int | str]:
    certainty = "moot" if price.is_moot else "vague" if price.is_vague else "clear"
    return {"margin": price.margin, "certainty": certainty}


def cost_of(choice: str, gain: Estimate) -> str:
    """What another choice does to the chance of winning."""
    if gain.is_close:
        return (
            f"- {choice} is a close call: "
            f"it changes the chance of winning by {points_within(gain)} points."
        )
    verb = "raises" if gain.value > 0 else "lowers"
    return f"- {choice} {verb} the chance of winning by {points_within(gain, signed=False)} points."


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


def interest_in_words(position: Position, trade: Trade) -> Iterator[str]:
    """What each side owes the bank at once, on the mortgaged deeds that it gets."""
    edition, players = position.edition, position.players
    for taker, giver in ((trade.proposer, trade.partner), (trade.partner, trade.proposer)):
        pledged = (n for n in trade.deeds if players[giver].holdings.deeds.get(n) == MORTGAGED)
        if due := sum(edition.rules.interest(edition.squares[n].loan) for n in pledged):
            name, interest = players[taker].name, money(edition, due)
            yield f"{name} would also pay the bank {interest} in mortgage interest."
