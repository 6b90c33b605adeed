"""Values as they go into a page's Markdown."""

import re

from jinja2 import Undefined
from markupsafe import Markup

# A character reference is plain text to Markdown, to HTML and to Jinja alike.
_SPECIAL = re.compile(r"""[&<>"*_`\[\]{}|\\#~^]|^[-+=:?!](?=[ ?!])|(?<=\d)\.(?= )""")


def inert(value: object) -> Markup:
    """A value as text, whatever marks it holds. Markup is trusted, and stays as it is."""
    if value is None:
        raise ValueError("a macro or variable gave None, which would be printed")
    if isinstance(value, Markup):
        return value
    if not isinstance(value, Undefined) and callable(value):
        raise ValueError(f"{value!r} was printed, not called")
    return Markup(_SPECIAL.sub(lambda match: f"&#{ord(match[0])};", str(value)))
