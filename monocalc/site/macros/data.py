"""Data for a page: to quote in its text, or for its own scripts."""

import json
import os
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from markupsafe import Markup

from monocalc.charts.style import rounded
from monocalc.markov.chain import COUNTS
from monocalc.markov.model import Model
from monocalc.messages import say
from monocalc.results import stored
from monocalc.results.card import the_card
from monocalc.rules.board import STREET_LEVELS, rent
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.site.context import STAYS, Context, inert, script_json
from monocalc.site.downloads import ARCHIVE, FOLDER, edition_slug
from monocalc.site.frame import frame
from monocalc.site.macros import macro
from monocalc.tables.catalogue import catalogue
from monocalc.tables.column import level_name
from monocalc.tables.registry import Entry

_TOPICS = {  # by the modules of the catalogue
    "Odds": ["odds", "short_run", "speed_die"],
    "Money": ["money", "sets", "plans"],
    "Whole games and trading": ["games", "trading"],
    "The course and the checks": ["course"],
}
_FIGURES = 8  # sent to scripts: enough that their sums agree with every printed digit


@macro
def catalogue_topics() -> dict[str, list[Entry]]:
    """Every table under its topic, in the order of the source. A new module's come last."""
    by_module: dict[str, list[Entry]] = {}
    for found in sorted(catalogue().values(), key=lambda e: e.function.__code__.co_firstlineno):
        by_module.setdefault(found.function.__module__.rpartition(".")[2], []).append(found)
    topics = {
        topic: [found for module in modules for found in by_module.pop(module)]
        for topic, modules in _TOPICS.items()
    }
    others = [found for entries in by_module.values() for found in entries]
    return topics | ({"Other tables": others} if others else {})


@macro
def catalogue_entry(context: Context, id: str) -> Markup:
    """What a table holds, with its Share menu but not its rows. It joins the data package."""
    for stay in STAYS:
        context.build.downloads.pack(context.table(id, stay))
    edition = context.edition
    return frame(
        context, "entry", id, "", {}, lambda t: {"borrowed": t.edition.name != edition.name}
    )


@macro
def archive_link(context: Context, text: str) -> Markup:
    """A link to the zip of every table, which is saved under its edition's name."""
    link = Markup('<a href="{}" download="monocalc-{}-tables.zip">{}</a>')
    return link.format(context.link(f"{FOLDER}/{ARCHIVE}"), edition_slug(context.edition), text)


@macro
def edition_file(context: Context) -> Markup:
    """A link to a user's own board, which the commands on its site need."""
    source, path = Path(context.build.edition.source), f"{FOLDER}/edition.toml"
    context.build.files[path] = source.read_bytes()
    link = Markup('<a href="{0}" download="{1}">{1}</a>')
    return link.format(context.link(path), inert(source.name))


@macro
def edition_flag(context: Context) -> Markup:
    """What a command that is shown as code needs, to be about this page's edition."""
    source = context.edition.source
    flag = f" --edition {source if source in BUILT_IN else 'FILE'}"
    return Markup("" if source == DEFAULT_EDITION else flag)


@macro
def issue_tracker() -> str:
    """Its address, which the publishing workflow knows; otherwise empty."""
    return os.environ.get("MONOCALC_ISSUES", "")


@macro
def benchmarks() -> list[dict[str, Any]]:
    stored = files("monocalc.site").joinpath("benchmarks.json").read_text("utf-8")
    return list(json.loads(stored).values())


macro(the_card)


@macro
def rule_heading(rule: str) -> Markup:
    """One of the rules that the card and the coach share, with the anchor that the coach cites."""
    return Markup('<strong id="rule-{}">{}.</strong>').format(rule, say("rule-name", rule=rule))


@macro
def jail_rule() -> str:
    """The card's, in the one wording that every page gives."""
    houses = the_card().jail_houses
    built = "a rival has built a house" if houses == 1 else f"your rivals have {houses} houses"
    return f"Pay to leave jail until {built}. From then on, stay in."


@macro
def stored_figures(name: str) -> Any:
    """A stored result that has no table, as its recipe wrote it."""
    return stored.load(name).figures


@macro
def advice_checks() -> dict[str, Any]:
    """How the advice did when it was obeyed. Regrets are in percentage points."""
    found = stored.load("advice-checks").figures
    regrets = [100 * regret for topic in found["regrets"].values() for regret in topic]
    bid_error = fmean(error**2 for error in found["bid_errors"]) ** 0.5
    return {**found, "regrets": regrets, "bid_error": bid_error}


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
