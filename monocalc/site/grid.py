"""A Table as the HTML of a page: sortable, with set colours, and links to the deeds."""

from collections.abc import Iterator
from fractions import Fraction
from html import escape
from typing import Any

from markupsafe import Markup

from monocalc.charts.style import place_colour
from monocalc.rules.edition import Edition
from monocalc.site.context import Context
from monocalc.site.downloads import as_one_in
from monocalc.tables.column import DASH, Cell, Column, number
from monocalc.tables.table import Table

_FULL_SHADE = 0.2  # the chance at which a matrix cell is darkest
_LONG_TEXT = 24  # letters; a longer cell gets a wider column


def grid(
    context: Context, view: Table, whole: Table, bars: str = "", one_in: bool = False
) -> Markup:
    """`whole` tells which square a name stands for, where the view has dropped the number."""
    places = _places(whole)
    longest = max((abs(value or 0) for value in view[bars]), default=0) if bars else 0
    ends = interval_ends(view)
    columns = [column for column in view.columns if column not in ends]
    heads = "".join(
        f'<th scope="col"{_align(c)} data-key="{escape(c.key)}">{escape(c.label)}</th>'
        for c in columns
    )

    def cell(row: dict[str, Any], column: Column, tag: str) -> str:
        value, attributes = row[column.key], _align(column) + ' scope="row"' * (tag == "th")
        place = row.get("square", places.get(row.get("name")))
        if column.key == "name" and place is not None:
            content = place_html(context, view.edition, place, value)
        elif column.kind == "group" and value in view.edition.groups:
            group = view.edition.groups[value]
            content = swatch(group.colour) + escape(group.name)
        else:
            content = _figure(column, value, view.edition, one_in)
        if span := [e.show(row[e.key], view.edition) for e in ends if e.bounds == column.key]:
            content += f" <small>{escape(' to '.join(span))}</small>"
        if column.kind == "text" and len(str(value)) > _LONG_TEXT:
            attributes += ' class="long"'
        if column.is_numeric and value is not None:
            attributes += f' data-sort="{float(value):.10g}"'
            if column.key == bars and longest:
                attributes += f' data-bar style="--bar:{float(abs(value) / longest):.3f}"'
        return f"<{tag}{attributes}>{content}</{tag}>"

    tags = ["th", *["td"] * (len(columns) - 1)]
    body = "".join(
        f"<tr>{''.join(cell(row, c, tag) for c, tag in zip(columns, tags, strict=True))}</tr>"
        for row in view
    )
    return _table('class="sheet" data-sortable', heads, body)


def interval_ends(view: Table) -> list[Column]:
    """The columns that go small under their figure: both ends of an interval, if both are shown."""
    bounded = [column.bounds for column in view.columns]
    return [c for c in view.columns if c.bounds in view.header and bounded.count(c.bounds) == 2]


def matrix_grid(table: Table) -> Markup:
    """A square table of chances. Its rows are named as its columns are; zeros are left empty."""
    corner, *columns = table.columns
    heads = "".join(f'<th scope="col"><span>{escape(c.label)}</span></th>' for c in columns)

    def cells(chances: list[Any]) -> Iterator[str]:
        for chance in chances:
            if chance:
                shade = min(1, chance / _FULL_SHADE) ** 0.5
                yield f'<td style="--heat:{shade:.2f}">{number(100 * chance, 3)}</td>'
            else:
                yield f"<td>{DASH}</td>" if chance is None else "<td></td>"

    body = "".join(
        f'<tr><th scope="row">{escape(column.label)}</th>{"".join(cells(chances))}</tr>'
        for column, (_, *chances) in zip(columns, table.rows, strict=True)
    )
    first = f'<th scope="col">{escape(corner.label)} ↓ to →<small>in %</small></th>'
    return _table('class="sheet matrix"', first + heads, body)


def swatch(colour: str | None) -> str:
    style = f' style="--set:{colour}"' if colour else ""
    return f'<span class="swatch"{style}></span>'


def place_html(context: Context, edition: Edition, place: int, name: str) -> str:
    text = escape(edition.labels[place] if name == edition.names[place] else name)
    link = context.deed_link(edition, place)
    return swatch(place_colour(edition, place)) + (f'<a href="{link}">{text}</a>' if link else text)


def _table(attributes: str, heads: str, body: str) -> Markup:
    head = f"<thead><tr>{heads}</tr></thead>"
    return Markup(f"<table {attributes}>{head}<tbody>{body}</tbody></table>")


def _places(table: Table) -> dict[Any, int]:
    if not {"name", "square"} <= set(table.header):
        return {}
    pairs = set(zip(table["name"], table["square"], strict=True))
    names = [name for name, _ in pairs]
    return {name: place for name, place in pairs if names.count(name) == 1}


def _align(column: Column) -> str:
    if column.kind in ("group", "level"):
        return ' class="term"'
    return ' class="n"' if column.is_numeric else ""


def _figure(column: Column, value: Cell, edition: Edition, one_in: bool) -> str:
    text = escape(column.show(as_one_in(value) if one_in else value, edition))
    if isinstance(value, Fraction):
        return '<span class="fraction"><span>{}</span>/<span>{}</span></span>'.format(
            *text.split("/")
        )
    return text
