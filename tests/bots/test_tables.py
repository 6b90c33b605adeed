"""Varied tables, opinions that last a game, and tables that hate to trade."""

from collections import Counter

import numpy as np
import pytest

from monocalc.engine.bots.beliefs import is_hoarder
from monocalc.games import simulate
from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.roster import LEVELS, VARIED_LEVELS, new_bot
from monocalc.games.trades import Trade
from monocalc.runtime.records import clone
from tests.bots.test_expert import ILLINOIS, ST_JAMES, answer, offered
from tests.bots.test_valuation import SWAP
from tests.support import refusal


def match_of(bots, number):
    return Match(line_up(bots, 8, None, None, {}), number)


def test_a_varied_seat_takes_each_level_equally_often_with_a_fresh_personality():
    styles = [bot.style for n in range(150) for bot in match_of(["varied"] * 4, n).bots.each]
    levels = Counter(style.misjudgment for style in styles)
    assert set(levels) == {LEVELS[level]["misjudgment"] for level in VARIED_LEVELS}
    assert all(count == pytest.approx(200, abs=40) for count in levels.values())
    assert len({(style.temper, style.taste[0]) for style in styles}) == len(styles)
    assert "new one for each game" in refusal("simulate", "--bots", "varied:3,holder")


def test_a_weak_bots_errors_last_one_game():
    def prices(number):
        bot = match_of(["beginner"] * 3, number).bots.each[1]
        game = offered(SWAP, Trade(0, 1, (ST_JAMES, ILLINOIS), -500))
        for bot.stream.state in range(10):
            yield answer(game, clone(bot)).deal.cash

    by_game = np.array([list(prices(number)) for number in range(8)])
    assert by_game.std(axis=1).max() < 15 < 100 < by_game.mean(axis=1).std()


def test_few_deeds_go_back_to_their_seller_within_three_rounds(full):
    """At the default table, with a casual player in the person's seat."""
    games, returns = 2_000 if full else 300, 0
    for number in range(games):
        match, sold = match_of(["casual", "casual", "strong", "expert"], number), {}
        match.play()
        for row in match.rows():
            if row["action"] in ("offer", "counter"):
                sides = {"gives": (row["seat"], row["other"]), "gets": (row["other"], row["seat"])}
                moved = [(deed, *sides[way]) for way in sides for deed in (row[way] or "").split()]
            elif row["action"] == "accept":
                for deed, seller, buyer in moved:
                    returns += row["round"] - sold.get((deed, buyer), -9) <= 3
                    sold[deed, seller] = row["round"]
    assert 0 < returns / games <= 0.3


@pytest.mark.parametrize(("rival", "least", "most"), [("hoarder", 0.5, 1), ("varied", 0, 0.2)])
def test_the_expert_learns_from_refusals_what_kind_of_table_it_is_at(rival, least, most):
    beliefs = []
    for number in range(0, 40, 4):
        match = match_of(["expert", *[rival] * 3], number)
        while not match.over and match.state.rounds < 15:
            match.apply(match.choice())
        beliefs += match.bots.each[0].mind.reluctance[1:4]
    assert least < np.mean(beliefs) < most


def test_it_pays_no_hoarders_price_to_one_who_only_waits_for_offers_while_others_haggle():
    bot = new_bot("expert")
    bot.mind.reluctance[1] = 1.0
    assert is_hoarder(bot, 1)
    bot.mind.shrewdness[2] = 1.0
    assert not is_hoarder(bot, 1)
    bot.mind.has_proposed[1] = True
    assert is_hoarder(bot, 1)


@pytest.mark.full
def test_it_wins_ten_points_more_among_hoarders_than_it_did_before_it_learned_that():
    """The expert of 2c7a4c8 won 56.4% of 4,000 such games."""
    bots = ["expert", "hoarder", "hoarder", "never-seller"]
    assert simulate(bots, 6_000, 2_027).players[0].rate >= 0.564 + 0.1
