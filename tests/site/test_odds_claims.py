"""What the pages on the odds say in words about the built-in editions."""

import numpy as np
import pytest

import monocalc
from monocalc.rules.edition_file import BUILT_IN

pytestmark = pytest.mark.parametrize("edition", BUILT_IN)
STAYS = ["short", "long"]


@pytest.mark.parametrize("jail", STAYS)
def test_the_best_deed_has_a_chance_card_and_lies_two_average_rolls_past_jail(edition, jail):
    model = monocalc.solve(edition, jail)
    best = max(model.edition.deeds, key=lambda deed: model.landing[deed.number]).number
    led_to = [card.to for card in model.edition.decks["chance"] if card.do == "advance"]
    assert best in led_to
    assert len(led_to) > 1
    assert best - model.edition.jail == 2 * 7


@pytest.mark.parametrize("jail", STAYS)
def test_jail_feeds_the_oranges_and_the_second_side(edition, jail):
    model = monocalc.solve(edition, jail)
    assert model.landing.array.argmax() == model.edition.in_jail
    assert model.matrix[model.edition.in_jail, 19] > 0
    assert any(model.edition.destination(c, 22) == 19 for c in model.edition.decks["chance"])
    sides = monocalc.table("landing-by-side", edition, jail)["per_roll"]
    assert min(sides[1:3]) > max(sides[0], sides[3])


@pytest.mark.parametrize("jail", STAYS)
def test_a_propertys_two_ranks_differ_by_the_places_ahead_that_cannot_be_bought(edition, jail):
    places, deeds = (monocalc.table(id, edition, jail) for id in ("landing", "properties"))
    place, deed = places.row(square=39), deeds.row(square=39)
    ahead = {row["square"] for row in places if row["per_roll"] > place["per_roll"]}
    assert place["rank"] - deed["rank"] == len(ahead - set(deeds["square"])) > 1
    assert places.column("rank").label == "Rank (of 41)"


def test_the_long_stay_costs_the_odd_distances_most(edition):
    changes = monocalc.table("past-jail", edition)["change"]
    even, odd = changes[0::2], changes[1::2]
    assert max(odd) < min(even)
    assert sum(change > 0 for change in changes) <= 2


def test_with_dice_alone_every_square_is_equally_likely(edition):
    model = monocalc.solve(edition, cards=False, go_to_jail=False, three_doubles=False)
    assert np.ptp(model.landing.array[:-1]) < 1e-14


def test_the_square_matrix_does_not_give_the_odds_two_rolls_ahead(edition):
    model = monocalc.solve(edition, "long")
    start = np.zeros(model.chain.size)
    start[3 * 40 :] = model.stationary[3 * 40 :] / model.landing[40]
    true = (start @ model.state_matrix @ model.state_matrix).reshape(-1, 3).sum(axis=1)
    assert np.abs(true - (model.matrix @ model.matrix)[40]).max() > 1e-3
