import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from monocalc.results import stored
from monocalc.rules.edition_file import load_edition
from tests.support import ROOT

US = load_edition()


CODE = {
    "scripts/recipes/wins.py": "from monocalc.games import adviser\nGAMES = 10\n",
    "monocalc/games/adviser.py": "from monocalc.engine.dice import (\n    SIDES,\n)\nTRIALS = 4\n",
    "monocalc/engine/dice.py": "SIDES = 6\n",
    "monocalc/games/unused.py": "DEPTH = 1\n",
    "monocalc/model.json": "[1]",
}


def forget_code():
    stored._module.cache_clear()
    stored._code_digest.cache_clear()


@pytest.fixture
def simulator(tmp_path, monkeypatch):
    """A project in a scratch folder, with a result stored from some code and a model."""
    for name, text in CODE.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(stored, "PACKAGE", tmp_path / "monocalc")
    monkeypatch.setattr(stored, "RECIPES", tmp_path / "scripts/recipes")
    monkeypatch.setattr(stored, "FOLDER", tmp_path / "results")
    forget_code()
    inputs = stored.inputs([US.under(jail="long")], [tmp_path / "monocalc/model.json"])
    stored.save("wins", stored.Stored({"wins": np.array([3, 4])}, 7, "monocalc x", inputs))
    forget_code()
    yield tmp_path
    forget_code()


def edit_edition(monkeypatch, edited):
    monkeypatch.setattr(stored, "load_edition", lambda _: edited)


def test_figures_come_back_with_their_seed_and_command(simulator):
    found = stored.load("wins")
    assert (found.figures, found.seed, found.command) == ({"wins": [3, 4]}, 7, "monocalc x")


@pytest.mark.parametrize("file", list(CODE)[:3])
def test_a_change_to_the_recipe_or_to_code_that_it_runs_makes_them_stale(simulator, file):
    (simulator / file).write_text(CODE[file] + "MORE = 1\n")
    with pytest.raises(stored.Stale, match=r"its recipe, or the code .* scripts/regenerate wins"):
        stored.load("wins")
    stored.save("wins", stored.read("wins"))  # as --keep does
    assert stored.load("wins").figures == {"wins": [3, 4]}


def test_comments_and_other_code_do_not(simulator):
    (simulator / "monocalc/engine/dice.py").write_text(
        '"""Dice.\n"""\n# Why.\n\nSIDES = 6  # as usual\n'
    )
    (simulator / "monocalc/games/unused.py").write_text("DEPTH = 2\n")
    assert stored.load("wins").seed == 7


@pytest.mark.parametrize("change", [lambda file: file.write_text("[2]"), lambda f: f.unlink()])
def test_so_does_a_changed_model(simulator, tmp_path, change):
    change(tmp_path / "monocalc/model.json")
    with pytest.raises(stored.Stale, match=r"the file model\.json changed"):
        stored.load("wins")


@pytest.mark.parametrize(
    "edited",
    [
        replace(US, salary=400),
        replace(US, squares=(*US.squares[:-1], replace(US.squares[-1], price=1))),
        replace(US, decks={**US.decks, "chest": US.decks["chest"][1:]}),
        US.under(three_doubles=False),
    ],
)
def test_so_does_a_change_to_the_edition_or_its_rules(simulator, monkeypatch, edited):
    edit_edition(monkeypatch, edited)
    with pytest.raises(stored.Stale, match="the edition us changed"):
        stored.load("wins")


def test_notes_and_colours_do_not(simulator, monkeypatch):
    grey = {key: replace(group, colour="#888888") for key, group in US.groups.items()}
    edit_edition(monkeypatch, replace(US, notes=("New.",), groups=grey))
    assert stored.load("wins").seed == 7


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 2}', '{"format": 1, "seed": 1}'])
def test_a_damaged_file_says_how_to_mend_it(simulator, text):
    stored.path("wins").write_text(text)
    with pytest.raises(stored.Stale, match=r"cannot be read .* scripts/regenerate wins"):
        stored.load("wins")


def test_figures_that_json_cannot_hold_leave_the_old_ones_whole(simulator):
    with pytest.raises(ValueError, match="JSON"):
        stored.save("wins", replace(stored.load("wins"), figures=float("nan")))
    assert stored.load("wins").figures == {"wins": [3, 4]}


def test_an_edition_that_cannot_be_loaded_again_is_refused():
    with pytest.raises(ValueError, match="built-in"):
        stored.inputs([replace(US, salary=1)], [])


def test_every_shipped_result_has_a_recipe_and_is_fresh_without_playing():
    recipes = {file.stem.replace("_", "-") for file in ROOT.glob("scripts/recipes/[!_]*.py")}
    assert {file.stem for file in stored.FOLDER.glob("*.json")} == recipes
    code = "import sys; sys.modules['wasmtime'] = None; from recipes.__main__ import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "--check"],
        env={**os.environ, "PYTHONPATH": str(ROOT / "scripts")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "Every stored result is up to date.\n")
