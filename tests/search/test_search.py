"""What the search box finds, asked of the built site's own worker and index."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.site.build import Build
from monocalc.site.editions import SIDE_BY_SIDE
from monocalc.site.search import KEYWORDS
from tests.support import ROOT, need_tool

HERE = Path(__file__).parent
SQUARES = {deed.name: deed.number for name in BUILT_IN for deed in load_edition(name).deeds}
ALIKE = [
    ("best colour set", "Best COLOR sets?!"),
    ("railroad rent", "the stations' rents"),
    ("stay in jail", "staying in prison"),
    ("boardwalk", "board walk"),
    ("stay in jail", "+stay^ -in: jail~*"),
]
NOTHING = ["", "?", "is it the", "zzzzqqq", "z" * 5000]


def labelled(name):
    lines = (HERE / f"{name}.txt").read_text("utf-8").splitlines()
    pairs = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {question: set(pages.split()) for question, pages in pairs}


@pytest.fixture(scope="module")
def results(built_site):
    """For each question its first few pages, and for each of those its sections."""
    node = need_tool("node", how="install Node.js: https://nodejs.org")
    questions = [question for file in HERE.glob("*.txt") for question in labelled(file.stem)]
    questions += [*SQUARES, *NOTHING, *(question for pair in ALIKE for question in pair)]
    asked = json.dumps(questions).encode()
    return json.loads(subprocess.check_output([node, HERE / "ask.js", built_site], input=asked))


@pytest.fixture(scope="module")
def found(results):
    return {
        question: [page[0]["location"].partition("#")[0].strip("/") or "." for page in pages]
        for question, pages in results.items()
    }


@pytest.fixture(scope="module")
def index(built_site):
    return json.loads((built_site / "search/pages.json").read_bytes())["docs"]


# The shares leave room for a few close results to change places when a page is reworded.
@pytest.mark.parametrize(
    ("questions", "places", "share"),
    [
        ("written-for", 1, 0.9),
        ("written-for", 3, 1),
        ("tuning", 1, 0.8),
        ("tuning", 3, 0.92),
        ("held-out", 1, 0.64),
        ("held-out", 3, 0.85),
    ],
)
def test_questions_find_their_answers(found, questions, places, share):
    right = labelled(questions)
    missed = {q: found[q] for q, pages in right.items() if pages.isdisjoint(found[q][:places])}
    assert 1 - len(missed) / len(right) >= share, missed


def test_a_propertys_name_in_any_edition_finds_its_page_first(found):
    wrong = {name for name, n in SQUARES.items() if found[name][:1] != [f"properties/{n}"]}
    assert {name: found[name] for name in wrong} == {}


def test_a_result_shows_the_other_name_that_found_it(results):
    assert results["Mayfair"][0][0]["tags"] == ["<mark>Mayfair</mark>"]
    assert "tags" not in results["Boardwalk"][0][0]


def test_the_manual_ranks_below_the_answers(found):
    for name in ("written-for", "tuning"):
        for question, pages in labelled(name).items():
            if not any(page.startswith("reference/") for page in pages):
                assert not found[question][0].startswith("reference/"), question


def test_spelling_plurals_and_punctuation_change_nothing(found):
    for one, other in ALIKE:
        assert found[one] == found[other] != []


def test_a_question_without_a_telling_word_finds_nothing(found):
    assert [question for question in NOTHING if found[question]] == []


def test_no_fraction_is_run_together_in_a_result(built_site, index):
    page = (built_site / "learn/two-dice/index.html").read_text("utf-8")
    assert "<mfrac><mn>1</mn><mn>216</mn></mfrac>" in page
    assert [entry["location"] for entry in index if re.search(r"\b1216\b", entry["text"])] == []


def test_keywords_and_labels_name_pages_that_are_searched(index):
    pages = {entry["location"] for entry in index}
    labels = set().union(*(p for f in HERE.glob("*.txt") for p in labelled(f.stem).values()))
    assert KEYWORDS["pages"].keys() - pages == set()
    assert {f"{label}/" for label in labels - {"."}} - pages == set()


def amended(edition, url, **meta):
    build = Build(str(edition))
    entries = [{"location": "earlier/"}, {"location": url}, {"location": f"{url}#part"}]
    build.amend_index(entries, url, {"edition": build.edition, **meta})
    return entries


def test_a_page_that_only_forwards_is_left_out():
    assert amended("us", "old/", moved_to="new.md") == [{"location": "earlier/"}]


def test_a_board_of_ones_own_takes_no_names_from_the_editions():
    assert "Boardwalk" in amended("uk", "properties/39/", square=39)[1]["names"]
    assert amended(ROOT / "tests/boards/harbour.toml", "properties/1/", square=1)[1]["names"] == []


def test_a_city_leads_to_its_edition_where_that_is_built_too(monkeypatch):
    def london():
        return [e["location"] for e in amended("de", "")[3:] if "London" in e["keywords"]]

    assert london() == []
    monkeypatch.setenv(SIDE_BY_SIDE, "1")
    assert london() == ["../uk/", "../uk-classic/"]


def test_enter_opens_the_top_result(results):
    """Material follows the link with the highest score."""
    for question, pages in results.items():
        scores = [section["score"] for page in pages for section in page]
        assert scores == sorted(set(scores), reverse=True), question
