"""What the adviser says, and what the expert would do. Each sees only what the person can."""

from collections.abc import Iterator

from monocalc.cli.advice import paragraphs, trade_text
from monocalc.cli.terminal.seating import Scene
from monocalc.cli.text import wrapped
from monocalc.engine.bots.answering import consult
from monocalc.engine.words.speech import Part
from monocalc.games.adviser import Adviser
from monocalc.games.moves import Deal, Move, decode
from monocalc.games.roster import new_bot, table_of
from monocalc.games.trades import Trade
from monocalc.games.view import View, visible
from monocalc.messages import say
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
    bots = table_of([bot] * game.players, match.edition)
    run(consult, game, match.board, match.odds, bots)
    return decode(bots.each[game.actor].answer, game)


def hint(scene: Scene, view: View) -> Iterator[str]:
    adviser = _adviser(scene)
    advice = adviser.pending()
    if view.deal:
        yield trade_text(adviser, advice) + "\n"
        yield say("advice-typed", typed="yes" if advice.found.limits[view.seat].accepts else "no")
        return
    if view.asked == "manage" and view.offers_left and (offers := adviser.offers(view.seat)[0]):
        yield say("offers-worth-making")
        yield from (wrapped(text, "  ") for offer in offers for text in paragraphs(offer))
    yield wrapped(say("advice-typed", typed=typed(scene, view, advice.choices[0].move)))
    texts = [*paragraphs(advice), *advice.told.of(Part.RISK, Part.CHANCE)]
    yield from (wrapped(text, "  ") for text in texts)


def verdict(scene: Scene, view: View, deal: Deal) -> str:
    deeds = tuple(map(int, (*deal.give, *deal.get)))
    adviser, trade = (
        _adviser(scene),
        Trade(view.seat, deal.partner, deeds, deal.pay, deal.jail_cards),
    )
    return trade_text(adviser, adviser.judge(trade))


def typed(scene: Scene, view: View, move: Move) -> str:
    """A move as a person would type it."""
    labels = scene.edition.labels
    if deal := move.deal:
        gives, gets = (
            ", ".join(
                [labels[int(deed)] for deed in deeds]
                + ["card"] * (way * deal.jail_cards)
                + [scene.money(way * deal.pay)] * (way * deal.pay > 0)
            )
            for deeds, way in ((deal.give, 1), (deal.get, -1))
        )
        return f"{move.action} {gives or 'nothing'} for {gets or 'nothing'}"
    if move.action == "pass":
        return {"manage": "Enter", "buy": "no"}.get(view.asked, "pass")
    deed = "" if move.square is None else labels[int(move.square)]
    if move.action in ("bid", "want"):
        return f"{move.action} {move.amount}" + f" on {deed}" * (view.asked == "bid_building")
    return f"{_TYPED.get(move.action, move.action)} {deed}".strip()


def _adviser(scene: Scene) -> Adviser:
    return Adviser(scene.match.terms.position, trials=scene.trials, game=visible(scene.match.state))
