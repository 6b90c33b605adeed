"""A reason is for one answer only, is short, and has figures that stand up."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from recipes import puzzles

from monocalc.engine.game.codes import Ask
from monocalc.engine.words.speech import Part
from monocalc.games.adviser import Adviser
from monocalc.games.game import Game
from monocalc.games.moves import Move
from monocalc.games.speech import phrases_in
from monocalc.rules.position_file import load_position, position_from
from tests.money.outlook import gain_from_staying, per_round, supply_in

NEUTRAL = {"little-difference", "no-one-thing"}


@cache
def decisions(games):
    """Each with its game, its kind, the rough advice and the phrases of the reason."""
    found = []
    for match in (match for number in range(games) for match in puzzles.decisions(number)):
        advice = puzzles.advice_on(match, 0)
        said = [p for p in phrases_in(advice.found.speech) if p["part"] == "reason"]
        found.append((match.copy(), puzzles.kind_of(match, advice), advice, said))
    return found


@pytest.fixture
def sample(full):
    return decisions(40 if full else 8)


def test_no_reason_stands_under_both_answers(sample):
    answers = defaultdict(set)
    for _, (topic, is_bold, _), _, said in sample:
        # A bid is given a reason to go that far, and after "suppose" a reason to go no further.
        is_bold |= topic == "bid"
        for phrase in said if topic in ("buy", "bid", "reply", "jail") else []:
            is_bold &= phrase["message"] != "suppose-price"
            answers[topic == "jail", phrase["message"]].add(is_bold)
    both = {message for (_, message), seen in answers.items() if len(seen) > 1}
    assert len(answers) > 25
    assert both <= NEUTRAL


def test_a_plans_reason_favours_that_plan(sample):
    said = [phrase for *_, phrases in sample for phrase in phrases]
    rents = [
        phrase["amount"] - phrase["more"] for phrase in said if phrase["message"] == "more-rent"
    ]
    risks = [phrase["margin"] - phrase["chance"] for phrase in said if phrase["message"] == "safer"]
    assert min(rents) > 0
    assert min(risks) > 0


def test_a_reason_has_at_most_45_words_and_names_a_rule(sample):
    for _, _, advice, said in sample:
        assert len(advice.told.joined(Part.REASON).split()) <= 45
        assert bool(advice.told.rule) == bool(said)


def test_jail_advice_says_so_just_when_it_goes_against_the_card(sample):
    """The card: stay once a rival has a house."""
    seen = set()
    for match, (topic, leaves, _), advice, _ in sample:
        view = match.view
        if topic == "jail":
            is_built = any(
                b and o != view.seat for b, o in zip(view.buildings, view.owner, strict=True)
            )
            seen.add(is_exception := "exception" in advice.told.joined(Part.RULE))
            assert is_exception == (leaves == is_built)
    assert seen == {True, False}


def after_deal(match):
    """The position that accepting leaves, if both sides can pay at once."""
    game = match.copy()
    game.apply(Move("accept"))
    return None if game.state.debt_count else game.position()


def seat_in(position, match, seat):
    return position.seat(match.names[seat])


def rent(position, match):
    return per_round(position, seat_in(position, match, match.view.seat)).rent_in


def means(view, edition, seat):
    deeds = [deed for deed in edition.deeds if view.owner[deed.number] == seat]
    loans = sum(deed.loan * (not view.mortgaged[deed.number]) for deed in deeds)
    return view.cash[seat] + loans + sum(d.house_refund * view.buildings[d.number] for d in deeds)


def expected(match, topic, advice, phrase):
    """A phrase's figures, from the exact tables and the game's public view."""
    view, edition, now, name = match.view, match.edition, match.position(), phrase["message"]
    rivals = [seat for seat in view.standing if seat != view.seat]
    if name == "still-for-sale":
        return {"count": sum(view.owner[deed.number] is None for deed in edition.deeds)}
    if name in ("jail-saves", "jail-costs"):
        return {"amount": abs(gain_from_staying(now, seat_in(now, match, view.seat)))}
    if name in ("enough-to-win", "nobody-can-outbid"):
        return {"amount": max(means(view, edition, seat) for seat in rivals)}
    if name == "rivals-lack-cash":
        return {"amount": max(view.cash[seat] for seat in rivals)}
    if match.state.debt_count and (name == "more-rent" or topic == "reply"):
        return {}  # paying the debt changes more than the answer does
    if name in ("more-rent", "keeps-houses", "spares-houses", "must-sell", "earn-least"):
        players, seat = list(now.players), seat_in(now, match, view.seat)
        players[seat] = replace(players[seat], holdings=advice.choices[0].holdings)
        then = replace(now, players=tuple(players))
        if name == "keeps-houses":
            return {"count": supply_in(then).houses}
        return {
            "amount": rent(then, match)
            if name == "more-rent"
            else rent(now, match) - rent(then, match)
        }
    if topic != "reply" or not (then := after_deal(match)):
        return {}
    paid = view.cash[view.seat] - then.players[seat_in(then, match, view.seat)].cash
    if name in ("gains-rent", "loses-rent"):
        return {"amount": abs(rent(then, match) - rent(now, match))}
    if name in ("pays-little", "pays-much", "gets-little", "gets-much"):
        given, got = (
            sum(edition.squares[d].price for d in way) for way in (view.deal.give, view.deal.get)
        )
        return {"amount": abs(paid), "more": abs(got - given)}
    if name in ("cash-to-spare", "cash-is-idle"):
        return {"amount": view.cash[view.seat] - max(paid, 0)}
    if name in ("costs-houses", "pays-for-houses"):
        return {"amount": abs(paid)}
    return {}


def test_the_figures_match_the_exact_tables(sample):
    checked = set()
    for match, (topic, *_), advice, said in sample:
        for phrase in said:
            for figure, value in expected(match, topic, advice, phrase).items():
                assert phrase[figure] == pytest.approx(value, abs=0.01), phrase["message"]
                checked.add(phrase["message"])
    assert len(checked) >= 12


def reason(players, asked, **details):
    advice = Adviser(position_from({"players": players}), trials=0).ask(asked, 0, **details)
    return advice.told.joined(Part.REASON)


def test_the_houses_that_a_new_set_could_have_can_really_be_built():
    owner = {"cash": 700, "deeds": {"16": 0, "18": 0, "5": 0}}
    said = reason([owner, {"cash": 90}, {"cash": 90}], Ask.BID, detail=19)
    position = position_from({"players": [owner, {"cash": 90}, {"cash": 90}]})
    bid = Adviser(position, trials=0).ask(Ask.BID, 0, detail=19).found.limits[0].price
    assert bid == 91
    won = {"cash": 700 - bid, "deeds": {**owner["deeds"], "19": 0}}
    game, built = Game(position=position_from({"players": [won, {"cash": 90}]})), 0
    while game.view.seat != 0:
        game.apply(Move("pass"))
    game.apply(Move("mortgage", 5))
    while sites := [move for move in game.view.legal if move.action == "build"]:
        game.apply(sites[0])
        built += 1
    assert f"could raise the money for {built} houses" in said


def test_a_chance_of_a_visit_is_that_of_real_turns():
    players = [{"cash": 1200, "deeds": {"16": 0, "18": 0, "19": 0}}, {"cash": 900, "at": 10}]
    [shown] = re.findall(r"(\d+)% chance of a visit", reason(players, Ask.MANAGE))
    position, visits = position_from({"players": players[::-1]}), 0
    for seed in range(1500):
        game = Game(seed=seed, position=position)
        while game.view.roller == 0 and game.view.cash[1] == 1200:
            game.apply(game.view.legal[0] if game.view.asked == "buy" else Move("pass"))
        events = game.rows()
        visits += any(row["action"] == "rent" and row["seat"] == 0 for row in events)
    assert int(shown) / 100 == pytest.approx(visits / 1500, abs=0.04)


def test_the_shortage_is_named():
    position = load_position(Path(__file__).parent / "cases/shortage.toml")
    told = Adviser(position, trials=100).ask(Ask.MANAGE, 0).told
    assert told.rule == "shortage"
    assert "house shortage" in told.joined(Part.REASON)
