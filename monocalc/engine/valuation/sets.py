"""What each player has in each set, and in all of them together."""

import math

from monocalc.engine.valuation.records import (
    BEST_SWAP,
    BUILT_RENT,
    LOOSE_RENT,
    NEAR_SETS,
    OPEN_SETS,
    PIECES,
    PROMISE,
    REACH,
    REACH_LATER,
    REACH_SOON,
    SHARED_SETS,
    SUMMED,
    TRAFFIC,
    Odds,
    SetSurvey,
    Worksheet,
)
from monocalc.rules.board import HOTEL
from monocalc.rules.position import MORTGAGED, MOST_PLAYERS
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import single

_LEVELS = HOTEL - MORTGAGED + 1


@kernel
def survey_sets(sheet: Worksheet, odds: Odds) -> None:
    for group in range(odds.groups):
        if _has_changed(sheet, odds, group):
            _survey_set(sheet, odds, group)
    sheet.has_moved = False
    _add_up_the_sets(sheet, odds)
    _list_sets(sheet, odds)
    _pawn_idle_sets(sheet)


@kernel
def _has_changed(sheet: Worksheet, odds: Odds, group: int) -> bool:
    """Since a set was last surveyed. A deal changes few, and the rest need no second look."""
    found = sheet.sets[group]
    has_changed = sheet.has_moved and found.holders == 1 and found.unowned > 0
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        square = odds.deeds[index]
        seen = (sheet.owner[square] + MOST_PLAYERS) * _LEVELS + sheet.level[square]
        has_changed |= seen != sheet.seen[square]
        sheet.seen[square] = seen
    return has_changed


@kernel
def _survey_set(sheet: Worksheet, odds: Odds, group: int) -> None:
    found, buildings = sheet.sets[group], 0
    found.holders, found.unowned = 0, 0
    for seat in range(MOST_PLAYERS):
        if found.held[seat]:
            stake, found.held[seat] = found.stakes[seat], 0
            stake.loans = stake.lifts = stake.sunk = stake.assets = 0.0
            for feature in range(SUMMED):
                stake.facts[feature] = 0.0
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        square = odds.deeds[index]
        owner = sheet.owner[square]
        if owner < 0:
            found.unowned += 1
            continue
        if found.held[owner] == 0:
            found.holders, found.first, found.last = found.holders + 1, found.last, owner
        found.held[owner] += 1
        stake = found.stakes[owner]
        if sheet.level[square] == MORTGAGED:
            stake.lifts += odds.loan[square] + odds.interest[square]
            stake.assets += odds.price[square] / 2
        else:
            buildings += sheet.level[square]
            stake.loans += odds.loan[square]
            stake.assets += odds.price[square]
    if group < odds.colours and found.holders == 1 and found.unowned == 0:
        stake, found.built = found.stakes[found.last], buildings / odds.set_size[group]
        found.lent, stake.loans = stake.loans, 0.0
        stake.sunk = found.lent + int(found.built * odds.storey[group] / 2)
        stake.assets += found.built * odds.storey[group]
        stake.facts[BUILT_RENT] = set_rent(odds, group, found.built)
        stake.facts[TRAFFIC] = odds.traffic[group]
        stake.facts[PROMISE] = odds.set_rent[group][HOTEL]
    else:
        _survey_pieces(sheet, odds, group, found)


@kernel
def _survey_pieces(sheet: Worksheet, odds: Odds, group: int, found: SetSurvey) -> None:
    strength, size, unowned = odds.strength[group], odds.set_size[group], found.unowned
    for seat in range(sheet.players):
        held, facts = found.held[seat], found.stakes[seat].facts
        if held:
            facts[LOOSE_RENT] = facts[PROMISE] = odds.loose_rent[odds.first_deed[group] + held - 1]
            facts[PIECES] = strength * held / size
            if found.holders == 1 and unowned:
                facts[OPEN_SETS] = strength / (unowned * unowned)
                facts[PROMISE] += odds.set_rent[group][HOTEL] * _finds(sheet, odds, group, seat)
            if found.holders == 2:
                facts[SHARED_SETS] = strength / (1 + unowned)
                facts[NEAR_SETS] = strength * (held == size - 1)


@kernel
def _finds(sheet: Worksheet, odds: Odds, group: int, seat: int) -> float:
    """The chance that a player is the first to land on every unsold deed of a set."""
    chance = 1.0
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        square = odds.deeds[index]
        if sheet.owner[square] < 0:
            unsold, found = 1.0, 0.0
            for order in range(sheet.count):
                player = sheet.seats[order]
                lands = unsold * min(odds.next_turn[sheet.at[player] * odds.places + square], 1.0)
                unsold, found = unsold - lands, found + lands * (player == seat)
            chance *= found + unsold / sheet.count
    return chance


@kernel
def set_rent(odds: Odds, group: int, level: float) -> float:
    """What a complete set earns in a rival's turn, with so many buildings a street on average."""
    whole = min(int(level), HOTEL - 1)
    low, high = odds.set_rent[group][whole], odds.set_rent[group][whole + 1]
    return low + (level - whole) * (high - low)


@kernel
def _add_up_the_sets(sheet: Worksheet, odds: Odds) -> None:
    for seat in range(sheet.players):
        total, facts = sheet.stakes[seat], sheet.facts[seat]
        loans = lifts = sunk = assets = 0.0
        for feature in range(SUMMED):
            facts[feature] = 0.0
        for group in range(odds.groups):
            stake = sheet.sets[group].stakes[seat]
            loans, lifts = loans + stake.loans, lifts + stake.lifts
            sunk, assets = sunk + stake.sunk, assets + stake.assets
            for feature in range(SUMMED):
                facts[feature] = single(facts[feature]) + single(stake.facts[feature])
        total.loans, total.lifts, total.sunk, total.assets = loans, lifts, sunk, assets
        facts[BEST_SWAP] = facts[REACH] = facts[REACH_SOON] = facts[REACH_LATER] = 0.0
        sheet.budget[seat] = math.inf


@kernel
def _is_split(found: SetSurvey) -> bool:
    return found.holders == 2 and found.unowned == 0


@kernel
def _list_sets(sheet: Worksheet, odds: Odds) -> None:
    """The complete colour sets, and each player's best pair of those that could be swapped."""
    sheet.completes, sheet.unowned = 0, 0
    for group in range(odds.groups):
        found, slot = sheet.sets[group], sheet.completes
        sheet.unowned += found.unowned
        if group < odds.colours and found.holders == 1 and found.unowned == 0:
            sheet.complete[slot], sheet.landlord[slot] = group, found.last
            sheet.built[slot], sheet.to_lift[slot] = found.built, found.stakes[found.last].lifts
            sheet.completes += 1
        for earlier in range(group if group < odds.colours and _is_split(found) else 0):
            other = sheet.sets[earlier]
            if _is_split(other) and other.held[found.first] and other.held[found.last]:
                swap = (odds.strength[group] + odds.strength[earlier]) / 2
                for seat in (found.first, found.last):
                    sheet.facts[seat][BEST_SWAP] = max(sheet.facts[seat][BEST_SWAP], swap)


@kernel
def _pawn_idle_sets(sheet: Worksheet) -> None:
    """Count a bare set as mortgaged, and its loans as spare, if its owner has another to build."""
    for slot in range(sheet.completes):
        owner, is_idle = sheet.landlord[slot], False
        for other in range(0 if sheet.built[slot] else sheet.completes):
            is_idle |= sheet.landlord[other] == owner and (other < slot or sheet.built[other] > 0)
        if is_idle:
            lent = sheet.sets[sheet.complete[slot]].lent
            sheet.stakes[owner].loans += lent
            sheet.stakes[owner].sunk -= lent
            sheet.to_lift[slot] += lent
