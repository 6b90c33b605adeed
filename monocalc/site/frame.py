"""What every figure has round it: a title, both jail stays, a Share menu and a page of its own."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from monocalc.charts.drawing import Picture
from monocalc.site import archive, assets
from monocalc.site.context import STAYS, Context, head
from monocalc.site.downloads import FOR_PROGRAMS, edition_slug, in_words, saved_name
from monocalc.site.grid import grid
from monocalc.tables.catalogue import entry
from monocalc.tables.citation import Citation
from monocalc.tables.table import Table

# HTML lets a cell go unclosed, which makes a table a quarter smaller.
_CLOSING = re.compile(r"</t[dhr]>")
_LINK = re.compile(r'(href|data-src)="[./]*((properties/\d+/)|assets/[^"]*)"')
_MOST_CELLS = 1_000  # of a table that is printed under its archived chart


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
    """A figure for each stay, whose middle is the template `kind`.html with `body`'s values.

    Among them, `shown` is the table as the reader sees it, if that is not the whole, and
    `drawn` is whatever else decides what the reader sees.
    """
    anchor, found = context.anchor(f"{kind}-{name or id}"), entry(id)
    switched = found.by_stay and "jail" not in options
    build, downloads = context.build, context.build.downloads
    context.start("figures/share")
    variants = []
    for stay in STAYS if switched else [options.pop("jail", STAYS[0])]:
        whole = context.table(id, stay, **options)
        values = {
            "table": whole,
            "title": title or whole.title,
            "shown": None,
            "drawn": None,
            **body(whole),
        }
        shown = values["shown"]
        named = shown if shown is not None else replace(whole, title=values["title"])
        # Neither the options nor the title is in it, so a new wording moves no address.
        path = re.sub(r"\.html$", "/", unquote(context.url)) + anchor + f"-{stay}" * switched
        link = context.url + f"?jail={stay}" * switched + f"#{anchor}"
        if build.whole_site:
            place = f"{edition_slug(build.edition)} {path}"
            state = build.archive.add(place, named, [kind, values["drawn"]])
            alone = archive.FOLDER + state.mark
            citation = Citation(named, build.address and f"{build.address}{alone}.html", state)
        else:  # a host's build keeps nothing of the last, so its figures have no archive
            alone = f"{build.assets}embed/{path}"
            citation = Citation(named, build.address and build.address + link)
        figure = {
            **values,
            "when": f"jail={stay}" * switched,
            "body": context.html(f"{kind}.html", **values),
            "name": saved_name(named),
            "citation": citation,
            "alone": quote(alone),
            "whole_files": downloads.offer(whole),
            "shown_files": None if shown is None else downloads.offer_shown(shown, path),
            "exact_files": None,
            "fractions": None,
        }
        # A host's figure may be about a board that is too large for fractions.
        if found.exact and build.whole_site and not options.get("exact"):
            figure["fractions"] = fractions = context.table(id, stay, **{**options, "exact": True})
            figure["exact_files"] = downloads.offer(fractions, FOR_PROGRAMS)
        if f"{alone}.html" not in build.files:
            _publish_alone(context, kind, alone, link, figure)
        if build.whole_site and kind != "entry":  # an embed that follows the site, for good
            to = "../" * (path.count("/") + 1) + f"{alone}.html"
            build.files[f"embed/{path}.html"] = archive.forwarding(to)
        variants.append(figure)
    return context.render("figure.html", anchor, kind=kind, variants=variants, folded=folded)


def _publish_alone(context: Context, kind: str, path: str, link: str, v: Mapping[str, Any]) -> None:
    """The figure on a small page of its own, to cite or to put in an iframe."""
    build, root, table = context.build, "../" * path.count("/"), v["citation"].table
    stay = f"?jail={table.edition.rules.jail}" * table.assumptions.by_stay
    is_matrix = v["drawn"] == "matrix"
    data, exact, rows = f"{(v['shown_files'] or v['whole_files']).address}.csv", "", ""
    if build.whole_site:
        data = build.archive.data(table if v["shown"] is None else in_words(table))
        exact = build.archive.data(v["fractions"]) if is_matrix and v["fractions"] else ""
        if kind in ("chart", "entry") and len(table) * len(table.columns) <= _MOST_CELLS:
            rows = build.grids.get(key := id(v["table"])) or grid(context, table, table)
            build.grids[key] = rows
    if kind == "board":
        picture = Picture(v["shading"], table.title, v["citation"].credit)
        build.files[f"{path}.svg"] = picture.svg.encode()

    def relinked(html: str) -> Markup:
        moved = _LINK.sub(lambda to: f'{to[1]}="{root}{to[2]}{stay if to[3] else ""}"', html)
        return Markup(_CLOSING.sub("", moved))

    folder = root + build.assets + assets.for_figures().folder
    tags = head(folder, ["embed"], ["embed"], preload=False)
    parts = {"head": tags, "body": relinked(v["body"]), "rows": relinked(rows), "root": root}
    page = context.html("alone.html", kind=kind, v=v, link=link, data=data, exact=exact, **parts)
    build.files[f"{path}.html"] = page.encode()
