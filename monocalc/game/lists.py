"""Several things on one line: `illinois, St James and B and O`."""

import re

from monocalc.game.edition import Edition
from monocalc.game.names import fitting

_MOST_PARTS = 8  # of one name


def items(edition: Edition, line: str, has_sums: bool = False) -> list[str]:
    """A line's items. A name keeps its own commas and `and`, and a sum its commas: 1,200."""
    comma = r"(?<!\d),|,(?!\d)" if has_sums else ","
    pieces = re.split(rf"({comma}|[;+]|(?<!\S)and(?!\S))", line, flags=re.IGNORECASE)
    found = []
    while pieces:  # parts, with a separator between each two
        lengths = range(min(len(pieces), 2 * _MOST_PARTS - 1), 1, -2)
        length = next((n for n in lengths if _is_one_name(edition, pieces[:n])), 1)
        found.append("".join(pieces[:length]).strip())
        del pieces[: length + 1]
    return list(filter(None, found))


def _is_one_name(edition: Edition, pieces: list[str]) -> bool:
    """Whether they fit a square together, and not different ones apart."""
    pieces = [*pieces[:-1], pieces[-1].partition("=")[0]]  # `B and O=mortgaged`
    name, parts = "".join(pieces).strip(), pieces[::2]
    if name.casefold() in map(str.casefold, edition.names):
        return True
    if "=" in name or not all(map(str.strip, parts)) or not fitting(name, edition.names):
        return False
    apart = {tuple(fitting(part, edition.names)) for part in parts}
    return len(apart) == 1 or any(len(places) != 1 for places in apart)
