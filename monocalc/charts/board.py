"""Where each square goes on a drawn board of any length, in hundredths of its width."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from monocalc.charts.style import place_colour
from monocalc.rules.edition import Edition

Box = tuple[float, float, float, float]  # left, top, width, height

SIDES = ("bottom", "left", "top", "right")  # play runs clockwise from the bottom right
DEPTH = 15.0
_USUAL_WIDTH = (100 - 2 * DEPTH) / 9
_LETTERS_THAT_FIT = 9.5
_LETTERS_ON_GO = 3  # which are larger
_COMMON_ENDING = re.compile(r"(.+?)( (?:Avenue|Railroad|Station|Road|Street))?")


@dataclass(frozen=True)
class Tile:
    place: int
    label: str
    name: str
    ending: str  # of the name; left out where space is short
    colour: str | None
    kind: str
    side: str
    box: Box

    @property
    def style(self) -> str:
        left, top, width, height = self.box
        longest = max(map(len, self.name.split()))
        scale = min(1, min(width, height) / _USUAL_WIDTH)
        rules = f"left:{left:.3f}%;top:{top:.3f}%;width:{width:.3f}%;height:{height:.3f}%"
        letters = _LETTERS_ON_GO if self.kind == "go" else _LETTERS_THAT_FIT
        rules += f";--fit:{min(1, letters / longest):.2f}"
        rules += f";--scale:{scale:.2f}" if scale < 0.95 else ""
        return rules + (f";--set:{self.colour}" if self.colour else "")


def tiles(edition: Edition) -> Iterator[Tile]:
    for turns, squares in enumerate(edition.board_sides):
        for step, number in enumerate(squares):
            side = SIDES[turns] if step else "corner"
            tile = _tile(edition, number, side, _box(turns, step, len(squares) - 1))
            if number != edition.jail:
                yield tile
                continue
            upper, lower = _halves(tile.box)
            yield replace(tile, box=lower)
            yield _tile(edition, edition.in_jail, side, upper)


def _tile(edition: Edition, place: int, side: str, box: Box) -> Tile:
    kind = "in_jail" if place == edition.in_jail else edition.squares[place].kind
    parts = _COMMON_ENDING.fullmatch(edition.names[place])
    assert parts
    colour = place_colour(edition, place)
    return Tile(place, edition.labels[place], parts[1], parts[2] or "", colour, kind, side, box)


def _box(turns: int, step: int, between_corners: int) -> Box:
    """Lay the square on the bottom side, then turn the board."""
    width = (100 - 2 * DEPTH) / between_corners if step else DEPTH
    left, top, height = 100 - DEPTH - step * width, 100 - DEPTH, DEPTH
    for _ in range(turns):
        left, top, width, height = 100 - top - height, left, height, width
    return left, top, width, height


def _halves(box: Box) -> list[Box]:
    left, top, width, height = box
    if width > height:
        return [(left + half * width / 2, top, width / 2, height) for half in (0, 1)]
    return [(left, top + half * height / 2, width, height / 2) for half in (0, 1)]
