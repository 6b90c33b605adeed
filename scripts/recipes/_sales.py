"""Trades that are there to be made, in positions from games in which nobody has traded.

A *sale* is one deed, from a player who holds no other of its set. A *swap* is two sales that each
complete a colour set. Games are played until every kind has come up often enough.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from monocalc.engine.game.records import State
from monocalc.games.trades import Trade, Valuer
from monocalc.rules.position import Position
from recipes._positions import EDITION, position_in, stopped_games

SEED, SAMPLE = 7_100, 200  # positions for each figure
PLAYERS, ROUNDS = 4, range(10, 26)
COLOURS = [group.key for group in EDITION.colours]
Key = tuple[Any, ...]
Case = tuple[Position, Trade]


class Sale(NamedTuple):
    group: str
    held: int  # by the buyer, before it
    trade: Trade


def last_of(group: str) -> Key:
    return group, len(EDITION.groups[group].squares) - 1


def sales_in(game: State) -> Iterator[tuple[Key, Trade]]:
    return (((sale.group, sale.held), sale.trade) for sale in _possible_sales(game))


def swaps_in(game: State) -> Iterator[tuple[Key, Trade]]:
    completing = [s for s in _possible_sales(game) if (s.group, s.held) == last_of(s.group)]
    for (got, _, one), (given, _, other) in permutations(completing, 2):
        if (one.proposer, one.partner) == (other.partner, other.proposer):
            yield (got, given), replace(one, deeds=one.deeds + other.deeds)


def sample(
    find: Callable[[State], Iterator[tuple[Key, Trade]]],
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


def with_cash(position: Position, trade: Trade, cash: int) -> Case:
    """The same case, with so much in the buyer's hand."""
    players = list(position.players)
    players[trade.proposer] = replace(players[trade.proposer], cash=cash)
    return replace(position, players=tuple(players)), trade


def limits_of(position: Position, trade: Trade) -> tuple[int, int]:
    verdict = Valuer(position).judge(trade)
    return verdict.least, verdict.most


def _possible_sales(game: State) -> Iterator[Sale]:
    owner, level = game.owner, game.level
    for key, group in EDITION.groups.items():
        owners = [owner[deed.number] for deed in group.squares]
        if not any(level[deed.number] for deed in group.squares):
            for seller, deed in zip(owners, group.squares, strict=True):
                for buyer in (
                    range(game.players) if seller >= 0 and owners.count(seller) == 1 else ()
                ):
                    if buyer != seller:
                        yield Sale(key, owners.count(buyer), Trade(buyer, seller, (deed.number,)))
