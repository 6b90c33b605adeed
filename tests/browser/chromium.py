"""A local server and a quiet browser, for the tests and for scripts/bench."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

# The headless shell comes first: it opens a page with less than half the work of the whole browser.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

_HOST, _SUB_PATH = "127.0.0.1", "/some/where/"
_FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    "--disable-gpu",  # where there is none, imitating one is slow
    # Without this, the headless shell crashes where a browser reports a bad WebAssembly address.
    "--js-flags=--wasm-enforce-bounds-checks",
    # No other host can be reached. Intercepting requests instead would switch the cache off.
    *("--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {_HOST}"),
]


class _UnderSubPath(SimpleHTTPRequestHandler):
    """Serves nothing at the root, so that an absolute link fails."""

    def translate_path(self, path: str) -> str:
        inside = path.startswith(_SUB_PATH)
        return super().translate_path(path[len(_SUB_PATH) - 1 :] if inside else "/nothing-here")

    def log_message(self, *_: object) -> None:
        pass


class _Gzipping(_UnderSubPath):
    """Compresses, and lets the browser cache, as a real host does."""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        body = _zipped(file.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)


@cache
def _zipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@contextmanager
def serving(folder: Path, gzipped: bool = False) -> Iterator[str]:
    """The address of a folder."""
    handler = partial(_Gzipping if gzipped else _UnderSubPath, directory=str(folder))
    with ThreadingHTTPServer((_HOST, 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://{_HOST}:{server.server_port}{_SUB_PATH}"
        server.shutdown()


@contextmanager
def launched(path: str | None) -> Iterator[Browser]:
    """The browser at this path, or Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)
