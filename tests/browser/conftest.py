import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support import need_tool

SUB_PATH = "/some/where/"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class UnderSubPath(SimpleHTTPRequestHandler):
    """Serves nothing at the root, so that an absolute link fails."""

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/nothing-here")

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderSubPath, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    path = need_tool(*BROWSERS, how="install it, for instance with `apt install chromium`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="session")
def serve():
    """Serve a folder under a sub-path, and give its address."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture(scope="session")
def site_url(built_site, serve):
    return serve(built_site)


@pytest.fixture
def visit(browser, site_url):
    """Open a page in a fresh context. A script error, a 404 or an outside request fails it."""
    contexts, problems = [], []

    def open_page(path, width=1280, scheme="light", **settings):
        address = path if path.startswith("http") else site_url + path
        origin = "/".join(address.split("/")[:3]) + "/"
        context = browser.new_context(
            viewport={"width": width, "height": 844},
            color_scheme=scheme,
            permissions=["clipboard-read", "clipboard-write"],
            **settings,
        )
        contexts.append(context)

        def refuse(route):
            problems.append(f"outside request: {route.request.url}")
            route.abort()

        context.route(lambda url: not url.removeprefix("blob:").startswith(origin), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("response", lambda got: got.status >= 400 and problems.append(got.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
