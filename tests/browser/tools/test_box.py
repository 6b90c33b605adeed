"""A reader's own rules and box: set once, followed everywhere, and passed on."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

import monocalc
from monocalc.rules.edition_file import load_edition
from monocalc.site.tools import edition_data, words_data
from tests.browser.tools.entered import key, tile
from tests.support import need_tool

US, UK = load_edition(), load_edition("uk")
LONDON = {str(deed.number): deed.name for deed in UK.deeds}
BY_COLOUR = [deed for group in UK.groups.values() for deed in group.squares]
MARKUP = "<b>Sea</b> & *View*"
# A box and rules as the browser keeps them. People have these stored, so they must never change.
KEPT = {
    "monocalc.box.us": "?name.39=Harbour&currency=M&after=0&scale=10000&v=1",
    "monocalc.rules.us": "?rule.snake_eyes=500&v=1",
}
READ = """(m, [words, edition, lists]) => {
    m.speak({ ...words, edition });
    return lists.map((list) => {
        try { return m.readList(edition, list); } catch (error) { return m.causeOf(error); }
    });
}"""


@pytest.fixture
def read(in_browser):
    def each(*lists):
        given = [words_data("en", "box"), edition_data(US), lists]
        return in_browser(["rules/box", "rules/values"], READ, given)

    return each


def listed(form, deeds=UK.deeds, between="\n"):
    return between.join(form.format(at, deed) for at, deed in enumerate(deeds, 1))


def test_lists_as_people_paste_them(read):
    plain = [
        listed("{1.name}"),
        listed("{0}. {1.name}", between="\r\n\r\n"),
        listed("• {1.name} ", BY_COLOUR),
        listed("{1.number}\t{1.name}"),
        listed("{1.name}", between=", "),
        listed("**{1.name}**,", between="\n-----\n"),
        "\ufeffMy box:\n" + listed("{0}) {1.name}") + "\n\n",
    ]
    assert read(*plain) == [{"names": LONDON}] * len(plain)
    pounds = {"names": LONDON, "times": 1, "currency": "£", "currency_after": False}
    assert (
        read(listed("{0}. {1.name} - £{1.price}"), listed("{1.name} (£{1.price})")) == [pounds] * 2
    )
    [euros] = read(listed("{1.name}\t{1.price}.000 €"))
    assert euros == {**pounds, "times": 1000, "currency": "€", "currency_after": True}
    [whole, streets] = read(listed("{1.name}", UK.squares), listed("{1.name}", UK.streets))
    assert list(whole["names"].values()) == [square.name for square in UK.squares]
    assert streets["names"] == {str(street.number): street.name for street in UK.streets}


def test_headings_and_gaps_place_names_that_give_no_hint(read):
    names = {str(deed.number): f"Place {chr(0x100 + deed.number)}" for deed in US.deeds}
    names["16"] = "Orange"
    sets = {g.name: [names[str(deed.number)] for deed in g.squares] for g in US.groups.values()}
    lists = [
        "\n".join(f"{name}:\n" + "\n".join(own) for name, own in sets.items()),
        "\n".join(f"{name}:\n\n" + "\n".join(own) for name, own in reversed(sets.items())),
        "\n".join(f"{name}: " + ", ".join(own) for name, own in sets.items()),
        "\n\n".join("\n".join(own) for own in sets.values()),
    ]
    assert read(*lists) == [{"names": names}] * len(lists)
    [bare] = read(lists[0].replace(":\nOrange", "\nPeach").replace(":", ""))
    assert bare == {"names": {**names, "16": "Peach"}}


def test_a_faulty_list_is_refused_with_its_line(read):
    numbered, priced = listed("{0}. {1.name}"), listed("{1.name} £{1.price}")
    faults = read(
        numbered.replace("5. Euston Road\n", ""),
        priced.replace("Mayfair £400", "Mayfair £450"),
        listed("{1.name}", UK.deeds[:-1]),
        priced.replace("Whitechapel Road £60", "Whitechapel Road, n/a"),
        priced.replace("Northumberland Avenue £160\n", ""),
    )
    assert [re.search(r"[Ll]ine \d+", fault)[0] for fault in faults] == [
        "Line 5",
        "Line 28",
        "line 27",
        "Line 2",
        "Line 10",
    ]


def test_a_box_is_kept_followed_shared_and_saved(phone, site_url, tmp_path):
    page = phone("your-box/")
    page.locator("textarea").fill(listed("{1.name} £{1.price}"))
    key(page, "Use these names").tap()
    tile(page, 39).tap()
    page.get_by_label("Your name for Boardwalk").fill(MARKUP)
    page.get_by_label("Scale").select_option("10000")
    page.get_by_label("Two ones win £5M").check()
    expect(page.locator(".box-sheet")).to_contain_text(f"{MARKUP}: 2.63%")
    with page.expect_download() as download:
        key(page, "Download edition file").click()
    download.value.save_as(file := tmp_path / "box.toml")
    box, link = load_edition(file), page.url
    assert (box.names[39], box.names[1], box.currency) == (MARKUP, "Old Kent Road", "£")
    assert (box.squares[39].price, box.rules.snake_eyes) == (4_000_000, 5_000_000)
    oranges = monocalc.table("sets", edition=file).row(group="orange", level="house3")
    row = page.locator(".box-sheet tr", has_text="Vine Street")
    expect(row).to_contain_text(f"£14.6M£{oranges['per_round'] / 1e6:.2f}M{oranges['rounds']:.1f}")

    for path in ("tools/your-game/", "tools/trade/", "play/"):
        page.goto(site_url + path)
        expect(page.locator("#tool")).to_contain_text("Our rules are on: £5M for two ones.")
        expect(tile(page, 39)).to_contain_text(MARKUP)

    phone(link)  # somebody else's browser
    expect(tile(page, 1)).to_contain_text("Old Kent")
    assert page.evaluate("localStorage.getItem('monocalc.box.us')") is None
    key(page, "Make it mine").tap()
    page.goto(site_url + "tools/from-here/")
    expect(tile(page, 1)).to_contain_text("Old Kent")


def test_a_kept_box_takes_and_shows_its_own_sums(phone, site_url):
    page = phone("your-box/")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", KEPT)
    page.goto(site_url + "tools/your-game/")
    page.get_by_label("Cash of Ann").fill("2.5M")
    page.wait_for_url(re.compile(r"player=250_.*rule.snake_eyes=500"))
    expect(tile(page, 39)).to_contain_text("Harbour")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_sheet_prints_on_one_page(visit, tmp_path, paper):
    rules = ["free_parking_pot=true", "pot_start=500", "double_salary_on_go=true", "snake_eyes=500"]
    page = visit(f"tools/your-box/?rule.{'&rule.'.join(rules)}&rule.jail_rent_share=0&v=1")
    page.wait_for_selector(".box-sheet")
    page.pdf(path=tmp_path / "sheet.pdf", format=paper)
    command = [need_tool("pdfinfo", how="install poppler"), tmp_path / "sheet.pdf"]
    assert re.search(r"Pages: +1\n", subprocess.check_output(command, text=True))
