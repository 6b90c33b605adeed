"""The review: which decisions it lists, what it says they cost, and the puzzles that it finds."""

from collections import Counter
from itertools import islice, pairwise
from statistics import fmean, stdev

import pytest
from recipes import puzzles, review_checks

from monocalc.engine.review.listing import Topic
from monocalc.engine.words.speech import Rule
from monocalc.games.game import Game
from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.moves import Deal, Move
from monocalc.games.review import Review
from monocalc.results import stored
from monocalc.rules.position_file import position_from

PASS = Move("pass")
ORANGE = {"16": 0, "18": 0, "19": 0}


def game_at(*players, seed=0):
    return Game(seed=seed, position=position_from({"players": list(players)}))


def until(game, asked, seat=0):
    """Everyone passes, or else answers as the holder does."""
    while (game.view.asked, game.view.seat) != (asked, seat):
        game.apply(PASS if game.view.asked == "manage" else game.suggest("holder"))
    return game


def mistakes(game, seat=0):
    return [verdict for verdict in Review(game, seat).verdicts() if verdict.grade.is_mistake]


@pytest.mark.parametrize("rivals", [(0, 0, 0), (900, 0, 0)])
def test_a_reckless_bid_is_the_same_mistake_whatever_the_sealed_bids_were(rivals):
    def loss(rivals):
        game = until(Game(4, seed=1), "buy")
        game.apply(PASS)
        for bid in (*rivals, 1_200):
            game.apply(Move("bid", amount=bid))
        [bid] = [found for found in mistakes(game) if found.grade.decision.topic == Topic.BID]
        assert Review(game, 0).told(bid).rule in ("bid", "houses")
        return bid.grade.loss

    assert loss(rivals) == loss((20, 0, 0)) > 0.03


def test_a_sound_bid_is_no_mistake_even_if_it_loses():
    game = until(Game(4, seed=1), "buy")
    price = game.edition.squares[game.view.square].price
    game.apply(PASS)
    for bid in (1_400, 0, 0, 3 * price // 2):
        game.apply(Move("bid", amount=bid))
    assert Topic.BID not in [verdict.grade.decision.topic for verdict in mistakes(game)]


def test_of_a_turns_offers_for_one_deed_only_the_last_is_judged():
    game = until(game_at({"cash": 900, "deeds": {"5": 0}}, {"cash": 900}), "manage", 1)
    for price in (10, 20, 800):
        game.apply(Move("offer", deal=Deal(0, get=[5], pay=price)))
        game.apply(Move("refuse"))
    [verdict] = Review(game, 0).verdicts()
    assert (
        verdict.grade.is_mistake,
        verdict.study.options[verdict.grade.best].answer.deal.cash,
    ) == (True, 800)


def test_an_offer_counts_only_if_it_is_taken():
    def offered(reply):
        game = until(game_at({"cash": 900, "deeds": ORANGE}, {"cash": 900}), "manage")
        game.apply(Move("offer", deal=Deal(1, give=[16, 18, 19], pay=-5)))
        game.apply(Move(reply))
        return [verdict.grade.decision.topic for verdict in mistakes(game)]

    assert (offered("accept"), offered("refuse")) == ([Topic.OFFER], [])


def test_leaving_a_set_bare_and_a_plain_deal_unmade_are_both_found():
    rich, built = {"cash": 1_200, "deeds": ORANGE}, {"21": 3, "23": 3, "24": 3}
    others = [{"cash": 300, "at": 10, "deeds": built}, *[{"cash": 900, "at": 11}] * 2]
    game = until(game_at(rich, *others), "manage")
    game.apply(PASS)
    assert Topic.BUILD in [verdict.grade.decision.topic for verdict in mistakes(game)]

    rich["deeds"] = {"16": 0, "18": 0, "21": 0}
    others[0] = {"cash": 900, "at": 10, "deeds": {"19": 0, "23": 0, "24": 0}}
    game = until(game_at(rich, *others), "manage")
    game.apply(PASS)
    [missed] = [
        verdict for verdict in mistakes(game) if verdict.grade.decision.topic == Topic.MISSED
    ]
    deal = missed.study.options[missed.grade.best].answer.deal
    assert 19 in deal.deeds[: deal.count]


def test_luck_averages_to_nothing_and_favours_the_winner(full):
    lucks, winners = [], []
    for number in range(200 if full else 40):
        match = Match(line_up(["expert"] * 3, 3, None, None, {}), number)
        match.play()
        lucks.append(Review(match, 0).luck)
        winners.append(match.winner == 0)
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    by_result = [[x for x, won in zip(lucks, winners, strict=True) if won == w] for w in (1, 0)]
    assert fmean(by_result[0]) > fmean(by_result[1]) + 0.2


def test_the_stored_checks_meet_their_targets():
    found = stored.load("review-checks").figures
    master = found["levels"]["master"]
    assert found["found"] >= 0.9 * found["planted"]
    assert master["mistakes"] <= 0.02 * master["decisions"]
    assert all(a["loss"] > b["loss"] for a, b in pairwise(found["levels"].values()))


@pytest.mark.full
def test_fresh_blunders_are_found():
    assert sum(islice(review_checks.planted(91), 10)) >= 8


@pytest.mark.full
def test_a_beginner_loses_more_than_an_expert_in_fresh_games(full):
    beginner, expert = (
        review_checks.reviewed(level, 12 if full else 3, 92) for level in ("beginner", "expert")
    )
    assert beginner["loss"] > expert["loss"]


def test_there_are_a_hundred_clear_puzzles_with_both_answers_to_each_question():
    found = stored.load("puzzles").figures["puzzles"]
    assert len(found) == len({puzzle["id"] for puzzle in found}) >= 100
    assert all(puzzle["lead"] > 1.4 * puzzle["margin"] for puzzle in found)
    answers = Counter((puzzle["topic"], puzzle["is_bold"]) for puzzle in found)
    for topic in ("buy", "bid", "reply", "manage", "jail"):
        assert min(answers[topic, True], answers[topic, False]) >= 3, topic
    assert {puzzle["rule"] for puzzle in found} == {rule.name.lower() for rule in Rule} - {"none"}


def test_puzzles_are_from_real_games_and_plain_rollouts_agree(full):
    """For replies, at a varied table. `Game.rollout` shares no dice or method with the adviser."""
    found = stored.load("puzzles").figures["puzzles"]
    replies = sorted((p for p in found if p["topic"] == "reply"), key=lambda p: -p["lead"])
    gains = []
    for puzzle in replies[: 12 if full else 1]:
        game = next(m for m in puzzles.decisions(puzzle["game"]) if m.event_count == puzzle["move"])
        assert list(game.view.cash) == [p["cash"] for p in puzzle["position"]["players"]]
        made, refused = (
            game.rollout(400, move=Move(action), bot="varied")[game.view.seat].chance
            for action in ("accept", "refuse")
        )
        gains.append(made - refused if puzzle["is_bold"] else refused - made)
    assert fmean(gains) > 0.03
    assert min(gains) > -0.06  # the noise of so few trials
