"""The advice as it is obeyed, against whole games that the adviser took no part in."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random
from typing import Any

import numpy as np

from monocalc.engine.adviser.estimates import WHOLE_GAME
from monocalc.engine.adviser.questions import add_answer, add_sales
from monocalc.engine.adviser.records import MADE, REFUSED, Study
from monocalc.engine.game.auctions import auction_deed
from monocalc.engine.game.codes import Action, Ask
from monocalc.engine.game.deeds import raisable
from monocalc.games.adviser import Adviser
from monocalc.games.trades import Trade
from monocalc.results.stored import Stored
from monocalc.rules.position import Position
from monocalc.rules.position_file import position_from
from monocalc.runtime.records import Array, clone
from monocalc.runtime.threads import cores
from recipes._bots import measured
from recipes._positions import EDITION, untraded_positions, varied_positions
from recipes._studies import results

SEED, PLAYERS = 2_800, 4
POSITIONS = {"building": 45, "bidding": 25, "jail": 30, "twins": 40}
LONG = range(100_000, 101_000)  # the numbers of the whole games, clear of the adviser's own
PRICE_GAP = 100  # on either side of the advised bid
BIDS = (1.0, 0.5, 0.75, 1.3, 2.0)  # that are tried, as shares of the advised one


def run() -> Stored:
    figures = {"games": len(LONG), **checked(POSITIONS, SEED)}
    figures["last_orange"] = [[cash, last_orange(cash)] for cash in (900, 1_500)]
    return measured(figures, SEED, "scripts/regenerate advice-checks")


def last_orange(cash: int) -> int:
    """The advised bid for a player who has the other two, this much cash, and nothing else."""
    hands = [(16, 18), (6, 11, 21, 31), (8, 13, 23, 37), (9, 14, 24, 27, 39)]
    players = [
        {"cash": 900 if seat else cash, "at": at, "deeds": {str(square): 0 for square in hand}}
        for seat, (hand, at) in enumerate(zip(hands, (19, 5, 15, 25), strict=True))
    ]
    return (
        Adviser(position_from({"players": players}))
        .ask(Ask.BID, 0, detail=19)
        .found.limits[0]
        .price
    )


def checked(counts: dict[str, int], seed: int) -> dict[str, Any]:
    bids = list(islice(_bids(seed), counts["bidding"]))
    regrets = {
        "building": list(islice(_moves(Ask.MANAGE, seed + 1), counts["building"])),
        "bidding": [regret for regret, _, _ in bids],
        "jail": list(islice(_moves(Ask.JAIL, seed + 2), counts["jail"])),
    }
    return {
        "regrets": {topic: np.round(found, 4) for topic, found in regrets.items()},
        "bid_errors": [error for _, error, _ in bids],
        "bid_margins": [margin for _, _, margin in bids],
        "twins": list(islice(twin_limits(seed), counts["twins"])),
    }


def _long_play(adviser: Adviser, study: Study) -> Array:
    """The asked player's chance after each option."""
    study.rounds = WHOLE_GAME
    with ThreadPoolExecutor(cores()) as workers:
        halves = workers.map(
            lambda numbers: results(adviser, study, numbers), (LONG[:500], LONG[500:])
        )
        return np.asarray(np.concatenate(list(halves)).mean(axis=0)[:, study.seat])


def _moves(asked: Ask, seed: int) -> Iterator[float]:
    """The regret of the advice, wherever there is a choice."""
    random = Random(seed)
    for position in varied_positions(PLAYERS, seed):
        adviser = Adviser(position)
        if (study := adviser.study(asked, random.randrange(PLAYERS))).count > 1:
            adviser.concluded(study)
            chances = _long_play(adviser, study)
            yield chances.max() - chances[study.base]


def _bids(seed: int) -> Iterator[tuple[float, int, int]]:
    """The regret of an advised bid, how far its limit is from that of long play, and its margin."""
    random = Random(seed)
    for position in varied_positions(PLAYERS, seed):
        owned = {square for player in position.players for square in player.holdings.deeds}
        if unsold := [deed.number for deed in EDITION.deeds if deed.number not in owned]:
            adviser, seat = Adviser(position), random.randrange(PLAYERS)
            adviser.concluded(study := adviser.study(Ask.BID, seat, detail=random.choice(unsold)))
            if not (limit := study.limits[study.seat]).is_moot:
                error = limit.price - long_limit(adviser, study)
                yield _regret_of_bid(adviser, study, limit.price), error, limit.margin


def long_limit(adviser: Adviser, study: Study) -> int:
    """Where a line through the gains at a lower and a higher price is level with losing."""
    limit, deed = study.limits[study.seat], EDITION.squares[study.opening.square]
    most = min(raisable(study.opening, adviser.board, study.seat), limit.rivals_most + 1)
    low, high = max(limit.price - PRICE_GAP, 0), min(limit.price + PRICE_GAP, most)
    gains = []
    for price in (low, high):
        add_sales(sale := clone(study), study.options[REFUSED].buyer, price)
        chances = _long_play(adviser, sale)
        gains.append(chances[MADE] - chances[REFUSED])
    even = low + (high - low) * gains[0] / max(gains[0] - gains[1], 1e-9)
    return round(min(max(even, deed.loan), most))


def _regret_of_bid(adviser: Adviser, study: Study, advised: int) -> float:
    """In an auction where the rivals bid as they see fit."""
    study, seat = clone(study), study.seat
    auction_deed(study.opening, adviser.board, study.opening.square)
    study.count, most = 0, raisable(study.opening, adviser.board, seat)
    for index, share in enumerate(BIDS):
        add_answer(study, Action.BID)
        study.options[index].answer.amount = min(round(share * advised), most)
    chances = _long_play(adviser, study)
    return float(chances.max() - chances[0])


def twin_limits(seed: int) -> Iterator[int]:
    """The larger of the two limits, in a swap of two streets with the same price and rents."""
    random = Random(seed)
    for position in untraded_positions(seed):
        if swaps := list(_twin_swaps(position)):
            sides = Adviser(position).judge(random.choice(swaps)).sides.values()
            yield max(abs(side.price) for side in sides if not side.is_out_of_reach)


def _twin_swaps(position: Position) -> Iterator[Trade]:
    hands = [player.holdings.deeds for player in position.players]
    owners = {
        square: seat for seat, hand in enumerate(hands) for square in hand if not hand[square]
    }
    for group in EDITION.colours:
        one, other = group.squares[:2]
        sides = {owners.get(one.number), owners.get(other.number)} - {None}
        if one.rents == other.rents and len(sides) == 2:
            yield Trade(owners[one.number], owners[other.number], (one.number, other.number))
