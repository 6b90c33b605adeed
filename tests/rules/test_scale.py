"""Boxes that count in thousands or millions."""

import re

import pytest

import monocalc
from monocalc.games import simulate
from monocalc.rules.edition_file import edition_from, load_edition
from tests.support import refusal, run

MILLIONS = 'extends = "us"\nscale = "10K"\n[squares]\n39 = { name = "Harbour", price = "4M" }\n'


@pytest.fixture
def millions(tmp_path):
    (path := tmp_path / "millions.toml").write_text(MILLIONS)
    return path


def test_every_inherited_amount_is_scaled_and_a_utilitys_multiple_too(millions):
    edition = load_edition(millions)
    assert (edition.salary, edition.starting_cash, edition.jail_fine) == (2e6, 15e6, 500e3)
    walk, tax, works = (edition.squares[number] for number in (39, 4, 28))
    assert (walk.price, walk.house, walk.rents[5], tax.amount) == (4e6, 2e6, 20e6, 2e6)
    assert works.rents == (40_000, 100_000)
    assert max(card.amount for card in edition.decks["chest"]) == 2e6


def test_an_amount_of_ones_own_is_taken_as_it_stands():
    assert edition_from({"extends": "us", "scale": 100, "salary": "150K"}).salary == 150_000


@pytest.mark.parametrize(
    "table",
    [
        *("payback", "payback-odds", "income", "sets", "bank", "jail-choice", "next-house"),
        *("last-deeds", "early-bids", "shorter-games"),
    ],
)
def test_money_scales_and_nothing_else_changes(millions, table):
    usual, scaled = (monocalc.table(table, edition=edition) for edition in ("us", millions))
    for column in (column for column in usual.columns if column.is_numeric):
        times = 10_000 if column.kind == "money" or column.key == "rent" else 1
        wanted = [each and times * each for each in usual[column.key]]
        assert scaled[column.key] == pytest.approx(wanted), column.key


@pytest.mark.parametrize("table", ["income", "bank", "sets", "mortgage", "jail-choice"])
def test_large_sums_have_no_decimals(millions, table):
    assert re.findall(r"\$\d+,[\d,]+\.\d+", run("table", table, "--edition", millions).stdout) == []


def test_it_shares_our_bots_and_our_results(millions):
    played = simulate(["expert", *["set-trader"] * 3], 300, 1, edition=millions)
    assert played.notice is None
    assert played.players[0].rate > 0.6  # as on the usual board, where it is about three in four


def test_advice_is_in_millions(millions, tmp_path):
    players = '[[players]]\ncash = "9M"\ndeeds = { 1 = 0, 3 = 0 }\n[[players]]\ncash = "150K"\n'
    (game := tmp_path / "game.toml").write_text(f'edition = "{millions.name}"\n{players}')
    said = run("advise", game, "--trials", 0).stdout
    assert "$9M" in said and "$150K" in said and "less accurate" not in said


@pytest.mark.parametrize("scale", ["0", "1.5", '"lots"', '"1000000M"'])
def test_a_bad_scale_is_named(tmp_path, scale):
    (path := tmp_path / "box.toml").write_text(f'extends = "us"\nscale = {scale}')
    assert "scale" in refusal("table", "landing", "--edition", path)
