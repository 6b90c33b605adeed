"""The drawn board: where each square goes, how a table shades it, and that as a picture."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from html import escape
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from monocalc.charts.style import INK, MUTED, PAPER, WEB, palette, place_colour
from monocalc.files import write_whole
from monocalc.rules.edition import Edition
from monocalc.rules.errors import InputError
from monocalc.tables.table import Table

Box = tuple[float, float, float, float]  # left, top, width, height; a tile's are in hundredths

SIDES = ("bottom", "left", "top", "right")  # play runs clockwise from the bottom right
DEPTH = 15.0
_USUAL_WIDTH = (100 - 2 * DEPTH) / 9
_LETTERS_THAT_FIT = 9.5
_PALEST_SHARE = 0.1  # of the squares; so that a few outliers do not flatten the rest
_WIDTH, _MARGIN, _PNG_SCALE = 900, 28, 2
_SIZE = _WIDTH - 2 * _MARGIN
_SLACK = 1.2  # an SVG is shown in the reader's own font, which may be wider than ours
_LETTERS_ON_GO = 3  # which are larger
_COMMON_PARTS = re.compile(
    r"((?:Avenue|Boulevard|Rue|Compagnie de distribution) (?:de la |des? |d['’])?|)"
    r"(.+?)( (?:Avenue|Railroad|Station|Road|Street)|)"
)


@dataclass(frozen=True)
class Tile:
    place: int
    label: str
    opening: str  # this and the ending are left out where space is short
    name: str
    ending: str
    colour: str | None
    kind: str
    side: str
    box: Box

    @property
    def pieces(self) -> list[str]:
        """Of the name: a long German word may be broken between them."""
        return re.split(r"(?<=\w)(?=straße|bahnhof|platz|allee|werk|steuer|feld)", self.name)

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

    def banded(self, box: Box, depth: float) -> tuple[Box, Box]:
        """A box in two: the face, and the set's band on the side of the board's middle."""
        x, y, width, height = box
        return {
            "left": ((x, y, width - depth, height), (x + width - depth, y, depth, height)),
            "top": ((x, y, width, height - depth), (x, y + height - depth, width, depth)),
            "right": ((x + depth, y, width - depth, height), (x, y, depth, height)),
        }.get(self.side, ((x, y + depth, width, height - depth), (x, y, width, depth)))


class Shading:
    """A column of a table, as a figure and a heat from 0 to 1 for each place."""

    def __init__(self, table: Table, column: str) -> None:
        self.table, self.column, edition = table, table.column(column), table.edition
        if "square" not in table.header or len(set(table["square"])) < len(table):
            raise InputError(f"{table.id} cannot shade a board: it needs one row for a square.")
        if not self.column.is_numeric:
            raise InputError(f"{column} cannot shade a board: it holds no figures.")
        self.rows = {row["square"]: row for row in table if row[column] is not None}
        values = {place: float(row[column]) for place, row in self.rows.items()}
        squares = [value for place, value in values.items() if place != edition.in_jail] or [0]
        low, high = float(np.quantile(squares, _PALEST_SHARE)), max(squares)
        spread = high - low if high - low > 1e-12 else float("inf")
        self.heat = {place: min(max((x - low) / spread, 0), 1) for place, x in values.items()}
        self.figures = {place: self.column.show(x, edition) for place, x in values.items()}
        self.scale = [
            self.column.show(low, edition) + " or less" * any(x < low for x in values.values()),
            self.column.show(high, edition) + " or more" * any(x > high for x in values.values()),
        ]
        self.key = (
            f"Shading: {self.column.label}{f' ({self.column.unit})' * bool(self.column.unit)}."
        )
        self.leader = max(values, key=lambda p: (p != edition.in_jail, values[p]), default=0)


class _Patch(NamedTuple):
    box: Box
    fill: str
    outline: str | None = None


class _Words(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    fill: str
    weight: int = 400
    is_centred: bool = True


class Picture:
    """A shaded board that can stand alone: light, with its title, assumptions and source."""

    def __init__(self, shading: Shading, title: str, credit: str) -> None:
        self._shading, self._title, self._colours = shading, title, palette()
        self._marks: list[_Patch | _Words] = []
        self._height, self._ink = _MARGIN // 2, self._colours[INK]
        self._paragraph(title, 22, INK, 600)
        self._paragraph(f"{shading.table.assumptions} {shading.table.notice}", 15, MUTED)
        top = self._height + _MARGIN // 2
        self._marks.append(_Patch((_MARGIN, top, _SIZE, _SIZE), self._colours["var(--felt)"]))
        for tile in tiles(shading.table.edition):
            x, y, width, height = (share * _SIZE / 100 for share in tile.box)
            self._square(tile, (_MARGIN + x, top + y, width, height))
        self._key(_WIDTH / 2, top + _SIZE / 2)
        self._height += _SIZE + _MARGIN
        self._paragraph(credit, 12, MUTED)
        self._height += _MARGIN

    @cached_property
    def svg(self) -> str:
        def written(mark: _Patch | _Words) -> str:
            if isinstance(mark, _Patch):
                box = 'x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"'.format(*mark.box)
                return f'<rect {box} fill="{mark.fill}" stroke="{mark.outline or "none"}"/>'
            at = f'x="{mark.x:.1f}" y="{mark.y:.1f}"' + ' text-anchor="middle"' * mark.is_centred
            style = f'font-size="{mark.size:.1f}" font-weight="{mark.weight}" fill="{mark.fill}"'
            return f"<text {at} {style}>{escape(mark.text)}</text>"

        paper = _Patch((0, 0, _WIDTH, self._height), self._colours[PAPER])
        marks = "".join(map(written, [paper, *self._marks]))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{self._height}" '
            f'viewBox="0 0 {_WIDTH} {self._height}" font-family="Helvetica, Arial, sans-serif">'
            f"<title>{escape(self._title)}</title>{marks}</svg>"
        )

    @cached_property
    def png(self) -> bytes:
        size = _WIDTH * _PNG_SCALE, self._height * _PNG_SCALE
        pen = ImageDraw.Draw(image := Image.new("RGB", size, self._colours[PAPER]))
        for mark in self._marks:
            if isinstance(mark, _Patch):
                x, y, width, height = (_PNG_SCALE * length for length in mark.box)
                pen.rectangle((x, y, x + width + 1, y + height + 1), mark.fill, mark.outline, 2)
            elif lacking := [letter for letter in mark.text if not in_font(letter)]:
                raise InputError(f"the font of a PNG has no {lacking[0]!r}. Save the board as SVG.")
            else:
                face = font(max(round(_PNG_SCALE * mark.size), 1), mark.weight)
                at = _PNG_SCALE * mark.x, _PNG_SCALE * mark.y
                pen.text(at, mark.text, mark.fill, face, "ms" if mark.is_centred else "ls")
        image.save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a file whose name ends in .svg or .png."""
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise InputError(f"{path}: a board is saved as .svg or .png.")
        write_whole(Path(path), self.png if ending == ".png" else self.svg.encode())

    def _repr_svg_(self) -> str:
        return self.svg

    def _paragraph(self, text: str, size: int, colour: str, weight: int = 400) -> None:
        for line in wrapped(text, _SIZE / _SLACK, size, weight):
            self._height += round(1.45 * size)
            fill = self._colours[colour]
            self._marks.append(_Words(_MARGIN, self._height, line, size, fill, weight, False))

    def _square(self, tile: Tile, box: Box) -> None:
        self._marks.append(
            _Patch(box, self._shade(self._shading.heat.get(tile.place, 0)), self._ink)
        )
        if tile.colour:
            box, band = tile.banded(box, 20 if tile.kind == "street" else 7)
            self._marks.append(_Patch(band, tile.colour, self._ink))
        x, y, width, height = box
        name = tile.opening + tile.name + tile.ending
        figure = self._shading.figures.get(tile.place, "")
        room = max(width - 4, width / 2) / _SLACK
        size = min(12.5, *(room / width_of(word) for word in name.split()))
        lines = [(line, size, 400) for line in wrapped(name, room + 0.01, size)]
        lines += [(figure, min(15.5, room / width_of(figure, 600)), 600)] if figure else []
        needed = 1.2 * sum(size for _, size, _ in lines)
        scale = min(1, 0.92 * height / needed)
        y += (height - scale * needed) / 2
        for text, size, weight in lines:
            y += 1.2 * scale * size
            at = x + width / 2, y - scale * size / 4
            self._marks.append(_Words(*at, text, scale * size, self._ink, weight))

    def _key(self, x: float, y: float) -> None:
        for up, line in enumerate(reversed(wrapped(self._shading.key, _SIZE * 0.55, 19)), 1):
            self._marks.append(_Words(x, y - 25 * up, line, 19, self._ink))
        for step in range(10):
            self._marks.append(
                _Patch((x - 150 + 30 * step, y, 30, 16), self._shade(step / 9), self._ink)
            )
        for end, text in zip((-135, 135), self._shading.scale, strict=True):
            self._marks.append(_Words(x + end, y + 38, text, 16, self._ink))

    def _shade(self, heat: float) -> str:
        low, high = (
            ImageColor.getrgb(self._colours[f"var(--heat-{end})"]) for end in ("low", "high")
        )
        return "#" + bytes(round(a + heat * (b - a)) for a, b in zip(low, high, strict=True)).hex()


@cache
def font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    # The other layout engine depends on what the system has installed.
    face = ImageFont.truetype(WEB / "fonts/jost.woff2", size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight])
    return face


@cache
def in_font(character: str) -> bool:
    drawn, missing = (bytes(font(12, 600).getmask(c)) for c in (character, "\U0010ffff"))
    return character.isspace() or drawn != missing


def width_of(text: str, weight: int = 400) -> float:
    """In sizes of the font."""
    return sum(_advance(character, weight) for character in text) or 1


def wrapped(text: str, width: float, size: float, weight: int = 400) -> list[str]:
    """Lines of at most this width. A word that is longer, such as an address, is cut."""
    lines = [""]
    for word in text.split():
        is_long = size * width_of(word, weight) > width
        for piece in [" " + word[0], *word[1:]] if is_long else [" " + word]:
            if size * width_of((lines[-1] + piece).strip(), weight) > width and lines[-1]:
                lines.append("")
            lines[-1] = (lines[-1] + piece).lstrip()
    return lines


@cache
def _advance(character: str, weight: int) -> float:
    return font(100, weight).getlength(character) / 100 if in_font(character) else 1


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
    parts = _COMMON_PARTS.fullmatch(edition.names[place])
    assert parts
    colour = place_colour(edition, place)
    return Tile(place, edition.labels[place], parts[1], parts[2], parts[3], colour, kind, side, box)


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
