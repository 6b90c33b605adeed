"""The one error that users are meant to see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_MOST_CHOICES_LISTED = 12


class InputError(ValueError):
    """Bad input. The message names the cause and what would be right."""


def unknown(what: str, given: object, choices: Iterable[str]) -> InputError:
    """The error for a name that is not among `choices`, suggesting the nearest."""
    by_folded = {choice.casefold(): choice for choice in choices}
    message = f"unknown {what} {quoted(given)}."
    for near in get_close_matches(str(given)[:100].casefold(), by_folded, n=1):
        message += f" Did you mean {by_folded[near]!r}?"
    if 0 < len(by_folded) <= _MOST_CHOICES_LISTED:
        message += f" The choices are: {', '.join(by_folded.values())}."
    return InputError(message)


def quoted(value: object) -> str:
    """A user's value, short enough to stand in a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


@contextmanager
def within(where: object) -> Iterator[None]:
    """Put the name of a file, field or option in front of any error about it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
