"""The levels that tables list, against building one house at a time from a small bank."""

from contextlib import suppress
from dataclasses import replace

import pytest

import monocalc
from monocalc.markov.model import Model
from monocalc.money.payback import deed_levels, set_levels
from monocalc.rules.board import HOTEL
from monocalc.rules.edition_file import load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Holdings
from monocalc.tables.catalogue import catalogue

US = load_edition()
BUILT = ("house1", "house2", "house3", "house4", "hotel")


def by_building(edition, group):
    """The levels that some street of a set reaches, and those that all reach together."""
    first = dict.fromkeys((deed.number for deed in group.squares), 0)
    seen, some, every = [first], {"alone"}, set()
    for deeds in seen:
        levels = {Holdings(edition, deeds).level(deed) for deed in group.squares}
        some |= levels
        every |= levels if len(levels) == 1 else set()
        for number, state in deeds.items():
            with suppress(InputError):  # the rules or the bank forbid it
                if state < HOTEL and (after := {**deeds, number: state + 1}) not in seen:
                    seen.append(Holdings(edition, after).deeds)
    return some, every


@pytest.mark.parametrize("key", ["brown", "orange"])
def test_the_levels_are_those_that_legal_building_reaches(key):
    group = US.groups[key]
    for houses in range(14):
        for hotels in range(4):
            edition = replace(US, houses=houses, hotels=hotels)
            listed = set(deed_levels(edition, group)), set(set_levels(edition, group))
            assert listed == by_building(edition, group), (houses, hotels)


@pytest.mark.parametrize(("houses", "hotels"), [(0, 0), (0, 12), (5, 12), (8, 1), (32, 0)])
def test_no_table_lists_a_level_that_cannot_be_built(houses, hotels):
    model = Model(edition := replace(US, houses=houses, hotels=hotels))
    reached = {group.key: by_building(edition, group) for group in edition.colours}
    exact = (entry for entry in catalogue().values() if not (entry.standard or entry.plays_games))
    tables = [entry.make(model) for entry in exact]
    tables = [table for table in tables if "level" in table.header]
    assert {"income", "payback-odds", "sets", "jail-choice"} <= {table.id for table in tables}
    for table in tables:
        for row in table.where(level=BUILT):
            assert row["level"] in reached[row["group"]]["square" not in row], table.id
    assert {*monocalc.table("payback-odds", edition)["group"]} == {*edition.groups}


def test_a_bank_without_buildings_prices_none_and_says_so():
    edition = replace(US, houses=0, hotels=0)
    first_houses = monocalc.table("next-house", edition)
    assert (first_houses.header, len(first_houses)) == (["turn"], 0)
    assert "The bank has no houses and no hotels" in first_houses.format("text")
    assert not any("repairs" in source for source in monocalc.table("bank", edition)["source"])
    # Boardwalk's rent in a bare set is $100.
    top = monocalc.table("properties", edition).row(square=39)["top_income"]
    assert top == pytest.approx(100 * monocalc.solve().per_turn[39])
    assert monocalc.table("sets").notice == ""
