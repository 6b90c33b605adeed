"""Deeds and sets at a level of building, as prose writes them."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from monocalc.money.levels import houses_at
from monocalc.rules.board import HOTEL, Kind
from monocalc.site.context import Context
from monocalc.site.macros.words import coloured, named, ordinal, spelt
from monocalc.site.registry import macro, text_filter
from monocalc.site.text import inert
from monocalc.tables.catalogue.plans import example_holdings

_NTH = {1: "first", 2: "second", 3: "third", 4: "fourth"}


@text_filter
def level_in_words(context: Context, level: str) -> str:
    """A deed's level, to follow its name: `with a hotel`."""
    if houses := houses_at(level):
        plural = "s" * (houses > 1)
        return "with a hotel" if houses == HOTEL else f"with {spelt(context, houses)} house{plural}"
    if level in ("alone", "own1"):
        return "on its own"
    if level == "set":
        return "in a full set with no houses"
    return f"when you own {_held(context, level)} of its set"


@text_filter
def building_in_words(_: Context, level: str) -> str:
    """The building that takes a street to a level: `the third house`."""
    return "the hotel" if houses_at(level) == HOTEL else f"the {_NTH[houses_at(level)]} house"


@text_filter
def purchase_in_words(context: Context, row: Mapping[str, Any], linked: bool = True) -> Markup:
    """A row of the payback table: `the third house on New York Avenue`."""
    name, level = named(context, row["square"]) if linked else inert(row["name"]), row["level"]
    if houses_at(level):
        return Markup(f"{building_in_words(context, level)} on ") + name
    if level in ("alone", "own1", "set"):
        return name + (" to complete its set" if level == "set" else " on its own")
    count = int(level.removeprefix("own"))
    return name + f" as the {_NTH.get(count) or ordinal(context, count)} of its set"


@text_filter
def set_in_words(context: Context, row: Mapping[str, Any]) -> Markup:
    """A row of a table of sets: `Orange with hotels`."""
    return coloured(context, row["group"]) + " " + set_level_in_words(context, row)


@text_filter
def set_level_in_words(context: Context, row: Mapping[str, Any]) -> str:
    """The same row without its set's name: `with hotels`."""
    if (level := row["level"]).startswith("own"):
        return f"with {_held(context, level)} owned"
    words = {"set": "with no houses", "hotel": "with hotels"}
    return words.get(level, f"{level_in_words(context, level)} a street")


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


def _held(context: Context, level: str) -> str:
    return spelt(context, int(level.removeprefix("own")))
