"""Building the site, against a one-page Material site, and the size of its pages."""

import gzip
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import Result
from monocalc.rules.edition_file import BUILT_IN

RUNS = 3
_LOADED = re.compile(
    r'<script[^>]* src="([^"]+)"|<link rel="(?:stylesheet|modulepreload)" href="([^"]+)"'
)
_IMPORTED = re.compile(r'(?:from |import ?\(?)"(\.[^"]+\.js)"()')


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "docs").mkdir()
        (folder / "docs/index.md").write_text("# One page\n")
        (folder / "mkdocs.yml").write_text("site_name: One page\ntheme: {name: material}\n")
        bare = median(build(folder / "mkdocs.yml", folder / "bare")[0] for _ in range(RUNS))
        runs = {e: build(Path("mkdocs.yml"), folder / e, e) for e in BUILT_IN}
        pages = (page for e in BUILT_IN for page in (folder / e).rglob("index.html"))
        sizes = {page.relative_to(folder).parent: weight(page) for page in pages}

    slowest = max(runs, key=lambda edition: runs[edition][0])
    took, memory = runs[slowest][0], max(peak for _, peak in runs.values())
    detail = f"{took:.1f} s for {slowest}, the slowest edition, against {bare:.2f} s"
    yield Result("Build one edition's site", took / bare, "× a one-page site", detail, at_most=20)
    yield Result("Memory for that build", memory / 1e6, "MB", "peak, any edition", at_most=1000)
    largest = max(sizes, key=sizes.__getitem__)
    detail = f"{largest.as_posix()} with its scripts and styles, without plotly.js and fonts"
    yield Result("The largest page", sizes[largest] / 1e3, "KB gzipped", detail, at_most=250)


def build(config: Path, site: Path, edition: str = BUILT_IN[0]) -> tuple[float, int]:
    """The seconds and the bytes of memory that a strict build takes."""
    command = [sys.executable, "-m", "mkdocs", "build", "-sq", "-f", str(config), "-d", str(site)]
    start = time.perf_counter()
    process = subprocess.Popen(command, env={**os.environ, "MONOCALC_EDITION": edition})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{config} did not build")
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def weight(page: Path) -> int:
    """The gzipped bytes of a page and of every script and style that it loads."""
    files, waiting = set(), [page]
    while waiting:
        if (file := waiting.pop().resolve()) not in files:
            files.add(file)
            links = (_LOADED if file.suffix == ".html" else _IMPORTED).findall(
                file.read_text("utf-8")
            )
            waiting += [file.parent / (script or style) for script, style in links]
    return sum(len(gzip.compress(file.read_bytes())) for file in files)
