"""Rows of the money tables, and the words for them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from monocalc.game.board import HOTEL, Kind, Square, rent
from monocalc.game.cards import Do
from monocalc.markov.model import Model
from monocalc.money.bank import Bank, bank
from monocalc.money.payback import houses_at, lift_cost
from monocalc.site.context import Context
from monocalc.site.macros.words import coloured, money, named, ordinal, spelt
from monocalc.site.registry import macro, text_filter
from monocalc.site.text import inert
from monocalc.site.views import ordered
from monocalc.tables.catalogue.plans import example_holdings
from monocalc.tables.column import level_name

Row = Mapping[str, Any]

_NTH = {1: "first", 2: "second", 3: "third", 4: "fourth"}


@macro
def rows_by(context: Context, id: str, model: Model, by: str, **where: Any) -> list[dict[str, Any]]:
    """The chosen rows of a table that have a figure in a column: rising, or falling by `-by`."""
    table = context.table(id, model.edition.rules.jail).where(**where)
    return [row for row in ordered(table, by) if row[by.removeprefix("-")] is not None]


@macro
def bank_flows(_: Context, model: Model) -> Bank:
    return bank(model)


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
    groups = (context.edition.groups[key] for key in sets_of(context, Kind.STREET))
    return {deed.number: 0 for group in groups if held.is_complete(group) for deed in group.squares}


@macro
def greediest_miss(context: Context, model: Model) -> Row:
    """The budget at which building one at a time on those sets falls furthest short."""
    stay, sets = model.edition.rules.jail, example_sets(context)
    table = context.table("build-by-budget", stay, holdings=sets)
    return min(table, key=lambda row: round(row["greedy"] / row["best"], 9) if row["best"] else 2)


@macro
def example_in_words(context: Context) -> list[Markup]:
    """What the plans' example player holds: whole sets first, then single deeds."""
    held, sets, singles = example_holdings(context.edition), [], []
    for group in context.edition.groups.values():
        deeds = [deed for deed in group.squares if deed.number in held.deeds]
        if group.kind is Kind.STREET and held.is_complete(group):
            sets.append(set_in_words(context, {"group": group.key, "level": held.level(deeds[0])}))
        else:
            singles += [named(context, deed) for deed in deeds]
    return sets + singles


@text_filter
def level_in_words(context: Context, level: str) -> str:
    """A deed's level, to follow its name: `with a hotel`."""
    if houses := houses_at(level):
        plural = "s" * (houses > 1)
        return "with a hotel" if houses == HOTEL else f"with {spelt(context, houses)} house{plural}"
    if level in ("alone", "own1"):
        return "on its own"
    return "in a bare set" if level == "set" else f"as one of {_held(context, level)} owned"


@text_filter
def building_in_words(_: Context, level: str) -> str:
    """The building that takes a street to a level: `the third house`."""
    return "the hotel" if houses_at(level) == HOTEL else f"the {_NTH[houses_at(level)]} house"


@text_filter
def purchase_in_words(context: Context, row: Row, linked: bool = True) -> Markup:
    """A row of the payback table: `the third house on New York Avenue`."""
    name, level = named(context, row["square"]) if linked else inert(row["name"]), row["level"]
    if houses_at(level):
        return Markup(f"{building_in_words(context, level)} on ") + name
    if level in ("alone", "own1", "set"):
        return name + (" to complete its set" if level == "set" else " on its own")
    count = int(level.removeprefix("own"))
    return name + f" as the {_NTH.get(count) or ordinal(context, count)} of its set"


@text_filter
def set_in_words(context: Context, row: Row) -> Markup:
    """A row of a table of sets: `Orange with hotels`."""
    name, level = coloured(context, row["group"]), row["level"]
    if level.startswith("own"):
        return name + f" with {_held(context, level)} owned"
    words = {"set": "with no houses", "hotel": "with hotels"}
    return name + " " + words.get(level, f"{level_in_words(context, level)} a street")


@macro
def deed_card(context: Context, deed: Square) -> Markup:
    group = context.edition.groups[deed.group]
    rents = {
        level_name(level): f"{rent(deed, level)} × roll"
        if deed.kind is Kind.UTILITY
        else money(context, rent(deed, level))
        for level in group.levels
    }
    costs = {
        "Price": deed.price,
        **({"Each building": deed.house} if deed.kind is Kind.STREET else {}),
        "Mortgage": deed.loan,
        "To lift it": lift_cost(context.edition, deed),
    }
    written = {label: money(context, amount) for label, amount in costs.items()}
    return context.render("deed.html", deed=deed, group=group, rents=rents, costs=written)


def _held(context: Context, level: str) -> str:
    return spelt(context, int(level.removeprefix("own")))
