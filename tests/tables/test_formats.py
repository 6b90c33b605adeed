import codecs
import csv
import io
import json
import re
import subprocess
from fractions import Fraction
from html import unescape
from pathlib import Path
from textwrap import wrap

import markdown
import pandas
import pytest

import monocalc
from monocalc.tables.catalogue import catalogue
from monocalc.tables.column import fraction
from monocalc.tables.formats import WRITERS
from monocalc.tables.table import arrange
from tests.support import ROOT, need_tool

BOARDS = ROOT / "tests/boards"
NAMES = ["<b>x</b>", "=1+1", "5% & more", "a|b", "{{ 7*7 }}", r"[a](b) *c* \(d\) $e$ #f ~g^"]


@pytest.fixture(scope="module")
def marked_up():
    return monocalc.table("landing", BOARDS / "markup.toml")


def cells_of(html):
    assert not re.search("<(b|em|a|script)[ >]", html)
    return [unescape(cell) for cell in re.findall(r"<td[^>]*>(.*?)</td>", html)]


def test_names_stay_text_in_text_and_json(marked_up):
    assert all(name in marked_up.format("text") for name in NAMES)
    assert set(NAMES) <= {row["name"] for row in json.loads(marked_up.format("json"))["rows"]}


def test_names_stay_text_in_html_and_markdown(marked_up):
    assert set(NAMES) <= set(cells_of(marked_up._repr_html_()))
    rendered = markdown.markdown(marked_up.format("markdown"), extensions=["tables"])
    assert cells_of(rendered) == cells_of(marked_up.format("html"))


def test_csv_and_json_keep_full_precision():
    table = monocalc.table("landing", "uk")
    read = pandas.read_csv(io.StringIO(table.format("csv")))
    pandas.testing.assert_frame_equal(read, table.to_pandas(), rtol=1e-13, atol=0)
    assert json.loads(table.format("json"))["rows"] == list(table)


def test_a_spreadsheet_runs_no_name_and_keeps_the_pound_sign_and_fractions(marked_up, tmp_path):
    office = need_tool("soffice", how="install LibreOffice Calc")
    text = marked_up.format("csv") + monocalc.table("cards", "uk").format("csv")
    chances = monocalc.table("state-matrix", exact=True).select("from", "3d0", "4d0", "6d1").head(9)
    (tmp_path / "in.csv").write_bytes(codecs.BOM_UTF8 + (text + chances.format("csv")).encode())
    as_utf8 = "csv:Text - txt - csv (StarCalc):44,34,76"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    # Without its import dialog, LibreOffice does not look at the byte-order mark.
    command = [office, profile, "--headless", "--infilter=CSV:44,34,76", "--convert-to", as_utf8]
    command += ["--outdir", "out", "in.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with (tmp_path / "out/in.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.reader(file))
    second_column = [row[1] for row in rows]
    assert [tuple(map(Fraction, row[1:4])) for row in rows[-9:]] == [
        row[1:] for row in chances.rows
    ]
    assert Fraction(1, 18) in chances["3d0"]  # which would be 18 January
    assert second_column[1 + 19].endswith("=1+1")
    assert "Receive £150" in second_column


def typeset(tables, folder, preamble=""):
    """The text that pdfLaTeX prints for some tables, all of which must stay on the paper."""
    pdflatex = need_tool("pdflatex", how="install TeX Live: `apt install texlive-latex-base`")
    pdftotext = need_tool("pdftotext", how="install it: `apt install poppler-utils`")
    body = "\\clearpage\n".join(table.format("latex") for table in tables)
    document = rf"\documentclass{{article}}{preamble}\begin{{document}}{body}\end{{document}}"
    (folder / "a.tex").write_text(document, "utf-8")
    done = subprocess.run(
        [pdflatex, "-halt-on-error", "a.tex"], cwd=folder, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stdout[-1500:]
    too_much = re.findall(rb"(?:Overfull .hbox \(|too large for page by )(\d+)", done.stdout)
    assert max(map(int, too_much), default=0) < 72  # points
    return subprocess.check_output([pdftotext, "-layout", "a.pdf", "-"], cwd=folder).decode()


def test_the_latex_compiles_and_prints_names_as_they_are(marked_up, tmp_path, full):
    ids = catalogue() if full else ["cards", "matrix", "house-rules"]
    tables = [marked_up, monocalc.table("cards", "uk"), *(monocalc.table(id) for id in ids)]
    printed = typeset(tables, tmp_path, r"\usepackage{lmodern}\usepackage[T1]{fontenc}")
    assert [name for name in [*NAMES, "£150"] if name not in printed] == []


def test_a_bare_article_takes_every_latin_letter_and_a_long_word(tmp_path):
    letters = "".join(
        filter(str.isprintable, map(chr, [*range(0xA1, 0x180), *range(0x2018, 0x201F)]))
    )
    names = ["Ulica Świętokrzyska", "Þingvellir", "Rue « Lecourbe »", "Đakovo", "Cafe\u0301"]
    names += ["Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch", "Ħamrun"]
    names += wrap(letters, 15)
    squares = "".join(f'{n} = {{ name = "{name}" }}\n' for n, name in enumerate(names))
    (board := tmp_path / "board.toml").write_text(f'extends = "us"\n[squares]\n{squares}', "utf-8")
    printed = typeset([monocalc.table("landing", board)], tmp_path)
    assert "[U+0126]amrun" in printed  # no font of pdfLaTeX's has Ħ
    assert all(f"[U+{ord(letter):04X}]" not in printed for letter in "".join(names[:5]))
    assert "gogogoch" in printed


@pytest.mark.parametrize("rules", [{"jail": "long"}, {"jail": "long", "sides": 97}])
def test_every_digit_of_a_long_fraction_is_on_the_paper(tmp_path, rules):
    table = monocalc.table("landing", exact=True, **rules).where(square=[24, 39])
    table = arrange(table, columns=["name", "per_roll"])
    printed = typeset([table], tmp_path)
    lines = re.findall(r"(?m)^(?: *Illinois Avenue| *Boardwalk)? +(/?\d+)$", printed)
    page_numbers = [str(n) for n in range(1, printed.count("\f") + 1)]
    digits = "".join(line for line in lines if line not in page_numbers)
    assert digits == "".join(map(fraction, table["per_roll"]))


def test_each_float_of_a_wide_table_names_its_rows():
    floats = monocalc.table("house-rules").format("latex").split("\\clearpage")
    assert len(floats) > 1
    assert all("\nBots & Rule & " in part for part in floats)


@pytest.mark.parametrize(
    "edition", ["us", *sorted(BOARDS.glob("*.toml"))], ids=lambda path: Path(path).stem
)
def test_every_table_can_be_made_and_written_for_any_board(edition):
    model = monocalc.solve(edition)
    for entry in catalogue().values():
        if edition == "us" or not entry.standard:
            table = entry.make(
                model, **{"games": 2} if entry.plays_games and edition != "us" else {}
            )
            assert table.description, entry.id
            assert len(set(table.header)) == len(table.columns), entry.id
            assert {len(row) for row in table.rows} <= {len(table.columns)}, entry.id
            assert all(table.format(name) for name in WRITERS), entry.id


def test_a_short_wide_table_is_one_float_with_one_label(tmp_path):
    best = monocalc.table("sets").sort("rounds").head(8)
    latex = best.format("latex")
    assert (latex.count(r"\begin{table}"), latex.count(r"\begin{tabular}")) == (1, 2)
    assert typeset([best], tmp_path).count("\f") == 1
    assert r"\newlabel{tab:sets}{{1}" in (tmp_path / "a.aux").read_text()
    assert monocalc.table("matrix").format("latex").count(r"\label") == 1
