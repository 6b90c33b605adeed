"""Rents and incomes for the browser. `tools/money/` has their types."""

from typing import Any

from monocalc.game.board import rent
from monocalc.game.cards import RAILROAD_CARD_FACTOR, UTILITY_CARD_FACTOR
from monocalc.game.dice import mean_roll
from monocalc.game.edition import Edition
from monocalc.markov.model import Model
from monocalc.money.bank import bank
from monocalc.money.income import Income


def earnings_data(model: Model) -> dict[str, Any]:
    edition, income = model.edition, Income(model)
    plain, doubled = (bank(Model(edition.under(double_salary_on_go=on))) for on in (False, True))
    return {
        "rollsPerTurn": model.rolls_per_turn,
        "income": {
            deed.number: [income.of(deed, level) for level in group.levels]
            for group in edition.groups.values()
            for deed in group.squares
        },
        "jailed": 0 if edition.jail is None else model.turn_end[edition.in_jail],
        "bank": {
            "net": plain.net,
            "netWithDoubleSalary": doubled.net,
            "perHouse": plain.per_house,
            "perHotel": plain.per_hotel,
        },
    }


def rents_data(edition: Edition) -> dict[str, Any]:
    return {
        "byLevel": {
            deed.number: [rent(deed, level) for level in group.levels]
            for group in edition.groups.values()
            for deed in group.squares
        },
        "railroadCard": RAILROAD_CARD_FACTOR,
        "utilityCard": UTILITY_CARD_FACTOR * mean_roll(edition.rules.sides),
    }
