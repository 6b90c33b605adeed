"""The Data pages: the catalogue, its package, and which build this is."""

import os
from pathlib import Path

from markupsafe import Markup

from monocalc.release import RELEASE, Release
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION
from monocalc.site.context import STAYS, Context
from monocalc.site.downloads import FOLDER, edition_slug
from monocalc.site.frame import frame
from monocalc.site.package import ARCHIVE
from monocalc.site.registry import macro
from monocalc.site.text import inert
from monocalc.tables.registry import Entry, catalogue

_TOPICS = {  # by the modules of the catalogue
    "Odds": ["odds", "short_run", "rule_effects", "jail", "speed_die"],
    "Money": ["money", "properties", "sets", "gambles", "plans"],
    "Whole games and trading": ["games", "questions", "timed", "trading", "bots"],
    "The course and the checks": ["course", "sources", "walked"],
}


@macro
def catalogue_topics(_: Context) -> dict[str, list[Entry]]:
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
def release(_: Context) -> Release:
    return RELEASE


@macro
def issue_tracker(_: Context) -> str:
    """Its address, which the publishing workflow knows; otherwise empty."""
    return os.environ.get("MONOCALC_ISSUES", "")
