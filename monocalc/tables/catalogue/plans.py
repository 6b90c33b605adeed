"""Advice for given holdings: what to build, how to raise cash, and how to undo that."""

from collections.abc import Mapping
from contextlib import suppress
from math import ceil
from typing import Any

from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.payback import Outlay, houses_at
from monocalc.money.plans import (
    Change,
    build_greedily,
    how_to_raise,
    most_to_raise,
    undoing,
    what_to_build,
)
from monocalc.rules import values
from monocalc.rules.board import HOTEL, Kind, Square
from monocalc.rules.edition import Edition, items, money
from monocalc.rules.errors import InputError, quoted
from monocalc.rules.position import Holdings
from monocalc.tables.catalogue.money import (
    COST,
    DEED,
    ROLLS,
    TURNS,
    per_roll_and_turn,
    rolls_and_turns,
)
from monocalc.tables.column import GROUP, SQUARE, Column, level_name
from monocalc.tables.registry import Contents, Option, catalogued

NOTHING = "none"
EXAMPLE_HOUSES = 2
BUDGETS = 15


def read_holdings(edition: Edition, given: object) -> Holdings:
    """From a line, or a mapping of the same names and states. A deed overrides its set."""
    if isinstance(given, Holdings):
        return Holdings(edition, given.deeds)
    if not isinstance(given, str | Mapping):
        raise InputError(f'expected text such as "orange=2, reading", not {quoted(given)}.')
    of_sets: dict[str, object] = {}
    of_deeds: dict[str, object] = {}
    for name, state in _pairs(edition, given) if isinstance(given, str) else given.items():
        deeds, is_set = _named(edition, str(name))
        states = of_sets if is_set else of_deeds
        for deed in deeds:
            if str(deed.number) in states:
                raise InputError(f"{deed.name} is listed twice.")
            states[str(deed.number)] = state
    return Holdings.read(edition, of_sets | of_deeds)


def write_holdings(edition: Edition, holdings: Holdings) -> str:
    """A line that reads back as these holdings."""
    states = dict(zip(holdings.deeds, holdings.written().values(), strict=True))
    pairs = []
    for group in edition.groups.values():
        held = [deed for deed in group.squares if deed.number in states]
        alike = len({states.get(deed.number) for deed in group.squares}) == 1
        if held and alike and _reads_as(edition, group.key, held):
            pairs.append((group.key, states[held[0].number]))
            continue
        for deed in held:
            name = deed.name if _reads_as(edition, deed.name, [deed]) else str(deed.number)
            pairs.append((name, states[deed.number]))
    return ", ".join(f"{name}={state}" if state else name for name, state in pairs) or NOTHING


def _pairs(edition: Edition, line: str) -> list[tuple[str, str]]:
    listed = [] if line.strip().lower() == NOTHING else items(edition, line)
    parts = (item.partition("=") for item in listed)
    return [(name.strip(), state if equals else "0") for name, equals, state in parts]


def _named(edition: Edition, name: str) -> tuple[tuple[Square, ...], bool]:
    """The deeds that a name stands for, and whether it names a set."""
    if not name.isdigit() and name not in edition.labels:
        with suppress(InputError):
            return edition.group(name).squares, True
    try:
        return (edition.deed(name),), False
    except InputError as error:
        sets = f" A whole set goes by its name: {', '.join(list(edition.groups)[:12])}."
        raise InputError(f"{error}{sets if edition.groups else ''}") from None


def _reads_as(edition: Edition, name: str, deeds: list[Square]) -> bool:
    with suppress(InputError):
        return _pairs(edition, name) == [(name, "0")] and list(_named(edition, name)[0]) == deeds
    return False


def example_holdings(edition: Edition) -> Holdings:
    """A player in mid game: two sets with some houses, half the railroads, and an odd street."""
    colours = edition.colours
    built = [deed.number for group in colours[1::2][:2] or colours for deed in group.squares]
    others = [deed.number for deed in edition.deeds if deed.kind is not Kind.STREET][::2]
    odd = [group.squares[0].number for group in colours[-1:]]
    houses = min(EXAMPLE_HOUSES, edition.houses // max(len(built), 1))
    deeds = dict.fromkeys(others + odd, 0) | dict.fromkeys(built, houses)
    return Holdings(edition, dict(sorted(deeds.items())))


def _held_in_words(edition: Edition, holdings: Holdings) -> str:
    """`holding Orange (2 houses each), Park Place`. A set of like deeds goes by its name."""
    named = []
    for group in edition.groups.values():
        held = [deed for deed in group.squares if deed.number in holdings.deeds]
        levels = {edition.labels[deed.number]: holdings.level(deed) or "" for deed in held}
        alike = len(held) == len(group.squares) and len(set(levels.values())) == 1
        for name, level in ({group.name: levels.popitem()[1]} if alike else levels).items():
            state = level_name(level).lower() + " each" * alike if houses_at(level) else ""
            named.append(f"{name} ({state or 'mortgaged'})" if state or not level else name)
    return f"holding {', '.join(named) or 'nothing'}"


HOLDINGS = Option(
    "holdings",
    "DEEDS",
    'Properties and sets, each with its houses, "hotel" or "mortgaged": '
    '"orange=2, new york=3, reading".  [default: an example]',
    read=read_holdings,
    default=example_holdings,
    say=_held_in_words,
    write=write_holdings,
    stand_in="an example player's properties",
)
BUDGET = Option(
    "budget",
    "N",
    "The most to spend on buildings.  [default: a third of the starting cash]",
    read=lambda edition, given: values.amount(given, edition),
    default=lambda edition, holdings: edition.starting_cash // 3,
    say=lambda edition, budget: f"with {money(edition, budget)} to spend",
    stand_in="a third of the starting cash",
)
SUM = Option(
    "sum",
    "N",
    "The cash to raise.  [default: half of what the holdings can]",
    read=lambda edition, given: values.amount(given, edition),
    default=lambda edition, holdings: most_to_raise(holdings) // 2,
    say=lambda edition, sum: f"raising {money(edition, sum)}",
    stand_in="half of the most that the holdings can raise",
)
CHANGED = [SQUARE, DEED, Column("before", "From", "level"), Column("level", "To", "level")]
GAINS = [
    Column("per_roll", "Per roll", "money", "the change in rent per opponent roll"),
    Column("per_turn", "Per turn", "money", "the change in rent per opponent turn"),
]


@catalogued("build", "What to build", options=[HOLDINGS, BUDGET])
def build(model: Model, holdings: Holdings, budget: int) -> Contents:
    """The houses and hotels that add the most rent within the budget, built evenly.

    No legal choice adds more. We skip any set with a mortgaged property, and assume that no other
    player has buildings.
    """
    changes = what_to_build(Income(model), holdings, budget)
    rows = ((*_row(model, holdings, made, -made.cash), made.deed.group) for made in changes)
    return Contents([*CHANGED, COST, *GAINS, GROUP], rows)


@catalogued("build-by-budget", "What to build with each budget", options=[HOLDINGS])
def build_by_budget(model: Model, holdings: Holdings) -> Contents:
    """The best buildings for a range of budgets, beside what buying one at a time would add.

    A plan gives the buildings on each street of a set in board order, with H for a hotel. One at a
    time means always the next building that adds the most rent for its cost.
    """
    income, rows = Income(model), []
    everything = build_greedily(income, holdings, values.LARGEST_AMOUNT)
    if costs := [-step.cash for step in everything if step.cash]:
        stride = min(costs) * ceil(sum(costs) / min(costs) / BUDGETS)
        for budget in range(stride, sum(costs) + stride, stride):
            plans = [build(income, holdings, budget) for build in (what_to_build, build_greedily)]
            gains = (sum(made.gain for made in plan) * model.rolls_per_turn for plan in plans)
            rows.append((budget, _in_brief(holdings, plans[0]), *gains))
    columns = [
        Column("budget", "Budget", "money", digits=0),
        Column("plan", "Build up to"),
        Column("best", "Best plan", "money", "extra rent per opponent turn"),
        Column("greedy", "One at a time", "money", "extra rent per opponent turn"),
    ]
    return Contents(columns, rows)


@catalogued("raise-cash", "How to raise cash", options=[HOLDINGS, SUM])
def raise_cash(model: Model, holdings: Holdings, sum: int) -> Contents:
    """The mortgages and sales of buildings that raise the sum and give up the least rent.

    No legal choice gives up less. We ignore the cost of buying back later, and assume that no other
    player has buildings.
    """
    changes = how_to_raise(Income(model), holdings, sum)
    rows = ((*_row(model, holdings, made, made.cash), made.deed.group) for made in changes)
    return Contents([*CHANGED, Column("cash", "Raises", "money", digits=0), *GAINS, GROUP], rows)


@catalogued("buy-back", "What to buy back first", options=[HOLDINGS, SUM])
def buy_back(model: Model, holdings: Holdings, sum: int) -> Contents:
    """After raising cash, the order in which to pay off the mortgages and rebuild.

    It loses the least rent if cash comes in at a steady rate. A step that earns little can come
    early, because the rules require it before one that earns a lot.
    """
    income, rows = Income(model), []
    steps = undoing(income, holdings, how_to_raise(income, holdings, sum))
    for number, step in enumerate(steps, start=1):
        waits = rolls_and_turns(model, Outlay(-step.cash, step.gain))
        rows.append((number, *_row(model, holdings, step, -step.cash), *waits, step.deed.group))
    columns = [Column("step", "Step", "integer"), *CHANGED, COST, *GAINS, ROLLS, TURNS, GROUP]
    return Contents(columns, rows)


def _in_brief(holdings: Holdings, plan: list[Change]) -> str:
    """`Orange 3-3-4; Brown H-H`, for the sets that a plan changes."""
    states = {**holdings.deeds, **{made.deed.number: made.after for made in plan}}
    marks = {number: "H" if state == HOTEL else str(state) for number, state in states.items()}
    return "; ".join(
        f"{group.name} {'-'.join(marks[deed.number] for deed in group.squares)}"
        for group in holdings.edition.groups.values()
        if any(made.deed in group.squares for made in plan)
    )


def _row(model: Model, holdings: Holdings, made: Change, cash: int) -> tuple[Any, ...]:
    levels = (holdings.level_at(made.deed, at) or "mortgaged" for at in (made.before, made.after))
    return made.deed.number, made.deed.name, *levels, cash, *per_roll_and_turn(model, made.gain)
