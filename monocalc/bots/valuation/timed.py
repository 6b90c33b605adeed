"""The valuation of a timed game: as the clock runs down, net worth takes over from the network."""

import math

from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.play.compiled.marks import kernel

# Chosen to foretell the winners of timed games, and to win against experts that ignore the clock.
# Counting net worth from the start makes the expert sell its deeds too readily, and it wins less.
HORIZON = 14.0  # the rounds left at which net worth begins to count
FULL_TRUST = 3.0  # with fewer rounds left, the network's score counts for less
WORTH_WEIGHT, LAST_TURNS = 1.0, 0.2
LEAST_SWING = 0.6  # units: from salary, taxes, cards and small rents
_HOPELESS = 100.0  # keeps a score within what `exp` takes


@kernel
def _swing(sheet: Worksheet, odds: Odds) -> float:
    """The standard deviation of what a round adds to a player's worth, in units."""
    variance = 0.0
    for slot in range(sheet.completes):
        rent, visits = (
            sheet.reached[slot] / odds.unit,
            odds.traffic[sheet.complete[slot]] / odds.unit,
        )
        variance += rent * rent / visits if visits else 0.0
    # Each rival may land on a set, and each rent moves the worth of two players.
    return math.sqrt(LEAST_SWING * LEAST_SWING + 2 * variance * (1 - 1 / sheet.count))


@kernel
def mind_the_clock(sheet: Worksheet, odds: Odds) -> None:
    """Blend each player's net worth into their score.

    A lead is worth less the more luck is still to come: with higher rents, and with more rounds.
    """
    left, richest = sheet.rounds_left, -math.inf
    trust, luck = min(left / FULL_TRUST, 1.0), _swing(sheet, odds) * math.sqrt(left + LAST_TURNS)
    weight = WORTH_WEIGHT * max(1 - left / HORIZON, 0.0) / luck / odds.unit
    for order in range(sheet.count):
        seat = sheet.seats[order]
        richest = max(richest, sheet.cash[seat] + sheet.stakes[seat].assets)
    for order in range(sheet.count):
        seat = sheet.seats[order]
        behind = weight * (richest - sheet.cash[seat] - sheet.stakes[seat].assets)
        sheet.chance[seat] = trust * sheet.chance[seat] - min(behind, _HOPELESS)
