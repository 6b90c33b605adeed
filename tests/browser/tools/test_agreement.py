"""Your game and the trade tool: the browser's figures against those of `advise` and `trade`."""

import random
from dataclasses import replace

import pytest

from monocalc.engine.odds.outlook import gain_from_staying
from monocalc.games.adviser import Adviser
from monocalc.games.setup import board_of, new_game, odds_of
from monocalc.games.trades import Valuer
from monocalc.money.knapsack import Supply
from monocalc.money.plans import most_to_raise, what_to_build
from monocalc.rules.edition_file import load_edition
from monocalc.rules.errors import InputError
from monocalc.rules.position import Holdings
from monocalc.rules.position_file import position_table
from monocalc.rules.switches import CONVENTIONS
from monocalc.site.tools import edition_data, whole_setup
from tests.browser.tools.games import random_position, random_trade, trade_data
from tests.money import outlook
from tests.money.danger import RentsAhead

MODULES = ["rules/edition", "rules/position", "rules/position-file"]
OTHER_ODDS = [
    {"sides": 3, "double_salary_on_go": True},
    {"cards": False},
    {"go_to_jail": False, "jail": "1"},
    {"three_doubles": False, "sides": 11, "jail": "2", "jail_rent_share": 0.5},
    {**CONVENTIONS["collins"], "jail": "long"},
    {"sides": 25, "double_salary_on_go": True},
]
ADVISE = """(m, { edition: own, setup, cases }) => Promise.all(cases.map(async (c) => {
    const [{ seat, budget, rules }, edition] = [c, m.under(own, c.rules)];
    const { position: read, problems } = m.positionFrom(edition, c.table);
    const position = { ...read, rules };
    const stays = rules.jail === "long" ? 255 : 0;
    const [{ chances }] = await m.ask(setup, "value", [{ position }]);
    const [prospects] = await m.ask(setup, "outlook", [{ position, stays }]);
    const [{ cash, deeds }] = await m.ask(setup, "houses", [{ position, seat, budget }]);
    const players = position.players.with(seat, { ...position.players[seat], deeds });
    const [built] = await m.ask(setup, "outlook", [{ position: { ...position, players }, stays }]);
    const { net, risk, means, rent_in } = prospects[seat];
    return [
        ...[problems.length + m.faults(edition, position).length, ...chances, net, risk, means],
        ...[cash - position.players[seat].cash, built[seat].rent_in - rent_in],
    ];
}))"""
JUDGE = """(m, { edition, setup, cases }) => Promise.all(cases.map(async ({ table, trade }) => {
    const { position } = m.positionFrom(edition, table);
    const question = { position, trade, asked: "reply", seat: trade.proposer };
    const [{ can_be_made, after, limits }] = await m.ask(setup, "study", [question]);
    const figures = [...after.chance, ...limits.map(({ price }) => price)];
    return can_be_made ? figures : null;
}))"""


@pytest.fixture
def boards(editions, full):
    with_deeds = [edition for edition in editions if edition.deeds]
    return with_deeds if full else [with_deeds[0], with_deeds[-2]]


def expected_in(position, seat, budget):
    """From the published chain and the tables' own knapsack."""
    player, rules = position.players[seat], position.edition.rules
    income, supply = outlook.income_on(position.edition), outlook.supply_in(position)
    plan = what_to_build(income, player.holdings, budget, supply)
    deeds = {**player.holdings.deeds, **{change.deed.number: change.after for change in plan}}
    players = list(position.players)
    players[seat] = replace(player, holdings=Holdings(position.edition, deeds))
    before, after = (
        outlook.per_round(p, seat) for p in (position, replace(position, players=tuple(players)))
    )
    stay = position.edition.under(jail="long" if rules.jail == "long" else "short")
    return [
        *(0, *Valuer(position).chances, before.net),
        RentsAhead(replace(position, edition=stay), seat).chance_above(player.cash),
        player.cash + most_to_raise(player.holdings),
        *(sum(change.cash for change in plan), after.rent_in - before.rent_in),
    ]


def agree(in_browser, edition, asked):
    cases = [
        {"table": position_table(position), "rules": rules, "seat": seat, "budget": budget}
        for position, rules, seat, budget in asked
    ]
    data = {"edition": edition_data(edition), "setup": whole_setup(edition), "cases": cases}
    for (position, _, seat, budget), found in zip(
        asked, in_browser(MODULES, ADVISE, data), strict=True
    ):
        assert found == pytest.approx(expected_in(position, seat, budget), abs=1e-6, rel=0)


def test_the_engines_figures_are_the_chains_on_random_positions(in_browser, boards, full):
    rng, house_rules = random.Random(2), {"double_salary_on_go": True, "jail_rent_share": 0.5}
    for edition in boards:
        asked = []
        for number in range(90 if full else 18):
            rules = {"jail": rng.choice(["short", "long"]), **rng.choice([{}, {}, house_rules])}
            rules |= {} if number % 3 else OTHER_ODDS[number // 3 % len(OTHER_ODDS)]
            position = random_position(edition.under(**rules), rng)
            asked.append((position, rules, rng.randrange(2), rng.randrange(3_000)))
        agree(in_browser, edition, asked)


def test_plans_agree_when_the_bank_is_short_of_buildings(in_browser, editions, full):
    rng, edition = random.Random(5), replace(editions[0], houses=14, hotels=3)
    asked = [
        (random_position(edition, rng), {}, 0, rng.randrange(4_000))
        for _ in range(300 if full else 60)
    ]
    agree(in_browser, edition, asked)

    def plan(position, budget, supply):
        return what_to_build(
            outlook.income_on(edition), position.players[0].holdings, budget, supply
        )

    bound = sum(
        plan(position, budget, outlook.supply_in(position))
        != plan(position, budget, Supply(99, 99))
        for position, _, _, budget in asked
    )
    assert bound > len(asked) / 5


def test_the_gain_from_staying_in_jail_is_the_chains():
    rng, edition = random.Random(4), load_edition().under(jail_rent_share=0.5)
    for position in (random_position(edition, rng) for _ in range(20)):
        found = gain_from_staying(new_game(position), board_of(edition), odds_of(edition), 0)
        assert found == pytest.approx(outlook.gain_from_staying(position, 0), abs=1e-6)


def judged(position, trade):
    """The figures of `monocalc trade`; None if it refuses the trade."""
    try:
        found = Adviser(position, trials=0).judge(trade).found
    except InputError:
        return None
    return pytest.approx([*found.after.chance, *(limit.price for limit in found.limits)], abs=1e-9)


def test_verdicts_and_refusals_agree_on_random_trades(in_browser, boards, full):
    rng = random.Random(3)
    for edition in boards:
        positions = [random_position(edition, rng) for _ in range(120 if full else 24)]
        deals = [(position, random_trade(position, rng)) for position in positions]
        cases = [{"table": position_table(p), "trade": trade_data(trade)} for p, trade in deals]
        data = {"edition": edition_data(edition), "setup": whole_setup(edition), "cases": cases}
        found = in_browser(MODULES, JUDGE, data)
        assert found == [judged(*deal) for deal in deals]
        assert 0 < found.count(None) < 0.8 * len(found)
