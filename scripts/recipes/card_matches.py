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
from recipes import jail_by_houses, played_sales, trade_prices

SEED, GAMES = 7_300, 4_000
SOURCES = {  # of the card
    "trade-prices": trade_prices,
    "played-sales": played_sales,
    "jail-by-houses": jail_by_houses,
}


def run() -> Stored:
    for name, recipe in SOURCES.items():
        try:
            load(name)
        except Stale:
            save(name, recipe.run())
    matches = []
    for rivals in ("set-trader", "expert"):
        scores = {"card": card_wins(rivals, GAMES, SEED)}
        for bot in ("holder", "set-trader"):
            if bot != rivals:
                scores[bot] = simulate([bot, *[rivals] * 3], GAMES, SEED).players[0].wins
        matches += [
            {"bot": bot, "rivals": rivals, "games": GAMES, "wins": wins}
            for bot, wins in scores.items()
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
        match = Match(lineup, number, terms=terms)
        match.play()
        wins += match.winner is not None and terms.bot_in(match.winner, number) == 0
    return int(wins)
