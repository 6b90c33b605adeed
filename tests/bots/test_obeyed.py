"""Advice that holds when a person obeys it to the letter, on positions where it once did not."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest
from recipes import advice_checks
from recipes._positions import untraded_positions, varied_positions

from monocalc.engine.adviser.options import most_payable
from monocalc.engine.game.codes import Ask, Stage
from monocalc.engine.game.endings import net_worth
from monocalc.games.adviser import Adviser
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.moves import Move
from monocalc.games.setup import board_of, new_game
from monocalc.games.trades import Trade
from monocalc.money.plans import most_to_raise
from monocalc.results import stored
from monocalc.rules.position import MORTGAGED
from monocalc.rules.position_file import load_position
from tests.bots.positions import random_position, random_trade
from tests.bots.test_adviser import US
from tests.support import ROOT, run

CASES = ROOT / "tests/bots/cases"


def case(name):
    return load_position(CASES / f"{name}.toml")


def said(command, name, *arguments):
    return " ".join(run(command, CASES / f"{name}.toml", *arguments).stdout.split())


def wins_if_obeyed(position, seat, plan, games):
    """By plain games, which share no code with the adviser's trials."""
    players = list(position.players)
    players[seat] = replace(players[seat], holdings=plan.holdings, cash=plan.cash)
    table = [Entrant.named("varied")] * len(players)
    lineup, wins = Lineup(replace(position, players=tuple(players)), table, 3), 0
    for number in range(games):
        match = Match(lineup, number)
        game = match.state
        while not match.over and (game.roller, game.stage) != (seat, Stage.START):
            refusal = {Ask.MANAGE: "pass", Ask.REPLY: "refuse"}.get(game.asked)
            match.apply(Move(refusal) if refusal and game.actor == seat else match.choice())
        match.play()
        wins += match.winner == seat
    return wins / games


def test_it_builds_before_the_rivals_roll_and_says_what_waiting_costs(full):
    position, games = case("build-now"), 2_000 if full else 300
    best, *others = Adviser(position).ask(Ask.MANAGE, 3).choices
    [waiting] = [plan for plan in others if plan.holdings == position.players[3].holdings]
    assert [best.holdings.deeds[square] for square in (16, 18, 19)] == [3, 3, 3]
    cost = wins_if_obeyed(position, 3, best, games) - wins_if_obeyed(position, 3, waiting, games)
    assert cost > 0.12
    assert -waiting.gain.value == pytest.approx(cost, abs=waiting.gain.margin + 2 / games**0.5)


def test_each_storey_is_tried_and_only_what_it_needs_is_mortgaged():
    plans = {
        min(plan.holdings.deeds[square] for square in (16, 18, 19)): plan
        for plan in Adviser(case("build-now"), trials=0).ask(Ask.MANAGE, 3).choices
    }
    assert {0, 1, 2, 3} <= set(plans)
    assert (plans[1].cash, min(plans[1].holdings.deeds.values())) == (450 - 300, 0)
    assert plans[2].cash < 100  # the price of a house


def test_twin_deeds_are_worth_the_same():
    adviser = Adviser(case("twins"))
    assert all(abs(side.price) <= 40 for side in adviser.judge(Trade(0, 1, (6, 8))).sides.values())
    payer = adviser.judge(Trade(0, 1, (6, 8), 260)).sides[0]
    assert (payer.accepts, payer.is_close) == (False, False)
    text = said("trade", "twins", "--between", "ann", "bob", "--give", 6, "--get", 8)
    assert text.endswith("The deal is about even with no cash.")
    assert max(islice(advice_checks.twin_limits(1), 3)) <= 40


def test_the_bid_for_a_last_deed_is_near_that_of_long_play():
    adviser = Adviser(case("last-orange"))
    adviser.concluded(study := adviser.study(Ask.BID, 0, detail=19))
    limit = study.limits[0]
    assert limit.price > 2 * US.squares[19].price
    assert 4 * limit.margin < limit.price
    assert limit.price == pytest.approx(
        advice_checks.long_limit(adviser, study), abs=limit.margin + 40
    )


def test_a_bid_need_only_beat_what_the_rivals_can_raise():
    text = said("advise", "poor-rivals", "--for", "ann", "--auction", "boardwalk")
    assert "Bid up to $296. No rival can raise more than $295, so that is sure to win it." in text


def test_no_price_is_named_where_none_matters():
    trade = said("trade", "lost", "--between", "ann", "bob", "--get", "baltic", "--pay", 100)
    for text in (trade, said("advise", "lost", "--auction", "boardwalk")):
        assert text.count("The price hardly matters") == 2
        assert "give or take" not in text
    assert "refuse" not in trade.split()
    ruin = said("trade", "lost", "--between", "ann", "bob", "--get", "baltic", "--pay", 8_000)
    assert "Ann should pay at most" in ruin


def test_the_leader_of_the_last_round_keeps_the_lead():
    adviser = Adviser(position := case("timed-lead"))
    assert adviser.ask(Ask.MANAGE, 0).choices[0].holdings == position.players[0].holdings
    assert adviser.chances[0].value == pytest.approx(168 / 200, abs=0.08)
    sale = adviser.judge(Trade(0, 1, (39,), -150))
    assert (sale.sides[0].accepts, sale.sides[0].is_close) == (False, False)
    assert sale.after[0].value < 0.3  # she would trail by $55
    assert -sale.sides[0].price == pytest.approx(200 - 10, abs=30)  # half its price


@pytest.mark.parametrize("bot", ["beginner", "casual", "strong", "expert", "master"])
def test_no_bot_throws_that_lead_away(bot):
    for number in range(0, 10, 2):
        match = Match(Lineup(case("timed-lead"), [Entrant.named(bot)] * 2, 1), number)
        while not match.state.turns:
            actor, move = match.state.actor, match.choice()
            assert (actor, move.action) != (0, "lift")
            match.apply(move)
        worths = [net_worth(match.state, board_of(US), seat) for seat in range(2)]
        assert worths[0] > worths[1]


def deals(random, count):
    timed = (
        replace(p, edition=US.under(rounds=random.randint(1, 4))) for p in varied_positions(3, 5)
    )
    kinds = untraded_positions(5), varied_positions(4, 5), timed
    for number in range(count):
        position = next(kinds[number % 4]) if number % 4 < 3 else random_position(US, random)
        trade = random_trade(position, random)
        built_on = {
            US.squares[n].group
            for p in position.players
            for n, s in p.holdings.deeds.items()
            if s > 0
        }
        if deeds := tuple(n for n in trade.deeds if US.squares[n].group not in built_on):
            yield position, replace(trade, deeds=deeds)


def test_paying_more_never_helps_and_verdict_limit_and_figures_agree(full):
    random, judged = Random(3), 0
    for position, trade in deals(random, 200 if full else 16):
        adviser, payer = Adviser(position, trials=40), trade.proposer
        table = new_game(position), board_of(US), trade.offer()
        least, most = -most_payable(*table, trade.partner), most_payable(*table, payer)
        prices = sorted(random.randint(least, most) for _ in range(8 * (least <= most)))
        found = [adviser.judge(replace(trade, pay=price)) for price in prices]
        for cheaper, dearer in pairwise(found):
            assert dearer.after[payer].value <= cheaper.after[payer].value + 0.005
        for deal in found:
            for seat, side in deal.sides.items():
                gain, paid = deal.gains[seat], deal.trade.pay * (1 if seat == payer else -1)
                assert gain.value == pytest.approx(deal.after[seat].value - deal.before[seat].value)
                assert gain.value >= 0 if side.accepts else gain.value <= 0
                assert side.accepts == (not side.is_out_of_reach and paid <= side.price)
                assert side.is_close == gain.is_close
                assert side.is_vague == (2 * side.margin > abs(side.price))
                judged += 1
    assert judged > 100


def test_no_offer_is_a_loss_or_one_that_the_other_side_should_refuse(full):
    offers = 0
    for position in islice(untraded_positions(6), 40 if full else 5):
        adviser = Adviser(position, trials=60)
        for offer in adviser.offers(0)[0]:
            judged = adviser.judge(offer.trade)
            partner = judged.sides[offer.trade.partner]
            assert judged.gains[0] == offer.gains[0]
            assert offer.gains[0].value > 0
            assert partner.accepts or partner.is_close
            offers += 1
    assert offers >= 3
    assert "With two players, one gains" in said("advise", "lost", "--for", "ann", "--trials", 0)


def test_the_stored_checks_meet_their_targets():
    found = stored.load("advice-checks").figures
    regrets = np.concatenate(list(found["regrets"].values()))
    assert len(regrets) >= 100
    assert regrets.mean() <= 0.01
    assert regrets.max() <= 0.05
    assert np.median(found["bid_margins"]) <= 80
    assert max(found["twins"]) <= 40


def test_bids_are_closer_to_long_play_than_they_were_among_identical_experts():
    """They were $93 out. The aim is $50, which they do not yet reach."""
    errors = stored.load("advice-checks").figures["bid_errors"]
    assert np.sqrt(np.mean(np.square(errors))) < 93


def test_no_mortgage_is_taken_that_the_others_make_needless(full):
    random, raised = Random(4), 0
    for _ in range(2_000 if full else 150):
        position = random_position(US, random, 3)
        player, adviser = position.players[0], Adviser(position, trials=0)
        if most := most_to_raise(player.holdings):
            left = adviser.ask(Ask.DEBT, 0, detail=player.cash + random.randint(1, most)).choices[0]
            was, now = player.holdings.deeds, left.holdings.deeds
            loans = [US.squares[n].loan for n in was if was[n] >= 0 > now[n]]
            assert 0 <= left.cash < min(loans, default=10_000)
            raised += len(loans) > 1
    assert raised > 30
    exact = Adviser(case("poor-rivals"), trials=0).ask(Ask.DEBT, 0, detail=1_100 + 100).choices[0]
    assert (exact.holdings.deeds[5], exact.cash) == (MORTGAGED, 0)
