"""A person at the game's page, who uses only its controls."""

import json
from math import dist
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

SETTLED = "#tool:not([aria-busy]) :is([data-asked], [aria-label=Review])"
HAS_FOCUS = "(key) => key === document.activeElement"


def link_to(*players):
    """Each player is `CASH_PLACE_TRIES_CARDS_DEEDS_NAME`."""
    return "?" + urlencode([*(("player", player) for player in players), ("v", 1)])


def _far_corner(box):
    return box["width"] - 4, box["height"] - 4


class Table:
    def __init__(self, page, by_touch):
        self.page, self.by_touch, self.taps, self.spot = page, by_touch, 0, (0, 0)
        self.question = page.locator(".question")

    def key(self, name, exact=True):
        return self.page.locator("#tool").get_by_role("button", name=name, exact=exact).first

    def press(self, name, exact=True):
        key = self.key(name, exact)
        if not self.by_touch:
            self.reach(key)
            self.page.keyboard.press("Enter")
            return
        # A second tap on one spot would be a double tap, which is ignored.
        self.taps, box = self.taps + 1, key.bounding_box()
        spots = {(x, y): (box["x"] + x, box["y"] + y) for x, y in [(4, 4), _far_corner(box)]}
        (x, y), self.spot = max(spots.items(), key=lambda spot: dist(spot[1], self.spot))
        key.tap(position={"x": x, "y": y})

    def reach(self, control):
        for _ in range(200):
            if control.evaluate(HAS_FOCUS):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def write(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.tap() if self.by_touch else self.reach(field)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(str(text))

    def start(self, seed=1, levels=()):
        self.page.get_by_text("Options", exact=True).first.click()
        for name, level in dict(levels).items():
            self.page.get_by_label(f"Who plays {name}").select_option(level)
        self.write("Seed", seed)
        self.press("Start")
        return self.asked()

    def asked(self):
        """The next question; None once the game is over."""
        settled = self.page.wait_for_selector(f"{SETTLED}, .key:text-is('See the result')")
        if settled.inner_text() == "See the result":
            self.press("See the result")
        return self.page.wait_for_selector(SETTLED).get_attribute("data-asked")

    def keys(self):
        return self.page.locator(".question > .keys > button").all_inner_texts()

    def until(self, wanted):
        """Do as little as may be, until a question comes."""
        while (asked := self.asked()) != wanted:
            assert asked, f"the game ended before {wanted}"
            self.press_one_of(
                "Roll", "Continue", "Refuse", "Buy", "Pass", "Try for doubles", "Answer"
            )

    def press_one_of(self, *names):
        keys = self.keys()
        self.press(next(name for name in names if name in keys))

    def saved(self):
        return json.loads(self.page.evaluate("localStorage['monocalc.play.us']"))

    def file(self, folder):
        with self.page.expect_download() as download:
            self.press("Save file")
        download.value.save_as(path := Path(folder) / "monocalc-game.json")
        return path

    def reviewed(self):
        review = self.page.get_by_role("region", name="Review", exact=True)
        expect(review).to_contain_text("Luck of everyone's dice", timeout=60_000)
        return review
