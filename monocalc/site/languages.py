"""The pages that the German and French sites have in their own language.

Beside `play/index.md` lie `play/_index.de.md` and `play/_index.fr.md`. On such a site one of them
takes the page's place, and the English page moves to `en.html` in the same folder.
"""

import re
from collections.abc import Collection
from pathlib import Path
from posixpath import normpath

from babel.numbers import get_decimal_symbol, get_group_symbol

from monocalc.messages import ENGLISH, translated

TWIN = "en.html"
_LINK = re.compile(r'<a (?![^>]*hreflang)([^>]*?)href="([^":?#]+)')


def translation_of(page: Path, language: str) -> Path:
    return page.with_name(f"_{page.stem}.{language}.md")


def localised(figure: str, language: str) -> str:
    """A figure that was written in English, with that language's marks."""
    if language == ENGLISH:
        return figure
    marks = {",": get_group_symbol(language), ".": get_decimal_symbol(language)}
    figure = figure.translate(str.maketrans(marks))
    return translated(language, "percent", number=figure[:-1]) if figure.endswith("%") else figure


def with_links_marked(html: str, url: str, language: str, translations: Collection[str]) -> str:
    """From a translation, a link says if it leads to English. From its twin, English goes on."""

    def marked(link: re.Match[str]) -> str:
        target = normpath(f"{url.removesuffix(TWIN)}/{link[2]}") + "/"
        if target in translations:
            return link[0].rstrip("/") + f"/{TWIN}" if language == ENGLISH else link[0]
        is_foreign = language != ENGLISH and not target.startswith("../")
        return f'<a hreflang="{ENGLISH}" {link[1]}href="{link[2]}' if is_foreign else link[0]

    return _LINK.sub(marked, html)
