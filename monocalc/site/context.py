"""What a macro knows of the page that called it."""

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from monocalc.markov.model import Model
from monocalc.rules.board import Square
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.switches import SWITCHES
from monocalc.tables.registry import entry, is_standard
from monocalc.tables.table import Table

if TYPE_CHECKING:
    from monocalc.site.build import Build

STAYS = ("short", "long")


class Context:
    def __init__(self, build: "Build", edition: Edition, url: str) -> None:
        self.build, self.edition, self.url = build, edition, url
        self._anchors: Counter[str] = Counter()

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
            "usual": self.edition.source in BUILT_IN,
            **{stay: self.model(stay) for stay in STAYS},
            "deed": None if square is None else self.edition.squares[square],
        }

    def link(self, path: str) -> str:
        """A path from the site's root, made relative so that the site works under any address."""
        return "../" * self.url.count("/") + path or "./"

    def deed_link(self, edition: Edition, place: int) -> str | None:
        """The address of a place's own page, if this site has one for it."""
        squares = self.build.edition.squares
        has_page = self.build.whole_site and edition.squares == squares and place < len(squares)
        return self.link(deed_path(squares[place])) if has_page and squares[place].is_deed else None

    def anchor(self, wanted: str) -> str:
        """An id that the page has not used yet."""
        self._anchors[wanted] += 1
        return wanted if self._anchors[wanted] == 1 else f"{wanted}-{self._anchors[wanted]}"

    def html(self, template: str, **values: Any) -> Markup:
        """One of the package's templates, filled in."""
        return Markup(_templates().get_template(template).render(context=self, **values))

    def render(self, template: str, anchor: str = "", **values: Any) -> Markup:
        """The same, as a block that a macro can return to a page."""
        return self.build.slots.hold(self.html(template, anchor=anchor, **values), anchor)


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
