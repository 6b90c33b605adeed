"""The browser's scripts, styles and fonts, as readers download them."""

import re
from collections.abc import Iterator
from pathlib import Path
from posixpath import normpath

WEB = Path(__file__).parent.parent / "web"
_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
FOLDER = "assets/monocalc/"  # everything that we add lies here, clear of the host's own files

_STYLES = [f"css/{name}.css" for name in ("palette", "figure", "switch", "sheet", "board", "guest")]
_FOR_EMBEDS = ["css/embed.css", "fonts/jost.woff2", "fonts/jost-license.txt"]
_SCRIPT = "main.js"
_IMPORT = re.compile(r'"(\.\.?/[\w/-]+\.js)"')


def web_files() -> Iterator[tuple[str, bytes]]:
    """By their paths under `assets/`. Those in vendor/ are left as their authors wrote them."""
    for file in sorted(WEB.rglob("*.*")):
        path = file.relative_to(WEB).as_posix()
        if path.startswith("js/") and file.suffix == ".js":
            yield path, without_types(file.read_text("utf-8")).encode()
        elif file.suffix != ".ts":
            yield path, file.read_bytes()


def without_types(script: str) -> str:
    """Without the JSDoc comments, which only the type checker reads. Lines keep their numbers."""
    return _JSDOC.sub(lambda comment: "\n" * comment[0].count("\n"), script)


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
    tags.append(
        f'<script type="module">import {{ start }} from "./{folder}js/{_SCRIPT}"; start()</script>'
    )
    head, end, body = html.partition("</head>")
    return head + "".join(tags) + end + body
