"""Every sentence of the game, the advice, the review and the tools, in Fluent: a folder a language.

The browser reads the same files, and `messages/words.js` gives them the same functions.
"""

import math
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from monocalc.rules.board import Card, Kind
from monocalc.rules.edition import Edition

FOLDER = Path(__file__).parent
YOU = "You"  # the name of the person whom the sentences address
ENGLISH, LANGUAGES = "en", ("de", "fr")  # the others are those of the editions of those names
_LOCALE = Locale("en", "GB")  # whose lists have no comma before "and"
_AT_THE_TERMINAL = ("common", "game", "advice", "reasons", "terminal")
_SMALL_SUM = 10  # below which an average is given in cents
_LARGE_SCALE = 1_000  # from which sums are written as 2.5M and 150K


def source(language: str, files: Iterable[str]) -> str:
    return "\n".join((FOLDER / language / f"{name}.ftl").read_text("utf-8") for name in files)


@cache
def catalogue() -> Any:
    return FluentResource(source(_LOCALE.language, _AT_THE_TERMINAL))


def say(message: str, edition: Edition | None = None, /, **about: object) -> str:
    """A message. Those with money need the edition, and `who` and `whom` are players' names."""
    bundle = _bundle(edition.around_amounts, edition.scale) if edition else _bundle(("", ""), 1)
    for player in about.keys() & {"who", "whom"}:
        about[f"{player}_is"] = {YOU: "you", "": "bank"}.get(str(about[player]), "other")
    text, errors = bundle.format_pattern(bundle.get_message(message).value, about)
    if errors:
        raise errors[0]
    return str(text)


def translated(language: str, message: str, /, **about: object) -> str:
    """One of the build's own messages."""
    bundle = _site_bundle(language)
    return str(bundle.format_pattern(bundle.get_message(message).value, about)[0])


@cache
def _site_bundle(language: str) -> Any:
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source(language, ("common", "site"))))
    return bundle


def listing(items: Iterable[str]) -> str:
    return format_list(list(items), locale=_LOCALE) or say("nothing")


def caption(edition: Edition, card: Card) -> str:
    """What a card does, in our own words."""
    about = {key: getattr(card, key) for key in ("steps", "house", "hotel")}
    kind = edition.railroad_word if card.kind == Kind.RAILROAD else say("utility")
    about |= {"square": edition.labels[card.to], "kind": kind, "deck": edition.deck_name(card.deck)}
    way = "pay" if card.amount < 0 else "receive"
    return say("card", edition, do=card.do.value, amount=abs(card.amount), way=way, **about)


def number(value: float, digits: int = 0) -> str:
    """A half is rounded to the even digit."""
    size = format_decimal(abs(value), f"#,##0.{'0' * digits}".rstrip("."), _LOCALE)
    return "−" * (value < 0 and bool(size.strip("0.,"))) + size


def signed(value: float, digits: int = 0) -> str:
    written = number(value, digits)
    return "+" * (value > 0 and bool(written.strip("0.,"))) + written


def chance(share: float, digits: int = 0) -> str:
    """A chance, which is never rounded to impossible or to certain."""
    least, percent = 10.0**-digits, 100 * share
    bound = "<" if 1e-10 < percent < least / 2 else ">" * (1e-10 < 100 - percent <= least / 2)
    shown = min(max(percent, least), 100 - least) if bound else percent
    return bound + say("percent", number=number(shown, digits))


def _money(around: tuple[str, str], scale: int, amount: float) -> str:
    written = number(amount, 2 if amount % 1 and abs(amount) < _SMALL_SUM else 0)
    if scale >= _LARGE_SCALE and abs(amount) >= _LARGE_SCALE:
        size, message = (1e6, "millions") if round(abs(amount), -1) >= 1e6 else (1e3, "thousands")
        digits = 3 if scale % 10_000 and size > 1e3 else 2  # so that its least sum shows
        written = say(message, number=number(amount / size, digits).rstrip("0").rstrip("."))
    return "−" * written.startswith("−") + written.removeprefix("−").join(around)


def _margin(share: float, digits: int = 0) -> str:
    """In points. It never promises more than is known."""
    return "±\u00a0" + number(max(100 * share, 0.1) if digits else math.ceil(100 * share), digits)


@cache
def _bundle(around_amounts: tuple[str, str], scale: int) -> Any:
    functions: dict[str, Any] = {
        "MONEY": partial(_money, around_amounts, scale),
        "CHANCE": chance,
        "CHANGE": lambda share, digits=1: signed(100 * share, digits),
        "POINTS": lambda share: number(100 * share, 1),
        "MARGIN": _margin,
    }
    bundle = FluentBundle([str(_LOCALE)], functions, use_isolating=False)
    bundle.add_resource(catalogue())
    return bundle
