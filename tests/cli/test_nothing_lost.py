"""Files are neither overwritten, misread nor run."""

import json
import stat
import sys
import threading
import time
from concurrent.futures import CancelledError
from dataclasses import replace
from pathlib import Path

import pytest

import monocalc
from monocalc.games import Game, simulate
from monocalc.games.models import SHIPPED, load_network, network_file, shipped
from monocalc.games.saving import load, resume
from monocalc.games.training.self_play import Training
from monocalc.release import VERSION
from monocalc.runtime.threads import threads
from tests.support import ROOT, refusal, run

PLAY = ("play", "--seed", 1, "--save", "game.json")
BOT = "open('ran', 'w')\nclass Bot:\n    def decide(self, view):\n        return None\n"
HARBOUR = ROOT / "tests/boards/harbour.toml"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_a_model_for_other_rules_is_not_trained_over():
    Path("model.json").write_bytes(SHIPPED.read_bytes())
    assert "other rules" in refusal("train", "--games", 100, "--rule", "auctions=false")
    assert Path("model.json").read_bytes() == SHIPPED.read_bytes()


def test_nor_is_one_that_appears_meanwhile_and_a_brief_training_is_said_to_be(monkeypatch):
    train = Training.run

    def interrupted(*given):
        Path("model.json").write_text("somebody else's")
        return train(*given)

    monkeypatch.setattr(Training, "run", interrupted)
    done = run("train", "--games", 100, "--edition", HARBOUR)
    assert Path("model.json").read_text() == "somebody else's"
    assert "expert@model-2.json" in done.stdout
    with pytest.warns(UserWarning, match=r"only 1\d\d games"):
        simulate(["expert@model-2.json", "holder"], 1, 1, edition=HARBOUR)


def test_saving_keeps_a_link_and_the_files_mode():
    run(*PLAY, input="auto\n")
    real, before = Path("game.json"), Path("game.json").read_bytes()
    real.chmod(0o640)
    Path("link.json").symlink_to(real)
    run("play", "--resume", "link.json", input="auto\n" * 3)
    assert Path("link.json").is_symlink()
    assert (stat.S_IMODE(real.stat().st_mode), real.read_bytes() != before) == (0o640, True)


@pytest.mark.parametrize(
    "old, new", [("1400,1700", "9400,1700"), ('"format":3', '"format":2'), ("crc32", "crc33")]
)
def test_one_wrong_digit_in_a_saved_game_is_refused(old, new):
    run(*PLAY, input="auto\n")
    Path("game.json").write_text(Path("game.json").read_text().replace(old, new))
    assert "checksum" in refusal("play", "--resume", "game.json")
    assert "checksum" in refusal("review", "game.json")


def test_a_resumed_game_says_which_house_rules_are_on():
    assert "House rules" not in run(*PLAY, input="auto\n").stdout
    Path("game.json").unlink()
    run(*PLAY, "--rule", "snake_eyes=500", input="auto\n")
    assert "House rules: snake_eyes = 500." in run("play", "--resume", "game.json").stdout


def test_but_a_file_that_an_editor_has_tidied_opens():
    run(*PLAY, "--name", "Zoë", "--rule", "jail_rent_share=0.5", input="auto\n" * 5)
    saved = json.loads(Path("game.json").read_text())
    tidied = json.dumps(dict(reversed(saved.items())), indent=2, ensure_ascii=False)
    Path("tidy.json").write_text(tidied, "utf-8-sig", newline="\r\n")
    assert load("tidy.json").rows() == resume("game.json").rows()


def test_one_wrong_digit_in_a_model_is_refused():
    model = replace(shipped(), games=123_456)
    Path("model.json").write_bytes(network_file(model))
    assert load_network(Path("model.json")).digest == shipped().digest
    Path("model.json").write_bytes(network_file(model).replace(b"123456", b"923456"))
    assert "checksum" in refusal("simulate", "--bots", "expert@model.json,holder")


def test_a_saved_game_runs_a_bot_only_if_it_is_named_again():
    Path("my_own.py").write_text(BOT)
    run(*PLAY, "--bots", "my_own:Bot,holder", input="auto\n" * 3)
    Path("ran").unlink()
    del sys.modules["my_own"]
    assert "name it after --bots" in refusal("play", "--resume", "game.json")
    assert "went from" in run("review", "game.json").stdout
    assert not Path("ran").exists()
    assert "To continue" in run("play", "--resume", "game.json", "--bots", "my_own:Bot").stdout
    assert "no bot 'expert'" in refusal("play", "--resume", "game.json", "--bots", "expert")


def test_every_interface_says_when_the_model_does_not_fit():
    game = Game(2, edition=HARBOUR)
    assert ("not for this board" in game.notice, Game(2, edition="uk").notice) == (True, None)
    for use in (game.suggest, lambda: game.rollout(1)):
        with pytest.warns(UserWarning, match="not for this board"):
            use()
    with pytest.warns(UserWarning, match="not for this board"):
        assert simulate(["expert", "holder"], 1, 1, edition=HARBOUR).notice == game.notice
    assert monocalc.table("winning-sets", HARBOUR, games=1).notice == game.notice


def test_a_result_names_what_it_can_be_compared_by():
    older = ROOT / "tests/bots/model-2.json"
    bots = ("--bots", f"expert,expert@{older},holder", "--games", 2, "--format", "json")
    found = json.loads(run("simulate", *bots, "--rule", "rounds=9").stdout)
    assert (found["version"], found["rules"]["rounds"], found["notice"]) == (VERSION, 9, None)
    new, old = found["models"]
    assert old["fingerprint"] == json.loads(older.read_text())["fingerprint"]
    assert new["weights"] != old["weights"]


def test_games_are_abandoned_when_their_caller_stops():
    started = threading.Event()

    def play_for_ever():
        started.set()
        while time.sleep(0.001) is None:
            Game(2)

    with threads(1) as pool:
        work = pool.submit(play_for_ever)
        started.wait()
    assert isinstance(work.exception(), CancelledError)
