"""Values as they go into a page: into its Markdown, or into a script element."""

import json
import re
from typing import Any

import numpy as np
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


def script_json(value: Any) -> Markup:
    """JSON that is safe inside a script element."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False, default=np.ndarray.tolist)
    return Markup(text.replace("<", "\\u003c"))
