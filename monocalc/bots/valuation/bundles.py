"""Which deals are worth a look. A *lot* is all that one player holds of one set."""

from monocalc.bots.valuation.features import survey
from monocalc.bots.valuation.portable import Deal, Odds, View, portable
from monocalc.bots.valuation.prices import appraise_paying, book_price, exchange

NO_LOT = -1
MOST_DEEDS_A_SIDE = 4
MOST_LISTED = 256  # deals with one partner
POINTLESS, MINOR, MAJOR = 0, 1, 2


@portable
def _is_built_on(view: View, odds: Odds, group: int) -> bool:
    for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
        if view.level[odds.deeds[index]] > 0:
            return True
    return False


@portable
def _promise(view: View, odds: Odds, group: int, giver: int, taker: int) -> int:
    """MAJOR if a lot completes the taker's set, MINOR if it only changes hands."""
    given, kept = view.owned[group][giver], view.owned[group][taker]
    if not 0 < given <= MOST_DEEDS_A_SIDE or _is_built_on(view, odds, group):
        return POINTLESS
    return (
        MAJOR if kept and given + kept == odds.set_size[group] and group < odds.colours else MINOR
    )


@portable
def list_deals(view: View, odds: Odds, me: int, partner: int, least: int) -> int:
    """Fill `wanted` and `given` with pairs of lots, and give their number. After `take_stock`.

    These are purchases and sales of lots that are at `least` so promising, and swaps in which
    both sides add to a set.
    """
    count = 0
    for wanted in range(NO_LOT, odds.groups):
        gets = MAJOR if wanted == NO_LOT else _promise(view, odds, wanted, partner, me)
        for given in range(NO_LOT, odds.groups if gets else NO_LOT):
            if wanted == given or count == len(view.wanted):
                continue
            if given == NO_LOT:
                is_listed = gets >= least
            elif wanted == NO_LOT:
                is_listed = _promise(view, odds, given, me, partner) >= least
            elif view.owned[wanted][me] and view.owned[given][partner]:
                gives = _promise(view, odds, given, me, partner)
                is_listed = gives != POINTLESS and max(gets, gives) >= least
            else:
                is_listed = False
            if is_listed:
                view.wanted[count], view.given[count] = wanted, given
                count += 1
    return count


@portable
def completes_a_set(view: View, odds: Odds, deal: Deal, seat: int) -> bool:
    """Whether a deal would give one side a complete colour set."""
    for group in range(odds.colours):
        gained = 0
        for index in range(deal.count):
            if odds.set_of[deal.deeds[index]] == group:
                gained += -1 if view.owner[deal.deeds[index]] == seat else 1
        if gained and view.owned[group][seat] + gained == odds.set_size[group]:
            return True
    return False


@portable
def draft(view: View, odds: Odds, deal: Deal, wanted: int, given: int) -> None:
    """Make a deal, whose two sides are set, of one lot each way."""
    deal.count, deal.jail_cards = 0, 0
    for group, owner in ((wanted, deal.partner), (given, deal.proposer)):
        if group != NO_LOT:
            for index in range(odds.first_deed[group], odds.first_deed[group + 1]):
                if view.owner[odds.deeds[index]] == owner:
                    deal.deeds[deal.count] = odds.deeds[index]
                    deal.count += 1


@portable
def merit(view: View, odds: Odds, deal: Deal, regard: float) -> float:
    """A quick measure: the proposer's gain at list prices, plus the partner's times `regard`."""
    me, partner = deal.proposer, deal.partner
    price = book_price(view, odds, deal, me)
    exchange(view, odds, deal, 1)
    survey(view, odds)
    appraise_paying(view, odds, me, partner, price)
    exchange(view, odds, deal, -1)
    mine, theirs = view.chance[me] - view.before[me], view.chance[partner] - view.before[partner]
    return float(mine + regard * theirs)


@portable
def enlarge(view: View, odds: Odds, deal: Deal, regard: float, worthwhile: float) -> None:
    """Add each deed and jail card of either side that adds something worthwhile to the merit."""
    best = merit(view, odds, deal, regard)
    for index in range(odds.first_deed[odds.groups]):
        square = odds.deeds[index]
        owner, given, is_in = view.owner[square], 0, False
        if (owner != deal.proposer and owner != deal.partner) or deal.count == len(deal.deeds):
            continue
        for earlier in range(deal.count):
            given += view.owner[deal.deeds[earlier]] == owner
            is_in |= deal.deeds[earlier] == square
        if is_in or given >= MOST_DEEDS_A_SIDE or _is_built_on(view, odds, odds.set_of[square]):
            continue
        deal.deeds[deal.count] = square
        deal.count += 1
        found = merit(view, odds, deal, regard)
        if found > best + worthwhile:
            best = found
        else:
            deal.count -= 1
    for way in (1, -1):
        if view.jail_cards[deal.proposer if way > 0 else deal.partner] and not deal.jail_cards:
            deal.jail_cards = way
            if merit(view, odds, deal, regard) <= best:
                deal.jail_cards = 0
