"""Why one answer beats another, from what differs between them.

Each difference is an *argument*: a sentence, a rule of the guide, and a rough weight in cash. Its
sign says which answer it is for, so it is never given under the other. The heaviest are told.
"""

from typing import Annotated

from monocalc.engine.game.codes import BANK, NONE, Ground
from monocalc.engine.game.deals import cash_paid, interest_due, other_side, swap_deeds
from monocalc.engine.game.deeds import (
    buyers,
    full_houses,
    hand_over,
    held,
    level_range,
    places,
    raisable,
    set_size,
    spare,
    usual_rent,
)
from monocalc.engine.game.endings import net_worth
from monocalc.engine.game.records import Board, Offer, State
from monocalc.engine.odds.outlook import (
    Lookout,
    chance_of_reaching,
    gain_from_staying,
    rent_per_round,
    rent_risk,
    risk_of_a_sale,
)
from monocalc.engine.valuation.records import FIRST_GOAL, Odds
from monocalc.engine.words import message
from monocalc.engine.words.speech import Part, Rule, Speech, paragraph, say
from monocalc.runtime.marks import kernel
from monocalc.runtime.records import Record, Vector, copy_record

MOST_ARGUMENTS = 64
SECOND_SHARE = 0.35  # of the first argument's weight: what a second needs, to be told
SET_TURNS, RENT_ROUNDS = 11, 10  # for which a set's strength counts, and a rent
DANGER, LEAST_RISK = 8, 0.03  # what a forced sale weighs, in units; and the least worth telling
FAIR_MARKUP = 2  # times its list price: about what a spare property fetches
LAST_ROUNDS, FEW_HOUSES = 3, 8
LIKELY, UNLIKELY = 0.2, 0.1  # of a landing


class Case(Record):
    """The arguments on one decision."""

    speech: Speech
    weights: Annotated[Vector[float], MOST_ARGUMENTS]
    is_exception: bool  # the advice goes against the rule that it names
    handed: int  # the set that a deal completes for the rival, or NONE
    rival: int
    one: State  # after the advice, or after taking what is on offer
    other: State
    lookout: Lookout


@kernel
def open_case(case: Case) -> None:
    case.speech.count, case.speech.room, case.is_exception = 0, MOST_ARGUMENTS, False
    case.handed = NONE


@kernel
def weigh(case: Case, weight: float, rule: Rule) -> None:
    """The sentence that was said last."""
    last = case.speech.count - 1
    case.weights[last], case.speech.phrases[last].rule = weight, rule


@kernel
def tell_heaviest(case: Case, speech: Speech, way: int, least: float) -> float:
    """The best untold argument whose sign is `way`. Gives its weight, or 0 if none will do."""
    best, most = NONE, least
    for index in range(case.speech.count):
        if way * case.weights[index] > most:
            best, most = index, way * case.weights[index]
    if best == NONE:
        return 0.0
    told, case.weights[best] = speech.phrases[speech.count], 0.0
    copy_record(told, case.speech.phrases[best])
    told.part, told.begins, speech.begins = speech.part, speech.begins, False
    speech.count += 1
    return most


@kernel
def sum_up(case: Case, speech: Speech, part: Part, way: int, most: int, rule: Rule) -> None:
    """Tell up to `most` arguments, of two. `rule` is named if they name none, or break it."""
    paragraph(speech, part)
    first = speech.phrases[speech.count]
    weight = tell_heaviest(case, speech, way, 0.0) if most else 0.0
    is_excused = weight > 0 and first.message == message.RIVAL_COULD_NOT_BUILD
    if not weight:
        say(speech, message.NO_ONE_THING if most else message.LITTLE_DIFFERENCE)
    elif way > 0 and case.handed != NONE and not is_excused:
        say(speech, message.WORTH_HANDING, whom=case.rival, group=case.handed)
    elif most > 1:
        tell_heaviest(case, speech, way, SECOND_SHARE * weight)
    if part == Part.REASON:
        paragraph(speech, Part.RULE)
        said = message.BY_THE_RULE if weight else message.RELATED_RULE
        say(speech, message.EXCEPTION if case.is_exception or is_excused else said)
        is_own = weight > 0 and not case.is_exception
        speech.phrases[speech.count - 1].rule = first.rule if is_own else rule


# Deals, purchases and bids. An argument for taking what is on offer is positive.


@kernel
def argue_deal(case: Case, game: State, board: Board, odds: Odds, deal: Offer, seat: int) -> None:
    copy_record(case.one, game)
    for side in (deal.proposer, deal.partner):
        case.one.cash[side] -= cash_paid(deal, side) + interest_due(game, board, deal, side)
    swap_deeds(case.one, board, deal)
    _argue_goods(case, game, board, odds, seat, other_side(deal, seat))


@kernel
def argue_purchase(
    case: Case, game: State, board: Board, odds: Odds, seat: int, price: int
) -> None:
    """Of the deed that is for sale."""
    copy_record(case.one, game)
    hand_over(case.one, board, game.square, seat)
    case.one.cash[seat] -= price
    _argue_goods(case, game, board, odds, seat, NONE)
    for index in range(case.speech.count):
        phrase = case.speech.phrases[index]
        phrase.rule = Rule.BID if phrase.rule in (Rule.COMPLETE, Rule.PRICE) else phrase.rule


@kernel
def argue_buying(case: Case, game: State, board: Board, odds: Odds, seat: int) -> None:
    """At the list price, or else letting it go."""
    price, means, cash, speech = board.price[game.square], 0, 0, case.speech
    argue_purchase(case, game, board, odds, seat, price)
    for rival in range(game.players):
        if rival != seat and buyers(game, board) >> rival & 1:
            means, cash = max(means, raisable(game, board, rival)), max(cash, game.cash[rival])
    if board.auctions and cash < price:
        said = message.NOBODY_CAN_OUTBID if means < price else message.RIVALS_LACK_CASH
        say(speech, said, amount=means if means < price else cash, more=price)
        weigh(case, -(5 if means < price else 1) * price, Rule.BID)
    say(speech, message.SOMETHING_TO_TRADE, who=seat)
    weigh(case, 0.8 * price, Rule.BUY)
    for index in range(speech.count):
        speech.phrases[index].rule = Rule.BUY


@kernel
def _argue_goods(case: Case, game: State, board: Board, odds: Odds, seat: int, rival: int) -> None:
    after, speech, got, given = case.one, case.speech, 0, 0
    open_case(case)
    for group in range(board.colours):
        _argue_own_set(case, game, board, odds, seat, group)
        _argue_rivals_set(case, game, board, odds, seat, rival, group)
    for square in range(board.length):
        got += board.price[square] * (after.owner[square] == seat != game.owner[square])
        given += board.price[square] * (game.owner[square] == seat != after.owner[square])
    listed, paid = got - given, game.cash[seat] - after.cash[seat]
    if listed * paid > 0 and (rival != NONE or paid != listed):
        bargain = FAIR_MARKUP * listed - paid  # for whoever pays, if it is positive
        said = message.PAYS_LITTLE if bargain > 0 else message.PAYS_MUCH
        said = said if paid > 0 else message.GETS_MUCH if bargain > 0 else message.GETS_LITTLE
        say(speech, said, who=seat, amount=abs(paid), more=abs(listed), count=got * given > 0)
        weigh(case, 0.7 * bargain, Rule.PRICE if rival != NONE else Rule.BID)
    rent = rent_per_round(after, board, odds, seat) - rent_per_round(game, board, odds, seat)
    say(speech, message.GAINS_RENT if rent > 0 else message.LOSES_RENT, who=seat, amount=abs(rent))
    weigh(case, RENT_ROUNDS * rent, Rule.PRICE if rival != NONE else Rule.BUY)
    _argue_cash(case, game, board, odds, seat, paid)
    if rival != NONE:
        _argue_rivals_cash(case, game, board, rival)
    now = risk_of_a_sale(after, board, case.lookout, seat, True)
    was = risk_of_a_sale(game, board, case.lookout, seat, True)
    if abs(now - was) >= LEAST_RISK:
        said = message.RISK_UP if now > was else message.RISK_DOWN
        say(speech, said, who=seat, chance=now, margin=was)
        weigh(case, DANGER * odds.unit * (was - now), Rule.CUSHION)
    gain = net_worth(after, board, seat) - net_worth(game, board, seat)
    left = _rounds_left(game)
    if 0 < left <= SET_TURNS:
        said = message.WORTH_UP if gain > 0 else message.WORTH_DOWN
        say(speech, said, who=seat, amount=abs(gain), count=left)
        weigh(case, DANGER * gain / (1 if left <= LAST_ROUNDS else left), Rule.CLOCK)


@kernel
def _rounds_left(game: State) -> int:
    return game.last_round - game.rounds + 1 if game.last_round else 0


@kernel
def set_worth(game: State, board: Board, odds: Odds, group: int) -> float:
    """Roughly, in cash. It fades as a timed game ends."""
    turns = min(SET_TURNS, _rounds_left(game)) if game.last_round else SET_TURNS
    return turns * odds.strength[odds.set_of[board.deeds[board.first_deed[group]]]]


@kernel
def _affordable(game: State, board: Board, seat: int, group: int) -> int:
    """The houses that a player could put on a new set, by mortgaging all outside their sets."""
    means, size = spare(game, board, seat), set_size(board, group)
    for index in places(board, group):
        means -= board.loan[board.deeds[index]] * (game.level[board.deeds[index]] < 0)
    house = max(board.house[board.deeds[board.first_deed[group]]], 1)
    return max(min(means // house, full_houses(game) * size, game.houses), 0)


@kernel
def _argue_own_set(
    case: Case, game: State, board: Board, odds: Odds, seat: int, group: int
) -> None:
    after, speech, size = case.one, case.speech, set_size(board, group)
    was, now = held(game, board, seat, group), held(after, board, seat, group)
    worth, houses = set_worth(game, board, odds, group), _affordable(after, board, seat, group)
    if was < now == size:
        say(speech, message.COMPLETES_OWN, who=seat, group=group, count=houses * (houses >= size))
        weigh(case, worth * (0.5 + min(houses / (FIRST_GOAL * size), 1)), Rule.COMPLETE)
        if houses < 2 * size:
            say(speech, message.COULD_NOT_BUILD, who=seat, group=group, count=houses)
            weigh(case, -0.6 * worth, Rule.HOUSES)
    elif now < was == size:
        say(speech, message.BREAKS_OWN, who=seat, group=group)
        weigh(case, -1.5 * worth, Rule.COMPLETE)
    elif was != now and max(was, now) == size - 1:
        say(speech, message.NEARS_OWN if now > was else message.LOSES_START, who=seat, group=group)
        weigh(case, (0.3 if now > was else -0.3) * worth, Rule.COMPLETE)


@kernel
def _argue_rivals_set(
    case: Case, game: State, board: Board, odds: Odds, seat: int, rival: int, group: int
) -> None:
    after, speech, size, third = case.one, case.speech, set_size(board, group), seat
    worth = set_worth(game, board, odds, group)
    gains = held(after, board, seat, group) > held(game, board, seat, group) and size > 1
    for other in range(game.players * gains):
        is_near = other != seat and held(game, board, other, group) >= size - 1
        if is_near and (game.set_owner[group] == other or rival == NONE):
            say(speech, message.KEEPS_FROM, whom=other, group=group)
            weigh(case, 0.8 * worth, Rule.BLOCK)
    if rival == NONE or held(after, board, rival, group) <= held(game, board, rival, group):
        return
    for index in places(board, group):
        owner = after.owner[board.deeds[index]]
        third = third if owner == rival else owner
    houses = _affordable(after, board, rival, group)
    if after.set_owner[group] == rival:
        case.handed, case.rival = group, rival
        say(speech, message.HANDS_OVER, whom=rival, group=group, count=houses * (houses >= size))
        weigh(case, -worth * (0.5 + min(houses / (FIRST_GOAL * size), 1)), Rule.BLOCK)
        if houses < 2 * size:
            say(speech, message.RIVAL_COULD_NOT_BUILD, whom=rival, group=group, count=houses)
            weigh(case, 0.5 * worth, Rule.BLOCK)
    elif held(after, board, rival, group) == size - 1 and third != seat:
        say(speech, message.OPENS_UP, who=rival, whom=max(third, BANK), group=group)
        weigh(case, -0.45 * worth, Rule.BLOCK)


@kernel
def _houses_at_stake(game: State, after: State, board: Board, seat: int) -> tuple[int, int]:
    """The set on which a change in a player's cash is worth the most houses, and how many."""
    best, count, change = NONE, 0, abs(after.cash[seat] - game.cash[seat])
    for group in range(board.colours):
        room = 0
        for index in places(board, group):
            room += max(full_houses(game) - max(game.level[board.deeds[index]], 0), 0)
        house = max(board.house[board.deeds[board.first_deed[group]]], 1)
        houses = min(change // house, room, game.houses)
        is_short = min(game.cash[seat], after.cash[seat]) < room * house
        if game.set_owner[group] == after.set_owner[group] == seat and is_short and houses > count:
            best, count = group, houses
    return best, count


@kernel
def _argue_rivals_cash(case: Case, game: State, board: Board, rival: int) -> None:
    best, count = _houses_at_stake(game, case.one, board, rival)
    cash = game.cash[rival]
    gain = case.one.cash[rival] - cash
    if best != NONE:
        said = message.FUNDS_RIVAL if gain > 0 else message.STARVES_RIVAL
        say(case.speech, said, whom=rival, group=best, count=count, amount=abs(gain))
        weigh(case, -0.7 * gain, Rule.HOUSES)
    elif cash > 0 and -2 * gain > cash:
        say(case.speech, message.DRAINS_RIVAL, whom=rival, amount=-gain, more=cash)
        weigh(case, -0.1 * gain, Rule.PRICE)


@kernel
def _argue_cash(case: Case, game: State, board: Board, odds: Odds, seat: int, paid: int) -> None:
    """What else it could buy."""
    after = case.one
    best, count = _houses_at_stake(game, after, board, seat)
    kept = min(game.cash[seat], after.cash[seat])
    if best != NONE:
        said = message.COSTS_HOUSES if paid > 0 else message.PAYS_FOR_HOUSES
        say(case.speech, said, who=seat, group=best, count=count, amount=abs(paid))
        weigh(case, -1.2 * paid, Rule.HOUSES)
    elif not after.colour_sets[seat] and paid and kept > 3 * odds.unit:
        said = message.CASH_TO_SPARE if paid > 0 else message.CASH_IS_IDLE
        say(case.speech, said, who=seat, amount=kept)
        weigh(case, 0.35 * paid, Rule.PRICE)


# Plans, jail and moves, in an open case. What is for the advice is positive; in jail, for staying.


@kernel
def argue_plans(case: Case, board: Board, odds: Odds, seat: int, is_debt: bool) -> None:
    """Of building or raising cash, which leave the games `one` and `other`."""
    one, other, speech, fewer = case.one, case.other, case.speech, 0
    own, others = rent_per_round(one, board, odds, seat), rent_per_round(other, board, odds, seat)
    say(speech, message.MORE_RENT, who=seat, amount=own, more=others)
    weigh(case, RENT_ROUNDS * (own - others), Rule.RAISE if is_debt else Rule.BUILD)
    kept = one.cash[seat] - other.cash[seat]
    if kept > 0 and others > own:
        say(speech, message.KEEPS_CASH, who=seat, amount=kept, more=others - own)
        weigh(case, max(kept - RENT_ROUNDS * (others - own), 0.2 * kept) / 2, Rule.HOUSES)
    for group in range(board.colours):
        fewer += _argue_houses(case, board, odds, seat, group)
    if is_debt and fewer > 0:
        say(speech, message.SELLS_FEWER, count=fewer)
        weigh(case, fewer * odds.unit, Rule.RAISE)
    own = risk_of_a_sale(one, board, case.lookout, seat, True)
    others = risk_of_a_sale(other, board, case.lookout, seat, True)
    if others - own >= LEAST_RISK:
        say(speech, message.SAFER, who=seat, chance=own, margin=others)
        weigh(case, DANGER * odds.unit * (others - own), Rule.CUSHION)
    rival, group = short_of_houses(one, board, seat)
    for square in range(board.length):  # a rival who won houses at auction was denied none
        is_rivals = one.owner[square] != seat and one.level[square] != other.level[square]
        rival = NONE if is_rivals else rival
    if rival != NONE and one.houses < other.houses:
        said = message.KEEPS_HOUSES
        say(speech, said, whom=rival, group=group, count=one.houses, amount=other.houses)
        weigh(case, min(other.houses - one.houses, FEW_HOUSES) * odds.unit, Rule.SHORTAGE)
    gain = net_worth(one, board, seat) - net_worth(other, board, seat)
    if 0 < _rounds_left(one) <= LAST_ROUNDS:
        say(speech, message.KEEPS_WORTH, who=seat, amount=gain, count=_rounds_left(one))
        weigh(case, 10 * DANGER * gain, Rule.CLOCK)


@kernel
def short_of_houses(game: State, board: Board, seat: int) -> tuple[int, int]:
    """A rival who has more room for houses than the bank has left, and that set."""
    for group in range(board.colours - 1, -1, -1):
        owner, lowest = game.set_owner[group], level_range(game, board, group)[0]
        room = (full_houses(game) - lowest) * set_size(board, group)
        if owner != NONE and owner != seat and lowest >= 0 and game.houses < min(room, FEW_HOUSES):
            return owner, group
    return NONE, NONE


@kernel
def _argue_houses(case: Case, board: Board, odds: Odds, seat: int, group: int) -> int:
    """Who is about to land on a set. Gives how many more buildings the advice leaves on it."""
    one, other, more, rent, nearest, chance = case.one, case.other, 0, 0, NONE, 0.0
    for index in places(board, group) if one.set_owner[group] == seat else range(0):
        square = board.deeds[index]
        more += max(one.level[square], 0) - max(other.level[square], 0)
        rent += usual_rent(one, board, square, one.level[square])
        rent -= usual_rent(other, board, square, other.level[square])
    for rival in range(one.players if more else 0):
        found = chance_of_reaching(one, board, case.lookout, rival, group) * (rival != seat)
        nearest, chance = rival if found > chance else nearest, max(found, chance)
    if (more > 0 and chance >= LIKELY) or (more < 0 and chance <= UNLIKELY):
        said = message.ABOUT_TO_LAND if more > 0 else message.NOBODY_IS_NEAR
        say(case.speech, said, whom=nearest, group=group, chance=chance)
        rule = Rule.BUILD if more > 0 else Rule.CUSHION
        weigh(case, chance * rent if more > 0 else odds.unit, rule)
    return more


@kernel
def argue_raising(case: Case, game: State, board: Board, odds: Odds, seat: int) -> None:
    """With no other way to set beside the one that leaves the game `one`."""
    after, built, sold = case.other, 0, 0
    copy_record(after, game)  # since `one` may also hold what the debt was for
    for square in range(board.length):
        if game.owner[square] == seat:
            after.level[square] = case.one.level[square]
            built += max(game.level[square], 0)
            sold += max(game.level[square], 0) - max(after.level[square], 0)
    lost = rent_per_round(game, board, odds, seat) - rent_per_round(after, board, odds, seat)
    said = message.MUST_SELL if sold else message.SPARES_HOUSES if built else message.EARN_LEAST
    say(case.speech, said, amount=lost)
    weigh(case, 1.0, Rule.RAISE)


@kernel
def argue_jail(case: Case, game: State, board: Board, odds: Odds, seat: int, stays: bool) -> None:
    speech, unsold, houses, worst = case.speech, 0, 0, 0
    for square in range(board.length):
        unsold += board.group[square] != NONE and game.owner[square] == BANK
        houses += game.level[square] > 0 and game.owner[square] != seat
    case.is_exception = stays != (houses > 0)
    say(speech, message.STILL_FOR_SALE, who=seat, count=unsold)
    weigh(case, -0.15 * unsold * odds.unit, Rule.JAIL)
    gain = gain_from_staying(game, board, odds, seat)
    say(speech, message.JAIL_SAVES if gain > 0 else message.JAIL_COSTS, who=seat, amount=abs(gain))
    weigh(case, RENT_ROUNDS * gain, Rule.JAIL)
    if game.cash[seat] < board.jail_fine and not game.jail_cards[seat]:
        say(speech, message.LACKS_THE_FINE, who=seat, amount=game.cash[seat], more=board.jail_fine)
        weigh(case, board.jail_fine, Rule.JAIL)
    elif not unsold:
        say(speech, message.NOTHING_TO_BUY, amount=board.jail_fine)
        weigh(case, 0.5 * board.jail_fine, Rule.JAIL)
    risk = rent_risk(game, board, case.lookout, seat, board.salary, False)
    caught = case.lookout.traffic.caught
    for square in range(board.length):
        worst = square if caught[square].chance > caught[worst].chance else worst
    said = message.DANGER_OUTSIDE if risk > UNLIKELY else message.SAFE_OUTSIDE
    say(speech, said, square=worst, amount=board.salary, more=caught[worst].least_owed, chance=risk)
    weigh(case, DANGER * odds.unit * (risk - UNLIKELY) / 2, Rule.JAIL)


@kernel
def _cost_of_landing(game: State, board: Board, seat: int, square: int) -> int:
    if game.owner[square] >= 0 and game.owner[square] != seat:
        return usual_rent(game, board, square, game.level[square])
    return board.amount[square]


@kernel
def argue_moves(
    case: Case, game: State, board: Board, odds: Odds, seat: int, square: int, other: int
) -> None:
    """After a Bus or three of a kind."""
    speech, at = case.speech, game.at[seat]
    if board.group[square] != NONE and game.owner[square] == BANK:
        copy_record(case.other, game)
        case.other.square = square
        argue_purchase(case, case.other, board, odds, seat, board.price[square])
        say(speech, message.ON_SALE, square=square)
        weigh(case, 2 * board.price[square] * (game.owner[other] != BANK), Rule.BUY)
    saved = _cost_of_landing(game, board, seat, other) - _cost_of_landing(game, board, seat, square)
    say(speech, message.AVOIDS, square=other, amount=_cost_of_landing(game, board, seat, other))
    weigh(case, saved, Rule.CUSHION)
    say(speech, message.PASSES_GO, amount=board.salary)
    weigh(case, 0.3 * board.salary * ((square < at) - (other < at)), Rule.HOUSES)
    gain = gain_from_staying(game, board, odds, seat)
    if board.go_to_jail and board.kind[square if gain > 0 else other] == Ground.GO_TO_JAIL:
        said = message.JAIL_SAVES if gain > 0 else message.JAIL_COSTS
        say(speech, said, who=seat, amount=abs(gain))
        weigh(case, RENT_ROUNDS * abs(gain), Rule.JAIL)
