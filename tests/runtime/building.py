"""Run the engine's compiler, which needs a process of its own."""

import hashlib
import inspect
import os
import subprocess
import sys
from pathlib import Path

from monocalc.files import write_whole
from monocalc.runtime.host import WASM
from tests.support import ROOT


def in_python(*arguments, root=ROOT, **settings):
    """What Python prints, given the package and the scripts in `root`."""
    paths = os.pathsep.join(map(str, (root, root / "scripts")))
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=root,
        env={**os.environ, "PYTHONPATH": paths, "PYTHONHASHSEED": "0", **settings},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def built(entry, folder):
    """The compiled form of a test's own entry. It is kept until its file or the engine changes."""
    source = Path(inspect.getfile(entry)).read_bytes()
    path = folder / f"{hashlib.sha256(source + WASM.read_bytes()).hexdigest()}.wasm"
    if not path.exists():
        code = (
            f"import sys, {entry.__module__} as module; from compiler.building import build;"
            f"sys.stdout.buffer.write(build([module.{entry.__name__}]))"
        )
        write_whole(path, in_python("-c", code))
    return path.read_bytes()
