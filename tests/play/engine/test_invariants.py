"""Seeded games in which players try answers at random, checked after every step and answer.

numba cannot compile the asserts that pytest rewrites, hence: PYTEST_DONT_REWRITE
"""

import numpy as np
import pytest
from numba import njit

from monocalc.bots.dispatch import consult
from monocalc.bots.roster import new_model, new_seat
from monocalc.game.files.edition_file import edition_from, load_edition
from monocalc.game.position import Position
from monocalc.play.engine.codes import ANSWERS, BANK, MOST_ROUNDS, NONE, Action, Ask
from monocalc.play.engine.machine import act, begin, step
from monocalc.play.engine.records import GAME
from monocalc.play.engine.setup import new_board, new_game
from monocalc.play.engine.streams import below, seed_stream
from monocalc.play.structs import blank, copy_record
from tests.support import ROOT

CHOICES, ACTIONS = len(ANSWERS), len(Action)
HOUSE_RULES = {"free_parking_pot": True, "double_salary_on_go": True, "jail_rent_share": 0.5}
CRAMPED = {"extends": "us-classic", "houses": 9, "hotels": 2, "salary": 60}
GAMES = {  # the edition, the players, and their share of the games in per cent
    "us": (load_edition(), 4, 40),
    "short of buildings": (edition_from(CRAMPED), 3, 20),
    "house rules": (load_edition("uk").under(auctions=False, **HOUSE_RULES), 2, 10),
    "eight": (load_edition("uk-classic").under("collins"), 8, 10),
    "harbour": (load_edition(ROOT / "tests/boards/harbour.toml"), 5, 19),
    "bare": (load_edition(ROOT / "tests/boards/bare.toml"), 2, 1),
}


@njit
def guess(game, board, seat):
    """An answer with no thought for the rules. The engine must sort out the legal ones."""
    answer, deal, stream = seat.answer, seat.answer.deal, seat.stream
    answer.action, answer.amount = below(stream, CHOICES), below(stream, 1 << below(stream, 11)) - 1
    answer.square = below(stream, board.length + 2) - 1
    deal.proposer, deal.partner = game.actor, below(stream, game.players + 1)
    deal.cash, deal.jail_cards = below(stream, 801) - 400, int((below(stream, 11) - 5) / 5)
    deal.count = below(stream, 4)
    for index in range(deal.count):
        deal.deeds[index] = below(stream, board.length + 1)


@njit
def check_money(game, purses, seen):
    """The log's payments, and nothing else, explain everyone's cash."""
    for event in game.events[: game.event_count]:
        seen[event.action] += 1
        assert event.action != Action.ROLL or game.standing >> event.seat & 1, "a bankrupt rolled"
        if event.action >= Action.SALARY:
            purses[event.seat] -= event.amount
            purses[event.other] += event.amount  # the bank's is the last
    for seat in range(game.players):
        assert 0 <= game.cash[seat] == purses[seat], "cash"
        assert game.standing >> seat & 1 or game.cash[seat] == 0, "a bankrupt has cash"
        assert game.jail_tries[seat] < 3, "too long in jail"
    assert game.pot >= 0


@njit
def check_property(game, board):
    houses, hotels = game.houses, game.hotels
    assert houses >= 0 and hotels >= 0, "the bank's supply"
    for group in range(board.groups):
        lowest, highest, holder = 5, -1, game.owner[board.deeds[board.first_deed[group]]]
        for index in range(board.first_deed[group], board.first_deed[group + 1]):
            owner, level = game.owner[board.deeds[index]], game.level[board.deeds[index]]
            assert game.standing >> owner & 1 if owner >= 0 else level == 0, "an ownerless deed"
            lowest, highest = min(lowest, level), max(highest, level)
            holder = holder if owner == holder and owner >= 0 else NONE
            houses, hotels = houses + level * (0 < level < 5), hotels + (level == 5)
        assert game.set_owner[group] == holder, "who holds a set"
        if highest > 0:
            assert holder != NONE and group < board.colours, "buildings without a set"
            assert max(highest - 1, 0) <= lowest <= highest <= 5, "uneven or mortgaged"
    assert houses == board.houses and hotels == board.hotels, "buildings"


@njit
def check_cards(game, board):
    found, count, kept = 0, 0, 0
    for deck in range(board.decks):
        first, size = board.first_card[deck], board.first_card[deck + 1] - board.first_card[deck]
        for depth in range(game.top[deck], game.top[deck] + game.left[deck]):
            found |= 1 << game.pile[first + depth - size * (depth >= size)]
            count += 1
    total = board.first_card[board.decks]
    for card in range(total):
        if game.keeper[card] != BANK:
            assert game.standing >> game.keeper[card] & 1, "a bankrupt has a card"
            found, kept = found | 1 << card, kept + 1
    assert found == (1 << total) - 1 and count + kept == total, "cards"
    for seat in range(game.players):
        kept -= game.jail_cards[seat]
    assert kept == 0, "jail cards"


@njit
def play(opening, game, board, seat, model, number, purses, seen):
    """In some games every answer is random; in the rest a set-trader gives some or most."""
    copy_record(game, opening)
    begin(game, board, np.int64(6), number)
    seed_stream(seat.stream, 6, number, 99)
    wildness = (100, 30, 5, 1)[number % 4]
    while game.asked != Ask.OVER:
        if game.asked == Ask.NOTHING:
            step(game, board)
        elif below(seat.stream, 100) < wildness:
            game.fault = 1
            while game.fault:
                guess(game, board, seat)
                act(game, board, seat.answer)
        else:
            consult(game, board, seat, model)
            act(game, board, seat.answer)
            assert not game.fault, "the set-trader answered illegally"
        check_money(game, purses, seen)
        check_property(game, board)
        check_cards(game, board)


def actions_seen(edition, players, games):
    board, game, seen = new_board(edition), blank(GAME), np.zeros(ACTIONS, int)
    opening = new_game(Position.opening(edition, players), board)
    opening.logging, model = True, new_model(edition)
    for number in range(games):
        purses = np.array([edition.starting_cash] * players + [0])
        play(opening, game, board, new_seat("set-trader"), model, number, purses, seen)
        standing = [seat for seat in range(players) if game.standing >> seat & 1]
        assert standing == [game.winner] or (game.winner, game.rounds) == (NONE, MOST_ROUNDS)
        mortgaged = game.owner[game.level < 0]
        assert game.mortgages.tolist() == np.bincount(mortgaged, minlength=8).tolist()
    assert seen[Action.WINS] + seen[Action.CAPPED] == games
    return seen


def test_the_invariants_hold_after_every_action(full):
    scale = 1_000 if full else 5
    seen = sum(actions_seen(e, players, share * scale) for e, players, share in GAMES.values())
    assert [action.name for action in Action if not seen[action]] == []


@pytest.mark.parametrize(
    "field, index", [("cash", 0), ("level", 1), ("left", 0), ("jail_cards", 0), ("set_owner", 0)]
)
def test_the_checks_notice_damage(field, index):
    edition = load_edition()
    board, purses = new_board(edition), np.array([1500, 1500, 0])
    game = new_game(Position.opening(edition, 2), board)
    begin(game, board, 0, 0)
    game[field][index] += 1
    with pytest.raises(AssertionError):
        check_money(game, purses, np.zeros(ACTIONS, int))
        check_property(game, board)
        check_cards(game, board)
