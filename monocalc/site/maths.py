"""TeX typeset as MathML at build time, so that no script is needed and a typo fails the build."""

import re
from html import unescape

from math_core import LatexError, LatexToMathML

from monocalc.rules.errors import InputError

_FORMULA = re.compile(
    r'<(?P<tag>span|div) class="arithmatex">\\[(\[](?P<tex>.*?)\\[)\]]</(?P=tag)>', re.DOTALL
)
_STACKED = re.compile("<m(?:frac|sup|sub|sqrt|table|under|over)")
_CONVERTER = LatexToMathML(fancy_error=False)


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
