"""Training, by the command that a user runs."""

import subprocess
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.measuring import Result, beside_plain_loop


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "monocalc", "train", f"{folder}/model.json", "--jobs", "2"]
        start = time.perf_counter()
        subprocess.run(command, check=True)
        took = time.perf_counter() - start
    rolls = took / beside_plain_loop()[0]
    detail = f"as long as {rolls / 1e6:,.0f} million rolls of the plain loop"
    yield Result("Train the shipped model on two cores", took / 60, "minutes", detail, at_most=10)
