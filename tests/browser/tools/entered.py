"""One game and one trade in it, and how to read them from a tool's page."""

from playwright.sync_api import expect

from monocalc.cli.advice import trade_text, within
from monocalc.engine.words.speech import Part
from monocalc.games.adviser import Adviser
from monocalc.games.trades import Trade
from monocalc.rules.position_file import load_position, position_from

GAME = position_from(
    {
        "players": [
            {"name": "Ann", "cash": 900, "at": 21, "deeds": {"16": 0, "18": 0, "24": 0}},
            {"name": "<b>Bo</b>", "cash": 400, "deeds": {"19": 0, "21": 0, "23": 0}},
            {"name": "Cy", "cash": 250, "deeds": {"1": 2, "3": 1}},
            {"name": "Di", "cash": 700, "at": "In Jail", "deeds": {"5": "mortgaged"}},
        ]
    }
)
SWAP = Trade(0, 1, (24, 19), 120)
ADVISER = Adviser(GAME)
# The same game as a link of format 1. People keep links, so this one must never change.
GAME_LINK = (
    "player=900_21_0_0_16.18.24_Ann&player=400_0_0_0_19.21.23_%3Cb%3EBo%3C%2Fb%3E"
    "&player=250_0_0_0_1h2.3h1_Cy&player=700_40_0_0_5m_Di"
)


def key(page, name):
    return page.locator("#tool:not([aria-busy]) .key").get_by_text(name, exact=True)


def tile(page, place):
    return page.locator(f"[data-place='{place}']")


def saved(page, folder):
    with page.expect_download() as download:
        key(page, "Save file").click()
    download.value.save_as(folder / "saved.toml")
    return load_position(folder / "saved.toml")


def played_out(page):
    """The page, once every first guess has given way to its trials."""
    page.wait_for_selector("#tool:not([aria-busy]):not(:has(.guess))", timeout=60_000)
    return page


def shows_verdict(page):
    judged = ADVISER.judge(SWAP)
    rows = (
        played_out(page)
        .get_by_role("region", name="Everyone's chance of winning")
        .locator("tbody tr")
    )
    for seat in judged.sides:
        figures = within(judged.before[seat]) + within(judged.after[seat])
        expect(rows.nth(seat)).to_contain_text(GAME.players[seat].name + figures)
    expect(page.locator(".limits")).to_have_text(judged.told.joined(Part.LIMIT))
    expect(page.locator(".fair")).to_have_text(trade_text(ADVISER, judged).splitlines()[-1])
