"""`Game`, as a user holds it."""

import copy
import pickle
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from monocalc.engine.game.machine import begin
from monocalc.games import Deal, Game, Move, simulate
from monocalc.games.lineup import DECISIONS, line_up
from monocalc.games.logs import game_table
from monocalc.games.match import Match
from monocalc.intervals import estimate
from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Position
from monocalc.rules.position_file import position_from
from monocalc.runtime.records import clone
from tests.cli.test_advice import GAME
from tests.engine.table import BROWN, LIGHT_BLUE, built, player

every_decision = pytest.mark.parametrize("asked", DECISIONS)


def play(game, moves=10**6, bot="expert"):
    while moves and not game.over:
        game.apply(game.suggest(bot))
        moves -= 1
    return game


def all_of(game):
    state = clone(game.state)
    state.fault = state.hidden.event_count = 0  # which only report on the latest answer
    return bytes(state), game.events().tolist()


@cache
def _waiting():
    edition = edition_from({"extends": "uk-classic", "houses": 7, "salary": 20})
    deeds = {**built(BROWN), 16: 0, 39: 0}, {**built(LIGHT_BLUE), 18: 0}, {19: 0, 37: 0}
    position = position_from({"players": [player(400, deeds=own) for own in deeds]}, edition)
    found, sped = {}, replace(position, edition=edition.under(speed_die=True))
    for seed in range(60):
        game = Game(seed=seed, position=position if seed < 40 else sped)
        while not game.over and game.state.rounds < 30 and len(found) < len(DECISIONS):
            view = game.view
            has_sealed_bid = game.state.actor != game.state.first_bidder
            if (
                view.turn
                and view.asked not in found
                and (has_sealed_bid or "bid" not in view.asked)
            ):
                found[view.asked] = game.copy()
            contested = {"buy": Move("pass"), "want": Move("want", amount=view.amount)}
            game.apply(contested.get(view.asked) or game.suggest("set-trader"))
    return found


def waiting_at(asked):
    """A game at one kind of decision. In an auction, someone has bid already."""
    return _waiting()[asked].copy()


def test_a_new_game_and_its_end():
    game = Game(seed=1)
    first = game.view
    assert (first.cash, first.asked, game.over, game.winner) == ((1500,) * 4, "manage", False, None)
    last = play(game).view
    assert (last.asked, last.standing, last.legal) == ("over", (game.winner,), ())
    assert (first.turn, first.owner) == (0, (None,) * 40)
    assert game.rollout() == tuple((seat == game.winner, 0) for seat in range(4))
    for call in (game.apply, lambda _: game.suggest(), lambda move: game.rollout(move=move)):
        with pytest.raises(InputError, match="the game is over"):
            call(Move("pass"))


def test_a_game_that_is_stopped_has_no_winner():
    game = Game(2)
    game.state.most_rounds = 2
    assert [chance for chance, _ in game.rollout(5)] == [0, 0]
    assert (play(game).over, game.winner, game.view.round) == (True, None, 2)


def test_the_edition_the_rules_and_the_position(tmp_path):
    (path := tmp_path / "game.toml").write_text(GAME)
    assert Game(edition="uk", rules={"auctions": "off"}).edition == load_edition("uk").under(
        auctions=False
    )
    assert Game(position=path).view.cash[0] == 900
    for position in (path, str(path)):
        assert not Game(3, position=position, rules={"auctions": False}).edition.rules.auctions
        assert Game(position=position, edition="us-classic").edition == load_edition("us-classic")
        with pytest.raises(InputError, match="has 3 players, not 4"):
            Game(4, position=position)
    assert Game(position=Position.opening(load_edition("uk"), 3)).view.standing == (0, 1, 2)


@every_decision
def test_an_illegal_move_changes_nothing(asked):
    game, twin = waiting_at(asked), waiting_at(asked)
    wrong = [Move("build", "Mayfair"), Move("bid", amount=10**9), Move("want", amount=-1)]
    wrong += [Move("offer", deal=Deal(9, pay=1)), Move("counter"), Move("roll"), "pass", None]
    for move in wrong:
        for call in (game.apply, lambda move: game.rollout(1, move=move or 0)):
            with pytest.raises(InputError) as caught:
                call(move)
            assert str(caught.value) == game.view.fault(move)
        assert all_of(game) == all_of(twin)
    assert all_of(play(game, 30)) == all_of(play(twin, 30))


@every_decision
def test_every_listed_move_can_be_made_and_rolled_out(asked):
    game = waiting_at(asked)
    assert game.view.legal
    for move in game.view.legal:
        assert sum(chance for chance, _ in game.rollout(2, move=move)) == 1
        (after := game.copy()).apply(move)
        assert after.events(game.event_count)[0]["seat"] == game.view.seat


@every_decision
def test_suggesting_and_rolling_out_change_nothing(asked):
    game, twin = waiting_at(asked), waiting_at(asked)
    for bot in ("expert", "casual:2", "set-trader", "holder"):
        assert game.suggest(bot) == game.suggest(bot)
        assert game.view.fault(game.suggest(bot)) is None
        assert game.rollout(4, bot=bot) == game.rollout(4, bot=bot)
    assert all_of(game) == all_of(twin)
    assert all_of(play(game, 30)) == all_of(play(twin, 30))


def test_a_suggestion_does_not_depend_on_when_others_were_asked_for():
    """The moves are not all its own, and its memories and random numbers must still agree."""
    random, often, seldom, compared = Random(1), Game(3, 5), Game(3, 5), set()
    while not often.over and often.event_count < 1_000:
        move = often.suggest("casual")
        if move.deal or random.random() < 0.05:
            assert seldom.suggest("casual") == move
            compared.add(move.action)
        if random.random() < 0.1:
            move = random.choice(often.view.legal)
        for game in (often, seldom):
            game.apply(move)
    assert {"offer", "counter"} <= compared


@pytest.mark.parametrize("bot", ["expert", "beginner:4", "set-trader"])
def test_making_every_suggested_move_plays_as_the_seated_bot_does(bot, full):
    for seed in range(10 if full else 1):
        match = Match(line_up([bot] * 3, seed, None, None, {}))
        match.play()
        game = play(Game.on_terms(match.terms, 0), 2_000, bot)  # asked to manage as seldom as it is
        rows = game_table(game.terms, 0, game.events()).to_pylist()
        assert len(rows) > 200
        assert rows == match.rows()[: len(rows)]


@pytest.mark.parametrize(
    "copied", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_has_the_same_dice_to_come(copied):
    game = play(Game(3, 1), 50)
    game.view.random.random()
    before, twin = all_of(game), copied(game)
    assert twin.view.random.random() == game.view.random.random()
    assert all_of(play(twin, 150)) != before == all_of(game)
    assert all_of(play(game, 150)) == all_of(twin)


def test_a_bot_may_keep_a_copy_of_a_view_or_send_it_to_another_process():
    view = waiting_at("debt").view
    for twin in (copy.deepcopy(view), pickle.loads(pickle.dumps(view))):
        assert (twin.cash, twin.legal) == (view.cash, view.legal)


@every_decision
def test_nothing_hidden_affects_a_view_a_suggestion_or_a_rollout(asked):
    game, other = waiting_at(asked), waiting_at(asked)
    begin(spare := waiting_at(asked).state, other.board, 99, 0)
    other.state.hidden = hidden = spare.hidden
    hidden.leader, hidden.best_bid, hidden.next_bid = game.state.first_bidder, 333, 222
    assert hidden.pile[:] != game.state.hidden.pile[:]
    assert bytes(game.view._game) == bytes(other.view._game)
    assert game.suggest() == other.suggest()
    for move in (None, game.view.legal[-1]):
        assert game.rollout(20, move=move) == other.rollout(20, move=move)


def test_a_rival_who_has_bid_bids_again_in_a_rollout():
    """So the next bidder learns nothing from it, and cannot count on getting the deed for $1."""
    position = position_from({"players": [player(300), player(300)]})
    outlooks = []
    for limit in (0, 300):
        game = Game(seed=1, position=position)
        while game.view.asked != "bid":
            game.apply(Move("pass"))
        game.apply(Move("bid", amount=limit))
        outlooks.append([game.rollout(90, move=Move("bid", amount=own)) for own in (0, 1, 300)])
    nothing, a_dollar, everything = outlooks[0]
    assert outlooks[1] == outlooks[0]
    assert everything != nothing and everything != a_dollar


def test_a_rollout_makes_the_move_first():
    game = Game(position=position_from({"players": [player(deeds={1: 0}), player(deeds={3: 0})]}))
    giver = game.view.seat
    game.apply(Move("offer", deal=Deal(1 - giver, give=[1 + 2 * giver], pay=1500)))
    accepted, refused = (
        game.rollout(100, move=Move(reply))[giver] for reply in ("accept", "refuse")
    )
    assert accepted.chance + accepted.margin < refused.chance - refused.margin
    assert game.rollout(100)[giver] == accepted


def test_a_rollout_from_a_position_is_what_simulate_finds(tmp_path):
    (path := tmp_path / "game.toml").write_text(GAME)
    trials = 210  # more than are played at a time
    seats, game = simulate(["expert"] * 3, trials, 6, position=path).seats, Game(position=path)
    for seat, (chance, margin) in zip(seats, game.rollout(trials, 6), strict=True):
        _, low, high = estimate(seat.wins, trials)
        assert (chance, margin) == (seat.rate, max(chance - low, high - chance))
    assert game.rollout(30, 6) != game.rollout(30, 7)


def test_a_bankrupt_has_no_chance_and_no_margin():
    game = waiting_at("debt")
    while len(game.view.standing) == 3:
        game.apply(game.suggest())
    assert [outlook == (0, 0) for outlook in game.rollout(5)] == [
        seat not in game.view.standing for seat in range(3)
    ]


@pytest.mark.parametrize(
    "call, message",
    [
        *((lambda n=n: Game(n), "2 to 8 players") for n in (0, 1, 9)),
        *((lambda n=n: Game(n), "players: expected a whole") for n in (-1, 2.5, "uk", ["a", "b"])),
        *((lambda s=s: Game(seed=s), "seed: expected a whole") for s in (-1, 2**63, None, 0.5)),
        (lambda: Game(edition="ukk"), "Did you mean 'uk'"),
        (lambda: Game(rules={"auction": False}), "Did you mean 'auctions'"),
        (lambda: Game(rules={"jail": "long"}), "for the odds"),
        (lambda: Game(rules={"doubles_survive_jail": True}), "cannot be played"),
        (lambda: Game(rules="auctions=false"), "rules: expected"),
        (lambda: Game(position=Game().position(), rules={"auctions": False}), "its own edition"),
        (lambda: Game(position="missing.toml"), "missing.toml"),
        (lambda: Game().suggest("exprt"), "Did you mean 'expert'"),
        (lambda: Game().suggest("expert@missing.json"), "missing.json"),
        (lambda: Game().rollout(bot="person"), "unknown bot"),
        *((lambda n=n: Game().rollout(n), "trials: expected") for n in (0, 1.5, 10**10, None)),
        (lambda: Game().rollout(Move("pass")), "trials: expected"),
        (lambda: Game().rollout(seed=-1), "seed: expected"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(InputError, match=message):
        call()
