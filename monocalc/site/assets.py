"""The browser's scripts, styles and fonts, in folders that are named for what they hold.

So a page can never meet a script of another deployment, and an archived figure keeps its own.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from posixpath import normpath

from monocalc.charts.style import WEB

MARK_LENGTH = 12
FIGURE_STYLES = ("palette", "figure", "switch", "sheet", "board", "fractions")

_PLOTLY = "vendor/plotly/"
_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
_AT_ONCE = re.compile(r"""(?:from |import |new URL\()["']([\w./-]+\.js)["']""")  # or a worker
_EVER = re.compile(r"""(?:from |import ?\(?)["']([\w./-]+\.js)["']""")


class Bundle:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        digest = hashlib.sha256()
        for path, content in sorted(files.items()):
            digest.update(f"{path} {len(content)} ".encode() + content)
        self.folder = f"{digest.hexdigest()[:MARK_LENGTH]}/"
        self.files = {self.folder + path: content for path, content in files.items()}


def for_pages(more: Mapping[str, bytes]) -> Bundle:
    """All that the site's own pages load, but plotly.js."""
    own = {path: data for path, data in _web().items() if not path.startswith(_PLOTLY)}
    return Bundle({**own, **more})


@cache
def for_figures() -> Bundle:
    """The little that a figure needs away from our pages: archived, or on a host's site."""
    styles = (f"css/{name}.css" for name in (*FIGURE_STYLES, "embed", "guest"))
    scripts = imported(["main", "embed", "figures/share"], _EVER)
    paths = [*styles, *scripts, "fonts/jost.woff2", "fonts/jost-license.txt"]
    return Bundle({path: _web()[path] for path in paths})


@cache
def plotly() -> Bundle:
    """Apart from the rest, since it is large and seldom changes."""
    names = ("plotly.min.js", "license.txt")
    return Bundle({name: _web()[_PLOTLY + name] for name in names})


def for_offline(pages: Mapping[str, bytes]) -> dict[str, bytes]:
    """The service worker that keeps some pages, and the manifest with which they are installed."""
    on_demand = imported(["main", "ui/controls", "rules/toml"], _EVER)
    fonts = (f"fonts/{name}.woff2" for name in ("jost", "source-sans", "source-sans-italic"))
    files = [*on_demand, *fonts, "js/engine/engine.wasm", "js/search.js"]
    index = ["search/search_index.json"] * bool(pages)  # which the theme asks for on every page
    site = {"mark": Bundle(pages).folder, "pages": [*pages, *index], "files": files}
    worker = f"globalThis.SITE = {json.dumps(site)};\n".encode() + _web()["js/offline.js"]
    return {"offline.js": worker, "app.webmanifest": _web()["app.webmanifest"]}


def imported(scripts: Iterable[str], pattern: re.Pattern[str] = _AT_ONCE) -> list[str]:
    """The paths of some modules of `js/`, and of all that they load."""
    paths = [f"js/{name}.js" for name in scripts]
    for path in paths:  # which grows as it is read
        paths += [other for other in _named_in(path, pattern) if other not in paths]
    return paths


@cache
def _named_in(path: str, pattern: re.Pattern[str]) -> list[str]:
    named = (normpath(f"{path}/../{name}") for name in pattern.findall(_web()[path].decode()))
    return [other for other in dict.fromkeys(named) if other in _web()]


@cache
def _web() -> dict[str, bytes]:
    """Our scripts lose their JSDoc, which only the type checker reads. Lines keep their numbers."""
    files = {}
    for file in sorted(WEB.rglob("*.*")):
        path = file.relative_to(WEB).as_posix()
        if path.startswith("js/") and file.suffix == ".js":
            script = _JSDOC.sub(lambda doc: "\n" * doc[0].count("\n"), file.read_text("utf-8"))
            files[path] = script.encode()
        elif file.suffix != ".ts":
            files[path] = file.read_bytes()
    return files
