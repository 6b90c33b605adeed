"""A full disk gives one message, and leaves no empty or half file."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from monocalc.files import OwnFile
from monocalc.games import simulate
from monocalc.games.models import SHIPPED, network_file, shipped
from monocalc.games.saving import resume
from monocalc.rules.errors import InputError
from tests.support import refusal, run

resource = pytest.importorskip("resource")
PLAY = "play", "--seed", 1, "--bots", "holder"


@pytest.fixture(autouse=True)
def _compiled_and_in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    simulate(["holder"] * 2, 1, seed=1)
    run(*PLAY, "--save", "warm.json", input="auto\n")
    Path("warm.json").unlink()


@contextmanager
def room_for(size):
    """The system itself fails any write that would make a file larger."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def files():
    return [path.name for path in Path().rglob("*") if path.is_file()]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["table landing", "--version"])
def test_output_that_does_not_fit(arguments):
    command = [sys.executable, "-m", "monocalc", *arguments.split()]
    settings = {**os.environ, "PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, text=True, env=settings, check=False
        )
    message = f"Error: the output cannot be written: {os.strerror(errno.ENOSPC)}.\n"
    assert (done.returncode, done.stderr) == (2, message)


@pytest.mark.parametrize(
    "room, arguments",
    [
        (0, PLAY),
        (100, (*PLAY, "--save", "mine.json")),
        (0, (*PLAY, "--log", "log")),
        (0, ("simulate", "--games", 2, "--log", "log")),
        (5000, ("simulate", "--games", 2, "--log", "log")),
        (0, ("train", "--games", 10**6)),
    ],
)
def test_a_file_that_does_not_fit(room, arguments):
    with room_for(room):
        message = refusal(*arguments)
    assert os.strerror(errno.EFBIG) in message
    assert files() == []


def test_a_model_that_does_not_fit_leaves_the_old_one():
    path = Path("model.json")
    path.write_bytes(SHIPPED.read_bytes())
    with room_for(100), pytest.raises(InputError, match="cannot be written"):
        OwnFile(path, may_replace=True).write(network_file(shipped()))
    assert (files(), path.read_bytes()) == ([path.name], SHIPPED.read_bytes())


def test_a_disk_that_fills_during_a_game():
    run(*PLAY, "--save", "game.json", input="auto\n")
    before = Path("game.json").read_bytes()
    with room_for(len(before)):
        text = run("play", "--resume", "game.json", input="auto\n" * 5 + "save other.json\n").stdout
    assert text.count("Not saved") == 1
    assert "Sorry, other.json: cannot be written" in text
    assert "from the last move that was saved" in text
    assert (files(), Path("game.json").read_bytes()) == (["game.json"], before)
    assert not resume("game.json").over
