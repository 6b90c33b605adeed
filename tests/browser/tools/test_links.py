"""A tool's link opens in every later release, and a damaged one says what is wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.tools.entered import GAME, GAME_LINK, saved, shows_verdict

# People keep links. These must open in every later release: add to them, and change none.
FORMAT_1 = {
    "from-here/?at=40&turns=0&tries=1&jail=long&v=1": [
        "From In Jail",
        "on the next roll",
        "In Jail83.5%",
    ],
    "rule-lab/?sides=8&stay=2&three_doubles=false&go_to_jail=false&cards=true"
    "&deck.chance=advance24-3.nearest_railroad-0.back3-2.jail-0.stay-10&jail=short&v=1": [
        "Sides on each die−8+",
        "Chance20 cards, of which 10 can move you",
    ],
    "your-game/?player=60_40_2_1_37h5.39h4_A_b&player=5_0_0_0__C&next=1&pot=20"
    "&rule.free_parking_pot=true&seat=0&tap=token&budget=200&raise=100&jail=long&v=1": [
        "Tap a square to put A_b there.",
        "Failed tries for doubles by A_b−2+",
        "Build up to a hotel on Boardwalk",
        "This game has its own rules: taxes and fines on Free Parking",
    ],
    "trade/?give=24&get=19.5&pay=-50&rest=21-others&cash=800&tap=get&v=1": [
        "From you: Illinois Avenue",
        "From Rival: Reading Railroad, New York Avenue and $50",
    ],
}


def test_links_of_the_first_format_open(phone, tmp_path):
    page = phone(f"your-game/?{GAME_LINK}&v=1")
    assert saved(page, tmp_path) == GAME
    phone(f"trade/?{GAME_LINK}&give=24&get=19&pay=120&between=0.1&cards=0&v=1")
    shows_verdict(page)
    for link, texts in FORMAT_1.items():
        phone(link)
        for text in texts:
            expect(page.locator("#tool")).to_contain_text(text)
        expect(page.locator(".warning")).to_have_count(0)


DAMAGED = [
    (f"your-game/?{GAME_LINK[:-9]}", "link was cut short", "Cy"),
    (
        f"your-game/?{GAME_LINK.replace('.18.', '.99.')}&v=1",
        "Ann, properties: unknown square 99",
        "Di",
    ),
    (f"trade/?{GAME_LINK}&give=24&pay=lots&between=1.1&v=1", "pay: expected a whole", "Illinois"),
    ("rule-lab/?sides=9&deck.chance=fly-2&v=1", "unknown card “fly”", "−9+"),
    ("from-here/?at=39&turns=%3Cb%3E&v=2", "Its format is “2”", "From Boardwalk"),
    (
        "watch/?game=2&step=9&of=0&v=1",
        "a recording that this site does",
        "The game is about to begin",
    ),
    (
        "watch/?seed=7&step=9&engine=0&v=1",
        "seed 7 may now give a different",
        "The game is about to begin",
    ),
    ("watch/?game=2&step=999&v=1", "This game has no step 999", "won the game"),
]


@pytest.mark.full
def test_a_damaged_link_names_the_cause_and_keeps_the_rest(phone):
    for link, cause, kept in DAMAGED:
        page = phone(link)
        expect(page.locator("#tool-report")).to_contain_text(cause)
        expect(page.locator("#tool")).to_contain_text(kept)
        assert page.url.endswith(link)


def test_what_a_message_adds_to_a_link_is_told_from_damage(in_browser):
    script = """({ readLink }, queries) => queries.map((query) =>
        readLink(query, (link) => link.field("at", Number, 0)))"""
    found = {
        "?at=3&v=1).": {"state": 3, "problems": []},
        "?at=3&v=1&utm_source=chat": {"state": 3, "problems": []},
        "?jail=long": {"problems": []},
        "?ta=3&v=1": {"state": 0, "problems": ["The link has an unknown part, “ta”."]},
        "?a": {"problems": ["The link has an unknown part, “a”."]},
    }
    assert in_browser(["rules/link"], script, list(found)) == list(found.values())
