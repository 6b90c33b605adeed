"""What the page on the bots says in words, against its tables."""

import monocalc


def test_no_tactic_beats_the_expert_by_much():
    assert max(monocalc.table("bot-exploiters")["high"]) < 0.3


def test_the_headline_comes_from_more_games_than_the_learning_curve_and_agrees_with_it():
    headline = monocalc.table("bot-matches").row(bot="expert", rival="set-trader", rivals=3)
    *_, trained = monocalc.table("bot-learning").where(rival="set-trader")
    assert headline["games"] > trained["games"]
    assert trained["low"] < headline["won"] < trained["high"]


def test_the_expert_gains_by_what_it_accepts_and_would_lose_by_what_it_declines():
    accepted, declined = monocalc.table("bot-deals")
    assert accepted["gain"] - accepted["spread"] > 0 > declined["gain"] + declined["spread"]


def test_the_review_finds_most_blunders_and_ranks_the_levels_in_order():
    [blunders] = monocalc.table("review-blunders")
    assert blunders["found"] > 0.9 * blunders["planted"]
    by_loss = sorted(monocalc.table("review-levels"), key=lambda row: row["loss"])
    assert [row["level"] for row in by_loss] == ["master", "expert", "strong", "casual", "beginner"]
