"""The bot that follows only the trading guide's card, against three kinds of table."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context

from monocalc.engine.game import codes
from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.simulation import simulate
from monocalc.results.stored import Stale, Stored, inputs, load, save
from monocalc.runtime.threads import cores
from recipes import jail_by_houses, played_sales
from recipes._bots import measured
from recipes._card import CardPlayer

SEED, GAMES = 7_300, {"set-trader": 4_000, "expert": 500, "varied": 800}  # by the rivals
SOURCES = {"played-sales": played_sales, "jail-by-houses": jail_by_houses}  # of the card


def run() -> Stored:
    refresh_sources()
    matches = []
    for rivals, games in GAMES.items():
        scores = {"card": card_wins(rivals, games, SEED)}
        for bot in ("holder", "set-trader"):
            if bot != rivals:
                scores[bot] = simulate([bot, *[rivals] * 3], games, SEED).players[0].wins
        matches += [
            {"bot": bot, "rivals": rivals, "games": games, "wins": wins}
            for bot, wins in scores.items()
        ]
    return of_the_card(measured(matches, SEED, "scripts/regenerate card-matches"))


def refresh_sources() -> None:
    for name, recipe in SOURCES.items():
        try:
            load(name)
        except Stale:
            save(name, recipe.run())


def of_the_card(result: Stored) -> Stored:
    """A result that goes stale when the card's figures change, too."""
    return replace(result, inputs=result.inputs + inputs([], results=SOURCES))


def card_wins(rivals: str, games: int, seed: int) -> int:
    with ProcessPoolExecutor(cores(), get_context("spawn")) as workers:
        return sum(workers.map(partial(card_won, rivals, seed), range(games), chunksize=50))


def card_won(rivals: str, seed: int, number: int) -> bool:
    match = card_match(rivals, seed, number)
    match.play()
    return match.winner is not None and match.terms.bot_in(match.winner, number) == 0


def card_match(rivals: str, seed: int, number: int) -> Match:
    """Seats rotate. The bot trades and builds when a yardstick may."""
    lineup = line_up([CardPlayer, *[rivals] * 3], seed, None, None, {})
    terms = lineup.terms()
    terms = replace(terms, attends=(codes.AFTER_OWN_TURN | codes.AFTER_NEWS, *terms.attends[1:]))
    return Match(lineup, number, terms=terms)
