"""The built site as files."""

import gzip
import json
import re
import subprocess
import sys
from html import unescape
from urllib.parse import urlsplit

import pytest
from plotly.graph_objects import Figure

from monocalc.rules.edition_file import BUILT_IN, load_edition
from tests.support import ROOT, build_site

BOARDS = ROOT / "tests/boards"
LARGEST_PAGE = 250_000


def pages(site):
    return {path: path.read_text("utf-8") for path in sorted(site.rglob("index.html"))}


def articles(site):
    """All pages but the old addresses that only forward to another."""
    return {path: html for path, html in pages(site).items() if 'http-equiv="refresh"' not in html}


def words(html):
    """What a reader sees of a page's article."""
    article = re.search(r"<article.*</article>", html, re.DOTALL)[0]
    return unescape(re.sub(r"<script.*?</script>|<[^>]+>", "", article, flags=re.DOTALL))


def check_links(site):
    found, broken = pages(site), set()
    embeds = {path: path.read_text("utf-8") for path in site.glob("archive/*.html")}
    for path, html in (found | embeds).items():
        folder = path.parent
        for link in set(
            re.findall(r'<[^<>]*? (?:href|src|data-embed|data-src|data-picture)="([^"]*)"', html)
        ):
            scheme, _, relative, _, anchor = urlsplit(unescape(link))
            if scheme:
                continue
            target = (folder / relative).resolve()
            target = target / "index.html" if target.is_dir() else target
            lost_anchor = anchor and f'id="{anchor}"' not in found.get(target, "")
            if not target.is_relative_to(site.resolve()) or not target.exists() or lost_anchor:
                broken.add((str(path.relative_to(site)), link))
    assert broken == set()


def check_finish(site):
    for path, html in articles(site).items():
        assert "data-slot" not in html, path
        if "reference" not in path.parts:
            assert not re.search(
                r"\b(nan|inf)\b|\{%|\*\*",
                words(re.sub("<code>.*?</code>", "", html, flags=re.DOTALL)),
            ), path
        assert len(gzip.compress(html.encode())) < LARGEST_PAGE, path


def test_every_link_leads_somewhere(built_site):
    check_links(built_site)


def test_no_page_is_unfinished_or_too_large(built_site):
    check_finish(built_site)


def test_every_chart_is_valid_plotly(built_site):
    chart = r'(?<!"moved" )id="(chart-[\w-]+)".*?json">(.*?)</script>'
    charts = {
        match[1]: match[2]
        for html in pages(built_site).values()
        for match in re.finditer(chart, html, re.DOTALL)
    }
    assert "chart-landing" in charts
    for figure in charts.values():
        assert Figure(json.loads(figure)).data


@pytest.mark.parametrize(
    "mistake",
    [
        "{{ table('landng') }}",
        *(
            pytest.param(x, marks=pytest.mark.full)
            for x in ["{{ nothing }}", "{{ deed }}", r"\(\farc{1}{2}\)"]
        ),
    ],
)
def test_a_failing_macro_fails_the_build(tmp_path, mistake):
    (tmp_path / "docs/properties").mkdir(parents=True)
    (tmp_path / "docs/properties/_deed.md").write_text("---\ntitle: x\n---\n")
    (tmp_path / "docs/index.md").write_text(f"# Home\n\n{mistake}\n")
    (tmp_path / "docs/overrides").mkdir()
    (tmp_path / "mkdocs.yml").write_text(f"INHERIT: {ROOT / 'mkdocs.yml'}\nnav: [index.md]\n")
    command = [sys.executable, "-m", "mkdocs", "build"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert re.search("landng|nothing|gave None|farc", done.stderr)


@pytest.mark.full
@pytest.mark.parametrize("edition", BUILT_IN[1:])
def test_each_edition_has_its_own_names_and_money(tmp_path, edition):
    site = build_site(tmp_path, edition)
    check_links(site)
    check_finish(site)
    if edition.startswith("uk"):
        assert "Trafalgar Square" in words((site / "index.html").read_text("utf-8"))
        check_nothing_of_the_default_edition(site, r"Illinois|Boardwalk|\$\d")


@pytest.mark.parametrize("board", ["harbour", "bare"])
@pytest.mark.full
def test_a_board_of_ones_own_has_no_word_of_the_usual_one(tmp_path, board):
    site = build_site(tmp_path, BOARDS / f"{board}.toml")
    check_links(site)
    check_finish(site)
    own = f"({load_edition(BOARDS / f'{board}.toml').name}) |"
    for path, html in articles(site).items():  # a title names the board that its page is about
        assert (own in html) != ("about the standard game" in html), path
    usual = r"Illinois|Boardwalk|Avenue|\b[Oo]ranges?\b|Community Chest|\b40 squares"
    in_dollars = load_edition(BOARDS / f"{board}.toml").currency == "$"
    check_nothing_of_the_default_edition(site, usual if in_dollars else usual + r"|\$\d")


def check_nothing_of_the_default_edition(site, pattern):
    found = {
        str(path.relative_to(site)): match[0]
        for path, html in articles(site).items()
        if 'class="notice"' not in html and "reference" not in path.parts
        if (match := re.search(f".{{0,40}}({pattern}).{{0,40}}", words(html)))
    }
    assert found == {}


def test_names_that_look_like_markup_stay_text(tmp_path):
    site = build_site(tmp_path, BOARDS / "markup.toml")
    check_links(site)
    for path, html in pages(site).items():
        assert "<b>x</b>" not in html, path
        assert "<em>c</em>" not in html, path
    assert not any(b"<b>x</b>" in path.read_bytes() for path in site.glob("archive/*.[hs]*"))
    assert "<b>x</b>" not in (site / "search/pages.json").read_text("utf-8")
    landing = words((site / "odds/landing/index.html").read_text("utf-8"))
    assert "<b>x</b> is the most landed-on square" in landing
    for name in ["=1+1", "5% & more", "a|b", "{{ 7*7 }}", r"[a](b) *c* \(d\) $e$ #f ~g^"]:
        assert name in landing
