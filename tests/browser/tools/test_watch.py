"""Watch the bots: the recording, and the page's chances against Python's."""

import pytest
from playwright.sync_api import expect

from monocalc.bots.valuation.valuer import Trade, Valuer
from monocalc.game.files.edition_file import load_edition
from monocalc.game.holdings import Holdings
from monocalc.game.position import Player, Position
from monocalc.play import stored


@pytest.fixture(scope="module")
def recorded():
    return stored.load("watched-games").figures


def position_at(steps, number, names):
    """The players still standing, from the roller on."""
    edition, step = load_edition(), steps[number]
    titles = {deed: title for past in steps[: number + 1] for deed, *title in past["deeds"]}
    players = []
    for seat in [*range(step["next"], len(names)), *range(step["next"])]:
        if figures := step["players"][seat]:
            cash, at, *jail = figures
            deeds = {deed: state for deed, (owner, state) in titles.items() if owner == seat}
            players.append(Player(names[seat], cash, at, Holdings(edition, deeds), *jail))
    return Position(edition, tuple(players))


def is_deal(step):
    return any(offer["answer"] == "accept" for offer in step.get("offers", []))


def test_each_game_ends_with_a_winner_and_most_haggling_comes_to_nothing(recorded):
    for game in recorded["games"]:
        steps = game["steps"]
        [winner] = [n for n, p in zip(recorded["names"], steps[-1]["players"], strict=True) if p]
        assert steps[-1]["lines"][-1] == f"{winner} won the game."
        assert 0 < 2 * sum(map(is_deal, steps)) < sum("offers" in step for step in steps)


def test_every_offer_is_of_deeds_that_its_two_sides_hold_at_that_step(recorded):
    for game in recorded["games"]:
        owners = {}
        for step in game["steps"]:
            owners |= {deed: owner for deed, owner, _ in step["deeds"]}
            for offer in step.get("offers", []):
                sides = {offer["proposer"], offer["partner"]}
                assert {owners[deed] for deed in offer["deeds"]} <= sides


def test_stepping_through_a_game(phone, recorded):
    names, steps = recorded["names"], recorded["games"][1]["steps"]
    page = phone("watch/?game=2&step=0&v=1")  # a stored link: it must open in every release
    page.tap("text=Next →")
    for part in ("#tool-panel", ".prompt"):
        expect(page.locator(part)).to_contain_text(steps[1]["lines"][0])

    page.tap("text=Next deal")
    page.reload()
    number = next(n for n, step in enumerate(steps) if is_deal(step))
    position, offers = position_at(steps, number, names), steps[number]["offers"]
    valuer = Valuer(position)
    for player, chance in zip(position.players, valuer.chances, strict=True):
        seat = page.locator(".seat", has_text=player.name)
        expect(seat).to_contain_text(f"{max(chance, 0.01):.0%}${player.cash:,}")
    expect(page.locator(".offers li")).to_have_count(len(offers))
    for shown, offer in zip(page.locator(".offers li").all(), offers, strict=True):
        sides = [position.seat(names[offer[side]]) for side in ("proposer", "partner")]
        after = valuer.after(Trade(*sides, tuple(offer["deeds"]), offer["pay"], offer["jailCards"]))
        for seat in sides:
            points = f"{100 * (after[seat] - valuer.chances[seat]):+.1f}".replace("-", "−")
            points = "0.0" if points[1:] == "0.0" else points
            expect(shown).to_contain_text(f"{position.players[seat].name} {points}")

    page.get_by_role("slider").press("End")
    expect(page.locator("#tool-panel")).to_contain_text("won the game")
    page.tap("text=Undo")
    assert f"?game=2&step={number}&of=" in page.url
