import json
from dataclasses import replace
from random import Random

import pytest

from monocalc.engine.valuation.records import FEATURES
from monocalc.games import models as network
from monocalc.games.simulation import simulate
from monocalc.games.trades import Trade, Valuer
from monocalc.markov.model import Model
from monocalc.money.income import Income
from monocalc.money.plans import most_to_raise
from monocalc.rules.edition_file import load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import MORTGAGED, Holdings, Position
from monocalc.rules.position_file import position_from
from tests.bots.positions import random_position, random_trade
from tests.support import ROOT

US = load_edition()
BOARDS = ["us", "uk-classic", *sorted((ROOT / "tests/boards").glob("*.toml"))]
SWAP = position_from(
    {
        "players": [
            {"name": "Ann", "cash": 900, "deeds": {"New York": 0, "Tennessee": 0, "Illinois": 0}},
            {"name": "Bo", "cash": 900, "deeds": {"St. James": 0, "Indiana": 0, "Kentucky": 0}},
            {"name": "Cy", "cash": 900, "deeds": {"Boardwalk": 0, "Short Line": 0, "Oriental": 0}},
        ]
    }
)


def made(position, trade):
    """The position after a trade, worked out apart from the valuation."""
    players, edition = list(position.players), position.edition
    for seat, other, paid in (
        (trade.proposer, trade.partner, trade.pay),
        (trade.partner, trade.proposer, -trade.pay),
    ):
        mine, theirs = (position.players[s].holdings.deeds for s in (seat, other))
        got = {square: theirs[square] for square in trade.deeds if square in theirs}
        kept = {square: level for square, level in mine.items() if square not in trade.deeds}
        loans = [edition.squares[s].loan for s, level in got.items() if level == MORTGAGED]
        cash = players[seat].cash - paid - sum(map(edition.rules.interest, loans))
        players[seat] = replace(players[seat], cash=cash, holdings=Holdings(edition, kept | got))
    return replace(position, players=tuple(players))


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_trade_is_valued_as_the_position_that_it_leads_to(board):
    random, edition = Random(1), load_edition(board)
    for _ in range(15):
        position = random_position(edition, random)
        trade = replace(random_trade(position, random), pay=random.randint(-50, 50))
        valuer = Valuer(position)
        assert sum(valuer.chances) == pytest.approx(1)
        assert valuer.after(trade) == pytest.approx(Valuer(made(position, trade)).chances)
        assert valuer.after(Trade(0, 1)) == pytest.approx(valuer.chances)


@pytest.mark.parametrize("players", range(2, 9))
def test_the_opening_is_about_even(players):
    chances = Valuer(Position.opening(US, players)).chances
    assert chances == pytest.approx([1 / players] * players, abs=0.06)


def test_rent_and_cash_features_agree_with_the_money_tables():
    model = Model(US.under(jail="long"))
    oranges = {"St. James": 2, "Tennessee": 2, "New York": 2}
    position = position_from({"players": [{"cash": 300, "deeds": oranges}, {"cash": 0}]})
    features = dict(zip(FEATURES, Valuer(position).features[0], strict=True))
    unit = sum(deed.price for deed in US.deeds) / len(US.deeds)

    def squashed(value):
        return pytest.approx(value / (1 + value) ** 0.5)

    for name, level in (("built_rent", "house2"), ("reach", "house3"), ("reach_soon", "hotel")):
        rent = Income(model).of_set(US.groups["orange"], level) * model.rolls_per_turn
        assert features[name] == squashed(4 * rent / unit)
    raised = 300 + most_to_raise(position.players[0].holdings)
    assert features["raisable"] == squashed(raised / 4 / unit)


def test_a_gift_of_cash_helps(full):
    random = Random(2)
    for _ in range(2_000 if full else 100):
        position = random_position(US, random)
        ann, *others = position.players
        richer = replace(position, players=(replace(ann, cash=ann.cash + 100), *others))
        assert Valuer(richer).chances[0] > Valuer(position).chances[0]


def test_each_end_of_the_range_is_where_a_side_stops_gaining(full):
    """To within the step at which the search for a price stops, which is $4 on this board."""
    random, ends = Random(3), 0
    for _ in range(1_000 if full else 60):
        position = random_position(US, random, players=4)
        valuer, trade = Valuer(position), random_trade(position, random)
        verdict, cash = valuer.judge(trade), [player.cash for player in position.players]
        for seat, end, way in (
            (trade.proposer, verdict.most, 1),
            (trade.partner, verdict.least, -1),
        ):
            if -cash[trade.partner] < end < cash[trade.proposer] and valuer.chances[seat] > 0.01:
                inside, outside = (replace(trade, pay=end + way * step) for step in (-2, 4))
                assert valuer.after(inside)[seat] > valuer.chances[seat]
                assert valuer.after(outside)[seat] <= valuer.chances[seat]
                ends += 1
        assert verdict.bids < verdict.most
        assert verdict.asks > verdict.least
    assert ends > 40


def test_the_last_deed_of_a_set_costs_more_than_the_list_price():
    assert Valuer(SWAP).judge(Trade(0, 1, (US.place("St. James"),))).asks > 2 * 180


def test_a_deed_that_neither_owns():
    with pytest.raises(InputError, match="neither Ann nor Bo owns Boardwalk"):
        Valuer(SWAP).judge(Trade(0, 1, (39,)))


def test_it_says_when_it_was_trained_for_another_game():
    shipped = network.shipped()
    assert shipped.caveat(US) is shipped.caveat(US.under(jail="long")) is None
    for other in (US.under(auctions=False), load_edition(ROOT / "tests/boards/harbour.toml")):
        assert "monocalc train" in shipped.caveat(other)


def test_the_model_file_is_small_and_survives_a_round_trip(tmp_path):
    (tmp_path / "copy.json").write_bytes(network.network_file(network.shipped()))
    copy = network.load_network(tmp_path / "copy.json")
    assert replace(copy, weights={}) == replace(network.shipped(), weights={})
    assert all((copy.weights[name] == w).all() for name, w in network.shipped().weights.items())
    assert network.SHIPPED.stat().st_size < 10_000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "its format is 3"),
        ({"bias": [1, 2]}, "not a whole model file"),
        ({"second": [float("nan")] * 16}, "not a whole model file"),
        ({"features": []}, "not a whole model file"),
        ({"games": "many"}, "not a whole model file"),
    ],
)
def test_a_damaged_model_file(tmp_path, change, message):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps(json.loads(network.SHIPPED.read_text()) | change))
    with pytest.raises(InputError, match=f"bad.json.*{message}"):
        network.load_network(path)


def test_a_model_from_before_a_feature_was_added_gives_it_no_weight(tmp_path):
    written = json.loads(network.SHIPPED.read_text())
    del written["features"][2], written["first"][2]
    (path := tmp_path / "earlier.json").write_text(json.dumps(written))
    expected = network.shipped().weights["first"].tolist()
    expected[2] = [0] * len(expected[2])
    assert network.load_network(path).weights["first"].tolist() == expected


@pytest.mark.parametrize("release", [1, 2])
def test_the_model_of_an_earlier_release_still_plays(release):
    path = ROOT / f"tests/bots/model-{release}.json"
    assert network.load_network(path).caveat(US) is None
    assert simulate([f"expert@{path}", *["set-trader"] * 3], 200, 1).players[0].low > 0.5


def test_a_deed_that_completes_an_idle_set_can_still_be_mortgaged():
    def spare(deeds):
        players = [{"cash": 100, "deeds": {"16": 1, "18": 1, "19": 1} | deeds}, {"cash": 100}]
        return Valuer(position_from({"players": players})).features[0][
            list(FEATURES).index("spare")
        ]

    assert spare({"37": 0, "39": 0}) == pytest.approx(spare({"37": 0, "5": 0, "15": 0}))


def test_a_new_title_alone_is_no_new_game():
    assert network.shipped().caveat(replace(US, name="Ours")) is None
    assert network.shipped().caveat(replace(US, salary=400))
