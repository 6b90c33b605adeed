"""The program on the Project Euler page, run as printed. It shares nothing with the package."""

import io
import random
import re
from contextlib import redirect_stdout
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.sparse import csr_array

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


def test_the_answer_comes_before_the_first_section_and_only_behind_a_spoiler(built_site):
    html = (built_site / "learn/euler-84/index.html").read_text("utf-8")
    opening = html.split("<article")[1].split("<h2")[0]
    [spoiler] = re.findall(r'<details class="solution">.*?</details>', opening, re.DOTALL)
    assert "101524" in spoiler.split("</summary>")[1]
    assert opening.count("101524") == 1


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
    assert fading(ours.model).size == pytest.approx(sorted(abs(np.linalg.eigvals(matrix)))[-2])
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
    assert fading(euler_84(page, 4).model).size > fading(euler_84(page, 6).model).size


def test_with_six_sides_the_contest_for_third_decides_the_rolls_needed(page):
    podium = euler_84(page, 6).podium
    alone = 1.644854**2 * podium.variances[2] / podium.gaps[2] ** 2
    assert podium.rolls_for(0.05) == pytest.approx(alone, rel=0.001)


def string_with_pile(program, sides, seed):
    """The exact string when the Chance pile cycles in one order: the state holds its top card."""
    pile, entries = random.Random(seed).sample(range(16), 16), []
    for square, top in product(range(40), range(16)):
        stop, next_top = square, top
        if square in program.CHANCE:
            rail, utility = (program.ahead(square, to) for to in ([5, 15, 25, 35], [12, 28]))
            cards = [0, 10, 5, 11, 24, 39, rail, rail, utility, square - 3] + [square] * 6
            stop, next_top = cards[pile[top]], (top + 1) % 16
        ends = [(stop, 1)] if stop in program.CHANCE else program.endings(stop)
        entries += [(chance, end * 16 + next_top, square * 16 + top) for end, chance in ends]
    chances, *cells = zip(*entries, strict=True)
    follow_cards = csr_array((chances, cells), shape=(640, 640))
    plain, double = np.zeros((2, 40, 40))
    for a, b in product(range(1, sides + 1), repeat=2):
        (double if a == b else plain)[:] += np.roll(np.eye(40), a + b, axis=0) / sides**2

    shares = np.full((3, 40, 16), 1 / 1920)  # by doubles, square and top card
    for _ in range(400):
        jailed = shares[2].sum(axis=0) / sides
        reached = np.array([plain @ shares.sum(axis=0), double @ shares[0], double @ shares[1]])
        shares = (follow_cards @ reached.reshape(3, -1).T).T.reshape(shares.shape)
        shares[0, 10] += jailed
    assert shares.sum() == pytest.approx(1)
    return program.modal_string(shares.sum(axis=2).T)


def test_the_order_of_a_real_pile_can_change_third_place(program):
    assert {string_with_pile(program, 6, seed) for seed in range(8)} >= {"102400", "102419"}
