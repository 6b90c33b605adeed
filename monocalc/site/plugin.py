"""Every MkDocs hook, in one place. The work is done by `Build`."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from markdown.extensions.toc import slugify
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data
from threadpoolctl import threadpool_limits

if TYPE_CHECKING:
    from monocalc.site.build import Build


class Settings(base.Config):  # type: ignore[no-untyped-call]
    edition = config_options.Type(str, default="us")
    games = config_options.Type(int, default=0)  # as `monocalc site --games`
    whole_site = config_options.Type(bool, default=False)  # monocalc's own pages, not a host's


class MonocalcPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    build: "Build"
    serving = False
    public = True
    _titles: list[tuple[Any, Any]]  # each item of the menus, and its title in English

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this hook keeps one plugin alive through all the rebuilds of `mkdocs serve`."""
        self.public = command != "serve"  # whose site_url is this machine, not a place to cite

    def on_serve(self, server: Any, /, **_: Any) -> Any:
        self.serving = True
        server.watch(str(Path(__file__).parent.parent))
        if Path(self.build.edition.source).is_file():
            server.watch(self.build.edition.source)
        return server

    @event_priority(-50)  # after the macros plugin has made its Jinja environment
    def on_config(self, config: MkDocsConfig) -> None:
        if self.serving:
            _forget_package()
        from monocalc.site.build import Build

        if self.config.whole_site:
            _tune_process()
        if "macros" not in config.plugins:
            raise PluginError("monocalc needs the macros plugin: add `macros` to `plugins`.")
        macros: Any = config.plugins["macros"]
        # A host names its board's file as it names its other files: from beside mkdocs.yml.
        beside = Path(config.config_file_path).parent / self.config.edition
        from_host = not self.config.whole_site and beside.suffix and beside.is_file()
        address = config.site_url if self.public else None
        with _plainly():
            source = str(beside) if from_host else self.config.edition
            self.build = Build(source, address or "", self.config.games)
        self.build.equip(macros.env, self.config.whole_site)
        config.extra["monocalc"] = self.build

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self.config.whole_site:
            for path, markdown in self.build.deed_pages(Path(config.docs_dir)):
                files.append(File.generated(config, path, content=markdown))
            self._find_translations(files, config)

    def _find_translations(self, files: Files, config: MkDocsConfig) -> None:
        from monocalc.site.languages import TWIN, translation_of

        found = self.build.translations = {}
        for file in files.documentation_pages():
            own = translation_of(Path(config.docs_dir, file.src_uri), self.build.language)
            if own.is_file():
                found[file.url] = get_data(own.read_text("utf-8"))
                name, inclusion = f"{file.src_uri[:-3]}.en.md", InclusionLevel.NOT_IN_NAV
                twin = File.generated(
                    config, name, content=file.content_string, inclusion=inclusion
                )
                twin.dest_uri = file.url + TWIN
                files.append(twin)

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        sections = [item for item in nav.items if item.is_section]
        self._titles = [(item, item.title) for item in (*sections, *nav.pages)]

    @event_priority(50)  # before the macros plugin renders the page
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        with _plainly():
            return self.build.begin_page(page.url, page.meta, markdown)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        self.build.draw_preview(page.url, page.meta.get("title") or str(page.title), page.meta)
        with _plainly(f"{page.file.src_uri}: "):
            return self.build.typeset(html)

    def on_env(self, env: Environment, /, **_: Any) -> None:
        if self.config.whole_site:  # or each tag of the theme leaves a line of spaces in each page
            env.trim_blocks = env.lstrip_blocks = True

    @event_priority(-50)  # after the search plugin has indexed the page
    def on_page_context(self, _: Any, /, *, page: Page, config: MkDocsConfig, **__: Any) -> None:
        if self.config.whole_site:
            is_translated = page.url in self.build.translations
            config.theme["language"] = self.build.language if is_translated else "en"
            for item, title in self._titles if self.build.translations else ():
                item.title = page.meta["say"]("menu-title", key=slugify(title, "-"), name=title)
            search: Any = config.plugins["material/search"]
            self.build.amend_index(search.search_index.entries, page.url, page.meta)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        return self.build.finish_page(output, page.url)

    @event_priority(-50)  # after the search plugin has written its index
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.build.write_files(Path(config.site_dir), is_served=not self.public)


def _tune_process() -> None:
    # A build makes millions of objects and frees few, so looking for garbage often is slow.
    gc.set_threshold(200_000)
    # Its matrices are small, and further threads would only spin while they wait.
    threadpool_limits(1)


def _forget_package() -> None:
    """Make the next import read the package afresh, so that a served site shows an edit."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "monocalc" and name != __name__:
            del sys.modules[name]


@contextmanager
def _plainly(where: str = "") -> Iterator[None]:
    from monocalc.rules.errors import InputError

    try:
        yield
    except InputError as error:
        raise PluginError(f"{where}{error}") from None
