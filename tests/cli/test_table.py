import csv
import io
import json
import shlex
import subprocess
import sys
from fractions import Fraction

import pytest

from monocalc.tables.catalogue import catalogue
from tests.support import ROOT, refusal, run


def rows_of(*arguments):
    return list(csv.reader(io.StringIO(run("table", *arguments, "--format", "csv").stdout)))


def test_euler():
    assert run("euler").stdout == "102400\n"
    assert run("euler", "--sides", 4).stdout == "101524\n"
    assert run("euler", "--top", 1).stdout == "10\n"


def test_the_list_names_every_table():
    assert [line.split()[0] for line in run("tables").stdout.splitlines()] == list(catalogue())


def test_landing_as_csv():
    header, *rows = rows_of("landing", "--edition", "uk", "--jail", "long")
    assert header == ["square", "name", "per_roll", "per_turn", "turn_end", "rank"]
    assert [row[:2] for row in rows[39:]] == [["39", "Mayfair"], ["40", "In Jail"]]
    assert float(rows[24][2]) == pytest.approx(0.02995492, abs=1e-8)  # Bill Butler's figure


def test_exact_figures_are_written_as_fractions():
    _, *rows = rows_of("landing", "--exact")
    assert sum(Fraction(row[2]) for row in rows) == 1
    assert rows[30][2] == "0/1"


def test_the_row_of_a_square_where_no_roll_ends_is_blank():
    header, *rows = rows_of("matrix")
    assert header == ["from", *map(str, range(41))]
    assert rows[30] == ["30"] + [""] * 41


def test_the_state_matrix_is_square_and_stochastic():
    header, *rows = rows_of("state-matrix", "--jail", "long", "--exact")
    assert header[1:] == [row[0] for row in rows]
    assert {sum(map(Fraction, row[1:])) for row in rows} == {1}
    assert Fraction(rows[-3][header.index("j1")]) == Fraction(5, 6)


@pytest.mark.parametrize(
    "options",
    [
        "--edition uk-classic --jail 2",
        "--convention collins --rule interest_rounds_up=true --sides 4",
        "--convention euler --rule cards=off --rule jail_rent_share=50% --exact",
        "--edition harbour.toml --sides 6",
    ],
)
def test_a_tables_command_reproduces_it(options, monkeypatch):
    monkeypatch.chdir(ROOT / "tests/boards")
    first = run("table", "landing", *options.split(), "--format", "json").stdout
    assert run(*shlex.split(json.loads(first)["command"])[1:], "--format", "json").stdout == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("table landng", "Did you mean 'landing'?"),
        ("tabel landing", "Did you mean 'table'?"),
        ("table landing --edition uk-clasic", "Did you mean 'uk-classic'?"),
        ("table landing --jail 3", "short, long, 1, 2"),
        ("table landing --convention colins", "Did you mean 'collins'?"),
        ("table landing --convention euler --jail long", "only the short"),
        ("table landing --format xml", "text, csv, json"),
        ("table landing --sides 1", "from 2 to 100"),
        ("table landing --sides 101", "from 2 to 100"),
        ("table landing --sides six", "from 2 to 100"),
        ("table landing --rule cards", "NAME=VALUE"),
        ("table landing --rule card=false", "Did you mean 'cards'?"),
        ("table landing --rule cards=maybe", "true or false"),
        ("table cards --exact", "landing, matrix, state-matrix"),
        ("euler --sides 0", "from 2 to 100"),
        ("euler --top 41", "from 1 to 40"),
    ],
)
def test_bad_input(arguments, message):
    assert message in refusal(*arguments.split())


def test_a_table_loads_nothing_heavy():
    script = """
import sys, monocalc.cli
monocalc.cli.main(["table", "landing"], standalone_mode=False)
sys.exit(", ".join({"wasmtime", "plotly", "mkdocs", "pandas", "pyarrow"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(b"Where a token lands")
