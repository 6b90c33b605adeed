"""The bot that follows only the trading guide's card, against set-traders and against experts."""

from dataclasses import replace

from monocalc.bots.card import rules
from monocalc.bots.card.player import CardPlayer
from monocalc.bots.expert import version as expert_version
from monocalc.bots.lineup import line_up
from monocalc.bots.match import Match
from monocalc.bots.running import simulate
from monocalc.bots.valuation.network import SHIPPED
from monocalc.bots.yardsticks import version as yardstick_version
from monocalc.game.files.edition_file import load_edition
from monocalc.play.engine import codes
from monocalc.play.stored import Stale, Stored, inputs, load, path, save
from recipes import jail_by_houses, trade_prices

SEED, COMPILED_GAMES = 7_300, 2_000
SOURCES = {"trade-prices": trade_prices, "jail-by-houses": jail_by_houses}  # of the card
GAMES = {"set-trader": 500, "expert": 200}  # a bot in plain Python is slow


def run() -> Stored:
    for name, recipe in SOURCES.items():
        try:
            load(name)
        except Stale:
            save(name, recipe.run())
    matches = []
    for rivals, games in GAMES.items():
        scores = {"card": (games, card_wins(rivals, games, SEED))}
        for bot in ("holder", "set-trader"):
            if bot != rivals:
                results = simulate([bot, *[rivals] * 3], COMPILED_GAMES, SEED)
                scores[bot] = results.games, results.players[0].wins
        matches += [
            {"bot": bot, "rivals": rivals, "games": played, "wins": wins}
            for bot, (played, wins) in scores.items()
        ]
    simulators = [codes, yardstick_version, expert_version, rules]
    files = [SHIPPED, *map(path, SOURCES)]
    used = inputs([load_edition()], simulators, files)
    return Stored(matches, SEED, "scripts/regenerate card-matches", used)


def card_wins(rivals: str, games: int, seed: int) -> int:
    """Seats rotate. The bot trades and builds after its own turn, and after any deal of its own."""
    lineup, wins = line_up([CardPlayer, *[rivals] * 3], seed, None, None, {}), 0
    terms = lineup.terms()
    terms = replace(terms, attends=(codes.AFTER_OWN_TURN, *terms.attends[1:]))
    for number in range(games):
        match = Match(lineup, number, logging=False, terms=terms)
        match.play()
        wins += match.game.winner >= 0 and terms.bot_in(match.game.winner, number) == 0
    return int(wins)
