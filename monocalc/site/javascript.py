"""The site's own scripts, as readers download them."""

import re

_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


def is_ours(path: str) -> bool:
    """Those in assets/vendor are left as their authors wrote them."""
    return path.startswith("assets/js/") and path.endswith(".js")


def without_types(script: str) -> str:
    """Without the JSDoc comments, which only the type checker reads. Lines keep their numbers."""
    return _JSDOC.sub(lambda comment: "\n" * comment[0].count("\n"), script)
