"""The Data page, its zip and its data package."""

import codecs
import json
import zipfile

import frictionless
import pytest

import monocalc
from monocalc.tables.catalogue import catalogue
from tests.project import contents
from tests.support import ROOT, build_site

STEMS = [
    found.id + stay
    for found in catalogue().values()
    for stay in (["-short", "-long"] if found.by_stay else [""])
]


def check_package(site):
    report = frictionless.Package(site / "data/datapackage.json").validate()
    assert report.valid, report.flatten(["taskNumber", "message"])
    assert [task.name for task in report.tasks] == STEMS


def test_the_page_offers_every_table_for_each_stay(built_site):
    page = (built_site / "data/index.html").read_text("utf-8")
    assert [stem for stem in STEMS if f'href="../data/{stem}.csv"' not in page] == []


def test_an_interval_stands_under_its_figure(built_site):
    page = (built_site / "money/sets/index.html").read_text("utf-8")
    for row in monocalc.table("winning-sets"):
        assert "{wins:.1%} <small>{wins_low:.1%} to {wins_high:.1%}</small>".format(**row) in page


def test_the_zip_holds_every_table_and_the_descriptor_as_the_site_has_them(built_site):
    with zipfile.ZipFile(built_site / "data/monocalc-tables.zip") as archive:
        assert archive.namelist() == ["datapackage.json", *(f"{stem}.csv" for stem in STEMS)]
        for name in archive.namelist():
            assert archive.read(name) == (built_site / "data" / name).read_bytes()
        assert archive.read("landing-long.csv").startswith(codecs.BOM_UTF8 + b"square,name,")


def test_the_data_package_is_valid_and_gives_types_and_units(built_site):
    check_package(built_site)
    resources = json.loads((built_site / "data/datapackage.json").read_bytes())["resources"]
    # The profile requires both of a dialect, though frictionless does not check it.
    assert all(
        r["dialect"].items() >= {("delimiter", ","), ("doubleQuote", True)} for r in resources
    )
    square, name, per_roll = resources[STEMS.index("landing-long")]["schema"]["fields"][:3]
    assert [field["type"] for field in (square, name, per_roll)] == ["integer", "string", "number"]
    assert per_roll["description"] == "chance that a roll ends here"


@pytest.mark.full
@pytest.mark.parametrize("board", ["bare", "markup"])
def test_so_is_that_of_an_odd_board(tmp_path, board):
    path = ROOT / f"tests/boards/{board}.toml"
    check_package(build_site(tmp_path, path))
    assert (tmp_path / "data/edition.toml").read_bytes() == path.read_bytes()


@pytest.mark.full
def test_two_builds_give_the_same_bytes_in_any_time_zone(tmp_path, monkeypatch):
    for seed, zone in [("1", "UTC"), ("2", "FAR-13")]:
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        monkeypatch.setenv("TZ", zone)
        build_site(tmp_path / seed)
    first, second = (contents(tmp_path / seed / "data") for seed in "12")
    assert "monocalc-tables.zip" in first
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
