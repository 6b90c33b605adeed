"""The pages' words on boards that take the usual sentences to their limits."""

import re

import pytest
from jinja2 import Environment, FileSystemLoader, StrictUndefined

import monocalc
from monocalc.site.build import Build
from tests.support import ROOT, run

FLAT = 'extends = "us"\nrules = { cards = false, go_to_jail = false, three_doubles = false }'
TRAP = """
rules.sides = 2
[squares]
0 = { name = "Go", kind = "go" }
1 = { name = "Jail", kind = "jail" }
2 = { name = "Field", kind = "free" }
""" + "\n".join(f'{n} = {{ name = "Gate {n}", kind = "go_to_jail" }}' for n in (3, 4, 5))


def pages(paths, edition, **meta):
    """Each page's Markdown, with its macros, tables and charts filled in."""
    build, texts = Build(str(edition)), {}
    jinja = Environment(
        undefined=StrictUndefined,
        loader=FileSystemLoader(ROOT / "docs"),
        comment_start_string="{##",
        comment_end_string="##}",
    )
    build.equip(jinja, whole_site=True)
    for path in paths:
        text = (ROOT / "docs" / path).read_text("utf-8").split("---\n", 2)[2]
        texts[path] = build.fill(jinja.from_string(build.begin_page("", meta, text)).render())
    return texts


def page(path, edition):
    return pages([path], edition)[path]


@pytest.mark.parametrize(
    ("board", "sentence"),
    [(FLAT, "Every side takes the same 25.0%"), (TRAP, "it lands on no square")],
    ids=["flat", "trap"],
)
def test_no_square_or_side_leads_where_none_does(tmp_path, board, sentence):
    (tmp_path / "board.toml").write_text(board)
    assert sentence in page("odds/landing.md", tmp_path / "board.toml")


@pytest.mark.parametrize(
    ("supply", "best"), [("houses = 0", "with four owned"), ("hotels = 0", "with four houses")]
)
def test_no_page_recommends_buildings_that_the_bank_lacks(tmp_path, supply, best):
    (board := tmp_path / "board.toml").write_text(f'extends = "us"\n{supply}')
    advice = page("play-better.md", board)
    assert re.search(f"Aim for .*{best}", advice)
    assert "hotel" not in advice
    assert "hotel" not in monocalc.table("sets-by-outlay", board)["level"]


@pytest.mark.parametrize("path", ["odds/next-turns.md", "odds/rules.md"])
def test_a_command_in_the_text_is_for_the_pages_edition(path):
    [command] = re.findall(r"(?m)(?:^|`)monocalc (table [^`\n]*)", page(path, "uk"))
    assert "Mayfair" in run(*command.split()).stdout


@pytest.mark.parametrize(
    ("supply", "shown", "unbuilt"),
    [
        (
            "houses = 0\nhotels = 0",
            "Full set",
            r"hotel|house\d|\d houses?|first house|Each building",
        ),
        ("hotels = 0", "4 houses", "hotel"),
        ("houses = 5", "2 houses", "hotel|house4|4 houses|4th"),
    ],
    ids=["none", "no hotels", "five houses"],
)
def test_no_page_shows_a_level_that_cannot_be_built(tmp_path, supply, shown, unbuilt):
    (board := tmp_path / "board.toml").write_text(f'extends = "us"\n{supply}')
    paths = [f"money/{name}.md" for name in ("income", "payback", "sets", "bank", "mortgages")]
    paths += [
        "questions/jail.md",
        "properties/_deed.md",
        "odds/next-turns.md",
        "index.md",
        "play-better.md",
    ]
    texts = pages(paths, board, square=39)
    assert all(shown in texts[path] for path in ("money/income.md", "properties/_deed.md"))
    for path, text in texts.items():
        text = re.sub(r"The bank has .*? are left out", "", text)
        assert re.findall(f"(?i).{{0,40}}(?:{unbuilt}).{{0,20}}", text) == [], path
