import pytest

from tests.browser.play.table import Table


@pytest.fixture
def table(visit):
    """Open the game on a phone, with no pauses. The link may hold a position."""

    def open_table(link="", by_touch=True, site="", **settings):
        page = visit(f"{site}play/{link}", 390, has_touch=by_touch, accept_downloads=True)
        stored = "&".join(
            f"{name}={value}" for name, value in {"speed": "Instant", **settings}.items()
        )
        page.evaluate("(text) => localStorage.setItem('monocalc.play', text)", stored)
        page.reload()
        return Table(page, by_touch)

    return open_table
