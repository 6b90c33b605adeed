"""Finished HTML waits here while its page passes through Markdown and the search index.

That keeps users' text out of Markdown's reach, and keeps big tables from slowing both.
"""

import re

from markupsafe import Markup

_SLOT = re.compile(r'(<p>)?<div[^<>]* data-slot="(?P<slot>\d+)"[^<>]*>\s*</div>(?(1)</p>)')


class Slots:
    def __init__(self) -> None:
        self._held: list[str] = []

    def hold(self, html: str, anchor: str = "") -> Markup:
        """A stand-in for the HTML. It bears the HTML's anchor, so that links to it are checked."""
        self._held.append(html)
        named = Markup(' id="{}"').format(anchor) if anchor else ""
        return Markup('<div{} data-slot="{}"></div>').format(named, len(self._held) - 1)

    def fill(self, page: str) -> str:
        return _SLOT.sub(lambda match: self.fill(self._held[int(match["slot"])]), page)
