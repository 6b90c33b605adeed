"""A verdict on one trade, as text and as JSON."""

from typing import Any

from monocalc.bots.valuation.valuer import Verdict
from monocalc.cli.advice.words import both_sides, chance, columns, wrapped
from monocalc.game.captions import money
from monocalc.game.position import Position
from monocalc.tables.column import number

_PRECISION = 5  # of a limit, in cash
_LEAST_CHANGE = 0.0005  # what shows as a tenth of a point


def trade_json(position: Position, verdict: Verdict) -> dict[str, Any]:
    answers = _answers(verdict)
    players = [
        {"name": player.name, "before": before, "after": after, "accepts": answers.get(seat)}
        for seat, (player, before, after) in enumerate(
            zip(position.players, verdict.before, verdict.after, strict=True)
        )
    ]
    prices = {"least": verdict.least, "most": verdict.most}
    return {"players": players, "both_gain": prices if _both_can_gain(verdict) else None}


def trade_text(position: Position, verdict: Verdict) -> str:
    trade, names = verdict.trade, [player.name for player in position.players]
    answers = {seat: "accept" if yes else "refuse" for seat, yes in _answers(verdict).items()}
    rows = [("Chance of winning", "Before", "After", "Points", "An expert would")]
    for seat in dict.fromkeys((*answers, *range(len(names)))):
        before, after = verdict.before[seat], verdict.after[seat]
        points = "+" * (after - before >= _LEAST_CHANGE) + number(100 * (after - before), 1)
        rows.append(
            (names[seat], chance(before, 1), chance(after, 1), points, answers.get(seat, ""))
        )
    gives, gets = both_sides(position, trade)
    proposer, partner = names[trade.proposer], names[trade.partner]
    deal = wrapped(f"{proposer} to {partner}: {gives}"), wrapped(f"{partner} to {proposer}: {gets}")
    closing = filter(None, (_prices(position, verdict), _others(names, verdict)))
    return "\n".join([*deal, "", *columns(rows), "", *map(wrapped, closing)])


def _answers(verdict: Verdict) -> dict[int, bool]:
    trade = verdict.trade
    return {trade.proposer: verdict.proposer_accepts, trade.partner: verdict.partner_accepts}


def _both_can_gain(verdict: Verdict) -> bool:
    return len(verdict.before) > 2 and verdict.least <= verdict.most


def _prices(position: Position, verdict: Verdict) -> str:
    trade = verdict.trade
    proposer, partner = (position.players[seat].name for seat in (trade.proposer, trade.partner))
    least, most = (money(position.edition, abs(end)) for end in (verdict.least, verdict.most))
    if len(position.players) == 2 and abs(verdict.least - verdict.most) <= _PRECISION:
        payee = partner if verdict.most >= 0 else proposer
        return f"With two players, both cannot gain. It is even with {most} paid to {payee}."
    if not _both_can_gain(verdict):
        return "There is no sum of cash at which both gain."
    if verdict.least >= 0:
        return f"Both gain at any price from {least} to {most}, paid to {partner}."
    if verdict.most <= 0:
        return f"Both gain at any price from {most} to {least}, paid to {proposer}."
    return f"Both gain at any price from {least} paid to {proposer} to {most} paid to {partner}."


def _others(names: list[str], verdict: Verdict) -> str:
    others = [seat for seat in range(len(names)) if seat not in _answers(verdict)]
    change = sum(verdict.after[seat] - verdict.before[seat] for seat in others)
    if abs(change) < _LEAST_CHANGE:
        return ""
    who = "the others" if len(others) > 1 else names[others[0]]
    return f"It {'gives' if change > 0 else 'costs'} {who} {100 * abs(change):.1f} points."
