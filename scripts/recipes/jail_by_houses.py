"""What staying in jail gains, by the rivals' houses, in positions from games at varied tables."""

from collections import defaultdict
from itertools import islice

from monocalc.engine.odds.outlook import gain_from_staying
from monocalc.games.roster import VARIED
from monocalc.games.setup import board_of, new_game, odds_of
from monocalc.results.stored import Stored
from recipes._bots import measured
from recipes._positions import EDITION, position_in, stopped_games

SEED, SAMPLE, PLAYERS, ROUNDS = 7_200, 1_500, 4, range(5, 31)


def run() -> Stored:
    gains, tables = defaultdict(list), (board_of(EDITION), odds_of(EDITION))
    for index, game in enumerate(islice(stopped_games([VARIED] * PLAYERS, ROUNDS, SEED), SAMPLE)):
        position, seat = position_in(game), index % PLAYERS
        rivals = (p.holdings.deeds for p in position.players if p is not position.players[seat])
        houses = sum(max(state, 0) for deeds in rivals for state in deeds.values())
        gains[houses].append(gain_from_staying(new_game(position), *tables, seat))
    counts = [
        {
            "houses": houses,  # a hotel counts as five
            "positions": len(found),
            "stay": sum(gain > 0 for gain in found),
            "total_gain": round(sum(found), 2),
        }
        for houses, found in sorted(gains.items())
    ]
    figures = {"players": PLAYERS, "rounds": [ROUNDS[0], ROUNDS[-1]], "counts": counts}
    return measured(figures, SEED, "scripts/regenerate jail-by-houses")
