"""Advice on a position, as text and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from monocalc.bots.trades import JAIL_CARD
from monocalc.bots.valuation.valuer import Valuer, Verdict
from monocalc.cli.advice.words import (
    both_sides,
    chance,
    columns,
    counted,
    listing,
    signed,
    wrapped,
)
from monocalc.game.board import HOTEL
from monocalc.game.captions import money
from monocalc.game.holdings import MORTGAGED
from monocalc.game.position import Position
from monocalc.money.changes import Change
from monocalc.money.outlook import RentsAhead, gain_from_staying, income_on, per_round
from monocalc.money.plans import how_to_raise, most_to_raise
from monocalc.money.spending import changed, spending, supply_in

DEALS = 2
RISK = 0.1  # of a rent next turn that forces a sale of buildings, once the advice is followed


class Advice:
    """For one player, as if nobody else acted first."""

    def __init__(self, valuer: Valuer, seat: int) -> None:
        self.position, self.seat = valuer.position, seat
        self.edition, self.player = self.position.edition, self.position.players[seat]
        self.ahead = RentsAhead(self.position, seat)
        self.kept = self.ahead.cover(RISK)
        self.changes = spending(self.position, seat, self.kept)
        self.staying = None if self.edition.jail is None else gain_from_staying(self.position, seat)
        self.deals = valuer.best_trades(seat, DEALS)
        if self.deals and not any(made.after > 0 for made in self.changes):
            self.changes = []  # a deal is a better use for the cash than lifting a mortgage

    def written(self) -> dict[str, Any]:
        states = changed(self.player.holdings, self.changes).written()
        deeds = (self.edition.labels[made.deed.number] for made in self.changes)
        return {
            "changes": {deed: states[deed] for deed in deeds},
            "stay_in_jail": None if self.staying is None else self.staying > 0,
            "deals": [self._written_deal(verdict) for verdict in self.deals],
        }

    def __str__(self) -> str:
        parts = {"Build": self._building(), "Danger": self._danger(), "Jail": self._jail()}
        parts["Offer"] = deals_in_words(self.position, self.deals)
        lines = [self.player.name]
        for heading, paragraphs in parts.items():
            for index, text in enumerate(paragraphs):
                lines.append(wrapped(text, f"  {heading if index == 0 else '':<8}"))
        return "\n".join(lines)

    def _building(self) -> Iterator[str]:
        if self.changes:
            rolls = income_on(self.edition).model.rolls_per_turn * (len(self.position.players) - 1)
            gain = rolls * sum(made.gain for made in self.changes)
            yield from _steps(self.changes)
            yield (
                f"That adds {money(self.edition, gain, 2 * (gain < 10))} of rent a round, "
                f"and leaves {money(self.edition, self._cash_left())} in cash."
            )
        elif self.kept > self.player.cash:
            yield f"Nothing: keep {money(self.edition, self.kept)} in reach for the rents ahead."
        else:
            yield "Nothing now." + " Keep the cash for a deal." * bool(self.deals)

    def _danger(self) -> Iterator[str]:
        cash, holdings = self._cash_left(), changed(self.player.holdings, self.changes)
        if likeliest := self.ahead.likeliest_above(cash):
            deed, due = likeliest
            yield (
                f"{chance(self.ahead.chance_above(cash))} chance of a rent above "
                f"{money(self.edition, cash)} next turn. The likeliest is "
                f"{money(self.edition, due)} on {self.edition.labels[deed.number]}"
                + (", more than can be raised." if due > cash + most_to_raise(holdings) else ".")
            )
            if due <= cash + most_to_raise(holdings):
                supply = supply_in(self.position)
                supply = supply._replace(
                    houses=supply.houses + self.player.holdings.houses - holdings.houses
                )
                steps = _steps(how_to_raise(income_on(self.edition), holdings, due - cash, supply))
                yield f"To pay it: {' '.join(steps)}"

    def _jail(self) -> Iterator[str]:
        if self.staying is None:
            return
        leave = "use the card" if self.player.jail_cards else "pay to leave"
        verdict = "stay" if self.staying > 0 else leave
        is_jailed = self.player.at == self.edition.in_jail
        yield (
            f"{verdict.capitalize() if is_jailed else f'If jailed, {verdict}'}: staying "
            f"{'saves' if self.staying > 0 else 'costs'} "
            f"{money(self.edition, abs(self.staying), 2)} a turn."
        )
        unowned = len(self.edition.deeds) - sum(
            len(p.holdings.deeds) for p in self.position.players
        )
        if is_jailed and self.staying > 0 and unowned:
            yield f"That gives no worth to the {counted(unowned, 'deed')} still for sale."

    def _cash_left(self) -> int:
        return self.player.cash + sum(made.cash for made in self.changes)

    def _written_deal(self, verdict: Verdict) -> dict[str, Any]:
        trade, labels, mine = verdict.trade, self.edition.labels, self.player.holdings.deeds
        give = [labels[square] for square in trade.deeds if square in mine]
        get = [labels[square] for square in trade.deeds if square not in mine]
        return {
            "partner": self.position.players[trade.partner].name,
            "give": give + [JAIL_CARD] * trade.jail_cards,
            "get": get + [JAIL_CARD] * -trade.jail_cards,
            "pay": trade.pay,
            "after": verdict.after[self.seat],
        }


def advice_json(valuer: Valuer, seats: Sequence[int]) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "net_per_round": per_round(valuer.position, seat).net,
            "win_chance": valuer.chances[seat],
            **(Advice(valuer, seat).written() if seat in seats else {}),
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
    return "\n\n".join(["\n".join(columns(rows) + pot), *(str(Advice(valuer, s)) for s in seats)])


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
    if not deals:
        yield "No deal found that suits both sides."


def _steps(changes: Sequence[Change]) -> Iterator[str]:
    for doing, alike in groupby(changes, _doing):
        yield doing.format(listing(made.deed.name for made in alike))


def _doing(made: Change) -> str:
    if made.after == MORTGAGED:
        return "Clear and mortgage {}." if made.before else "Mortgage {}."
    if made.before == MORTGAGED:
        return "Lift the mortgage on {}."
    level = "a hotel" if made.after == HOTEL else counted(made.after, "house")
    return f"{'Build up' if made.after > made.before else 'Sell down'} to {level} on {{}}."
