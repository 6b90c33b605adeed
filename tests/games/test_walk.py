"""The walk against the chain: two readings of the rules that share only the edition's data."""

import csv
import io
import json
import shlex
from dataclasses import replace

import numpy as np
import pytest

import monocalc
from monocalc.games.walk import walk
from monocalc.markov.model import Model
from monocalc.results import stored
from monocalc.rules.board import Do
from monocalc.rules.edition import Edition
from monocalc.rules.edition_file import BUILT_IN, load_edition
from monocalc.rules.switches import CONVENTIONS, JAIL_TRIES
from tests.markov.boards import board
from tests.markov.test_short_run import NO_JAIL, SMALL, TRAP
from tests.support import ROOT, refusal, run

US = load_edition()
MOST_ERRORS = 4.8  # an honest walk strays this far on one square in about 400,000

# What seed 1 gives in each version. Add a line for a new version; never change an old one.
RECORDED = [5379137, 5417212, 6084793, 5997456]


@pytest.fixture
def rolls(full):
    return 20_000_000 if full else 1_000_000


def agree(walked, exact):
    return bool((abs(walked.per_roll - exact) <= MOST_ERRORS * walked.error + 1e-12).all())


def chain(edition):
    return Model(edition).landing.array


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    ("convention", "jail"),
    [(c, jail) for c in CONVENTIONS for jail in JAIL_TRIES if c != "euler" or jail == "short"],
)
def test_walk_and_chain_agree(name, convention, jail, rolls):
    edition = load_edition(name).under(convention, jail=jail)
    seed = [*BUILT_IN].index(name) * 100 + len(convention) * 10 + JAIL_TRIES[jail]
    assert agree(walk(edition, rolls, seed), chain(edition))


@pytest.mark.parametrize(
    "edition",
    [
        *(US.under(sides=sides, jail="long") for sides in (2, 100)),
        *(US.under(**{switch: False}) for switch in ("cards", "go_to_jail", "three_doubles")),
        US.under("euler", sides=2),
        US.under("euler", sides=2, three_doubles=False),
        US.under("collins", sides=2, jail="long"),
        US.under(sides=2, jail="long", jail_doubles_roll_again=True),
        US.under(sides=2, jail="long", pay_before_last_try=True),
        SMALL.under(jail="2"),
        load_edition(ROOT / "tests/boards/loop.toml").under(jail="long"),
        US.under(most_jail_turns=2, jail="long"),
        NO_JAIL,
        TRAP,
        board(["free"]),
    ],
)
def test_they_agree_on_other_switches_and_boards(edition, rolls):
    assert agree(walk(edition, rolls, 3), chain(edition))


@pytest.mark.parametrize(
    "broken",
    [
        US.under(jail="long", three_doubles=False),
        US.under(jail="1"),
        US.under(jail="long", go_to_jail=False),
        replace(US, decks={**US.decks, "chest": US.decks["chest"][1:]}).under(jail="long"),
    ],
)
def test_a_rule_broken_in_the_walk_is_seen(broken):
    assert not agree(walk(broken, 4_000_000, 1), chain(US.under(jail="long")))


def test_a_rule_broken_in_the_chain_is_seen(monkeypatch):
    right = Edition.destination

    def one_step_short(self, card, square):
        return square - 2 if card.do is Do.BACK else right(self, card, square)

    monkeypatch.setattr(Edition, "destination", one_step_short)
    assert not agree(walk(US, 1_000_000, 1), chain(US))


def test_95_percent_of_intervals_hold_the_exact_value(full):
    edition, seeds = US.under(jail="long"), range(1000 if full else 50)
    exact = chain(edition)
    walks = [walk(edition, 200_000, seed) for seed in seeds]
    held = np.array([abs(w.per_roll - exact) <= 1.96 * w.error for w in walks])[:, exact > 0]
    assert held.mean() == pytest.approx(0.95, abs=0.005 if full else 0.015)
    if full:  # In Jail, where one roll says most about the next, needs a sample of its own
        assert held.mean(axis=0) == pytest.approx(0.95, abs=0.025)


def test_the_error_allows_for_correlation():
    """A long stay puts rolls In Jail in runs, which the binomial formula does not know."""
    edition = US.under(jail="long")
    share, error = (figures[-1] for figures in walk(edition, 1_000_000, 1)[:2])
    assert error > 1.2 * np.sqrt(share * (1 - share) / 1_000_000)


@pytest.mark.parametrize("real_decks", [False, True])
def test_any_number_of_cores_gives_the_same_result(real_decks):
    one, three = (walk(US, 100_003, 5, real_decks, jobs) for jobs in (1, 3))
    assert np.array_equal(one, three)
    assert not np.array_equal(one, walk(US, 100_003, 6, real_decks))


def test_progress_counts_every_roll():
    done = []
    assert walk(US, 1001, 1, progress=done.append).per_roll.sum() == pytest.approx(1)
    assert sum(done) == 1001


def test_seeded_runs_are_as_they_were():
    stays = US, US.under(jail="long")
    runs = [walk(edition, 10_000, 1, real) for edition in stays for real in (False, True)]
    sums = [round(10_000 * run.per_roll @ np.arange(41) ** 2) for run in runs]
    assert sums == RECORDED, "record it, and run scripts/regenerate"


def all_cards(*cards):
    """A board where every roll draws a card, but one that ends on Go or by the jail."""
    return board(["jail", *["card"] * 28], cards, three_doubles=False)


HOME, JAIL, FREE = {"do": "back_to", "to": 0}, {"do": "jail"}, {"do": "jail_free"}


def test_a_real_deck_cycles():
    walked = walk(all_cards(HOME, JAIL), 256 * 100, 1, real_decks=True)
    assert (walked.per_roll[0], walked.per_roll[-1], walked.error.max()) == (0.5, 0.5, 0)


def test_a_held_jail_card_is_out_of_the_deck():
    assert walk(all_cards(HOME, FREE), 10_000, 1, real_decks=True).per_roll[0] == 1
    assert agree(walk(all_cards(FREE), 500_000, 1, real_decks=True), chain(all_cards(FREE)))


def test_a_spent_jail_card_goes_back_under_the_deck():
    """Keep the card, go to jail, spend it, and it lies under the card that sent you there."""
    walked = walk(all_cards(JAIL, FREE), 256 * 300, 1, real_decks=True)
    assert walked.per_roll[-1] == pytest.approx(2 / 3)


@pytest.mark.parametrize("jail", ["short", "long"])
def test_the_stored_walk_agrees_with_the_chain(jail):
    scores = monocalc.table("walk-check", jail=jail)["gap_in_errors"]
    assert max(abs(score) for score in scores if score is not None) < MOST_ERRORS


@pytest.mark.full
@pytest.mark.parametrize("name", ["walk-check", "real-decks"])
def test_a_stored_command_repeats_its_run(name):
    result = stored.load(name)
    words = shlex.split(result.command.replace("STAY", "long"))[1:]
    rows = csv.DictReader(io.StringIO(run(*words, "--format", "csv").stdout))
    assert [float(row["per_roll"]) for row in rows] == result.figures["long"]["per_roll"]


def test_the_command():
    options = "--edition uk --jail long --rule cards=off --real-decks --jobs 1 --format csv"
    result = run("walk", "--rolls", "1e4", "--seed", 7, *options.split())
    header, *rows = csv.reader(io.StringIO(result.stdout))
    expected = walk(load_edition("uk").under(jail="long", cards=False), 10_000, 7, True)
    assert header == ["square", "name", "per_roll", "error"]
    assert rows[39] == ["39", "Mayfair", *(str(figures[39]) for figures in expected[:2])]
    assert "100%" in result.stderr


def test_its_output_names_the_command_that_repeats_it():
    first = run("walk", "--rolls", "1_000", "--sides", 4, "--real-decks", "--format", "json").stdout
    assert run(*shlex.split(json.loads(first)["command"])[1:], "--format", "json").stdout == first


def test_one_roll_has_no_error():
    assert run("walk", "--rolls", 1, "--format", "csv").stdout.splitlines()[1].endswith(",")


@pytest.mark.parametrize("rolls", ["0", "-5", "1.5", "1e-3", "lots", "", "inf", "1e99"])
def test_a_bad_count_of_rolls_is_refused(rolls):
    assert "--rolls: expected a whole number from 1" in refusal("walk", "--rolls", rolls)


@pytest.mark.parametrize(
    "edition",
    [
        *(US.under(speed_die=True, jail=jail) for jail in JAIL_TRIES),
        US.under("collins", speed_die=True, jail="long"),
        US.under("euler", speed_die=True, sides=3),
        load_edition("uk-classic").under(speed_die=True),
        SMALL.under(speed_die=True),
        NO_JAIL.under(speed_die=True),
        *(US.under(dice=1, jail=jail) for jail in ("short", "long")),
    ],
)
def test_walk_and_chain_agree_on_other_dice(edition, rolls):
    walked, model = walk(edition, rolls, 16), Model(edition)
    assert agree(walked, model.landing.array)
    assert walked.stops == pytest.approx(model.stops.array, abs=3 / rolls**0.5)
    assert not agree(walked, chain(edition.under(speed_die=False, dice=2)))
