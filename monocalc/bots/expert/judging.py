"""The expert's private price for a deal, and its answer to an offer."""

from monocalc.bots.expert.records import TASTES
from monocalc.bots.expert.seeing import draw, look
from monocalc.bots.seats import Seat
from monocalc.bots.valuation.portable import Odds, View
from monocalc.bots.valuation.prices import limits, reserve_price, take_stock
from monocalc.play.compiling import kernel
from monocalc.play.engine.codes import Action, Fault
from monocalc.play.engine.deals import cash_paid, deal_fault
from monocalc.play.engine.legality import may_offer
from monocalc.play.engine.records import Board, Deal, Game, copy_record

PRIME = 2**31 - 1


@kernel
def key_of(game: Game, deal: Deal, me: int) -> int:
    """A digest of a deal but for its cash, whichever side proposes it."""
    cards = deal.jail_cards if me == deal.proposer else -deal.jail_cards
    key = 1 + (deal.proposer + deal.partner - me) + 8 * cards
    for index in range(deal.count):
        square = deal.deeds[index]
        mark = 2 * square + (game.owner[square] == me) + 1_009
        key += mark * mark * mark * mark % PRIME
    return int(key)


@kernel
def leaning(game: Game, board: Board, seat: Seat, deal: Deal) -> int:
    """How much more a deal is worth to this bot than to the valuation: its tastes and errors."""
    total, error = 0.0, seat.style.blur * draw(seat)
    for index in range(deal.count):
        square = deal.deeds[index]
        taste = seat.style.taste[board.group[square] % TASTES]
        total += board.price[square] * (
            error + (-taste if game.owner[square] == game.actor else taste)
        )
    return int(total)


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
def reply(game: Game, board: Board, seat: Seat, odds: Odds, view: View, state: int) -> Action:
    """Accept at or below its reserve price. Otherwise name a price, if the rival can pay one.

    `state` is a digest of the position: while it holds, a deal is valued only once.
    """
    me, deal, mind, style = game.actor, game.deal, seat.mind, seat.style
    rival, judged = deal.proposer, state + key_of(game, deal, me)
    if mind.judged != judged:
        look(game, board, seat, view)
        take_stock(view, odds)
        mind.least, mind.most, mind.cap = limits(view, odds, deal, me)
        mind.judged, mind.most = judged, mind.most + leaning(game, board, seat, deal)
    bounds, wobble = (mind.least, mind.most, mind.cap), style.wobble * draw(seat)
    if cash_paid(deal, me) <= reserve(seat, odds, rival, bounds, wobble):
        return Action.ACCEPT
    if game.opener == me:
        return Action.REFUSE
    counter = seat.answer.deal
    copy_record(counter, deal)
    counter.proposer, counter.partner, counter.jail_cards = me, rival, -deal.jail_cards
    counter.cash = reserve(seat, odds, rival, bounds, wobble + style.markup)
    mind.annoyance[rival] += style.temper
    can_counter = may_offer(game) and deal_fault(game, board, counter) == Fault.NONE
    return Action.COUNTER if can_counter else Action.REFUSE
