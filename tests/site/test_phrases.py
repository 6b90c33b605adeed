"""Sentences stay right at a count of one, in a tie, and between figures that are close."""

import re

from monocalc.site.macros.words import counted, digits_apart, tie

ONE_OF_MANY = r"(?<![\d.,])\b1 (?:roll|turn|round|state|card|square|move|step|game)s\b"
TWO_FIGURES = r"from (\S*\d\S*) to (\S*\d%?)"


def test_only_one_is_singular():
    written = [counted(count, "property", "properties") for count in (0, 1, 1200)]
    assert written == ["0 properties", "1 property", "1,200 properties"]
    assert [counted(count, "roll") for count in (1, 2)] == ["1 roll", "2 rolls"]


def test_a_lead_is_shared_only_if_the_next_row_differs_by_rounding_alone():
    def said(*shares):
        return tie([{"share": share} for share in shares], "share")

    assert said(0.1 + 0.2, 0.3) == " (in a tie)"
    assert said(0.3001, 0.3) == said(0.3) == ""


def test_close_figures_get_the_decimals_that_tell_them_apart():
    pairs = [(5.88, 5.93), (5.9, 8.2), (2.50001, 2.5), (0.1 + 0.2, 0.3)]
    assert [digits_apart(*pair, 1) for pair in pairs] == [2, 1, 5, 1]


def test_no_lesson_or_page_of_odds_says_1_rolls_or_changes_a_figure_to_itself(built_site):
    pages = [*built_site.glob("odds/*/index.html"), *built_site.glob("learn/*/index.html")]
    text = re.sub("<[^>]*>", "", " ".join(page.read_text("utf-8") for page in pages))
    assert re.findall(ONE_OF_MANY, text) == []
    changes = re.findall(TWO_FIGURES, text)
    assert len(changes) > 10
    assert [before for before, after in changes if before == after] == []
