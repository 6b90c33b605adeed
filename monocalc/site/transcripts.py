"""An example's Copy button copies what is typed, without the prompts and the output."""

import doctest
import html
import re

_BLOCK = re.compile(
    r'(<div class="language-(console|pycon) highlight")(.*?<code>(.*?)</code>)', re.S
)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)", re.M)  # a backslash continues it on the next line


def with_input_to_copy(page: str) -> str:
    """Material copies a block's `data-copy`, where there is one, in place of its text."""

    def marked(block: re.Match[str]) -> str:
        start, language, rest, code = block.groups()
        text = typed(html.unescape(re.sub(r"<[^>]*>", "", code)), language)
        return f'{start} data-copy="{html.escape(text)}"{rest}' if text else block[0]

    return _BLOCK.sub(marked, page)


def typed(transcript: str, language: str) -> str:
    if language == "console":
        return "\n".join(_COMMAND.findall(transcript))
    sources = (example.source for example in doctest.DocTestParser().get_examples(transcript))
    # At Python's prompt, only a blank line ends a statement of several lines.
    return "".join(source + "\n" * (source.count("\n") > 1) for source in sources).rstrip()
