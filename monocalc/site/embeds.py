"""A figure alone on a small page, for an article's iframe. Its address is a promise."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from monocalc.site import guest
from monocalc.site.context import Context

FOLDER = "embed/"

_SCRIPTS = {"chart": "charts", "board": "base/board"}
# An embedded table does not sort, and HTML lets a cell go unclosed. That halves its size.
_NEEDLESS = re.compile(r' data-sort="[^"<>]*"|</t[dhr]>')


def page_folder(url: str) -> str:
    """`odds/landing/`, whether the page's address is that or `odds/landing.html`."""
    return re.sub(r"\.html$", "/", unquote(url))


def embed(context: Context, kind: str, path: str, link: str, figure: Mapping[str, Any]) -> str:
    """Publish it, and give its address from the site's root."""
    build = context.build
    file = f"{'' if build.whole_site else guest.FOLDER}{FOLDER}{path}.html"
    page = context.html(
        "embed.html",
        kind=kind,
        v=figure,
        page="../" * file.count("/") + context.url,
        link=link,
        assets=context.link("assets/" if build.whole_site else guest.FOLDER),
        script=_SCRIPTS.get(kind),
    )
    build.files[file] = _NEEDLESS.sub("", page).encode()
    return quote(file)
