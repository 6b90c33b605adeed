"""The expert's private price for a deal, and its answer to an offer."""

from monocalc.bots.expert.records import TASTES
from monocalc.bots.expert.seeing import draw, look
from monocalc.bots.seats import Seat
from monocalc.bots.valuation.bundles import completes_a_set, enlarge
from monocalc.bots.valuation.portable import Odds, View
from monocalc.bots.valuation.prices import limits, reserve_price, take_stock
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import Action, Fault
from monocalc.play.engine.deals import cash_paid, deal_fault
from monocalc.play.engine.records import Board, Deal, Game
from monocalc.play.structs import copy_record

LONG_GAME = 60  # rounds


@kernel
def urgency(game: Game, seat: Seat, odds: Odds, view: View, deal: Deal) -> float:
    """Units added to a deal that completes a set of its own: nobody wins an endless game."""
    is_urgent = game.rounds > LONG_GAME and completes_a_set(view, odds, deal, game.actor)
    return float(seat.style.hurry * (game.rounds - LONG_GAME) * is_urgent)


@kernel
def assess(game: Game, seat: Seat, odds: Odds, view: View, deal: Deal) -> tuple[int, int, int]:
    """The `limits` of a deal as this bot sees them, with its tastes and its errors."""
    least, most, cap = limits(view, odds, deal, game.actor)
    more, error = urgency(game, seat, odds, view, deal) * odds.unit, seat.style.blur * draw(seat)
    for index in range(deal.count):
        square = deal.deeds[index]
        taste = seat.style.taste[odds.set_of[square] % TASTES]
        more += odds.price[square] * (
            error - taste if game.owner[square] == game.actor else error + taste
        )
    return least, most + int(more), cap


@kernel
def reserve(seat: Seat, odds: Odds, rival: int, bounds: tuple[int, int, int], more: float) -> int:
    """The most that it will pay a rival in this mood, wanting `more` than its least share."""
    style = seat.style
    margin = (style.margin + seat.mind.annoyance[rival]) * odds.unit
    return reserve_price(bounds[0], bounds[1], bounds[2], style.share + more, margin)


@kernel
def calm_down(game: Game, seat: Seat) -> None:
    mind = seat.mind
    while mind.since < game.rounds:
        mind.since += 1
        for rival in range(game.players):
            mind.annoyance[rival] *= seat.style.grudge


@kernel
def reply(game: Game, board: Board, seat: Seat, odds: Odds, view: View) -> Action:
    """Accept up to its reserve price. Else ask for more: in deeds, if the rival lacks the cash."""
    me, deal, style, rival = game.actor, game.deal, seat.style, game.deal.proposer
    look(game, board, seat, view)
    take_stock(view, odds)
    bounds, wobble = assess(game, seat, odds, view, deal), style.wobble * draw(seat)
    if cash_paid(deal, me) <= reserve(seat, odds, rival, bounds, wobble):
        return Action.ACCEPT
    if game.opener == me:
        return Action.REFUSE
    counter = seat.answer.deal
    copy_record(counter, deal)
    counter.proposer, counter.partner, counter.jail_cards = me, rival, -deal.jail_cards
    counter.cash = reserve(seat, odds, rival, bounds, wobble + style.markup)
    if deal_fault(game, board, counter) != Fault.NONE:
        enlarge(view, odds, counter, 0.0, style.worthwhile)
        bounds = assess(game, seat, odds, view, counter)
        counter.cash = reserve(seat, odds, rival, bounds, wobble + style.markup)
    seat.mind.annoyance[rival] += style.temper
    return Action.COUNTER if deal_fault(game, board, counter) == Fault.NONE else Action.REFUSE
