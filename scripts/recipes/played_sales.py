"""What deeds prove worth in play: the price at which both sides of a deal gain alike.

Varied tables play each position on with no deal, and with the deal at a low and at a high price,
on the same dice. The model only says which two prices to try.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from monocalc.engine.adviser.estimates import WHOLE_GAME
from monocalc.games.roster import VARIED, new_bot
from monocalc.games.trades import Valuer
from monocalc.money.plans import most_to_raise
from monocalc.results.stored import Stored
from monocalc.runtime.records import Array, filled
from recipes._bots import measured, open_arena
from recipes._positions import EDITION
from recipes._sales import (
    COLOURS,
    PLAYERS,
    ROUNDS,
    SEED,
    Case,
    last_of,
    sales_in,
    sample,
    swaps_in,
    with_cash,
)
from recipes._studies import one_trial

LAST_DEEDS, RAILROADS, OTHER_DEEDS, SWAPS, BY_CASH = 1_200, 1_500, 500, 200, 300  # positions a kind
PLAYED_ROUNDS = 15  # after which the model says who is winning
PRICE_GAP = 200  # on either side of the model's price
CASH = (200, 600, 1_200, 2_500)
RESAMPLES = 1_000
# Other tables, to set beside those: the positions for each last deed, and the rounds played on.
OTHER_TABLES = {"expert": (600, PLAYED_ROUNDS), "hoarder": (300, WHOLE_GAME)}


class Played(NamedTuple):
    """By position, and then by price: low, high, and for some the list price."""

    paid: Array
    gains: Array  # in the chances of the seller, the buyer and each onlooker


def run() -> Stored:
    last = sample(sales_in, list(map(last_of, COLOURS)), LAST_DEEDS, PLAYERS, ROUNDS)
    lines = sample(sales_in, [("railroad", held) for held in range(4)], RAILROADS, PLAYERS, ROUNDS)
    long_sets = [key for key in COLOURS if last_of(key)[1] == 2]
    others = [
        sample(sales_in, [(key, held) for key in long_sets], OTHER_DEEDS, PLAYERS, ROUNDS)
        for held in range(2)
    ]
    swaps = sample(swaps_in, list(combinations(COLOURS, 2)), SWAPS, PLAYERS, ROUNDS)
    some = [case for cases in last.values() for case in cases[:BY_CASH]]
    figures = {
        "players": PLAYERS,
        "rounds": [ROUNDS[0], ROUNDS[-1]],
        "played_rounds": PLAYED_ROUNDS,
        "sets": [_last_deed(key, cases) for (key, _), cases in last.items()],
        "tables": {
            bot: [
                {"group": key, **_pooled(cases[:size], bot, rounds)}
                for (key, _), cases in last.items()
            ]
            for bot, (size, rounds) in OTHER_TABLES.items()
        },
        "railroads": list(map(_pooled, lines.values())),
        "others": [_pooled([case for cases in kind.values() for case in cases]) for kind in others],
        "cash": [_pooled([with_cash(*case, cash) for case in some]) for cash in CASH],
        "swaps": [{"group": a, "against": b, **_swap(cases)} for (a, b), cases in swaps.items()],
    }
    return measured(figures, SEED, "scripts/regenerate played-sales")


def _pooled(
    cases: Sequence[Case], bot: str = VARIED, rounds: int = PLAYED_ROUNDS
) -> dict[str, Any]:
    return _priced(cases, _play(cases, bot, rounds))


def _priced(cases: Sequence[Case], played: Played) -> dict[str, Any]:
    picks = np.random.default_rng(SEED).integers(len(cases), size=(RESAMPLES, len(cases)))
    again = [_even_prices(Played(played.paid[some], played.gains[some])).mean() for some in picks]
    even = _even_prices(played).mean(), *np.quantile(again, [0.025, 0.975])
    return {
        "positions": len(cases),
        "price": round(np.mean([EDITION.squares[trade.deeds[0]].price for _, trade in cases])),
        "cash": round(np.mean([position.players[t.proposer].cash for position, t in cases])),
        "even": list(map(round, even)),
    }


def _last_deed(group: str, cases: Sequence[Case]) -> dict[str, Any]:
    """With each player's mean gain from a sale at list price, and its standard error."""
    played = _play(cases, at_list_price=True)
    gains = played.gains[:, -1]
    listed = np.column_stack([gains.mean(axis=0), gains.std(axis=0, ddof=1) / np.sqrt(len(cases))])
    return {"group": group, **_priced(cases, played), "list": listed.round(5)}


def _swap(cases: Sequence[Case]) -> dict[str, Any]:
    played = _play(cases)
    leads = [p.players[trade.proposer].cash - p.players[trade.partner].cash for p, trade in cases]
    slope = np.polyfit(leads, _even_prices(played), 1)[0]
    return {**_priced(cases, played), "per_cash_lead": round(float(slope), 3)}


def _even_prices(played: Played) -> Array:
    """For each position: its middle price, moved by the buyer's lead at the average slope."""
    paid, lead = played.paid[:, :2], played.gains[:, :2, 1] - played.gains[:, :2, 0]
    slope = np.diff(lead.mean(axis=0)) / np.diff(paid.mean(axis=0))
    return np.asarray(paid.mean(axis=1) - lead.mean(axis=1) / slope)


def _play(
    cases: Sequence[Case],
    bot: str = VARIED,
    rounds: int = PLAYED_ROUNDS,
    at_list_price: bool = False,
) -> Played:
    seated = filled(new_bot(bot), {"net": new_bot(VARIED).net})

    def play(number: int) -> tuple[list[int], Array]:
        position, trade = cases[number]
        verdict, sides = Valuer(position).judge(trade), (trade.partner, trade.proposer)
        players = (position.players[seat] for seat in sides)
        sellers, buyers = (player.cash + most_to_raise(player.holdings) for player in players)
        loans = sum(EDITION.squares[deed].loan for deed in trade.deeds)
        middle = (verdict.least + verdict.most) // 2
        wanted = [middle - PRICE_GAP, middle + PRICE_GAP]
        wanted += [EDITION.squares[trade.deeds[0]].price] * at_list_price
        paid = np.clip(wanted, min(loans - sellers, 0), buyers).tolist()
        deals = [None, *(replace(trade, pay=price).offer() for price in paid)]
        before, *after = one_trial(position, seated, deals, rounds, number)
        gains = (np.array(after) - before)[:, sides]
        return paid, np.column_stack([gains, -gains.sum(axis=1) / (PLAYERS - 2)])

    with open_arena() as arena:
        paid, gains = zip(*arena.workers.map(play, range(len(cases))), strict=True)
    return Played(np.array(paid), np.array(gains))
