"""The site's charts and its shaded board, for use anywhere."""

import json
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from monocalc.charts import games, money, odds  # noqa: F401  (each names its charts)
from monocalc.charts.drawing import Picture, Shading
from monocalc.charts.style import CHARTS, MUTED, Chart, in_house_style, palette, plain
from monocalc.rules import values
from monocalc.tables.catalogue import table

if TYPE_CHECKING:
    import plotly.graph_objects

_LETTERS_A_LINE = 105  # of a caption, at plotly's usual width


def chart(name: str, title: str = "", **options: Any) -> "plotly.graph_objects.Figure":
    """A chart of the site, with its title, assumptions and source above it.

    Args:
        name: As `monocalc chart` lists it.
        title: In place of its own.
        **options: The chart's own, and the keywords of `table`.

    Example:
        >>> chart("landing-by-set", edition="uk").data[0].customdata[0]
        'Stations (4)'
    """
    from plotly.graph_objects import Figure  # slow to load

    found, own = chart_for(name, options)
    whole = table(found.table, **options)
    plot = in_house_style(found.draw(whole, **own))
    notes = (f"{whole.assumptions} {whole.notice}", whole.citation.credit)
    lines = [plain(line) for note in notes for line in wrap(note, _LETTERS_A_LINE)]
    chosen = "".join(f" ({name}: {value})" for name, value in own.items())
    layout = plot["layout"]
    above = 80 + 16 * len(lines) + 40 * (layout["xaxis"].get("side") == "top")
    subtitle = {"text": "<br>".join(lines), "font": {"size": 11, "color": MUTED}}
    corner = {"x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 26}}
    layout["title"] = {"text": plain(title or found.title + chosen), "subtitle": subtitle, **corner}
    layout["margin"] = {**layout.get("margin", {}), "t": above}
    layout["height"] += above
    text = json.dumps(plot, default=list)
    for variable, colour in palette().items():
        text = text.replace(f'"{variable}"', f'"{colour}"')
    return Figure(json.loads(text))


def board(
    id: str = "landing", column: str = "per_roll", title: str = "", **options: Any
) -> Picture:
    """The board, shaded by a column of a table. It shows in a notebook, and can be saved.

    Args:
        id: A table that has one row for each square, or for some of them.
        column: The figure to shade by.
        title: In place of the table's.
        **options: The keywords of `table`.

    Example:
        >>> board("landing", "per_roll", edition="uk").save("board.svg")
    """
    whole = table(id, **options)
    return Picture(Shading(whole, column), title or whole.title, whole.citation.credit)


def chart_for(name: str, options: dict[str, Any]) -> tuple[Chart, dict[str, Any]]:
    """A chart, and its own options. Those are taken out of `options`, leaving the table's."""
    found = CHARTS[values.choice(name, CHARTS, "chart")]
    return found, {key: options.pop(key) for key in found.options if key in options}
