"""The bot plays by the card's printed numbers."""

from dataclasses import replace

import pytest
from recipes import _card as player

from monocalc.engine.game import codes
from monocalc.engine.game.codes import Ask
from monocalc.games import Deal, Move
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.setup import board_of, new_game
from monocalc.games.view import View
from monocalc.results.card import Card, one_price, swap_values
from monocalc.rules.position_file import position_from

COLOURS = ("brown", "light_blue", "pink", "orange", "red", "yellow", "green", "dark_blue")
CARD = Card(
    price=dict.fromkeys(COLOURS, 600) | {"orange": 800, "brown": 200},
    railroad=350,
    usual_cash=1000,
    per_hundred=50,
    swap_per_hundred=40,
    other_share=0.5,
    jail_houses=4,
    houses_kept=1,
)
ORANGES, REDS = {"16": 0, "18": 0, "24": 0, "5": 0}, {"19": 0, "21": 0, "23": 0}


@pytest.fixture(autouse=True)
def _a_known_card(monkeypatch):
    monkeypatch.setattr(player, "the_card", lambda: CARD)


def against_a_person(mine=ORANGES, theirs=REDS, cash=1200, at=0):
    """The bot rolls first, so the person is the first to be asked."""
    players = [{"cash": cash, "deeds": mine, "at": at}, {"cash": 900, "deeds": theirs}]
    entrants = [Entrant.named(player.CardPlayer), Entrant.person()]
    match = Match(Lineup(position_from({"players": players}), entrants, seed=1))
    match.play()
    return match


def accepts(deal, **position):
    match = against_a_person(**position)
    match.apply(Move("offer", deal=deal))
    return match.choice().action == "accept"


@pytest.mark.parametrize(
    ("give", "get", "limit"),
    [
        ((19,), (24,), 800 - 600 + 100 + 3 * 40),  # a swap, with a lead of 300 in cash
        ((19,), (), 800 + 2 * 50),  # its last orange
        ((), (24,), -(600 - 50)),  # the person's last red
        ((), (5,), -350),  # a loose railroad
        ((21,), (), 600 // 2),  # a second red, of a set split two ways
    ],
)
def test_it_accepts_up_to_the_cards_price(give, get, limit):
    assert accepts(Deal(0, give, get, -limit))
    assert not accepts(Deal(0, give, get, -limit - 1))


def test_with_houses_to_pay_for_it_buys_no_spare_and_haggles_down_to_its_price_as_a_seller():
    mine = ORANGES | {"6": 0, "8": 0, "9": 0}
    assert not accepts(Deal(0, (21,), pay=-1), mine=mine)
    spare = 1200 + 120 + 100 - 9 * 50 - 3 * 100
    assert accepts(Deal(0, (19,), pay=-spare), mine=mine)
    assert not accepts(Deal(0, (19,), pay=-spare - 1), mine=mine)
    match, asks = against_a_person(mine), []
    while match.view.round == 1:
        if deal := match.view.deal:
            assert not deal.give
            asks += [deal.pay] * (deal.get == (24,))
        match.apply(match.choice())
        match.play()
    assert asks[:5] == [950, 850, 750, 650, 550]


def test_it_keeps_its_sets_and_the_money_for_houses():
    assert not accepts(Deal(0, get=(1,), pay=900), mine={"1": 0, "3": 0})
    spare = 300 + 120 + 100 - 3 * 100
    assert accepts(Deal(0, (19,), pay=-spare), cash=300)
    assert not accepts(Deal(0, (19,), pay=-spare - 1), cash=300)


def test_it_haggles_up_to_its_limit_and_then_waits():
    match, offers = against_a_person(), {}
    while (view := match.view).round <= CARD.wait + 1:
        if view.deal and (view.deal.give, view.deal.get) == ((19,), (24,)):
            offers.setdefault(view.round, []).append(-view.deal.pay)
        match.apply(match.choice())  # a holder's answer
        match.play()
    assert list(offers) == [1, 1 + CARD.wait]
    assert offers[1] == [20, 120, 220, 320, 420]


def test_it_stays_in_jail_from_the_cards_count_of_houses():
    for houses, answer in ((1, "pay"), (2, "try")):
        match = against_a_person({}, {"1": 2, "3": houses}, at="In Jail")
        match.apply(Move("pass"))
        match.play()
        assert answer in [row["action"] for row in match.rows()][:3]


def test_it_counters_a_low_offer_for_a_last_street_with_its_price():
    match = against_a_person()
    match.apply(Move("offer", deal=Deal(0, get=(24,), pay=240)))
    assert match.choice() == Move("counter", deal=Deal(1, give=(24,), pay=-550))


def test_it_pays_for_a_spare_property_only_with_the_cash_that_it_does_not_keep():
    assert accepts(Deal(0, (21,), pay=-100), cash=CARD.cash_kept + 100)
    assert not accepts(Deal(0, (21,), pay=-101), cash=CARD.cash_kept + 100)


def answer(asked, mine, theirs=None, cash=100, at=0, their_cash=900, square=39):
    players = [{"cash": cash, "deeds": mine, "at": at}, {"cash": their_cash, "deeds": theirs or {}}]
    position = position_from({"players": players})
    game, edition = new_game(position), position.edition
    game.asked, game.actor, game.square, game.offers_left[0] = asked, 0, square, 0
    return player.CardPlayer().decide(View(edition, board_of(edition), game))


def oranges(houses):
    return dict.fromkeys(("16", "18", "19"), houses)


def test_it_keeps_a_reserve_only_within_a_roll_of_a_rivals_third_house():
    blues = {"37": 3, "39": 3}
    assert answer(Ask.MANAGE, oranges(0), blues, at=24).action == "build"
    assert answer(Ask.MANAGE, oranges(0), blues, at=25).action == "pass"
    assert answer(Ask.MANAGE, oranges(0), {"37": 2, "39": 2}, at=25).action == "build"
    assert answer(Ask.MANAGE, oranges(0), blues, 100 + CARD.reserve, at=25).action == "build"


def test_it_mortgages_a_spare_property_to_free_its_set():
    mine = oranges(0) | {"16": "mortgaged", "5": 0}
    assert answer(Ask.MANAGE, mine, cash=0) == Move("mortgage", 5)
    assert answer(Ask.MANAGE, mine) == Move("lift", 16)


def test_it_buys_no_hotel_when_the_bank_is_short_of_houses():
    twelve = dict.fromkeys(("21", "23", "24"), 4)
    assert answer(Ask.MANAGE, oranges(4), twelve | {"1": 1, "3": 2}, 500).action == "build"
    assert answer(Ask.MANAGE, oranges(4), twelve | {"1": 2, "3": 2}, 500).action == "pass"


def test_it_buys_unless_it_needs_houses_or_no_rival_has_the_price():
    assert answer(Ask.BUY, {}, cash=400).action == "buy"
    assert answer(Ask.BUY, {}, cash=400, their_cash=399).action == "pass"
    assert answer(Ask.BUY, oranges(2), cash=400).action == "pass"


def test_it_bids_the_sets_price_to_complete_or_to_block():
    assert answer(Ask.BID, {"37": 0}, cash=1000).amount == 600
    assert answer(Ask.BID, {}, {"37": 0}, cash=1000).amount == 600
    assert answer(Ask.BID, {}, cash=1000).amount == 400


def test_swap_values_are_recovered_from_their_differences():
    pairs = ("a", "b", 100), ("a", "c", -200), ("b", "c", -300)
    swaps = [{"group": a, "against": b, "even": [price]} for a, b, price in pairs]
    assert swap_values(swaps) == pytest.approx({"a": -100 / 3, "b": -400 / 3, "c": 500 / 3})
    assert one_price({"a": 100, "b": 300}, {"a": -60, "b": 60}) == {"a": 130, "b": 270}


@pytest.mark.parametrize("version", [1, codes.VERSION])
def test_a_seeded_game_is_as_it_was(version):
    start = against_a_person().terms.position
    lineup = Lineup(start, [Entrant.named(player.CardPlayer)] * 2, seed=1)
    match = Match(lineup, terms=replace(lineup.terms(), version=version))
    match.play()
    assert match.event_count == 253
