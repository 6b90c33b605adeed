"""Both hosts are held to the same texts. If a game in one changes, run scripts/regenerate."""

import json
import re
import subprocess

import pytest

from monocalc.messages import LANGUAGES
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


def in_the_browsers_host(file, language):
    heading = file.read_text("utf-8").splitlines()[0]
    match = match_of(json.loads(heading))
    site = {
        **tools.words_data(language),
        "edition": tools.edition_data(match.edition, language),
        "setup": tools.whole_setup(match.edition) | {"trials": [TRIALS] * 9},
        "bots": list(map(tools.seated, match.entrants)),
        **{"heading": heading, "decisions": DECISIONS, "lines": LINES},
    }
    command = [need_tool("node", how="install Node.js"), ROOT / "tests/js/playthrough.js"]
    return subprocess.check_output(command, input=json.dumps(site), encoding="utf-8")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_browsers_host_plays_as_recorded(file):
    compare(in_the_browsers_host(file, "en"), file)


@pytest.mark.parametrize("language", LANGUAGES)
def test_another_language_tells_the_same_game_and_advice(language):
    [file] = (file for file in FILES if '"edition": "de"' in file.read_text("utf-8"))
    english, own = file.read_text("utf-8"), in_the_browsers_host(file, language)
    for wanted, line in zip(english.splitlines()[1:], own.splitlines()[1:], strict=True):
        sums = [
            re.findall(r"\d+(?= €)", re.sub(r"(?<=\d)[,.\u202f](?=\d)", "", x))
            for x in (wanted, line)
        ]
        assert sorted(sums[0]) == sorted(sums[1]), line
        assert not re.search(r"\b(the|and|you|for)\b", line)
