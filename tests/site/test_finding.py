"""How readers find their answer: from a search engine, and from the home page."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest

# Where the likeliest questions of a player, a writer, a student and a contributor are answered.
ON_THE_HOME_PAGE = """
    play-better tools/trade tools/your-game trading/guide money/sets money/build money/bank
    odds/landing games/length games/house-rules sources data
    learn/two-dice learn/markov-chains learn/euler-84 odds/model
    reference/python reference/edition-file reference/contributing
"""


@pytest.fixture(scope="module")
def pages(built_site):
    """All but the old addresses that only forward to another page."""
    return {
        "/" + path.relative_to(built_site).as_posix().removesuffix("index.html"): html
        for path in built_site.rglob("index.html")
        if 'http-equiv="refresh"' not in (html := path.read_text("utf-8"))
    }


@pytest.mark.parametrize(
    ("pattern", "shortest", "longest"),
    [(r"<title>(.*?)</title>", 30, 70), (r'<meta name="description" content="(.*?)">', 70, 160)],
    ids=["title", "description"],
)
def test_every_page_is_fit_for_a_search_result(pages, pattern, shortest, longest):
    found = [unescape(re.search(pattern, html)[1]) for html in pages.values()]
    assert [text for text in found if found.count(text) > 1] == []
    assert [text for text in found if not shortest <= len(text) <= longest] == []


def test_every_title_names_the_game(pages):
    assert [
        address for address, html in pages.items() if not re.search("<title>.*Monopoly", html)
    ] == []


def test_every_page_is_two_clicks_from_home_without_the_menu(pages):
    """On a phone the menu alone takes three taps. The footer has only our own few links."""

    def links(address):
        parts = re.findall(
            r'<article.*</article>|class="md-copyright".*', pages[address], re.DOTALL
        )
        targets = re.findall(r'<a href="([^"]*)"', "".join(parts))
        return {urlsplit(urljoin(address, target)).path for target in targets} & pages.keys()

    first = links("/")
    assert {f"/{page}/" for page in ON_THE_HOME_PAGE.split()} - first == set()
    assert pages.keys() - first.union(*map(links, first), "/") == set()
