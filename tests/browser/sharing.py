"""Using a figure's Share menu."""

from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import expect


class Saved(NamedTuple):
    name: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()


def share_menu(page, anchor):
    menu = page.locator(f"#{anchor} figure:visible .tools")
    menu.get_by_text("Share", exact=True).click()
    return menu


def copied(menu, name, group=""):
    _group(menu, group).get_by_role("button", name=name, exact=True).click()
    expect(menu.get_by_role("status")).to_contain_text("Copied", timeout=60_000)
    return menu.page.evaluate("navigator.clipboard.readText()")


def downloaded(menu, name, group=""):
    with menu.page.expect_download(timeout=90_000) as download:
        _group(menu, group).get_by_text(name, exact=True).click()
    return Saved(download.value.suggested_filename, download.value.path().read_bytes())


def embedded(page, code):
    """Leave the site for an article that holds this iframe."""
    page.route("**/article", lambda route: route.fulfill(body=code, content_type="text/html"))
    page.goto(urljoin(page.url, "/article"))
    return page.frame_locator("iframe[title]")


def _group(menu, words):
    return menu.get_by_role("group", name=words) if words else menu
