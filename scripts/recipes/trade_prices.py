"""What the model says that deeds are worth, in positions from games before any trade.

A *sale* is one deed, from a player who holds no other of its set. A *swap* is two sales that each
complete a colour set. Games are played until every kind has come up often enough.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from monocalc.bots.valuation import prices
from monocalc.bots.valuation.network import shipped
from monocalc.bots.valuation.odds import odds_of
from monocalc.bots.valuation.valuer import Trade, Valuer, view_of
from monocalc.game.position import Position
from monocalc.play.engine.records import Game
from monocalc.play.intervals import quantile
from monocalc.play.stored import Stored
from recipes._bots import measured
from recipes._positions import EDITION, position_in, stopped_games

SEED = 7_100
SAMPLE, SMALL_SAMPLE = 200, 100  # positions for each figure
PLAYERS, ROUNDS = 4, range(10, 26)
COMPARED = ("light_blue", "orange", "green")  # as cash, stage and players vary
CASH, STAGES, TABLES = (100, 300, 600, 1000, 1500, 2500), (6, 12, 20, 30), (2, 3, 4, 6)

COLOURS = [group.key for group in EDITION.colours]
Key = tuple[Any, ...]


class Sale(NamedTuple):
    group: str
    held: int  # by the buyer, before it
    trade: Trade


def run() -> Stored:
    every = [(key, held) for key, g in EDITION.groups.items() for held in range(len(g.squares))]
    last = [_last(key) for key in COMPARED]
    worth = _sample(_sales, every, SAMPLE, PLAYERS, ROUNDS)
    swaps = _sample(_swaps, list(combinations(COLOURS, 2)), SMALL_SAMPLE, PLAYERS, ROUNDS)
    turns = range(ROUNDS.start * PLAYERS, ROUNDS.stop * PLAYERS)
    varied = {
        "cash": {
            cash: {
                key: [_with_cash(*case, cash) for case in worth[key][:SMALL_SAMPLE]] for key in last
            }
            for cash in CASH
        },
        "round": {stage: _sample(_sales, last, SMALL_SAMPLE, PLAYERS, [stage]) for stage in STAGES},
        "players": {
            size: _sample(_sales, last, SMALL_SAMPLE, size, [turn // size for turn in turns])
            for size in TABLES
        },
    }
    figures = {
        "players": PLAYERS,
        "rounds": [ROUNDS[0], ROUNDS[-1]],
        "worth": [{"group": g, "held": n, **_priced(cases)} for (g, n), cases in worth.items()],
        "swaps": [{"group": a, "against": b, **_priced(cases)} for (a, b), cases in swaps.items()],
        "blocking": [{"group": key, **_at_list_price(worth[_last(key)])} for key in COLOURS],
        "factors": [
            {"factor": factor, "value": value, "group": group, **_priced(cases)}
            for factor, samples in varied.items()
            for value, sample in samples.items()
            for (group, _), cases in sample.items()
        ],
    }
    return measured(figures, SEED, "scripts/regenerate trade-prices")


def _last(group: str) -> Key:
    return group, len(EDITION.groups[group].squares) - 1


def _possible_sales(game: Game) -> Iterator[Sale]:
    owner, level = (game[name][: len(EDITION.squares)].tolist() for name in ("owner", "level"))
    for key, group in EDITION.groups.items():
        owners = [owner[deed.number] for deed in group.squares]
        if not any(level[deed.number] for deed in group.squares):
            for seller, deed in zip(owners, group.squares, strict=True):
                for buyer in (
                    range(game.players) if seller >= 0 and owners.count(seller) == 1 else ()
                ):
                    if buyer != seller:
                        yield Sale(key, owners.count(buyer), Trade(buyer, seller, (deed.number,)))


def _sales(game: Game) -> Iterator[tuple[Key, Trade]]:
    return (((sale.group, sale.held), sale.trade) for sale in _possible_sales(game))


def _swaps(game: Game) -> Iterator[tuple[Key, Trade]]:
    completing = [s for s in _possible_sales(game) if (s.group, s.held) == _last(s.group)]
    for (got, _, one), (given, _, other) in permutations(completing, 2):
        if (one.proposer, one.partner) == (other.partner, other.proposer):
            yield (got, given), replace(one, deeds=one.deeds + other.deeds)


Case = tuple[Position, Trade]


def _sample(
    find: Callable[[Game], Iterator[tuple[Key, Trade]]],
    kinds: Sequence[Key],
    size: int,
    players: int,
    rounds: Sequence[int],
) -> dict[Key, list[Case]]:
    """So many cases of each kind, with at most one of a kind from any game."""
    cases: dict[Key, list[Case]] = {kind: [] for kind in kinds}
    random = Random(SEED)
    for game in stopped_games(["holder"] * players, rounds, SEED):
        found = defaultdict(list)
        for kind, trade in find(game):
            if kind in cases and len(cases[kind]) < size:
                found[kind].append(trade)
        if found:
            position = position_in(game)
            for kind, trades in found.items():
                cases[kind].append((position, random.choice(trades)))
            if min(map(len, cases.values())) == size:
                break
    return cases


def _with_cash(position: Position, trade: Trade, cash: int) -> Case:
    players = list(position.players)
    players[trade.proposer] = replace(players[trade.proposer], cash=cash)
    return replace(position, players=tuple(players)), trade


def _limits(position: Position, trade: Trade) -> tuple[int, int]:
    """`least` and `most` of `Valuer.judge`, in half its time."""
    view, odds = view_of(position, shipped()), odds_of(EDITION)
    prices.take_stock(view, odds)
    deal = SimpleNamespace(**vars(trade), count=len(trade.deeds))
    return prices.limits(view, odds, deal, trade.proposer)[:2]


def _priced(cases: Sequence[Case]) -> dict[str, Any]:
    least, most = np.array([_limits(*case) for case in cases]).T
    fair = (least + most) // 2
    cash = np.array([[p.players[seat].cash for seat in (t.proposer, t.partner)] for p, t in cases])
    return {
        "positions": len(cases),
        "cash": _median(cash[:, 0])[0],
        "per_cash_lead": round(float(np.polyfit(cash[:, 0] - cash[:, 1], fair, 1)[0]), 3),
        "least": _median(least),
        "most": _median(most),
        "fair": _median(fair),
        "both_gain": float(np.mean(least <= most)),
    }


def _median(amounts: Any) -> list[int]:
    """With its 95% interval."""
    lowest = int(amounts.min())
    return [lowest + end for end in quantile(np.bincount(amounts - lowest).tolist(), 0.5)]


def _at_list_price(cases: Sequence[Case]) -> dict[str, Any]:
    """The mean change in chances from selling at list price, each with its standard error."""
    changes = []
    for position, trade in cases:
        valuer, price = Valuer(position), EDITION.squares[trade.deeds[0]].price
        change = np.subtract(valuer.after(replace(trade, pay=price)), valuer.chances)
        buyer, seller = change[trade.proposer], change[trade.partner]
        changes.append((buyer, seller, -(buyer + seller) / (len(change) - 2)))
    errors = np.std(changes, axis=0, ddof=1) / np.sqrt(len(changes))
    pairs = np.round([np.mean(changes, axis=0), errors], 5).T
    return dict(zip(("buyer", "seller", "other"), pairs, strict=True))
