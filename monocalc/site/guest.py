"""What our figures need on somebody else's MkDocs site, whatever its theme."""

import re
from collections.abc import Iterator
from posixpath import normpath

from monocalc.site.javascript import WEB

FOLDER = "assets/monocalc/"  # everything that we add lies here, clear of the host's own files

_STYLES = [f"css/{name}.css" for name in ("palette", "figure", "switch", "sheet", "board", "guest")]
_FOR_EMBEDS = ["css/embed.css", "fonts/jost.woff2", "fonts/jost-license.txt"]
_SCRIPT = "main.js"
_IMPORT = re.compile(r'"(\.\.?/[\w/-]+\.js)"')


def assets() -> Iterator[tuple[str, bytes]]:
    scripts = [_SCRIPT]
    for name in scripts:  # it grows by what each one imports
        named = _IMPORT.findall((WEB / "js" / name).read_text("utf-8"))
        imported = [normpath(f"{name}/../{found}") for found in named]
        scripts += [found for found in dict.fromkeys(imported) if found not in scripts]
    for path in [*_STYLES, *_FOR_EMBEDS, *(f"js/{name}" for name in scripts)]:
        yield FOLDER + path, (WEB / path).read_bytes()


def with_assets(html: str, url: str) -> str:
    """A finished page, made to load the styles and the script."""
    folder = "../" * url.count("/") + FOLDER
    tags = [f'<link rel="stylesheet" href="{folder}{path}">' for path in _STYLES]
    tags.append(f'<script type="module" src="{folder}js/{_SCRIPT}"></script>')
    head, end, body = html.partition("</head>")
    return head + "".join(tags) + end + body
