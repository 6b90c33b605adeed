"""What the expert would do in a person's place. It sees only what they can."""

from collections.abc import Iterator

from monocalc.bots.dispatch import consult
from monocalc.bots.roster import new_bot, table_of
from monocalc.bots.trades import JAIL_CARD, read_trade
from monocalc.bots.valuation.valuer import Valuer
from monocalc.cli.advice.advisor import DEALS
from monocalc.cli.advice.position import deals_in_words
from monocalc.cli.advice.trade import trade_text
from monocalc.cli.advice.words import chance, wrapped
from monocalc.cli.terminal.scene import Scene
from monocalc.play.answers import decode
from monocalc.play.compiled.host import run
from monocalc.play.moves import Deal, Move
from monocalc.play.view import View, visible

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
    game, bot = visible(match.state), new_bot("expert")
    game.offers_left[game.actor], bot.style.wobble, bot.mind.since = 0, 0, game.rounds
    run(
        consult,
        game,
        match.board,
        match.odds,
        bots := table_of([bot] * game.players, match.edition),
    )
    return decode(bots.each[game.actor].answer, game)


def hint(scene: Scene, view: View) -> Iterator[str]:
    valuer = Valuer(scene.match.position())
    me = valuer.position.seat(scene.names[view.seat])
    if view.deal:
        yield verdict(scene, view, view.deal) + "\n"
    else:
        yield f"Your chance of winning is {chance(valuer.chances[me])}."
    if view.asked == "manage" and view.offers_left and (deals := valuer.best_trades(me, DEALS)):
        yield "Worth offering:"
        yield from (wrapped(line, "  ") for line in deals_in_words(valuer.position, deals))
    yield experts_answer(scene, view, experts_move(scene))


def experts_answer(scene: Scene, view: View, move: Move) -> str:
    return wrapped(f"The expert's answer: {_typed(scene, view, move)}")


def verdict(scene: Scene, view: View, deal: Deal) -> str:
    position = scene.match.position()
    me, partner = (position.seat(scene.names[seat]) for seat in (view.seat, deal.partner))
    give = [*map(str, deal.give), *[JAIL_CARD] * deal.jail_cards]
    get = [*map(str, deal.get), *[JAIL_CARD] * -deal.jail_cards]
    trade = read_trade(position, me, partner, give, get, deal.pay)
    return trade_text(position, Valuer(position).judge(trade))


def _typed(scene: Scene, view: View, move: Move) -> str:
    if move.deal:
        return "{} {} for {}".format(move.action, *scene.sides(move.deal, marked=False))
    if move.action == "pass":
        return {"manage": "Enter", "buy": "no"}.get(view.asked, "pass")
    deed = "" if move.square is None else scene.edition.labels[int(move.square)]
    if move.action in ("bid", "want"):
        return f"{move.action} {move.amount}" + f" on {deed}" * (view.asked == "bid_building")
    return f"{_TYPED.get(move.action, move.action)} {deed}".strip()
