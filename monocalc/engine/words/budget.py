"""The houses that earn the most for a budget, as a finished answer."""

from monocalc.engine.game.codes import NONE, Fault
from monocalc.engine.game.deeds import places, site_fault, takes_hotel
from monocalc.engine.game.records import Board, State
from monocalc.engine.odds.houses import Search, build_best
from monocalc.engine.odds.outlook import Lookout, rent_per_round, risk_of_a_sale
from monocalc.engine.valuation.records import Odds
from monocalc.engine.words import message
from monocalc.engine.words.facts import tell_plan
from monocalc.engine.words.speech import Part, Speech, paragraph, say
from monocalc.runtime.marks import entry, kernel
from monocalc.runtime.records import Record, copy_record


class Building(Record):
    # From the host.
    seat: int
    stays: bool  # in jail, if the player is there
    budget: int  # NONE is filled in: all the cash, or the most that risks no sale next turn
    # From `plan_houses`.
    after: State
    speech: Speech
    # Room to work in.
    search: Search
    lookout: Lookout


@entry
def plan_houses(game: State, board: Board, odds: Odds, plan: Building) -> None:
    seat, speech, after, is_careful = plan.seat, plan.speech, plan.after, plan.budget == NONE
    budget = game.cash[seat] if is_careful else plan.budget
    while True:
        copy_record(after, game)
        build_best(after, board, odds, plan.search, seat, budget)
        cost = game.cash[seat] - after.cash[seat]
        risk = risk_of_a_sale(after, board, plan.lookout, seat, plan.stays) if cost else 0.0
        if not is_careful or not risk:
            break
        budget = cost - 1
    is_held_back = is_careful and budget < game.cash[seat]
    plan.budget = cost if is_held_back else budget
    paragraph(speech, Part.VERDICT)
    if tell_plan(speech, game, board, seat, after):
        paragraph(speech, Part.REASON)
        more = rent_per_round(after, board, odds, seat) - rent_per_round(game, board, odds, seat)
        say(speech, message.HOUSES_ADD, amount=cost, more=more)
        paragraph(speech, Part.NOTE)
        left = after.cash[seat]
        say(speech, message.LEAVES_CASH if left >= 0 else message.BEYOND_CASH, amount=abs(left))
        if risk and left >= 0:
            say(speech, message.RISK_OF_A_SALE, chance=risk)
    elif not is_held_back:
        _tell_why_nothing(speech, game, board, seat, budget)
    if is_held_back:
        paragraph(speech, Part.NOTE)
        say(speech, message.BUDGET_HELD_BACK)


@kernel
def _tell_why_nothing(speech: Speech, game: State, board: Board, seat: int, budget: int) -> None:
    paragraph(speech, Part.NOTE)
    say(speech, message.NOTHING_TO_BUILD, count=game.colour_sets[seat])
    for group in range(board.colours):
        site = board.deeds[board.first_deed[group]]
        for index in places(board, group):
            square = board.deeds[index]
            if (game.level[square], board.house[square]) < (game.level[site], board.house[site]):
                site = square
        if game.set_owner[group] == seat:
            fault, price = site_fault(game, board, site), board.house[site]
            said = message.OVER_BUDGET if price > budget else message.ADDS_NO_RENT
            said = message.BANK_HAS_NONE if fault == Fault.NO_SUPPLY else said
            is_full = fault == Fault.FULL or (takes_hotel(game, site) and not board.hotels)
            said = message.FULLY_BUILT if is_full else said
            said = message.LIFT_FIRST if fault == Fault.MORTGAGED else said
            say(speech, said, group=group, count=takes_hotel(game, site), amount=price)
