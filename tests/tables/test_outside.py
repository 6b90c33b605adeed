"""Charts, boards, selections and citations away from the site."""

import json
import re
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import monocalc
from monocalc.charts.style import CHARTS
from tests.support import ROOT, fill_behind, refusal, run

BOARDS = ROOT / "tests/boards"


def test_a_selection_is_the_same_in_python_on_the_command_line_and_in_pandas():
    whole = monocalc.table("sets", "uk")
    chosen = whole.select("level", "group", "rounds").sort("-rounds").head(8)
    frame = whole.to_pandas().sort_values("rounds", ascending=False, kind="stable")
    assert [list(row) for row in chosen.rows] == frame[chosen.header][:8].values.tolist()
    words = "table sets --edition uk --columns level,group,rounds --sort=-rounds --top 8".split()  # noqa: SIM905
    assert run(*words, "--format", "csv").stdout == chosen.format("csv")
    assert run(*words, "--cite").stdout == f"{chosen.citation.text}\n\n{chosen.citation.bibtex}\n"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("table sets --columns group,round", "Did you mean 'rounds'"),
        ("table sets --columns group,group", "only once"),
        ("table sets --sort nothing", "unknown column"),
        ("table sets --top -1", "--top"),
        ("chart landng a.html", "Did you mean 'landing'"),
        ("chart landing", "name a file"),
        ("chart landing a.gif", ".html, .json"),
        ("chart landing a.html --column name", "unknown column"),
        ("chart landing a.html --level hotel", "level"),
        ("chart income a.html --level hotle", "Did you mean 'hotel'"),
        ("chart first-player a.html --players 9", "from 2 to 6"),
        ("chart house-rules a.html --bot me", "unknown bot"),
        ("chart house-race a.html --leader Go", "unknown column"),
        ("chart landing nowhere/a.json", "cannot be written"),
        ("chart board a.html", ".svg or .png"),
        ("chart board a.svg --table income", "one row for a square"),
        ("chart board a.svg --column name", "no figures"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(tmp_path, monkeypatch, command, said):
    monkeypatch.chdir(tmp_path)
    assert said in refusal(*command.split())
    assert list(tmp_path.iterdir()) == []


def test_a_chart_is_the_sites_own_in_plain_colours_with_its_source(built_site, tmp_path):
    page = (built_site / "odds/landing/index.html").read_text("utf-8")
    shown = json.loads(re.search(r'(?s)id="chart-landing".*?json">(.*?)</script>', page)[1])
    assert run("chart", "landing", tmp_path / "a.json").exit_code == 0
    text = (tmp_path / "a.json").read_text("utf-8")
    [ours], [sites] = json.loads(text)["data"], shown["data"]
    assert (ours["x"], ours["customdata"]) == (sites["x"], sites["customdata"])
    assert dict(zip(ours["customdata"], ours["text"], strict=True))["Illinois Avenue"] == "3.19%"
    assert "var(" not in text
    assert re.search("short jail stay.*Source: The mathematics of Monopoly", text)


def test_every_chart_is_drawn_listed_and_in_the_manual():
    manual, listed = (ROOT / "docs/reference/charts.md").read_text("utf-8"), run("chart").stdout
    assert re.findall(r"(?m)^\| `([\w-]+)` \|", manual) == sorted(CHARTS)
    flags = run("chart", "--help").stdout
    for name, found in CHARTS.items():
        own = ", ".join(f"`{option}`" for option in found.options)
        assert f"| `{name}` | {found.title} | `{found.table}` | {own} |" in manual
        assert re.search(f"(?m)^{name} ", listed)
        assert all(f"--{option} " in flags for option in found.options)
        # scripts/build-plotly bundles only these.
        assert {trace.type for trace in monocalc.chart(name, edition="uk").data} <= {
            "bar",
            "scatter",
            "heatmap",
        }


@pytest.mark.full
@pytest.mark.parametrize("board", ["bare", "harbour", "markup"])
def test_on_any_board_a_chart_is_drawn_or_plainly_refused(board):
    drawn = 0
    for name, found in CHARTS.items():
        games = (
            {"games": 2} if found.table in ("first-player", "house-rules", "winning-sets") else {}
        )
        with suppress(monocalc.InputError):
            assert "<b>x" not in str(
                monocalc.chart(name, edition=BOARDS / f"{board}.toml", **games).to_dict()
            )
            drawn += 1
    assert drawn > 10


def test_the_board_is_shaded_by_the_figures_that_it_shows(tmp_path):
    picture = monocalc.board("landing", "per_roll", edition="uk")
    svg = ElementTree.fromstring(picture._repr_svg_())
    assert "Trafalgar Square 3.19%" in " ".join(svg.itertext())  # Bill Butler's figure
    assert (fill_behind(svg, "3.19%"), fill_behind(svg, "0.00%")) == ("#35b583", "#fdfcf4")
    assert run("chart", "board", tmp_path / "a.png", "--edition", "uk").exit_code == 0
    with Image.open(tmp_path / "a.png") as png:
        assert png.size == (2 * int(svg.get("width")), 2 * int(svg.get("height")))
        [text] = (text for text in svg.iterfind("{*}text") if text.text == "3.19%")
        assert png.getpixel((2 * float(text.get("x")), 2 * float(text.get("y")) + 8)) == (
            53,
            181,
            131,
        )


def test_a_boards_names_stay_text_and_a_letter_that_a_png_lacks_is_named(tmp_path):
    svg = ElementTree.fromstring(monocalc.board(edition=BOARDS / "markup.toml").svg)
    assert "<b>x</b>" in "".join(svg.itertext())
    (board := tmp_path / "b.toml").write_text('extends = "us"\nsquares.1.name = "Жук"', "utf-8")
    assert "no 'Ж'" in refusal("chart", "board", tmp_path / "a.png", "--edition", board)


def test_the_chains_states_are_named():
    model = monocalc.solve(jail="long")
    matrix, at = model.state_matrix, model.states.index
    assert matrix.shape == (len(set(model.states)),) * 2
    assert matrix[at("In Jail, 0 turns"), at("In Jail, 1 turn")] == pytest.approx(5 / 6)
    assert np.allclose(model.stationary @ matrix, model.stationary)
