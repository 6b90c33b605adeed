"""Tables and charts, each for both jail stays and with its downloads and citation."""

import json
from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

import numpy as np
from markupsafe import Markup

from monocalc.game import values
from monocalc.markov.model import Model
from monocalc.site.context import STAYS, Context
from monocalc.site.grid import grid, matrix_grid
from monocalc.site.registry import CHARTS, macro
from monocalc.site.text import inert
from monocalc.site.views import arrange
from monocalc.tables.citation import Citation
from monocalc.tables.registry import entry
from monocalc.tables.table import Table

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
        units = [column for column in counted if column.unit and column.kind != "square"]
        return {"grid": grid(context, view, whole, bars, one_in), "units": units, "rows": len(view)}

    return frame(context, "table", id, title, options, body, folded=folded)


@macro
def matrix(context: Context, id: str, folded: bool = False, **options: Any) -> Markup:
    def body(whole: Table) -> dict[str, Any]:
        return {"grid": matrix_grid(whole), "units": [], "rows": len(whole)}

    return frame(context, "table", id, "", options, body, folded=folded)


@macro
def chart(context: Context, name: str, title: str = "", **options: Any) -> Markup:
    """A named chart. Keywords that its function takes go to it, and the rest to its table."""
    name = values.choice(name, CHARTS, "chart")
    found = CHARTS[name]
    own = {
        key: options.pop(key)
        for key in list(signature(found.draw).parameters)[1:]
        if key in options
    }

    def body(whole: Table) -> dict[str, Any]:
        plot = found.draw(whole, **own)
        return {"plot": script_json(plot), "height": plot["layout"]["height"]}

    return frame(context, "chart", found.table, title or found.title, options, body, name=name)


def frame(
    context: Context,
    kind: str,
    id: str,
    title: str,
    options: dict[str, Any],
    body: Callable[[Table], dict[str, Any]],
    name: str = "",
    folded: bool = False,
) -> Markup:
    """A figure of the template `kind`.html: for each stay a title, `body`'s values and tools."""
    anchor = context.anchor(f"{kind}-{name or id}")
    switched = entry(id).by_stay and "jail" not in options
    variants = []
    for stay in STAYS if switched else [options.pop("jail", STAYS[0])]:
        whole = context.table(id, stay, **options)
        selection = f"?jail={stay}" if switched else ""
        address = context.build.address and f"{context.build.address}{context.url}"
        variants.append(
            {
                "when": f"jail={stay}" if switched else "",
                "table": whole,
                "title": title or whole.title,
                "files": context.build.downloads.offer(whole),
                "citation": Citation(whole, address and f"{address}{selection}#{anchor}"),
                **body(whole),
            }
        )
    return context.render(f"{kind}.html", anchor, kind=kind, variants=variants, folded=folded)


def script_json(value: Any) -> Markup:
    """JSON that is safe inside a script element."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False, default=np.ndarray.tolist)
    return Markup(text.replace("<", "\\u003c"))


@macro
def page_data(context: Context, id: str, value: Any) -> Markup:
    """Data for the page's scripts, which read it with `pageData(id)`."""
    element = Markup('<script type="application/json" id="{}">{}</script>')
    return context.build.slots.hold(element.format(id, script_json(value)))
