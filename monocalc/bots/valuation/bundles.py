"""Which deals are worth a look. A *lot* is all that one player holds of one set."""

from monocalc.bots.valuation.features import survey
from monocalc.bots.valuation.prices import appraise_paying, book_price, exchange
from monocalc.bots.valuation.records import MOST_LISTED, Odds, Worksheet
from monocalc.play.compiled.marks import entry, kernel
from monocalc.play.engine.records import MOST_DEEDS_IN_DEAL, Offer

NO_LOT = -1
MOST_DEEDS_A_SIDE = 4
POINTLESS, MINOR, MAJOR = 0, 1, 2


@kernel
def _is_built_on(sheet: Worksheet, odds: Odds, group: int) -> bool:
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        if sheet.level[odds.deeds[index]] > 0:
            return True
    return False


@kernel
def _promise(sheet: Worksheet, odds: Odds, group: int, giver: int, taker: int) -> int:
    """MAJOR if a lot completes the taker's set, MINOR if it only changes hands."""
    given, kept = sheet.owned[group][giver], sheet.owned[group][taker]
    if not 0 < given <= MOST_DEEDS_A_SIDE or _is_built_on(sheet, odds, group):
        return POINTLESS
    return (
        MAJOR if kept and given + kept == odds.set_size[group] and group < odds.colours else MINOR
    )


@entry
def list_deals(sheet: Worksheet, odds: Odds, me: int, partner: int, least: int) -> int:
    """Fill `wanted` and `given` with pairs of lots, and give their number. After `take_stock`.

    These are purchases and sales of lots that are at `least` so promising, and swaps in which
    both sides add to a set.
    """
    count, best = 0, POINTLESS
    for given in range(odds.groups):
        sheet.promise[given] = _promise(sheet, odds, given, me, partner)
        best = max(best, sheet.promise[given])
    for wanted in range(NO_LOT, odds.groups):
        gets = MAJOR if wanted == NO_LOT else _promise(sheet, odds, wanted, partner, me)
        if gets == POINTLESS or max(gets, best) < least:
            continue
        for given in range(NO_LOT, odds.groups):
            if wanted == given or count == MOST_LISTED:
                continue
            if given == NO_LOT:
                is_listed = gets >= least
            elif wanted == NO_LOT:
                is_listed = sheet.promise[given] >= least
            elif sheet.owned[wanted][me] and sheet.owned[given][partner]:
                gives = sheet.promise[given]
                is_listed = gives != POINTLESS and max(gets, gives) >= least
            else:
                is_listed = False
            if is_listed:
                sheet.wanted[count], sheet.given[count] = wanted, given
                count += 1
    return count


@kernel
def completes_a_set(sheet: Worksheet, odds: Odds, deal: Offer, seat: int) -> bool:
    """Whether a deal would give one side a complete colour set."""
    for group in range(odds.colours):
        gained = 0
        for index in range(deal.count):
            if odds.set_of[deal.deeds[index]] == group:
                gained += -1 if sheet.owner[deal.deeds[index]] == seat else 1
        if gained and sheet.owned[group][seat] + gained == odds.set_size[group]:
            return True
    return False


@kernel
def draft(sheet: Worksheet, odds: Odds, deal: Offer, wanted: int, given: int) -> None:
    """Make a deal, whose two sides are set, of one lot each way."""
    deal.count, deal.jail_cards = 0, 0
    for group, owner in ((wanted, deal.partner), (given, deal.proposer)):
        if group != NO_LOT:
            for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
                if sheet.owner[odds.deeds[index]] == owner:
                    deal.deeds[deal.count] = odds.deeds[index]
                    deal.count += 1


@kernel
def merit(sheet: Worksheet, odds: Odds, deal: Offer, regard: float) -> float:
    """A quick measure: the proposer's gain at list prices, plus the partner's times `regard`."""
    me, partner = deal.proposer, deal.partner
    price = book_price(sheet, odds, deal, me)
    exchange(sheet, odds, deal, 1)
    survey(sheet, odds)
    appraise_paying(sheet, odds, me, partner, price)
    exchange(sheet, odds, deal, -1)
    mine, theirs = (
        sheet.chance[me] - sheet.before[me],
        sheet.chance[partner] - sheet.before[partner],
    )
    return mine + regard * theirs


@entry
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
        deal.deeds[deal.count] = square
        deal.count += 1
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
