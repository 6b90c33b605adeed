"""The adviser, against plain rollouts and against what must hold whatever the dice."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from recipes._rollouts import played_out
from recipes.advice_errors import after_obeying

from monocalc.engine.game.codes import Ask
from monocalc.games import Game
from monocalc.games.adviser import Adviser, usual_trials
from monocalc.games.trades import Trade
from monocalc.games.view import visible
from monocalc.intervals import Z95
from monocalc.results import stored
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position_file import position_from
from tests.bots.positions import loose_deeds, random_position
from tests.bots.test_valuation import BOARDS, SWAP, made

US = load_edition()


def table(*players):
    rows = [{"cash": cash, "at": at, "deeds": deeds} for cash, at, deeds in players]
    return position_from({"players": rows})


def clear(*squares):
    return {str(square): 0 for square in squares}


GREEN = table(
    (1100, 10, clear(31, 32, 9, 23)),
    (700, 20, clear(34, 6, 8, 26)),
    (800, 0, clear(16, 13, 5, 37)),
    (800, 5, clear(24, 14, 25, 3)),
)
GREEN_FOR_BLUE = Trade(0, 1, (9, 34), 179)
DUEL = table(
    (620, 14, clear(1, 5, 15, 37) | {"16": 1, "18": 1, "19": 2}),
    (340, 11, clear(3, 25, 39) | {"12": "mortgaged", "21": 3, "23": 3, "24": 3}),
)


def agrees(estimates, won, games):
    """Within twice the margins of both, so that a sound adviser all but never fails."""
    chance, margin = np.transpose(estimates)
    return all(abs(chance - won) <= 2 * np.hypot(margin, Z95 * np.sqrt(won * (1 - won) / games)))


@pytest.mark.parametrize(
    ("position", "trade"), [(GREEN, GREEN_FOR_BLUE), (DUEL, Trade(0, 1, (39,), 500))]
)
def test_its_chances_are_those_of_plain_rollouts(position, trade, full):
    trials, games = (2_000, 6_000) if full else (200, 500)
    adviser = Adviser(position, trials=trials)
    judged = adviser.judge(trade)
    assert agrees(adviser.chances, played_out(position, games, 1), games)
    assert agrees(judged.after, after_obeying(position, trade, games, 2) / games, games)
    assert max(margin for _, margin in judged.before) < Z95 * np.sqrt(0.25 / trials) * 0.8


def test_greens_for_light_blues_does_not_put_the_greens_ahead():
    """The first release had them 12 points ahead."""
    ann, bob, *_ = Adviser(GREEN, trials=200).judge(GREEN_FOR_BLUE).after
    assert ann.value - bob.value < ann.margin


def test_the_stored_errors_meet_the_targets():
    rows = [row for row in stored.load("advice-errors").figures["rows"] if "hoarders" not in row[0]]
    for _, trials, error, _, _, margin, held in rows:
        assert held >= 0.9
        assert not trials or (margin <= 0.03 and error <= 0.02)
    assert {trials for _, trials, *_ in rows} == {0, *(usual_trials(US, n) for n in (2, 4, 6))}


@pytest.mark.parametrize("trials", [0, 10])
def test_no_deed_is_priced_below_its_mortgage_value(trials, full):
    random, sales = Random(1), 0
    assert Adviser(DUEL, trials=trials).judge(Trade(0, 1, (39,))).sides[0].price >= 200
    for _ in range((300 if full else 40) // (1 + trials // 3)):
        position = random_position(US, random, random.choice([2, 2, 4]))
        seller = position.players[1]
        if deeds := [s for s in loose_deeds(seller) if not seller.holdings.deeds[s]]:
            deed = US.squares[random.choice(deeds)]
            buyer, owner = (
                Adviser(position, trials=trials).judge(Trade(0, 1, (deed.number,))).sides.values()
            )
            assert buyer.price >= deed.loan
            assert owner.is_out_of_reach or -owner.price >= deed.loan
            sales += 1
    assert sales > 5


def test_more_cash_never_lowers_a_chance_beyond_the_margin():
    adviser = Adviser(GREEN, trials=50)
    judged = [adviser.judge(replace(GREEN_FOR_BLUE, pay=pay)) for pay in range(-600, 1000, 200)]
    for lower, deal in enumerate(judged):
        chance, margin = deal.after[1]
        assert all(later.after[1].value >= chance - margin for later in judged[lower:])
    assert judged[-1].after[1].value > judged[0].after[1].value + 0.2
    assert len({(deal.sides[0].price, deal.sides[1].price) for deal in judged}) == 1


def test_a_verdict_depends_neither_on_who_asks_nor_on_the_cores(monkeypatch):
    mine = Adviser(SWAP, trials=60).judge(Trade(0, 1, (16, 24), 80))
    monkeypatch.setattr("monocalc.runtime.threads.cores", lambda: 1)
    theirs = Adviser(SWAP, trials=60).judge(Trade(1, 0, (24, 16), -80))
    assert (theirs.before, theirs.after, theirs.gains) == (mine.before, mine.after, mine.gains)
    assert bytes(theirs.found.limits) == bytes(mine.found.limits)


@pytest.mark.parametrize("trials", [0, 50])
def test_the_best_offer_completes_both_sets_and_the_other_side_need_not_refuse_it(trials):
    adviser = Adviser(SWAP, trials=trials)
    best = adviser.offers(0)[0][0].trade
    after = made(SWAP, best).players
    assert all(any(map(player.holdings.is_complete, US.groups.values())) for player in after[:2])
    partner = adviser.judge(best).sides[best.partner]
    assert partner.accepts or partner.is_close


def test_a_jail_card_or_a_mortgaged_deed_thrown_in_leaves_the_mortgage_value():
    ann, bob = DUEL.players
    adviser = Adviser(replace(DUEL, players=(ann, replace(bob, jail_cards=1))), trials=0)
    assert adviser.judge(Trade(0, 1, (39,), 0, -1)).sides[0].price >= 200
    assert adviser.judge(Trade(0, 1, (12, 39))).sides[0].price >= 200 - 8  # the interest


def test_no_plan_only_mortgages_and_no_clear_loss_is_accepted(full):
    random, plans = Random(7), 0
    for _ in range(2_000 if full else 200):
        position = random_position(US, random, 4)
        before = position.players[0].holdings.deeds
        for plan in Adviser(position, trials=0).ask(Ask.MANAGE, 0).choices:
            if plan.holdings.deeds != before:
                assert any(level > before[square] for square, level in plan.holdings.deeds.items())
                plans += 1
    assert plans > 50
    gift = Adviser(SWAP, trials=20).judge(Trade(0, 1, (19, 18, 24)))
    assert not gift.sides[0].accepts


def test_it_stays_in_jail_rather_than_walk_into_hotels():
    hotels = dict.fromkeys(["16", "18", "19"], "hotel")
    position = table((125, "In Jail", {"37": 4, "39": 4}), (300, 30 + 1, hotels))
    stay, pay = Adviser(position, trials=200).ask(Ask.JAIL, 0).choices
    assert (stay.move.action, pay.move.action) == ("try", "pay")
    assert pay.gain.value < 0
    assert not pay.gain.is_close


def test_the_advice_is_the_choice_that_did_best_even_against_the_expert(full):
    random, overruled = Random(5), 0
    for _ in range(60 if full else 12):
        position = random_position(US, random, 3)
        best, *others = Adviser(position, trials=100).ask(Ask.JAIL, 0).choices
        assert all(other.gain.value <= 0 for other in others)
        overruled += best.move != Adviser(position, trials=0).ask(Ask.JAIL, 0).choices[0].move
    assert overruled or not full


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_every_decision_of_a_game_gets_a_legal_answer(board, full):
    game, random, seen = Game(3, 1, edition=board), Random(2), set()
    for _ in range(3_000 if full else 600):
        if game.over:
            break
        asked, state = game.state.asked, visible(game.state)
        if asked != Ask.REPLY and (asked not in seen or random.random() < 0.02):
            advice = Adviser(game.terms.position, trials=2, game=state).pending()
            for choice in advice.choices:
                game.copy().apply(choice.move)
            assert advice.told
            seen.add(asked)
        game.apply(game.suggest())
    assert Ask.MANAGE in seen
