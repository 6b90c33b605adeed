"""Data for a page's own scripts."""

from typing import Any

import numpy as np
from markupsafe import Markup

from monocalc.charts.style import rounded
from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.rules.board import STREET_LEVELS, rent
from monocalc.site.context import STAYS, Context, script_json
from monocalc.site.registry import macro
from monocalc.tables.column import level_name

_FIGURES = 8  # sent to scripts: enough that their sums agree with every printed digit


@macro
def chains_for_script(context: Context) -> dict[str, Any]:
    """What `learn/chain.js` reads: for each stay, the matrix row by row and the long run."""

    def written(model: Model) -> dict[str, Any]:
        return {
            "targets": [np.flatnonzero(row) for row in model.state_matrix],
            "chances": [rounded(row[row > 0], _FIGURES) for row in model.state_matrix],
            "longRun": rounded(model.landing.array, _FIGURES),
        }

    return {"counts": COUNTS, "stays": {stay: written(context.model(stay)) for stay in STAYS}}


@macro
def streets_for_script(context: Context) -> dict[str, Any]:
    """What `learn/rent.js` reads: each street's rents, and its odds under each stay."""
    edition = context.edition
    streets = [
        {
            "colour": edition.groups[deed.group].colour,
            "rents": [rent(deed, level) for level in STREET_LEVELS],
            "chance": {stay: round(context.model(stay).landing[deed.number], 12) for stay in STAYS},
        }
        for deed in edition.streets
    ]
    levels = list(map(level_name, STREET_LEVELS))
    return {"around": edition.around_amounts, "levels": levels, "streets": streets}


@macro
def page_data(context: Context, id: str, value: Any) -> Markup:
    """Data for the page's scripts, which read it with `pageData(id)`."""
    element = Markup('<script type="application/json" id="{}">{}</script>')
    return context.build.hold(element.format(id, script_json(value)))
