"""The level that plays the adviser's answers."""

from random import Random

import pytest

from monocalc.engine.game.codes import Ask
from monocalc.engine.game.machine import begin
from monocalc.games import Game, simulate
from monocalc.games.adviser import Adviser
from monocalc.games.game import answer_of
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.roster import new_bot, table_of
from monocalc.games.saving import resume, save
from monocalc.games.setup import board_of
from monocalc.games.trades import Trade
from monocalc.rules.errors import InputError
from tests.bots.positions import random_position
from tests.bots.test_adviser import GREEN, US
from tests.bots.test_valuation import BOARDS, SWAP


def masters(players):
    bots = table_of([new_bot("master")] * players, US)
    for bot in bots.each:
        bot.mind.shrewdness[:players] = [1.0] * players
    return bots


def test_it_overrules_the_expert_where_the_adviser_does(full):
    random, overruled, agreed, cases = Random(5), 0, 0, 800 if full else 30
    for _ in range(cases):
        position = random_position(US, random, 4)
        adviser = Adviser(position)
        own = answer_of(masters(4), adviser.study(Ask.JAIL, 0).opening, US, is_master=True)
        experts = Adviser(position, trials=0).ask(Ask.JAIL, 0).choices[0].move
        if own != experts:
            overruled, agreed = (
                overruled + 1,
                agreed + (own == adviser.ask(Ask.JAIL, 0).choices[0].move),
            )
    assert agreed >= 0.8 * overruled
    assert overruled or not full


@pytest.mark.parametrize("position", [SWAP, GREEN])
@pytest.mark.full
def test_it_makes_the_advisers_best_offer_and_sees_nothing_hidden(position):
    adviser, offers = Adviser(position), set()
    for number in range(2):
        game, bots = adviser.study(Ask.MANAGE, 0).opening, masters(len(position.players))
        begin(game, board_of(US), 1, number)
        assert answer_of(bots, game, US, is_master=True).action == "offer"
        offers.add(Trade.of(bots.each[0].answer.deal))
    [offer] = offers
    [advised] = [p.trade for p in adviser.offers(0)[0] if p.trade.deeds == offer.deeds]
    assert advised.partner == offer.partner
    assert adviser.judge(offer).sides[0].accepts  # the adviser haggles to a price of its own


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_it_plays_whole_games_on_any_board(board, full):
    bots, games = ["master", "expert", "set-trader"], 6 if full else 1
    results = [simulate(bots, games, 1, edition=board, jobs=jobs) for jobs in (1, 2)[: 1 + full]]
    assert results[0] == results[-1]
    assert results[0].turns > games


def test_a_saved_game_goes_on_as_it_would_have(tmp_path):
    match = Match(Lineup(GREEN, list(map(Entrant.named, ["master", *["expert"] * 3])), 3))
    for _ in range(60):
        match.apply(match.choice())
    save(match, tmp_path / "game.json")
    resumed = resume(tmp_path / "game.json")
    for _ in range(60):
        move = match.choice()
        assert resumed.choice() == move
        match.apply(move)
        resumed.apply(move)


def test_it_can_be_asked_for_a_move_but_not_to_play_rollouts():
    game = Game(position=GREEN)
    for _ in range(5):
        game.apply(game.suggest("master"))
    with pytest.raises(InputError, match="too slow"):
        game.rollout(1, bot="master")
