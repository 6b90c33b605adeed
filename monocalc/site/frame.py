"""What every figure has round it: a title, both jail stays, a Share menu and an embed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from monocalc.site.context import STAYS, Context
from monocalc.site.downloads import FOR_PROGRAMS, saved_name
from monocalc.site.embeds import embed, page_folder
from monocalc.tables.citation import Citation
from monocalc.tables.registry import entry
from monocalc.tables.table import Table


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

    Among them, `shown` is the table as the reader sees it, if that is not the whole.
    """
    anchor, found = context.anchor(f"{kind}-{name or id}"), entry(id)
    switched = found.by_stay and "jail" not in options
    downloads = context.build.downloads
    variants = []
    for stay in STAYS if switched else [options.pop("jail", STAYS[0])]:
        whole = context.table(id, stay, **options)
        values = {"table": whole, "title": title or whole.title, "shown": None, **body(whole)}
        shown = values["shown"]
        named = shown if shown is not None else replace(whole, title=values["title"])
        # Neither the options nor the title is in it, so a new wording moves no address.
        path = page_folder(context.url) + anchor + f"-{stay}" * switched
        link = f"?jail={stay}" * switched + f"#{anchor}"
        address = context.build.address and f"{context.build.address}{context.url}{link}"
        figure = {
            **values,
            "when": f"jail={stay}" * switched,
            "body": context.html(f"{kind}.html", **values),
            "name": saved_name(named),
            "citation": Citation(named, address),
            "whole_files": downloads.offer(whole),
            "shown_files": None if shown is None else downloads.offer_shown(shown, path),
            "exact_files": None,
        }
        # A host's figure may be about a board that is too large for fractions.
        if found.exact and context.build.whole_site and not options.get("exact"):
            fractions = context.table(id, stay, **{**options, "exact": True})
            figure["exact_files"] = downloads.offer(fractions, FOR_PROGRAMS)
        figure["embed"] = "" if kind == "entry" else embed(context, kind, path, link, figure)
        variants.append(figure)
    return context.render("figure.html", anchor, kind=kind, variants=variants, folded=folded)
