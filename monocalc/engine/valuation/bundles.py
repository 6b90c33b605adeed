"""Which deals are worth a look. A *lot* is all that one player holds of one set."""

from monocalc.engine.game.codes import NONE
from monocalc.engine.game.deals import add_deed
from monocalc.engine.game.records import MOST_DEEDS_IN_DEAL, Offer
from monocalc.engine.valuation.prices import appraise_deal, book_price
from monocalc.engine.valuation.records import MOST_LISTED, SETS, Odds, Worksheet
from monocalc.runtime.marks import kernel

NO_LOT = -1
MOST_DEEDS_A_SIDE = 4


@kernel
def _is_built_on(sheet: Worksheet, odds: Odds, group: int) -> bool:
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        if sheet.level[odds.deeds[index]] > 0:
            return True
    return False


@kernel
def bit_of(group: int) -> int:
    return 0 if group == NO_LOT else 1 << group % SETS


@kernel
def split_sets(sheet: Worksheet, odds: Odds, one: int, other: int) -> int:
    """One bit for each colour set that two players hold all of between them."""
    sets = 0
    for group in range(odds.colours):
        mine, theirs = sheet.owned[group][one], sheet.owned[group][other]
        sets |= bit_of(group) * (mine * theirs > 0 and mine + theirs == odds.set_size[group])
    return sets


@kernel
def _has_a_lot(sheet: Worksheet, odds: Odds, seat: int, group: int) -> bool:
    """Whether a player holds deeds of a set that could change hands."""
    count = sheet.owned[group][seat]
    return 0 < count <= MOST_DEEDS_A_SIDE and not _is_built_on(sheet, odds, group)


@kernel
def list_deals(sheet: Worksheet, odds: Odds, me: int, partner: int, sets: int) -> int:
    """Fill `wanted` and `given` with pairs of lots, and give their number. After `take_stock`.

    These are purchases, sales, and swaps in which both sides add to a set, that touch some sets.
    """
    count = 0
    for wanted in range(NO_LOT, odds.groups if sets else NO_LOT):
        if wanted != NO_LOT and not _has_a_lot(sheet, odds, partner, wanted):
            continue
        may_give = wanted == NO_LOT or sheet.owned[wanted][me] > 0
        for given in range(NO_LOT, odds.groups if may_give else 0):
            is_listed = wanted != given and (bit_of(wanted) | bit_of(given)) & sets != 0
            if is_listed and given != NO_LOT:
                is_listed = wanted == NO_LOT or sheet.owned[given][partner] > 0
                is_listed = is_listed and _has_a_lot(sheet, odds, me, given)
            if is_listed and count < MOST_LISTED:
                sheet.wanted[count], sheet.given[count] = wanted, given
                count += 1
    return count


@kernel
def completes_a_set(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> bool:
    """Whether a deal would give one side a complete colour set."""
    for index in range(deal.count):
        group = odds.set_of[deal.deeds[index]]
        if group < odds.colours and _lacks(sheet, odds, deal, seat, group) == 0:
            return True
    return False


@kernel
def leads_on(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> bool:
    """Whether a deal would leave one side splitting a colour set with a third player."""
    for index in range(deal.count):
        group = odds.set_of[deal.deeds[index]]
        lacks = _lacks(sheet, odds, deal, seat, group)
        for third in range(sheet.players if lacks and group < odds.colours else 0):
            is_third = third != deal.proposer and third != deal.partner
            if is_third and sheet.owned[group][third] == lacks:
                return True
    return False


@kernel
def _lacks(sheet: Worksheet, odds: Odds, deal: Offer, seat: int, group: int) -> int:
    """How many deeds of a set one side would be short of, after a deal."""
    lacks = odds.set_size[group] - sheet.owned[group][seat]
    for index in range(deal.count):
        if odds.set_of[deal.deeds[index]] == group:
            lacks += 1 if sheet.owner[deal.deeds[index]] == seat else -1
    return lacks


@kernel
def draft(sheet: Worksheet, odds: Odds, deal: Offer, wanted: int, given: int) -> None:
    """Make a deal, whose two sides are set, of one lot each way."""
    deal.count, deal.jail_cards = 0, 0
    for group, owner in ((wanted, deal.partner), (given, deal.proposer)):
        if group != NO_LOT:
            for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
                if sheet.owner[odds.deeds[index]] == owner:
                    add_deed(deal, odds.deeds[index])


@kernel
def sharer(sheet: Worksheet, odds: Odds, seat: int, group: int) -> int:
    """The one rival who holds all that a player lacks of a set that they have begun, or NONE."""
    held = sheet.owned[group][seat]
    for rival in range(sheet.players if 0 < held < odds.set_size[group] else 0):
        if rival != seat and held + sheet.owned[group][rival] == odds.set_size[group]:
            return rival
    return NONE


@kernel
def ways_to_settle(sheet: Worksheet, odds: Odds, seat: int, group: int) -> int:
    """How many numbers there are to try in `draft_settlement`."""
    is_split = group < odds.colours and sharer(sheet, odds, seat, group) != NONE
    return 2 * (odds.colours + 1) * is_split


@kernel
def draft_settlement(
    sheet: Worksheet, odds: Odds, deal: Offer, seat: int, group: int, number: int
) -> bool:
    """Make a deal that puts a split set in one hand: for cash, or for another that the two split.

    Gives whether there is one of this number.
    """
    rival, other = sharer(sheet, odds, seat, group), number // 2 + NO_LOT
    if other == group or (other != NO_LOT and sharer(sheet, odds, seat, other) != rival):
        return False
    deal.proposer, deal.partner = seat, rival
    draft(sheet, odds, deal, group if number % 2 else other, other if number % 2 else group)
    return True


@kernel
def merit(sheet: Worksheet, odds: Odds, deal: Offer, regard: float) -> float:
    """A quick measure: the proposer's gain at list prices, plus the partner's times `regard`."""
    me, partner = deal.proposer, deal.partner
    appraise_deal(sheet, odds, deal, book_price(sheet, odds, deal, me))
    mine = sheet.chance[me] - sheet.before[me]
    theirs = sheet.chance[partner] - sheet.before[partner]
    return mine + regard * theirs


@kernel
def enlarge(sheet: Worksheet, odds: Odds, deal: Offer, regard: float, worthwhile: float) -> None:
    """Add each deed and jail card of either side that adds something worthwhile to the merit."""
    best = merit(sheet, odds, deal, regard)
    for index in range(odds.first_deed[odds.groups]):
        square = odds.deeds[index]
        owner, given, is_in = sheet.owner[square], 0, False
        if (owner != deal.proposer and owner != deal.partner) or deal.count == MOST_DEEDS_IN_DEAL:
            continue
        for earlier in range(deal.count):
            given += sheet.owner[deal.deeds[earlier]] == owner
            is_in |= deal.deeds[earlier] == square
        if is_in or given >= MOST_DEEDS_A_SIDE or _is_built_on(sheet, odds, odds.set_of[square]):
            continue
        add_deed(deal, square)
        found = merit(sheet, odds, deal, regard)
        if found > best + worthwhile:
            best = found
        else:
            deal.count -= 1
    for way in (1, -1):
        if sheet.jail_cards[deal.proposer if way > 0 else deal.partner] and not deal.jail_cards:
            deal.jail_cards = way
            if merit(sheet, odds, deal, regard) <= best:
                deal.jail_cards = 0
