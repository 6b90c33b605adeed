"""The expert's dealings with the bank: building, mortgaging, buying, and leaving jail.

Cash earns nothing, but a building sells for half. So it builds at the last moment: when rivals
are about to roll towards a set, and their rent outweighs the risk of its own next turn. A deed is
worth what it would pay to get it from the keenest rival.
"""

import math

from monocalc.engine.bots.beliefs import is_ending, look, rounds_ahead
from monocalc.engine.bots.records import Bot, Play
from monocalc.engine.game.codes import BANK, NONE, Action, Ask
from monocalc.engine.game.deeds import (
    buyers,
    full_houses,
    held,
    in_colour_set,
    level_range,
    lift_cost,
    places,
    room,
    spare,
    supply,
    usual_rent,
)
from monocalc.engine.game.endings import is_richest, place_in_round
from monocalc.engine.game.ledger import players_left
from monocalc.engine.game.moving import must_leave_jail
from monocalc.engine.game.records import Board, State
from monocalc.engine.valuation.appraisal import survey
from monocalc.engine.valuation.prices import ROUGH, appraise_paying, most_to_pay, take_stock
from monocalc.engine.valuation.records import FIRST_GOAL, Odds, Worksheet
from monocalc.rules.position import MORTGAGED
from monocalc.rules.switches import INTEREST_PERCENT
from monocalc.runtime.marks import kernel

INTEREST = INTEREST_PERCENT / 100
ROUNDS_MISSED = 3  # how long what is sold or mortgaged usually stays so
COMFORT = 2  # units of spare cash left, with which it buys without a thought
DEED_REPAYS = 25  # rounds that a timed game must have left for a new deed to be worth its usual


@kernel
def _visits(game: State, bot: Bot, odds: Odds, square: int) -> float:
    """Rivals' landings on a square before this player rolls again, and some of an average round."""
    total, is_before, is_last = 0.0, True, rounds_ahead(game, bot) <= 1
    for step in range(game.players):
        player = game.roller + step - game.players * (game.roller + step >= game.players)
        if is_last and place_in_round(game, player) < place_in_round(game, game.roller):
            break
        if player == game.actor:
            is_before = game.debt_count > 0 and step == 0
        elif game.standing >> player & 1:
            total += bot.style.horizon * odds.any_turn[square] * (not is_last)
            if is_before or is_last:
                total += odds.next_turn[game.at[player] * odds.places + square]
    return total


@kernel
def _risk(game: State, board: Board, odds: Odds, funds: int) -> float:
    """The chance that its next turn costs more than some funds."""
    me, total = game.actor, 0.0
    for index in range(board.deed_count):
        square = board.deeds[index]
        is_rivals = game.owner[square] >= 0 and game.owner[square] != me
        if is_rivals and usual_rent(game, board, square, game.level[square]) > funds:
            total += odds.next_turn[game.at[me] * odds.places + square]
    return total


@kernel
def _loss(game: State, board: Board, bot: Bot, odds: Odds, square: int, needed: int) -> float:
    """The cost, for each dollar that is needed, of selling from a deed or of mortgaging it."""
    level = game.level[square]
    lost = usual_rent(game, board, square, level) - usual_rent(game, board, square, level - 1)
    raised = board.house_refund[square] if level else board.loan[square]
    missed = min(max(rounds_ahead(game, bot) - 1, 0.0), ROUNDS_MISSED)
    interest = INTEREST * (1 + 2 * in_colour_set(game, board, square)) * missed / ROUNDS_MISSED
    visits = _visits(game, bot, odds, square) + missed * odds.any_turn[square]
    return (raised * (1.0 if level else interest) + visits * lost) / max(min(raised, needed), 1)


@kernel
def cheapest_cash(game: State, board: Board, bot: Bot, odds: Odds, needed: int) -> int:
    """The deed to sell from or mortgage next, to raise a sum."""
    best, least = NONE, 0.0
    for index in range(board.deed_count):
        square = board.deeds[index]
        is_own = game.owner[square] == game.actor and game.level[square] != MORTGAGED
        if is_own and game.level[square] == level_range(game, board, board.group[square])[1]:
            loss = _loss(game, board, bot, odds, square, needed)
            if best == NONE or loss < least:
                best, least = square, loss
    return best


@kernel
def _may_pawn(game: State, board: Board, square: int, site: int) -> bool:
    """Whether it would mortgage a deed to build on a site: a loose one, or one of an idle set."""
    if game.owner[square] != game.actor or game.level[square] != 0:
        return False
    if not in_colour_set(game, board, square):
        return True
    is_idle = level_range(game, board, board.group[square])[1] == 0
    return is_idle and level_range(game, board, board.group[site])[1] > 0


@kernel
def _funds(game: State, board: Board, site: int) -> int:
    """All that it could spend on a site."""
    total = game.cash[game.actor]
    for index in range(board.deed_count):
        total += board.loan[board.deeds[index]] * _may_pawn(game, board, board.deeds[index], site)
    return total


@kernel
def _deed_to_pawn(
    game: State, board: Board, bot: Bot, odds: Odds, site: int, needed: int, most: float
) -> int:
    """The cheapest of those that lose less than `most`, if they raise what is needed together."""
    best, least = NONE, most
    for index in range(board.deed_count):
        square = board.deeds[index]
        if _may_pawn(game, board, square, site):
            loss = _loss(game, board, bot, odds, square, board.loan[square])
            needed -= board.loan[square] * (loss < most)
            if loss < least:
                best, least = square, loss
    return best if needed <= 0 else NONE


@kernel
def _hotel_helps_rivals(game: State, board: Board) -> bool:
    """Whether a rival needs houses, and a hotel would free more than it can use itself."""
    is_needed, funds = False, spare(game, board, game.actor)
    for group in range(board.colours):
        if game.set_owner[group] != NONE and game.set_owner[group] != game.actor:
            is_needed |= level_range(game, board, group)[0] < full_houses(game)
    freed = game.houses + full_houses(game)
    return is_needed and freed > room(game, board, game.actor, False, funds)


@kernel
def _lifting_pays(game: State, board: Board, bot: Bot, rent: float, interest: float) -> bool:
    """Whether a rent a round earns back some interest in time. A leader risks none at the end."""
    ahead = rounds_ahead(game, bot)
    if ahead <= 1 and is_richest(game, board, game.actor):
        return interest <= 0
    return not rent * max(ahead, 1.0) < interest


@kernel
def _best_site(game: State, board: Board, bot: Bot, odds: Odds) -> tuple[int, float, int]:
    """The street to build on or lift next, its set's yield, and the cost of all it could build."""
    me, best, best_yield, wanted = game.actor, NONE, 0.0, 0
    hoards = game.houses < bot.style.hoard and _hotel_helps_rivals(game, board)
    for group in range(board.colours):
        if game.set_owner[group] != me:
            continue
        lowest, storey = level_range(game, board, group)[0], 0
        is_hotel = lowest == full_houses(game)
        if lowest == game.hotel or (is_hotel and hoards) or not supply(game, is_hotel):
            continue
        first = board.deeds[board.first_deed[group]]
        funds, cheapest = _funds(game, board, first), board.house[first]
        for index in places(board, group):
            storey += board.house[board.deeds[index]]
            cheapest = min(cheapest, board.house[board.deeds[index]])
        if funds < cheapest:  # as it mostly is
            wanted += storey
            continue
        affordable = max(lowest, 0) + funds // max(storey, 1)
        goal = max(min(FIRST_GOAL, game.hotel, affordable), lowest + 1, 1)
        site, site_gain, gain, cost, lifts = NONE, -1.0, 0.0, 0, 0
        for index in places(board, group):
            square = board.deeds[index]
            level, visits = game.level[square], _visits(game, bot, odds, square)
            now = usual_rent(game, board, square, level)
            more = visits * (usual_rent(game, board, square, goal) - now)
            gain += more
            cost += (goal - max(level, 0)) * board.house[square]
            lifts += lift_cost(game, board, square) * (level == MORTGAGED)
            if level == lowest and more > site_gain:
                site, site_gain = square, more
        if lifts and not _lifting_pays(game, board, bot, gain, lifts * INTEREST / (1 + INTEREST)):
            continue
        wanted += cost + lifts
        if lifts + board.house[site] <= funds and gain / max(cost + lifts, 1) > best_yield:
            best, best_yield = site, gain / max(cost + lifts, 1)
    return best, best_yield, wanted


@kernel
def improve(game: State, board: Board, bot: Bot, odds: Odds) -> Play:
    """Build, raise the cash to build, lift a mortgage, or pass."""
    me, style, wanted = game.actor, bot.style, 0
    if game.colour_sets[me]:
        site, earns, wanted = _best_site(game, board, bot, odds)
        if site != NONE:
            is_lift = game.level[site] == MORTGAGED
            cost = lift_cost(game, board, site) if is_lift else board.house[site]
            left = _funds(game, board, site) - cost
            hurdle = style.caution * _risk(game, board, odds, left)
            hurdle += style.thrift * max(1 - left / (style.cushion * odds.unit), 0.0)
            if earns > hurdle and game.cash[me] >= cost:
                return Action.LIFT if is_lift else Action.BUILD, site, 0
            if earns > hurdle:
                most = INTEREST + (earns - hurdle) * ROUNDS_MISSED
                square = _deed_to_pawn(game, board, bot, odds, site, cost - game.cash[me], most)
                if square != NONE:
                    return Action.MORTGAGE, square, 0
    budget = game.cash[me] - wanted - style.cash_kept * odds.unit
    best, best_yield = NONE, 0.0
    for index in range(board.deed_count if game.mortgages[me] and budget > 0 else 0):
        square = board.deeds[index]
        cost = lift_cost(game, board, square)
        if game.owner[square] == me and game.level[square] == MORTGAGED and cost <= budget:
            rent = usual_rent(game, board, square, 0)
            earns = _visits(game, bot, odds, square) * rent / max(cost, 1)
            usual = (game.players - 1) * odds.any_turn[square] * rent
            interest = float(cost - board.loan[square])
            if earns > best_yield and _lifting_pays(game, board, bot, usual, interest):
                best, best_yield = square, earns
    return Action.PASS if best == NONE else Action.LIFT, best, 0


@kernel
def build_up(game: State, board: Board, bot: Bot, odds: Odds, group: int, goal: int) -> Play:
    """The next move towards so many buildings on each street of a set, as far as loans reach."""
    me, lowest = game.actor, level_range(game, board, group)[0]
    site, most, total, first = NONE, -1.0, 0, 0
    for index in places(board, group):
        square = board.deeds[index]
        level = game.level[square]
        lift = lift_cost(game, board, square) * (level == MORTGAGED)
        total += lift + max(goal - max(level, 0), 0) * board.house[square]
        first += lift
        more = usual_rent(game, board, square, level + 1) - usual_rent(game, board, square, level)
        if level == lowest and more * _visits(game, bot, odds, square) > most:
            site, most = square, more * _visits(game, bot, odds, square)
    if lowest >= goal or (goal > 0 and not supply(game, lowest == full_houses(game))):
        return Action.PASS, NONE, 0
    loan, least, funds = NONE, math.inf, game.cash[me]
    for index in range(board.deed_count):
        square = board.deeds[index]
        is_bare = level_range(game, board, board.group[square])[1] == game.level[square] == 0
        if game.owner[square] == me and board.group[square] != group and is_bare:
            loss = _loss(game, board, bot, odds, square, total - game.cash[me])
            funds += board.loan[square]
            if loss < least:
                loan, least = square, loss
    if funds < first + board.house[site] * (goal > 0):
        return Action.PASS, NONE, 0
    is_lift = lowest == MORTGAGED
    if game.cash[me] < (lift_cost(game, board, site) if is_lift else board.house[site]):
        return Action.MORTGAGE, loan, 0
    return Action.LIFT if is_lift else Action.BUILD, site, 0


@kernel
def keenest_rival(game: State, board: Board) -> int:
    """For the deed on sale: who holds most of its set, and of those the richest."""
    keenest, rank = NONE, (-1, 0)
    for rival in range(game.players):
        if rival != game.actor and game.standing >> rival & 1:
            found = (held(game, board, rival, board.group[game.square]), spare(game, board, rival))
            found = found if buyers(game, board) >> rival & 1 else (-1, 1)
            if found > rank:
                keenest, rank = rival, found
    return keenest


@kernel
def buy(game: State, board: Board, bot: Bot, odds: Odds, sheet: Worksheet) -> Play:
    """Its answer to BUY or BID. If no rival could match the price, it tries the auction."""
    me, square = game.actor, game.square
    price, funds = board.price[square], spare(game, board, me)
    if game.asked == Ask.BUY:
        richest = 0
        for rival in range(game.players):
            if rival != me and buyers(game, board) >> rival & 1:
                richest = max(richest, spare(game, board, rival))
        if board.auctions and richest < price <= funds:
            return Action.PASS, NONE, 0
        if funds - price >= COMFORT * odds.unit:
            return Action.BUY, NONE, 0
    look(game, board, bot, sheet)
    sheet.owner[square] = keenest = keenest_rival(game, board)
    sheet.cash[keenest] -= min(price, spare(game, board, keenest))
    take_stock(sheet, odds)
    chance, sheet.owner[square] = sheet.before[me], me
    survey(sheet, odds)
    appraise_paying(sheet, odds, me, keenest, price)
    most, _ = most_to_pay(sheet, odds, (me, keenest), chance, float(price), ROUGH)
    keenness = 1.0 if is_ending(game, bot) else bot.style.keenness
    limit = min(max(int(most * keenness), board.loan[square]), funds)
    if game.asked == Ask.BID:
        return Action.BID, NONE, limit
    return Action.BUY if limit >= price else Action.PASS, NONE, 0


@kernel
def jail(game: State, board: Board, bot: Bot, odds: Odds) -> Action:
    """Leave if a turn at large brings more in wages, deeds and its own rents than it costs.

    Rent just ahead that it could not pay costs more: it would sell houses at half price, or lose.
    """
    me, gain, rivals = game.actor, odds.long_stay.wage, players_left(game) - 1
    ahead_of_it = rounds_ahead(game, bot)
    unowned_worth = bot.style.unowned_worth * min(ahead_of_it / DEED_REPAYS, 1.0)
    funds = spare(game, board, me) - board.jail_fine * (game.jail_cards[me] == 0)
    for index in range(board.deed_count):
        square = board.deeds[index]
        owner, visits = game.owner[square], odds.any_turn[square]
        if owner == BANK:
            gain += visits * board.price[square] * unowned_worth
        else:
            rent = usual_rent(game, board, square, game.level[square])
            gain += visits * rent * (rivals * (1 - board.jail_rent_share) if owner == me else -1)
            if owner != me and rent > max(funds, 0):
                ahead = odds.next_turn[board.jail * odds.places + square]
                gain -= bot.style.risk_aversion * ahead * (rent - max(funds, 0))
    must_leave = must_leave_jail(game, board)
    # Staying may save the fine as well.
    turns = max(min(ahead_of_it, board.most_jail_turns), 1)
    leaves = must_leave or gain > board.jail_fine / turns
    if leaves and game.jail_cards[me]:
        return Action.USE_CARD
    can_pay = must_leave or spare(game, board, me) >= board.jail_fine
    return Action.PAY if leaves and can_pay else Action.TRY
