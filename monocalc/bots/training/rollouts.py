"""A position's true chances among experts, found by playing it out again and again."""

import numpy as np

from monocalc.bots.lineup import Entrant, Lineup, shared_model
from monocalc.bots.loop import play_games
from monocalc.bots.valuation.valuer import Trade
from monocalc.game.position import Position
from monocalc.play.engine.deals import add_deed, close_deal, start_deal
from monocalc.play.engine.records import EVENT, GAME, OUTCOME
from monocalc.play.engine.setup import new_game
from monocalc.play.live import shared_board
from monocalc.play.structs import Array, blank


def played_out(position: Position, games: int, seed: int, trade: Trade | None = None) -> Array:
    """Each player's share of the games, after a trade if one is given. The seed fixes the dice."""
    edition, players = position.edition, np.arange(len(position.players))
    board, outcomes = shared_board(edition), np.zeros(games, OUTCOME)
    opening, outcomes["number"] = new_game(position, board), range(games)
    if trade:
        start_deal(deal := opening.deal, trade.proposer, trade.partner)
        deal.cash, deal.jail_cards = trade.pay, trade.jail_cards
        for square in trade.deeds:
            add_deed(deal, square)
        close_deal(opening, board, deal)
    seats = Lineup(position, [Entrant("expert")] * len(players), seed).seats()
    model, no_log = shared_model(edition), np.empty(0, EVENT)
    play_games(opening, blank(GAME), board, seats, model, seed, outcomes, no_log)
    shares: Array = np.mean(outcomes["winner"][:, None] == players, axis=0)
    return shares
