"""What the adviser says, and what the expert would do. Each sees only what the person can."""

from collections.abc import Iterator

from monocalc.cli.advice import paragraphs, plan_lines, plan_of, trade_text
from monocalc.cli.terminal.seating import Scene
from monocalc.cli.text import wrapped
from monocalc.engine.words.speech import Part
from monocalc.engine.words.story import LOOK_BACK
from monocalc.games.adviser import Adviser
from monocalc.games.game import answer_of
from monocalc.games.moves import Deal, Move, deal_for
from monocalc.games.roster import new_bot, table_of
from monocalc.games.trades import Trade
from monocalc.games.view import View, visible
from monocalc.messages import listing, say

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
    return answer_of(bots, game, match.edition, is_master=False)


def hint(scene: Scene, view: View) -> Iterator[str]:
    adviser = _adviser(scene)
    advice = adviser.pending()
    if view.deal:
        yield trade_text(adviser, advice) + "\n"
        yield say("advice-typed", typed="yes" if advice.found.limits[view.seat].accepts else "no")
        return
    first = advice.choices[0].move
    if view.asked == "manage":
        offers = adviser.offers(view.seat)[0] if view.offers_left else []
        offers = [offer for offer in offers if not _was_offered(scene, view, offer.trade)]
        yield from plan_lines(plan := plan_of(offers, advice))
        if plan and (step := plan[0][1]) in offers:
            first = Move("offer", deal=deal_for(step.found.deal, adviser.game, view.seat))
    else:
        yield from (wrapped(text, "  ") for text in paragraphs(advice) if text)
    yield from (wrapped(text, "  ") for text in advice.told.of(Part.RISK, Part.CHANCE))
    yield wrapped(say("advice-typed", typed=typed(scene, view, first)))


def _was_offered(scene: Scene, view: View, trade: Trade) -> bool:
    """In this round, at any price."""
    return any(
        (row["action"], row["round"], row["seat"]) == ("offer", view.round, view.seat)
        and sorted(map(int, f"{row['gives']} {row['gets']}".split())) == list(trade.deeds)
        for row in scene.match.rows(max(scene.match.event_count - LOOK_BACK, 0))
    )


def verdict(scene: Scene, view: View, deal: Deal) -> str:
    deeds = tuple(map(int, (*deal.give, *deal.get)))
    trade = Trade(view.seat, deal.partner, deeds, deal.pay, deal.jail_cards)
    adviser = _adviser(scene)
    return trade_text(adviser, adviser.judge(trade))


def asking_price(scene: Scene, view: View, square: int) -> str:
    who, deal = scene.names[int(view.owner[square] or 0)], scene.match.asking_price(square)
    if deal is None:
        return say("no-price", who=who)
    gets, gives = (listing(goods) for goods in _goods(scene, deal))
    offer = typed(scene, view, Move("offer", deal=deal))
    return f"{say('my-price', who=who, gives=gives, gets=gets)} {say('to-take-it', typed=offer)}"


def _goods(scene: Scene, deal: Deal) -> list[list[str]]:
    """What is given, and what is got."""
    return [
        [scene.edition.labels[int(deed)] for deed in deeds]
        + ["card"] * (way * deal.jail_cards)
        + [scene.money(way * deal.pay)] * (way * deal.pay > 0)
        for deeds, way in ((deal.give, 1), (deal.get, -1))
    ]


def typed(scene: Scene, view: View, move: Move) -> str:
    """A move as a person would type it."""
    labels = scene.edition.labels
    if move.deal:
        gives, gets = (", ".join(goods) or "nothing" for goods in _goods(scene, move.deal))
        return f"{move.action} {gives} for {gets}"
    if move.action == "pass":
        return {"manage": "Enter", "buy": "no"}.get(view.asked, "pass")
    deed = "" if move.square is None else labels[int(move.square)]
    if move.action in ("bid", "want"):
        return f"{move.action} {move.amount}" + f" on {deed}" * (view.asked == "bid_building")
    return f"{_TYPED.get(move.action, move.action)} {deed}".strip()


def _adviser(scene: Scene) -> Adviser:
    return Adviser(scene.match.terms.position, trials=scene.trials, game=visible(scene.match.state))
