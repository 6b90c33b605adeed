"""The short-run tables against every throw of the dice, played out one by one."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given

import monocalc
from monocalc.markov import short_run
from monocalc.markov.chain import State
from monocalc.markov.model import Model
from monocalc.rules.edition_file import load_edition
from monocalc.tables.catalogue import entry
from tests.markov.boards import board, boards
from tests.support import refusal, run

JAILED = "jailed"
TABLES = [
    *("next-turns", "next-house", "first-lap", "lap-length", "lap-average"),
    *("waiting", "waiting-by-set", "rule-by-rule", "jail-stay"),
]


STAY_PUT = {"do": "cash", "amount": 1}
NO_JAIL = board(
    ["free", "free", "card", "free", "free", "free"],
    [{"do": "back", "steps": 3}, {"do": "back", "steps": 5}, STAY_PUT],
    sides=3,
)
SMALL = board(
    ["free", "free", "jail", "free", "card", "free", "free", "go_to_jail", "free", "free"],
    [{"do": "jail"}, {"do": "advance", "to": 1}, {"do": "back_to", "to": 0}, STAY_PUT],
    sides=3,
)
# Every square within reach of square 2 leads back to it.
TRAP = board(["free"] * 2 + ["card"] * 6 + ["free"] * 3, [{"do": "back_to", "to": 2}], sides=3)


class Player:
    """The rulebook, told apart from the chain. A token is (square or JAILED, doubles or tries)."""

    def __init__(self, edition):
        self.edition, self.size = edition, len(edition.squares)
        self.roll = cache(self.roll)

    def arrive(self, number):
        """Each (chance, where it stops, whether a card took it past Go)."""
        square = self.edition.squares[number]
        if square.kind == "go_to_jail":
            yield 1, JAILED, False
        elif square.kind != "card":
            yield 1, number, False
        deck = self.edition.decks.get(square.deck, ())
        for card in deck:
            ahead = [(number + step) % self.size for step in range(self.size)]
            to = {
                "advance": card.to,
                "back_to": card.to,
                "back": ahead[-card.steps % self.size],
                "nearest": next((n for n in ahead if self.edition.squares[n].kind == card.kind), 0),
            }.get(card.do)
            if to is None:
                yield 1 / len(deck), JAILED if card.do == "jail" else number, False
                continue
            passed = card.do in ("advance", "nearest") and to < number
            yield from ((p / len(deck), at, passed or lap) for p, at, lap in self.arrive(to))

    def roll(self, token):
        """The chance of each (token, whether it rolls again, whether it passed Go)."""
        (at, count), found = token, Counter()
        faces = range(1, self.edition.rules.sides + 1)
        trying = at == JAILED and self.edition.rules.jail == "long"
        for a, b in product(faces, faces):
            each = 1 / len(faces) ** 2
            if trying and a != b and count < 2:
                found[(JAILED, count + 1), False, False] += each
            elif not trying and a == b and count == 2:
                found[(at if self.edition.jail is None else JAILED, 0), False, False] += each
            else:
                reached = (self.edition.jail if at == JAILED else at) + a + b
                for p, end, lap in self.arrive(reached % self.size):
                    again = a == b and not trying and end != JAILED
                    passed = lap or reached >= self.size
                    found[(end, (count + 1) * again), again, passed] += each * p
        return found

    def place(self, token):
        return self.size if token[0] == JAILED else token[0]

    def turn(self, token):
        """The chance of each (token after the turn, the places where its rolls ended)."""
        found = Counter()
        for (after, again, _), p in self.roll(token).items():
            for (end, rest), q in (self.turn(after) if again else {(after, ()): 1}).items():
                found[end, (self.place(after), *rest)] += p * q
        return found

    def wait(self, token, places):
        """The rolls and turns until a landing: each adds the chance that it is still needed."""
        rolling, rolls, turns = {token: 1.0}, 0, 1
        while (waiting := sum(rolling.values())) > 1e-10:
            rolls, following = rolls + waiting, defaultdict(float)
            for now, p in rolling.items():
                for (after, again, _), q in self.roll(now).items():
                    if self.place(after) not in places:
                        following[after] += p * q
                        turns += p * q * (not again)
            rolling = following
        return rolls, turns

    def until(self, token, stops):
        """Roll by roll until `stops(place, passed)`: (chance, roll, turn, place, passed, last)."""
        rolling, roll = {(token, 1): 1.0}, 0
        while rolling:
            roll, following = roll + 1, defaultdict(float)
            for (now, turn), p in rolling.items():
                for (after, again, passed), q in self.roll(now).items():
                    last = stops(self.place(after), passed)
                    yield p * q, roll, turn, self.place(after), passed, last
                    if not last:
                        following[after, turn + (not again)] += p * q
            rolling = {key: p for key, p in following.items() if p > 1e-15}


def enumerated(edition, start, turns):
    """The chance of at least one landing and the expected landings, over every run of turns."""
    player = Player(edition)
    turn = cache(player.turn)
    chance, landings = np.zeros((2, len(edition.names)))
    runs = {((JAILED if start == edition.in_jail else start, 0), ()): 1}
    for left in reversed(range(turns)):
        following = defaultdict(float)
        for (token, seen), p in runs.items():
            for (end, places), q in turn(token).items():
                following[end if left else None, tuple(sorted(seen + places))] += p * q
        runs = following
    for (_, seen), p in runs.items():
        for place in set(seen):
            chance[place] += p
            landings[place] += p * seen.count(place)
    return chance, landings


def table(id, edition, **options):
    return entry(id).make(Model(edition), **options)


@pytest.mark.parametrize("jail", ["short", "long"])
@pytest.mark.parametrize("name", ["us", "uk-classic"])
def test_the_next_roll_and_turn_from_every_square(name, jail, full):
    edition = load_edition(name).under(jail=jail)
    player = Player(edition)
    for start in range(41) if full else [0, 23, 30, 40]:
        ours = table("next-turns", edition, start=start, turns=1)
        chance, landings = enumerated(edition, start, 1)
        assert ours["turn_chance"] == ours["chance"] == pytest.approx(chance, abs=1e-13)
        assert ours["turn_landings"] == ours["landings"] == pytest.approx(landings, abs=1e-13)
        roll = np.zeros(41)
        for (after, *_), p in player.roll((JAILED if start == 40 else start, 0)).items():
            roll[player.place(after)] += p
        assert ours["roll"] == pytest.approx(roll, abs=1e-13)


@pytest.mark.parametrize(
    ("edition", "start"),
    [
        (load_edition().under(jail="long"), 40),
        pytest.param(load_edition(), 23, marks=pytest.mark.full),
        pytest.param(load_edition("uk-classic").under(jail="long"), 0, marks=pytest.mark.full),
        (load_edition().under(sides=3), 27),
        (SMALL, 11),
        (SMALL.under(jail="long"), 2),
        (NO_JAIL, 0),
    ],
)
def test_two_turns(edition, start):
    ours = table("next-turns", edition, start=start, turns=2)
    chance, landings = enumerated(edition, start, 2)
    assert ours["chance"] == pytest.approx(chance, abs=1e-11)
    assert ours["landings"] == pytest.approx(landings, abs=1e-11)


@pytest.mark.parametrize("figure", [short_run.landings, short_run.at_least_once])
def test_squaring_agrees_with_stepping(figure, monkeypatch):
    chain = Model(SMALL.under(jail="long", three_doubles=False)).chain
    stepped = figure(chain, State(2), 7)
    monkeypatch.setattr(short_run, "MOST_STEPPED", 0)
    assert figure(chain, State(2), 7) == pytest.approx(stepped, abs=1e-13)


def test_a_billion_turns_are_the_long_run():
    model, ours = Model(SMALL), table("next-turns", SMALL, turns="1e9")
    assert np.array(ours["landings"]) / 1e9 == pytest.approx(model.per_turn.array, rel=1e-6)
    assert ours["chance"] == pytest.approx((model.per_turn.array > 0) * 1.0)


@pytest.mark.parametrize(
    "edition",
    [pytest.param(load_edition(), marks=pytest.mark.full), SMALL.under(jail="long"), NO_JAIL],
)
def test_the_first_lap(edition):
    player, landings = Player(edition), np.zeros(len(edition.names))
    rolls, turns = np.zeros((2, 1000))
    for p, roll, turn, place, passed, _ in player.until((0, 0), lambda _, passed: passed):
        landings[place] += p * (not passed or place == 0)
        rolls[roll] += p * passed
        turns[turn] += p * passed
    ours, lengths = table("first-lap", edition), table("lap-length", edition)
    assert ours["landings"] == pytest.approx(landings, abs=1e-10)
    assert lengths["rolls"] == pytest.approx(rolls[1 : len(lengths) + 1], abs=1e-10)
    assert lengths["turns"] == pytest.approx(turns[1 : len(lengths) + 1], abs=1e-10)
    means = rolls @ np.arange(1000), turns @ np.arange(1000)
    assert table("lap-average", edition).rows[0][1:] == pytest.approx(means, abs=1e-8)
    for target in [0, 5, len(landings) - 1]:
        steps = player.until((0, 0), lambda place, passed, to=target: passed or place == to)
        hits = (p for p, _, _, at, passed, _ in steps if at == target and not (passed and at))
        assert ours["chance"][target] == pytest.approx(sum(hits), abs=1e-10)


def test_a_lap_of_a_bare_board_is_its_length_over_the_mean_roll():
    bare = monocalc.table("lap-average", cards=False, go_to_jail=False, three_doubles=False)
    assert bare.rows[1][1:] == pytest.approx((40 / 7, 40 / 7 * 5 / 6))


@pytest.mark.parametrize(
    ("edition", "start", "target"),
    [(SMALL, 0, 0), (SMALL.under(jail="long"), 11, 11), (SMALL, 8, 6), (NO_JAIL, 2, 5)],
)
def test_the_wait_for_a_square(edition, start, target):
    ours = table("waiting", edition, start=start).row(square=target)
    token = (JAILED if start == edition.in_jail else start, 0)
    assert (ours["rolls"], ours["turns"]) == pytest.approx(Player(edition).wait(token, [target]))


def test_the_wait_for_a_set():
    ours = monocalc.table("waiting-by-set", start="Indiana").row(group="railroad")
    waited = Player(load_edition()).wait((23, 0), [5, 15, 25, 35])
    assert (ours["rolls"], ours["turns"]) == pytest.approx(waited)


def test_a_stay_in_jail():
    stays = monocalc.table("jail-stay")
    assert stays.rows[0][2:7] == pytest.approx((1, 0, 0, 1, 1))
    assert stays.rows[1][2:7] == pytest.approx((1 / 6, 5 / 6, 0, 11 / 6, 5 / 6))
    assert stays.rows[2][2:7] == pytest.approx((1 / 6, 5 / 36, 25 / 36, 91 / 36, 25 / 36))
    assert stays.rows[3][2:7] == pytest.approx((1 / 6, 5 / 36, 25 / 36, 91 / 36, 125 / 216))


def test_the_rules_lead_from_a_flat_board_to_the_real_one():
    steps = monocalc.table("rule-by-rule")
    assert steps["dice"] == pytest.approx([1 / 40] * 40 + [0])
    assert steps["go_to_jail"][30] == 0
    assert round(steps["cards"][24], 5) == 0.03188  # Bilisoly
    assert steps["three_doubles"] == monocalc.table("landing")["per_roll"]
    assert steps["long_stay"] == monocalc.table("landing", jail="long")["per_roll"]


def test_a_house_earns_its_extra_rent_for_each_landing():
    _, landings = enumerated(load_edition(), 23, 1)
    first = monocalc.table("next-house", start="Indiana Avenue").row(turn=1)
    assert first["29"] == pytest.approx(landings[29] * (120 - 2 * 24))
    assert first["24"] == pytest.approx(landings[24] * (100 - 2 * 20))


def test_what_may_never_happen_is_a_dash():
    assert monocalc.table("waiting").row(square=30)["turns"] is None
    assert set(table("first-lap", TRAP)["chance"]) == {None}
    assert table("lap-average", TRAP)["rolls"] == [None, None]
    assert table("waiting", TRAP)["rolls"] == [None, None, pytest.approx(1), *[None] * 9]


@pytest.mark.parametrize("id", TABLES)
def test_every_table_has_finite_figures_on_odd_boards(id):
    for edition in [
        TRAP,
        NO_JAIL,
        board(["free"]),
        SMALL.under("euler"),
        SMALL.under("collins", jail=2),
    ]:
        figures = [x for row in table(id, edition).rows for x in row if isinstance(x, float)]
        assert np.isfinite(figures).all()
        assert min(figures, default=0) > -1e-12


@given(boards())
def test_on_any_board_the_figures_agree_with_each_other(edition):
    try:
        model = Model(edition)
    except monocalc.InputError:
        assume(False)
    tables = {id: entry(id).make(model) for id in TABLES[:-2]}
    for soon in tables["next-turns"]:
        assert -1e-12 <= soon["turn_chance"] <= soon["chance"] + 1e-12 <= soon["landings"] + 2e-12
    for lap in tables["first-lap"]:
        assert lap["chance"] is None or 0 <= lap["chance"] <= lap["landings"] + 1e-9
    for wait, soon in zip(tables["waiting"], tables["next-turns"], strict=True):
        if wait["turns"] is not None:
            at_least = 1 + (1 - soon["turn_chance"]) + 4 * (1 - soon["chance"])
            assert at_least - 1e-6 <= wait["turns"] <= wait["rolls"] + 1e-6 < np.inf


@pytest.mark.parametrize("turns", ["0", "-3", "2.5", "many", "", "nan", "1e10"])
def test_a_bad_count_of_turns_is_refused(turns):
    assert "turns: expected a whole number from 1" in refusal(
        "table", "next-turns", "--turns", turns
    )


def test_an_unknown_square_is_refused():
    assert "Did you mean 'Boardwalk'?" in refusal("table", "waiting", "--start", "Bordwalk")
    assert "from 0 to 40" in refusal("table", "next-turns", "--start", "41")


def test_a_count_may_have_underscores():
    assert "1,000,000 turns" in run("table", "next-turns", "--turns", "1_000_000").stdout


def test_a_long_board_states_its_limit():
    with pytest.raises(monocalc.InputError, match="limit is 100 on a board of more than 100"):
        table("next-turns", board(["free"] * 100), turns=101)
