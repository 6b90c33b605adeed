"""What the pages on whole games say in words, and that their runs can be repeated."""

import json
import shlex
from itertools import pairwise

import duckdb
import pytest

import monocalc
from monocalc.games import simulate
from monocalc.games.lineup import line_up
from monocalc.games.simulation import tallied
from monocalc.results import stored
from monocalc.results.card import the_card
from tests.support import run

RUNS = stored.load("whole-games").figures


def test_a_game_ends_early_or_not_at_all():
    going = monocalc.table("games-going")
    for bot in ("holder", "expert", "varied"):
        assert going.row(round=300)[bot] - going.row(round=1000)[bot] < 0.015


def test_more_holders_stall_more_and_trading_always_helps():
    lengths = monocalc.table("game-length")
    holders, traders = (list(lengths.where(bot=bot)) for bot in ("holder", "set-trader"))
    assert all(few["capped_high"] < many["capped_low"] for few, many in pairwise(holders))
    pairs = list(zip(traders, holders, strict=True))
    assert all(trading["capped_high"] < holding["capped_low"] for trading, holding in pairs)


def test_hoarders_stall_as_holders_do_and_experts_take_as_long_as_a_varied_table():
    rules = monocalc.table("house-rules")
    for bot, like, column, gap in (
        ("hoarder", "holder", "capped", 0.05),
        ("expert", "varied", "median", 4),
    ):
        assert rules.where(bot=bot)[column] == pytest.approx(rules.where(bot=like)[column], abs=gap)


@pytest.mark.parametrize("bot", ["varied", "expert"])
def test_haggling_ends_the_games_and_two_players_take_longest(bot):
    duel, *others = monocalc.table("game-length").where(bot=bot)
    assert all(row["capped"] <= 0.001 and row["median_high"] < duel["median_low"] for row in others)


def test_the_set_that_wins_most_is_the_dearest_on_the_card():
    price = the_card().price
    assert monocalc.table("winning-sets").row(wins_rank=1)["group"] == max(price, key=price.get)


@pytest.mark.parametrize("bot", ["holder", "expert", "varied"])
def test_the_first_seat_beats_its_share_and_the_last_falls_short(bot):
    first, *_, last = seats = monocalc.table("first-player").where(bot=bot, players=4)
    assert last["wins_high"] < 0.25 < first["wins_low"]
    assert first["wins"] == max(seats["wins"])


def test_house_rules_do_less_than_trading_and_none_removes_the_first_players_edge():
    every = monocalc.table("house-rules")
    rules, untraded = every.where(bot="varied"), every.row(bot="holder", rule="Rulebook")
    book, *singles, together = rules
    assert together["capped"] - book["capped"] < (untraded["capped"] - book["capped"]) / 4
    assert together["median_high"] < untraded["median"]
    assert all(abs(row["median"] - book["median"]) <= 2 for row in singles)
    assert max(rules["capped"]) < 0.005
    assert min(rules["first_low"]) > 0.25


def test_a_cheap_set_wins_more_than_its_payback_suggests_and_the_dearest_less():
    sets = monocalc.table("winning-sets")
    cheap, dearest = sets.row(group="light_blue"), sets.row(group="green")
    assert cheap["wins_rank"] + 3 < cheap["payback_rank"]
    assert sets.row(group="dark_blue")["wins_rank"] > sets.row(group="dark_blue")["payback_rank"]
    assert dearest["wins_rank"] > dearest["payback_rank"] and dearest["cost"] == max(sets["cost"])


def test_the_recipe_counts_what_sql_finds_in_the_log(tmp_path):
    lineup = line_up(["expert"] * 4, 5, None, None, {})
    counts, edition = tallied(lineup, 50, with_sets=True), lineup.position.edition
    simulate(["expert"] * 4, 50, seed=5, log=tmp_path)
    log = f"'{tmp_path}/*.parquet'"
    ends = duckdb.sql(f"select round from {log} where action = 'wins' order by 1").fetchall()
    assert [(r,) for r, count in enumerate(counts["ended"]) for _ in range(count)] == ends
    for index, group in enumerate(edition.groups.values()):
        [found] = duckdb.sql(f"""
            with ends as (
                select game, min(step) filter (action = 'give_up') as bust,
                       min(seat) filter (action = 'wins') as winner
                from {log} group by game having winner is not null)
            select count(*), count(*) filter (won) from (
                select arg_min(seat = winner, step) as won from {log} join ends using (game)
                where action = 'completes' and step < bust
                  and square in {tuple(deed.number for deed in group.squares)} group by game)
        """).fetchall()
        assert found == (counts["completed"][index], counts["won"][index])


@pytest.mark.full
@pytest.mark.parametrize("players", [2, 3])
def test_a_stored_command_gives_its_stored_figures(players):
    stated = next(r for r in RUNS if (r["bot"], r["players"]) == ("expert", players))
    printed = json.loads(run(*shlex.split(stated["command"])[1:], "--format", "json").stdout)
    assert [seat["wins"] for seat in printed["seats"]] == stated["seats"]
