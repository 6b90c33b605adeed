"""Single values as people type them, in a file or on the command line."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from numbers import Integral
from typing import Protocol

from monocalc.rules.errors import InputError, quoted, unknown

LARGEST_AMOUNT = 1_000_000_000
LONGEST_TEXT = 500

_NUMBER = re.compile(r"[+-]?\d{1,30}(\.\d{1,30})?([eE]\+?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}(?:[, '’]\d{3})+)(\.\d{1,2})?", re.ASCII)
_CONTINENTAL = re.compile(r"([+-]?(?:[1-9]\d{0,2}(?:[. ]\d{3})+|\d+))(,\d{1,2})?", re.ASCII)
_CURRENCY = r"[$£€¥₹₽₩₺₪]|(?:dollar|pound|euro)s?|usd|gbp|eur"
_POINT_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}", re.ASCII)
_IN_THOUSANDS = re.compile(r"(?i)(?<=\d) ?(?:(k|tsd\.?)|m|mio\.?|millions?)$")
_SWITCH_WORDS = {
    **dict.fromkeys(("true", "on", "yes", "1"), True),
    **dict.fromkeys(("false", "off", "no", "0"), False),
}
LARGEST_SEED = 2**63 - 1


def text(value: object) -> str:
    """One line of text with tidy spaces and composed accents."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"expected text in quotes, not {quoted(value)}.")
    tidy = " ".join(unicodedata.normalize("NFC", str(value)).split())
    if not tidy or len(tidy) > LONGEST_TEXT:
        raise InputError(f"expected 1 to {LONGEST_TEXT} characters, not {len(tidy)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise InputError(f"{quoted(tidy)} holds a control character; remove it.")
    return tidy


def key(value: object) -> str:
    """A keyword, whatever its case and separators: `Go-To Jail` is `go_to_jail`."""
    return re.sub(r"[ _-]+", "_", text(value).lower())


def choice(value: object, choices: Iterable[str], what: str) -> str:
    """The one of `choices` that `value` spells."""
    options = list(choices)
    if value in options:
        return str(value)
    by_key = {key(option): option for option in options}
    if not str(value).strip() or key(str(value)) not in by_key:
        raise unknown(what, value, by_key.values())
    return by_key[key(str(value))]


def switch(value: object) -> bool:
    """True or false, also as on or off, yes or no."""
    word = str(value).strip().lower()
    if word not in _SWITCH_WORDS:
        raise InputError(f"expected true or false, not {quoted(value)}.")
    return _SWITCH_WORDS[word]


def whole(value: object, least: int = 0, most: int = LARGEST_AMOUNT) -> int:
    """A whole number within bounds: 1500, "$1,500.00", "1500 €" and "1.5K" are the same."""
    number = _decimal(value)
    if number is None or number != number.to_integral_value() or not least <= number <= most:
        shown = quoted(value if number is None else _Plain(number))
        raise InputError(f"expected a whole number from {least:,} to {most:,}, not {shown}.")
    return int(number)


class Priced(Protocol):
    """How an edition writes money."""

    @property
    def currency(self) -> str: ...
    @property
    def currency_after(self) -> bool: ...


def amount(value: object, edition: Priced, least: int = 0, most: int = LARGEST_AMOUNT) -> int:
    """A sum of money, with or without the edition's currency: "1500 kr".

    Where the currency comes after the digits, a point marks thousands: "1.500 €".
    """
    if isinstance(value, str):
        is_size = not edition.currency_after and re.fullmatch(r"(?i)\s*\d.*[km]\s*", value)
        value = without_currency(value, "" if is_size else edition.currency)  # which may be M
        if edition.currency_after and _POINT_OR_THOUSANDS.fullmatch(value):
            value = value.replace(".", "")
    return whole(value, least, most)


def without_currency(written: str, currency: str = "") -> str:
    """Less this currency or a common one, before the digits or after them."""
    sign = "|".join(filter(None, (re.escape(currency), _CURRENCY)))
    tidy = " ".join(written.split()).replace("−", "-")
    around = rf"^([+-]?)(?:{sign}) ?(?=[+-]?\d)|(?<=[\dkmon.]) ?(?:{sign})$"
    return re.sub(around, r"\1", tidy, count=1, flags=re.IGNORECASE)


def share(value: object) -> float:
    """A share of 1, also as a percentage: 0.5 or "50%"."""
    written = str(value).strip()
    try:
        number = float(written.removesuffix("%")) / (100 if written.endswith("%") else 1)
    except ValueError:
        number = -1
    if not 0 <= number <= 1:
        raise InputError(f"expected a share from 0 to 1, such as 0.5, not {quoted(value)}.")
    return number


class _Plain(Decimal):
    """A number that a message shows without quotes."""

    __repr__ = Decimal.__str__


def _decimal(value: object) -> Decimal | None:
    if isinstance(value, Integral) and not isinstance(value, bool):
        return Decimal(int(value))
    written = without_currency(str(value)).replace("_", "")
    times = 1
    if suffix := _IN_THOUSANDS.search(written):
        written, times = written[: suffix.start()], 1_000 if suffix[1] else 1_000_000
    if _POINT_OR_THOUSANDS.fullmatch(written):
        raise InputError(
            f"{written} is ambiguous: the point may mark decimals or thousands. "
            "Write the whole number without it."
        )
    if parts := _GROUPED.fullmatch(written) or _CONTINENTAL.fullmatch(written):
        written = re.sub("[,. '’]", "", parts[1]) + (parts[2] or "").replace(",", ".")
    return Decimal(written) * times if _NUMBER.fullmatch(written) else None
