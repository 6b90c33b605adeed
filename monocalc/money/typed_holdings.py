"""Holdings on one line, as typed on the command line: `orange=2, new york=3, B&O=mortgaged`."""

from collections.abc import Mapping
from contextlib import suppress

from monocalc.rules.board import Square
from monocalc.rules.edition import Edition, items
from monocalc.rules.errors import InputError, quoted
from monocalc.rules.position import Holdings

NOTHING = "none"


def read_holdings(edition: Edition, given: object) -> Holdings:
    """From a line, or a mapping of the same names and states. A deed overrides its set."""
    if isinstance(given, Holdings):
        return Holdings(edition, given.deeds)
    if not isinstance(given, str | Mapping):
        raise InputError(f'expected text such as "orange=2, reading", not {quoted(given)}.')
    of_sets: dict[str, object] = {}
    of_deeds: dict[str, object] = {}
    for name, state in _pairs(edition, given) if isinstance(given, str) else given.items():
        deeds, is_set = _named(edition, str(name))
        states = of_sets if is_set else of_deeds
        for deed in deeds:
            if str(deed.number) in states:
                raise InputError(f"{deed.name} is listed twice.")
            states[str(deed.number)] = state
    return Holdings.read(edition, of_sets | of_deeds)


def write_holdings(edition: Edition, holdings: Holdings) -> str:
    """A line that reads back as these holdings."""
    states = dict(zip(holdings.deeds, holdings.written().values(), strict=True))
    pairs = []
    for group in edition.groups.values():
        held = [deed for deed in group.squares if deed.number in states]
        alike = len({states.get(deed.number) for deed in group.squares}) == 1
        if held and alike and _reads_as(edition, group.key, held):
            pairs.append((group.key, states[held[0].number]))
            continue
        for deed in held:
            name = deed.name if _reads_as(edition, deed.name, [deed]) else str(deed.number)
            pairs.append((name, states[deed.number]))
    return ", ".join(f"{name}={state}" if state else name for name, state in pairs) or NOTHING


def _pairs(edition: Edition, line: str) -> list[tuple[str, str]]:
    listed = [] if line.strip().lower() == NOTHING else items(edition, line)
    parts = (item.partition("=") for item in listed)
    return [(name.strip(), state if equals else "0") for name, equals, state in parts]


def _named(edition: Edition, name: str) -> tuple[tuple[Square, ...], bool]:
    """The deeds that a name stands for, and whether it names a set."""
    if not name.isdigit() and name not in edition.labels:
        with suppress(InputError):
            return edition.group(name).squares, True
    try:
        return (edition.deed(name),), False
    except InputError as error:
        sets = f" A whole set goes by its name: {', '.join(list(edition.groups)[:12])}."
        raise InputError(f"{error}{sets if edition.groups else ''}") from None


def _reads_as(edition: Edition, name: str, deeds: list[Square]) -> bool:
    with suppress(InputError):
        return _pairs(edition, name) == [(name, "0")] and list(_named(edition, name)[0]) == deeds
    return False
