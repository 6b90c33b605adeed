"""What the search box knows of a page besides its text. web/js/search.js does the ranking."""

import json
import tomllib
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, load_edition

KEYWORDS = tomllib.loads(Path(__file__).with_name("keywords.toml").read_text("utf-8"))

INDEX, _MATERIALS_INDEX = "search/pages.json", "search/search_index.json"
_MANUAL = "reference/"
_MANUAL_BOOST = 0.6
_ALL_SQUARES = "odds/landing/"  # which stands for those that have no page of their own


def about_page(url: str, meta: Mapping[str, Any]) -> dict[str, Any]:
    """Further fields for the first of the page's entries in the index."""
    edition, square = meta["edition"], meta.get("square")
    words = [meta.get("title", ""), meta.get("description", ""), KEYWORDS["pages"].get(url, "")]
    if square is not None:
        return {"keywords": ", ".join(words), "names": _other_names(edition, square)}
    if url == _ALL_SQUARES:
        others = (square.number for square in edition.squares if not square.is_deed)
        words += dict.fromkeys(name for n in others for name in _other_names(edition, n))
    return {"keywords": ", ".join(words), "boost": _MANUAL_BOOST if url.startswith(_MANUAL) else 1}


def edition_entry(edition: Edition, link: str) -> dict[str, Any]:
    """An entry that leads to another edition's site."""
    return {
        "location": link,
        "title": escape(edition.name),
        "text": "This site again, with the names and prices of that box.",
        "keywords": KEYWORDS["editions"][edition.source],
    }


def _other_names(edition: Edition, square: int) -> list[str]:
    """What the other built-in editions call a square. A user's own board has no such twins."""
    if edition.source not in BUILT_IN:
        return []
    names = dict.fromkeys(load_edition(other).names[square] for other in BUILT_IN)
    return [name for name in names if name != edition.names[square]]


def put_index_aside(site: Path, folder: str) -> None:
    """Material fetches its index with every page. Leave it an empty one, which tells our worker
    where the real one is. `folder` is this site's among those that share their scripts.
    """
    (site / _MATERIALS_INDEX).replace(site / INDEX)
    empty = {"config": {"index": folder + INDEX}, "docs": []}
    (site / _MATERIALS_INDEX).write_text(json.dumps(empty), "utf-8")
