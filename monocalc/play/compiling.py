"""The one way that code is compiled: `@entry` where Python calls in, `@kernel` for what it calls.

numba's own cache watches only the file of the function that it caches, so it goes stale when a
callee or a constant elsewhere changes. Here an entry is cached in a folder named after the
sources of its module and of everything in the package that the module imports, however
indirectly. Data must therefore come in as arguments, never as globals read from a file.

With `NUMBA_DISABLE_JIT=1` the same source runs as plain Python.
"""

import ast
import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy"}  # no test for zero before each division


def kernel(function: Function) -> Function:
    """Compile a function into the entries that call it. Called from Python, it stays Python."""
    return register_jitable(**_OPTIONS)(function)


def entry(function: Function) -> Function:
    """Compile a function at its first call, once for all runs. It runs without the GIL."""
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    folder = _cache_folder(function)
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        compiled = numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(function)
    finally:
        config.CACHE_DIR = usual
    _ANNOUNCER.entries.add(function)
    return cast(Function, compiled)


def _cache_folder(function: Callable[..., Any]) -> Path | None:
    """Where to keep the compiled function; None if nothing can be written there."""
    source = Path(function.__code__.co_filename)
    root = source.parents[function.__module__.count(".")]
    caches = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("monocalc"))
    folder = caches / _fingerprint(source, root)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


@cache
def _fingerprint(source: Path, root: Path) -> str:
    """A hash of a source file and of all the files under `root` that it leads to."""
    found, waiting = set(), [source]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += _imports(path, root)
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(found))).hexdigest()[:20]


@cache
def _imports(source: Path, root: Path) -> list[Path]:
    """The files of its own package that a source file imports at its top level."""
    names: list[str] = []
    for node in ast.parse(source.read_bytes()).body:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    package = source.relative_to(root).parts[0]
    stems = [root.joinpath(*name.split(".")) for name in names if name.split(".")[0] == package]
    paths = [path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py")]
    return [path for path in paths if path.is_file()]


class _Announcer(event.Listener):
    """Says once that compiling has begun. Loading from the cache raises no event."""

    def __init__(self) -> None:
        self.entries: set[Callable[..., Any]] = set()
        self.has_spoken = False

    def on_start(self, started: Any) -> None:
        if not self.has_spoken and started.data["dispatcher"].py_func in self.entries:
            self.has_spoken = True
            print("Compiling. This can take a minute, and is paid only once.", file=sys.stderr)

    def on_end(self, ended: Any) -> None:
        pass


_ANNOUNCER = _Announcer()
event.register("numba:compile", _ANNOUNCER)  # type: ignore[no-untyped-call]
