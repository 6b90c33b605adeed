"""Your game builds no level that the edition's bank cannot supply."""

from dataclasses import replace

from monocalc.rules.edition_file import load_edition
from monocalc.site.tools import edition_data

TAP = """(m, editions) => editions.map((edition) => {
    const player = { ...m.newPlayer(edition, 0), deeds: { 37: 0, 39: 0 } };
    let position = { players: [player], next: 0 };
    try {
        for (let tap = 0; tap < 7; tap++) position = m.build(edition, position, 39, 0);
    } catch (error) {
        if (!error.message.includes("too few houses or hotels")) throw error;
    }
    return position.players[0].deeds[39];
})"""


def test_taps_stop_at_the_highest_level_that_can_be_built(in_browser):
    banks = [(0, 0), (5, 12), (32, 0), (32, 12)]
    editions = [edition_data(replace(load_edition(), houses=n, hotels=m)) for n, m in banks]
    assert in_browser(["rules/edits", "rules/position"], TAP, editions) == [0, 3, 4, 5]
