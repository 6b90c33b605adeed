"""The judgement of a trade, as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from monocalc.cli.advice.words import (
    ABOUT_MARGINS,
    TWO_PLAYERS,
    both_sides,
    chance_within,
    columns,
    cost_of,
    interest_in_words,
    named,
    points_within,
    price_json,
    price_within,
    wrapped,
)
from monocalc.games.adviser import Adviser, Judgement, Prospect
from monocalc.games.trades import Trade
from monocalc.rules.captions import money
from monocalc.rules.position import Position


def trade_json(adviser: Adviser, trade: Trade) -> dict[str, Any]:
    judged = adviser.judge(trade)

    def written(seat: int) -> dict[str, Any]:
        before, after, side = judged.before[seat], judged.after[seat], judged.sides.get(seat)
        limit = side.limit if side else None
        return {
            "before": before.value,
            "after": after.value,
            "margin": after.margin,
            "before_margin": before.margin,
            "gain_margin": judged.gains[seat].margin,
            "advice": _advice(judged, seat) or None,
            "limit": limit and {"pay": limit.value, **price_json(limit)},
        }

    players = [{"name": p.name, **written(s)} for s, p in enumerate(adviser.position.players)]
    prices = judged.both_gain
    return {"players": players, "both_gain": prices and {"least": prices[0], "most": prices[1]}}


def trade_text(adviser: Adviser, trade: Trade) -> str:
    position, judged = adviser.position, adviser.judge(trade)
    names = [player.name for player in position.players]
    rows: list[Sequence[str]] = [
        ("Chance of winning", "If refused", "If made", "Change, in points", "Advice")
    ]
    for seat in dict.fromkeys((*judged.sides, *range(len(names)))):
        chances = map(chance_within, (judged.before[seat], judged.after[seat]))
        rows.append(
            (names[seat], *chances, points_within(judged.gains[seat]), _advice(judged, seat))
        )
    gives, gets = both_sides(position, trade)
    proposer, partner = names[trade.proposer], names[trade.partner]
    deal = [f"From {named(proposer)}: {gives}", f"From {named(partner)}: {gets}"]
    deal = list(map(wrapped, [*deal, *interest_in_words(position, trade)]))
    closing = [_limit(position, judged, seat) for seat in judged.sides]
    priced = [side for side in judged.sides.values() if not (side.limit and side.limit.is_moot)]
    closing += [_prices(position, judged)] * (len(priced) == 2)
    if len(priced) == 2 and all(side.is_even for side in priced):
        closing = ["The deal is about even with no cash."]
    if any(side.is_loan for side in priced):
        closing.append(
            "The bots' games gave a lower price, but a property is always worth at least its "
            "mortgage value. These figures allow for that."
        )
    return "\n".join([*deal, "", *columns(rows), ABOUT_MARGINS, "", *map(wrapped, closing)])


def deals_in_words(position: Position, deals: Sequence[Prospect]) -> Iterator[str]:
    for deal in deals:
        trade, gain = deal.trade, deal.gain
        gives, gets = both_sides(position, trade)
        yield f"Offer {gives} to {named(position.players[trade.partner].name)} for {gets}."
        yield cost_of("It", gain)


def _advice(judged: Judgement, seat: int) -> str:
    if not (side := judged.sides.get(seat)):
        return ""
    return "close call" if side.is_close else "accept" if side.accepts else "refuse"


def _limit(position: Position, judged: Judgement, seat: int) -> str:
    name, limit = position.players[seat].name, judged.sides[seat].limit
    if not limit:
        return f"{name} should ask for more than the other player can raise."
    if limit.is_moot:
        return f"The price hardly matters to {named(name)}: it will not change who wins."
    price = price_within(position.edition, limit)
    return f"{name} should {'pay at most' if limit.value >= 0 else 'ask for at least'} {price}."


def _prices(position: Position, judged: Judgement) -> str:
    if len(position.players) == 2:
        return TWO_PLAYERS
    if not judged.both_gain:
        return "No price was found at which both would gain."
    trade, (least, most) = judged.trade, judged.both_gain
    proposer, partner = (
        named(position.players[seat].name) for seat in (trade.proposer, trade.partner)
    )
    low, high = (money(position.edition, abs(end)) for end in (least, most))
    if least >= 0:
        return f"Both would gain if {proposer} paid between {low} and {high}."
    if most <= 0:
        return f"Both would gain if {partner} paid between {high} and {low}."
    return f"Both would gain if {proposer} paid up to {high}, or {partner} paid up to {low}."
