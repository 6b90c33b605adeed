"""Advice on a position, as text and as JSON. Each player is advised as if nobody acted first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from monocalc.cli.advice.bus import moves_json
from monocalc.cli.advice.decisions import (
    jail_in_words,
    left_by,
    moves_in_words,
    plan_in_words,
    steps_between,
    steps_in_words,
)
from monocalc.cli.advice.trade import deals_in_words
from monocalc.cli.advice.words import (
    ABOUT_MARGINS,
    TWO_PLAYERS,
    chance,
    chance_within,
    columns,
    signed,
    wrapped,
)
from monocalc.games.adviser import Adviser, Choice, Prospect
from monocalc.games.trades import JAIL_CARD
from monocalc.money.danger import RentsAhead
from monocalc.money.outlook import per_round
from monocalc.money.plans import most_to_raise
from monocalc.rules.captions import money
from monocalc.rules.position import Position


def advice_json(adviser: Adviser, seats: Sequence[int]) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "net_per_round": per_round(adviser.position, seat).net,
            "win_chance": adviser.chances[seat].value,
            "margin": adviser.chances[seat].margin,
            **(_written(adviser, seat) if seat in seats else {}),
        }
        for seat, player in enumerate(adviser.position.players)
    ]
    return {"players": players}


def advice_text(adviser: Adviser, seats: Sequence[int]) -> str:
    position, edition = adviser.position, adviser.edition
    rows = [("Player", "Chance of winning", "Cash", "Income a round", "Rent in", "Rent out")]
    for seat, player in enumerate(position.players):
        flow = per_round(position, seat)
        figures = money(edition, player.cash), signed(edition, flow.net)
        rents = money(edition, flow.rent_in), money(edition, flow.rent_out)
        rows.append((player.name, chance_within(adviser.chances[seat]), *figures, *rents))
    notes = f"{ABOUT_MARGINS} Income and rents are averages for a round: one turn for each player."
    notes += " The incomes leave out the Free Parking pot." * edition.rules.free_parking_pot
    table = "\n".join([*columns(rows), "", wrapped(notes)])
    return "\n\n".join([table, *(_in_words(adviser, seat) for seat in seats)])


def _written(adviser: Adviser, seat: int) -> dict[str, Any]:
    holdings, jail = adviser.position.players[seat].holdings, _jail(adviser, seat)

    def changes(choice: Choice) -> dict[str, Any]:
        states, steps = choice.holdings.written(), steps_between(holdings, choice.holdings)
        deeds = (adviser.edition.labels[deed.number] for deed, _, _ in steps)
        return {deed: states[deed] for deed in deeds}

    def gain(choice: Choice) -> dict[str, float]:
        return {"gain": choice.gain.value, "margin": choice.gain.margin}

    best, *others = adviser.building(seat)
    return {
        "changes": changes(best),
        "stay_in_jail": jail[0].move.action == "try" if jail else None,
        "deals": [_written_deal(adviser.position, deal) for deal in adviser.offers(seat)],
        "other_choices": [{"changes": changes(other), **gain(other)} for other in others]
        + [{"jail": other.move.action, **gain(other)} for other in jail[1:]],
        **({"triple": moves_json(adviser, triple)} if (triple := _triple(adviser, seat)) else {}),
    }


def _written_deal(position: Position, deal: Prospect) -> dict[str, Any]:
    trade, labels = deal.trade, position.edition.labels
    mine = position.players[trade.proposer].holdings.deeds
    give = [labels[square] for square in trade.deeds if square in mine]
    get = [labels[square] for square in trade.deeds if square not in mine]
    return {
        "partner": position.players[trade.partner].name,
        "give": give + [JAIL_CARD] * trade.jail_cards,
        "get": get + [JAIL_CARD] * -trade.jail_cards,
        "pay": trade.pay,
        "after": deal.after.value,
        "margin": deal.after.margin,
    }


def _jail(adviser: Adviser, seat: int) -> list[Choice]:
    return [] if adviser.edition.jail is None else adviser.jail(seat)


def _triple(adviser: Adviser, seat: int) -> list[Choice]:
    can_throw = adviser.edition.rules.speed_die and not adviser.position.players[seat].first_lap
    return adviser.triple(seat) if can_throw else []


def _in_words(adviser: Adviser, seat: int) -> str:
    building, jail = adviser.building(seat), _jail(adviser, seat)
    stays = bool(jail) and jail[0].move.action == "try"
    built = left_by(building[0].holdings, building[0].cash, adviser.position, seat)
    triple = _triple(adviser, seat)
    parts = {
        "Build": plan_in_words(adviser, seat, building),
        "Risk": _danger(built, seat, stays),
        "Triple": ("After three of a kind:", *moves_in_words(adviser, seat, triple))
        if triple
        else (),
        "Jail": jail_in_words(adviser, seat, jail) if jail else (),
        "Offer": _offers(adviser, seat),
    }
    lines = [adviser.position.players[seat].name]
    for heading, paragraphs in parts.items():
        for index, text in enumerate(paragraphs):
            lines.append(wrapped(text, f"  {heading if index == 0 else '':<8}"))
    return "\n".join(lines)


def _danger(position: Position, seat: int, stays: bool) -> Iterator[str]:
    """The exact risk in a player's next turn, and the cheapest way to pay."""
    edition, player = position.edition, position.players[seat]
    stay, cash = edition.under(jail="short"), player.cash
    if stays and player.at == edition.in_jail:
        stay = stay.under(jail="long", doubles_survive_jail=False)
    ahead = RentsAhead(replace(position, edition=stay), seat)
    if not (likeliest := ahead.likeliest_above(cash)):
        return
    place, last, due = likeliest
    can_pay, where = due - cash <= most_to_raise(player.holdings), edition.labels[place]
    likely = f"The likeliest such rent is {money(edition, due)} on {where}"
    if last < due:
        likely = f"The likeliest way is more than one rent, the last on {where}"
        likely += f": {money(edition, due)} in all"
    yield (
        f"The chance of owing more than {money(edition, cash)} in rent next turn is "
        f"{chance(ahead.chance_above(cash))}. {likely}"
        + ("." if can_pay else ", which is more than can be raised.")
    )
    if can_pay:
        left = Adviser(position, trials=0).raising(seat, due).holdings
        yield f"To pay it: {' '.join(steps_in_words(steps_between(player.holdings, left)))}"


def _offers(adviser: Adviser, seat: int) -> Iterator[str]:
    yield from deals_in_words(adviser.position, deals := adviser.offers(seat))
    if len(adviser.position.players) == 2 and not deals:
        why = f"{TWO_PLAYERS} So a rival who judges well takes no deal that helps you."
        yield f"Make no offer. {why}"
    elif not deals:
        yield "No deal was found that is good for both sides."
