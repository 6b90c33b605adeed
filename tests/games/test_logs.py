"""Logs: whole, private, small, and enough to play any game again."""

import hashlib
import json
import shutil
from dataclasses import replace

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from monocalc.engine.game.records import Event
from monocalc.games import BotError, replay, simulate
from monocalc.games.lineup import line_up
from monocalc.games.logs import LogFolder, game_table, to_parquet
from monocalc.games.simulation import play_batch, run_games
from monocalc.games.training.self_play import logged_rows
from monocalc.rules.edition_file import load_edition
from monocalc.rules.errors import InputError
from monocalc.runtime.records import dtype
from tests.bots.examples import LateCrash, Wanderer
from tests.support import ROOT, refusal

BOTS = ["set-trader", "list-price", "set-trader"]


def query(folder, sql):
    return duckdb.sql(sql.replace("log", f"'{folder}/*.parquet'")).fetchall()


def test_the_log_agrees_with_the_results(tmp_path):
    results = simulate(BOTS, 60, seed=8, log=tmp_path)
    assert results == simulate(BOTS, 60, seed=8)
    turns = "select count(*), sum(n) from (select max(turn) n from log group by game)"
    assert query(tmp_path, turns) == [(60, results.turns)]
    wins = dict(query(tmp_path, "select bot, count(*) from log where action = 'wins' group by bot"))
    assert wins["list-price"] == results.players[1].wins
    assert query(tmp_path, "select count(*) from log where action = 'capped'") == [
        (results.capped,)
    ]


def test_a_game_replays_without_its_bots_its_files_or_its_players_names(tmp_path):
    own = tmp_path / "zebedee"
    own.mkdir()
    shutil.copy(ROOT / "tests/boards/harbour.toml", own)
    players = "".join(f'[[players]]\nname = "Zebedee {n}"\ncash = 300\n' for n in range(3))
    (own / "start.toml").write_text(f'edition = "harbour.toml"\n[rules]\nsides = 5\n{players}')
    log, bots = tmp_path / "out", [Wanderer, Wanderer, "set-trader"]
    simulate(bots, 3, seed=2, position=own / "start.toml", rules={"jail_rent_share": 0.5}, log=log)
    shutil.rmtree(own)
    [file] = log.iterdir()
    assert b"ebedee" not in file.read_bytes()
    for game in range(3):
        moments = list(replay(log, game))
        rows = [row for moment in moments for row in moment.rows]
        assert [row["step"] for row in rows] == list(range(len(rows)))
        cash = [300, 300, 300, 0]
        for row in rows:
            if row["action"] not in ("bid", "want", "owes", "offer", "counter"):
                cash[row["seat"]] -= row["amount"]
                cash[row["other"]] += row["amount"]
        assert (moments[-1].view.asked, moments[-1].view.cash) == ("over", tuple(cash[:3]))
    assert query(log, "select count(*) from log where action = 'counter'") != [(0,)]


def test_every_game_of_compiled_bots_replays(tmp_path, full):
    games = 200 if full else 6
    simulate(BOTS, games, seed=2, log=tmp_path)
    for game in range(games):
        assert next(replay(tmp_path, game)).view.round == 1


def test_a_log_does_not_say_where_a_model_file_is_kept():
    terms = replace(line_up(BOTS, 1, None, None, {}).terms(), bots=("a@/home/ann/m.json",) * 3)
    rows = game_table(terms, 0, np.zeros(1, dtype(Event)))
    assert rows["bot"].to_pylist() == ["a@m.json"]
    assert b"/ann/" not in to_parquet(terms, "run", rows)


def test_a_log_of_the_first_release_still_replays():
    *_, last = replay(ROOT / "tests/games/log-1.parquet", 0)
    assert last.rows[-1]["action"] == "wins"


def test_a_second_run_never_overwrites_the_first(tmp_path):
    simulate(BOTS, 2, seed=1, log=tmp_path)
    [(first, contents)] = [(path, path.read_bytes()) for path in tmp_path.iterdir()]
    simulate(BOTS, 2, seed=1, log=tmp_path)
    assert (first.read_bytes(), len(list(tmp_path.iterdir()))) == (contents, 2)
    with pytest.raises(InputError, match="several runs"):
        replay(tmp_path, 0)
    assert next(replay(tmp_path, 0, run=first.name.split("-")[0])).view.round == 1
    with pytest.raises(InputError, match="no game 2"):
        replay(tmp_path, 2)


def test_an_interrupted_run_leaves_whole_files_only(tmp_path, monkeypatch):
    write = type(tmp_path).write_bytes

    def interrupt_the_second(path, data):
        is_second = any(tmp_path.glob("*.parquet"))
        write(path, data[: len(data) // 2] if is_second else data)
        if is_second:
            raise KeyboardInterrupt

    monkeypatch.setattr(type(tmp_path), "write_bytes", interrupt_the_second)
    with pytest.raises(KeyboardInterrupt):
        run_games(line_up(BOTS, 1, None, None, {}), 10**9, 1, log=LogFolder(tmp_path))
    assert len(list(tmp_path.iterdir())) == 1
    assert query(tmp_path, "select count(*) from log where action in ('wins', 'capped')") == [(50,)]


def test_the_games_before_a_bots_failure_stay_readable(tmp_path):
    with pytest.raises(BotError, match=r"LateCrash, in game (\d+) of seed 3.*KeyError") as caught:
        simulate([LateCrash, *BOTS], 500, seed=3, log=tmp_path)
    failed = int(str(caught.value).split("game ")[1].split()[0])
    ended = query(tmp_path, "select game from log where action = 'wins' order by game")
    assert failed > 0 and ended == [(game,) for game in range(failed)]


def test_a_game_longer_than_the_room_for_events_is_still_logged_whole(monkeypatch):
    lineup = line_up(["holder"] * 2, 1, None, None, {})
    roomy = play_batch(lineup, range(5), logging=True)
    monkeypatch.setattr("monocalc.games.series._EVENTS_AT_A_TIME", 100)
    assert play_batch(lineup, range(5), logging=True).events.tolist() == roomy.events.tolist()


@pytest.mark.parametrize("damage", ["altered", "not a monocalc log", "Upgrade", "damaged"])
def test_a_log_that_cannot_be_trusted_is_refused(damage, tmp_path):
    source, path = ROOT / "tests/games/log-1.parquet", tmp_path / "log.parquet"
    rows, about = pq.read_table(source), json.loads(pq.read_metadata(source).metadata[b"monocalc"])
    if damage == "altered":
        rows = pa.concat_tables([rows[:40], rows[41:]])
    about = {"monocalc": json.dumps({**about, "format": 99 if damage == "Upgrade" else 1})}
    pq.write_table(rows.replace_schema_metadata({} if "not" in damage else about), path)
    if damage == "damaged":
        path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match=damage):
        replay(path, 0)


def test_a_log_with_any_bit_flipped_is_refused(tmp_path, full):
    simulate(BOTS, 1, seed=1, log=tmp_path)
    [path] = tmp_path.iterdir()
    data, edition = path.read_bytes(), load_edition("us")
    checksum = json.loads(pq.read_metadata(path).metadata[b"monocalc"])["sha256"].encode()
    assert hashlib.sha256(data.replace(checksum, b"")).hexdigest().encode() == checksum
    # Always those that could make it pass for a log of another format.
    marks = data.index(b'"format"'), data.index(b',"sha256"')
    bits = [8 * mark + bit for mark in marks for bit in range(8 * 12)]
    for bit in [*bits, *range(0, 8 * len(data), 1 if full else 401)]:
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        with pytest.raises(InputError, match="damaged"):
            replay(path, 0)
        with pytest.raises(InputError, match="damaged"):
            logged_rows([path], edition)


@pytest.mark.parametrize(
    "action, column, value",
    [
        ("repayment", "amount", 1100 + 2**58),
        ("repayment", "amount", 1),
        ("bid", "amount", 2**58),
        ("lift", "action", "lifu"),
        ("lift", "square", 999),
        ("offer", "gets", "1x"),
        ("offer", "gets", None),
        ("wins", "seat", 3),
        ("wins", "game", -1),
    ],
)
def test_an_impossible_log_without_a_checksum_is_refused(action, column, value, tmp_path):
    source, path = ROOT / "tests/games/log-1-lift.parquet", tmp_path / "log.parquet"
    rows, about = pq.read_table(source).to_pylist(), pq.read_metadata(source).metadata

    def write():
        pq.write_table(pa.Table.from_pylist(rows, metadata=about), path)

    write()
    assert next(replay(path, 0)).view.round == 1
    next(row for row in rows if row["action"] == action)[column] = value
    write()
    with pytest.raises(InputError, match=r"damaged|altered") as caught:
        replay(path, 0)
    model = tmp_path / "model.json"
    assert str(caught.value) in refusal("train", model, "--games", 100, "--log", path)
    assert not model.exists()


def test_a_log_has_only_encodings_that_other_programs_read(tmp_path):
    """These were tried in DuckDB 1.1, 1.5 and 2.0, polars and pandas."""
    simulate(BOTS, 2, seed=1, log=tmp_path)
    group = pq.read_metadata(next(tmp_path.iterdir())).row_group(0)
    used = {name for n in range(group.num_columns) for name in group.column(n).encodings}
    assert used <= {"PLAIN", "RLE", "RLE_DICTIONARY", "DELTA_BINARY_PACKED"}


@pytest.mark.parametrize("bot", ["holder", "set-trader"])
def test_logs_take_under_3_kb_per_200_turns(bot, tmp_path):
    turns = simulate([bot] * 4, 10 if bot == "holder" else 100, seed=3, log=tmp_path).turns
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) / turns * 200 < 3_000
