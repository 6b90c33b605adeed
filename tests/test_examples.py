"""The examples in the README and the reference pages run, and print what they show."""

import doctest
import inspect
import re
import shlex
import subprocess
import sys

import pytest

import monocalc
from monocalc.cli import main
from monocalc.rl import env
from monocalc.rules.switches import SWITCHES
from tests.support import ROOT, run

REFERENCE = ROOT / "docs/reference"
PAGES = [ROOT / "README.md"] + [
    REFERENCE / f"{name}.md" for name in ["command-line", "python", "edition-file"]
]
FENCE = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = FENCE.findall(page.read_text("utf-8"))
    assert {"console", "pycon"} & {language for language, _, _ in blocks}
    for language, title, text in blocks:
        if title:
            (tmp_path / title).write_text(text, "utf-8")
        for session in (
            re.split(r"^\$ ", text, flags=re.MULTILINE)[1:] if language == "console" else []
        ):
            command, _, shown = session.partition("\n")
            result = run(*shlex.split(command)[1:])
            assert (result.exit_code != 0) == shown.startswith("Error")
            printed = result.stderr if result.exit_code else result.stdout
            expected = shown.strip() + ("..." if shown.strip().endswith("?") else "")
            assert doctest.OutputChecker().check_output(
                expected, printed.strip(), doctest.ELLIPSIS
            ), printed
    python = "\n".join(text for language, _, text in blocks if language == "pycon")
    examples = doctest.DocTestParser().get_doctest(python, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def public_functions():
    methods = [getattr(monocalc.Table, name) for name in dir(monocalc.Table) if name[0] != "_"]
    manual = (REFERENCE / "python.md").read_text("utf-8")
    shown = [f for f in methods if inspect.isfunction(f) and f"`table.{f.__name__}(" in manual]
    return [*filter(inspect.isfunction, map(vars(monocalc).get, monocalc.__all__)), *shown, env]


@pytest.mark.parametrize("function", public_functions(), ids=lambda function: function.__name__)
def test_a_public_function_gives_its_arguments_and_an_example(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    told = function.__doc__.partition("Args:")[2].partition("Example:")[0]
    arguments = inspect.signature(function).parameters.keys() - {"self"}
    assert [name for name in arguments if not re.search(rf"\b{name}[:,]", told)] == []
    names = {**function.__globals__, "monocalc": monocalc}
    [examples] = doctest.DocTestFinder().find(function, globs=names)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_example_table_and_chart_in_the_contributors_guide():
    blocks = FENCE.findall((REFERENCE / "contributing.md").read_text("utf-8"))
    code = "".join(text for language, _, text in blocks if language == "python")
    use = """
import monocalc
made = monocalc.table("rolls-between")
print(made.row(square=24)["rolls"], rolls_between_chart(made)["data"][0]["customdata"][1])
"""
    printed = subprocess.check_output([sys.executable, "-c", code + use], text=True)
    rolls, second_bar = printed.strip().split(" ", 1)
    assert float(rolls) == pytest.approx(1 / 0.03185766)  # Bill Butler's figure
    assert second_bar == "Illinois Avenue"


def test_every_command_and_switch_is_documented():
    commands = (REFERENCE / "command-line.md").read_text("utf-8")
    assert [name for name in main.list_commands(None) if f"[`{name}`]" not in commands] == []
    switches = (REFERENCE / "edition-file.md").read_text("utf-8")
    assert [name for name in SWITCHES if f"| `{name}` |" not in switches] == []


def test_the_readmes_headline_for_the_bot_is_the_stored_match():
    match = monocalc.table("bot-matches").row(bot="expert", rival="set-trader", rivals=3)
    assert f"wins **{match['won']:.0%}**" in (ROOT / "README.md").read_text("utf-8")
