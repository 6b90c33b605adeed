from contextlib import ExitStack

import pytest

from tests.browser import chromium
from tests.browser.watching import watched_page
from tests.support import need_tool


@pytest.fixture(scope="module")
def browser():
    path = need_tool(*chromium.NAMES, how="install Chromium or its headless shell")
    with chromium.launched(path) as launched:
        yield launched


@pytest.fixture(scope="session")
def serve():
    """Serve a folder under a sub-path, and give its address."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(chromium.serving(folder))


@pytest.fixture(scope="session")
def site_url(built_site, serve):
    return serve(built_site)


@pytest.fixture
def visit(browser, site_url):
    """Open a page in a fresh context. A script error, a 404 or an outside request fails it."""
    pages, problems, forgiven = [], [], set()

    def open_page(path, width=1280, scheme="light", without="", **settings):
        """Requests that match `without` fail, until `page.unroute_all()`."""
        address = path if path.startswith("http") else site_url + path
        page = watched_page(browser, address, problems, width, color_scheme=scheme, **settings)
        pages.append(page)
        if without:
            page.route(without, lambda route: route.abort())
            # Chromium reports the failure, and so does Material if it is of the search index.
            forgiven.update(
                ["Failed to load resource: net::ERR_FAILED", "script error: Network error"]
            )
        page.goto(address)
        page.wait_for_selector("#tool[aria-busy]", state="detached")
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [problem for problem in problems if problem not in forgiven] == []
