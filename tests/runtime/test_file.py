"""engine.wasm is what its source builds, and is all that a user needs."""

import json
import shutil
import sys
import textwrap
from functools import cache

import pytest
import wasmtime

from monocalc.runtime.host import WASM
from tests.cli.test_advice import GAME
from tests.runtime.building import in_python
from tests.support import ROOT

ABOUT = json.loads(WASM.read_bytes().rpartition(b"\x08monocalc")[2])  # its custom section


@cache
def fingerprint(root=ROOT):
    code = "from compiler.interface import *; print(interface(load_kernels())['fingerprint'])"
    return in_python("-c", code, root=root).decode().strip()


def test_it_is_fresh():
    assert ABOUT["fingerprint"] == fingerprint(), "engine.wasm is stale. Run scripts/build-engine."


@pytest.mark.parametrize(
    "file, old, new, is_stale",
    [
        ("engine/game/machine.py", "game.turns += 1", "game.turns += 2", True),
        ("rules/switches.py", "INTEREST_PERCENT = ", "INTEREST_PERCENT = 1 + ", True),
        ("engine/valuation/records.py", "FIRST_GOAL = ", "FIRST_GOAL = 1 + ", True),
        ("engine/game/records.py", "turn: Int32", "turn: Int16", True),
        ("games/trades.py", "is listed twice", "is named twice", False),
    ],
)
@pytest.mark.full
def test_an_edit_to_a_kernel_a_constant_or_a_record_makes_it_stale(
    file, old, new, is_stale, tmp_path
):
    for folder in ("monocalc", "scripts/compiler"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    path = tmp_path / "monocalc" / file
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    assert (fingerprint(tmp_path) != fingerprint()) == is_stale


@pytest.mark.full
def test_building_it_again_gives_the_same_bytes(tmp_path):
    if ABOUT["python"] != "{}.{}".format(*sys.version_info):
        pytest.skip(f"engine.wasm was built by Python {ABOUT['python']}, whose bytecode differs")
    in_python("-m", "compiler", again := tmp_path / "engine.wasm")
    assert again.read_bytes() == WASM.read_bytes(), "Run scripts/build-engine."


def test_it_imports_nothing():
    module = wasmtime.Module(wasmtime.Engine(), WASM.read_bytes())
    assert list(module.imports) == []
    assert {*ABOUT["entries"], "memory"} <= {export.name for export in module.exports}


@pytest.mark.full
def test_users_need_no_compiler_and_see_nothing_at_exit(tmp_path):
    (position := tmp_path / "game.toml").write_text(GAME)
    code = """
        import os, pkgutil, sys
        sys.modules.update(numba=None, llvmlite=None, ziglang=None, compiler=None)
        os.dup2(1, 2)
        import monocalc
        from monocalc.cli import main
        from monocalc.games import Game

        for package in ("bots", "play", "cli"):
            path = [os.path.join(monocalc.__path__[0], package)]
            for module in pkgutil.walk_packages(path, f"monocalc.{package}."):
                __import__(module.name)
        for words in (["simulate", "--games=2"], ["walk", "--rolls=9"], ["advise", sys.argv[1]]):
            main(words, standalone_mode=False)
        game = Game()
        game.rollout(2, move=game.suggest())
        # What still holds the engine when Python clears its modules must not complain then.
        sys.kept = [*sys.modules.values()]
        print("the end", flush=True)
    """
    assert in_python("-c", textwrap.dedent(code), position).split()[-2:] == [b"the", b"end"]
