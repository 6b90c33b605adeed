"""Advice on a position, as text and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from monocalc.bots.trades import JAIL_CARD
from monocalc.bots.valuation.valuer import Valuer, Verdict
from monocalc.cli.advice.advisor import Advice
from monocalc.cli.advice.words import both_sides, chance, columns, counted, listing, signed, wrapped
from monocalc.game.board import HOTEL
from monocalc.game.captions import money
from monocalc.game.holdings import MORTGAGED
from monocalc.game.position import Position
from monocalc.money.changes import Change
from monocalc.money.outlook import income_on, per_round


def advice_json(valuer: Valuer, seats: Sequence[int]) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "net_per_round": per_round(valuer.position, seat).net,
            "win_chance": valuer.chances[seat],
            **(_written(Advice(valuer, seat)) if seat in seats else {}),
        }
        for seat, player in enumerate(valuer.position.players)
    ]
    return {"players": players}


def advice_text(valuer: Valuer, seats: Sequence[int]) -> str:
    position, edition = valuer.position, valuer.position.edition
    rows = [("Player", "Chance of winning", "Cash", "Net a round", "Rent in", "Rent out")]
    for seat, player in enumerate(position.players):
        flow = per_round(position, seat)
        figures = money(edition, player.cash), signed(edition, flow.net)
        rents = money(edition, flow.rent_in), money(edition, flow.rent_out)
        rows.append((player.name, chance(valuer.chances[seat]), *figures, *rents))
    pot = ["The net leaves out the Free Parking pot."] * edition.rules.free_parking_pot
    table = "\n".join(columns(rows) + pot)
    return "\n\n".join([table, *(_in_words(Advice(valuer, seat)) for seat in seats)])


def _written(advice: Advice) -> dict[str, Any]:
    states = advice.holdings_left.written()
    deeds = (advice.edition.labels[made.deed.number] for made in advice.changes)
    return {
        "changes": {deed: states[deed] for deed in deeds},
        "stay_in_jail": None if advice.staying is None else advice.stays,
        "deals": [_written_deal(advice.position, verdict) for verdict in advice.deals],
    }


def _written_deal(position: Position, verdict: Verdict) -> dict[str, Any]:
    trade, labels = verdict.trade, position.edition.labels
    mine = position.players[trade.proposer].holdings.deeds
    give = [labels[square] for square in trade.deeds if square in mine]
    get = [labels[square] for square in trade.deeds if square not in mine]
    return {
        "partner": position.players[trade.partner].name,
        "give": give + [JAIL_CARD] * trade.jail_cards,
        "get": get + [JAIL_CARD] * -trade.jail_cards,
        "pay": trade.pay,
        "after": verdict.after[trade.proposer],
    }


def _in_words(advice: Advice) -> str:
    parts = {"Build": _building, "Danger": _danger, "Jail": _jail, "Offer": _offers}
    lines = [advice.player.name]
    for heading, paragraphs in parts.items():
        for index, text in enumerate(paragraphs(advice)):
            lines.append(wrapped(text, f"  {heading if index == 0 else '':<8}"))
    return "\n".join(lines)


def _building(advice: Advice) -> Iterator[str]:
    edition = advice.edition
    if advice.changes:
        rolls = income_on(edition).model.rolls_per_turn * (len(advice.position.players) - 1)
        gain = rolls * sum(made.gain for made in advice.changes)
        yield from _steps(advice.changes)
        yield (
            f"That adds {money(edition, gain, 2 if gain < 10 else 0)} of rent a round, "
            f"and leaves {money(edition, advice.cash_left)} in cash."
        )
    elif not advice.hoards and advice.is_held_back:
        yield f"Nothing: keep {money(edition, advice.kept)} in reach for the rents ahead."
    else:
        yield "Nothing now." + " Keep the cash for a deal." * advice.saves_for_a_deal
    if advice.hoards:
        yield "Buy no hotel: it would free houses that a rival is waiting for."


def _danger(advice: Advice) -> Iterator[str]:
    edition, cash = advice.edition, advice.cash_left
    if likeliest := advice.ahead.likeliest_above(cash):
        deed, due = likeliest
        way = advice.way_to_pay(due)
        yield (
            f"{chance(advice.ahead.chance_above(cash))} chance of a rent above "
            f"{money(edition, cash)} next turn. The likeliest is "
            f"{money(edition, due)} on {edition.labels[deed.number]}"
            + (", more than can be raised." if way is None else ".")
        )
        if way:
            yield f"To pay it: {' '.join(_steps(way))}"


def _jail(advice: Advice) -> Iterator[str]:
    if advice.staying is None:
        return
    leave = "use the card" if advice.player.jail_cards else "pay to leave"
    verdict, effect = ("stay", "saves") if advice.stays else (leave, "costs")
    verdict = verdict.capitalize() if advice.is_jailed else f"If jailed, {verdict}"
    yield f"{verdict}: staying {effect} {money(advice.edition, abs(advice.staying), 2)} a turn."
    owned = sum(len(player.holdings.deeds) for player in advice.position.players)
    if advice.is_jailed and advice.stays and (unowned := len(advice.edition.deeds) - owned):
        yield f"But leave if you need a deed that is still for sale: the bank has {unowned}."


def _offers(advice: Advice) -> Iterator[str]:
    yield from deals_in_words(advice.position, advice.deals)
    if len(advice.position.players) == 2 and not advice.deals:
        yield "None: with two players, what one gains the other loses."
    elif not advice.deals:
        yield "No deal found that suits both sides."


def deals_in_words(position: Position, deals: Sequence[Verdict]) -> Iterator[str]:
    for verdict in deals:
        trade = verdict.trade
        gives, gets = both_sides(position, trade)
        before, after = verdict.before[trade.proposer], verdict.after[trade.proposer]
        partner = position.players[trade.partner].name
        points = 100 * (after - before)
        yield f"To {partner}, for a chance of {chance(after)}, up {points:.1f} points:"
        yield f"- give {gives}"
        yield f"- get {gets}"


def _steps(changes: Sequence[Change]) -> Iterator[str]:
    for doing, alike in groupby(changes, _doing):
        yield doing.format(listing(made.deed.name for made in alike))


def _doing(made: Change) -> str:
    if made.after == MORTGAGED:
        return "Clear and mortgage {}." if made.before else "Mortgage {}."
    if made.before == MORTGAGED:
        return "Lift the mortgage on {}."
    if made.after == 0:
        return "Sell all the buildings on {}."
    level = "a hotel" if made.after == HOTEL else counted(made.after, "house")
    return f"{'Build up' if made.after > made.before else 'Sell down'} to {level} on {{}}."
