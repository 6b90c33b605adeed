"""The adviser's processor time, against the plain loop."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import process_time

from recipes._positions import EDITION, untraded_positions, varied_positions

from benchmarks.measuring import Result, beside_plain_loop
from monocalc.cli.advice import position_text
from monocalc.engine.game.codes import Ask
from monocalc.games.adviser import Adviser
from monocalc.games.trades import Trade
from monocalc.rules.position import Position

SEED, POSITIONS = 2_900, 6  # of each kind


def measure() -> Iterator[Result]:
    kinds = untraded_positions(SEED), varied_positions(4, SEED)
    positions = [position for kind in kinds for position in islice(kind, POSITIONS)]
    works: list[tuple[str, Callable[[Position], object], int]] = [
        ("The most to bid", _bid, 2),
        ("The verdict on a trade", _trade, 3),
        ("All of one player's advice", lambda position: position_text(Adviser(position), [0]), 4),
    ]
    for name, work, at_most in works:
        slowest, [roll] = (
            max(_seconds(work, position) for position in positions),
            beside_plain_loop(),
        )
        detail = (
            f"{slowest:.2f} s on all cores together, in the slowest of {len(positions)} positions"
        )
        yield Result(name, slowest / roll / 1e6, "million rolls of the plain loop", detail, at_most)
    shares = [_closing_and_whole(position) for position in positions]
    closing, whole = map(sum, zip(*shares, strict=True))
    detail = (
        f"{1000 * closing / len(shares):.1f} ms for all that follows the trials, words included"
    )
    yield Result("Reasons", closing / whole, "× the whole answer", detail, at_most=0.1)


def _closing_and_whole(position: Position) -> tuple[float, float]:
    """An adviser plays no trials twice, so a second answer takes only what follows them."""
    adviser = Adviser(position)
    whole, again = (_seconds(lambda _: adviser.ask(Ask.JAIL), position) for _ in range(2))
    return again, whole


def _seconds(work: Callable[[Position], object], position: Position) -> float:
    start = process_time()
    work(position)
    return process_time() - start


def _bid(position: Position) -> None:
    owned = {square for player in position.players for square in player.holdings.deeds}
    for deed in [deed for deed in EDITION.deeds if deed.number not in owned][:1]:
        Adviser(position).ask(Ask.BID, 0, detail=deed.number)


def _trade(position: Position) -> None:
    """The first two players swap a deed each."""
    hands = [player.holdings.deeds for player in position.players[:2]]
    built = {EDITION.squares[s].group for hand in hands for s in hand if hand[s] > 0}
    loose = ([s for s in hand if EDITION.squares[s].group not in built] for hand in hands)
    if deeds := tuple(square for hand in loose for square in hand[:1]):
        Adviser(position).judge(Trade(0, 1, deeds))
