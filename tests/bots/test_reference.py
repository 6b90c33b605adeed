"""The examples on the reference pages about whole games run, the SQL included."""

import re
import sys

import duckdb
import pytest

from monocalc.engine.game.codes import Action
from monocalc.games import View
from monocalc.games.lineup import DECISIONS
from tests import test_examples as examples


def text_of(page):
    return (examples.REFERENCE / f"{page}.md").read_text("utf-8")


@pytest.mark.parametrize("page", ["simulate", "position-file"])
def test_commands_and_python(page, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    examples.test_examples(examples.REFERENCE / f"{page}.md", tmp_path, monkeypatch)


def test_the_queries_on_the_logs(tmp_path, monkeypatch):
    examples.test_examples(examples.REFERENCE / "logs.md", tmp_path, monkeypatch)
    database, text = duckdb.connect(), text_of("logs")
    queries = [sql for language, _, sql in examples.FENCE.findall(text) if language == "sql"]
    _, rents, _, deals = (database.execute(sql).fetchall() for sql in queries)
    worst = database.execute("select game, round from worst").fetchall()
    assert len(rents) == 5 and len(worst) == 10 and deals
    assert all((game, end) in worst and made <= end for game, made, *_, end in deals)
    columns = [row[0] for row in database.execute("describe log").fetchall()]
    actions = [a.name.lower() for a in Action]
    assert {*columns, *actions} <= set(re.findall(r"`(\w+)`", text))


def test_every_decision_and_all_of_the_view_is_documented():
    public = {name for name in dir(View) if not name.startswith("_")}
    assert {*DECISIONS, *public} <= set(re.findall(r"`(\w+)[`(]", text_of("simulate")))
