"""Each rule of the trading guide's card, held against the adviser on sampled positions."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from monocalc.engine.bots.loop import EVERYTHING
from monocalc.engine.game.codes import BANK, Ask
from monocalc.engine.game.deals import deal_fault
from monocalc.engine.game.deeds import in_colour_set
from monocalc.engine.game.machine import answer_and_proceed
from monocalc.engine.game.records import State
from monocalc.games.adviser import Adviser, Alternative
from monocalc.games.moves import Move, encode
from monocalc.games.setup import board_of, new_game, new_log
from monocalc.games.trades import Trade
from monocalc.games.view import View, visible
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from monocalc.runtime import host
from monocalc.runtime.records import clone
from recipes._bots import measured
from recipes._card import CardPlayer
from recipes._positions import EDITION, position_in, stopped_games
from recipes._sales import COLOURS, PLAYERS, ROUNDS, last_of, sales_in, swaps_in
from recipes.card_matches import card_match, of_the_card, refresh_sources

SEED, TRIALS = 7_400, 80
PRICES, MOVES = 40, 150  # cases for each rule: whole games judge a price, and cost far more
PRICE_SPREAD = 300  # on either side of the card's limit
SAME, CLOSE, WRONG = "same", "close", "wrong"
_NEAR = -PRICE_SPREAD, PRICE_SPREAD
_BOARD = board_of(EDITION)


def run() -> Stored:
    refresh_sources()
    figures = {"trials": TRIALS, "spread": PRICE_SPREAD, "rules": checked(PRICES, MOVES, SEED)}
    return of_the_card(measured(figures, SEED, "scripts/regenerate card-checks"))


def checked(prices: int, moves: int, seed: int) -> dict[str, Counter[str]]:
    """For each rule, how often the adviser gave the same answer, called it close, or did not."""
    lasts = list(map(last_of, COLOURS))
    deals = {
        "Last deeds": lambda game: [trade for kind, trade in sales_in(game) if kind in lasts],
        "Swaps": lambda game: [trade for _, trade in swaps_in(game)],
        "Other deeds": lambda game: [trade for kind, trade in sales_in(game) if kind not in lasts],
    }
    verdicts = {rule: islice(_deals(find, seed), prices) for rule, find in deals.items()}
    verdicts["First offers"] = islice(_deals(deals["Swaps"], seed + 1, is_opening=True), prices)
    verdicts["Bidding"] = islice(_bids(seed), prices)
    for rule, asked in (("Buying", "buy"), ("Building", "manage"), ("Jail", "jail")):
        verdicts[rule] = islice(_moves(asked, seed), moves)
    return {rule: Counter(found) for rule, found in verdicts.items()}


def _verdict(is_same: bool, is_close: bool) -> str:
    return SAME if is_same else CLOSE if is_close else WRONG


def _card_in(game: State) -> CardPlayer:
    player = CardPlayer()
    player.view = View(EDITION, _BOARD, game)
    return player


def _asked(position: Position, trade: Trade) -> State:
    game = new_game(position)
    game.asked, game.actor, game.deal = Ask.REPLY, trade.partner, trade.offer()
    return game


def _deals(
    find: Callable[[State], list[Trade]], seed: int, is_opening: bool = False
) -> Iterator[str]:
    """Either side is asked, at a price near the card's limit, or at the card's first offer."""
    random = Random(seed)
    for game in stopped_games(["holder"] * PLAYERS, ROUNDS, seed):
        if trades := find(game):
            position, trade = position_in(game), random.choice(trades)
            if random.random() < 0.5:
                trade = replace(trade, proposer=trade.partner, partner=trade.proposer)
            player = _card_in(_asked(position, trade))
            assert player.view.deal
            over = -player.card.opening_gap if is_opening else random.randint(*_NEAR)
            trade = replace(trade, pay=-player.limit(player.view.deal) - over)
            if not deal_fault(new_game(position), _BOARD, trade.offer()):
                side = Adviser(position, trials=TRIALS).judge(trade).sides[trade.partner]
                yield _verdict(side.accepts == (over <= 0), side.is_close)


def _bids(seed: int) -> Iterator[str]:
    """Would it go to some price near its limit, for a deed that is still for sale?"""
    random = Random(seed)
    for stopped in stopped_games(["holder"] * PLAYERS, range(3, 15), seed):
        if unsold := [deed for deed in EDITION.deeds if stopped.owner[deed.number] == BANK]:
            deed, game = random.choice(unsold), new_game(position := position_in(stopped))
            game.actor = random.randrange(PLAYERS)
            limit = _card_in(game).bid(deed)
            price = random.randint(max(limit - PRICE_SPREAD, 0), limit + PRICE_SPREAD)
            advice = Adviser(position, trials=TRIALS).ask(Ask.BID, game.actor, detail=deed.number)
            most, margin = advice.choices[0].move.amount, advice.found.limits[game.actor].margin
            yield _verdict((price <= limit) == (price <= most), abs(price - most) <= margin)


def _moves(asked: str, seed: int) -> Iterator[str]:
    """One decision of a kind from each of the card's own games, if there was a choice to make."""
    random = Random(seed)
    for number in count():
        found = list(_decisions(asked, seed, number))
        for position, game, move in random.sample(found, len(found)):
            choices = Adviser(position, trials=TRIALS, game=game).pending().choices
            if len(choices) > 1 and (own := [c for c in choices if c.move == move]):
                own = _nearest(own, game)
                worst = min(own, key=lambda choice: (choice.gain.value, choice is choices[0]))
                yield _verdict(worst is choices[0], worst.gain.is_close)
                break


def _nearest(choices: list[Alternative], game: State) -> list[Alternative]:
    """Ways of building may begin alike. These leave its sets most nearly as the card's way does."""
    game, seat = clone(game), game.actor
    while game.asked == Ask.MANAGE and game.actor == seat:
        if (move := _card_in(game).build()).action == "pass":
            break
        host.run(answer_and_proceed, game, _BOARD, encode(move, game, EDITION), new_log(1_000))

    def gap(choice: Alternative) -> int:
        levels = choice.holdings.deeds.items()
        return sum(
            abs(level - game.level[n]) for n, level in levels if in_colour_set(game, _BOARD, n)
        )

    return [choice for choice in choices if gap(choice) == min(map(gap, choices))]


def _decisions(asked: str, seed: int, number: int) -> Iterator[tuple[Position, State, Move]]:
    match = card_match("expert", seed, number)
    seat = number % PLAYERS
    match.bots.each[seat].outside = EVERYTHING
    while not match.over and match.state.standing >> seat & 1:
        match.play_compiled()
        if match.state.actor == seat and match.state.asked not in (Ask.NOTHING, Ask.OVER):
            move = match.choice()
            is_idle = asked == "manage" and not match.state.colour_sets[seat]
            if match.view.asked == asked and not (move.deal or is_idle or match.state.debt_count):
                yield match.terms.position, visible(match.state), move
            match.apply(move)
