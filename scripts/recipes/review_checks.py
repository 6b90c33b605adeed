"""Does the review find planted blunders, spare good play, and rank the levels?"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from random import Random
from statistics import fmean, stdev
from typing import Any

from monocalc.games.lineup import line_up
from monocalc.games.match import Match
from monocalc.games.moves import Deal, Move
from monocalc.games.review import Review
from monocalc.games.roster import LEVELS
from monocalc.intervals import Z95
from monocalc.results.stored import Stored
from monocalc.runtime.threads import cores
from recipes._bots import measured

SEED, GAMES, BLUNDERS = 8_100, 50, 50
# A bad move is a blunder if it loses this much in whole games, which the review takes no part in.
BLUNDER, ROLLOUTS = 0.08, 500
_LATEST_ROUND = 25


def run() -> Stored:
    figures = {
        "games": GAMES,
        "levels": {level: reviewed(level, GAMES, SEED) for level in LEVELS},
        "blunder": BLUNDER,
        "planted": BLUNDERS,
        "found": sum(islice(planted(SEED + 1), BLUNDERS)),
    }
    return measured(figures, SEED, "scripts/regenerate review-checks")


def reviewed(level: str, games: int, seed: int) -> dict[str, Any]:
    """One bot against three experts, in each seat by turns."""

    def played(number: int) -> Match:
        match = Match(line_up([level, *["expert"] * 3], seed, None, None, {}), number)
        match.play()
        return match

    decisions, mistakes, losses = 0, 0, []
    with ThreadPoolExecutor(cores()) as pool:
        matches = list(pool.map(played, range(games)))
    for match in matches:
        verdicts = list(Review(match, match.number % 4).verdicts())
        costs = [verdict.grade.loss for verdict in verdicts if verdict.grade.is_mistake]
        decisions, mistakes = decisions + len(verdicts), mistakes + len(costs)
        losses.append(sum(costs))
    margin = Z95 * stdev(losses) / games**0.5
    return {"decisions": decisions, "mistakes": mistakes, "loss": fmean(losses), "margin": margin}


def planted(seed: int) -> Iterator[bool]:
    """For blunder after blunder, each in its own game of experts: whether the review finds it."""
    for number in count():
        random = Random(f"{seed} {number}")
        plant, start = _PLANTS[number % len(_PLANTS)], random.randint(1, _LATEST_ROUND)
        match, made = Match(line_up(["expert"] * 4, seed, None, None, {}), number), 0
        while not match.over:
            seat, spoiled = match.state.actor, match.copy() if match.state.rounds >= start else None
            if spoiled and plant(spoiled, random):
                if _loss(match, spoiled, seat) >= BLUNDER:
                    spoiled.play()
                    yield _is_found(Review(spoiled, seat), made)
                break
            match.apply(match.choice())
            made += 1


def _loss(before: Match, after: Match, seat: int) -> float:
    with ThreadPoolExecutor(2) as pool:
        was, now = pool.map(lambda game: game.rollout(ROLLOUTS)[seat].chance, (before, after))
    return float(was - now)


def _is_found(review: Review, move: int) -> bool:
    verdicts = (review.verdict(d) for d in review.decisions if d.first <= move <= d.last)
    return any(verdict and verdict.grade.is_mistake for verdict in verdicts)


# Each of these makes a bad move if it can, and says whether it did.


def _take_a_bad_offer(match: Match, _: Random) -> bool:
    is_bad = match.view.asked == "reply" and match.choice().action != "accept"
    if is_bad:
        match.apply(Move("accept"))
    return is_bad


def _deal(match: Match, deal: Deal) -> bool:
    offer = Move("offer", deal=deal)
    if match.view.asked != "manage" or match.view.fault(offer):
        return False
    match.apply(offer)
    match.apply(reply := match.choice())
    return reply.action == "accept"


def _give_a_deed_away(match: Match, random: Random) -> bool:
    view, deed = match.view, random.choice(match.edition.deeds).number
    return _deal(match, Deal(random.choice(view.standing), give=[deed], pay=-1))


def _pay_everything_for_a_deed(match: Match, random: Random) -> bool:
    view, deed = match.view, random.choice(match.edition.deeds).number
    return _deal(match, Deal(random.choice(view.standing), get=[deed], pay=view.cash[view.seat]))


def _sell_every_building(match: Match, _: Random) -> bool:
    sold = 0
    while match.view.asked == "manage" and (
        sales := [move for move in match.view.legal if move.action == "sell"]
    ):
        match.apply(sales[0])
        sold += 1
    if sold:
        match.apply(Move("pass"))
    return sold > 0


def _let_a_deed_go(match: Match, _: Random) -> bool:
    """At an auction in which the expert would have bid well above the list price."""
    view = match.view
    price = match.edition.squares[view.square or 0].price
    is_prized = view.asked == "bid" and match.choice().amount > 2 * price
    if is_prized:
        match.apply(Move("pass"))
    return is_prized


def _bid_recklessly(match: Match, _: Random) -> bool:
    """All that it can raise. It is a blunder by what it risks, so a rival bids nearly as much."""
    view = match.view
    if view.asked != "bid" or (most := view.amount or 0) < 4 * match.choice().amount:
        return False
    match.apply(Move("bid", amount=most))
    while match.view.asked == "bid":
        bid = min(most - 1, match.view.amount or 0)
        match.apply(Move("bid", amount=bid) if bid > 0 else Move("pass"))
    return True


_PLANTS: tuple[Callable[[Match, Random], bool], ...] = (
    _take_a_bad_offer,
    _give_a_deed_away,
    _pay_everything_for_a_deed,
    _sell_every_building,
    _let_a_deed_go,
    _bid_recklessly,
)
