"""The adviser's choices in words: the advice, its reason, and what each other choice costs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from monocalc.cli.advice.auction import stake_in
from monocalc.cli.advice.words import cost_of, counted, listing
from monocalc.games.adviser import Adviser, Choice
from monocalc.money.outlook import gain_from_staying, per_round
from monocalc.rules.board import HOTEL, Kind, Square, rent
from monocalc.rules.captions import money
from monocalc.rules.position import MORTGAGED, Holdings, Position

Step = tuple[Square, int, int]  # a deed, with its state before and after
OTHER_PLANS = 3  # the best of the rest, that are shown
JAIL_ANSWERS = {
    "try": ("stay, and try for doubles", "Staying"),
    "pay": ("pay to leave", "Paying"),
    "use_card": ("use the jail card", "Using the jail card"),
}


def jail_in_words(adviser: Adviser, seat: int, choices: Sequence[Choice]) -> Iterator[str]:
    position, advice = adviser.position, JAIL_ANSWERS[choices[0].move.action][0]
    is_jailed = position.players[seat].at == adviser.edition.in_jail
    order = advice.capitalize() if is_jailed else f"If sent to jail, {advice}"
    yield f"{order}. {about_staying(position, seat)}"
    for other in choices[1:] if adviser.trials else ():
        yield cost_of(JAIL_ANSWERS[other.move.action][1], other.gain)


def about_staying(position: Position, seat: int) -> str:
    edition, saving = position.edition, gain_from_staying(position, seat)
    unsold = len(edition.deeds) - sum(len(player.holdings.deeds) for player in position.players)
    verb, also = ("saves", "But it") if saving > 0 else ("costs", "It also")
    amount, left = money(edition, abs(saving), 2), counted(unsold, "property", "properties")
    average = f"On average, staying in jail {verb} {amount} a turn, compared with paying."
    return average + f" {also} means fewer chances to buy the {left} still for sale." * (unsold > 0)


def moves_in_words(adviser: Adviser, seat: int, choices: Sequence[Choice]) -> Iterator[str]:
    """After a Bus or three of a kind."""
    labels = adviser.edition.labels
    best, *others = (int(choice.move.square or 0) for choice in choices)
    yield f"Move to {labels[best]}. {about_landing(adviser.position, seat, best)}".strip()
    for square, other in zip(others, choices[1:], strict=True) if adviser.trials else ():
        yield cost_of(f"Moving to {labels[square]}", other.gain)


def about_landing(position: Position, seat: int, number: int) -> str:
    edition = position.edition
    square = edition.squares[number]
    owner = next((p for p in position.players if number in p.holdings.deeds), None)
    if square.kind is Kind.GO_TO_JAIL and edition.rules.go_to_jail:
        return f"It leads to jail. {about_staying(position, seat)}"
    if not square.is_deed:
        return (
            f"The tax is {money(edition, square.amount)}." if square.amount else "No rent is due."
        )
    if owner is None:
        return f"It is for sale. {stake_in(position, seat, square)}"
    if owner is position.players[seat] or not (level := owner.holdings.level(square)):
        return "No rent is due."
    due = rent(square, level)
    asked = f"{due} times the dice" if square.kind is Kind.UTILITY else money(edition, due)
    return f"The rent is {asked}."


def plan_in_words(adviser: Adviser, seat: int, choices: Sequence[Choice]) -> Iterator[str]:
    """Of building, lifting mortgages, or raising cash."""
    position, best = adviser.position, choices[0]
    holdings = position.players[seat].holdings
    if steps := steps_between(holdings, best.holdings):
        yield from steps_in_words(steps)
        yield f"That {effect_of_plan(position, seat, best.holdings, best.cash)}"
    else:
        yield "Do not build or pay off a mortgage yet."
    for other in choices[1 : 1 + OTHER_PLANS] if adviser.trials else ():
        plan = " ".join(steps_in_words(steps_between(holdings, other.holdings)))
        name = f"The plan “{plan.removesuffix('.')}”" if plan else "Doing nothing"
        yield cost_of(name, other.gain)


def effect_of_plan(position: Position, seat: int, holdings: Holdings, cash: int) -> str:
    """A sentence without its subject."""
    edition, left = position.edition, left_by(holdings, cash, position, seat)
    gain = per_round(left, seat).rent_in - per_round(position, seat).rent_in
    return (
        f"{'adds' if gain >= 0 else 'gives up'} "
        f"{money(edition, abs(gain), 2 if abs(gain) < 10 else 0)} in rent a round, "
        f"and leaves {money(edition, cash)} in cash."
    )


def left_by(plan: Holdings, cash: int, position: Position, seat: int) -> Position:
    players = list(position.players)
    owned = players[seat].holdings.deeds
    states = {**owned, **plan.deeds}
    deeds = {number: states[number] for number in owned}
    holdings = Holdings(position.edition, deeds)  # without any that it is raising cash to buy
    players[seat] = replace(players[seat], holdings=holdings, cash=cash)
    return replace(position, players=tuple(players))


def steps_between(before: Holdings, after: Holdings) -> list[Step]:
    """In an order that works: what raises cash comes first, then lifting, then building."""
    steps = []
    for number, was in before.deeds.items():
        deed, now = before.edition.squares[number], after.deeds.get(number, was)
        if was == MORTGAGED and now > 0:
            steps += [(deed, was, 0), (deed, 0, now)]
        elif was != now:
            steps.append((deed, was, now))

    def order(step: Step) -> tuple[bool, bool, int, int]:
        deed, was, now = step
        return now > was, was != MORTGAGED, -now, deed.number

    return sorted(steps, key=order)


def steps_in_words(steps: Sequence[Step]) -> Iterator[str]:
    for doing, alike in groupby(steps, _doing):
        yield doing.format(listing(deed.name for deed, _, _ in alike))


def _doing(step: Step) -> str:
    _, before, after = step
    if after == MORTGAGED:
        return "Sell the buildings and mortgage {}." if before else "Mortgage {}."
    if before == MORTGAGED:
        return "Pay off the mortgage on {}."
    if after == 0:
        return "Sell all the buildings on {}."
    level = "a hotel" if after == HOTEL else counted(after, "house")
    return f"{'Build up' if after > before else 'Sell down'} to {level} on {{}}."
