"""Words that must suit the edition, and pages that moved."""

import re
from html import unescape
from urllib.parse import urldefrag, urljoin

import pytest

from tests.support import build_site

# The manual names the kinds of square as files spell them.
NOT_PROSE = r"<(script|code|samp|pre)\b.*?</\1>|<[^>]*>"
# A page about the standard game says so in a notice, and its embeds say so in their captions.
ABOUT_THE_US = r'is about the standard game|<base .*"figure__assumptions">US edition'


@pytest.mark.full
def test_no_london_page_says_railroad(tmp_path):
    site, found = build_site(tmp_path, "uk"), []
    for page in site.rglob("*.html"):
        html = page.read_text("utf-8")
        if "reference" not in page.parts and not re.search(ABOUT_THE_US, html, re.DOTALL):
            text = unescape(re.sub(NOT_PROSE, " ", html, flags=re.DOTALL))
            found += [(page, words) for words in re.findall(r"(?i).{0,30}railroad.{0,30}", text)]
    assert found == []


@pytest.mark.parametrize(
    ("old", "new"), [("games/winning-sets", "money/sets"), ("money/raise-cash", "money/mortgages")]
)
def test_a_page_that_moved_leads_to_its_section_and_its_figures(built_site, old, new):
    before, after = ((built_site / path / "index.html").read_text("utf-8") for path in (old, new))
    [link] = re.findall(r'<a href="(.*?)"', before)
    page, section = urldefrag(urljoin(f"/{old}/", link))
    assert page == f"/{new}/"
    figures = re.findall(r'class="moved" id="(.*?)"', before)
    assert len(figures) == 2
    assert [anchor for anchor in [section, *figures] if f'id="{anchor}"' not in after] == []
