"""What the page on the bots says, against the stored results. See also bots/test_strength.py."""

import re

import monocalc
from monocalc.intervals import estimate
from monocalc.results import stored


def test_the_headline_comes_from_more_games_than_the_learning_curve_and_agrees_with_it():
    headline = monocalc.table("bot-matches").row(bot="expert", rival="set-trader", rivals=3)
    *_, (_, _, games, wins) = (r for r in stored.load("bot-learning").figures if "set-trader" in r)
    _, low, high = estimate(wins, games)
    assert headline["games"] > games
    assert low < headline["won"] < high


def test_the_review_finds_most_blunders_and_ranks_the_levels_in_order():
    checks = stored.load("review-checks").figures
    assert checks["found"] > 0.9 * checks["planted"]
    by_loss = sorted(checks["levels"], key=lambda level: checks["levels"][level]["loss"])
    assert by_loss == ["master", "expert", "strong", "casual", "beginner"]


def test_the_account_quotes_the_best_tactic_and_the_worst_band(built_site):
    page = re.sub("<[^>]*>", "", (built_site / "trading/bots/index.html").read_text("utf-8"))
    best = max(wins / games for *_, games, wins in stored.load("bot-exploiters").figures)
    bands = stored.load("bot-calibration").figures["tenths"]
    assert f"the best wins {best:.1%} of games" in page
    assert f"more than {100 * max(abs(said - won) for _, said, won, _ in bands):.1f} points" in page
