"""Chains of deals, and the defence against them."""

from dataclasses import replace

from monocalc.engine.game.codes import Action
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.trades import Trade, Valuer
from tests.bots.test_expert import US, answer, offered, seated, table


def player(cash, *deeds):
    return {"cash": cash, "deeds": dict.fromkeys(deeds, 0)}


# The first player needs Connecticut from the second, who needs New York from the third.
RING = table(
    player(1_200, "Oriental", "Vermont"),
    player(900, "Connecticut", "St. James", "Tennessee"),
    player(300, "New York"),
    player(900, "Boardwalk", "Reading"),
)
NEW_YORK = Trade(0, 2, (US.place("New York"),))


def price(position, trade, **stance):
    """That an expert names, when it is offered nothing."""
    bot = seated()
    bot.style.noise = 0
    for name, value in stance.items():
        setattr(bot.style.stance, name, value)
    reply = answer(offered(position, trade), bot)
    assert reply.action == Action.COUNTER
    return -reply.deal.cash


def test_a_broker_buys_from_one_rival_what_opens_up_a_swap_with_another():
    match, deals = Match(Lineup(RING, [Entrant.named("expert")] * 4, 1)), []
    broker = match.bots.each[0]
    broker.style.is_thorough, broker.style.foresight = True, 1.0
    broker.mind.shrewdness[:4] = [1.0] * 4
    for rival in match.bots.each[1:]:
        rival.style.plans = 0
    while not match.state.turns:
        if (move := match.choice()).action == "accept":
            deals.append(Trade.of(match.state.deal))
        match.apply(move)
    assert [replace(deals[0], pay=0), deals[1].partner] == [NEW_YORK, 1]
    assert match.state.colour_sets[:2] == [1, 1]


def test_it_charges_for_the_deal_that_the_buyer_could_make_next():
    assert price(RING, NEW_YORK) > price(RING, NEW_YORK, wariness=0) + 20
    direct = replace(NEW_YORK, proposer=1)  # which completes the set, and so leads nowhere
    assert price(RING, direct) == price(RING, direct, wariness=0)


def test_nearly_beaten_it_hands_the_leader_no_set_for_a_tiny_gain():
    leader = player(1_500, "Kentucky", "Indiana")
    leader["deeds"] |= dict.fromkeys(["16", "18", "19"], "hotel")
    position = table(leader, player(20, "Illinois"), player(900, "Park Place", "Boardwalk"))
    valuer, sale = Valuer(position), Trade(0, 1, (US.place("Illinois"),))
    verdict = valuer.judge(sale)
    assert valuer.chances[1] < 0.02
    assert valuer.after(replace(sale, pay=verdict.asks))[1] > valuer.chances[1] + 0.004
