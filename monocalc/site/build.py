"""One build of the site, step by step, as MkDocs goes through its pages."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from functools import cache, cached_property, partial
from html import unescape
from importlib import import_module
from inspect import signature
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from jinja2 import Environment, pass_context

from monocalc.messages import ENGLISH, translated
from monocalc.release import RELEASE
from monocalc.rules import values
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, DEFAULT_EDITION, load_edition
from monocalc.site import assets, macros, preview, search
from monocalc.site.context import Context, Site, deed_path, head, inert
from monocalc.site.editions import SIDE_BY_SIDE, SOURCE, folder_of
from monocalc.site.languages import TWIN, with_links_marked
from monocalc.site.typeset import typeset, with_input_to_copy
from monocalc.tables.registry import is_standard

DEED_TEMPLATE = "properties/_deed.md"
PUBLIC_MACROS = ("table", "chart", "figure", "board")


class Build(Site):
    context: Context  # of the page being rendered
    release = RELEASE
    in_english = staticmethod(partial(translated, ENGLISH))  # for the theme, where there is no page
    _failure: Exception | None = None
    translations: Mapping[str, tuple[str, dict[str, Any]]] = {}  # text and front matter, by address

    def equip(self, jinja: Environment, whole_site: bool) -> None:
        """Give pages their macros. A host site gets the public ones, and keeps its own Jinja."""
        for module in iter_modules(macros.__path__):
            import_module(f"{macros.__name__}.{module.name}")
        self._jinja, self.whole_site = jinja, whole_site
        names = macros.MACROS if whole_site else PUBLIC_MACROS
        jinja.globals.update({name: self._bound(macros.MACROS[name]) for name in names})
        if whole_site:
            jinja.filters.update({name: self._bound(f) for name, f in macros.FILTERS.items()})
            jinja.autoescape, jinja.finalize = True, inert
            # Compiling a page takes longer than rendering it, and the deeds' pages are one text.
            jinja.optimized = False
            jinja.from_string = cache(jinja.from_string)  # type: ignore[method-assign,assignment]
        else:
            self.downloads.folder = self.assets + self.downloads.folder

    def editions(self, url: str) -> list[tuple[Edition, str]]:
        """Each edition that is built beside this one, and the link from a page to its twin."""
        if not os.environ.get(SIDE_BY_SIDE):
            return []
        url = url.removesuffix(TWIN)
        root = "../" * (folder_of(self.edition.source) + url).count("/")
        return [(load_edition(name), root + folder_of(name) + url or "./") for name in BUILT_IN]

    def deed_pages(self, docs: Path) -> Iterator[tuple[str, str]]:
        """A page for each deed: the one template, with the square added to its front matter."""
        template = (docs / DEED_TEMPLATE).read_text("utf-8").removeprefix("---\n")
        for deed in self.edition.deeds:
            yield f"{deed_path(deed).rstrip('/')}.md", f"---\nsquare: {deed.number}\n{template}"

    def begin_page(self, url: str, meta: MutableMapping[str, Any], markdown: str) -> str:
        language = self.language if url in self.translations else ENGLISH
        if url in self.translations:
            markdown, own = self.translations[url]
            meta.update(own)
        own_results = self.games and self.whole_site and meta.get("own_results")
        about = meta.get("about", "any") if self.whole_site and not own_results else "any"
        edition = self._edition_for(about)
        self.context = Context(self, edition, url, language)
        if not self.whole_site:
            return markdown
        self._jinja.globals.update(self.context.variables(meta.get("square")))
        # For the theme, which runs once every page has been rendered.
        self.context.scripts += [
            "main",
            *["editions"] * bool(self.editions(url)),
            *meta.get("scripts", []),
        ]
        meta.update(edition=edition, scripts=self.context.scripts, say=self.context.say)
        for key in meta.keys() & {"title", "description"}:
            meta[key] = self._jinja.from_string(meta[key]).render()
        heading, _, rest = markdown.lstrip().partition("\n")
        if url.removesuffix(TWIN) in self.translations:
            return f"{heading}\n\n{self.context.render('translated.html')}\n{rest}"
        if own_results:
            return f'{heading}\n\n{{% include "{own_results}" %}}'
        if about == "standard" and edition.source != DEFAULT_EDITION:
            return f"{heading}\n\n{self.context.render('borrowed.html')}\n{rest}"
        if edition is not self.edition:
            rest = re.sub(r"(?<=\.md)#[\w-]+", "", rest)  # this board's pages may lack the section
            return f"{heading}\n\n{self.context.render('standard.html')}\n{rest}"
        return markdown

    def typeset(self, html: str) -> str:
        if self._failure:  # by default, the macros plugin prints it in the page and carries on
            raise self._failure
        return with_input_to_copy(typeset(html)) if self.whole_site else html

    def draw_preview(self, url: str, title: str, meta: MutableMapping[str, Any]) -> None:
        """For the page being rendered. The theme learns of the picture from `meta`."""
        if self.whole_site and "moved_to" not in meta and not url.endswith(TWIN):
            picture = preview.draw(unescape(title), self.context.edition, meta.get("square"))
            self.files[url + preview.FILE] = picture
            meta["preview"] = (self.address and self.address + url) + preview.FILE

    def amend_index(self, entries: list[Any], url: str, meta: MutableMapping[str, Any]) -> None:
        """The search index, whose last entries are this page's."""
        start = next((n for n, entry in enumerate(entries) if entry["location"] == url), None)
        if start is None:
            return
        if "moved_to" in meta or url.endswith(TWIN):
            del entries[start:]
            return
        entries[start] |= search.about_page(url, meta)
        if not url:
            others = [pair for pair in self.editions(url) if pair[0].source != self.edition.source]
            entries += [search.edition_entry(*pair) for pair in others]

    @cached_property
    def bundle(self) -> assets.Bundle:
        """For the theme, since only then have all the pages' macros added their files."""
        added = [path for path in self.files if path.startswith(self.assets)]
        data = {file.name: file.read_bytes() for file in SOURCE.glob("docs/assets/*.json")}
        return assets.for_pages(
            data | {p.removeprefix(self.assets): self.files.pop(p) for p in added}
        )

    def head(self, root: str, styles: Sequence[str], scripts: Sequence[str]) -> str:
        return head(f"{root.rstrip('/')}/{self.assets}{self.bundle.folder}", styles, scripts)

    def finish_page(self, html: str, url: str) -> str:
        filled = self.fill(html)
        if url.removesuffix(TWIN) in self.translations:
            language = self.language if url in self.translations else ENGLISH
            return with_links_marked(filled, url, language, self.translations)
        if self.whole_site or filled == html:
            return filled
        folder = "../" * url.count("/") + self.assets + assets.for_figures().folder
        tags = head(folder, [*assets.FIGURE_STYLES, "guest"], ["main", "figures/share"])
        return filled.replace("</head>", f"{tags}</head>", 1)

    def write_files(self, site: Path, is_served: bool = False) -> None:
        bundles = [
            assets.plotly(),
            assets.for_figures(),
            *([self.bundle] if self.whole_site else []),
        ]
        files = {self.assets + path: data for each in bundles for path, data in each.files.items()}
        files |= dict(self.downloads.files(self.address)) | self.files
        if self.whole_site:
            stored = {
                url: url if url.endswith(TWIN) else f"{url}index.html" for url in self.tool_pages
            }
            pages = {url: (site / file).read_bytes() for url, file in stored.items()}
            files |= self.archive.files() | assets.for_offline({} if is_served else pages)
            own = folder_of(self.edition.source) if self.editions("") else ""
            search.put_index_aside(site, own)
        for folder in {path.rpartition("/")[0] for path in files}:
            (site / folder).mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            (site / path).write_bytes(content)

    def _edition_for(self, about: str) -> Edition:
        """This build's, if the page holds for it. Otherwise the default edition."""
        is_built_in = self.edition.source in BUILT_IN
        suits = {
            "any": True,
            "usual": is_built_in,
            "standard": is_built_in and is_standard(self.edition),
            "default": self.edition.source == DEFAULT_EDITION,
        }
        return self.edition if suits[values.choice(about, suits, "about")] else load_edition()

    def _bound(self, function: Callable[..., Any]) -> Callable[..., Any]:
        wanted = [p.annotation for p in signature(function).parameters.values()][:1] == [Context]

        @pass_context  # or Jinja would run a filter on a constant while compiling, in any branch
        def call(_: object, *arguments: Any, **keywords: Any) -> Any:
            try:
                return function(*[self.context] * wanted, *arguments, **keywords)
            except Exception as error:
                self._failure = error
                raise

        return call
