"""The picture that stands for a page where its link is posted: its title beside the board.

It is drawn straight into a palette, as reducing the colours afterwards would be far slower.
"""

import io
import unicodedata
from functools import cache

from PIL import Image, ImageColor, ImageDraw

from monocalc.charts.drawing import Tile, font, in_font, tiles, width_of, wrapped
from monocalc.rules.edition import Edition

FILE = "preview.png"
SIZE = (1200, 630)

Rectangle = tuple[int, int, int, int]  # left, top, right, bottom

_GREEN, _MINT, _FELT, _PAPER = "#123c2e", "#62d3a4", "#e3efe2", "#fffefb"
_INK, _RED, _GOLD = "#17211d", "#d8232a", "#ffe9a8"
_BOLD = 600
_SHADES = 4  # from the ground to the ink, at the edge of a letter
_BOARD_LEFT, _BOARD_TOP, _BOARD_WIDTH = 610, 40, 550
_TITLE: Rectangle = (56, 140, 580, 490)
_EDITION: Rectangle = (56, 510, 580, 590)
_CARD: Rectangle = (765, 185, 1005, 445)
_SUBJECT = "The maths of Monopoly"
_SIGNS = {"go": "GO", "card": "?"}
_PIPS = {3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8)}  # on a grid of three by three


def draw(title: str, edition: Edition, square: int | None = None) -> bytes:
    """A PNG. A property's page has its `square` marked, and its deed in the middle."""
    picture = _backdrop(edition).copy()
    _write(picture, _legible(title) or _SUBJECT, _TITLE, 68, _PAPER, _GREEN)
    if square is not None:
        _mark(picture, next(tile for tile in tiles(edition) if tile.place == square))
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4)  # the usual level takes twice as long
    return file.getvalue()


@cache
def _backdrop(edition: Edition) -> Image.Image:
    picture = Image.new("P", SIZE, _GREEN)
    _die(picture, 5, (56, 48), 56, _GREEN)
    _write(picture, "monocalc", (128, 44, 580, 108), 44, _PAPER, _GREEN)
    _write(picture, _legible(edition.name), _EDITION, 32, _MINT, _GREEN)
    pen = ImageDraw.Draw(picture)
    left, top, right, bottom = _on_board(0, 0, 100, 100)
    pen.rectangle((left - 6, top - 6, right + 6, bottom + 6), _FELT)
    for tile in tiles(edition):
        _square(picture, tile, _PAPER)
    _die(picture, 3, (785, 235), 96, _FELT)
    _die(picture, 4, (890, 300), 96, _FELT)
    return picture


def _square(picture: Image.Image, tile: Tile, ground: str) -> None:
    pen = ImageDraw.Draw(picture)
    left, top, right, bottom = box = _on_board(*tile.box)
    pen.rectangle(box, ground, _INK)
    if tile.colour:
        depth = 24 if tile.kind == "street" else 10
        _, (x, y, width, height) = tile.banded((left, top, right - left, bottom - top), depth)
        pen.rectangle((x, y, x + width, y + height), tile.colour, _INK)
    if tile.kind == "in_jail":
        for bar in range(left + 9, right - 4, 11):
            pen.line((bar, top, bar, bottom), _INK, 3)
    if tile.kind in _SIGNS:
        inside = (left + 2, top + 2, right - 1, bottom - 1)
        _write(picture, _SIGNS[tile.kind], inside, 36, _RED, ground, centred=True)


def _mark(picture: Image.Image, tile: Tile) -> None:
    _square(picture, tile, _GOLD)
    pen = ImageDraw.Draw(picture)
    left, top, right, bottom = _on_board(*tile.box)
    pen.rectangle((left - 5, top - 5, right + 5, bottom + 5), outline=_RED, width=6)
    left, top, right, bottom = _CARD
    pen.rectangle(_CARD, _PAPER, _INK, 2)
    pen.rectangle((left + 14, top + 14, right - 14, top + 74), tile.colour, _INK, 2)
    name = (left + 14, top + 84, right - 14, bottom - 14)
    _write(picture, _legible(tile.label), name, 40, _INK, _PAPER, centred=True)


def _die(picture: Image.Image, face: int, at: tuple[int, int], width: int, ground: str) -> None:
    """Drawn large and then shrunk, for smooth edges."""
    body, inside = Image.new("L", (400, 400)), Image.new("L", (400, 400))
    ImageDraw.Draw(body).rounded_rectangle((0, 0, 399, 399), 80, 255)
    pen = ImageDraw.Draw(inside)
    pen.rounded_rectangle((12, 12, 387, 387), 68, 255)
    for pip in _PIPS[face]:
        pen.circle((110 + 90 * (pip % 3), 110 + 90 * (pip // 3)), 36, 0)
    _stamp(picture, body.resize((width, width), Image.Resampling.BOX), at, _GREEN, ground)
    _stamp(picture, inside.resize((width, width), Image.Resampling.BOX), at, _PAPER, _GREEN)


def _write(
    picture: Image.Image,
    text: str,
    box: Rectangle,
    largest: int,
    ink: str,
    ground: str,
    centred: bool = False,
) -> None:
    """As large as fits in the box. What does not fit at the smallest size is cut off."""
    width, height = max(box[2] - box[0], 1), max(box[3] - box[1], 1)
    for size in range(largest, 11, -4):
        lines, leading = wrapped(text, width, size, _BOLD), size * 1.15
        widest = max((width_of(word, _BOLD) for word in text.split()), default=0)
        if len(lines) * leading <= height and size * widest <= width:
            break
    mask = Image.new("L", (width, height))
    pen, first = ImageDraw.Draw(mask), max(height - len(lines) * leading, 0) / 2
    for row, line in enumerate(lines):
        at = (width // 2 if centred else 0, round(first + (row + 0.5) * leading))
        pen.text(at, line, 255, font(size, _BOLD), "mm" if centred else "lm")
    _stamp(picture, mask, box[:2], ink, ground)


def _stamp(
    picture: Image.Image, mask: Image.Image, at: tuple[int, int], ink: str, ground: str
) -> None:
    """Put ink where the mask is light, on a part of the picture that is all of one colour."""
    assert picture.palette
    ends = list(zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True))
    shades = [
        picture.palette.getcolor(tuple(a + (b - a) * step // (_SHADES - 1) for a, b in ends))
        for step in range(_SHADES)
    ]
    steps = [level * _SHADES // 256 for level in range(256)]
    inked = mask.point([shades[step] for step in steps])
    picture.paste(inked, at, mask.point([255 * bool(step) for step in steps], "1"))


def _on_board(left: float, top: float, width: float, height: float) -> Rectangle:
    x0, y0, x1, y1 = (
        round(n * _BOARD_WIDTH / 100) for n in (left, top, left + width, top + height)
    )
    return _BOARD_LEFT + x0, _BOARD_TOP + y0, _BOARD_LEFT + x1, _BOARD_TOP + y1


def _legible(text: str) -> str:
    """Without the accents that the font lacks. Nothing, if it lacks a whole letter or figure."""
    bare = (c if in_font(c) else unicodedata.normalize("NFKD", c)[0] for c in text)
    kept = "".join(c for c in bare if in_font(c) or c.isalnum())
    return kept.strip() if all(map(in_font, kept)) else ""
