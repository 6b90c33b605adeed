"""Each widget of the course, by touch and by keyboard, on a phone in dark mode."""

import re

import pytest
from playwright.sync_api import expect

import monocalc

SEED = "let seed = 84; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; 0"
EVERY_RENT = """widget => {
  const [street, level, decimals] = widget.querySelectorAll("[name]"), cases = [];
  const said = name => widget.querySelector(`[data-say=${name}]`).textContent;
  for (const { value } of street.options)
    for (let built = 0; built <= level.max; built++)
      for (let kept = +decimals.min; kept <= decimals.max; kept++) {
        [street.value, level.value, decimals.value] = [value, built, kept];
        widget.dispatchEvent(new Event("input"));
        cases.push(["exact", "rough", "error"].map(said));
      }
  return cases;
}"""


@pytest.fixture
def part(visit):
    return lambda name: visit(f"learn/{name}/", width=390, scheme="dark", has_touch=True)


def said(page, name):
    return page.locator(f'[data-say="{name}"]:not(#class *)')


def button(page, name):
    return page.get_by_role("article").get_by_role("button", name=name, exact=True)


def tile(page, place):
    return page.locator(f'.tile[data-place="{place}"]')


def choose_long_stay(page):
    page.locator('[data-choose="jail=long"]').first.tap()


def test_the_board_explains_itself_and_the_dice_settle(part):
    page = part("two-dice")
    note = page.locator("[data-about]:visible")
    tile(page, 39).tap()
    expect(note).to_contain_text("$2,000 with a hotel")
    page.keyboard.press("Shift+Tab")
    expect(note).to_contain_text("Pay the bank $100")

    page.evaluate(SEED)
    button(page, "Roll once").press("Enter")
    a, b = (int(die.get_attribute("data-face")) for die in page.locator("#roller .die").all())
    expect(said(page, "last")).to_contain_text(f"{a} and {b} make {a + b}")
    expect(page.locator(f'#roller [data-total="{a + b}"]')).to_contain_text("100%")
    expect(said(page, "rolls").locator("..")).to_have_text("1 roll")
    for _ in range(3):
        button(page, "Roll 1,000 times").tap()
    expect(said(page, "rolls").locator("..")).to_have_text("3,001 rolls")
    assert float(said(page, "mean").inner_text()) == pytest.approx(7, abs=0.15)
    assert float(said(page, "doubles").inner_text()[:-1]) == pytest.approx(100 / 6, abs=2.5)
    button(page, "Clear").tap()
    expect(said(page, "rolls")).to_have_text("0")

    answer = page.locator("details.solution p").first
    expect(answer).to_be_hidden()
    page.locator("details.solution summary").first.press("Enter")
    expect(answer).to_contain_text("38.9%")


def test_one_roll_follows_the_square_the_doubles_and_the_stay(part):
    page = part("one-roll")
    expect(tile(page, 6)).to_contain_text("13.9%")
    numbers = page.locator('.tile:not([data-kind="in_jail"])').evaluate_all(
        "tiles => tiles.map(tile => getComputedStyle(tile, '::before').content)"
    )
    assert numbers == [f'"{square}"' for square in range(40)]
    tile(page, 23).tap()
    expect(said(page, "jail")).to_have_text(f"{6 / 36 + 3 / 36 / 16:.2%}")
    page.get_by_label("Doubles so far").press("End")
    expect(said(page, "jail")).to_have_text(f"{12 / 36 + 2 / 36 / 16:.2%}")
    tile(page, 30).press("Enter")
    expect(said(page, "start")).to_have_text("In Jail")
    expect(page.get_by_label("Doubles so far")).to_be_disabled()
    choose_long_stay(page)
    expect(said(page, "jail")).to_have_text(f"{30 / 36 + 1 / 36 / 16:.2%}")


def test_the_rent_follows_the_street_the_level_the_rounding_and_the_stay(part):
    page = part("expected-rent")
    expect(said(page, "rough")).to_have_text("0.03 × $2,000 ≈ $60.00")
    page.locator('[name="street"]').select_option(label="Illinois Avenue")
    page.locator('[name="level"]').press("ArrowLeft")
    page.locator('[name="decimals"]').press("ArrowRight")
    expect(said(page, "rough")).to_have_text("0.032 × $925 ≈ $29.60")
    choose_long_stay(page)
    income = monocalc.table("income", jail="long").row(square=24, level="house4")["per_roll"]
    expect(said(page, "exact")).to_contain_text(f"${income:.3f}")
    page.locator('[name="level"]').tap(position={"x": 2, "y": 20})
    expect(said(page, "level")).to_have_text("Alone")


def test_every_rounding_error_shows_in_the_two_rents_beside_it(part):
    cases = part("expected-rent").locator("#rent").evaluate(EVERY_RENT)
    assert len(cases) == 22 * 7 * 4
    for texts in cases:
        exact, rough = (float(text.split("$")[-1]) for text in texts[:2])
        size, way = texts[2].split("% too ")
        error = float(size) / 100 * {"high": 1, "low": -1}[way]
        assert error and rough / exact - 1 == pytest.approx(error, rel=0.15), texts


def test_both_crowds_reach_the_long_run(part):
    page = part("markov-chains")
    expect(said(page, "rolls")).to_have_text("0 rolls")
    expect(tile(page, 0)).to_contain_text("100%")
    button(page, "Roll").tap()
    expect(said(page, "rolls")).to_have_text("1 roll")
    button(page, "Move").tap()
    expect(said(page, "moves")).to_have_text("1 move")
    button(page, "Move").press("Enter")
    expect(said(page, "chance")).to_have_text(["25.0%", "50.0%", "25.0%"])
    button(page, "All on Park").tap()
    for _ in range(12):
        button(page, "Move").press("Enter")
    expect(said(page, "chance")).to_have_text(["16.7%", "50.0%", "33.3%"])

    button(page, "Roll").tap()
    for stay in ("short", "long"):
        gap = monocalc.table("settling", jail=stay).row(roll=2)["misplaced"]
        expect(said(page, "misplaced")).to_have_text(f"{gap:.2%}")
        choose_long_stay(page)
    button(page, "Play").tap()
    expect(said(page, "rolls")).not_to_have_text("2 rolls")
    tile(page, 20).tap()
    page.get_by_label("Rolls from the start").press("End")
    expect(button(page, "Play")).to_be_visible()
    expect(tile(page, 24)).to_contain_text(f"{monocalc.solve(jail='long').landing[24]:.1%}")


@pytest.mark.full
def test_short_simulations_often_miss_and_long_ones_do_not(part):
    page = part("euler-84")
    page.evaluate(SEED)

    def right_with(rolls, start):
        page.locator('[name="rolls"]').select_option(label=rolls)
        start(button(page, "Simulate"))
        expect(said(page, "score")).to_contain_text("of 20 runs", timeout=60_000)
        right = int(said(page, "score").inner_text().split()[0])
        expect(page.locator(".trials li", has_text="101524")).to_have_count(right)
        return right

    page.locator('[name="sides"]').press("End")
    assert right_with("10,000", lambda simulate: simulate.tap()) <= 14
    expect(said(page, "theory")).to_contain_text("too few")
    assert right_with("1,000,000", lambda simulate: simulate.press("Enter")) >= 19
    expect(said(page, "theory")).to_contain_text(re.compile(r"101524.* 99%"))


def test_a_class_adds_up_its_rolls_and_keeps_them_through_a_reload(part):
    page = part("two-dice")
    readings, seven = page.locator("#class .readings b"), page.locator("#class [data-total='7']")
    for counts in ({7: 6, 2: 2}, {7: 4, 12: 8}, {3: -1}):
        for total, count in counts.items():
            page.get_by_label(f"Rolls that made {total}", exact=True).fill(str(count))
        button(page, "Add these rolls").tap()
    page.reload()
    expect(readings).to_have_text(["2 pairs", "20", f"{(70 + 4 + 96) / 20:.2f}"])
    expect(seven.locator("small")).to_have_text(["50%", f"{6 / 36:.0%}"])
    button(page, "Take back the last").tap()
    expect(readings).to_have_text(["1 pair", "8", "5.75"])
    expect(page.get_by_label("Rolls that made 12")).to_have_value("8")
