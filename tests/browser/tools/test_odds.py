"""From here and the Rule lab: the engine's odds against Python's."""

import csv
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect

import monocalc
from monocalc.markov.chain import State, build_chain
from monocalc.markov.model import Model
from monocalc.markov.short_run import at_least_once, next_roll
from monocalc.rules.edition_file import edition_from, load_edition
from monocalc.rules.errors import InputError
from monocalc.site.tools import board_setup

SOLVE = """async (m, cases) => {
    const found = [];
    for (const { setup, at, jailTries, turns } of cases) {
        const players = [{ cash: 0, at, jailTries, jailCards: 0, deeds: {} }];
        const position = { players, next: 0, pot: 0, rules: {} };
        const [{ places: soon }] = await m.ask(setup, "reach", [{ position, turns }]);
        found.push({ soon, ...(await m.ask(setup, "landings", [{ position }]))[0] });
    }
    return found;
}"""
MODULES = []


def case(edition, start=None, turns=0):
    at, tries = start or (0, 0)
    return {"setup": board_setup(edition), "at": at, "jailTries": tries, "turns": turns}


def random_rules(edition, rng):
    convention = rng.choice(["rulebook", "rulebook", "collins", "euler"])
    stay = "short" if convention == "euler" else rng.choice(["short", "1", "2", "long"])
    switches = {name: rng.random() < 0.75 for name in ("three_doubles", "cards", "go_to_jail")}
    decks = {
        key: tuple(rng.choices(cards, k=rng.randint(1, 20))) for key, cards in edition.decks.items()
    }
    changed = edition.under(convention, jail=stay, sides=rng.randint(2, 12), **switches)
    return replace(changed, decks=decks)


def test_the_odds_agree_with_python_on_random_rules(in_browser, editions, full):
    rng, cases, expected = random.Random(1), [], []
    for number in range(350 if full else 28):
        edition = random_rules(editions[number % len(editions)], rng)
        place, turns = rng.randrange(len(edition.names)), rng.choice([0, 1, 2, 5])
        start = State(place, rng.randrange(3) if place == edition.in_jail else 0)
        model = Model(edition)
        soon = at_least_once(model.chain, start, turns) if turns else next_roll(model.chain, start)
        cases.append(case(edition, start, turns))
        expected.append([soon, model.landing.array, model.per_turn.array, model.turn_end.array])
    for found, wanted in zip(in_browser(MODULES, SOLVE, cases), expected, strict=True):
        figures = [
            found[key][: len(wanted[0])] for key in ("soon", "per_roll", "per_turn", "turn_end")
        ]
        np.testing.assert_allclose(figures, wanted, rtol=0, atol=1e-9)


def test_the_odds_agree_with_python_on_other_dice(in_browser, editions):
    rules = [{"speed_die": True}, {"speed_die": True, "jail": "long", "sides": 4}, {"dice": 1}]
    played = [edition.under(**some) for edition in editions for some in rules]
    cases = [case(edition) for edition in played]
    for found, model in zip(in_browser(MODULES, SOLVE, cases), map(Model, played), strict=True):
        for key, wanted in [("per_roll", model.landing), ("stops", model.stops)]:
            np.testing.assert_allclose(
                found[key][: len(wanted.array)], wanted.array, rtol=0, atol=1e-9
            )


def test_a_board_with_two_traps_is_refused_as_in_python(in_browser):
    def trap(start):
        cards = {
            str(start + n): {"name": "Trap", "kind": "card", "deck": f"d{start}"} for n in (2, 3, 4)
        }
        return {str(start): {"name": "Den", "kind": "free"}, **cards}

    squares = {str(n): {"name": "Field", "kind": "free"} for n in range(20)}
    squares |= {"0": {"name": "Go", "kind": "go"}, **trap(5), **trap(12)}
    squares["3"] = {"name": "Fork", "kind": "card", "deck": "d12"}
    decks = {f"d{to}": [{"do": "advance", "to": to}] for to in (5, 12)}
    edition = edition_from({"squares": squares, "decks": decks, "rules": {"sides": 2}})
    with pytest.raises(InputError, match="not unique"):
        Model(edition)
    [found] = in_browser(MODULES, SOLVE, [case(edition)])
    assert found["traps"] == 2


def test_from_here_follows_taps_the_jail_switch_undo_and_a_reload(phone):
    def shows(place, start, turns, jail="short"):
        chain = build_chain(load_edition().under(jail=jail))
        odds = at_least_once(chain, start, turns) if turns else next_roll(chain, start)
        figure = page.locator(f"[data-place='{place}'] .tile__figure")
        expect(figure).to_have_text(f"{odds[place]:.{int(odds[place] < 0.1)}%}")

    page = phone("from-here/")
    shows(18, State(10), 1)
    page.tap("[data-kind='go_to_jail']")  # no token stays there
    page.tap("text=Next roll")
    shows(18, State(40), 0)
    page.tap("header [data-choose='jail=long']")
    shows(18, State(40), 0, "long")
    page.get_by_role("group", name="Failed tries").get_by_text("2").tap()
    page.reload()
    shows(17, State(40, 2), 0, "long")
    page.tap("text=Undo")
    page.tap("text=Undo")
    shows(18, State(40), 1, "long")


def test_the_labs_downloads_give_the_same_odds_in_python(phone, tmp_path):
    page = phone("rule-lab/")
    page.get_by_label("More: Sides on each die").tap()
    page.tap("text=2 tries")
    page.get_by_role("group", name="Third double").get_by_text("Off").tap()
    page.tap("summary:has-text('Chance')")
    page.get_by_label("Fewer: Move forward to Illinois Avenue, in Chance").tap()
    page.get_by_label("More: Cards that do not move the token, in Chance").tap()
    page.get_by_label("Add a card to Chance").select_option(label="Move forward to Baltic Avenue")
    page.reload()
    for name, label in {"odds.csv": "Download CSV", "lab.toml": "Download edition file"}.items():
        with page.expect_download() as download:
            page.tap(f"text={label}")
        download.value.save_as(tmp_path / name)

    edition, usual = load_edition(tmp_path / "lab.toml"), load_edition()
    assert edition.rules == usual.under(sides=5, jail="2", three_doubles=False).rules
    cards, printed = Counter(edition.decks["chance"]), Counter(usual.decks["chance"])
    assert [card.to for card in printed - cards] == [24]
    assert {(card.do, card.to) for card in cards - printed} == {("advance", 3), ("cash", 0)}
    assert edition.decks["chest"] == usual.decks["chest"]

    with (tmp_path / "odds.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    table = monocalc.table("landing", edition=tmp_path / "lab.toml")
    for row, wanted, standard in zip(rows, table, Model(usual).landing.array, strict=True):
        assert (int(row["square"]), row["name"]) == (wanted["square"], wanted["name"])
        for column in ("per_roll", "per_turn", "turn_end", "rank"):
            assert float(row[column]) == pytest.approx(wanted[column], abs=1e-9)
        assert float(row["standard_per_roll"]) == pytest.approx(standard, abs=1e-9)
    shown = page.locator("#tool-below tr", has_text="Baltic Avenue")
    expect(shown).to_contain_text(f"{Model(edition).landing[3]:.2%}")


def test_an_empty_deck_is_named_and_can_be_mended(phone):
    page = phone("rule-lab/?sides=8&deck.chest=advance0-0.jail-0.stay-0&v=1")
    expect(page.locator(".warning")).to_contain_text("Community Chest has 0 cards")
    page.get_by_label("More: Sent to jail, in Community Chest").tap()
    expect(page.locator(".warning")).to_have_count(0)
    expect(page.get_by_label("Sides on each die", exact=True)).to_have_text("8")
