"""The German and French sites: their own words and numbers, with English one tap away."""

import re

import pytest
from playwright.sync_api import expect

from monocalc.messages import FOLDER, LANGUAGES, translated
from tests.support import ROOT, build_site

PAGES = [
    *("play/", "play/puzzles/", "play-better/"),
    *(
        f"tools/{tool}/"
        for tool in ("your-game", "trade", "from-here", "rule-lab", "watch", "your-box")
    ),
]
ENGLISH_WORDS = re.compile(r"\b(the|and|you|your|with|for|of|to|is|rent|houses?|rounds?)\b", re.I)
ENGLISH_NUMBERS = re.compile(r"\d%|\d\.\d\d?\b|\d,\d{3}\b|€\d")


@pytest.fixture(scope="module", params=LANGUAGES)
def site(request, tmp_path_factory, serve):
    folder = build_site(tmp_path_factory.mktemp(request.param), request.param)
    return request.param, folder, serve(folder)


def anchors(file):
    return re.findall(r'<(?:h[23]|div) id="([^"]+)"', file.read_text("utf-8"))


def test_every_page_is_translated_whole_and_english_is_one_tap_away(site, visit):
    language, folder, address = site
    page = visit(address + PAGES[0], 360)
    others = [(FOLDER / other / "common.ftl") for other in ("en", *LANGUAGES) if other != language]
    foreign = [re.search(r"(?m)^about-margins = (.*)", f.read_text("utf-8"))[1] for f in others]
    for path in PAGES:
        assert anchors(folder / path / "index.html") == anchors(folder / path / "en.html"), path
        page.goto(address + path)
        page.wait_for_selector("#tool[aria-busy]", state="detached")
        assert page.get_attribute("html", "lang") == language
        text = page.inner_text(".md-content").replace("my-site", "")
        assert translated(language, "model-made") in text
        assert (path, ENGLISH_WORDS.findall(text), ENGLISH_NUMBERS.findall(text)) == (path, [], [])
        assert [words for words in foreign if words in page.content()] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path

    page.goto(f"{address}tools/trade/?give=24&get=19&v=1")
    expect(page.locator(".md-content a[href*='trading/bots']")).to_have_attribute("hreflang", "en")
    assert page.locator(".md-content a[href$='your-box/']").get_attribute("hreflang") is None
    page.get_by_role("link", name="In English").click()
    expect(page.locator("#tool")).to_contain_text("From you: ")
    assert page.get_attribute("html", "lang") == "en" and "give=24" in page.url


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_asks_for_the_same_tools_and_links(language):
    def parts(file):
        text = re.sub(
            r"(?s)\{% else %\}\nThe \{\{ edition.name.*?\{% endif %\}", "", file.read_text()
        )
        return sorted(set(re.findall(r"\w+_tool\(\)|\]\([^)]+\)", text)))

    translations = sorted((ROOT / "docs").rglob(f"_*.{language}.md"))
    assert len(translations) == len(PAGES)
    for file in translations:
        english = file.with_name(file.name[1:].replace(f".{language}", ""))
        assert parts(file) == parts(english), file.name
