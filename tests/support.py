"""What tests need from outside: programs, published figures, and the command line."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import tomli_w
from click.testing import CliRunner

from monocalc.rules.edition_file import BUILT_IN
from monocalc.rules.position_file import position_table

ROOT = Path(__file__).parent.parent


def need_tool(*names, how):
    """The path of the first of these programs that is installed. In CI its absence fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("MONOCALC_REQUIRE_TOOLS") else pytest.skip
    give_up(f"needs {names[0]}: {how}")


def published(name):
    """The rows of a file of other people's figures, which are not ours to distribute."""
    folder = os.environ.get("MONOCALC_PUBLISHED")
    if not folder:
        pytest.skip("set MONOCALC_PUBLISHED to a folder of the published tables to compare them")
    with (Path(folder) / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def run(*arguments, input=None):
    """Run the command line in this process. The result has stdout, stderr and exit_code."""
    from monocalc.cli import main

    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def refusal(*arguments):
    """The one message with which the command line turns down bad input."""
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("Error:") == 1
    return result.stderr


def build_site(folder, edition="us", config=ROOT / "mkdocs.yml"):
    """Build a site strictly into a folder, and return the folder."""
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config, "-d", folder]
    settings = {**os.environ, "MONOCALC_EDITION": str(edition), "NO_MKDOCS_2_WARNING": "1"}
    done = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


def position_text(position):
    """A position as the text of a file."""
    source, rules = position.edition.source, vars(position.edition.rules)
    usual = vars(position.edition.own_rules)
    changed = {name: value for name, value in rules.items() if value != usual[name]}
    edition = source if source in BUILT_IN else str(Path(source).resolve())
    table = {"edition": edition, **({"rules": changed} if changed else {})}
    return tomli_w.dumps({**table, **position_table(position)})


def scripts_of(site):
    """The folder of a built site's scripts, whose name changes with them: `assets/MARK/js/`."""
    return re.search(r"assets/\w+/js/", (site / "index.html").read_text("utf-8"))[0]


def fill_behind(svg, words):
    """The colour of the topmost rectangle under some words of a picture."""
    [text] = (text for text in svg.iterfind("{*}text") if text.text == words)

    def covers(rect, start, length):
        return 0 <= float(text.get(start)) - float(rect.get(start)) <= float(rect.get(length))

    under = [
        r for r in svg.iterfind("{*}rect") if covers(r, "x", "width") and covers(r, "y", "height")
    ]
    return under[-1].get("fill")
