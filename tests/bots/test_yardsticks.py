"""The yardsticks follow their descriptions, and score as an independent engine's did."""

import pytest

from monocalc.games import Deal, Move, simulate
from monocalc.games.moves import decode
from monocalc.games.roster import new_bot
from tests.bots.seated import answer_of
from tests.engine.table import BROWN, DARK_BLUE, ORANGE, Table, built, player


def moves(name, table):
    """What a bot does for as long as the decisions are its own."""
    seat, me, made = new_bot(name), table.seat, []
    while table.seat == me and table.asked not in ("nothing", "over"):
        answer_of(seat, table.state, table.edition)
        made.append(move := decode(seat.answer, table.state))
        table.do(move.action, move.square, amount=move.amount, deal=move.deal)
    return made


@pytest.mark.parametrize(
    "bots, figure, least, most",
    [
        (["holder"] * 4, lambda results: results.capped, 0.55, 0.73),
        (["set-trader"] * 4, lambda results: results.capped, 0.03, 0.15),
        (["set-trader"] + ["list-price"] * 3, lambda results: results.players[0].wins, 0.62, 0.76),
    ],
)
def test_the_three_reference_matches(bots, figure, least, most, full):
    games = 10_000 if full else 500
    assert least < figure(simulate(bots, games, seed=11)) / games < most


@pytest.mark.parametrize("rival, houses", [({}, 7), (built(DARK_BLUE, 2), 6)])
def test_it_mortgages_to_build_down_to_its_reserve(rival, houses):
    table = Table(player(650, deeds={**built(ORANGE), 5: 0}), player(deeds=rival)).until(0)
    moves("holder", table)
    assert sum(table.buildings[square] for square in ORANGE) == houses
    assert table.mortgaged[5] == (houses == 7)


def test_it_builds_to_three_everywhere_before_a_fourth():
    table = Table(player(100, deeds={**built(BROWN), 6: 3, 8: 3, 9: 3}), player()).until(0)
    assert moves("holder", table) == [Move("build", 3), Move("pass")]


@pytest.mark.parametrize("cash, lifted", [(310, True), (309, False)])
def test_it_lifts_while_its_reserve_and_150_stay_in_cash(cash, lifted):
    table = Table(player(cash, deeds={5: "mortgaged"}), player()).until(0)
    assert (Move("lift", 5) in moves("holder", table)) == lifted


@pytest.mark.parametrize("houses, action", [(2, "pay"), (3, "try")])
def test_it_stays_in_jail_once_six_houses_stand(houses, action):
    table = Table(player(at="In Jail"), player(deeds={1: 3, 3: houses})).until()
    assert moves("holder", table) == [Move(action)]


def test_in_debt_it_mortgages_strays_then_sells_then_mortgages_its_sets():
    debtor = player(0, at=36, deeds={1: 0, 3: 1, 5: 0, 21: 0})
    table = Table(debtor, player(deeds=built(DARK_BLUE, 2))).roll(1, 2).until()
    assert [(move.action, move.square) for move in moves("holder", table)] == [
        *(("mortgage", 21), ("mortgage", 5), ("sell", 3), ("mortgage", 1), ("mortgage", 3)),
        ("give_up", None),
    ]


@pytest.mark.parametrize(
    "bot, least",
    [("list-price", 200 + 25), ("set-trader", 200 + 1.2 * 900 + 200 / 2 + 1), ("holder", None)],
)
def test_the_least_that_each_takes_for_the_last_orange(bot, least):
    def answer(pay):
        table = Table(player(9000, deeds={16: 0, 18: 0}), player(deeds={19: 0})).until(0)
        return moves(bot, table.do("offer", deal=Deal(1, get=[19], pay=int(pay))))[0].action

    assert answer(least or 5000) == ("accept" if least else "refuse")
    assert answer((least or 1) - 1) == "refuse"


def test_a_set_trader_proposes_the_midway_swap_and_then_its_limit():
    mine, theirs = {16: 0, 18: 0, 1: 0}, {19: 0, 3: 0}
    table = Table(player(at=10, deeds=mine), player(deeds=theirs)).roll(4, 6).until(0)
    seat, offers = new_bot("set-trader"), []
    while True:
        answer_of(seat, table.state, table.edition)
        if not (deal := decode(seat.answer, table.state).deal):
            break
        offers.append(deal)
    my_gain, their_gain = 140 + 900 * 5 / 6 - 0.6 * 250, -140 + 250 - 0.6 * 900
    assert Deal(1, (1,), (19,), round((my_gain - their_gain) / 2)) in offers
    assert offers[-1] == Deal(1, (), (19,), 200 + 750 - 1)


@pytest.mark.parametrize("holder_of_two, limit", [(1, 200 + 375), (0, 200 + 187)])
def test_a_set_trader_bids_for_its_own_gain_or_half_a_rivals(holder_of_two, limit):
    players = [player(at=16, deeds={16: 0, 18: 0} if s == holder_of_two else {}) for s in (0, 1)]
    table = Table(*players).roll(1, 2).do("pass")
    assert moves("set-trader", table) == [Move("bid", amount=limit)]


@pytest.mark.parametrize(("mine", "price"), [({}, 4 * 200), ({16: 0, 18: 0}, 5 * 200)])
def test_a_hoarder_counters_with_its_price_and_its_variant_never_sells(mine, price):
    def answer(bot, pay, theirs=(19,)):
        table = Table(player(9000, deeds=mine), player(deeds=dict.fromkeys(theirs, 0))).until(0)
        return moves(bot, table.do("offer", deal=Deal(1, get=[19], pay=pay)))[0]

    assert answer("hoarder", price) == Move("accept")
    assert answer("hoarder", price - 1) == Move("counter", deal=Deal(0, give=(19,), pay=-price))
    assert answer("never-seller", 9000) == Move("refuse")
    assert mine or answer("hoarder", 9000, ORANGE) == Move("refuse")


def test_a_hoarder_offers_for_each_loose_deed_that_it_can_afford_once_in_three_rounds():
    theirs = {19: 0, 5: "mortgaged", 31: 0, 1: 0, 3: 0, 39: 0}
    table = Table(player(700 - 1, at=10, deeds={16: 0, 18: 0}), player(deeds=theirs))
    table, bot = table.roll(4, 6).until(0), new_bot("hoarder")

    def offers():
        while deal := decode(answer_of(bot, table.state, table.edition), table.state).deal:
            yield (*deal.get, deal.pay)

    assert sorted(offers()) == [(5, 150), (31, 450)]
    table.state.cash[0], table.state.rounds = 700, table.state.rounds + 2
    assert sorted(offers()) == [(19, 600), (39, 600)]
    table.state.rounds += 1
    assert sorted(offers()) == [(5, 150), (31, 450)]
