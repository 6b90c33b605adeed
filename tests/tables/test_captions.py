"""What a table says of itself: briefly in its caption, and in full in its data."""

import json

import pytest

import monocalc
from monocalc.tables.catalogue import catalogue

STORED = [found.id for found in catalogue().values() if found.standard or found.plays_games]


def test_a_simulated_table_gives_its_sample_in_the_caption_and_its_command_in_the_data():
    simulated = [table for table in map(monocalc.table, STORED) if table.assumptions.simulation]
    assert len(simulated) > 10
    for table in simulated:
        caption = str(table.assumptions)
        assert len(caption) < 80 and any(map(str.isdigit, caption)), caption
        rerun = json.loads(table.format("json"))["assumptions"]["rerun"]
        assert rerun.startswith(("monocalc ", "scripts/regenerate ")) and "seed" in rerun


@pytest.mark.parametrize(
    ("id", "options", "words"),
    [
        ("sets", {"opponents": 1}, "1 opponent"),
        ("next-turns", {"start": 7, "turns": 3}, "from Chance (7), up to 3 turns ahead"),
        (
            "build",
            {"holdings": "brown=1, orange=2, 19=3, reading=mortgaged", "budget": 1200},
            "holding Brown (1 house each), St. James Place (2 houses), "
            "Tennessee Avenue (2 houses), New York Avenue (3 houses), "
            "Reading Railroad (mortgaged), with $1,200 to spend",
        ),
    ],
)
def test_a_tables_options_are_in_words(id, options, words):
    caption = str(monocalc.table(id, **options).assumptions)
    assert caption == f"US edition, short jail stay (pay at once), {words}. Exact."
