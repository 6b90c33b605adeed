"""The tables that the valuation reads, worked out once for an edition from its exact odds."""

from functools import cache
from itertools import accumulate
from types import SimpleNamespace

import numpy as np

from monocalc.bots.valuation import features
from monocalc.bots.valuation.portable import Odds
from monocalc.game.board import STREET_LEVELS, Group, Kind
from monocalc.game.edition import Edition
from monocalc.markov.chain import COUNTS, Floats
from monocalc.markov.model import Model
from monocalc.markov.short_run import Turn, by_place
from monocalc.money.bank import bank
from monocalc.money.income import Income

TYPICAL_BUDGET = 6  # units: a set's strength is the rent that this builds
TURN_WEIGHTS = (0.45, 0.35, 0.2)  # of the next turns, in how near a token is to a set
CARD_SHARE = 0.5  # of the fine: what a jail card is worth


@cache
def odds_of(edition: Edition) -> Odds:
    """Plain numbers and lists. Sets are numbered colours first, best rent for the money first."""
    # Players sit out their time in jail once the rents matter.
    model = Model(edition.under(jail="long", doubles_survive_jail=False))
    income, squares = Income(model), edition.squares
    unit = max(sum(deed.price for deed in edition.deeds) / max(len(edition.deeds), 1), 1.0)

    def rents(group: Group, levels: tuple[str, ...]) -> list[float]:
        return [income.of_set(group, level) * model.rolls_per_turn for level in levels]

    def loose_rents(group: Group) -> list[float]:
        size = len(group.squares)
        levels = (group.levels[0],) * size if group.kind is Kind.STREET else group.levels
        return [rent * held / size for held, rent in enumerate(rents(group, levels), 1)]

    set_rent = {group: rents(group, STREET_LEVELS[1:]) for group in edition.colours}
    colours = sorted(set_rent, key=lambda g: -set_rent[g][features.FIRST_GOAL] / _storey(g))
    groups = colours + [group for group in edition.groups.values() if group not in set_rent]
    strength = [
        float(np.interp(TYPICAL_BUDGET * unit / _storey(g), range(len(set_rent[g])), set_rent[g]))
        for g in colours
    ]
    turns, numbers = _next_turns(model), {group.key: n for n, group in enumerate(groups)}
    return SimpleNamespace(
        unit=unit,
        card_worth=CARD_SHARE * edition.jail_fine,
        scale=_scales(unit),
        # By square.
        price=[square.price for square in squares],
        loan=[square.loan for square in squares],
        interest=[edition.rules.interest(square.loan) for square in squares],
        set_of=[numbers.get(square.group, -1) for square in squares],
        # By set: its deeds are deeds[first_deed[set] : first_deed[set + 1]].
        groups=len(groups),
        colours=len(colours),
        set_size=[len(group.squares) for group in groups],
        first_deed=[0, *accumulate(len(group.squares) for group in groups)],
        deeds=[deed.number for group in groups for deed in group.squares],
        loose_rent=[rent for group in groups for rent in loose_rents(group)],  # of 1, 2, ... deeds
        storey=[_storey(group) for group in colours],
        set_rent=[set_rent[group] for group in colours],
        traffic=[unit * sum(model.per_turn[d.number] for d in g.squares) for g in colours],
        strength=strength + [0.0] * (len(groups) - len(colours)),
        nearness=_nearness(model, turns, colours),  # by place, then by set; 1 on average
        # For the bot's building and jail; the valuation does not read these.
        next_turn=turns[0].tolist(),  # landings, by place and then by place
        any_turn=model.per_turn.array.tolist(),
        wage=bank(model).net * model.rolls_per_turn,
    )


def _storey(group: Group) -> int:
    """The cost of one building on every street."""
    return max(sum(deed.house for deed in group.squares), 1)


def _scales(unit: float) -> list[float]:
    scales = [features.RENT_SCALE / unit] * features.UNOWNED + [1.0, 1.0, 1.0]
    for sum_of_cash in (features.SPARE, features.CLEAR_CASH, features.RAISABLE):
        scales[sum_of_cash] = features.CASH_SCALE / unit
    scales[features.RIVALS_SPARE] = features.CASH_SCALE / unit
    return scales


def _next_turns(model: Model) -> list[Floats]:
    """The landings in each of the next turns, from each place."""
    turn, tokens, landings = Turn(model.chain), np.eye(model.chain.size)[::COUNTS], []
    for _ in TURN_WEIGHTS:
        tokens, landed = turn.play(tokens)
        landings.append(by_place(landed))
    return landings


def _nearness(model: Model, turns: list[Floats], colours: list[Group]) -> list[list[float]]:
    soon = np.tensordot(TURN_WEIGHTS, turns, 1)
    nearness = np.zeros((len(soon), len(colours)))
    for number, group in enumerate(colours):
        squares = [deed.number for deed in group.squares]
        if usual := model.per_turn.array[squares].sum():
            nearness[:, number] = soon[:, squares].sum(axis=1) / usual
    rows: list[list[float]] = nearness.tolist()
    return rows
