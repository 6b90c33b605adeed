"""The manual's agent learns, and its tables are the environment's."""

import doctest
import re

import pytest

from monocalc.rl import env
from tests.test_examples import FENCE, REFERENCE

PAGE = (REFERENCE / "rl.md").read_text("utf-8")
BLOCKS = FENCE.findall(PAGE)


def blocks(language):
    return "".join(text for found, _, text in BLOCKS if found == language)


def test_the_short_examples():
    examples = doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "rl", "rl.md", 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_a_few_short_games_teach_the_agent_to_get_ahead():
    example = {"__name__": "learn"}
    exec(blocks("python").replace("max_rounds=100", "max_rounds=8"), example)
    weights = example["learn"](15)
    example["table"].reset(seed=2)
    last_shares = [example["play"](weights)[1][-1] for _ in range(12)]
    assert sum(share > 0.5 for share in last_shares) >= 11  # by luck, one time in 315


@pytest.mark.full
def test_the_whole_example_prints_what_the_page_shows(capsys):
    exec(blocks("python"), {"__name__": "__main__"})
    assert "$ python learn.py\n" + capsys.readouterr().out == blocks("console")


def test_the_tables_name_every_action_size_and_part():
    table, rows = env(), re.findall(r"^\| (`.*?) \|(.*?)\|", PAGE, re.MULTILINE)
    cells = {name: cell for names, cell in rows for name in re.findall(r"`(\w+)`", names)}
    assert {item.kind for item in table.menu} | set(table.parts) <= set(cells)
    for kind in ("bid", "want", "bid_building", "add_card", "offer"):
        sizes = dict.fromkeys(str(item.size) for item in table.menu if item.kind == kind)
        assert cells[kind].endswith(f"size: {', '.join(sizes)} ")
