"""What a macro knows of its page and its site, and how values go safely into a page."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import NormalDist
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined, Undefined
from markupsafe import Markup

from monocalc.markov.model import MOST_EXACT_SQUARES, Model
from monocalc.messages import ENGLISH, LANGUAGES, translated
from monocalc.release import RELEASE
from monocalc.rules.board import Group, Square
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.switches import SWITCHES
from monocalc.site import assets
from monocalc.site.archive import EARLIER, Archive
from monocalc.site.downloads import Downloads
from monocalc.tables.catalogue import entry
from monocalc.tables.registry import is_standard
from monocalc.tables.table import Table

_SLOT = re.compile(r'(<p>)?<div[^<>]* data-slot="(?P<slot>\d+)"[^<>]*>\s*</div>(?(1)</p>)')
# A character reference is plain text to Markdown, to HTML and to Jinja alike.
_SPECIAL = re.compile(r"""[&<>"*_`\[\]{}|\\#~^]|^[-+=:?!](?=[ ?!])|(?<=\d)\.(?= )""")


STAYS = ("short", "long")


def inert(value: object) -> Markup:
    """A value as text, whatever marks it holds. Markup is trusted, and stays as it is."""
    if value is None:
        raise ValueError("a macro or variable gave None, which would be printed")
    if isinstance(value, Markup):
        return value
    if not isinstance(value, Undefined) and callable(value):
        raise ValueError(f"{value!r} was printed, not called")
    return Markup(_SPECIAL.sub(lambda match: f"&#{ord(match[0])};", str(value)))


def script_json(value: Any) -> Markup:
    """JSON that is safe inside a script element."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False, default=np.ndarray.tolist)
    return Markup(text.replace("<", "\\u003c"))


class Site:
    """What the pages of one build share."""

    whole_site = True  # monocalc's own pages, not a host's

    def __init__(self, source: str, address: str = "", games: int = 0) -> None:
        self.games = games  # to play for each whole-game result; 0 shows the stored ones
        self.edition = load_edition(source).under(jail="short")
        if (squares := len(self.edition.squares)) > MOST_EXACT_SQUARES:
            raise InputError(
                f"{source}: a site has a limit of {MOST_EXACT_SQUARES} squares, not {squares:,}."
            )
        self.language = self.edition.source if self.edition.source in LANGUAGES else ENGLISH
        self.address = address and address.rstrip("/") + "/"  # public; empty if there is none
        self.downloads = Downloads(self.edition)
        self.archive = Archive(Path(earlier) if (earlier := os.environ.get(EARLIER)) else None)
        # Anything else to publish, by its path. What is under assets/ joins the pages' scripts.
        self.files: dict[str, bytes] = {}
        self.tool_pages: list[str] = []  # which work offline
        self.model: Callable[[Edition], Model] = cache(Model)
        self._tables: dict[tuple[object, ...], Table] = {}
        self.grids: dict[int, str] = {}  # of whole tables, by their ids, which `_tables` holds
        self._held: list[str] = []
        for stay in STAYS:
            self.model(self.edition.under(jail=stay))  # fail now if it cannot be solved

    @property
    def assets(self) -> str:
        """The folder of the bundles. On a host's site, all that we add lies there."""
        return "assets/" if self.whole_site else "assets/monocalc/"

    @property
    def plotly(self) -> str:
        return f"{self.assets}{assets.plotly().folder}plotly.min.js"

    def table(self, id: str, edition: Edition, exact: bool = False, **options: Any) -> Table:
        key = (id, edition, exact, repr(sorted(options.items())))
        if key not in self._tables:
            self._tables[key] = entry(id).make(self.model(edition), exact, **options)
        return self._tables[key]

    def hold(self, html: str, anchor: str = "") -> Markup:
        """A stand-in for HTML, while its page passes through Markdown and the search index.

        That keeps users' text out of Markdown's reach, and keeps big tables from slowing both.
        It bears the HTML's anchor, so that links to it are checked.
        """
        self._held.append(html)
        named = Markup(' id="{}"').format(anchor) if anchor else ""
        return Markup('<div{} data-slot="{}"></div>').format(named, len(self._held) - 1)

    def fill(self, page: str) -> str:
        return _SLOT.sub(lambda match: self.fill(self._held[int(match["slot"])]), page)


class Context:
    def __init__(self, build: Site, edition: Edition, url: str, language: str = ENGLISH) -> None:
        self.build, self.edition, self.url, self.language = build, edition, url, language
        self.scripts: list[str] = []  # the modules of web/js that the page starts
        self.anchors: Counter[str] = Counter()

    def model(self, jail: str = "short") -> Model:
        return self.build.model(self.edition.under(jail=jail))

    def table(self, id: str, jail: str = "short", **options: Any) -> Table:
        """A table of the catalogue. It takes the keywords of `monocalc.table`."""
        found = entry(id)
        is_stored = found.standard or (found.plays_games and "games" not in options)
        own = load_edition() if is_stored and not is_standard(self.edition) else self.edition
        edition = load_edition(options.pop("edition", own))
        switches = {
            name: options.pop(name) for name in ("convention", *SWITCHES) if name in options
        }
        stay = jail if found.by_stay else "short"
        return self.build.table(found.id, edition.under(jail=stay, **switches), **options)

    def variables(self, square: int | None) -> dict[str, Any]:
        return {
            "edition": self.edition,
            "stored_edition": load_edition(),  # on which the stored games were played
            "railroad": self.edition.railroad_word,
            "games": self.build.games,
            "standard": self.edition.source in BUILT_IN and is_standard(self.edition),
            "release": RELEASE,
            "normal": NormalDist(),
            "usual": self.edition.source in BUILT_IN,
            **{stay: self.model(stay) for stay in STAYS},
            "deed": None if square is None else self.edition.squares[square],
        }

    def say(self, message: str, language: str = "", /, **about: object) -> str:
        """In the page's language, unless another is given."""
        return translated(language or self.language, message, **about)

    def set_name(self, group: Group) -> str:
        return self.say("set-name", key=group.key, name=group.name)

    def link(self, path: str) -> str:
        """A path from the site's root, made relative so that the site works under any address."""
        return "../" * self.url.count("/") + path or "./"

    def deed_link(self, edition: Edition, place: int) -> str | None:
        """The address of a place's own page, if this site has one for it."""
        squares = self.build.edition.squares
        has_page = self.build.whole_site and edition.squares == squares and place < len(squares)
        return self.link(deed_path(squares[place])) if has_page and squares[place].is_deed else None

    def start(self, script: str) -> str:
        """Have the page run a module. A template may call this: it prints nothing."""
        self.scripts += [script] * (script not in self.scripts)
        return ""

    def anchor(self, wanted: str) -> str:
        """An id that the page has not used yet."""
        self.anchors[wanted] += 1
        return wanted if self.anchors[wanted] == 1 else f"{wanted}-{self.anchors[wanted]}"

    def html(self, template: str, **values: Any) -> Markup:
        """One of the package's templates, filled in."""
        return Markup(_templates().get_template(template).render(context=self, **values))

    def render(self, template: str, anchor: str = "", **values: Any) -> Markup:
        """The same, as a block that a macro can return to a page."""
        return self.build.hold(self.html(template, anchor=anchor, **values), anchor)


def head(
    folder: str, styles: Sequence[str], scripts: Sequence[str], preload: bool = True
) -> Markup:
    """The tags with which a page loads these from a bundle, given the link to its folder."""
    folder = folder if folder.startswith((".", "/")) else f"./{folder}"  # as `import` needs
    preloaded = assets.imported(scripts) if preload else []
    values = {"folder": folder, "styles": styles, "scripts": scripts, "preloaded": preloaded}
    return Markup(_templates().get_template("head.html").render(values))


def deed_path(deed: Square) -> str:
    """By number, so that it is the same page in every edition."""
    return f"properties/{deed.number}/"


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("monocalc.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # it costs more than it saves
    )
