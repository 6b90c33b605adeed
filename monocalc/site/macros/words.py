"""Numbers, names and lists, as prose writes them."""

from collections.abc import Iterable

from flint import fmpz
from markupsafe import Markup

from monocalc.rules import captions
from monocalc.rules.board import Group, Square
from monocalc.site.context import Context
from monocalc.site.grid import swatch
from monocalc.site.registry import macro, text_filter
from monocalc.site.text import inert
from monocalc.site.views import ordered
from monocalc.tables import column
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


@text_filter
def percent(_: Context, share: float | None, digits: int = 2) -> str:
    return column.DASH if share is None else column.percent(float(share), digits)


@text_filter
def number(_: Context, value: float | None, digits: int = 0) -> str:
    return column.DASH if value is None else column.number(float(value), digits)


@text_filter
def money(context: Context, amount: float | None, digits: int = 0) -> str:
    return (
        column.DASH
        if amount is None
        else captions.money(context.edition, amount, digits).replace(" ", NO_BREAK)
    )


@text_filter
def one_in(_: Context, share: float, digits: int = 0) -> str:
    return f"1 in {column.number(float(1 / share), digits)}" if share else "never"


@text_filter
def spelt(_: Context, count: int) -> str:
    return _SMALL_NUMBERS[count] if 0 <= count < len(_SMALL_NUMBERS) else column.number(count)


@text_filter
def ordinal(_: Context, rank: int) -> str:
    teens = 11 <= rank % 100 <= 13
    return f"{rank}{'th' if teens else {1: 'st', 2: 'nd', 3: 'rd'}.get(rank % 10, 'th')}"


@text_filter
def level_name(_: Context, level: str) -> str:
    return column.level_name(level)


@text_filter
def listing(_: Context, items: Iterable[object], joiner: str = "and") -> Markup:
    """`a, b and c`."""
    *most, last = map(inert, items)
    return Markup(", ").join(most) + f" {joiner} " + last if most else last


@text_filter
def tex(_: Context, written: object) -> Markup:
    """A written number, for use inside a formula."""
    return Markup(str(written).translate(_TEX))


@text_filter
def order_by(_: Context, table: Table, by: str) -> list[dict[str, object]]:
    """A table's rows, rising by a column or falling by `-column`. Dashes come last."""
    return list(ordered(table, by))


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
    return Markup(f'<span class="set">{swatch(found.colour)}{inert(found.name)}</span>')


@macro
def link(context: Context, path: str) -> str:
    """An address for raw HTML, given from the site's root. Markdown links need none."""
    return context.link(path)


@text_filter
def digits(_: Context, whole: int) -> int:
    """How many digits a number has, however many that is."""
    return len(str(fmpz(whole)))
