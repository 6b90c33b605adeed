"""What the adviser says, and what the expert would do. Each sees only what the person can."""

from collections.abc import Iterator

from monocalc.cli.advice.auction import bid_in_words, stake_in
from monocalc.cli.advice.decisions import jail_in_words, moves_in_words, plan_in_words
from monocalc.cli.advice.trade import deals_in_words, trade_text
from monocalc.cli.advice.words import chance_within, cost_of, wrapped
from monocalc.cli.terminal.scene import Scene
from monocalc.engine.bots.answering import consult
from monocalc.engine.game.codes import BANK, NONE
from monocalc.engine.game.deeds import raisable
from monocalc.engine.game.ledger import is_standing, owe
from monocalc.games.adviser import Adviser, Choice
from monocalc.games.moves import Deal, Move, decode
from monocalc.games.roster import new_bot, table_of
from monocalc.games.trades import JAIL_CARD, Trade, read_trade
from monocalc.games.view import View, visible
from monocalc.runtime.host import run

_TYPED = {
    "buy": "yes",
    "accept": "yes",
    "refuse": "no",
    "use_card": "card",
    "try": "roll",
    "give_up": "bankrupt",
}


def experts_move(scene: Scene) -> Move:
    """Its answer, short of opening a deal: its first offers are not meant to be taken."""
    match = scene.match
    game, bot = visible(match.state), new_bot("expert", scene.edition)
    game.offers_left[game.actor], bot.style.noise, bot.mind.since = 0, 0, game.rounds
    run(
        consult,
        game,
        match.board,
        match.odds,
        bots := table_of([bot] * game.players, match.edition),
    )
    return decode(bots.each[game.actor].answer, game)


def _adviser(scene: Scene) -> Adviser:
    """For the position, which has no word for a debt: any that is pending is carried over."""
    adviser, game = Adviser(scene.match.position(), trials=scene.trials), scene.match.state
    debts, opening = game.debts[: game.debt_count], adviser.opening

    def seat(old: int) -> int:
        return old if old == BANK else adviser.position.seat(scene.names[old])

    if debts and not any(debt.chosen for debt in debts):
        for debt in debts:
            owe(
                opening,
                seat(debt.debtor),
                seat(debt.creditor),
                debt.amount,
                debt.reason,
                NONE,
                False,
            )
        if is_standing(game, game.roller):
            for name in ("stage", "dice", "doubles", "rolls_again", "goes_on"):
                setattr(opening, name, getattr(game, name))
    return adviser


def hint(scene: Scene, view: View) -> Iterator[str]:
    adviser, game = _adviser(scene), visible(scene.match.state)
    me = adviser.position.seat(scene.names[view.seat])
    if view.deal:
        trade = _trade(scene, view, view.deal)
        yield trade_text(adviser, trade) + "\n"
        yield f"Advice: {'yes' if adviser.judge(trade).sides[me].accepts else 'no'}"
        return
    yield f"Your chance of winning is {chance_within(adviser.chances_in(game)[view.seat])}."
    if view.asked == "manage" and view.offers_left and (deals := adviser.offers(me)):
        yield "Offers worth making:"
        yield from (wrapped(line, "  ") for line in deals_in_words(adviser.position, deals))
    if view.asked == "bid":
        bid, deed = adviser.most_to_bid(game), scene.edition.squares[game.square]
        move = Move("bid", amount=bid.most.value)
        reasons = [bid_in_words(adviser.position, me, deed, bid)]
    elif view.asked == "debt" and raisable(game, scene.match.board, view.seat) < game.amount:
        move = Move("give_up")
        reasons = ["Selling and mortgaging everything is not enough. Try for a deal first."]
    else:
        choices = adviser.choices(game)
        move, reasons = choices[0].move, list(_reasons(scene, view, adviser, choices))
    yield wrapped(f"Advice: {_typed(scene, view, move)}")
    yield from (wrapped(reason, "  ") for reason in reasons)


def _reasons(scene: Scene, view: View, adviser: Adviser, choices: list[Choice]) -> Iterator[str]:
    me = adviser.position.seat(scene.names[view.seat])
    if view.asked == "jail":
        yield from jail_in_words(adviser, me, choices)
    elif view.asked in ("manage", "debt"):
        yield from plan_in_words(adviser, me, choices)
    elif view.asked in ("bus", "triple"):
        yield from moves_in_words(adviser, me, choices)
    else:
        if view.asked == "buy":
            yield stake_in(adviser.position, me, scene.edition.squares[scene.match.state.square])
            if choices[0].move.action == "pass" and scene.edition.rules.auctions:
                yield "But you may get it for less at the auction."
        for other in choices[1:] if adviser.trials else ():
            yield cost_of(f'"{_typed(scene, view, other.move)}"', other.gain)


def experts_answer(scene: Scene, view: View, move: Move) -> str:
    return wrapped(f"The expert's answer: {_typed(scene, view, move)}")


def verdict(scene: Scene, view: View, deal: Deal) -> str:
    return trade_text(_adviser(scene), _trade(scene, view, deal))


def _trade(scene: Scene, view: View, deal: Deal) -> Trade:
    position = scene.match.position()
    me, partner = (position.seat(scene.names[seat]) for seat in (view.seat, deal.partner))
    give = [*map(str, deal.give), *[JAIL_CARD] * deal.jail_cards]
    get = [*map(str, deal.get), *[JAIL_CARD] * -deal.jail_cards]
    return read_trade(position, me, partner, give, get, deal.pay)


def _typed(scene: Scene, view: View, move: Move) -> str:
    if move.deal:
        return "{} {} for {}".format(move.action, *scene.sides(move.deal, marked=False))
    if move.action == "pass":
        return {"manage": "Enter", "buy": "no"}.get(view.asked, "pass")
    deed = "" if move.square is None else scene.edition.labels[int(move.square)]
    if move.action in ("bid", "want"):
        return f"{move.action} {move.amount}" + f" on {deed}" * (view.asked == "bid_building")
    return f"{_TYPED.get(move.action, move.action)} {deed}".strip()
