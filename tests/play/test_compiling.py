import os
import subprocess
import sys

import pytest

SOURCES = {
    "__init__.py": "",
    "constants.py": "STEP = 1\n",
    "unrelated.py": "",
    "inner.py": (
        "from monocalc.play.compiling import kernel\n"
        "from toy.constants import STEP\n"
        "@kernel\n"
        "def step(n): return n + STEP\n"
    ),
    "outer.py": (
        "from monocalc.play.compiling import entry\n"
        "from toy import inner\n"
        "@entry\n"
        "def twice(n): return inner.step(inner.step(n))\n"
    ),
}


@pytest.fixture
def toy(tmp_path):
    """Runs a small compiled package. Gives its answer, and whether it said that it compiled."""
    (tmp_path / "toy").mkdir()
    for name, text in SOURCES.items():
        (tmp_path / "toy" / name).write_text(text)

    def run(**changes):
        settings = {"NUMBA_DISABLE_JIT": "0", "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        done = subprocess.run(
            [sys.executable, "-B", "-c", "from toy.outer import twice; print(twice(0))"],
            cwd=tmp_path,
            env={**os.environ, **settings, **changes},
            capture_output=True,
            text=True,
            check=True,
        )
        return int(done.stdout), "Compiling" in done.stderr

    return run


def test_compiling_is_paid_once_and_again_after_an_edit_two_imports_away(toy, tmp_path):
    assert toy() == (2, True)
    (tmp_path / "toy/unrelated.py").write_text("STEP = 3\n")
    assert toy() == (2, False)
    (tmp_path / "toy/constants.py").write_text("STEP = 5\n")
    assert toy() == (10, True)


def test_the_same_source_runs_uncompiled(toy):
    assert toy(NUMBA_DISABLE_JIT="1") == (2, False)


def test_a_cache_that_cannot_be_written_is_done_without(toy, tmp_path):
    assert toy(NUMBA_CACHE_DIR=str(tmp_path / "toy/unrelated.py")) == (2, True)
    assert not list(tmp_path.rglob("*.nbi"))
