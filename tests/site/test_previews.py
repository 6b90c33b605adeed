"""The picture and the tags with which other sites show a link to a page."""

import io
import re
from html import unescape

import pytest
from jinja2 import Environment
from PIL import Image, ImageChops, ImageColor

from monocalc.rules.edition_file import load_edition
from monocalc.site import preview
from monocalc.site.build import Build
from tests.support import ROOT, build_site

US = load_edition()
BOARD = (600, 0, 1200, 630)


def drawn(title, edition=US, square=None):
    return Image.open(io.BytesIO(preview.draw(title, edition, square))).convert("RGB")


def colours(picture):
    return {colour for _, colour in picture.getcolors()}


def test_every_page_names_a_small_picture_of_its_own(built_site):
    pictures = []
    for page in built_site.rglob("index.html"):
        html = page.read_text("utf-8")
        if 'http-equiv="refresh"' in html:
            continue
        tags = dict(re.findall(r'<meta \w+="((?:og|twitter):[\w:]+)" content="([^"]*)">', html))
        file = page.parent / tags["og:image"]
        with Image.open(file) as picture:
            stated = int(tags["og:image:width"]), int(tags["og:image:height"])
            assert picture.size == stated == (1200, 630)
        assert (tags["twitter:card"], tags["og:site_name"]) == ("summary_large_image", "monocalc")
        assert "US edition" in unescape(tags["og:image:alt"])
        pictures.append(file.read_bytes())
    assert len(set(pictures)) == len(pictures) > len(US.deeds)
    assert max(map(len, pictures)) < 20_000


@pytest.mark.parametrize(("path", "square"), [("properties/39", 39), ("money/sets", None)])
def test_a_build_draws_the_links_title_in_the_same_bytes_as_this_process(built_site, path, square):
    page = built_site / path
    title = re.search('"og:title" content="(.*?)"', (page / "index.html").read_text("utf-8"))[1]
    preview.draw("Another page, drawn first", US, 1)
    assert preview.draw(unescape(title), US, square) == (page / "preview.png").read_bytes()


@pytest.mark.parametrize(
    ("whole_site", "meta", "link"),
    [
        (True, {}, "https://example.org/1.2.3/uk/odds/preview.png"),
        (True, {"moved_to": "index.md"}, None),
        (False, {}, None),
    ],
    ids=["ours", "moved", "a host's"],
)
def test_only_our_own_pages_get_one_at_the_sites_address(whole_site, meta, link):
    build = Build("uk", "https://example.org/1.2.3/uk")
    build.equip(Environment(), whole_site)
    build.begin_page("odds/", meta, "# Odds")
    build.draw_preview("odds/", "Odds", meta)
    assert meta.get("preview") == link
    assert ("odds/preview.png" in build.files) == bool(link)


@pytest.mark.parametrize(
    ("square", "within"),
    [(1, (1030, 510, 1075, 590)), (21, (695, 40, 735, 120)), (39, (1080, 468, 1160, 508))],
    ids=["left of Go", "right of Free Parking", "above Go"],
)
def test_a_propertys_picture_marks_its_square(square, within):
    gold = ImageColor.getrgb("#ffe9a8")
    assert gold in colours(drawn("", US, square).crop(within))
    assert gold not in colours(drawn("", US, 19).crop(within))


def test_the_longest_board_keeps_the_colour_of_every_set(tmp_path):
    street = 'kind = "street", price = 60, house = 50, rents = [2, 10, 30, 90, 160, 250]'
    lines = ["[squares]", '0 = { name = "Go", kind = "go" }']
    lines += [f'{n} = {{ name = "S{n}", group = "g{n}", {street} }}' for n in range(1, 100)]
    lines += [f'[groups.g{n}]\ncolour = "#{n:02x}80{2 * n:02x}"' for n in range(1, 100)]
    (tmp_path / "board.toml").write_text("\n".join(lines))
    found = colours(drawn("Long", load_edition(tmp_path / "board.toml"), 50))
    assert {(n, 128, 2 * n) for n in range(1, 100)} <= found


@pytest.mark.parametrize("board", ["bare", "harbour", "markup"])
@pytest.mark.parametrize("title", ["W" * 300, "many words " * 60], ids=["one word", "many"])
def test_no_title_runs_over_any_board(board, title):
    edition = load_edition(ROOT / f"tests/boards/{board}.toml")
    changed = ImageChops.difference(drawn(title, edition), drawn("A", edition))
    assert changed.getbbox()
    assert not changed.crop(BOARD).getbbox()


@pytest.mark.parametrize(
    ("title", "shown"),
    [("Арбат", "The maths of Monopoly"), ("Dvořák", "Dvorák"), ("Pier 🎲", "Pier")],
)
def test_what_the_font_lacks_is_not_drawn_as_boxes(title, shown):
    assert drawn(title) == drawn(shown) != drawn("Other")


@pytest.mark.full
def test_a_site_with_an_address_gives_it_in_full(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOCALC_URL", address := "https://example.org/1.2.3/uk/")
    html = (build_site(tmp_path, "uk") / "properties/39/index.html").read_text("utf-8")
    assert f'"og:url" content="{address}properties/39/"' in html
    assert f'"og:image" content="{address}properties/39/preview.png"' in html
    assert "UK edition, with this property marked" in html
