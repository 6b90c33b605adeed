"""What to build, how to raise cash and how to undo it, against trying every legal move."""

import re
import shlex
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from math import inf
from unittest.mock import patch

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

import monocalc
from monocalc.money import knapsack
from monocalc.money.income import Income
from monocalc.money.knapsack import Supply
from monocalc.money.plans import build_greedily, how_to_raise, most_to_raise, undoing, what_to_build
from monocalc.rules.errors import InputError
from monocalc.rules.position import MORTGAGED, Holdings
from monocalc.tables.catalogue.plans import read_holdings, write_holdings
from monocalc.tables.formats import WRITERS
from tests.money.outlook import earned
from tests.support import refusal, run

INCOME = Income(monocalc.solve())
US = INCOME.edition


def held(line):
    return read_holdings(US, line)


@st.composite
def holdings(draw, sets=2, loose=3):
    deeds = {}
    for key in draw(st.lists(st.sampled_from(list(US.groups)[:8]), min_size=1, max_size=sets)):
        floor = draw(st.integers(MORTGAGED, 4))
        deeds |= {d.number: floor + draw(st.integers(0, 1)) for d in US.groups[key].squares}
    for deed in draw(st.lists(st.sampled_from(US.deeds), max_size=loose)):
        deeds.setdefault(deed.number, draw(st.sampled_from([0, 0, MORTGAGED])))
    assume(sum(state for state in deeds.values() if 0 < state < 5) <= US.houses)
    return Holdings(US, deeds)


def moved(now, *pairs):
    """Holdings with some deeds in new states, or None if the rules forbid them."""
    try:
        return Holdings(US, {**now.deeds, **dict(pairs)})
    except InputError:
        return None


def in_supply(start, now, supply):
    return now.houses - start.houses <= supply.houses and now.hotels - start.hotels <= supply.hotels


def reachable(start, direction, allowed):
    """Every holding that single legal steps lead to, with the cash that they bring or cost."""
    seen, queue = {tuple(start.deeds.values())}, [(start, 0)]
    for now, cash in queue:
        for number, state in now.deeds.items():
            deed, to = US.squares[number], state + direction
            if min(state, to) < (0 if direction > 0 else MORTGAGED) or to > 5:
                continue
            after = moved(now, (number, to))
            paid = -deed.house if direction > 0 else (deed.house if state else deed.price) // 2
            if after and tuple(after.deeds.values()) not in seen and allowed(after, cash + paid):
                seen.add(tuple(after.deeds.values()))
                queue.append((after, cash + paid))
    return queue


def after_changes(start, changes):
    return Holdings(US, {**start.deeds, **{made.deed.number: made.after for made in changes}})


supplies = st.builds(Supply, st.integers(0, 8), st.integers(0, 4))


@given(holdings(sets=3, loose=1), st.integers(0, 30).map(lambda n: 50 * n), supplies)
@example(held("brown=3, light blue=4"), 600, Supply(0, 5))  # one set's hotels free the houses
@example(held("brown=3, dark blue=3"), 900, Supply(1, 4))  # hotels would fit, but not the way there
@example(held("brown=3, light blue=3"), 400, Supply(2, 2))
@example(held("orange, light blue"), 900, Supply(32, 12))
def test_building_matches_brute_force(start, budget, supply):
    def allowed(now, cash):
        return cash >= -budget and in_supply(start, now, supply)

    legal = {tuple(now.deeds.values()): (now, cash) for now, cash in reachable(start, 1, allowed)}
    plan = what_to_build(INCOME, start, budget, supply)
    end, cash = legal[tuple(after_changes(start, plan).deeds.values())]
    best = max(earned(INCOME, now) for now, _ in legal.values())
    assert earned(INCOME, end) == pytest.approx(best)
    assert sum(made.cash for made in plan) == cash
    assert sum(made.gain for made in plan) == pytest.approx(best - earned(INCOME, start))


@given(holdings(sets=3), st.integers(0, 4_000), st.integers(0, 5), st.integers(0, 2))
def test_greed_always_takes_the_best_legal_step(start, budget, houses, hotels):
    edition = replace(US, houses=start.houses + houses, hotels=start.hotels + hotels)
    now = Holdings(edition, start.deeds)

    def values():
        for number, state in now.deeds.items():
            with suppress(InputError):
                if 0 <= state < 5 and (cost := US.squares[number].house) <= budget:
                    after = Holdings(edition, {**now.deeds, number: state + 1})
                    yield (earned(INCOME, after) - earned(INCOME, now)) / cost

    for step in build_greedily(INCOME, now, budget):
        assert step.value == pytest.approx(max(values()))
        now = Holdings(edition, {**now.deeds, step.deed.number: step.after})
        budget += step.cash
    assert list(values()) == []


@given(holdings(sets=4, loose=6), st.floats(0, 1), supplies)
def test_the_ceiling_for_large_searches_loses_no_plan(start, share, supply):
    def totals():
        built = what_to_build(INCOME, start, round(4_000 * share), supply)
        raised = how_to_raise(INCOME, start, round(share * most_to_raise(start)), supply)
        return [
            sum(getattr(made, key) for made in plan) for plan in (built, raised) for key in keys
        ]

    keys = ("cash", "gain")
    with patch.object(knapsack, "_FEW", inf):
        in_full = totals()
    with patch.object(knapsack, "_FEW", 1):
        assert totals() == pytest.approx(in_full)


@given(holdings(), st.floats(0, 1), supplies)
def test_raising_matches_brute_force(start, share, supply):
    """In a shortage a set drops straight to what the bank has, so only the end is checked."""
    assume(start.houses + 4 * start.hotels <= US.houses)
    everything = reachable(start, -1, lambda *_: True)
    assert most_to_raise(start) == max(cash for _, cash in everything)
    amount = round(share * most_to_raise(start))
    legal = {
        tuple(now.deeds.values()): (earned(INCOME, now), cash)
        for now, cash in everything
        if cash >= amount and in_supply(start, now, supply)
    }
    plan = how_to_raise(INCOME, start, amount, supply)
    left, cash = legal[tuple(after_changes(start, plan).deeds.values())]
    assert left == pytest.approx(max(legal.values())[0])
    assert sum(made.cash for made in plan) == cash


@given(holdings(), st.floats(0, 1))
def test_undoing_forgoes_the_least_rent_of_any_legal_order(start, share):
    changes = how_to_raise(INCOME, start, round(share * most_to_raise(start)))
    assume(start.houses + 4 * start.hotels <= US.houses)
    target, least = earned(INCOME, start), {}

    def forgone(now):
        """While saving for each step, all the rent not yet restored is lost."""
        key = tuple(now.deeds.values())
        if key not in least:
            ways = []
            for number, state in now.deeds.items():
                if state < start.deeds[number] and (after := moved(now, (number, state + 1))):
                    deed = US.squares[number]
                    cost = -(-deed.price * 11 // 20) if state == MORTGAGED else deed.house
                    ways.append(cost * (target - earned(INCOME, now)) + forgone(after))
            least[key] = min(ways, default=0)
        return least[key]

    now, steps = after_changes(start, changes), undoing(INCOME, start, changes)
    spent = accumulate(-step.cash for step in steps)
    ours = sum(step.gain * so_far for step, so_far in zip(steps, spent, strict=True))
    assert ours == pytest.approx(forgone(now))
    for step in steps:
        assert (now.deeds[step.deed.number], step.after) == (step.before, step.before + 1)
        now = after_changes(now, [step])
    assert now == start


@given(holdings(sets=4, loose=8))
def test_holdings_read_back_as_written(start):
    assert held(write_holdings(US, start)) == start


def test_holdings_as_people_type_them():
    typed = held(" new york = 3, Orange=2,B&O=Mortgaged, 39,, dark blue")
    assert typed.deeds == {16: 2, 18: 2, 19: 3, 25: MORTGAGED, 37: 0, 39: 0}
    assert held({"brown": "hotel"}).deeds == {1: 5, 3: 5}
    assert held("none").deeds == held("").deeds == {}


def test_names_that_look_like_syntax_are_written_as_numbers(board):
    street = 'name = "{}", kind = "street", group = "{}", price = 6, house = 5, rents = {}'
    names = [("a, b", "1"), ("x=2", "1"), ("none", "none"), ("0", "red"), ("red", "red")]
    edition = board(*(street.format(*name, list(range(6))) for name in names))
    for deeds in [{1: 0}, {2: MORTGAGED}, {1: 1, 2: 1}, {3: 0}, {4: 0}, {5: 0}, {4: 2, 5: 2}]:
        line = write_holdings(edition, Holdings(edition, deeds))
        assert read_holdings(edition, line).deeds == deeds


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build --holdings 'orange=1, new york=3'", "uneven"),
        ("build --holdings illinois=1", "need the whole set"),
        ("build --holdings reading=1", "only streets"),
        ("build --holdings 'reading, reading'", "twice"),
        ("build --holdings ornage", "brown, light_blue"),
        ("build --holdings orange=", "0 to 4 houses"),
        ("build --budget -1", "budget: expected a whole number from 0"),
        ("raise-cash --holdings brown=1 --sum 111", "raises $110"),
        ("buy-back --holdings none --sum 1", "raises $0"),
        ("sets --opponents 8", "from 1 to 7"),
    ],
)
def test_refusals(arguments, message):
    assert message in refusal("table", *shlex.split(arguments))


@pytest.mark.parametrize("plan", [what_to_build, how_to_raise])
def test_negative_amounts_from_python(plan):
    with pytest.raises(InputError, match="cannot be negative"):
        plan(INCOME, held("orange"), -5)


@pytest.mark.parametrize("id", ["build", "raise-cash", "buy-back"])
def test_a_tables_command_reproduces_it(id):
    table = monocalc.table(id, "uk", holdings="orange=2, vine=3, stations, mayfair=mortgaged")
    assert len(table) > 0
    assert run(*shlex.split(table.command)[1:], "--format", "csv").stdout == table.format("csv")


@pytest.mark.parametrize(
    "id",
    [
        "income",
        "payback",
        "mortgage",
        "bank",
        "sets",
        "sets-by-opponents",
        "payback-odds",
        "payback-curve",
        "jail-choice",
        "build",
        "raise-cash",
        "buy-back",
    ],
)
def test_every_table_can_be_made_for_a_board_with_no_deeds(id, board):
    table = monocalc.table(id, board('name = "Bench", kind = "free"'))
    assert len(table) == (5 if id == "bank" else 0)


def test_the_default_sum_is_half_of_what_the_given_holdings_can_raise():
    # Boardwalk and Park Place mortgage for $200 and $175.
    table = monocalc.table("raise-cash", holdings="dark_blue")
    assert table.assumptions.options["sum"] == "187"
    assert table["name"] == ["Boardwalk"]


@pytest.mark.parametrize(
    ("arguments", "missing"),
    [
        ("raise-cash --holdings dark_blue", ["--sum"]),
        ("raise-cash --sum 300", ["--holdings"]),
        ("buy-back --holdings dark_blue", ["--sum"]),
        ("buy-back --sum 300", ["--holdings"]),
        ("build --holdings orange", ["--budget"]),
        ("build --budget 300", ["--holdings"]),
        ("build --holdings orange --budget 300", []),
        ("build-by-budget --holdings orange", []),
    ],
)
def test_a_table_says_which_inputs_are_not_the_users(arguments, missing):
    for format in WRITERS:
        done = run("table", *arguments.split(), "--format", format)
        said = done.stderr if format in ("csv", "json") else done.stdout
        assert {*re.findall(r"No (--\w+) was given", said.replace("{}", ""))} == {*missing}
