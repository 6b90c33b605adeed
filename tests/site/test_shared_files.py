"""Every figure's embed and downloads, as files."""

import csv
import json
import re
from fractions import Fraction
from html import unescape

import pytest


def texts(pattern, html):
    return [unescape(re.sub("<[^>]+>", "", found)) for found in re.findall(pattern, html)]


@pytest.fixture(scope="module")
def figures(built_site):
    """Each figure's folder, kind and HTML."""
    pattern = re.compile(r'<figure class="figure figure--(\w+)"(.*?)</figure>', re.DOTALL)
    return [
        (path.parent, *found)
        for path in built_site.rglob("index.html")
        for found in pattern.findall(path.read_text("utf-8"))
    ]


def test_every_tables_first_download_has_the_rows_and_columns_that_it_shows(figures):
    tables = [(folder, html) for folder, _, html in figures if "data-sortable" in html]
    assert len(tables) > 300
    for folder, html in tables:
        stem = re.search(r'data-files="shown".*?href="(.*?)\.csv"', html)[1]
        shown = [texts(r"<t[hd].*?</t[hd]>", row) for row in re.findall("<tr>.*?</tr>", html)]
        lines = re.findall(r"(?m)^\|(.*)\|$", (folder / f"{stem}.md.txt").read_text("utf-8"))
        head, _, *rows = [
            [unescape(cell.strip()).replace("\\", "") for cell in line.split(" | ")]
            for line in lines
        ]
        about = json.loads((folder / f"{stem}.json").read_bytes())
        in_csv = list(csv.reader((folder / f"{stem}.csv").read_text("utf-8-sig").splitlines()))
        assert len(shown) - 1 == len(rows) == len(about["rows"]) == len(in_csv) - 1, stem
        if "<small>" in html:  # an interval's ends are columns in a file
            continue
        assert shown[0] == head == [column["label"] for column in about["columns"]], stem
        if 'data-files="whole"' in html:  # a whole table's CSV has keys for headings
            assert [label.removeprefix("'") for label in in_csv[0]] == head, stem
        # A page adds its number to a square whose name is not its own.
        bare = [[re.sub(r" \(\d+\)$", "", c) for c in row] for row in [*shown[1:], *rows]]
        assert bare[: len(rows)] == bare[len(rows) :], stem


def test_every_saved_file_names_its_edition_and_stay(figures):
    for _, _, html in figures:
        stay = re.match(r' data-when="jail=(\w+)"', html)
        names = re.findall(r' (?:download|data-name)="(.*?)"', html)
        assert names
        assert all(name.startswith("monocalc-us-") for name in names)
        assert not stay or all(f"-{stay[1]}" in name for name in names)


def test_every_figure_has_a_plain_embed_of_its_own(built_site, figures):
    drawn = [(folder, html) for folder, kind, html in figures if kind != "entry"]
    paths = [
        (folder / re.search('data-embed="(.*?)"', html)[1]).resolve() for folder, html in drawn
    ]
    following = [
        (path.parent / re.search('url=(.*?)"', path.read_text("utf-8"))[1]).resolve()
        for path in built_site.glob("embed/**/*.html")
    ]
    assert sorted(paths) == sorted(following)
    for path, (_, html) in zip(paths, drawn, strict=True):
        embed = path.read_text("utf-8")
        assert re.search('"figure__assumptions">.*?(?=</span>)', html)[0] in embed
        assert '<meta name="robots" content="noindex">' in embed
        assert not re.search(r"assets/(stylesheets|javascripts)|main\.js", embed)
    for index in ["sitemap.xml", "search/pages.json"]:
        assert not re.search(
            r'(<loc>[^<]*|"location": ?")(embed|archive)/', (built_site / index).read_text("utf-8")
        )


@pytest.mark.parametrize("stem", ["matrix-short", "matrix-long", "state-matrix-long"])
def test_a_matrixs_fractions_add_up_to_one_and_agree_with_its_decimals(built_site, stem):
    exact, decimal = (
        [row[1:] for row in csv.reader(path.read_text("utf-8").splitlines()) if row[1]][1:]
        for path in (built_site / f"data/{stem}{form}.csv" for form in ("-exact", ""))
    )
    assert len(exact) >= 40
    for fractions, decimals in zip(exact, decimal, strict=True):
        pairs = [
            (Fraction(f), float(d)) for f, d in zip(fractions, decimals, strict=True) if float(d)
        ]
        assert sum(fraction for fraction, _ in pairs) == 1
        assert all(abs(fraction - near) < 1e-12 for fraction, near in pairs)
