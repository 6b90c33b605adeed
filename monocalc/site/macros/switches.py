"""Parts of a page that depend on a switch. Every version is in the page, and one is shown."""

from collections.abc import Callable, Mapping
from textwrap import dedent

from markupsafe import Markup

from monocalc.markov.model import Model
from monocalc.site.context import STAYS, Context
from monocalc.site.registry import macro


@macro
def each_stay(context: Context, caller: Callable[[Model], str]) -> Markup:
    """`{% call(m) each_stay() %}`: the text once for each jail stay, with `m` its model."""
    return _versions("jail", {stay: caller(context.model(stay)) for stay in STAYS})


@macro
def choice(
    context: Context,
    name: str,
    label: str,
    options: Mapping[str, str],
    caller: Callable[[str], str],
) -> Markup:
    """`{% call(value) choice(...) %}`: a switch of the page's own, and the text for each option."""
    switch = context.render("switch.html", name=name, label=label, options=options)
    return switch + "\n\n" + _versions(name, {value: caller(value) for value in options})


def _versions(name: str, texts: Mapping[str, str]) -> Markup:
    parts = []
    for index, (value, text) in enumerate(texts.items()):
        attributes = f'data-when="{name}={value}"'
        attributes += ' hidden="hidden" data-search-exclude="true"' if index else ""
        if text.startswith("\n"):
            parts.append(f'\n<div {attributes} markdown="1">\n{dedent(text)}\n</div>\n')
        else:
            parts.append(f"<span {attributes}>{text}</span>")
    return Markup("".join(parts))
