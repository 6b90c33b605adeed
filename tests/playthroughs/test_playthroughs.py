"""Both hosts are held to the same texts. If a game in one changes, run scripts/regenerate."""

import json
import subprocess

import pytest

from monocalc.site import tools
from tests.playthroughs.playing import DECISIONS, FILES, LINES, TRIALS, match_of, played
from tests.support import ROOT, need_tool


def compare(text, file):
    recorded = file.read_text("utf-8").splitlines()
    for number, (line, wanted) in enumerate(zip(text.splitlines(), recorded, strict=False), 1):
        assert line == wanted, f"{file.name}, line {number}"
    assert len(text.splitlines()) == len(recorded)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_python_plays_as_recorded(file):
    compare(played(file.read_text("utf-8").splitlines()[0]), file)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_browsers_host_plays_as_recorded(file):
    heading = file.read_text("utf-8").splitlines()[0]
    match = match_of(json.loads(heading))
    site = {
        **tools.words_data("en"),
        "edition": tools.edition_data(match.edition),
        "setup": tools.whole_setup(match.edition) | {"trials": [TRIALS] * 9},
        "bots": list(map(tools.seated, match.entrants)),
        **{"heading": heading, "decisions": DECISIONS, "lines": LINES},
    }
    command = [need_tool("node", how="install Node.js"), ROOT / "tests/js/playthrough.js"]
    compare(subprocess.check_output(command, input=json.dumps(site), encoding="utf-8"), file)
