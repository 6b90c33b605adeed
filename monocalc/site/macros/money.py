"""The rows of the money tables that pages quote."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from monocalc.markov.model import Model
from monocalc.money.bank import bank
from monocalc.money.payback import houses_at
from monocalc.rules.board import STREET_LEVELS, Do
from monocalc.site.context import Context
from monocalc.site.macros import MACROS, macro, text_filter
from monocalc.tables.catalogue.money import shortage
from monocalc.tables.catalogue.plans import example_holdings
from monocalc.tables.catalogue.sets import USUAL_OPPONENTS
from monocalc.tables.column import level_name

macro(shortage)
MACROS["bank_flows"] = bank


@macro
def rows_by(context: Context, id: str, model: Model, by: str, **where: Any) -> list[dict[str, Any]]:
    """The chosen rows of a table that have a figure in a column: rising, or falling by `-by`."""
    table = context.table(id, model.edition.rules.jail).where(**where)
    return [row for row in table.sort(by) if row[by.removeprefix("-")] is not None]


@text_filter
def in_rounds(turns: float) -> float:
    """Opponents' turns as rounds at a table of four, so that a page can keep to one unit."""
    return turns / USUAL_OPPONENTS


@text_filter
def about_rounds(rounds: float) -> str:
    """`7 rounds`, to follow "about". Anything shorter than a round counts as one."""
    return "1 round" if rounds < 1.5 else f"{rounds:,.0f} rounds"


@text_filter
def a_round(per_turn: float) -> float:
    """Rent from one opponent's turn as the rent from a round at that table."""
    return per_turn * USUAL_OPPONENTS


@macro
def stages_of(context: Context, id: str, *lower: str, **labels: str) -> dict[str, str]:
    """A switch for a table by level: the highest that its streets reach, then some lower ones."""
    found = set(context.table(id)["level"])
    highest = [level for level in STREET_LEVELS if level in found][-1:]
    offered = highest + [level for level in lower if level in found]
    return {level: labels.get(level, level_name(level)) for level in offered}


@macro
def sets_of(context: Context, *kinds: str) -> list[str]:
    """The keys of the sets of these kinds: street, railroad, utility."""
    return [key for key, group in context.edition.groups.items() if group.kind in kinds]


@macro
def leads_to_nearest(context: Context, kind: str) -> bool:
    """Whether a card in play sends tokens to the nearest railroad, or utility."""
    cards = (end.led_by for end in context.model().chain.outcomes)
    return any(card and card.do is Do.NEAREST and card.kind == kind for card in cards)


@macro
def best_houses(context: Context, model: Model) -> dict[str, list[int]]:
    """The streets' squares, by the level that repays soonest on each. The commonest is first."""
    best: dict[int, str] = {}
    for row in rows_by(context, "payback", model, "rolls"):
        if houses_at(row["level"]):
            best.setdefault(row["square"], row["level"])
    levels = Counter(best.values()).most_common()
    return {level: sorted(n for n in best if best[n] == level) for level, _ in levels}


@macro
def example_sets(context: Context) -> dict[int, int]:
    """The whole colour sets of the plans' example player, with nothing built."""
    held = example_holdings(context.edition)
    whole = filter(held.is_complete, context.edition.colours)
    return {deed.number: 0 for group in whole for deed in group.squares}


@macro
def greediest_miss(context: Context, model: Model) -> Mapping[str, Any]:
    """The budget at which building one at a time on those sets falls furthest short."""
    stay, sets = model.edition.rules.jail, example_sets(context)
    table = context.table("build-by-budget", stay, holdings=sets)
    return min(table, key=lambda row: round(row["greedy"] / row["best"], 9) if row["best"] else 2)
