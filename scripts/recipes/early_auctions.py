"""What to bid early in a game, for a property that neither completes a set nor blocks one.

Varied tables play each position on four times with the same dice: the bidder or a rival wins the
auction, at the list price or at a higher one.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from monocalc.games.roster import VARIED, new_bot
from monocalc.results.stored import Stored
from monocalc.rules.board import Square
from monocalc.rules.position import Holdings, Position
from monocalc.runtime.records import Array
from recipes._bots import measured, open_arena
from recipes._positions import EDITION, position_in, stopped_games
from recipes._studies import one_trial

SEED, SAMPLE, PLAYERS, ROUNDS = 7_700, 1_500, 4, range(1, 6)
PLAYED_ROUNDS = 20  # after which the model says who is winning
PRICE_GAP = 400  # from the list price to the higher one
RESAMPLES = 1_000
_VARIED = new_bot(VARIED)


class Auction(NamedTuple):
    position: Position
    deed: Square
    bidder: int
    rival: int

    def won_by(self, seat: int, price: int) -> Position:
        players, winner = list(self.position.players), self.position.players[seat]
        holdings = Holdings(EDITION, {**winner.holdings.deeds, self.deed.number: 0})
        players[seat] = replace(winner, cash=winner.cash - price, holdings=holdings)
        return replace(self.position, players=tuple(players))


def run() -> Stored:
    dearest = max(EDITION.deeds, key=lambda deed: deed.price)
    lots = {key: group.squares for key, group in EDITION.groups.items()} | {"dearest": [dearest]}
    figures = {
        "players": PLAYERS,
        "rounds": [ROUNDS[0], ROUNDS[-1]],
        "played_rounds": PLAYED_ROUNDS,
        "lots": {
            key: _priced(auctions(deeds, SAMPLE, SEED + number))
            for number, (key, deeds) in enumerate(lots.items())
        },
    }
    return measured(figures, SEED, "scripts/regenerate early-auctions")


def auctions(deeds: Sequence[Square], size: int, seed: int) -> list[Auction]:
    """Each from a game of its own, for one of these deeds, between two who can pay in cash."""
    random = Random(seed)

    def auction_in(position: Position) -> Auction | None:
        deed, sides = random.choice(deeds), random.sample(range(PLAYERS), 2)
        others = {square.number for square in EDITION.groups[deed.group].squares} - {deed.number}
        held = [player.holdings.deeds.keys() for player in position.players]
        is_plain = not any(deed.number in own or others <= own for own in held)
        can_pay = all(position.players[seat].cash >= deed.price + PRICE_GAP for seat in sides)
        return Auction(position, deed, *sides) if is_plain and can_pay else None

    positions = map(position_in, stopped_games([VARIED] * PLAYERS, ROUNDS, seed))
    return list(islice(filter(None, map(auction_in, positions)), size))


def _priced(cases: Sequence[Auction]) -> dict[str, Any]:
    """The gain from winning at list price, and the price at which a straight line has it gone."""
    with open_arena() as arena:
        gains = np.array(list(arena.workers.map(_gains, cases, range(len(cases)))))
    price = np.mean([case.deed.price for case in cases])

    def figures(some: Array) -> tuple[float, float]:
        cheap, dear = some.mean(axis=0)
        return cheap, price + PRICE_GAP * cheap / (cheap - dear)

    picks = np.random.default_rng(SEED).integers(len(cases), size=(RESAMPLES, len(cases)))
    again = np.quantile([figures(gains[some]) for some in picks], [0.025, 0.975], axis=0)
    gain, most = np.vstack([figures(gains), again]).T
    return {
        "positions": len(cases),
        "price": round(price),
        "cash": round(np.mean([case.position.players[case.bidder].cash for case in cases])),
        "gain": gain.round(5),
        "most": list(map(round, most)),
    }


def _gains(case: Auction, number: int) -> list[float]:
    """At each price, what winning adds to a chance of winning the game: the mean of both sides."""
    sides, gains = [case.bidder, case.rival], []
    for price in case.deed.price, case.deed.price + PRICE_GAP:
        won, lost = (
            one_trial(case.won_by(seat, price), _VARIED, [None], PLAYED_ROUNDS, number)[0]
            for seat in sides
        )
        gains.append(float((won - lost)[sides] @ [0.5, -0.5]))
    return gains
