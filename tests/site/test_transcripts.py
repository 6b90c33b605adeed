"""What an example's Copy button copies."""

import html
import re

from monocalc.site.typeset import typed


def test_a_command_keeps_its_continuation_and_loses_its_output():
    shown = "$ monocalc table \\\n  landing\nGo $200\n...\n> buy\n$ monocalc euler\n102400\n"
    assert typed(shown, "console") == "monocalc table \\\n  landing\nmonocalc euler"


def test_python_is_copied_as_its_prompt_would_take_it():
    shown = ">>> for n in [1]:\n...     n\n1\n>>> 1 / 0\nTraceback (most recent call last):\nOops\n"
    assert typed(shown, "pycon") == "for n in [1]:\n    n\n\n1 / 0"


def test_every_block_with_a_prompt_has_its_input_to_copy(built_site):
    pages = "".join(path.read_text("utf-8") for path in built_site.rglob("index.html"))
    blocks = re.findall(
        r'(?s)<div class="[^"]*highlight"(?: data-copy="(.*?)")?>(.*?)</code>', pages
    )
    copied = [html.unescape(text) for text, code in blocks if 'class="gp"' in code]
    assert len(copied) > 20
    assert [text for text in copied if not text or re.search(r"(?m)^(\$|>>>) ", text)] == []
