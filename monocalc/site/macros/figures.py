"""A table of the catalogue on a page, and the switches that choose among a page's versions."""

from collections.abc import Callable, Mapping
from inspect import signature
from textwrap import dedent
from typing import Any

from markupsafe import Markup

from monocalc.charts import chart_for
from monocalc.charts.style import in_house_style
from monocalc.markov.model import Model
from monocalc.site.context import STAYS, Context, inert, script_json
from monocalc.site.downloads import as_shown
from monocalc.site.frame import frame
from monocalc.site.grid import grid, interval_ends, matrix_grid
from monocalc.site.macros import macro
from monocalc.tables.table import Table, arrange

_FIGURES_AT_TOP = 2
_ARRANGEMENT = list(signature(arrange).parameters)[1:]


@macro
def data(context: Context, id: str, model: Model | None = None, **options: Any) -> Table:
    """A table to quote from, for the stay of `model`."""
    stay = {"jail": model.edition.rules.jail} if model else {}
    return context.table(id, **{**stay, **options})


@macro
def figure(
    context: Context,
    id: str,
    column: str,
    where: Mapping[str, Any],
    digits: int | None = None,
    **options: Any,
) -> Markup:
    """One figure of a table, written as the table writes it."""
    view = arrange(context.table(id, **options), digits=digits)
    return inert(view.column(column).show(view.row(**where)[column], view.edition))


@macro
def table(
    context: Context,
    id: str,
    title: str = "",
    bars: str = "",
    one_in: bool = False,
    folded: bool = False,
    **options: Any,
) -> Markup:
    arrangement = {key: options.pop(key) for key in _ARRANGEMENT if key in options}

    def body(whole: Table) -> dict[str, Any]:
        view = arrange(whole, **arrangement)
        turned = arrangement.get("pivot")
        counted = [whole.column(turned[1])] if turned else view.columns
        ends = interval_ends(view)
        shown = as_shown(view, whole, title or whole.title, arrangement.get("where") or {}, one_in)
        is_whole = (shown.columns, shown.rows) == (whole.columns, whole.rows)
        return {
            "shown": None if is_whole else shown,
            "grid": grid(context, view, whole, bars, one_in),
            "drawn": [bars, shown.shown],
            "units": [c for c in counted if c.unit and c.kind != "square" and c not in ends],
            "intervals": bool(ends),
            "rows": len(view),
        }

    return frame(context, "table", id, title, options, body, folded=folded)


@macro
def matrix(context: Context, id: str, folded: bool = False, **options: Any) -> Markup:
    def body(whole: Table) -> dict[str, Any]:
        return {
            "grid": matrix_grid(whole),
            "units": [],
            "intervals": False,
            "rows": len(whole),
            "drawn": "matrix",
        }

    return frame(context, "table", id, "", options, body, folded=folded)


@macro
def chart(context: Context, name: str, title: str = "", **options: Any) -> Markup:
    """A named chart. Keywords that its function takes go to it, and the rest to its table."""
    found, own = chart_for(name, options)
    is_near_top = context.anchors.total() < _FIGURES_AT_TOP

    def body(whole: Table) -> dict[str, Any]:
        plot = found.draw(whole, **own)
        return {
            "plot": script_json(in_house_style(plot)),
            "height": plot["layout"]["height"],
            "drawn": plot,
            "is_near_top": is_near_top,
        }

    return frame(context, "chart", found.table, title or found.title, options, body, name=name)


@macro
def each_stay(context: Context, caller: Callable[[Model], str]) -> Markup:
    """`{% call(m) each_stay() %}`: the text once for each jail stay, with `m` its model."""
    return _versions("jail", {stay: caller(context.model(stay)) for stay in STAYS})


@macro
def choice(
    context: Context,
    name: str,
    label: str,
    options: Mapping[str, str],
    caller: Callable[[str], str],
) -> Markup:
    """`{% call(value) choice(...) %}`: a switch of the page's own, and the text for each option."""
    switch = context.render("switch.html", name=name, label=label, options=options)
    return switch + "\n\n" + _versions(name, {value: caller(value) for value in options})


def _versions(name: str, texts: Mapping[str, str]) -> Markup:
    parts = []
    for index, (value, text) in enumerate(texts.items()):
        attributes = f'data-when="{name}={value}"'
        attributes += ' hidden="hidden" data-search-exclude="true"' if index else ""
        if text.startswith("\n"):
            parts.append(f'\n<div {attributes} markdown="1">\n{dedent(text)}\n</div>\n')
        else:
            parts.append(f"<span {attributes}>{text}</span>")
    return Markup("".join(parts))
