"""Your game and the trade tool: the browser's figures against those of `advise` and `trade`."""

import random
from dataclasses import replace

import pytest

from monocalc.games.trades import Valuer, read_trade
from monocalc.money import outlook
from monocalc.money.danger import RentsAhead
from monocalc.money.knapsack import Supply
from monocalc.money.plans import most_to_raise, what_to_build
from monocalc.rules.errors import InputError
from monocalc.rules.position_file import position_table
from monocalc.rules.switches import CONVENTIONS
from monocalc.site.tools.edition import edition_data
from monocalc.site.tools.engine import adviser_data
from monocalc.site.tools.money import rents_data
from tests.browser.tools.games import random_position, random_trade, trade_data

MODULES = [
    *("game/edition", "game/position", "game/position-file", "odds/chain", "money/earnings"),
    *("money/income", "money/outlook", "money/plans", "game/edits", "../engine/engine"),
]
OTHER_ODDS = [
    {"sides": 3, "double_salary_on_go": True},
    {"cards": False},
    {"go_to_jail": False, "jail": "1"},
    {"three_doubles": False, "sides": 11, "jail": "2", "jail_rent_share": 0.5},
    {**CONVENTIONS["collins"], "jail": "long"},
    {"sides": 25, "double_salary_on_go": True},
]
ADVISE = """(m, { edition: own, setup, rents, cases }) => Promise.all(cases.map(async (c) => {
    const { seat, budget, limit } = c;
    const edition = m.under(own, c.rules);
    const [earnings, short, long] = [edition.rules.jail, "short", "long"].map((jail) =>
        m.earningsOn(edition, m.buildChain(m.under(edition, { jail })), rents));
    const stays = { own: earnings, short, long };
    const { position, problems } = m.positionFrom(edition, c.table);
    const question = { position: { ...position, rules: c.rules } };
    const [{ chances }] = await m.ask(setup, "value", [question]);
    const planner = { edition, earnings, position, seat };
    const totals = (plan) => ["cash", "gain"].map((key) => plan.reduce((a, c) => a + c[key], 0));
    return [
        problems.length + m.faults(edition, position).length,
        ...chances,
        m.perRound(edition, earnings, position, seat).net,
        m.gainFromStaying(edition, stays, position, seat),
        m.riskOfRentOver(edition, m.buildChain(edition), rents, position, seat, limit),
        m.mostToRaise(edition, position.players[seat]),
        ...totals(m.whatToBuild(planner, budget)),
    ];
}))"""
PLAN = """(m, { edition, rents, cases }) => cases.map(([table, budget]) => {
    const earnings = (m.earnings ??= m.earningsOn(edition, m.buildChain(edition), rents));
    const { position } = m.positionFrom(edition, table);
    const planner = { edition, earnings, position, seat: 0 };
    const plan = m.whatToBuild(planner, budget);
    return ["cash", "gain"].map((key) => plan.reduce((total, change) => total + change[key], 0));
})"""
JUDGE = """(m, { edition, setup, cases }) => Promise.all(cases.map(async ({ table, trade }) => {
    const { position } = m.positionFrom(edition, table);
    const [{ verdicts: [verdict] }] = await m.ask(setup, "value", [{ position, trades: [trade] }]);
    const { players } = m.afterTrade(position, trade, verdict.cash);
    if (verdict.faults.some((fault) => fault !== "none")) return null;
    if (verdict.short.some(Boolean) || players.some(({ jailCards }) => jailCards < 0)) return null;
    return ["before", "after", "least", "most", "asks", "bids"].flatMap((key) => verdict[key]);
}))"""


@pytest.fixture
def boards(editions, full):
    with_deeds = [edition for edition in editions if edition.deeds]
    return with_deeds if full else [with_deeds[0], with_deeds[-2]]


def totals(plan):
    return sum(made.cash for made in plan), sum(made.gain for made in plan)


def test_advice_agrees_on_random_positions(in_browser, boards, full):
    rng = random.Random(2)
    for edition in boards:
        cases, expected = [], []
        house_rules = {"double_salary_on_go": True, "jail_rent_share": 0.5}
        for number in range(90 if full else 18):
            rules = {"jail": rng.choice(["short", "long"]), **rng.choice([{}, {}, house_rules])}
            rules |= {} if number % 3 else OTHER_ODDS[number // 3 % len(OTHER_ODDS)]
            position = random_position(edition.under(**rules), rng)
            seat = rng.randrange(2)
            holdings, income = position.players[seat].holdings, outlook.income_on(position.edition)
            most, supply = most_to_raise(holdings), outlook.supply_in(position)
            budget = rng.randrange(3_000)
            limit = rng.randrange(rng.choice([120, 1_000]))
            numbers = {"seat": seat, "budget": budget, "limit": limit}
            cases.append({"table": position_table(position), "rules": rules, **numbers})
            expected.append(
                [
                    0,
                    *Valuer(position).chances,
                    outlook.per_round(position, seat).net,
                    outlook.gain_from_staying(position, seat),
                    RentsAhead(position, seat).chance_above(limit),
                    most,
                    *totals(what_to_build(income, holdings, budget, supply)),
                ]
            )
        data = {"edition": edition_data(edition), "setup": adviser_data(edition)}
        found = in_browser(MODULES, ADVISE, {**data, "rents": rents_data(edition), "cases": cases})
        assert found == [pytest.approx(figures, abs=1e-6, rel=0) for figures in expected]


def test_plans_agree_when_the_bank_is_short_of_buildings(in_browser, editions, full):
    rng, edition = random.Random(5), replace(editions[0], houses=14, hotels=3)
    income, cases, expected, bound = outlook.income_on(edition), [], [], 0
    for _ in range(300 if full else 60):
        position = random_position(edition, rng)
        holdings, supply = position.players[0].holdings, outlook.supply_in(position)
        budget = rng.randrange(4_000)
        scarce, plenty = (
            totals(what_to_build(income, holdings, budget, bank))
            for bank in (supply, Supply(99, 99))
        )
        bound += scarce != plenty
        cases.append([position_table(position), budget])
        expected.append(pytest.approx(scarce, abs=1e-6, rel=0))
    data = {"edition": edition_data(edition), "rents": rents_data(edition)}
    assert in_browser(MODULES, PLAN, {**data, "cases": cases}) == expected
    assert bound > len(cases) / 5


def judged(position, trade):
    """The figures of `monocalc trade`; None if it refuses the trade."""
    mine = position.players[trade.proposer].holdings.deeds
    give = [str(deed) for deed in trade.deeds if deed in mine] + ["jail card"] * trade.jail_cards
    get = [str(deed) for deed in trade.deeds if deed not in mine] + [
        "jail card"
    ] * -trade.jail_cards
    try:
        checked = read_trade(position, trade.proposer, trade.partner, give, get, trade.pay)
    except InputError:
        return None
    v = Valuer(position).judge(checked)
    return pytest.approx([*v.before, *v.after, v.least, v.most, v.asks, v.bids], abs=1e-6, rel=0)


def test_verdicts_and_refusals_agree_on_random_trades(in_browser, boards, full):
    rng = random.Random(3)
    for edition in boards:
        positions = [random_position(edition, rng) for _ in range(120 if full else 24)]
        deals = [(position, random_trade(position, rng)) for position in positions]
        cases = [{"table": position_table(p), "trade": trade_data(trade)} for p, trade in deals]
        data = {"edition": edition_data(edition), "setup": adviser_data(edition), "cases": cases}
        found = in_browser(MODULES, JUDGE, data)
        assert found == [judged(*deal) for deal in deals]
        assert 0 < found.count(None) < 0.8 * len(found)
