"""A page's formulas and examples.

TeX becomes MathML at build time, so that no script is needed and a typo fails the build. An
example's Copy button copies what is typed, without the prompts and the output.
"""

import doctest
import html
import re
from html import unescape

from math_core import LatexError, LatexToMathML

from monocalc.rules.errors import InputError

_FORMULA = re.compile(
    r'<(?P<tag>span|div) class="arithmatex">\\[(\[](?P<tex>.*?)\\[)\]]</(?P=tag)>', re.DOTALL
)
_STACKED = re.compile("<m(?:frac|sup|sub|sqrt|table|under|over)")
_CONVERTER = LatexToMathML(fancy_error=False)
_BLOCK = re.compile(
    r'(<div class="language-(console|pycon) highlight")(.*?<code>(.*?)</code>)', re.S
)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)", re.M)  # a backslash continues it on the next line


def typeset(html: str) -> str:
    return _FORMULA.sub(_mathml, html)


def _mathml(match: re.Match[str]) -> str:
    tex, display = unescape(match["tex"]), match["tag"] == "div"
    if re.search(r"(?<!\\)%", tex):
        raise InputError(f"a bare % would cut short the formula {tex!r}; use the tex filter.")
    try:
        mathml = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise InputError(f"cannot typeset {tex!r}: {error}") from None
    if _STACKED.search(mathml):  # a search result has only the text, where 1/6 would read 16
        mathml = mathml.replace("<math", '<math data-search-exclude="true"', 1)
    return f'<div class="formula" tabindex="0">{mathml}</div>' if display else mathml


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
