"""The adviser's answers as `advise` and `trade` print them: as text, or as JSON.

Each player is advised as if nobody acted first.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from monocalc.cli.text import columns, wrapped
from monocalc.engine.adviser.records import Limit
from monocalc.engine.game.codes import Ask
from monocalc.engine.game.ledger import is_standing
from monocalc.engine.words.speech import Part
from monocalc.games.adviser import Advice, Adviser, Alternative, Estimate
from monocalc.games.moves import deal_for
from monocalc.games.trades import JAIL_CARD
from monocalc.messages import say
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError, quoted

Json = dict[str, Any]


def paragraphs(advice: Advice) -> Iterator[str]:
    """The advice with its reason, and then the other choices as a list."""
    yield advice.told.joined(Part.VERDICT)
    yield advice.told.joined(Part.REASON, Part.RULE)
    yield from (f"- {other}" for other in advice.told.of(Part.OTHER))


def plan_of(offers: Sequence[Advice], building: Advice, *more: Advice) -> list[tuple[str, Advice]]:
    """A turn's steps in order, each with its order in words. A step with no choice is left out."""
    offers = [offer for offer in offers if not offer.found.is_slight]
    steps = [*offers, *[building] * (len(building.choices) > 1), *more]
    leads = [f"{say('if-refused-then')} " * (0 < at <= len(offers)) for at in range(len(steps))]
    return [
        (lead * (step not in more) + step.told.joined(Part.VERDICT), step)
        for lead, step in zip(leads, steps, strict=True)
    ]


def plan_lines(plan: Sequence[tuple[str, Advice]]) -> Iterator[str]:
    for count, (action, advice) in enumerate(plan, 1):
        yield wrapped(action, f"  {count}. ")
        yield from (wrapped(text, " " * 5) for text in list(paragraphs(advice))[1:])
    if not plan:
        yield wrapped(say("nothing-to-do-now"), "  ")


def _reason_json(advice: Advice) -> Json:
    return {"reason": advice.told.joined(Part.REASON), "rule": advice.told.rule}


def within(chance: Estimate) -> str:
    return say("chance-within", chance=chance.value, margin=chance.margin)


# A position.


def position_json(adviser: Adviser, seats: Sequence[int]) -> Json:
    rows = zip(adviser.position.players, adviser.prospects(), adviser.chances, strict=True)
    players = [
        {"name": player.name, "net_per_round": ahead.net, "win_chance": chance, "margin": margin}
        for player, ahead, (chance, margin) in rows
    ]
    for seat in seats:
        players[seat] |= _Turn(adviser, seat).json()
    return {"players": players}


def position_text(adviser: Adviser, seats: Sequence[int]) -> str:
    edition, players = adviser.edition, adviser.position.players
    headings = "player", "chance-of-winning", "column-cash", "income-a-round", "rent-in", "rent-out"
    rows = [list(map(say, headings))]
    for player, ahead, chance in zip(players, adviser.prospects(), adviser.chances, strict=True):
        sums = player.cash, ahead.net, ahead.rent_in, ahead.rent_out
        cash, net, *rents = (say("cash", edition, amount=round(amount)) for amount in sums)
        rows.append([player.name, within(chance), cash, "+" * (ahead.net > 0.5) + net, *rents])
    notes = [say("about-incomes"), *[say("pot-left-out")] * edition.rules.free_parking_pot]
    table = "\n".join([*columns(rows), "", wrapped(" ".join(notes))])
    return "\n\n".join([table, *(_Turn(adviser, seat).text() for seat in seats)])


class _Turn:
    """All the advice for one player."""

    def __init__(self, adviser: Adviser, seat: int) -> None:
        self.adviser, self.seat, edition = adviser, seat, adviser.edition
        self.player = adviser.position.players[seat]
        in_jail = self.player.at == edition.in_jail
        jail = [adviser.ask(Ask.JAIL, seat)] if in_jail else []
        stays = any(advice.choices[0].move.action == "try" for advice in jail)
        self.building = adviser.ask(Ask.MANAGE, seat, stays=stays)
        can_throw = edition.rules.speed_die and not self.player.first_lap
        self.triple = adviser.ask(Ask.TRIPLE, seat) if can_throw else None
        self.offers, self.no_offer = adviser.offers(seat)
        self.plan = plan_of(self.offers, self.building, *jail)

    def json(self) -> Json:
        adviser, (best, *others) = self.adviser, self.building.choices
        jail = [] if adviser.edition.jail is None else adviser.ask(Ask.JAIL, self.seat).choices
        return {
            "plan": [{"action": action, **_reason_json(step)} for action, step in self.plan],
            "changes": self._changes(best),
            "stay_in_jail": jail[0].move.action == "try" if jail else None,
            "deals": [_deal_json(adviser, offer) for offer in self.offers],
            "other_choices": [{"changes": self._changes(o), **_gain(o)} for o in others]
            + [{"jail": other.move.action, **_gain(other)} for other in jail[1:]],
            **({"triple": _moves_json(adviser.edition, self.triple)} if self.triple else {}),
        }

    def text(self) -> str:
        triple = self.triple.told.of(Part.VERDICT, Part.REASON) if self.triple else []
        notes = [
            self.no_offer * all(offer.found.is_slight for offer in self.offers),
            " ".join(self._danger()),
            " ".join([say("after-triple"), *triple]) * bool(triple),
            self.building.told.joined(Part.NOTE),
        ]
        lines = [*plan_lines(self.plan), *(wrapped(note, "  ") for note in notes if note)]
        return "\n".join([self.player.name, *lines])

    def _changes(self, choice: Alternative) -> Json:
        before, after = self.player.holdings.written(), choice.holdings.written()
        return {deed: state for deed, state in after.items() if state != before[deed]}

    def _danger(self) -> Iterator[str]:
        yield from self.building.told.of(Part.RISK)
        if bill := self.building.found.bill:
            best, players = self.building.choices[0], list(self.adviser.position.players)
            players[self.seat] = replace(self.player, holdings=best.holdings, cash=best.cash)
            built = Adviser(replace(self.adviser.position, players=tuple(players)), trials=0)
            raising = built.ask(Ask.DEBT, self.seat, detail=bill)
            yield say("to-pay-it", plan=raising.told.joined(Part.VERDICT))


def _gain(choice: Alternative) -> Json:
    return {"gain": choice.gain.value, "margin": choice.gain.margin}


def _moves_json(edition: Edition, advice: Advice) -> list[Json]:
    return [
        {"square": edition.labels[int(choice.move.square or 0)], **_gain(choice)}
        for choice in advice.choices
    ]


def _deal_json(adviser: Adviser, offer: Advice) -> Json:
    deal, labels = deal_for(offer.found.deal, adviser.game, offer.seat), adviser.edition.labels
    give, get = ([labels[int(square)] for square in deeds] for deeds in (deal.give, deal.get))
    return {
        "partner": adviser.position.players[deal.partner].name,
        "give": give + [JAIL_CARD] * deal.jail_cards,
        "get": get + [JAIL_CARD] * -deal.jail_cards,
        "pay": deal.pay,
        "after": offer.after[offer.seat].value,
        "margin": offer.after[offer.seat].margin,
    }


# An auction, and the Bus.


def auction(adviser: Adviser, seats: Sequence[int], name: str, as_json: bool) -> str | Json:
    edition, players = adviser.edition, adviser.position.players
    deed = edition.deed(name)
    for player in players:
        if deed.number in player.holdings.deeds:
            raise InputError(f"{deed.name} belongs to {player.name}, so the bank cannot sell it.")
    label, written = edition.labels[deed.number], [{"name": player.name} for player in players]
    lines = [wrapped(say("at-list-price", edition, square=label, amount=deed.price))]
    for seat in seats:
        advice = adviser.ask(Ask.BID, seat, detail=deed.number)
        limit = advice.found.limits[seat]
        written[seat] |= _limit_json(limit, most_to_bid=limit.price, rivals_most=limit.rivals_most)
        written[seat] |= _reason_json(advice)
        lines += ["", players[seat].name, *(wrapped(text, "  ") for text in paragraphs(advice))]
    return {"deed": label, "players": written} if as_json else "\n".join(lines)


def _limit_json(limit: Limit, **prices: int) -> Json:
    certainty = "moot" if limit.is_moot else "vague" if limit.is_vague else "clear"
    return {**prices, "margin": limit.margin, "certainty": certainty}


def bus(adviser: Adviser, seat: int, given: str, as_json: bool) -> str | Json:
    edition, player = adviser.edition, adviser.position.players[seat]
    if not edition.rules.speed_die:
        raise InputError("only the Speed Die has a Bus. Add --rule speed_die=true.")
    if len(dice := re.split(r"[\s,+]+", given.strip())) != 2:
        raise InputError(f"expected the two white dice, such as 2,5, not {quoted(given)}.")
    first, second = (values.whole(die, 1, edition.rules.sides) for die in dice)
    advice = adviser.ask(Ask.BUS, seat, dice=[first, second])
    if as_json:
        return {"name": player.name, "bus": _moves_json(edition, advice), **_reason_json(advice)}
    thrown = {"first": first, "second": second, "square": edition.labels[player.at]}
    heading = wrapped(say("after-bus", who=player.name, **thrown))
    return "\n".join([heading, *(wrapped(text, "  ") for text in paragraphs(advice))])


# A trade.


def trade_json(adviser: Adviser, advice: Advice) -> Json:
    def written(seat: int, name: str) -> Json:
        limit, ruling = advice.found.limits[seat], _ruling(advice, seat)
        has_limit = ruling and not limit.is_out_of_reach
        return {
            "name": name,
            "before": advice.before[seat].value,
            "after": advice.after[seat].value,
            "margin": advice.after[seat].margin,
            "before_margin": advice.before[seat].margin,
            "gain_margin": advice.gains[seat].margin,
            "advice": ruling or None,
            "limit": _limit_json(limit, pay=limit.price) if has_limit else None,
        }

    found, players = advice.found, enumerate(adviser.position.players)
    return {
        "players": [written(seat, player.name) for seat, player in players],
        "both_gain": {"least": found.least, "most": found.most} if found.has_range else None,
        **_reason_json(advice),
    }


def trade_text(adviser: Adviser, advice: Advice) -> str:
    trade, told, players = advice.trade, advice.told, adviser.position.players
    headings = "chance-of-winning", "if-refused", "if-made", "change-in-points", "advice"
    rows = [list(map(say, headings))]
    for seat in dict.fromkeys((trade.proposer, trade.partner, *range(len(players)))):
        gain, margin = advice.gains[seat]
        if is_standing(adviser.game, seat):
            chances = within(advice.before[seat]), within(advice.after[seat])
            change = say("change-within", chance=gain, margin=margin)
            rows.append([players[seat].name, *chances, change, _ruling(advice, seat)])
    other = players[trade.proposer + trade.partner - advice.seat].name
    closing = dict.fromkeys(told.of(Part.LIMIT, Part.RANGE, Part.NOTE))
    lines = [*map(wrapped, told.of(Part.GOODS)), "", *columns(rows), say("about-margins"), ""]
    why = [
        told.joined(Part.VERDICT, Part.REASON, Part.RULE),
        say("their-side", whom=other, reason=told.joined(Part.THEIRS)),
    ]
    return "\n".join([*lines, *map(wrapped, [*why, *closing])])


def _ruling(advice: Advice, seat: int) -> str:
    limit = advice.found.limits[seat]
    if seat not in (advice.trade.proposer, advice.trade.partner):
        return ""
    return "close call" if limit.is_close else "accept" if limit.accepts else "refuse"
