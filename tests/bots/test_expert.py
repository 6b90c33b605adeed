import json
from dataclasses import replace
from random import Random

import pytest

from monocalc.engine.game.codes import Action, Ask, Fault
from monocalc.engine.game.deals import add_deed, deal_fault, start_deal
from monocalc.engine.game.machine import begin
from monocalc.games import series
from monocalc.games.lineup import Entrant, Lineup
from monocalc.games.match import Match
from monocalc.games.models import SHIPPED
from monocalc.games.roster import new_bot
from monocalc.games.setup import board_of, new_game
from monocalc.games.simulation import simulate
from monocalc.games.trades import Trade, Valuer
from monocalc.games.view import visible
from monocalc.rules.edition_file import load_edition
from monocalc.rules.position import Position
from monocalc.rules.position_file import position_from
from monocalc.runtime.records import clone
from tests.bots.positions import loose_deeds, random_position, random_trade
from tests.bots.seated import answer_of
from tests.bots.test_valuation import SWAP
from tests.support import ROOT, refusal, run

US = load_edition()
NAMES = ["expert", "expert:1", "expert:2", "strong", "casual:3", "beginner"]
ST_JAMES, ILLINOIS = US.place("St. James"), US.place("Illinois")
ORANGES = {"St. James": 2, "Tennessee": 2, "New York": 2}


def asked(position, ask, actor):
    game = new_game(position)
    game.asked, game.actor = ask, actor
    return game


def offered(position, trade):
    game = asked(position, Ask.REPLY, trade.partner)
    start_deal(game.deal, trade.proposer, trade.partner)
    for square in trade.deeds:
        add_deed(game.deal, square)
    game.deal.cash, game.opener = trade.pay, trade.proposer
    return game


def answer(game, seat, edition=US):
    return answer_of(seat, game, edition)


def seated(name="expert", stream=0, annoyance=0.0):
    seat = new_bot(name)
    seat.stream.state, seat.mind.annoyance[:] = stream, [annoyance] * len(seat.mind.annoyance)
    return seat


def table(*players, **more):
    return position_from({"players": list(players), **more})


def test_it_never_sells_for_less_than_the_bank_would_lend(full):
    random, sales = Random(1), 0
    for _ in range(5_000 if full else 200):
        position = random_position(US, random)
        seller = position.players[1]
        clear = [square for square in loose_deeds(seller) if not seller.holdings.deeds[square]]
        if deeds := tuple(random.sample(clear, min(len(clear), random.randint(1, 3)))):
            lent = sum(US.squares[square].loan for square in deeds)
            game = offered(position, Trade(0, 1, deeds, lent - 1))
            game.rounds = random.choice([1, 500])
            reply = answer(game, seated(random.choice(NAMES), random.getrandbits(60)))
            assert reply.action != Action.ACCEPT
            sales += 1
    assert sales > 100


def test_nor_does_it_offer_to_in_whole_games(full):
    lineup = Lineup(Position.opening(US, 4), [Entrant.named(name) for name in NAMES[2:]], 5)
    sales = 0
    for number in range(300 if full else 15):
        match, mortgaged = Match(lineup, number), set()
        match.play()
        for row in match.rows():
            if row["action"] == "mortgage":
                mortgaged.add(row["square"])
            elif row["action"] == "lift":
                mortgaged.discard(row["square"])
            elif row["action"] in ("offer", "counter") and row["gives"] and not row["gets"]:
                sold = [US.deed(deed) for deed in row["gives"].split()]
                lent = sum(deed.loan for deed in sold if deed.number not in mortgaged)
                assert -row["amount"] >= lent
                sales += 1
    assert sales > 20


def test_more_cash_never_turns_a_yes_into_a_no(full):
    random, turned = Random(2), 0
    for _ in range(2_000 if full else 60):
        position = random_position(US, random)
        trade = random_trade(position, random)
        mood = random.choice(NAMES), random.getrandbits(60), random.choice([0, 0.5])
        game, seat, yeses = offered(position, trade), seated(*mood), []
        for game.deal.cash in sorted(random.sample(range(-2_000, 2_000), 25)):
            yeses.append(answer(game, clone(seat)).action == Action.ACCEPT)
        assert yeses == sorted(yeses)
        turned += yeses[0] != yeses[-1]
    assert turned > 30


def test_without_noise_it_accepts_just_what_the_valuer_says():
    random = Random(3)
    for _ in range(40):
        position = random_position(US, random)
        trade = random_trade(position, random)
        asks = Valuer(position).judge(trade).asks
        for pay in (asks - 1, asks):
            seat = seated()
            seat.style.noise = 0
            reply = answer(offered(position, replace(trade, pay=pay)), seat)
            assert (reply.action == Action.ACCEPT) == (pay == asks)


def test_it_declines_by_naming_a_price_that_it_would_take():
    counter = answer(offered(SWAP, Trade(0, 1, (ST_JAMES, ILLINOIS), -500)), seated())
    assert counter.action == Action.COUNTER
    met = Trade(0, 1, (ST_JAMES, ILLINOIS), -counter.deal.cash)
    assert answer(offered(SWAP, met), seated(stream=9)).action == Action.ACCEPT


def test_it_asks_for_a_deed_when_cash_will_not_do():
    ann, bo, cy = SWAP.players
    position = replace(SWAP, players=(replace(ann, cash=0), replace(bo, cash=100), cy))
    game = offered(position, Trade(0, 1, (US.place("Indiana"), US.place("Kentucky"), ST_JAMES)))
    counter = answer(game, seated())
    assert counter.action == Action.COUNTER
    assert game.owner[counter.deal.deeds[counter.deal.count - 1]] == 0
    assert deal_fault(game, board_of(US), counter.deal) == Fault.NONE


def test_asking_again_raises_its_price_until_it_calms_down():
    game, seat = offered(SWAP, Trade(0, 1, (ST_JAMES, ILLINOIS), -500)), seated()
    prices = [-answer(game, seat).deal.cash for _ in range(6)]
    assert prices == sorted(set(prices))
    game.rounds += 15
    assert -answer(game, seat).deal.cash < prices[1]


def test_its_price_varies_a_little_and_no_two_personalities_agree():
    game = offered(SWAP, Trade(0, 1, (ST_JAMES, ILLINOIS), -500))
    draws = {answer(game, seated(stream=stream)).deal.cash for stream in range(20)}
    assert 1 < len(draws) <= max(draws) - min(draws) + 1 < 40
    people = {answer(game, seated(f"expert:{seed}")).deal.cash for seed in range(8)}
    assert len(people) >= 7


def test_it_opens_low_and_concedes_no_further_than_it_gains():
    game, seat, offers = asked(SWAP, Ask.MANAGE, 0), seated(), {}
    game.offers_left[0] = 99
    while (offer := answer(game, seat)).action == Action.OFFER:
        deal, game.reply[0] = offer.deal, Action.REFUSE
        trade = Trade(0, int(deal.partner), tuple(deal.deeds[: deal.count]))
        offers.setdefault(trade, []).append(int(deal.cash))
    valuer = Valuer(SWAP)
    assert max(map(len, offers.values())) >= 3
    for trade, prices in offers.items():
        assert prices == sorted(set(prices))
        assert valuer.after(replace(trade, pay=prices[-1]))[0] > valuer.chances[0]


def test_it_sees_nothing_that_is_hidden():
    random = Random(4)
    for number in range(30):
        game = asked(random_position(US, random), random.choice([Ask.MANAGE, Ask.BID]), 0)
        game.square = next((deed.number for deed in US.deeds if game.owner[deed.number] < 0), 1)
        game.invited = game.standing
        begin(game, board_of(US), 1, number)
        game.hidden.best_bid = game.hidden.next_bid = 123
        blind = visible(game)
        blind.attends[:] = [0] * len(blind.attends)  # which would tell a person from a bot
        assert bytes(answer(game, seated())) == bytes(answer(blind, seated()))


@pytest.mark.parametrize(("at", "action"), [("St. Charles", "BUILD"), ("Illinois", "PASS")])
def test_it_builds_when_a_rival_is_coming_and_not_when_one_has_passed(at, action):
    rival = {"cash": 500, "at": at, "deeds": {"Park Place": "hotel", "Boardwalk": "hotel"}}
    position = table(rival, {"cash": 100, "at": "Pacific", "deeds": ORANGES})
    assert Action(answer(asked(position, Ask.MANAGE, 1), seated()).action).name == action


@pytest.mark.parametrize(("rivals", "action"), [(4, "BUILD"), (2, "PASS")])
def test_in_a_shortage_it_builds_no_hotel_that_frees_houses_for_a_rival(rivals, action):
    mine = dict.fromkeys(["6", "8", "9", "11", "13", "14"], 4)  # 24 of the 32 houses
    rival = {"cash": 900, "deeds": {"Park Place": rivals, "Boardwalk": rivals}}
    position = table(rival, {"cash": 900, "at": "Free Parking", "deeds": mine})
    assert Action(answer(asked(position, Ask.MANAGE, 1), seated()).action).name == action


def test_in_debt_it_mortgages_a_stray_deed_before_it_sells_a_house():
    position = table({"cash": 0, "deeds": ORANGES | {"Baltic": 0, "Reading": 0}}, {"cash": 500})
    game = asked(position, Ask.DEBT, 0)
    game.amount = 20
    reply = answer(game, seated())
    assert (reply.action, reply.square) == (Action.MORTGAGE, US.place("Baltic"))


@pytest.mark.parametrize(
    ("mine", "theirs", "share", "action"),
    [
        ({}, {}, 1, Action.PAY),
        ({}, dict.fromkeys(ORANGES, "hotel"), 1, Action.TRY),
        (
            {"Park Place": "hotel", "Boardwalk": "hotel"},
            dict.fromkeys(ORANGES, "hotel"),
            1,
            Action.TRY,
        ),
        (
            {"Park Place": "hotel", "Boardwalk": "hotel"},
            dict.fromkeys(ORANGES, "hotel"),
            0,
            Action.PAY,
        ),
    ],
)
def test_jail(mine, theirs, share, action):
    jailed = {"cash": 1_100, "at": "In Jail", "deeds": mine}
    position = table(jailed, {"cash": 500, "deeds": theirs}, rules={"jail_rent_share": share})
    assert answer(asked(position, Ask.JAIL, 0), seated(), position.edition).action == action


def test_it_bids_more_for_the_deed_that_completes_its_set():
    def bid(deeds):
        game = asked(table({"cash": 1_200, "deeds": deeds}, *[{"cash": 1_200}] * 3), Ask.BID, 0)
        game.square = ST_JAMES
        return answer(game, seated()).amount

    assert bid({"Tennessee": 0, "New York": 0}) > 1.3 * bid({"Indiana": 0, "Virginia": 0}) > 0


@pytest.mark.parametrize("board", sorted((ROOT / "tests/boards").glob("*.toml")), ids=str)
@pytest.mark.parametrize("rules", [{}, {"auctions": False, "pay_before_last_try": True}], ids=str)
def test_every_answer_is_legal_on_odd_boards(board, rules, full):
    games = 100 if full else 3
    for bots in (NAMES[:2], [*NAMES, "set-trader", "list-price"]):
        assert simulate(bots, games, 1, edition=board, rules=rules, jobs=1).games == games


def test_names_on_the_command_line():
    bots = f"Expert:07,beginner@{SHIPPED},holder"
    done = run("simulate", "--bots", bots, "--games", 3, "--format", "json", "--jobs", 1)
    names = [player["bot"] for player in json.loads(done.stdout)["players"]]
    assert names == ["expert:7", f"beginner@{SHIPPED}", "holder"]
    assert "trained" not in done.stderr
    other = run("simulate", "--bots", "expert,casual", "--games", 1, "--rule", "auctions=false")
    assert other.stderr.count("was trained on") == 1
    assert "Did you mean 'expert'" in refusal("simulate", "--bots", "exprt,holder")
    assert "personality" in refusal("simulate", "--bots", "expert:x,holder")
    assert "missing.json" in refusal("simulate", "--bots", "expert@missing.json,holder")


def test_it_mortgages_an_idle_set_to_build_and_never_mortgages_in_vain(full):
    mine = {"cash": 0, "at": "Go", "deeds": ORANGES | {"Park Place": 0, "Boardwalk": 0}}
    position = table({"cash": 900, "at": "St. Charles"}, mine)
    game = asked(position, Ask.MANAGE, 1)
    game.offers_left[1] = 0
    first = answer(game, seated())
    assert (first.action, US.squares[first.square].group) == (Action.MORTGAGE, "dark_blue")
    plans = 0
    for number in range(300 if full else 30):
        match = Match(Lineup(Position.opening(US, 3), [Entrant.named("expert")] * 3, 6), number)
        while not match.over:
            seat, is_free = match.state.actor, match.state.asked == Ask.MANAGE
            match.apply(move := match.choice())
            if is_free and move.action == "mortgage":
                assert match.state.actor == seat
                assert match.copy().choice().action in ("mortgage", "build", "lift")
                plans += 1
        if plans > (1_000 if full else 20):
            break
    assert plans > 20


def test_it_does_not_pay_its_way_out_of_jail_into_rents_that_would_ruin_it():
    def leaves(cash):
        position = table({"cash": cash, "at": "In Jail"}, {"deeds": ORANGES, "cash": 500})
        return answer(asked(position, Ask.JAIL, 0), seated()).action == Action.PAY

    assert leaves(1_500)  # with so many deeds still for sale
    assert not leaves(125)


def test_its_play_does_not_depend_on_the_number_of_the_round():
    random, experts = Random(5), [new_bot("expert")] * 4
    for _ in range(5):
        first = new_game(random_position(US, random, 4))
        later, first.most_rounds = clone(first), 900
        later.rounds, later.turns = 101, 400
        one, other = (series.play(US, g, experts, 1, range(6)).outcomes for g in (first, later))
        assert one["winner"].tolist() == other["winner"].tolist()
        assert (one["rounds"] + 100).tolist() == other["rounds"].tolist()
