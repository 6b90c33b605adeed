"""The valuation of a timed game: as the clock runs down, net worth takes over from the network."""

import math

from monocalc.bots.valuation.records import Odds, Worksheet
from monocalc.game.holdings import MORTGAGED
from monocalc.play.compiled.marks import kernel

# Chosen to foretell the winners of timed games, and to win against experts that ignore the clock.
# Counting net worth from the start makes the expert sell its deeds too readily, and it wins less.
HORIZON = 14.0  # the rounds left at which net worth begins to count
FULL_TRUST = 3.0  # with fewer rounds left, the network's score counts for less
WORTH_WEIGHT, LAST_TURNS = 0.7, 0.2
_HOPELESS = 100.0  # keeps a score within what `exp` takes


@kernel
def count_assets(sheet: Worksheet, odds: Odds) -> None:
    for seat in range(sheet.players):
        sheet.assets[seat] = 0.0
    for index in range(odds.first_deed[odds.groups]):
        square = odds.deeds[index]
        owner, level, group = sheet.owner[square], sheet.level[square], odds.set_of[square]
        if owner >= 0 and level == MORTGAGED:
            sheet.assets[owner] += odds.price[square] / 2
        elif owner >= 0:
            buildings = level * odds.storey[group] / odds.set_size[group]
            sheet.assets[owner] += odds.price[square] + buildings


@kernel
def mind_the_clock(sheet: Worksheet, odds: Odds) -> None:
    """Blend each player's net worth into their score.

    A lead is worth less the more rounds of luck are still to come, as the square root of those.
    """
    left, richest = sheet.rounds_left, -math.inf
    trust = min(left / FULL_TRUST, 1.0)
    weight = WORTH_WEIGHT * max(1 - left / HORIZON, 0.0) / math.sqrt(left + LAST_TURNS) / odds.unit
    for order in range(sheet.count):
        seat = sheet.seats[order]
        richest = max(richest, sheet.cash[seat] + sheet.assets[seat])
    for order in range(sheet.count):
        seat = sheet.seats[order]
        behind = min(weight * (richest - sheet.cash[seat] - sheet.assets[seat]), _HOPELESS)
        sheet.chance[seat] = trust * sheet.chance[seat] - behind
