"""The program on the Project Euler page, run as printed. It shares nothing with the package."""

import io
import random
import re
from contextlib import redirect_stdout
from types import SimpleNamespace

import numpy as np
import pytest

from monocalc.site.build import Build
from monocalc.site.context import Context
from monocalc.site.macros.course import euler_84, fading
from tests.support import ROOT, run

PAGE = (ROOT / "docs/learn/euler-84.md").read_text("utf-8")


@pytest.fixture(scope="module")
def program():
    names = {}
    with redirect_stdout(io.StringIO()) as printed:
        exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)), names)
    return SimpleNamespace(**names, printed=printed.getvalue())


@pytest.fixture(scope="module")
def page():
    build = Build("us")
    return Context(build, build.edition, "")


def by_square(shares):
    return shares.reshape(40, 3).sum(axis=1)


def test_it_gives_the_problems_own_figures(program):
    shares = by_square(program.by_equations(program.matrix(6)))
    assert program.printed == "102400\n"
    assert (shares[[10, 24, 0]] * 10_000).astype(int).tolist() == [624, 318, 309]


def test_the_command_shown_gives_the_answer():
    [command] = re.findall(r"`monocalc (.*?)`", PAGE)
    assert run(*command.split()).stdout == "101524\n"


@pytest.mark.parametrize("sides", [4, 6])
def test_its_methods_and_their_costs_are_as_the_page_says(program, page, sides):
    ours, matrix = euler_84(page, sides), program.matrix(sides)
    assert by_square(program.by_equations(matrix)) == pytest.approx(ours.shares, abs=1e-14)
    assert by_square(program.by_iteration(matrix)) == pytest.approx(ours.shares, abs=1e-13)
    assert (ours.states, ours.entries) == (len(matrix), np.count_nonzero(matrix))
    assert np.flatnonzero(~matrix.any(axis=0)).tolist() == [90, 91, 92]
    steps = ours.steps_to(1e-12)
    errors = [by_square(program.by_iteration(matrix, n)) - ours.shares for n in (steps - 1, steps)]
    assert abs(errors[0]).max() > 1e-12 > abs(errors[1]).max()
    assert fading(page, ours.model).size == pytest.approx(
        sorted(abs(np.linalg.eigvals(matrix)))[-2]
    )
    assert euler_84(page, sides, "rulebook").string == ours.string
    assert euler_84(page, sides, three_doubles=False).shares[10] < ours.shares[10]


def test_its_simulation_agrees(program, page, full):
    rolls = 2_000_000 if full else 40_000
    random.seed(84)
    seen, shares = by_square(program.by_simulation(4, rolls)), euler_84(page, 4).shares
    assert (abs(seen - shares) <= 4 * np.sqrt(shares / rolls)).all()


def test_the_strings_for_other_dice_and_what_is_said_of_them(program, page, full):
    rows = {row["sides"]: row for row in page.table("modal-strings", convention="euler")}
    for sides in rows if full else (2, 5, 10):
        shares = program.by_equations(program.matrix(sides))
        assert program.modal_string(shares) == rows[sides]["string"]
    tops = {sides: list(map(int, re.findall("..", row["string"]))) for sides, row in rows.items()}
    assert {top[0] for top in tops.values()} == {10}
    assert all(10 < square < 20 for sides in (2, 3) for square in tops[sides][1:])
    assert {square for sides in (10, 12, 20) for square in tops[sides][1:]} <= {0, 5, 11, 24, 39}
    assert rows[4]["rolls"] < rows[6]["rolls"]
    assert fading(page, euler_84(page, 4).model).size > fading(page, euler_84(page, 6).model).size


def test_with_six_sides_the_contest_for_third_decides_the_rolls_needed(page):
    podium = euler_84(page, 6).podium
    alone = 1.644854**2 * podium.variances[2] / podium.gaps[2] ** 2
    assert podium.rolls_for(0.05) == pytest.approx(alone, rel=0.001)
