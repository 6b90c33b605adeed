"""Seeded games of random answers break no invariant. `invariants.py` has the checks."""

import numpy as np
import pytest

from monocalc.engine.game.codes import NONE, Action
from monocalc.engine.game.machine import begin
from monocalc.games.roster import new_bot
from monocalc.games.setup import board_of, new_game, odds_of
from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.position import Position
from monocalc.rules.switches import MOST_ROUNDS
from monocalc.runtime.host import EngineError, Host
from monocalc.runtime.records import blank, clone, filled
from tests.engine.invariants import Tally, check_cards, check_money, check_property, play
from tests.runtime.building import built
from tests.support import ROOT

HOUSE_RULES = {"free_parking_pot": True, "double_salary_on_go": True, "jail_rent_share": 0.5}
POLLED = {"snake_eyes": 500, "pot_start": 500, "buy_on_first_lap": False}
CRAMPED = {"extends": "us-classic", "houses": 9, "hotels": 2, "salary": 60}
GAMES = {  # the edition, the players, and their share of the games in per cent
    "us": (load_edition(), 4, 30),
    "speed die": (load_edition("fr").under(speed_die=True), 4, 6),
    "timed": (load_edition("de").under(rounds=25), 3, 2),
    "one die": (load_edition().under(dice=1), 3, 2),
    "short of buildings": (edition_from(CRAMPED), 3, 20),
    "house rules": (load_edition("uk").under(auctions=False, **HOUSE_RULES), 2, 10),
    "short": (load_edition().under("short", **POLLED), 4, 4),
    "dealt": (load_edition().under(dealt=2, houses_before_hotel=2, ends_at_bankruptcy=2), 5, 3),
    "loop": (load_edition(ROOT / "tests/boards/loop.toml"), 3, 1),
    "eight": (load_edition("uk-classic").under("collins"), 8, 10),
    "harbour": (load_edition(ROOT / "tests/boards/harbour.toml"), 5, 19),
    "bare": (load_edition(ROOT / "tests/boards/bare.toml"), 2, 1),
}


@pytest.fixture(scope="module")
def host(request):
    return Host(built(play, request.config.cache.mkdir("engines")))


def actions_seen(host, edition, players, games):
    opening, seen = new_game(Position.opening(edition, players)), np.zeros(len(Action), int)
    opening.logging, bot = True, new_bot("set-trader")

    def played(play, number):
        game, tally = clone(opening), filled(blank(Tally), {"purses": opening.cash[:]})
        play(game, board_of(edition), clone(bot), odds_of(edition), number, tally)
        return game, tally

    for number in range(games):
        try:
            game, tally = played(host.bound(play), number)
        except EngineError:
            played(play, number)  # as plain Python, which says what was wrong
            raise
        standing = [seat for seat in range(players) if game.standing >> seat & 1]
        if len(standing) > 1 and edition.rules.rounds:
            assert game.winner in standing and game.rounds == edition.rules.rounds
        elif game.winner != NONE and edition.rules.ends_at_bankruptcy:
            assert game.winner in standing
            assert len(standing) <= players - edition.rules.ends_at_bankruptcy
        else:
            assert standing == [game.winner] or (game.winner, game.rounds) == (NONE, MOST_ROUNDS)
        mortgaged = np.array(game.owner)[np.array(game.level) < 0]
        assert game.mortgages[:] == np.bincount(mortgaged, minlength=8).tolist()
        seen += tally.seen
    assert seen[Action.WINS] + seen[Action.CAPPED] == games
    return seen


def test_the_invariants_hold_after_every_action(host, full):
    scale = 1_000 if full else 5
    seen = sum(actions_seen(host, e, n, share * scale) for e, n, share in GAMES.values())
    assert [action.name for action in Action if not seen[action]] == []
    # That the compiled checks can fail. It is here so that only one worker builds them.
    game, edition = new_game(Position.opening(load_edition(), 2)), load_edition()
    with pytest.raises(EngineError):
        bot, empty_purses = new_bot("set-trader"), blank(Tally)
        host.bound(play)(game, board_of(edition), bot, odds_of(edition), 0, empty_purses)


@pytest.mark.parametrize(
    "field, index", [("cash", 0), ("level", 1), ("left", 0), ("jail_cards", 0), ("set_owner", 0)]
)
def test_the_checks_notice_damage(field, index):
    edition = load_edition()
    board, game = board_of(edition), new_game(Position.opening(edition, 2))
    begin(game, board, 0, 0)

    def check():
        check_money(game, filled(blank(Tally), {"purses": [1500, 1500]}))
        check_property(game, board)
        check_cards(game, board)

    check()
    getattr(game.hidden if field == "left" else game, field)[index] += 1
    with pytest.raises(AssertionError):
        check()
