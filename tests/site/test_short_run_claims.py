"""What the pages on the short run, the rules and the sources say in words."""

import math
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import monocalc
from monocalc.markov.chain import State
from monocalc.markov.model import by_square, modal_string
from monocalc.markov.short_run import Turn, certainly
from monocalc.rules.edition_file import BUILT_IN
from monocalc.site.build import Build
from monocalc.site.context import Context
from monocalc.site.macros.odds import house_race, race_result, rule_effect

STAYS = ["short", "long"]
every_edition = pytest.mark.parametrize("edition", BUILT_IN)
both_stays = pytest.mark.parametrize("jail", STAYS)


def context(edition):
    build = Build(edition)
    return Context(build, build.edition, "")


def test_the_case_is_indiana_illinois_and_marvin_gardens():
    race = house_race(context("us"))
    assert (race.start, race.favourite.number, race.rival.number) == (23, 24, 29)


def test_a_house_that_no_roll_reaches_is_no_rival(tmp_path):
    flat = tmp_path / "flat.toml"
    rules = "cards = false, go_to_jail = false, three_doubles = false"
    flat.write_text(f'extends = "us"\nrules = {{ {rules} }}')
    assert house_race(context(str(flat))).rival is None


@both_stays
def test_illinois_catches_up_once_and_for_good(jail):
    page = context("us")
    caught_up = race_result(page, house_race(page), page.model(jail))["caught_up"]
    earned = monocalc.table("next-house", jail=jail, start=23, turns=600)
    ahead = [row["turn"] for row in earned if row["24"] > row["29"]]
    assert ahead == list(range(caught_up, 601))


@every_edition
@both_stays
def test_the_first_lap_favours_the_light_blues_and_not_the_first_squares(edition, jail):
    lap = np.array(monocalc.table("first-lap", edition, jail)["chance"][:40])
    long_run = monocalc.solve(edition, jail).landing.array[:40]
    for square in (6, 8, 9):
        assert (lap > lap[square]).sum() < (long_run > long_run[square]).sum()
    assert lap[1:4].max() < lap[6:10].mean() / 2


@every_edition
@both_stays
def test_jail_makes_the_slow_laps_and_cards_the_quick_ones(edition, jail):
    chain = monocalc.solve(edition, jail).chain
    lengths = monocalc.table("lap-length", edition, jail)["turns"]
    never_jailed = Turn(chain, (chain.laps == 0) & (chain.place != chain.edition.in_jail))
    token = certainly(chain, State(0))
    for _ in range(10):
        token, _ = never_jailed.play(token)
    assert token.sum() < (1 - sum(lengths[:10])) / 10
    assert monocalc.table("lap-length", edition, jail, cards=False)["turns"][0] == 0 < lengths[0]


@every_edition
@both_stays
def test_most_tokens_wait_less_than_the_average(edition, jail):
    turns = round(monocalc.table("waiting", edition, jail).row(square=39)["turns"])
    assert monocalc.table("next-turns", edition, jail, turns=turns).row(square=39)["chance"] > 0.6


@every_edition
def test_go_to_jail_makes_a_crest_and_three_doubles_change_least(edition):
    page = context(edition)
    odds = np.array(page.table("rule-by-rule")["go_to_jail"])
    assert odds.argmax() == 10 + 7
    assert odds[10:30].sum() > odds[:10].sum() + odds[30:40].sum()
    steps = ["go_to_jail", "cards", "three_doubles", "long_stay"]
    assert min(steps, key=lambda step: rule_effect(page, step)["moved"]) == "three_doubles"


def test_each_published_figure_is_reproduced_under_its_assumptions():
    for row in monocalc.table("sources"):
        printed, ours = row["published"], row["their_rules"]
        if "/" in printed:
            assert ours == pytest.approx(Fraction(printed))
            continue
        theirs = Decimal(printed.rstrip("%")).scaleb(-2 * printed.endswith("%"))
        scale = 10 ** -theirs.as_tuple().exponent
        if re.match("Stewart|Project Euler", row["source"]):
            assert math.floor(ours * scale) == theirs * scale, row
        else:  # the last digit of Collins and of Butler can differ
            slack = 0.5 if row["source"] == "Bilisoly" else 1
            assert ours * scale == pytest.approx(float(theirs * scale), abs=slack), row


@pytest.mark.parametrize(
    ("convention", "percents"),
    [("euler", [6.2422, 3.1838, 3.0952]), ("rulebook", [6.2195, 3.1858, 3.0961])],
)
def test_project_eulers_figures_need_its_convention_but_its_answer_does_not(convention, percents):
    model = monocalc.solve(convention=convention)
    assert (100 * by_square(model, model.landing.array)[[10, 24, 0]]).round(4).tolist() == percents
    assert modal_string(model) == "102400"


def test_the_sources_span_from_stewart_to_butlers_long_stay():
    jail = monocalc.table("sources").where(figure=["Jail, with visitors", "In Jail"])
    least, *_, most = (row["source"] for row in sorted(jail, key=lambda row: row["their_rules"]))
    assert (least, most) == ("Stewart, April 1996", "Butler, long stay")


@both_stays
def test_real_decks_change_little_and_take_from_chance_to_give_to_jail(jail):
    real = monocalc.table("real-decks", jail=jail)
    assert max(map(abs, real["gap"])) < 0.0005
    assert max(real.where(name="Chance")["gap_in_errors"]) < -5
    assert real.row(name="In Jail")["gap_in_errors"] > 5
