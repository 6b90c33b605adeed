"""No published value or address changes unnoticed."""

from copy import deepcopy

import pytest

from tests.site import record

ADVICE = "If that is meant, run scripts/record, and list any released figure under Corrections."


@pytest.fixture(scope="module")
def published(built_site):
    return record.of_site(built_site)


def test_every_stored_value_and_address_still_stands(published):
    assert list(record.changes(record.stored(), published)) == [], ADVICE


def test_everything_published_is_stored(published):
    assert list(record.additions(record.stored(), published)) == [], "Run scripts/record."


@pytest.mark.parametrize(
    "address",
    [
        "embed/board-landing-long.html",
        "embed/properties/39/table-income-short.html",
        "data/properties/39/table-income-short.md.txt",
        "data/matrix-long-exact.csv",
        "odds/landing/preview.png",
        "preview.png",
    ],
)
def test_embeds_downloads_and_pictures_are_held_to_their_addresses(published, address):
    without = {**published, "pages": [other for other in published["pages"] if other != address]}
    only_addresses = {**published, "tables": {}}
    assert list(record.changes(only_addresses, without)) == [f"{address} is gone"]


def test_the_comparison_notices_two_billionths_and_anything_withdrawn():
    old = record.stored()
    new = deepcopy(old)
    landing = new["tables"]["landing-short"]
    landing["per_roll"][3] += 5e-10
    landing["extra"] = landing["rank"]
    assert list(record.changes(old, new)) == []
    assert list(record.additions(old, new)) == ["landing-short"]

    landing["per_roll"][24] += 2e-9
    new["pages"].remove("odds/landing/index.html")
    del new["tables"]["matrix-long"], new["tables"]["landing-long"]["name"]
    page, columns, value, table = record.changes(old, new)
    assert "odds/landing/index.html is gone" in page
    assert "landing-long no longer starts with" in columns
    assert "landing-short, row 25, per_roll: was 0.03185766" in value
    assert "matrix-long is gone" in table
