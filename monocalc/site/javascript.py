"""The browser's scripts, styles and fonts, as readers download them."""

import re
from collections.abc import Iterator
from pathlib import Path

WEB = Path(__file__).parent.parent / "web"
_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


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
