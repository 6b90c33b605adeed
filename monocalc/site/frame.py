"""What every figure has round it: a title, both jail stays, a Share menu and an embed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from monocalc.site import assets
from monocalc.site.context import STAYS, Context
from monocalc.site.downloads import FOR_PROGRAMS, saved_name
from monocalc.tables.catalogue import entry
from monocalc.tables.citation import Citation
from monocalc.tables.table import Table

FOLDER = "embed/"

_SCRIPTS = {"chart": "figures/charts", "board": "figures/board"}
# An embedded table does not sort, and HTML lets a cell go unclosed. That halves its size.
_NEEDLESS = re.compile(r' data-sort="[^"<>]*"|</t[dhr]>')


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


def page_folder(url: str) -> str:
    """`odds/landing/`, whether the page's address is that or `odds/landing.html`."""
    return re.sub(r"\.html$", "/", unquote(url))


def embed(context: Context, kind: str, path: str, link: str, figure: Mapping[str, Any]) -> str:
    """Publish it, and give its address from the site's root."""
    build = context.build
    file = f"{'' if build.whole_site else assets.FOLDER}{FOLDER}{path}.html"
    page = context.html(
        "embed.html",
        kind=kind,
        v=figure,
        page="../" * file.count("/") + context.url,
        link=link,
        assets=context.link("assets/" if build.whole_site else assets.FOLDER),
        script=_SCRIPTS.get(kind),
    )
    build.files[file] = _NEEDLESS.sub("", page).encode()
    return quote(file)
