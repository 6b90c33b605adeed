"""Numbers, names, lists and levels of building, as prose writes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from flint import fmpz
from markupsafe import Markup

from monocalc.money.payback import houses_at
from monocalc.rules.board import HOTEL, Group, Kind, Square
from monocalc.rules.edition import money as written_money
from monocalc.site.context import Context, inert
from monocalc.site.grid import swatch
from monocalc.site.languages import localised
from monocalc.site.macros import macro, text_filter
from monocalc.tables import column
from monocalc.tables.catalogue.plans import example_holdings
from monocalc.tables.table import Table

NO_BREAK = "\N{NO-BREAK SPACE}"  # keeps 200 € on one line
_SMALL_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_TEX = str.maketrans(
    {
        "%": r"\%",
        "$": r"\$",
        ",": "{,}",
        "−": "-",
        "£": r"\text{£}",
        "€": r"\text{€}",
        NO_BREAK: r"\,",
    }
)
_ROUNDING = 1e-12
_MOST_DIGITS = 8
_NTH = {1: "first", 2: "second", 3: "third", 4: "fourth"}


@text_filter
def percent(context: Context, share: float | None, digits: int = 2) -> str:
    written = column.DASH if share is None else column.percent(float(share), digits)
    return localised(written, context.language)


@text_filter
def number(context: Context, value: float | None, digits: int = 0) -> str:
    written = column.DASH if value is None else column.number(float(value), digits)
    return localised(written, context.language)


@text_filter
def money(context: Context, amount: float | None, digits: int = 0) -> str:
    written = column.DASH if amount is None else written_money(context.edition, amount, digits)
    return localised(written.replace(" ", NO_BREAK), context.language)


@text_filter
def one_in(share: float, digits: int = 0) -> str:
    return f"1 in {column.number(float(1 / share), digits)}" if share else "never"


@text_filter
def spelt(count: int) -> str:
    return _SMALL_NUMBERS[count] if 0 <= count < len(_SMALL_NUMBERS) else column.number(count)


@text_filter
def ordinal(rank: int) -> str:
    teens = 11 <= rank % 100 <= 13
    return f"{rank}{'th' if teens else {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th')}"


@text_filter
def listing(items: Iterable[object], joiner: str = "and") -> Markup:
    """`a, b and c`."""
    *most, last = map(inert, items)
    return Markup(", ").join(most) + f" {joiner} " + last if most else last


@text_filter
def tex(written: object) -> Markup:
    """A written number, for use inside a formula."""
    return Markup(str(written).translate(_TEX))


@text_filter
def named(context: Context, place: Square | int) -> Markup:
    """A square's name, linked to its page if it has one."""
    number = place.number if isinstance(place, Square) else int(place)
    name, link = inert(context.edition.labels[number]), context.deed_link(context.edition, number)
    return Markup('<a href="{}">{}</a>').format(link, name) if link else name


@text_filter
def coloured(context: Context, group: Group | str) -> Markup:
    """A set's name after a patch of its colour."""
    found = context.edition.groups[group] if isinstance(group, str) else group
    return Markup(
        f'<span class="set">{swatch(found.colour)}{inert(context.set_name(found))}</span>'
    )


@text_filter
def digits(whole: int) -> int:
    """How many digits a number has, however many that is."""
    return len(str(fmpz(whole)))


@text_filter
def counted(count: int, one: str, many: str = "") -> str:
    """`1 roll`, `2 rolls`."""
    return f"{column.number(count)} {one if count == 1 else many or one + 's'}"


@text_filter
def tie(ranked: Sequence[Mapping[str, Any]], key: str) -> str:
    """The words to follow "the most ..." if the first row shares its lead."""
    is_shared = len(ranked) > 1 and abs(ranked[0][key] - ranked[1][key]) < _ROUNDING
    return " (in a tie)" * is_shared


@macro
def digits_apart(one: float, other: float, least: int) -> int:
    """The decimals at which two figures stop looking alike, or `least` if they are equal."""
    enough = range(least, _MOST_DIGITS + 1)
    return next(
        (d for d in enough if column.number(float(one), d) != column.number(float(other), d)), least
    )


@text_filter
def level_in_words(level: str) -> str:
    """A deed's level, to follow its name: `with a hotel`."""
    if houses := houses_at(level):
        plural = "s" * (houses > 1)
        return "with a hotel" if houses == HOTEL else f"with {spelt(houses)} house{plural}"
    if level in ("alone", "own1"):
        return "on its own"
    if level == "set":
        return "in a full set with no houses"
    return f"when you own {_held(level)} of its set"


@text_filter
def building_in_words(level: str) -> str:
    """The building that takes a street to a level: `the third house`."""
    return "the hotel" if houses_at(level) == HOTEL else f"the {_NTH[houses_at(level)]} house"


@text_filter
def purchase_in_words(context: Context, row: Mapping[str, Any]) -> Markup:
    """A row of the payback table: `the third house on New York Avenue`."""
    name, level = named(context, row["square"]), row["level"]
    if houses_at(level):
        return Markup(f"{building_in_words(level)} on ") + name
    if level in ("alone", "own1", "set"):
        return name + (" to complete its set" if level == "set" else " on its own")
    count = int(level.removeprefix("own"))
    return name + f" as the {_NTH.get(count) or ordinal(count)} of its set"


@text_filter
def set_in_words(context: Context, row: Mapping[str, Any]) -> Markup:
    """A row of a table of sets: `Orange with hotels`."""
    return coloured(context, row["group"]) + " " + set_level_in_words(row)


@text_filter
def set_level_in_words(row: Mapping[str, Any]) -> str:
    """The same row without its set's name: `with hotels`."""
    if (level := row["level"]).startswith("own"):
        return f"with {_held(level)} owned"
    words = {"set": "with no houses", "hotel": "with hotels"}
    return words.get(level, f"{level_in_words(level)} a street")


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


def _held(level: str) -> str:
    return spelt(int(level.removeprefix("own")))


@text_filter
def order_by(table: Table, by: str) -> list[dict[str, object]]:
    return list(table.sort(by))
